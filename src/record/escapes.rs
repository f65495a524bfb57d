//! Keeping text from breaking out of its quotes or its line, and in one encoding.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::as_text;

/// Bytes, each with the letter that stands for it after a backslash.
pub(super) type Escapes = &'static [(u8, u8)];

pub(super) const IN_MOVES: Escapes = &[(b'"', b'"'), (b'\\', b'\\'), (b'\n', b'n'), (b'\r', b'r')];
pub(super) const IN_TAGS: Escapes = IN_MOVES.split_at(2).0;
pub(super) const LINE_BREAKS: Escapes = IN_MOVES.split_at(1).1;

pub(super) fn escape_into(out: &mut Vec<u8>, text: &[u8], escapes: Escapes) {
    for &byte in text {
        match escapes.iter().find(|escape| escape.0 == byte) {
            Some(&(_, letter)) => out.extend([b'\\', letter]),
            None => out.push(byte),
        }
    }
}

/// Undoes [`escape_into`]. Any other backslash stays.
pub(super) fn unescaped(text: &[u8], escapes: Escapes) -> Vec<u8> {
    let (mut out, mut bytes) = (Vec::with_capacity(text.len()), text.iter().peekable());
    while let Some(&byte) = bytes.next() {
        let escape =
            escapes.iter().find(|escape| byte == b'\\' && bytes.peek() == Some(&&escape.1));
        out.push(escape.inspect(|_| _ = bytes.next()).map_or(byte, |escape| escape.0));
    }
    out
}

/// The length of a quoted move with its quotes, if it is closed on its line.
pub(super) fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut is_escaped = false;
    let line = text[1..].iter().take(1024).take_while(|byte| !matches!(byte, b'\n' | b'\r'));
    let closes = |&byte: &u8| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    };
    Some({ line }.position(closes)? + 2)
}

/// The text, with any Latin-1 in it as UTF-8.
pub(super) fn utf8(text: &[u8]) -> Cow<'_, [u8]> {
    match as_text(text) {
        Cow::Borrowed(_) => text.into(),
        Cow::Owned(converted) => converted.into_bytes().into(),
    }
}

/// The text of a comment that is written as `;` lines.
pub(super) fn without_semicolons(comment: &[u8]) -> Vec<u8> {
    let comment = unix_lines(comment);
    comment.split(|&byte| byte == b'\n').map(|line| &line[1..]).collect::<Vec<_>>().join(&b'\n')
}

/// The text with `\n` for every kind of line end.
pub(super) fn unix_lines(text: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr(b'\r', text).is_none() {
        return text.into();
    }
    let kept = (0..text.len())
        .filter(|&at| !matches!(text[at..], [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..]));
    kept.map(|at| if text[at] == b'\r' { b'\n' } else { text[at] }).collect()
}
