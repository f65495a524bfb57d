//! The 3D line game: wins with more cubes around than one line needs.

use boardrules::{Line3dLarge, Position};

use crate::support::{play, read};

#[test]
fn two_lines_that_end_in_one_cell_win() {
    let empty = "|5/5/5/5/5".repeat(4);
    for (floor, corner) in [("2o1o/5/x1o1o/x4/1xx2", "Aa1"), ("2xx1/4x/o1o1x/5/o1o2", "Ae5")] {
        let won = play(read::<Line3dLarge>(&format!("{floor}{empty} x line=3")), corner);
        assert_eq!(won.outcome(), Some(read("player 1 wins: line")), "{won}");
        assert_eq!(read::<Line3dLarge>(&won.to_string()), won);
    }
}

#[test]
fn a_cube_over_or_under_a_line_does_not_hide_it() {
    let empty = "|5/5/5/5/5".repeat(3);
    for (low, high, end) in [("xx3", "1x3", "Ac1"), ("1x3", "xx3", "Bc1")] {
        let text = format!("o1o1o/5/5/5/{low}|5/5/5/5/{high}{empty} x line=3 free");
        let won = play(read::<Line3dLarge>(&text), end);
        assert_eq!(won.outcome(), Some(read("player 1 wins: line")), "{won}");
    }
}

#[test]
fn a_column_wins_inside_a_ring_of_cubes() {
    let text = "5/5/5/1x3/5|5/5/5/1x3/5|5/5/x1x2/5/x1x2|5/5/1x3/x1x2/1x3|oo1oo/oo1oo/5/5/o3o";
    let won = play(read::<Line3dLarge>(&format!("{text} x line=3 free")), "Cb2");
    assert_eq!(won.winning_line().map(|line| line.len()), Some(3), "{won}");
}
