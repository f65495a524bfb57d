//! Finding the name and the value in a tag.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use super::lexer::BYTE_ORDER_MARK;
use super::scan::{find_any, run_within};
use crate::record::escapes;
use crate::record::tags::{Known, is_in_name};
use crate::text::{as_text, first_symbol};

/// The offsets of a tag's parts.
#[derive(Clone, Copy, Default)]
pub(super) struct TagLine {
    pub(super) name: (usize, usize),
    pub(super) value: (usize, usize),
    pub(super) length: usize,
    /// Whether the parts can be taken as they stand.
    is_plain: bool,
    pub(super) is_quoted: bool,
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
        let mut value = escapes::unescaped(&escapes::unix_lines(value), escapes::IN_TAGS);
        value.iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b' ');
        (name.into_bytes().into(), value.into())
    }
}

fn is_blank(byte: u8) -> bool {
    byte <= b' ' && byte != b'\n' && byte != b'\r'
}

/// The first offset from `from` on whose byte does not fit.
#[inline]
fn skip(text: &[u8], from: usize, fits: impl Fn(u8) -> bool) -> usize {
    from + text[from..].iter().take_while(|&&byte| fits(byte)).count()
}

fn is_in_loose_name(byte: u8) -> bool {
    is_in_name(byte) || matches!(byte, b'-' | b'+' | b'#' | b'.')
}

/// The name and the start of the value, if the text starts with `[Name "`.
fn opening(text: &[u8]) -> Option<TagLine> {
    text.first().filter(|&&first| first == b'[')?;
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
    let tag =
        TagLine { name: (start, end), value: (quote + 1, 0), length: 0, is_plain, is_quoted: true };
    (end > start && text.get(quote) == Some(&b'"')).then_some(tag)
}

pub(crate) fn opens(text: &[u8]) -> bool {
    opening(text).is_some()
}

/// Whether the text starts like a standard tag, in any form: `[Event` is enough.
pub(crate) fn has_known_name(text: &[u8]) -> bool {
    let name = text.trim_ascii_start().trim_prefix(BYTE_ORDER_MARK).strip_prefix(b"[");
    name.is_some_and(|name| Known::named(&name[..skip(name, 0, is_in_name)]).is_some())
}

/// An [`exact`] tag with a short name of letters, one space, and no escapes.
#[inline(always)]
pub(super) fn usual(text: &[u8]) -> Option<TagLine> {
    // A window of a fixed size needs no bounds checks.
    let window @ [b'[', name @ ..] = text.first_chunk::<160>()? else { return None };
    let end = 1 + run_within([(b'a', b'z'), (b'A', b'Z')], name.first_chunk()?);
    let value = window[end..].strip_prefix(b" \"").filter(|_| end > 1)?;
    let length = find_any(*b"\"\\\n\r", &value[..128])?;
    let (name, last) = ((1, end), end + 2 + length);
    let tag =
        TagLine { name, value: (end + 2, last), length: last + 2, is_plain: true, is_quoted: true };
    value[length..].starts_with(b"\"]").then_some(tag)
}

/// A tag with its brackets and straight quotes.
pub(super) fn exact(text: &[u8]) -> Option<TagLine> {
    let mut tag = opening(text)?;
    // Each opening has a quote, so giving up after a few keeps a line of openings from taking quadratic time.
    let (mut at, mut quotes) = (tag.value.0, 0);
    while quotes < 16 {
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
                quotes += 1;
            }
            _ => break,
        }
    }
    None
}

/// An [`exact`] tag but for one line break, in two lines of which the second starts at this offset.
pub(super) fn wrapped(lines: &[u8], second: usize) -> Option<TagLine> {
    let joined: Vec<_> =
        lines.iter().map(|&byte| if b"\n\r".contains(&byte) { b' ' } else { byte }).collect();
    let tag = exact(&joined)?;
    // Otherwise the first line is a loose tag, and the second another.
    let value = &lines[tag.value.0..tag.value.1];
    let is_one = !value.contains(&b'"')
        && !lines[..second].contains(&b']')
        && !lines[second..].trim_ascii_start().starts_with(b"[");
    is_one.then_some(TagLine { is_plain: false, ..tag })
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
    // A lone quote before a `)` may as well end a variation.
    let is_quoted = value.0 > first || (last != bare && quoted == bare);
    is_apart.then_some(TagLine {
        name: (start, end),
        value,
        length: line.len(),
        is_plain: false,
        is_quoted,
    })
}

/// A [`loose`] tag without its `[`, which only its two straight quotes tell from moves.
pub(super) fn unbracketed(line: &[u8]) -> Option<TagLine> {
    let is_quoted =
        |tag: &TagLine| line[tag.value.0 - 1] == b'"' && line.get(tag.value.1) == Some(&b'"');
    loose(line).filter(is_quoted)
}
