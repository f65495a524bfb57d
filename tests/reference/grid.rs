//! Square names and FEN-style rows, which several games share.

/// A file and a rank, from 0. They are signed so that a step may leave the board.
pub type Square = (i32, i32);

/// The players of the line game and the small games, in turn order.
pub const PLAYERS: [&str; 4] = ["x", "o", "y", "z"];

/// The squares of a board in the order a1, b1 … a2, b2 …
pub fn squares(side: i32) -> impl Iterator<Item = Square> {
    (0..side).flat_map(move |rank| (0..side).map(move |file| (file, rank)))
}

pub fn square_name((file, rank): Square) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

/// Reads a name from a1 to h8.
pub fn read_square(text: &str) -> Option<Square> {
    match *text.as_bytes() {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => {
            Some((i32::from(file - b'a'), i32::from(rank - b'1')))
        }
        _ => None,
    }
}

pub fn read_player(text: &str) -> Option<usize> {
    PLAYERS.iter().position(|&name| name == text)
}

/// The occupied squares, each with its piece's text: a letter and any level mark.
pub fn read_rows(text: &str, side: i32) -> Option<Vec<(Square, String)>> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != side as usize {
        return None;
    }
    let mut pieces = Vec::new();
    for (rank, row) in (0..side).rev().zip(rows) {
        let mut file = 0;
        let mut chars = row.chars().peekable();
        while let Some(c) = chars.next() {
            if let Some(gap) = c.to_digit(10) {
                file += gap as i32;
            } else {
                let mut piece = c.to_string();
                piece.extend(chars.next_if(|&mark| mark == '^' || mark == '_'));
                pieces.push(((file, rank), piece));
                file += 1;
            }
        }
        if file != side {
            return None;
        }
    }
    Some(pieces)
}

/// Writes the rows from the far side, given the text of the piece on each square.
pub fn write_rows(side: i32, piece_on: impl Fn(Square) -> Option<String>) -> String {
    let mut rows = Vec::new();
    for rank in (0..side).rev() {
        let mut row = String::new();
        let mut gap = 0;
        for file in 0..side {
            let Some(piece) = piece_on((file, rank)) else {
                gap += 1;
                continue;
            };
            if gap > 0 {
                row += &gap.to_string();
                gap = 0;
            }
            row += &piece;
        }
        if gap > 0 {
            row += &gap.to_string();
        }
        rows.push(row);
    }
    rows.join("/")
}
