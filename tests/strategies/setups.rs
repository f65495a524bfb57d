//! Setups as text. Each is a list of pieces and some options, so it shrinks by losing pieces.

use std::ops::RangeInclusive;

use proptest::bool::weighted as sometimes;
use proptest::collection::vec;
use proptest::option::weighted as maybe;
use proptest::prelude::*;
use proptest::sample::select;

use crate::checks::scatter::{Rows, empty_rows, spell};

/// A chess piece, apart from its role.
#[derive(Clone, Copy, Debug)]
struct Spot {
    side: usize,
    rank: usize,
    file: usize,
    mark: &'static str,
}

impl Spot {
    fn put(self, role: u8, rows: &mut Rows) {
        let letter = char::from([role, role.to_ascii_lowercase()][self.side]);
        rows[self.rank][self.file] = format!("{letter}{}", self.mark);
    }

    /// The nearest spot that a pawn may have.
    fn for_pawn(self) -> Self {
        let rank = self.rank.clamp(1, 6);
        Self { rank, mark: if rank == [1, 6][self.side] { "" } else { self.mark }, ..self }
    }
}

/// Any material with these level marks. Castling, en passant and promotion are far likelier than in play.
pub fn chess(marks: &'static [&'static str]) -> impl Strategy<Value = String> {
    let spot = || {
        (0..2_usize, 0..8_usize, 0..8_usize, select(marks))
            .prop_map(|(side, rank, file, mark)| Spot { side, rank, file, mark })
    };
    let army = (
        select(&["PPPPNBRQ", "NBRQ", "BRQ", "P", "PRB", "B", "NB", "Q"]),
        prop::strategy::Union::new([3, 8, 16, 40].map(|most| vec((0..24_usize, spot()), 0..=most))),
    );
    let double_step = maybe(0.3, (0..8_usize, [(); 2].map(|()| maybe(0.7, select(marks)))));
    let kings = [(); 2].map(|()| (sometimes(0.3), spot()));
    let stray = maybe(0.2, (select(b"PNR"), spot()));
    let fields = (
        0..2_usize,
        select(&["-", "K", "q", "Kq", "Qk", "KQkq", "KQkq", "KQkq"]),
        select(&[0, 0, 7, 98, 148, 65_534]),
        select(&[1, 40, 65_534]),
    );
    (army, double_step, kings, stray, fields).prop_map(
        |(army, double_step, kings, stray, fields)| {
            let ((roles, pieces), (turn, rights, clock, number)) = (army, fields);
            let (mut rows, mut en_passant) = (empty_rows(8), "-".to_string());
            for (role, spot) in pieces {
                let role = roles.as_bytes()[role % roles.len()];
                if role == b'P' { spot.for_pawn() } else { spot }.put(role, &mut rows);
            }
            if let Some((file, capturers)) = double_step {
                let [rank, skipped, home] = [[4, 5, 6], [3, 2, 1]][turn];
                Spot { side: 1 - turn, rank, file, mark: "" }.put(b'P', &mut rows);
                (rows[skipped][file], rows[home][file]) = Default::default();
                for (file, mark) in [file.wrapping_sub(1), file + 1].into_iter().zip(capturers) {
                    if let (0..8, Some(mark)) = (file, mark) {
                        Spot { side: turn, rank, file, mark }.put(b'P', &mut rows);
                    }
                }
                en_passant = format!("{}{}", &"abcdefgh"[file..=file], skipped + 1);
            }
            for (side, (is_at_home, king)) in kings.into_iter().enumerate() {
                if is_at_home {
                    for (file, role) in [(0, b'R'), (4, b'K'), (7, b'R')] {
                        let mark = if file == king.file { king.mark } else { "" };
                        Spot { side, rank: 7 * side, file, mark }.put(role, &mut rows);
                    }
                } else {
                    // Black's ranks count from his side, so that the kings shrink apart.
                    Spot { side, rank: king.rank ^ (7 * side), ..king }.put(b'K', &mut rows);
                }
            }
            stray.inspect(|&(role, spot)| spot.put(role, &mut rows));
            format!("{} {} {rights} {en_passant} {clock} {number}", spell(&rows), ["w", "b"][turn])
        },
    )
}

