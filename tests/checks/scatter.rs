//! Setups as text, from a fuzzer's bytes. Most are valid, and the rest break a rule rather than the notation.

use boardrules::Square;

use super::dice::Dice;

/// The symbols on a board, by rank and then file. An empty square has the empty string.
pub type Rows = Vec<Vec<String>>;

pub fn empty_rows(side: usize) -> Rows {
    vec![vec![String::new(); side]; side]
}

pub fn spell(rows: &Rows) -> String {
    let spell_row = |row: &Vec<String>| {
        let runs = row.chunk_by(|a, b| a.is_empty() && b.is_empty());
        runs.map(|run| if run[0].is_empty() { run.len().to_string() } else { run[0].clone() })
            .collect::<String>()
    };
    rows.iter().rev().map(spell_row).collect::<Vec<_>>().join("/")
}

/// Any material, with castling, en passant and promotion far likelier than in play.
pub fn chess(dice: &mut Dice, levels: bool) -> String {
    let marks: &[&str] = if levels { &["", "", "^", "_"] } else { &[""] };
    let (mut rows, turn) = (empty_rows(8), dice.below(2));
    let symbol = |letter: u8, side: usize, mark: &str| {
        format!("{}{mark}", char::from([letter, letter.to_ascii_lowercase()][side]))
    };

    let roles = dice.pick(&["PPPPNBRQ", "NBRQ", "BRQ", "P", "PRB", "B", "NB", "Q"]).as_bytes();
    let most = dice.pick(&[3, 8, 16, 40]);
    for _ in 0..dice.below(most + 1) {
        let (role, side, mark) = (dice.pick(roles), dice.below(2), dice.pick(marks));
        let careful = role == b'P' && !dice.one_in(64);
        let rank = if careful { 1 + dice.below(6) } else { dice.below(8) };
        let mark = if careful && rank == [1, 6][side] { "" } else { mark };
        rows[rank][dice.below(8)] = symbol(role, side, mark);
    }

    let mut en_passant = "-".to_string();
    if dice.one_in(3) {
        let (file, [rank, skipped, home]) = (dice.below(8), [[4, 5, 6], [3, 2, 1]][turn]);
        if !dice.one_in(8) {
            rows[rank][file] = symbol(b'P', 1 - turn, "");
            rows[skipped][file].clear();
            rows[home][file].clear();
        }
        if dice.one_in(8) {
            let rank = dice.pick(&[rank, skipped, home]);
            rows[rank][file] = symbol(dice.pick(b"PN"), dice.below(2), dice.pick(marks));
        }
        for beside in [file.wrapping_sub(1), file + 1] {
            if beside < 8 && !dice.one_in(3) {
                rows[rank][beside] = symbol(b'P', turn, dice.pick(marks));
            }
        }
        let rank = if dice.one_in(32) { dice.below(8) } else { skipped };
        en_passant = Square::new(file as u8, rank as u8).unwrap().to_string();
    }

    for (side, home) in [0, 7].into_iter().enumerate() {
        if dice.below(3) == 0 {
            for (file, role) in [(0, b'R'), (4, b'K'), (7, b'R')] {
                let mark = if dice.one_in(8) { dice.pick(marks) } else { "" };
                let owner = if dice.one_in(32) { 1 - side } else { side };
                rows[home][file] = symbol(role, owner, mark);
            }
        } else {
            rows[dice.below(8)][dice.below(8)] = symbol(b'K', side, dice.pick(marks));
        }
    }
    let rights = dice.pick(&["KQkq", "KQkq", "KQkq", "Kq", "Qk", "K", "q", "-"]);
    let clock = dice.pick(&[0, 0, 7, 98, 148, 65_534]);
    let number = dice.pick(&[1, 40, 65_534]);
    format!("{} {} {rights} {en_passant} {clock} {number}", spell(&rows), ["w", "b"][turn])
}

pub fn dark_square(dice: &mut Dice) -> Square {
    let index = dice.below(32) as u8;
    Square::new(index % 4 * 2 + index / 4 % 2, index / 4).unwrap()
}

/// Often with many queens, which play from the start hardly brings.
pub fn checkers(dice: &mut Dice) -> String {
    let (turn, careful) = (dice.pick(&["W", "B"]), !dice.one_in(16));
    let mut taken = Vec::new();
    let [white, black] = [7, 0].map(|far_row| {
        let (mut pieces, queens_in_four) = (Vec::new(), dice.below(5));
        for _ in 0..dice.below(if careful { 13 } else { 16 }) {
            let square = dark_square(dice);
            let queen = dice.below(4) < queens_in_four || (careful && square.rank() == far_row);
            if !taken.contains(&square) || (!careful && dice.one_in(8)) {
                taken.push(square);
                pieces.push(format!("{}{square}", if queen { "K" } else { "" }));
            }
        }
        pieces.join(",")
    });
    format!("{turn}:W{white}:B{black}")
}

/// Random options, and cubes that are dealt in turn. Small supplies lead to shifts, and crowding
/// them into a few columns leads to passes.
pub fn line(dice: &mut Dice, side: usize) -> String {
    const PLAYERS: [&str; 4] = ["x", "o", "y", "z"];
    let (players, line) = (2 + dice.below(3), 3 + dice.below(side - 2));
    let cubes = line + dice.pick(&[0, 0, 0, 1, 2, 5, 12, 28]) - usize::from(dice.one_in(64));
    let stack = dice.one_in(2);
    let most = cubes * players;
    let dealt = [0, dice.below(most), most - 1, most][dice.below(4)].min(side.pow(3));
    let columns = dice.pick(&[side * side, dealt.div_ceil(side).max(1), dealt.div_ceil(side) + 1]);
    let stride = dice.pick(&[1, 11, 13]);

    let mut levels = vec![empty_rows(side); side];
    for count in 0..dealt {
        let first = dice.below(columns) * side + if stack { 0 } else { dice.below(side) };
        let mut cells = (first..).map(|index| {
            let column = index / side * stride % (side * side);
            (index % side, column / side, column % side)
        });
        let (level, rank, file) = cells.find(|&(l, r, f)| levels[l][r][f].is_empty()).unwrap();
        levels[level][rank][file] = PLAYERS[count % players].into();
    }
    if dice.one_in(8) {
        let symbol = dice.pick(&["x", "o", "z", ""]);
        levels[dice.below(side)][dice.below(side)][dice.below(side)] = symbol.into();
    }
    let any_turn = dealt == most || dice.one_in(16);
    let turn = PLAYERS[if any_turn { dice.below(players) } else { dealt % players }];
    let board = levels.iter().map(spell).collect::<Vec<_>>().join("|");
    let placing = if stack { "stack" } else { "free" };
    format!("{board} {turn} players={players} line={line} cubes={cubes} {placing}")
}

/// Pieces dealt in turn. The corners and the centre come first, as every board has them.
pub fn three_by_three(dice: &mut Dice) -> String {
    let mut points = vec![0, 2, 4, 6, 8, 3, 5, 1, 7];
    points.truncate(dice.pick(&[9, 7, 5]));
    let mut rows = empty_rows(3);
    for count in 0..points.len() - dice.pick(&[1, 1, 1, 0, 2, 3, 4, 5]) {
        let point = points.swap_remove(dice.below(points.len()));
        rows[point / 3][point % 3] = ["x", "o"][count % 2].into();
    }
    format!("{} {}", spell(&rows), dice.pick(&["x", "o"]))
}
