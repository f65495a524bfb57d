//! Properties of every game: conformance, the reference, and the instruction sets.

use std::cell::Cell;

use boardrules::vector::InstructionSet;
use boardrules::{Chess, Moves, SpaceChess};
use proptest::prelude::any;

use crate::checks::dice::{Dice, spread};
use crate::checks::subject::Subject;
use crate::checks::{agreement, conformance, instances};
use crate::strategies::{picks, setup};
use crate::support::{check, for_bytes, for_scattered, test_each_game, vector_positions};

/// Scales down the number of cases where the reference is slow.
fn cases<P: Subject>(usual: u32) -> u32 {
    match P::game() {
        "line3d-large" => usual / 10,
        "line3d" => usual / 3,
        _ => usual,
    }
}

fn conforms_in_play<P: Subject>() {
    for_bytes(cases::<P>(10), 1000, |bytes| {
        conformance::playout(P::default(), &mut Dice::new(bytes))
    });
}
test_each_game!(conforms_in_play());

fn conforms_on_scattered_setups<P: Subject>() {
    for_scattered(cases::<P>(1500), 1, |position: &P| drop(conformance::conforms(position)));
}
test_each_game!(conforms_on_scattered_setups());

fn conforms_on_the_vectors<P: Subject>() {
    for (_, position) in spread(&vector_positions::<P>(), cases::<P>(300) as usize) {
        conformance::conforms(position);
    }
}
test_each_game!(conforms_on_the_vectors());

/// A move is most likely to pass for legal if it is so in another position.
fn is_legal_agrees_with_the_set<P: Subject>() {
    let strategy = (setup::<P>(), setup::<P>(), picks(2), any::<[u8; 32]>());
    check(cases::<P>(600), strategy, |(text, other, picks, bytes)| {
        let Ok(mut position) = text.parse::<P>() else { return };
        let mut tried = other.parse::<P>().unwrap_or_default().legal_moves().to_vec();
        tried.extend(bytes.chunks(8).map(|bytes| P::any_move(&mut Dice::new(bytes))));
        for pick in picks {
            let list = position.legal_moves().to_vec();
            tried.extend(&list);
            spread(&tried, 60).for_each(|(_, &m)| conformance::judges(&position, &list, m));
            let Some(index) = pick.checked_rem(list.len()) else { return };
            position.apply_unchecked(list[index]);
        }
    });
}
test_each_game!(is_legal_agrees_with_the_set());

fn agrees_with_the_reference_in_play<P: Subject>() {
    check(cases::<P>(10), picks(150), |picks| {
        let visited = agreement::playout::<P>(&P::default().to_string(), &picks);
        assert!(visited.len() > picks.len().min(1));
    });
}
test_each_game!(agrees_with_the_reference_in_play());

fn agrees_with_the_reference_on_each_instruction_set<P: Subject>() {
    let (setups, accepted) = (cases::<P>(1500), Cell::new(0));
    let plies = if P::game().starts_with("line3d") { 4 } else { 2 };
    check(setups, (setup::<P>(), picks(plies)), |(text, picks)| {
        let visited = agreement::playout::<P>(&text, &picks);
        accepted.set(accepted.get() + u32::from(!visited.is_empty()));
        // The reference is slow, so it checks one instruction set, and that one the others.
        let observe = |position: &P| {
            let list = conformance::consistent_list(&position.legal_moves());
            assert!(spread(&list, 60).all(|(_, &m)| position.is_legal(m)), "{position}");
            (position.outcome(), list)
        };
        let checked: Vec<_> = visited.iter().map(observe).collect();
        instances::on_each(|| assert_eq!(visited.iter().map(observe).collect::<Vec<_>>(), checked));
    });
    assert!((setups / 12..setups).contains(&accepted.get()), "{accepted:?} of {setups} accepted");
}
test_each_game!(agrees_with_the_reference_on_each_instruction_set());

fn instruction_sets_agree<P: Subject>() {
    instances::agree(&vector_positions::<P>());
}
test_each_game!(instruction_sets_agree());

#[test]
fn the_portable_instance_is_always_available() {
    let available: Vec<_> = InstructionSet::available().collect();
    assert_eq!(available[0], InstructionSet::Portable);
    assert!(available.is_sorted_by(|a, b| a < b));
    #[cfg(all(x86_vectors, feature = "std"))]
    assert_eq!(available.contains(&InstructionSet::Avx2), is_x86_feature_detected!("avx2"));
}

#[test]
fn counting_many_positions_takes_any_number_of_them() {
    fn check<P: Subject>() {
        let positions = vector_positions::<P>();
        let lengths: Vec<_> = positions.iter().map(|one| one.legal_moves().len() as u32).collect();
        instances::on_each(|| {
            for length in 0..=33 {
                let range = length * 7..length * 8;
                assert_eq!(P::count_all(&positions[range.clone()]).unwrap(), lengths[range]);
            }
        });
    }
    check::<Chess>();
    check::<SpaceChess>();
}
