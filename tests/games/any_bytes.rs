//! The fuzz targets' entry points, on random bytes and on valid text with a few edits.

use crate::checks::dice::Dice;
use crate::checks::subject::{GAMES, Subject};
use crate::checks::{differential, move_text, playout, position_text};
use crate::support::{for_bytes, test_each_game, vector_positions};

#[test]
fn random_bytes_break_nothing() {
    for entry in [position_text, move_text, playout, differential] {
        entry(&[]);
        (0..=GAMES.len() as u8).for_each(|game| entry(&[game]));
        for_bytes(200, 7, entry);
        for_bytes(200, 100, entry);
    }
}

/// Makes up to three edits, mostly with symbols that some notation has.
fn mutated(text: &str, dice: &mut Dice) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    for _ in 0..dice.below(4) {
        let at = dice.below(bytes.len() + 1);
        let end = bytes.len().min(at + dice.below(2));
        let inserted = match dice.below(4) {
            0 => vec![],
            1 => vec![dice.below(256) as u8],
            2 => bytes[at..].iter().take(dice.below(6)).copied().collect(),
            _ => vec![dice.pick(b"0123456789abcdefghxoyzkqrnpABCDKQRNPWO^_/|-:,=+#[]() ")],
        };
        bytes.splice(at..end, inserted);
    }
    bytes
}

fn edited_text_breaks_nothing<P: Subject>() {
    let game = [GAMES.iter().position(|&name| name == P::game()).unwrap() as u8];
    let positions = vector_positions::<P>();
    for_bytes(200, 400, |bytes| {
        let mut dice = Dice::new(bytes);
        let position = &positions[dice.below(positions.len())];
        let text = position.to_string();
        position_text(&[&game[..], &mutated(&text, &mut dice)].concat());
        for _ in 0..12 {
            let m = dice.legal_move(position).unwrap_or_else(|| P::any_move(&mut dice));
            let typed = if dice.one_in(3) { m.to_string() } else { position.notation(m) };
            move_text(&[&game[..], text.as_bytes(), b"\n", &mutated(&typed, &mut dice)].concat());
        }
    });
}
test_each_game!(edited_text_breaks_nothing());
