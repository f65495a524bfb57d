//! Cutting a record into tokens.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use memchr::{memchr, memchr2, memchr3};

use super::input::{Input, LOOKAHEAD, Source};
use super::scan::find_any;
use super::tag_line::{self, TagLine};
use super::{signs, word};
use crate::record::score::Score;
use crate::record::{MAX_ITEM, escapes};

/// The most that is made of a tag or a remark that lacks its proper quotes or braces.
const REMARK_LENGTH: usize = 1024;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// It holds no data, so that it stays in a register. [`Lexer::text`] has what the token says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// [`Lexer::tag`] has its parts.
    Tag,
    Comment,
    Open,
    Close,
    /// A move number with its dots.
    Number,
    Glyph,
    Result,
    /// What should be a move.
    Word,
    /// Punctuation that means nothing.
    Stray,
    /// Other text in square brackets, such as `[%clk 0:05:00]`, `[Diagram]` or `[Board 3]`.
    Bracketed,
    /// A `[` that is not closed.
    BadTag,
    UnclosedComment,
    TooLong,
    End,
}

/// What sets one game's records apart from another's.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    /// In PGN, `e4 - e5` could be one move or two.
    pub(super) blanks_in_moves: bool,
    pub(super) quoted_moves: bool,
}

/// Where the lexer is: at the start of its current token.
#[derive(Clone, Copy)]
pub(super) struct Place {
    length: usize,
    /// The line ends inside the token.
    lines: usize,
    pub(super) line: usize,
    /// The line ends since the last token that meant something.
    breaks: usize,
    is_spent: bool,
}

pub(super) struct Lexer<S: ?Sized> {
    pub(super) place: Place,
    dialect: Dialect,
    tag: TagLine,
    pub(super) input: Input<S>,
}

/// A lexer on any source, so that it is compiled only once.
pub(super) type Tokens<'a> = Lexer<dyn Source + 'a>;

impl<S> Lexer<S> {
    pub(super) fn new(source: S, dialect: Dialect) -> Self {
        let place = Place { length: 0, lines: 0, line: 1, breaks: 2, is_spent: false };
        Self { place, dialect, tag: TagLine::default(), input: Input::new(source) }
    }
}

