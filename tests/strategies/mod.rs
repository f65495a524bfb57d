//! Property tests: the runner, and strategies for every game's setups and moves.
//!
//! Every run tries the same cases. One that fails is shrunk and printed, and its seed goes to a
//! `.regressions` file beside the test. Commit that file: later runs try its cases first.

mod setups;

use std::panic::Location;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{FileFailurePersistence, RngSeed, TestRunner};

use boardrules::Moves;

use crate::checks::subject::Subject;

/// Checks a property, which panics if it fails, on this many cases.
#[track_caller]
pub fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let mut runner = TestRunner::new(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(0x5eed),
        max_shrink_iters: 4000,
        source_file: Some(Location::caller().file()),
        failure_persistence: Some(Box::new(FileFailurePersistence::WithSource("regressions"))),
        ..ProptestConfig::default()
    });
    let passes = |case| {
        property(case);
        Ok(())
    };
    if let Err(failure) = runner.run(&strategy, passes) {
        panic!("{failure}");
    }
}

/// Checks a property on byte strings of this length, which shrink toward zeros.
#[track_caller]
pub fn for_bytes(cases: u32, length: usize, property: impl Fn(&[u8])) {
    check(cases, vec(any::<u8>(), length), |bytes| property(&bytes));
}

/// The text of a setup. Most are valid, and the rest break a rule rather than the notation.
pub fn setup<P: Subject>() -> BoxedStrategy<String> {
    match P::game() {
        "chess" => setups::chess(&[""]).boxed(),
        "space-chess" => setups::chess(&["", "", "^", "_"]).boxed(),
        "checkers" => setups::checkers().boxed(),
        "line3d" => setups::line(4..=4).boxed(),
        "line3d-large" => setups::line(5..=8).boxed(),
        _ => setups::three_by_three().boxed(),
    }
}

/// A sequence of up to this many moves, each as an index that wraps around the legal ones. So it fits
/// any position, and still does when that shrinks.
pub fn picks(plies: usize) -> impl Strategy<Value = Vec<usize>> {
    let pick = || 0..1_usize << 16;
    prop_oneof![1 => vec(pick(), 0..=plies), 9 => vec(pick(), plies)]
}

/// Checks a property on valid setups, and on the positions of a few plies from each.
#[track_caller]
pub fn for_scattered<P: Subject>(cases: u32, plies: usize, property: impl Fn(&P)) {
    check(cases, (setup::<P>(), picks(plies)), |(text, picks)| {
        let Ok(mut position) = text.parse::<P>() else { return };
        property(&position);
        for pick in picks {
            let moves = position.legal_moves();
            let Some(index) = pick.checked_rem(moves.len()) else { return };
            position.apply_unchecked(moves.get(index).unwrap());
            property(&position);
        }
    });
}
