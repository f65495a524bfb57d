//! The properties of untrusted input, on seeded mutations of valid input.

use boardrules::{AnyGame, Record};

use super::random_games::random_game;
use super::record_reading::{PDN, PGN};
use super::stored_samples::samples;
use super::untrusted;
use crate::checks::dice::Dice;
use crate::checks::subject::Subject;
use crate::support::{for_bytes, test_each_game};

const SIGNS: &[u8] = b"\"\\[]{}();%$*-./ \n\r012\xff";

/// The input with a few edits, after the byte that picks the game.
fn mutate(game: usize, input: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = input.to_vec();
    for _ in 0..=dice.below(3) {
        let start = dice.below(bytes.len() + 1);
        let end = bytes.len().min(start + dice.pick(&[0, 0, 1, 1, 4, 20]));
        let replacement = match dice.below(4) {
            0 => vec![],
            1 => bytes[start..end].repeat(2),
            2 => bytes[start..end].iter().map(|byte| byte ^ 1).collect(),
            _ => vec![dice.pick(SIGNS)],
        };
        bytes.splice(start..end, replacement);
    }
    [&[game as u8], &bytes[..]].concat()
}

fn mutated_games<P: Subject>() {
    let index = AnyGame::NAMES.iter().position(|&name| name == P::NAME).unwrap();
    for_bytes(10, 2000, |bytes| {
        let game = random_game::<P>(&mut Dice::new(&bytes[..80]));
        let stored = [serde_json::to_vec(&game).unwrap(), postcard::to_allocvec(&game).unwrap()];
        let (record, dice) = (Record::new(game).to_bytes(), &mut Dice::new(&bytes[80..]));
        while !dice.is_spent() {
            untrusted::records(&mutate(index, &record, dice));
            stored.iter().for_each(|input| untrusted::serde_input(&mutate(index, input, dice)));
        }
    });
}
test_each_game!(mutated_games());

#[test]
fn mutated_record_files() {
    for_bytes(3000, 40, |bytes| {
        let dice = &mut Dice::new(bytes);
        untrusted::records(&mutate(dice.below(2), PGN.as_bytes(), dice));
        untrusted::records(&mutate(2, PDN.as_bytes(), dice));
    });
}

#[test]
fn mutated_stored_samples() {
    let inputs: Vec<_> =
        samples().into_values().flat_map(|(json, binary)| [json.into(), binary]).collect();
    for_bytes(300, 1000, |bytes| {
        let dice = &mut Dice::new(bytes);
        for input in &inputs {
            untrusted::serde_input(&mutate(dice.below(AnyGame::NAMES.len()), input, dice));
        }
    });
}

#[test]
fn no_input_is_fine() {
    for data in [&[][..], &[0], &[255]] {
        untrusted::records(data);
        untrusted::serde_input(data);
    }
}