impl Tokens<'_> {
    /// Leaves the current token, and finds the next one.
    #[inline(always)]
    pub(super) fn next(&mut self) -> Token {
        let place = &mut self.place;
        self.input.cursor += place.length;
        self.input.skip_space();
        place.line += core::mem::take(&mut place.lines);
        if place.is_spent {
            place.breaks = 0;
        }
        let (token, length) = loop {
            let Some(first) = self.input.load(0) else { break (Token::End, 0) };
            let text = self.input.rest();
            if first.is_ascii_alphabetic()
                && let Some(length) = word::plain_length(text)
                && !self.dialect.blanks_in_moves
            {
                break (Token::Word, length);
            }
            if first == b'\n' {
                self.input.cursor += 1;
                self.place.line += 1;
                self.place.breaks += 1;
            } else if first.is_ascii_digit()
                && let Some(length) = word::number_length(text)
            {
                break (Token::Number, length);
            } else if first == b'{' {
                break self.braced_comment();
            } else if let Some(found) = self.rarer_token(first) {
                break found;
            }
        };
        (self.place.length, self.place.is_spent) = (length, token != Token::Stray);
        token
    }

    /// The token that starts with this byte, or `None` after skipping what is no token.
    fn rarer_token(&mut self, first: u8) -> Option<(Token, usize)> {
        let text = self.input.rest();
        let skipped = match first {
            b'\r' => {
                self.place.line += 1;
                self.place.breaks += 1;
                self.line_end_length(0)
            }
            b'%' if self.input.at_line_start() => {
                // The line is not blank, so its end does not count.
                self.place.breaks -= usize::from(self.place.breaks > 0);
                return self.skip_line();
            }
            0..=b' ' => 1,
            b'[' => return Some(self.bracket()),
            b';' => return Some(self.line_comments()),
            b'(' if !matches!(text.get(1), Some(b'!' | b'?' | b'=' | b'D' | b'N' | b'e')) => {
                return Some((Token::Open, 1));
            }
            b')' => return Some((Token::Close, 1)),
            b'$' => return Some(signs::token(text)),
            _ if text.starts_with(BYTE_ORDER_MARK) => BYTE_ORDER_MARK.len(),
            _ => return Some(self.word_or_sign(text)),
        };
        self.input.cursor += skipped;
        None
    }

    fn word_or_sign(&self, text: &[u8]) -> (Token, usize) {
        if let Some((_, length)) = Score::at_start(text) {
            return (Token::Result, length);
        }
        let word = match text[0] {
            b'"' if self.dialect.quoted_moves => escapes::quoted_length(text),
            _ => word::length(text, self.dialect.blanks_in_moves),
        };
        word.map_or_else(|| signs::token(text), |length| (Token::Word, length))
    }

    fn skip_line(&mut self) -> Option<(Token, usize)> {
        while self.input.load(0).is_some_and(|byte| !matches!(byte, b'\n' | b'\r')) {
            self.input.cursor += line_length(self.input.rest());
        }
        None
    }

    /// The length of the line end at this offset. A file that was converted twice has `\r\r\n`.
    fn line_end_length(&mut self, offset: usize) -> usize {
        let mut is = |at: usize, byte: u8| self.input.load(offset + at) == Some(byte);
        let returns = usize::from(is(0, b'\r')) + usize::from(is(0, b'\r') && is(1, b'\r'));
        if is(returns, b'\n') { returns + 1 } else { 1 }
    }

    fn bracket(&mut self) -> (Token, usize) {
        let text = self.input.rest();
        if let Some(tag) = tag_line::exact(text) {
            self.tag = tag;
            return (Token::Tag, tag.length);
        }
        if tag_line::opens(text) {
            let length = line_length(text);
            return (if length == LOOKAHEAD { Token::TooLong } else { Token::BadTag }, length);
        }
        match memchr3(b']', b'\n', b'\r', &text[..text.len().min(REMARK_LENGTH)]) {
            Some(end) if text[end] == b']' => (Token::Bracketed, end + 1),
            end => (Token::BadTag, end.unwrap_or(text.len().min(REMARK_LENGTH))),
        }
    }

    /// Makes the current token a tag, if a person would plainly take it for one.
    pub(super) fn reread_as_tag(&mut self, token: Token) -> bool {
        let text = self.input.rest();
        let line = || &text[..line_length(&text[..text.len().min(REMARK_LENGTH)])];
        let tag = match token {
            Token::Bracketed | Token::BadTag => tag_line::loose(line()),
            Token::Word | Token::Open | Token::Stray if self.starts_line() => {
                tag_line::unbracketed(line())
            }
            _ => None,
        };
        let Some(tag) = tag.filter(|tag| tag.length < REMARK_LENGTH) else { return false };
        self.tag = tag;
        self.resize(tag.length);
        true
    }

    /// Lines in a row that start with `;` are one comment.
    fn line_comments(&mut self) -> (Token, usize) {
        let mut end = 0;
        loop {
            end += line_length(&self.input.rest()[end..]);
            // Line ends and semicolons take up to three bytes for each one of the text.
            if end >= LOOKAHEAD + 2 * self.place.lines {
                return (Token::TooLong, end);
            }
            let next = self.input.load(end).map_or(end, |_| end + self.line_end_length(end));
            if self.input.load(next) != Some(b';') || self.place.lines > MAX_ITEM {
                return (Token::Comment, end);
            }
            (end, self.place.lines) = (next, self.place.lines + 1);
        }
    }

    #[inline(always)]
    fn braced_comment(&mut self) -> (Token, usize) {
        let text = self.input.rest();
        match find_any(*b"}\n\r", text) {
            Some(end) if text[end] == b'}' => (Token::Comment, end + 1),
            _ => self.comment_of_many_lines(),
        }
    }

    /// A comment that is never closed would swallow the games after it. So if it runs over a line
    /// with a tag, and then into another `{` or the end, reading goes on from that tag.
    fn comment_of_many_lines(&mut self) -> (Token, usize) {
        let (mut end, mut tag) = (0, None);
        while end < LOOKAHEAD && self.input.load(end).is_some() {
            let text = &self.input.rest()[end..];
            if tag.is_none() && tag_line::opens(text) {
                tag = Some((end, self.place.lines));
            }
            let length = memchr3(b'}', b'\n', b'\r', text).unwrap_or(text.len());
            if tag.is_some() && memchr(b'{', &text[..length]).is_some() {
                break;
            }
            end += length;
            match text.get(length) {
                Some(b'}') => return (Token::Comment, end + 1),
                Some(_) => {
                    end += self.line_end_length(end);
                    self.place.lines += 1;
                }
                None => {}
            }
        }
        (end, self.place.lines) = tag.unwrap_or((end, self.place.lines));
        (if end < LOOKAHEAD { Token::UnclosedComment } else { Token::TooLong }, end)
    }

    /// Makes the current token, which is a `(`, a comment up to its `)`, if that comes before any tag.
    pub(super) fn reread_as_comment(&mut self) -> bool {
        let (mut depth, mut lines, mut end) = (0, 0, 0);
        while let Some(byte) = self.input.load(end).filter(|_| end < REMARK_LENGTH) {
            match byte {
                b'(' => depth += 1,
                b')' => depth -= 1,
                b'[' if tag_line::opens(&self.input.rest()[end..]) => return false,
                b'\n' | b'\r' => (lines, end) = (lines + 1, end + self.line_end_length(end) - 1),
                _ => {}
            }
            end += 1;
            if depth == 0 {
                self.place = Place { length: end, lines, ..self.place };
                return true;
            }
        }
        false
    }

    /// Makes the current token the rest of its line.
    pub(super) fn reread_as_line(&mut self) {
        self.resize(line_length(self.input.rest()));
    }

    /// Makes the current token this many bytes of its line.
    pub(super) fn resize(&mut self, length: usize) {
        self.place = Place { length, lines: 0, is_spent: true, ..self.place };
    }

    /// Makes [`next`](Self::next) find the current token again.
    pub(super) fn hold(&mut self) {
        self.place = Place { length: 0, lines: 0, is_spent: false, ..self.place };
    }

    /// Gives up on the rest of the input.
    pub(super) fn close(&mut self) {
        self.hold();
        self.input.close();
    }

    /// Looks at the tokens to come, and then returns to the current one.
    pub(super) fn ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let (place, tag, cursor, pin) = (self.place, self.tag, self.input.cursor, self.input.pin);
        self.input.pin = pin.or(Some(cursor));
        let seen = look(self);
        (self.place, self.tag, self.input.cursor, self.input.pin) = (place, tag, cursor, pin);
        seen
    }

    #[inline(always)]
    pub(super) fn text(&self) -> &[u8] {
        &self.input.rest()[..self.place.length]
    }

    /// The name and the value of the current tag.
    #[inline]
    pub(super) fn tag(&self) -> (Cow<'_, [u8]>, Cow<'_, [u8]>) {
        self.tag.parts(self.input.rest())
    }

    /// The text of the current comment.
    #[inline(always)]
    pub(super) fn comment(&self) -> Cow<'_, [u8]> {
        match self.text() {
            [b'{', text @ .., _] if self.place.lines == 0 => text.into(),
            [b'{', text @ .., _] => escapes::unix_lines(text),
            text @ [b';', ..] => {
                let text = escapes::unix_lines(text);
                let lines = text.split(|&byte| byte == b'\n').map(|line| &line[1..]);
                lines.collect::<Vec<_>>().join(&b'\n').into()
            }
            text => escapes::unix_lines(text),
        }
    }

    /// Whether nothing of meaning comes before the current token on its line.
    pub(super) fn starts_line(&self) -> bool {
        self.place.breaks > 0
    }

    /// Whether reading has failed, and all that came before has been seen.
    pub(super) fn is_cut_short(&mut self) -> bool {
        self.input.failure.is_some() && self.ahead(Self::next) == Token::End
    }

    pub(super) fn follows_blank_line(&self) -> bool {
        self.place.breaks > 1
    }
}

fn line_length(text: &[u8]) -> usize {
    let text = &text[..text.len().min(LOOKAHEAD)];
    memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}
