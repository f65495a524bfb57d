//! Counts of the game tree.

use std::ops::RangeBounds;

use boardrules::small::{Board, Rules, SmallGame};
use boardrules::{Chess, MAX_PERFT_DEPTH, Moves, SpaceChess, divide, perft, try_perft};

use crate::checks::instances::on_each;
use crate::checks::subject::{Subject, with_game};
use crate::support::{for_scattered, read, rows, test_each_game, words};

fn count<P: Subject>(position: &str, depth: u32) -> u64 {
    perft(&read::<P>(position), depth)
}

fn check_figures(sizes: impl RangeBounds<u64>) {
    for row in rows("perft") {
        for (depth, leaves) in (1..).zip(words(&row[2]).map(read::<u64>)) {
            if sizes.contains(&leaves) {
                let counted = with_game!(row[0].as_str(), count(&row[1], depth));
                assert_eq!(counted, leaves, "{} at depth {depth} from {}", row[0], row[1]);
            }
        }
    }
}

#[test]
fn small_figures_hold_on_every_instruction_set() {
    on_each(|| check_figures(..5_000_000));
}

#[test]
fn large_figures_hold() {
    check_figures(5_000_000..300_000_000);
}

#[test]
#[ignore = "counts over twenty billion leaves"]
fn the_largest_figures_hold() {
    check_figures(300_000_000..);
}

fn divide_splits_by_the_first_move<P: Subject>() {
    let start = P::default();
    assert_eq!((perft(&start, 0), divide(&start, 0)), (1, Ok(vec![])));
    for depth in 1..=3 {
        let share = |m| (m, perft(&start.after(m).unwrap(), depth - 1));
        let shares: Vec<_> = start.legal_moves().iter().map(share).collect();
        assert_eq!(try_perft(&start, depth), Ok(shares.iter().map(|(_, leaves)| leaves).sum()));
        assert_eq!(divide(&start, depth), Ok(shares));
    }
}
test_each_game!(divide_splits_by_the_first_move());

/// Each side has one piece, which can only go to and fro.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Shuttle;

impl Rules for Shuttle {
    const NAME: &str = "shuttle";
    const BOARD: &Board = &Board::blocking(&["a1 a2", "b1 b2"], "a1", "b1");
}

#[test]
fn depths_from_outside_have_a_limit() {
    let forced = SmallGame::<Shuttle>::default();
    assert_eq!(MAX_PERFT_DEPTH, 64);
    assert_eq!(try_perft(&forced, 64), Ok(1));
    assert_eq!(divide(&forced, 64), Ok(vec![(read("a1-a2"), 1)]));
    for depth in [65, u32::MAX] {
        let error = try_perft(&forced, depth).unwrap_err();
        assert_eq!(error.to_string(), format!("a depth of {depth} is above the limit of 64"));
        assert_eq!(divide(&forced, depth), Err(error));
    }
}

#[test]
#[should_panic = "a depth of 100000 is above the limit of 64"]
fn perft_refuses_an_absurd_depth_at_once() {
    _ = perft(&Chess::default(), 100_000);
}

/// Perft skips work that none of its lanes needs, which is most of it when there is one lane.
#[test]
fn lanes_count_as_a_plain_loop_does() {
    fn check<P: Subject>() {
        for_scattered(1500, 1, |position: &P| {
            let replies = |m| position.after(m).unwrap().legal_moves().len() as u64;
            let leaves: u64 = position.legal_moves().into_iter().map(replies).sum();
            assert_eq!(perft(position, 2), leaves, "{position}");
        });
    }
    on_each(|| (check::<Chess>(), check::<SpaceChess>()));
}