/// Often with many queens, which play from the start hardly brings.
pub fn checkers() -> impl Strategy<Value = String> {
    let side = || (0..5, vec((0..32_u8, 0..4), 0..=13));
    (select(&["W", "B"]), [side(), side()], sometimes(0.06)).prop_map(
        |(turn, sides, is_careless)| {
            let (mut taken, mut text) = (Vec::new(), turn.to_string());
            for ((queens_in_four, pieces), (name, far_row)) in
                sides.into_iter().zip([("W", 7), ("B", 0)])
            {
                let mut names = Vec::new();
                for (number, roll) in pieces {
                    let (rank, file) =
                        (number / 4, char::from(b'a' + number % 4 * 2 + number / 4 % 2));
                    let is_queen = roll < queens_in_four || (rank == far_row && !is_careless);
                    if is_careless || !taken.contains(&number) {
                        taken.push(number);
                        names.push(format!(
                            "{}{file}{}",
                            if is_queen { "K" } else { "" },
                            rank + 1
                        ));
                    }
                }
                text += &format!(":{name}{}", names.join(","));
            }
            text
        },
    )
}

/// Any options, and cubes that are dealt in turn. Small supplies lead to shifts, and crowding them into
/// a few columns leads to passes.
pub fn line(sides: RangeInclusive<usize>) -> impl Strategy<Value = String> {
    const PLAYERS: [&str; 4] = ["x", "o", "y", "z"];
    let options =
        (sides, 2..=4_usize, 0..12_usize, select(&[0, 0, 0, 1, 2, 5, 12, 28]), any::<bool>());
    let spread = (maybe(0.6, 0..2_usize), select(&[1, 11, 13]));
    let drops = prop::strategy::Union::new([0..24, 144..145].map(|count| vec(0..512_usize, count)));
    let stray = maybe(0.12, (select(&["x", "o", "z", ""]), [0..8_usize, 0..8, 0..8]));
    (options, spread, drops, sometimes(0.25), 0..12_usize, stray).prop_map(
        |(options, (spare_columns, stride), mut drops, keeps_one, any_turn, stray)| {
            let (side, players, longer, spare_cubes, stack) = options;
            let line = 3 + longer % (side - 2);
            let (cubes, all) = (line + spare_cubes, (line + spare_cubes) * players);
            drops.truncate((all - usize::from(keeps_one)).min(side.pow(3)));
            let columns =
                spare_columns.map_or(side * side, |spare| drops.len().div_ceil(side) + spare);

            let mut levels = vec![empty_rows(side); side];
            for (count, drop) in drops.iter().enumerate() {
                let first = drop / 8 % columns * side + if stack { 0 } else { drop % side };
                let mut cells = (first..).map(|index| {
                    let column = index / side * stride % (side * side);
                    (index % side, column / side, column % side)
                });
                let (level, rank, file) =
                    cells.find(|&(l, r, f)| levels[l][r][f].is_empty()).unwrap();
                levels[level][rank][file] = PLAYERS[count % players].into();
            }
            if let Some((symbol, [level, rank, file])) = stray {
                levels[level % side][rank % side][file % side] = symbol.into();
            }
            let turn = PLAYERS[if drops.len() == all { any_turn } else { drops.len() } % players];
            let board = levels.iter().map(spell).collect::<Vec<_>>().join("|");
            let placing = if stack { "stack" } else { "free" };
            format!("{board} {turn} players={players} line={line} cubes={cubes} {placing}")
        },
    )
}

/// Pieces dealt in turn. The corners and the centre come first, as every board has them.
pub fn three_by_three() -> impl Strategy<Value = String> {
    let board = |points| Just([0, 2, 4, 6, 8, 3, 5, 1, 7][..points].to_vec()).prop_shuffle();
    let points = prop::strategy::Union::new([5, 7, 9].map(board));
    (points, select(&[5, 4, 3, 2, 1, 1, 1, 0]), select(&["x", "o"])).prop_map(
        |(points, empty, turn)| {
            let mut rows = empty_rows(3);
            for (count, point) in points[empty..].iter().enumerate() {
                rows[point / 3][point % 3] = ["x", "o"][count % 2].into();
            }
            format!("{} {turn}", spell(&rows))
        },
    )
}
