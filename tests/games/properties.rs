//! Seeded playouts of every game: conformance, the reference, and the instruction sets.

use std::cell::Cell;

use boardrules::vector::InstructionSet;
use boardrules::{Chess, Moves, SpaceChess};

use crate::checks::dice::{Dice, spread};
use crate::checks::subject::Subject;
use crate::checks::{agreement, conformance, instances};
use crate::support::{for_bytes, for_scattered, test_each_game, vector_positions};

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

fn agrees_with_the_reference_in_play<P: Subject>() {
    for_bytes(cases::<P>(10), 150, |bytes| {
        let visited = agreement::playout::<P>(&P::default().to_string(), &mut Dice::new(bytes));
        assert!(visited.len() > 1);
    });
}
test_each_game!(agrees_with_the_reference_in_play());

fn agrees_with_the_reference_on_scattered_setups<P: Subject>() {
    let (setups, accepted) = (cases::<P>(1500), Cell::new(0));
    for_bytes(setups, 400, |bytes| {
        let (moves, setup) = bytes.split_at(if P::game().starts_with("line3d") { 8 } else { 2 });
        let text = P::scatter(&mut Dice::new(setup));
        let visited = agreement::playout::<P>(&text, &mut Dice::new(moves));
        accepted.set(accepted.get() + u32::from(!visited.is_empty()));
    });
    assert!((setups / 12..setups).contains(&accepted.get()), "{accepted:?} of {setups} accepted");
}
test_each_game!(agrees_with_the_reference_on_scattered_setups());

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
