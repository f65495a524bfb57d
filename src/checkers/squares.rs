//! Reading squares, by name or by number.

use alloc::string::String;

use crate::Square;

/// Takes a square's number, from 1 to 32, off the front of the text.
pub(super) fn read_number(text: &mut &[u8]) -> Option<u8> {
    let (digits, rest) =
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let number = match *digits {
        [ones] => ones - b'0',
        [tens, ones] => (tens - b'0') * 10 + (ones - b'0'),
        _ => return None,
    };
    *text = rest;
    (1..=32).contains(&number).then_some(number)
}

/// The numbers run along the rows, from b8 to g1.
pub(super) fn numbered(number: u8) -> Square {
    let (row, place) = (u32::from(number - 1) / 4, u32::from(number - 1) % 4);
    Square::at((7 - row) * 8 + 2 * place + (1 - row % 2))
}

/// Takes a square, named or numbered, off the front of the text.
pub(super) fn read_square(text: &mut &[u8]) -> Option<Square> {
    if let [file, rank, rest @ ..] = *text
        && file.is_ascii_alphabetic()
    {
        let square = Square::from_ascii(*file, *rank)
            .filter(|_| !rest.first().is_some_and(u8::is_ascii_digit));
        *text = rest;
        return square;
    }
    read_number(text).map(numbered)
}

/// Drops the spaces, but puts `separator` for those between digits, which set two numbers apart.
pub(super) fn without_spaces(text: &str, separator: char) -> String {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let mut joined = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if joined.ends_with(is_digit) && word.starts_with(is_digit) {
            joined.push(separator);
        }
        joined.push_str(word);
    }
    joined
}
