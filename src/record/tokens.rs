//! Cutting a record into tags, comments and words.

use alloc::string::String;
use alloc::vec::Vec;

use super::scanner::{Scanner, Source, is_line_end};
use super::{Cause, MAX_ITEM};
use crate::text::{excerpt, is_capture_sign};

/// How far to look for the end of a tag or a comment. Escapes may double its length.
const LOOKAHEAD: usize = 2 * MAX_ITEM + 16;
/// No move is longer, so a longer word is refused by its start.
const WORD_LENGTH: usize = 512;

pub(super) fn is_in_tag_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Space, line ends, and the control bytes with which old files end.
#[inline]
fn is_space(byte: u8) -> bool {
    byte <= b' '
}

pub(super) fn is_blank(byte: u8) -> bool {
    is_space(byte) && !is_line_end(byte)
}

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();

impl<S: Source> Scanner<S> {
    /// Skips what means nothing, and returns the byte with which the next token starts.
    #[inline]
    pub(super) fn next_token(&mut self) -> Option<u8> {
        loop {
            self.skip(is_space);
            match self.peek(0)? {
                b'%' if self.at_line_start() => self.skip(|byte| !is_line_end(byte)),
                0xef if self.ignore(BYTE_ORDER_MARK) => {}
                0xc2 if self.ignore(NO_BREAK_SPACE) => {}
                first => return Some(first),
            }
        }
    }

    /// Whether a comment follows on this line.
    pub(super) fn comment_follows(&mut self) -> bool {
        self.skip(is_blank);
        matches!(self.peek(0), Some(b'{' | b';'))
    }

    /// The length of the word that starts here. A move number ends after its dots.
    #[inline]
    pub(super) fn word_length(&mut self) -> usize {
        let digits = self.find(0, WORD_LENGTH, |byte| !byte.is_ascii_digit());
        if self.peek(digits) == Some(b'.') && !self.starts_with(b"0.5-") {
            return self.find(digits, WORD_LENGTH, |byte| byte != b'.');
        }
        self.word_end(0)
    }

    #[inline]
    fn word_end(&mut self, start: usize) -> usize {
        let ends =
            |byte| is_space(byte) || matches!(byte, b'{' | b'}' | b'(' | b')' | b';' | b'[' | b'$');
        let end = self.find(start + 1, WORD_LENGTH, ends);
        let word = self.window(end);
        let no_break = || word.windows(2).position(|pair| pair == NO_BREAK_SPACE);
        if word.is_ascii() { end } else { no_break().unwrap_or(end) }
    }

    /// The length of a word with the rest of its move or result, if that has blanks beside its
    /// signs, as in `1- 5` and `c3 x e5`.
    #[inline]
    pub(super) fn joined_length(&mut self, mut length: usize) -> usize {
        let is_sign = |byte| byte == b'-' || is_capture_sign(byte);
        loop {
            let sign = match *self.window(length) {
                [.., b'0'..=b'9'] => self.find(length, WORD_LENGTH, |byte| !is_blank(byte)),
                [.., b'0'..=b'9', _] => length - 1,
                _ => return length,
            };
            if !self.peek(sign).is_some_and(is_sign) {
                return length;
            }
            let next = self.find(sign + 1, WORD_LENGTH, |byte| !is_blank(byte));
            let goes_on = matches!(
                (self.peek(next), self.peek(next + 1)),
                (Some(b'0'..=b'9'), _) | (Some(b'a'..=b'h' | b'A'..=b'H'), Some(b'1'..=b'8'))
            );
            if !goes_on || next >= WORD_LENGTH {
                return length;
            }
            length = self.word_end(next);
        }
    }

    /// The offsets of the name in a tag that starts at `bracket`, and that of its opening quote.
    pub(super) fn tag_start(&mut self, bracket: usize) -> Option<(core::ops::Range<usize>, usize)> {
        let limit = bracket + LOOKAHEAD;
        let start = self.find(bracket + 1, limit, |byte| !is_blank(byte));
        let end = self.find(start, limit, |byte| !is_in_tag_name(byte));
        let quote = self.find(end, limit, |byte| !is_blank(byte));
        (end > start && self.peek(quote) == Some(b'"')).then_some((start..end, quote))
    }

    /// Takes a tag, or else the rest of its line.
    pub(super) fn take_tag(&mut self) -> Result<(String, Vec<u8>), Cause> {
        self.try_tag().ok_or_else(|| {
            let length = self.find(1, LOOKAHEAD, is_line_end);
            let line = excerpt(self.take(length));
            if length == LOOKAHEAD { Cause::TooMuchText } else { Cause::Tag(line) }
        })
    }

    fn try_tag(&mut self) -> Option<(String, Vec<u8>)> {
        let (name, mut offset) = self.tag_start(0)?;
        let mut value = Vec::new();
        loop {
            offset += 1;
            match self.peek(offset).filter(|&byte| !is_line_end(byte) && offset < LOOKAHEAD)? {
                b'\\' if matches!(self.peek(offset + 1), Some(b'\\' | b'"')) => offset += 1,
                // Files leave quotes in names unescaped, so only the one before `]` ends the value.
                b'"' => {
                    let end = self.find(offset + 1, LOOKAHEAD, |byte| !is_blank(byte));
                    if self.peek(end) == Some(b']') {
                        return Some((crate::text::ascii(&self.take(end + 1)[name]).into(), value));
                    }
                }
                _ => {}
            }
            value.push(self.peek(offset)?);
        }
    }

    /// Takes a comment of either kind.
    pub(super) fn take_comment(&mut self) -> Result<Vec<u8>, Cause> {
        if self.peek(0) == Some(b';') {
            self.take_line_comments()
        } else {
            self.take_braced_comment()
        }
    }

    /// Lines in a row that start with `;` are one comment.
    fn take_line_comments(&mut self) -> Result<Vec<u8>, Cause> {
        let mut text = Vec::new();
        loop {
            let end = self.find(1, LOOKAHEAD, is_line_end);
            text.extend(&self.take(end)[1..]);
            if text.len() > MAX_ITEM {
                return Err(Cause::TooMuchText);
            }
            let mut joints = [&b"\n;"[..], b"\r\n;", b"\r;"].into_iter();
            let Some(joint) = joints.find(|joint| self.starts_with(joint)) else {
                return Ok(text);
            };
            self.take(joint.len() - 1);
            text.push(b'\n');
        }
    }

    /// A comment that is never closed would swallow the games after it. So if it runs over a line
    /// with a tag, and then into another `{` or the end, reading goes on from that tag.
    fn take_braced_comment(&mut self) -> Result<Vec<u8>, Cause> {
        let (mut end, mut tag) = (0, None);
        loop {
            end = self.find(end + 1, LOOKAHEAD, |byte| matches!(byte, b'{' | b'}' | b'['));
            match self.peek(end).filter(|_| end < LOOKAHEAD) {
                Some(b'}') => return Ok(self.take(end + 1)[1..end].into()),
                Some(b'[') if tag.is_none() && is_line_end(self.window(end)[end - 1]) => {
                    tag = self.tag_start(end).map(|_| end);
                }
                Some(byte) if byte == b'[' || tag.is_none() => {}
                _ => break,
            }
        }
        self.take(tag.unwrap_or(end));
        Err(if tag.is_none() && end >= LOOKAHEAD {
            Cause::TooMuchText
        } else {
            Cause::Unclosed('{')
        })
    }
}
