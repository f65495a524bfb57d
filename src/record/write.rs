//! Writing a record.

use alloc::vec::Vec;
use core::fmt;

use super::line::{Item, move_number};
use super::tags::{Known, Tag};
use super::{Cause, Record, escapes, header, own_moves, read};
use crate::text::as_text;
use crate::{Event, Recordable};

/// PGN keeps lines below 80 bytes.
const LINE_LENGTH: usize = 79;

/// Output that wraps between words.
#[derive(Default)]
struct Lines {
    bytes: Vec<u8>,
    line_start: usize,
    /// The word that is being put together.
    word: Vec<u8>,
}

impl Lines {
    fn push_number(&mut self, number: usize) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.word.push(b'0' + (number % 10) as u8);
    }

    fn end_word(&mut self) {
        let first_line = self.word.iter().take_while(|&&byte| byte != b'\n').count();
        match self.bytes.len() - self.line_start {
            _ if self.word.is_empty() => return,
            0 => {}
            column if column + 1 + first_line > LINE_LENGTH => self.end_line(),
            _ => self.bytes.push(b' '),
        }
        if let Some(last_break) = self.word[first_line..].iter().rposition(|&byte| byte == b'\n') {
            self.line_start = self.bytes.len() + first_line + last_break + 1;
        }
        self.bytes.append(&mut self.word);
    }

    /// Ends the last word, unless that is a bracket, which stays with what it opens.
    fn start_word(&mut self) {
        if self.word.iter().any(|&byte| byte != b'(') {
            self.end_word();
        }
    }

    fn end_line(&mut self) {
        self.bytes.push(b'\n');
        self.line_start = self.bytes.len();
    }

    fn tag(&mut self, tag: Tag<'_>) {
        self.bytes.push(b'[');
        self.bytes.extend(tag.name.iter().chain(b" \""));
        escapes::escape_into(&mut self.bytes, tag.value, escapes::IN_TAGS);
        self.bytes.extend(b"\"]");
        self.end_line();
    }

    fn comment(&mut self, text: &[u8]) {
        // Inside braces, readers would take such a line for a tag or an escape.
        let mut later_lines = memchr::memchr_iter(b'\n', text).map(|end| &text[end + 1..]);
        let breaks_out = later_lines.any(|line| line.starts_with(b"%") || read::opens_tag(line));
        if !breaks_out && !text.contains(&b'}') {
            self.start_word();
            return self.word.extend(b"{".iter().chain(text).chain(b"}"));
        }
        self.end_word();
        // A `;` at the start of a line would join a comment just before it.
        self.bytes.push(b' ');
        for line in text.split(|&byte| byte == b'\n') {
            self.bytes.push(b';');
            self.bytes.extend(line);
            self.end_line();
        }
    }

    /// Text that starts with no move number could join the word before it, or be an escape.
    fn unplayed(&mut self, text: &[u8]) {
        self.start_word();
        if !read::opens_number(text) && self.word.is_empty() {
            self.end_line();
            self.word.push(b' ');
        }
        self.word.extend(text);
    }
}

impl<P: Recordable> Record<P> {
    /// The record as PGN or PDN. It ends in a blank line, so records can follow each other.
    ///
    /// For a game of your own, [`try_to_bytes`](Self::try_to_bytes) also checks its texts.
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut out, tags) = (Lines::default(), header::written(&self.game, &self.tags));
        tags.iter().for_each(|tag| out.tag(tag));
        out.end_line();

        let mut needs_number = true;
        for item in self.main_line().walk() {
            let interrupts = !matches!(item, Item::Ply(..) | Item::Glyph(_));
            match item {
                Item::Ply(position, event, plies) => {
                    out.start_word();
                    let starts_round = position.turn().index() == 0;
                    if core::mem::take(&mut needs_number) || starts_round {
                        out.push_number(move_number(self.game.start(), plies));
                        out.word.extend(if starts_round { &b". "[..] } else { b"... " });
                    }
                    out.word.extend(match event {
                        Event::Move(m) if !P::DIALECT.has_plain_moves => {
                            own_moves::written(position, m)
                        }
                        _ => event.text(|m| position.notation(m)).into(),
                    });
                }
                Item::Glyph(glyph) => {
                    out.start_word();
                    out.word.push(b'$');
                    out.push_number(glyph.into());
                }
                Item::Comment(text) => out.comment(text),
                // The brackets of a user's own game stand apart, since its moves may have some.
                Item::Open => {
                    out.start_word();
                    out.word.push(b'(');
                    if !P::DIALECT.has_plain_moves {
                        out.end_word();
                    }
                }
                Item::Close(unplayed) => {
                    match unplayed {
                        Some(text) => out.unplayed(text),
                        None if !P::DIALECT.has_plain_moves => out.end_word(),
                        None => {}
                    }
                    out.word.push(b')');
                    // A later `]` or quote on the line would close one that the text leaves open.
                    if unplayed.is_some_and(|text| memchr::memchr2(b'[', b'"', text).is_some()) {
                        out.end_word();
                        out.end_line();
                    }
                }
            }
            needs_number |= interrupts;
        }
        out.end_word();
        let marker = tags.get(Known::Result).filter(|_| P::GAME_TYPE.is_none());
        out.word.extend(marker.unwrap_or(b"*"));
        out.end_word();
        out.bytes.extend(b"\n\n");
        out.bytes
    }

    /// [`to_bytes`](Self::to_bytes), once that has been read back.
    ///
    /// # Errors
    /// A game of your own has text that no record can hold: two legal moves are written alike, or
    /// the start or a move does not parse from its own text. The crate's games never fail.
    pub fn try_to_bytes(&self) -> Result<Vec<u8>, Cause> {
        let bytes = self.to_bytes();
        let reads_back = || {
            Self::read_all(&bytes).next().is_some_and(|back| back.is_ok_and(|back| back == *self))
        };
        if P::DIALECT.has_plain_moves || reads_back() { Ok(bytes) } else { Err(Cause::Unwritable) }
    }
}

impl<P: Recordable> fmt::Display for Record<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&as_text(&self.to_bytes()))
    }
}
