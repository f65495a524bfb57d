//! Finding the name and the value in a tag.

use alloc::borrow::Cow;
use alloc::string::String;

use super::input::LOOKAHEAD;
use super::scan::{find_any, run_within};
use crate::record::escapes;
use crate::record::tags::is_in_name;
use crate::text::{as_text, first_symbol};

/// The offsets of a tag's parts.
#[derive(Clone, Copy, Default)]
pub(super) struct TagLine {
    name: (usize, usize),
    value: (usize, usize),
    pub(super) length: usize,
    /// Whether the parts can be taken as they stand.
    is_plain: bool,
}

impl TagLine {
    /// The name, with `_` for what a name cannot hold, and the value without its escapes.
    #[inline]
    pub(super) fn parts(self, text: &[u8]) -> (Cow<'_, [u8]>, Cow<'_, [u8]>) {
        let (name, value) = (&text[self.name.0..self.name.1], &text[self.value.0..self.value.1]);
        if self.is_plain {
            return (name.into(), value.into());
        }
        let mend = |symbol: char| if symbol.is_alphanumeric() { symbol } else { '_' };
        let name: String = as_text(name).chars().map(mend).collect();
        (name.into_bytes().into(), escapes::unescaped(value, escapes::IN_TAGS).into())
    }
}

fn is_blank(byte: u8) -> bool {
    byte <= b' ' && byte != b'\n' && byte != b'\r'
}

/// The first offset from `from` on whose byte does not fit.
#[inline]
fn skip(text: &[u8], from: usize, fits: impl Fn(u8) -> bool) -> usize {
    from + text[from..].iter().take(LOOKAHEAD).take_while(|&&byte| fits(byte)).count()
}

fn is_in_loose_name(byte: u8) -> bool {
    is_in_name(byte) || matches!(byte, b'-' | b'+' | b'#' | b'.')
}

/// The name and the start of the value, if the text starts with `[Name "`.
#[inline]
fn opening(text: &[u8]) -> Option<TagLine> {
    text.first().filter(|&&first| first == b'[')?;
    let usual = |name| 1 + run_within([(b'a', b'z'), (b'A', b'Z')], name);
    if let Some(end @ 2..) = text[1..].first_chunk().map(usual)
        && text[end..].starts_with(b" \"")
    {
        return Some(TagLine { name: (1, end), value: (end + 2, 0), length: 0, is_plain: true });
    }
    let start = skip(text, 1, is_blank);
    let mut end = skip(text, start, is_in_name);
    let mut quote = skip(text, end, is_blank);
    let is_plain = text.get(quote) == Some(&b'"');
    if !is_plain {
        let is_joint = |byte| is_blank(byte) || byte == b':' || byte == b'=';
        quote =
            skip(text, end, |byte| is_in_loose_name(byte) || is_joint(byte) || !byte.is_ascii());
        end = start + text[start..quote].iter().rposition(|&byte| !is_joint(byte))? + 1;
    }
    let tag = TagLine { name: (start, end), value: (quote + 1, 0), length: 0, is_plain };
    (end > start && text.get(quote) == Some(&b'"')).then_some(tag)
}

pub(crate) fn opens(text: &[u8]) -> bool {
    opening(text).is_some()
}

/// A tag with its brackets and straight quotes.
#[inline]
pub(super) fn exact(text: &[u8]) -> Option<TagLine> {
    let text = &text[..text.len().min(LOOKAHEAD)];
    let mut tag = opening(text)?;
    let mut at = tag.value.0;
    loop {
        let rest = text.get(at..)?;
        let length = find_any(*b"\"\\\n\r", rest)?;
        at += length + 1;
        match rest[length] {
            b'\\' => {
                at += usize::from(matches!(text.get(at), Some(b'\\' | b'"')));
                tag.is_plain = false;
            }
            // Files leave quotes in names unescaped, so only the one before `]` ends the value.
            b'"' => {
                let bracket = skip(text, at, is_blank);
                if text.get(bracket) == Some(&b']') {
                    return Some(TagLine {
                        value: (tag.value.0, at - 1),
                        length: bracket + 1,
                        ..tag
                    });
                }
            }
            _ => return None,
        }
    }
}

fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '`' | '´' | '‘'..='‟' | '«' | '»' | '\u{84}' | '\u{91}'..='\u{94}')
}

/// A line with a name and a value, whose quotes and brackets may be missing or of any kind.
pub(super) fn loose(line: &[u8]) -> Option<TagLine> {
    let closes = |&end: &usize| {
        let next = line.get(skip(line, end, is_blank));
        line[end - 1] == b']'
            && matches!(next, None | Some(b'[' | b'{' | b';' | b'*' | b'0'..=b'9'))
    };
    let line = &line[..(1..line.len()).find(closes).unwrap_or(line.len())];
    let start = skip(line, 0, |byte| is_blank(byte) || b"[(<".contains(&byte));
    line.get(start).filter(|first| first.is_ascii_alphabetic())?;
    let end = skip(line, start, is_in_loose_name);
    let mut first = end;
    let is_joint = |&(symbol, _): &(char, _)| symbol.is_whitespace() || matches!(symbol, ':' | '=');
    while let Some((_, length)) = first_symbol(&line[first..]).filter(is_joint) {
        first += length;
    }
    let trimmed = |last: usize, brackets: &[u8]| {
        let is_kept = |&byte: &u8| !is_blank(byte) && !brackets.contains(&byte);
        first + line[first..last].iter().rposition(is_kept).map_or(0, |index| index + 1)
    };
    // Other brackets close the tag only after a quote, since a bare value may end in one.
    let bare = trimmed(line.len(), b"];,");
    let quoted = trimmed(line.len(), b"])}>;,[");
    // The last byte of another character may look like a quote of the code pages.
    let last_symbol = (quoted.saturating_sub(4).max(first)..quoted).find_map(|at| {
        let (symbol, length) = first_symbol(&line[at..quoted])?;
        (at + length == quoted).then_some((at, symbol))
    });
    let last = last_symbol.filter(|&(_, symbol)| is_quote(symbol)).map_or(bare, |(at, _)| at);
    let opening_quote = first_symbol(&line[first..last]).filter(|&(symbol, _)| is_quote(symbol));
    let value = (first + opening_quote.map_or(0, |(_, length)| length), last);
    let is_apart = first > end || value.0 > first || first == last;
    is_apart.then_some(TagLine { name: (start, end), value, length: line.len(), is_plain: false })
}

/// A [`loose`] tag without its `[`, which only its two straight quotes tell from moves.
pub(super) fn unbracketed(line: &[u8]) -> Option<TagLine> {
    let is_quoted =
        |tag: &TagLine| line[tag.value.0 - 1] == b'"' && line.get(tag.value.1) == Some(&b'"');
    loose(line).filter(is_quoted)
}
