//! FEN for both chess games, and the positions that they refuse.

use super::chess::{BLACK, CASTLINGS, Kind, MIDDLE, Piece, Position, WHITE, forward, pawn_rank};
use super::grid::{Square, read_rows, read_square, square_name, squares, write_rows};

const LETTERS: [(Kind, char); 6] = [
    (Kind::Pawn, 'p'),
    (Kind::Knight, 'n'),
    (Kind::Bishop, 'b'),
    (Kind::Rook, 'r'),
    (Kind::Queen, 'q'),
    (Kind::King, 'k'),
];

pub fn letter(kind: Kind) -> char {
    LETTERS.iter().find(|entry| entry.0 == kind).unwrap().1
}

pub fn level_mark(level: i32) -> &'static str {
    match level {
        1 => "_",
        3 => "^",
        _ => "",
    }
}

/// Reads a position of space chess if `space` is set, and else of chess.
pub fn read(text: &str, space: bool) -> Option<Position> {
    let mut fields = text.split_whitespace();
    let pieces = read_rows(fields.next()?, 8)?;
    let turn = match fields.next()? {
        "w" => WHITE,
        "b" => BLACK,
        _ => return None,
    };
    let rights = fields.next()?;
    if rights != "-" && !rights.chars().all(|c| "KQkq".contains(c)) {
        return None;
    }
    let en_passant = match fields.next()? {
        "-" => None,
        name => Some(read_square(name)?),
    };
    let mut position = Position {
        space,
        board: [[None; 8]; 8],
        turn,
        rights: CASTLINGS.map(|castling| rights.contains(castling.letter)),
        en_passant,
        quiet_plies: read_counter(fields.next().unwrap_or("0"))?,
        move_number: read_counter(fields.next().unwrap_or("1"))?,
    };
    for (square, text) in pieces {
        position.set(square, Some(read_piece(&text, space)?));
    }
    is_valid(&position).then(|| position.normalised())
}

fn read_counter(text: &str) -> Option<u16> {
    let count: u128 = text.parse().ok()?;
    Some(u16::try_from(count).unwrap_or(u16::MAX))
}

fn read_piece(text: &str, space: bool) -> Option<Piece> {
    let mut chars = text.chars();
    let c = chars.next()?;
    let lower = c.to_ascii_lowercase();
    let kind = LETTERS.iter().find(|entry| entry.1 == lower)?.0;
    let owner = if c == lower { BLACK } else { WHITE };
    let level = match chars.next() {
        None => MIDDLE,
        Some('_') if space => 1,
        Some('^') if space => 3,
        Some(_) => return None,
    };
    Some(Piece { owner, kind, level })
}

fn is_valid(position: &Position) -> bool {
    let mut kings = [0, 0];
    for ((_, rank), piece) in squares(8).filter_map(|at| Some((at, position.on(at)?))) {
        match piece.kind {
            Kind::King => kings[piece.owner] += 1,
            Kind::Pawn if rank == 0 || rank == 7 => return false,
            Kind::Pawn if rank == pawn_rank(piece.owner) && piece.level != MIDDLE => return false,
            _ => {}
        }
    }
    kings == [1, 1]
        && !position.in_check(1 - position.turn)
        && position.en_passant.is_none_or(|skipped| follows_double_step(position, skipped))
}

fn follows_double_step(position: &Position, (file, rank): Square) -> bool {
    let enemy = 1 - position.turn;
    rank == pawn_rank(enemy) + forward(enemy)
        && position.stands_in_middle((file, rank + forward(enemy)), enemy, Kind::Pawn)
        && position.on((file, pawn_rank(enemy))).is_none()
        && position.in_cell((file, rank), MIDDLE).is_none()
}

pub fn write(position: &Position) -> String {
    let rows = write_rows(8, |square| {
        let piece = position.on(square)?;
        let mut c = letter(piece.kind);
        if piece.owner == WHITE {
            c.make_ascii_uppercase();
        }
        Some(format!("{c}{}", level_mark(piece.level)))
    });
    let mut rights = String::new();
    for (castling, held) in CASTLINGS.iter().zip(position.rights) {
        if held {
            rights.push(castling.letter);
        }
    }
    if rights.is_empty() {
        rights.push('-');
    }
    format!(
        "{rows} {} {rights} {} {} {}",
        ["w", "b"][position.turn],
        position.en_passant.map_or("-".to_string(), square_name),
        position.quiet_plies,
        position.move_number,
    )
}
