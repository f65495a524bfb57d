//! The moves of a user's own game, whose text may look like anything else in a record.

use alloc::borrow::Cow;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::escapes;
use crate::Recordable;

/// Whether a move's text can stand without quotes: nothing else that is written is taken for it.
fn can_be_bare(text: &str) -> bool {
    let is_edge = |symbol: char| symbol.is_whitespace() || symbol == '\u{feff}';
    !matches!(text, "" | "(")
        && !text.starts_with(|first| is_edge(first) || "\"%;{$)".contains(first))
        && !text.starts_with("( ")
        && !text.ends_with(is_edge)
        && !text.contains(char::is_control)
        && !text.split(' ').any(|word| word.ends_with('.'))
}

/// The length of the longest text of a legal move with which `text` starts.
pub(super) fn longest<P: Recordable>(position: &P, text: &[u8]) -> Option<usize> {
    let ends = |length: usize| match text[length..] {
        [b',' | b'.', next, ..] => next <= b' ',
        [next, ..] => next <= b' ' || b"(){;$!?".contains(&next),
        [] => true,
    };
    let fitting =
        position.legal_moves().into_iter().map(|m| position.notation(m)).filter(|known| {
            text.starts_with(known.as_bytes()) && can_be_bare(known) && ends(known.len())
        });
    fitting.map(|known| known.len()).max()
}

/// Undoes the quotes that [`written`] may add.
pub(super) fn unquoted<P: Recordable>(text: &[u8]) -> Cow<'_, [u8]> {
    let quoted =
        text.strip_circumfix(b"\"", b"\"").filter(|_| const { !P::DIALECT.has_plain_moves });
    quoted.map_or(text.into(), |quoted| escapes::unescaped(quoted, escapes::IN_MOVES).into())
}

/// A move as it is written: in its notation if that names it alone, and in quotes if it needs them.
pub(super) fn written<P: Recordable>(position: &P, m: P::Move) -> Vec<u8> {
    let notation = position.notation(m);
    let is_clear = position.parse_move(&notation) == Ok(m);
    let starts_another = |other| {
        position.notation(other).strip_prefix(&notation).is_some_and(|rest| rest.starts_with(' '))
    };
    if is_clear && can_be_bare(&notation) && !position.legal_moves().into_iter().any(starts_another)
    {
        return notation.into();
    }
    let mut quoted = Vec::from(b"\"");
    let text = if is_clear { notation } else { m.to_string() };
    escapes::escape_into(&mut quoted, text.as_bytes(), escapes::IN_MOVES);
    quoted.push(b'"');
    quoted
}
