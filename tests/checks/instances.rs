//! Each instruction set that the CPU has, against the others.

use std::sync::{Mutex, PoisonError};

use boardrules::vector::InstructionSet;
use boardrules::{Moves, perft};

use super::conformance::consistent_list;
use super::subject::Subject;

/// Does the work once on each instruction set, from the portable one up, and so ends on the best.
///
/// The limit is process-wide, so callers take turns. Other threads merely run on another instance.
pub fn on_each<T>(work: impl Fn() -> T) -> Vec<(InstructionSet, T)> {
    static LIMIT: Mutex<()> = Mutex::new(());
    let _turn = LIMIT.lock().unwrap_or_else(PoisonError::into_inner);
    let run = |set: InstructionSet| {
        set.set_as_limit();
        assert_eq!(InstructionSet::active(), set);
        (set, work())
    };
    InstructionSet::available().map(run).collect()
}

/// All give the same moves in the same order, the same counts and the same errors.
pub fn agree<P: Subject>(positions: &[P]) {
    let observe = |position: &P| {
        let list = consistent_list(&position.legal_moves());
        let leaves = perft(position, if list.len() < 40 { 3 } else { 2 });
        // Another position's moves are mostly illegal, each for its own reason.
        let strays = positions[0].legal_moves().into_iter().take(20);
        let refusals: Vec<_> = strays.map(|m| position.after(m).err()).collect();
        (list, leaves, position.outcome(), refusals)
    };
    let results = on_each(|| {
        if let Some(counts) = P::count_all(positions) {
            let lengths = positions.iter().map(|position| position.legal_moves().len() as u32);
            assert_eq!(counts, lengths.collect::<Vec<_>>(), "{positions:?}");
        }
        for position in positions.iter().step_by(positions.len() / 40 + 1) {
            position.check_own_calls();
            super::random_games::agree(position, 13, 40, 1);
        }
        positions.iter().map(observe).collect::<Vec<_>>()
    });
    let (_, portable) = &results[0];
    for (set, seen) in &results[1..] {
        for ((position, seen), portable) in positions.iter().zip(seen).zip(portable) {
            assert_eq!(seen, portable, "{set:?} in {position}");
        }
    }
}
