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

/// Position text without the space and the byte-order mark around it, and with plain spaces and dashes
/// for those that a web page or a word processor has.
#[inline]
pub(crate) fn position_text(text: &str) -> Result<Cow<'_, str>, SyntaxError> {
    if text.len() > 4096 {
        return Err(SyntaxError::new("a position of at most 4096 bytes", text));
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    let plain = |symbol: char| match symbol {
        _ if symbol.is_whitespace() => ' ',
        _ if is_dash(symbol) => '-',
        _ => symbol,
    };
    Ok(if text.is_ascii() { text.into() } else { text.chars().map(plain).collect() })
}

/// The text, if it is within the limit for a move.
#[inline(always)]
pub(crate) fn short_move(text: &str) -> Result<&str, SyntaxError> {
    if text.len() > 256 {
        return Err(SyntaxError::new("a move of at most 256 bytes", text));
    }
    Ok(text)
}

/// A move as typed, in ASCII, with no spaces and no closing `+`, `#`, `!` or `?`.
#[inline(always)]
pub(crate) fn move_text(text: &str) -> Result<Cow<'_, [u8]>, SyntaxError> {
    let text = short_move(text)?;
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
        _ if is_dash(symbol) => Some(b'-'),
        '×' => Some(b'x'),
        '♔'..='♟' => Some(b"KQRBNP"[(symbol as usize - '♔' as usize) % 6]),
        _ => None,
    }
}

/// Any dash. The last two are what the Windows code pages' dashes are in Latin-1.
pub(crate) fn is_dash(symbol: char) -> bool {
    matches!(symbol, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{96}' | '\u{97}')
}

/// A player's symbol, for a message.
#[inline]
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
#[inline]
pub(crate) fn read_player_rows(
    rows: &str,
    files: u8,
    ranks: u8,
) -> Result<[u64; 4], PositionError> {
    static ALPHABET: Alphabet<4, 0> = Alphabet::new(&[b"xoyz", b"XOYZ"], "a player or a digit");
    ALPHABET.read(rows, files, ranks)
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

/// Bytes as text. Those that are not UTF-8 are Latin-1, the character set of PGN.
///
/// ```
/// assert_eq!(boardrules::record::as_text(b"Nov\xe1k, Ji\xc5\x99\xc3\xad"), "Novák, Jiří");
/// ```
#[inline]
#[must_use]
pub fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| Cow::Owned(symbols(bytes).collect()), Cow::Borrowed)
}

fn symbols(bytes: &[u8]) -> impl Iterator<Item = char> {
    let latin1 = |&byte: &u8| char::from(byte);
    bytes
        .utf8_chunks()
        .flat_map(move |chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(latin1)))
}

/// The first character as [`as_text`] reads it, and its length in bytes.
#[inline]
pub(crate) fn first_symbol(bytes: &[u8]) -> Option<(char, usize)> {
    let first = *bytes.first()?;
    if first.is_ascii() { Some((first.into(), 1)) } else { first_wide_symbol(bytes) }
}

#[cold]
fn first_wide_symbol(bytes: &[u8]) -> Option<(char, usize)> {
    let first = bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next();
    Some(first.map_or((bytes[0].into(), 1), |symbol| (symbol, symbol.len_utf8())))
}

/// The start of some input, short enough for a message.
pub(crate) fn excerpt(text: &[u8]) -> String {
    const LENGTH: usize = 40;
    let mut length = 0;
    while let Some((_, more)) = first_symbol(&text[length..]).filter(|_| length < LENGTH) {
        length += more;
    }
    symbols(&text[..length]).chain((length < text.len()).then_some('…')).collect()
}

/// Writes several parts as one, so that a width such as `{:8}` applies to the whole.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, parts: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_some() { f.pad(&alloc::fmt::format(parts)) } else { f.write_fmt(parts) }
}

/// Applies a width to a value that is written in several parts.
#[cold]
pub(crate) fn padded(f: &mut fmt::Formatter<'_>, value: &dyn fmt::Display) -> fmt::Result {
    if f.alternate() { pad(f, format_args!("{value:#}")) } else { pad(f, format_args!("{value}")) }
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
