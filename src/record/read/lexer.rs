//! Cutting a slice into tokens.
//!
//! A token depends only on the bytes up to the end of its line, or on the first [`SIGHT`] of them. The
//! few searches that go further move the horizon, so the lexer knows when more input could matter.

use alloc::borrow::Cow;

use memchr::{memchr, memchr2, memchr3};

use super::scan::{find_any, plain_length};
use super::tag_line::{self, TagLine};
use super::{signs, word};
use crate::record::format::Format;
use crate::record::score::Score;
use crate::record::tags::{Known, Tags};
use crate::record::{Cause, MAX_ITEM, escapes};
use crate::text::excerpt;

/// No token is longer. Escapes and line ends may take three bytes for each one of a text.
pub(super) const SIGHT: usize = 4 * MAX_ITEM;
/// The most that is made of a tag or a remark that lacks its proper quotes or braces.
const REMARK_LENGTH: usize = 1024;
pub(super) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// [`Lexer::tag`] has its parts.
    Tag,
    Comment,
    Open,
    Close,
    /// A move number with its dots.
    Number,
    /// `$1`, `!?` or the like.
    Sign,
    Result,
    /// What should be a move.
    Word,
    /// Punctuation that means nothing.
    Stray,
    /// Other text in square brackets, such as `[%clk 0:05:00]`, `[Diagram]` or `[Board 3]`.
    Bracketed,
    /// A `[` with no `]` on its line, or a `{` with all that it would swallow.
    Unclosed,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    bytes: &'a [u8],
    /// What ends before this offset is the same, whatever follows the slice.
    settled: usize,
    pub(super) format: &'static Format,
    /// The offsets of the end of the last token, and of the current one.
    last_end: usize,
    pub(super) start: usize,
    pub(super) end: usize,
    horizon: usize,
    /// The end of the last comment in braces that has no line ends to convert.
    plain_comment: usize,
    pub(super) tag_line: TagLine,
    /// Whether a comment has held a `{`.
    pub(super) has_inner_brace: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(bytes: &'a [u8], settled: usize, format: &'static Format) -> Self {
        let (tag_line, has_inner_brace) = Default::default();
        Self {
            bytes,
            settled,
            format,
            last_end: 0,
            start: 0,
            end: 0,
            horizon: 0,
            plain_comment: 0,
            tag_line,
            has_inner_brace,
        }
    }

    /// The furthest offset at which a token or a search has ended.
    pub(super) fn horizon(&self) -> usize {
        self.horizon.max(self.end)
    }

    /// Whether all so far would be the same, whatever follows the slice.
    pub(super) fn has_seen_enough(&self) -> bool {
        self.horizon() < self.settled
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> Token {
        self.last_end = self.end;
        // One space follows most tokens, so it is passed without a branch.
        self.start = self.end + usize::from(self.bytes.get(self.end) == Some(&b' '));
        let (token, length) = loop {
            let rest = &self.bytes[self.start..];
            match rest.first() {
                Some(b'a'..=b'z' | b'A'..=b'Z') => {
                    break (Token::Word, word::length(rest, self.format));
                }
                Some(b'0'..=b'9') if let Some(length) = word::number_length(rest) => {
                    break (Token::Number, length);
                }
                Some(b'{') if let Some(length) = simple_comment(rest) => {
                    self.plain_comment = self.start + length;
                    break (Token::Comment, length);
                }
                Some(0..=b' ') => self.start += 1,
                Some(_) if let Some(found) = self.rarer_token() => break found,
                Some(_) => {}
                None => break (Token::End, 0),
            }
        };
        self.end = self.start + length;
        token
    }

    /// The token that starts here, or `None` after skipping what is no token.
    fn rarer_token(&mut self) -> Option<(Token, usize)> {
        let (before, rest) = (&self.bytes[..self.start], self.rest());
        self.start += match (rest[0], before.strip_suffix(BYTE_ORDER_MARK).unwrap_or(before)) {
            (b'[', _) => return Some(self.bracket()),
            (b'{', _) => return Some(self.long_comment()),
            (b';', _) => return Some((Token::Comment, self.line_comments())),
            (b')', _) => return Some((Token::Close, 1)),
            (b'%', [] | [.., b'\n' | b'\r']) => line_length(&self.bytes[self.start..]),
            // In PDN a star that touches its move marks it as forced.
            (b'*', [.., b'0'..=b'9' | b'!' | b'?']) if self.format.is_pdn() => 1,
            _ if rest.starts_with(BYTE_ORDER_MARK) => BYTE_ORDER_MARK.len(),
            // These divide games, and are no result and no null move.
            _ if rest.starts_with(b"* * *") => return Some((Token::Stray, 5)),
            (b'-', [] | [.., b'\n' | b'\r'])
                if matches!(rest, b"---" | [_, b'-', b'-', b'\n' | b'\r', ..])
                    && !before[..self.last_end].ends_with(b".") =>
            {
                return Some((Token::Stray, 3));
            }
            _ if let Some((_, length)) = Score::at_start(rest) => {
                return Some((Token::Result, length));
            }
            _ if let Some(length) = word::odd_length(rest, self.format) => {
                return Some((Token::Word, length));
            }
            _ => return Some(signs::token(rest)),
        };
        None
    }

    #[inline]
    fn bracket(&mut self) -> (Token, usize) {
        let rest = self.rest();
        if let Some(tag) = tag_line::usual(rest)
            .or_else(|| tag_line::exact(rest))
            .or_else(|| self.tag_on_two_lines())
        {
            self.tag_line = tag;
            return (Token::Tag, tag.length);
        }
        match memchr3(b']', b'\n', b'\r', at_most(rest, REMARK_LENGTH)) {
            Some(end) if rest[end] == b']' && !tag_line::opens(rest) => (Token::Bracketed, end + 1),
            _ => (Token::Unclosed, 1),
        }
    }

    #[cold]
    fn tag_on_two_lines(&mut self) -> Option<TagLine> {
        (self.starts_line() || self.bytes[..self.last_end].ends_with(b"]")).then_some(())?;
        let text = at_most(self.rest(), REMARK_LENGTH);
        let second = next_line(text, line_length(text));
        self.horizon = self.horizon.max(self.start + second);
        tag_line::wrapped(&text[..second + line_length(&text[second..])], second)
    }

    /// Lines in a row that start with `;` are one comment.
    fn line_comments(&self) -> usize {
        let (rest, mut end) = (self.rest(), 0);
        while rest.get(next_line(rest, end)) == Some(&b';') {
            end = next_line(rest, end);
            end += line_length(&rest[end..]);
        }
        end
    }

    /// A comment that is never closed would swallow the games after it. So it stops short of a tag that
    /// follows a blank line, and of any line like a tag if another `{` or the end comes before a `}`.
    fn long_comment(&mut self) -> (Token, usize) {
        let (rest, mut end, mut tag) = (self.rest(), 1, None);
        loop {
            end += find_any(*b"{}\n\r", &rest[end..]).unwrap_or(rest.len() - end);
            match rest.get(end) {
                Some(b'}') => return (Token::Comment, end + 1),
                Some(b'{') if tag.is_none() => (self.has_inner_brace, end) = (true, end + 1),
                Some(b'\n' | b'\r') => {
                    let line = end;
                    while rest.get(end).is_some_and(|&byte| byte <= b' ') {
                        end += 1;
                    }
                    let is_apart = has_blank_line(&rest[line..end]);
                    let opens = b"\n\r".contains(&rest[end - 1]) && tag_line::opens(&rest[end..]);
                    if opens || (is_apart && tag_line::has_known_name(&rest[end..])) {
                        tag.get_or_insert(line);
                    }
                    if opens && is_apart {
                        break;
                    }
                }
                _ => break,
            }
        }
        self.horizon = self.horizon.max(self.start + end);
        (Token::Unclosed, tag.unwrap_or(end))
    }

    /// Passes over plain moves and comments, up to a little before the first byte that may start
    /// anything else. Returns the offset of that byte.
    pub(super) fn skip_plain_moves(&mut self) -> usize {
        let rest = &self.bytes[self.end..];
        let plain = plain_length(rest);
        // That byte may be within a token, such as the dash of `1 - 0`.
        let is_boundary = |byte: &u8| byte.is_ascii_whitespace() || *byte == b'}';
        let words = rest[..plain].trim_ascii_end();
        let word = words.iter().rposition(is_boundary).map_or(0, |index| index + 1);
        let special = self.end + plain;
        self.end += words[..word].trim_ascii_end().len();
        special + 1
    }

    /// Takes the first tags of the slice in one piece, for as long as they have the usual form.
    pub(super) fn usual_tags(&mut self) -> Tags {
        let first = self.bytes.len() - self.bytes.trim_ascii_start().len();
        let (text, mut next) = (&self.bytes[first..], 0);
        let tags = Tags::from_block(text, || {
            let (start, tag) = (next, tag_line::usual(&text[next..])?);
            next = next_line(text, start + tag.length);
            Some([start + 1, start + tag.name.1, start + tag.value.0, start + tag.value.1])
        });
        if let Some(end) = tags.block_end() {
            (self.start, self.end) = (first + end, first + end + 2);
        }
        tags
    }

    /// Makes [`next`](Self::next) find the current token again, with the blanks before it.
    pub(super) fn put_back(&mut self) {
        if self.start < self.bytes.len() {
            (self.horizon, self.end) = (self.horizon(), self.last_end);
        }
    }

    /// Looks at the tokens to come, and then returns to the current one.
    pub(super) fn ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let mut scout = *self;
        let seen = look(&mut scout);
        self.horizon = self.horizon.max(scout.horizon());
        seen
    }

    /// Makes the current token a tag, if a person could take it for one.
    pub(super) fn extend_to_loose_tag(&mut self, token: Token) -> bool {
        let line = || self.line(REMARK_LENGTH);
        let tag = match token {
            _ if self.is_bracket() => tag_line::loose(line()),
            Token::Word | Token::Open | Token::Stray if self.starts_line() => {
                tag_line::unbracketed(line())
            }
            _ => None,
        };
        let Some(tag) = tag.filter(|tag| tag.length < REMARK_LENGTH) else { return false };
        (self.tag_line, self.end) = (tag, self.start + tag.length);
        true
    }

    /// Whether the current token starts the tags of another game. Unlike `[Diagram 3]` and
    /// `[White resigns]`, a loose tag needs two signs of being one.
    pub(super) fn starts_tags(&mut self, token: Token) -> bool {
        let is_loose_tag = |lexer: &mut Self, token| {
            lexer.is_bracket() && lexer.extend_to_loose_tag(token) && !lexer.tag().1.is_empty()
        };
        let is_known = |lexer: &Self| Known::named(&lexer.tag().0).is_some();
        let has_signs = |lexer: &mut Self| {
            let (known, quoted, apart) =
                (is_known(lexer), lexer.tag_line.is_quoted, lexer.follows_blank_line());
            match lexer.next() {
                _ if quoted && (known || apart) => true,
                Token::Number => lexer.text() == b"1." && (known || apart),
                _ if lexer.follows_blank_line() => false,
                // No tag comes before `Event`.
                _ if !quoted && lexer.text().starts_with(b"[Event ") => false,
                Token::Tag => true,
                next => is_loose_tag(lexer, next) && (known || is_known(lexer)),
            }
        };
        token == Token::Tag
            || (self.is_bracket()
                && self.ahead(|lexer| is_loose_tag(lexer, token) && has_signs(lexer)))
    }

    /// Whether the current tag is a remark among the moves, as in `e5 [Nunn "Secrets"] 2. Nf3`.
    pub(super) fn is_citation(&mut self) -> bool {
        let is_in_line = !self.starts_line();
        let moves_go_on = |lexer: &mut Self| match lexer.next() {
            Token::Number => lexer.text() != b"1.",
            Token::Result => is_in_line,
            next => next == Token::Close,
        };
        !self.follows_blank_line()
            && !tag_line::has_known_name(self.text())
            && self.ahead(moves_go_on)
    }

    /// Makes the current token, which is a `(`, reach up to its `)`, if that comes before any tag.
    pub(super) fn extend_to_closing_bracket(&mut self) -> bool {
        let (text, mut depth) = (at_most(self.rest(), REMARK_LENGTH), 0);
        let ends = |&at: &usize| {
            depth += i32::from(text[at] == b'(') - i32::from(text[at] == b')');
            depth == 0 || tag_line::opens(&text[at..])
        };
        let end = (0..text.len()).find(ends).unwrap_or(text.len());
        self.horizon = self.horizon.max(self.start + end);
        if depth == 0 {
            self.end = self.start + end + 1;
        }
        depth == 0
    }

    /// Makes the current token the rest of its line, short of any tag or comment in braces.
    pub(super) fn extend_to_remark(&mut self) {
        let rest = self.rest();
        let ends = |&at: &usize| b"{\n\r".contains(&rest[at]) || tag_line::opens(&rest[at..]);
        let end = (self.text().len()..rest.len()).find(ends).unwrap_or(rest.len());
        self.end = self.start + rest[..end].trim_ascii_end().len();
    }

    pub(super) fn extend_to_line_end(&mut self) {
        self.end = self.start + self.line(SIGHT).len();
    }

    /// The current token with the word after it, if it is a letter that stands apart, as in `N f3`.
    pub(super) fn spaced_move(&mut self) -> Option<&'a [u8]> {
        let (rest, start) = (self.rest(), self.start);
        let is_letter = self.format.has_san && word::is_one_letter(self.text());
        let word_follows = |lexer: &mut Self| {
            let is_word = lexer.next() == Token::Word && lexer.text().len() > 1;
            rest.get(..lexer.end - start).filter(|_| is_word)
        };
        if is_letter { self.ahead(word_follows) } else { None }
    }

    /// The bytes from the start of the current token on.
    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        at_most(&self.bytes[self.start..], SIGHT)
    }

    fn line(&self, most: usize) -> &'a [u8] {
        let text = at_most(self.rest(), most);
        &text[..line_length(text)]
    }

    #[inline]
    pub(super) fn text(&self) -> &'a [u8] {
        &self.bytes[self.start..self.end]
    }

    /// The bytes from this offset up to the current token.
    pub(super) fn since(&self, offset: usize) -> &'a [u8] {
        &self.bytes[offset..self.start]
    }

    pub(super) fn is_bracket(&self) -> bool {
        self.text().starts_with(b"[")
    }

    /// The name and the value of the current tag.
    #[inline]
    pub(super) fn tag(&self) -> (Cow<'a, [u8]>, Cow<'a, [u8]>) {
        self.tag_line.parts(self.text())
    }

    /// The text of the current token as a comment.
    #[inline(always)]
    pub(super) fn comment(&self) -> Cow<'a, [u8]> {
        match self.text() {
            [_, text @ .., _] if self.end == self.plain_comment => text.into(),
            [b'{', text @ .., b'}'] => escapes::unix_lines(text),
            text @ [b';', ..] => escapes::without_semicolons(text).into(),
            text => escapes::unix_lines(text),
        }
    }

    /// What is wrong with a bracket or a brace that is no tag and no comment.
    pub(super) fn complaint(&self) -> Cause {
        match self.text() {
            [b'[', ..] => Cause::Tag(excerpt(self.line(REMARK_LENGTH))),
            text if text.len() == SIGHT => Cause::TooMuchText,
            _ => Cause::Unclosed('{'),
        }
    }

    /// Whether the current token is the first on its line, or in the slice.
    pub(super) fn starts_line(&self) -> bool {
        self.last_end == 0 || self.since(self.last_end).iter().any(|byte| b"\n\r".contains(byte))
    }

    #[inline]
    pub(super) fn follows_blank_line(&self) -> bool {
        self.start - self.last_end > 1 && has_blank_line(self.since(self.last_end))
    }
}

#[inline]
fn at_most(text: &[u8], length: usize) -> &[u8] {
    &text[..text.len().min(length)]
}

/// The length of a comment that has no brace or line end in it.
#[inline(always)]
fn simple_comment(text: &[u8]) -> Option<usize> {
    let inside = at_most(&text[1..], MAX_ITEM);
    find_any(*b"{}\n\r", inside).filter(|&end| inside[end] == b'}').map(|end| end + 2)
}

fn line_length(text: &[u8]) -> usize {
    memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

/// The offset after the line end at this one, if there is one. A file that was converted twice has `\r\r\n`.
#[inline]
fn next_line(text: &[u8], end: usize) -> usize {
    end + match text[end..] {
        [b'\r', b'\r', b'\n', ..] => 3,
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

/// Whether the bytes between two tokens hold a whole line that is not an escape.
fn has_blank_line(between: &[u8]) -> bool {
    let is_line_end = |byte: &u8| b"\n\r".contains(byte);
    let Some(mut end) = between.iter().position(is_line_end) else { return false };
    loop {
        let start = next_line(between, end);
        let Some(length) = between[start..].iter().position(is_line_end) else { return false };
        end = start + length;
        if memchr(b'%', &between[start..end]).is_none() {
            return true;
        }
    }
}
