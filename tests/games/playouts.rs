//! Random games.

use boardrules::{Chess, Color, Line3d, Line3dLarge, Player, SpaceChess, TicTacToe, playouts};

use crate::checks::instances::on_each;
use crate::checks::random_games::agree;
use crate::checks::subject::Subject;
use crate::support::{for_scattered, read, test_each_game};

fn lanes_play_the_plain_games<P: Subject>() {
    let tallies = on_each(|| {
        // Each call adds one game, so they are compared one by one. A batch is full at 256.
        (0..20).chain([128, 137, 256, 265]).for_each(|games| agree(&P::default(), games, 600, 5));
        for_scattered(60, 0, |position: &P| agree(position, 13, 160, 6));
        playouts(&P::default(), 50, 300, 7)
    });
    assert!(tallies.iter().all(|(_, tally)| *tally == tallies[0].1));
    assert_ne!(playouts(&P::default(), 50, 300, 8), tallies[0].1);
}
test_each_game!(lanes_play_the_plain_games());

#[test]
fn every_option_of_the_small_cube_is_played_in_lanes() {
    for options in
        ["stack", "players=3 line=3", "players=4 cubes=12 stack", "cubes=4", "cubes=5 stack"]
    {
        on_each(|| {
            [0, 9, 10, 99].map(|max_plies| agree(&read::<Line3d>(options), 200, max_plies, 1))
        });
    }
}

#[test]
fn every_option_of_the_large_cubes_is_played_in_lanes() {
    let covered = "5/5/5/5/xx1x1|5/5/5/5/oo1o1|5/5/5/5/5|5/5/5/5/5|5/5/5/5/5 x line=3 cubes=3";
    let under_the_only_target = "xozxx/oyzyx/xoyxz/zzooy/yxyoy|ozyxx/xxooz/xyxox/zxzxx/xyzzz|\
        oxzyx/oyoyy/oxzxz/yxzxo/ozyox|yoooo/yxyxx/xzxzx/ooozy/oyzyy|\
        yyzzy/ozooz/1zzzo/yyyzo/zyzyo x players=4 line=5 cubes=31";
    for start in [
        "players=4",
        "free",
        "side=7 free line=3 cubes=5",
        "side=6 line=6 cubes=100",
        "side=5 players=3 line=5 cubes=41",
        "side=5 players=4 line=5 cubes=32",
        "side=5 players=4 line=5 cubes=31 free",
        covered,
        under_the_only_target,
    ] {
        on_each(|| {
            [0, 1, 300].map(|max_plies| agree(&read::<Line3dLarge>(start), 61, max_plies, 1))
        });
    }
    let full = playouts(&read::<Line3dLarge>("side=5 players=4 line=5 cubes=32"), 61, 125, 1);
    assert!(full.draws() > 0 && full.unfinished() == 0, "{full:?}");
}

/// Random tic-tac-toe is won by `x` in 737 games of 1,260, by `o` in 363, and drawn in 160.
#[test]
fn the_moves_are_uniform() {
    let tally = playouts(&TicTacToe::default(), 126_000, 9, 1);
    let counts = [tally.wins(Player::new(0)), tally.wins(Player::new(1)), tally.draws()];
    for (count, expected) in counts.into_iter().zip([73_700, 36_300, 16_000]) {
        assert!(count.abs_diff(expected) < 600, "{counts:?}");
    }
}

#[test]
fn an_outcome_outranks_the_limit() {
    let counts = |fen, max_plies| {
        let tally = playouts(&read::<Chess>(fen), 20, max_plies, 1);
        (tally.wins(Color::White), tally.draws(), tally.unfinished(), tally.plies())
    };
    assert_eq!(counts("k7/1Q6/1K6/8/8/8/8/8 b - - 150 99", 0), (20, 0, 0, 0));
    assert_eq!(counts("k7/8/8/8/8/8/8/KR6 w - - 148 99", 2), (0, 20, 0, 40));
    assert_eq!(counts("k7/8/8/8/8/8/8/KR6 w - - 0 1", 1), (0, 0, 20, 20));
    assert_eq!(playouts(&read::<SpaceChess>("k7/8/8/8/8/8/8/KN6 w"), 20, u32::MAX, 1).draws(), 20);
}
