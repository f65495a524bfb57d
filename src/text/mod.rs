//! What the games' notations share.

mod alphabet;
mod buffer;
pub(crate) mod grid;

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;

use crate::{Player, PositionError, SyntaxError};

pub(crate) use alphabet::Alphabet;
pub(crate) use buffer::Buffer;

/// The symbols of the players in the line game and the small games, in turn order.
pub(crate) const PLAYER_SYMBOLS: [u8; 4] = *b"xoyz";

/// Position text without the space and the byte-order mark around it.
#[inline]
pub(crate) fn position_text(text: &str) -> Result<&str, SyntaxError> {
    if text.len() > 4096 {
        return Err(SyntaxError::new("a position of at most 4096 bytes", text));
    }
    Ok(text.trim_start_matches('\u{feff}').trim())
}

/// A move as typed, in ASCII, with no spaces and no closing `+`, `#`, `!` or `?`.
#[inline(always)]
pub(crate) fn move_text(text: &str) -> Result<Cow<'_, [u8]>, SyntaxError> {
    if text.len() > 256 {
        return Err(SyntaxError::new("a move of at most 256 bytes", text));
    }
    let is_remark = |symbol: char| matches!(symbol, '+' | '#' | '!' | '?');
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(text.trim_end_matches(is_remark).as_bytes().into());
    }
    let symbols = text.trim_end_matches(|symbol| is_remark(symbol) || is_invisible(symbol)).chars();
    let plain = symbols.filter(|&symbol| !is_invisible(symbol)).map(plain_symbol);
    plain.collect::<Option<_>>().ok_or_else(|| SyntaxError::new("a move", text))
}

#[inline]
pub(crate) fn is_capture_sign(byte: u8) -> bool {
    matches!(byte, b'x' | b'X' | b':')
}

fn is_invisible(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{feff}'
}

/// Undoes what word processors and books do to a move.
fn plain_symbol(symbol: char) -> Option<u8> {
    match symbol {
        '!'..='~' => Some(symbol as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some(b'-'),
        '×' => Some(b'x'),
        '♔'..='♟' => Some(b"KQRBNP"[(symbol as usize - '♔' as usize) % 6]),
        _ => None,
    }
}

/// A player's symbol, for a message.
pub(crate) fn player_symbol(player: Player) -> char {
    PLAYER_SYMBOLS.get(player.index()).map_or('?', |&symbol| symbol.into())
}

/// Reads `x`, `o`, `y` or `z`.
pub(crate) fn read_player(name: &str) -> Result<Player, SyntaxError> {
    let named = |symbol: &u8| name.as_bytes().eq_ignore_ascii_case(&[*symbol]);
    let player = PLAYER_SYMBOLS.iter().position(named).map(|index| Player::new(index as u8));
    player.ok_or_else(|| SyntaxError::new("the player to move, such as `x`", name))
}

/// Each player's squares in rows of their symbols.
pub(crate) fn read_player_rows(
    rows: &str,
    files: u8,
    ranks: u8,
) -> Result<[u64; 4], PositionError> {
    static ALPHABET: Alphabet = Alphabet::new(b"xoyzXOYZ", b"", "a player or a digit");
    let squares = ALPHABET.read(rows, files, ranks)?;
    Ok(core::array::from_fn(|player| squares[player] | squares[player + 4]))
}

/// Fails if any field is left.
#[inline]
pub(crate) fn expect_end<'a>(mut fields: impl Iterator<Item = &'a str>) -> Result<(), SyntaxError> {
    fields.next().map_or(Ok(()), |junk| Err(SyntaxError::new("the end of the position", junk)))
}

/// Bytes that this crate wrote, as text.
#[inline]
pub(crate) fn ascii(bytes: &[u8]) -> &str {
    core::str::from_utf8(bytes).expect("notation is ASCII")
}

/// The start of some input, short enough for a message.
pub(crate) fn excerpt(text: &[u8]) -> String {
    const LENGTH: usize = 40;
    let mut start = String::from_utf8_lossy(&text[..text.len().min(LENGTH)]).into_owned();
    if text.len() > LENGTH {
        start.push('…');
    }
    start
}

/// Writes several parts as one, so that a width such as `{:8}` applies to the whole.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, parts: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_some() { f.pad(&alloc::fmt::format(parts)) } else { f.write_fmt(parts) }
}

/// Makes `Debug` show the same text as `Display`, in place of a packed layout.
macro_rules! debug_as_display {
    ($type:ty $(where $parameter:ident: $bound:path)?) => {
        impl$(<$parameter: $bound>)? core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{self}")
            }
        }
    };
}
pub(crate) use debug_as_display;
