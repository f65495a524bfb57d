//! Writing a record.

use alloc::vec::Vec;
use core::fmt::{self, NumBuffer};

use super::header::Header;
use super::line::{Item, move_number};
use super::tags::{Known, Tags};
use super::{Cause, Record, escapes, own_moves, read};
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
    /// Starts a word with a number, such as `12. ` or `$1`.
    fn number(&mut self, before: &str, number: usize, after: &str) {
        self.start_word();
        for part in [before, number.format_into(&mut NumBuffer::new()), after] {
            self.word.extend(part.as_bytes());
        }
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

    fn tags(&mut self, tags: &Tags) {
        for tag in tags.all() {
            self.bytes.extend(b"[".iter().chain(tag.name).chain(b" \""));
            escapes::escape_into(&mut self.bytes, tag.value, escapes::IN_TAGS);
            self.bytes.extend(b"\"]\n");
        }
        self.end_line();
    }

    fn comment(&mut self, text: &[u8]) {
        // Inside braces, readers would take such a line for a tag or an escape.
        let breaks_out = text.split(|&byte| byte == b'\n').skip(1).any(|line| {
            line.starts_with(b"%") || read::opens_tag(line) || read::has_known_name(line)
        });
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

    /// Ends a variation with its unplayed text, which must be read as it was before.
    fn close_after(&mut self, unplayed: &[u8]) {
        // A line break keeps a dash from joining two squares. Other text stays off the start of a
        // line, where it could be a tag or an escape, and apart from a bracket, as in `( ! )`.
        if read::may_continue_move(unplayed) && !self.word.ends_with(b"(") {
            self.end_word();
            self.end_line();
        } else if !self.word.ends_with(b"(") || read::is_sign_in_brackets(unplayed) {
            self.word.push(b' ');
        }
        self.word.extend(unplayed.iter().chain(b")"));
        // A later `]` or quote on the line would close one that the text leaves open.
        if memchr::memchr2(b'[', b'"', unplayed).is_some() {
            self.end_word();
            self.end_line();
        }
    }

    fn finish(mut self, marker: &[u8]) -> Vec<u8> {
        self.end_word();
        self.word.extend(marker);
        self.end_word();
        self.bytes.extend(b"\n\n");
        self.bytes
    }
}

/// Whether the bytes have both UTF-8 beyond ASCII, and what is not UTF-8.
fn mixes_encodings(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_err() && bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii())
}

impl<P: Recordable> Record<P> {
    /// The record as PGN or PDN. It ends in a blank line, so records can follow each other.
    ///
    /// Tags and comments keep their bytes, but where Latin-1 meets UTF-8, all is written as UTF-8.
    /// For a game of your own, [`try_to_bytes`](Self::try_to_bytes) also checks its texts.
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        let tags = Header::of(&self.game).written(&self.tags);
        let bytes = self.write(&tags, false);
        if mixes_encodings(&bytes) { self.write(&tags.to_utf8(), true) } else { bytes }
    }

    fn write(&self, tags: &Tags, as_utf8: bool) -> Vec<u8> {
        let (mut out, mut needs_number) = (Lines::default(), true);
        let is_own_game = const { !P::DIALECT.has_plain_moves };
        out.tags(tags);
        for item in self.main_line().walk(as_utf8) {
            let interrupts = !matches!(item, Item::Ply(..) | Item::Glyph(_));
            match item {
                Item::Ply(position, event, plies) => {
                    let number = move_number(self.game.start(), plies);
                    match (position.turn().index(), core::mem::take(&mut needs_number)) {
                        (0, _) => out.number("", number, ". "),
                        (_, true) => out.number("", number, "... "),
                        _ => out.start_word(),
                    }
                    out.word.extend(match event {
                        Event::Move(m) if is_own_game => own_moves::written(position, m),
                        _ => event.text(|m| position.notation(m)).into(),
                    });
                }
                Item::Glyph(glyph) => out.number("$", glyph.into(), ""),
                Item::Comment(text) => out.comment(&text),
                // The brackets of a user's own game stand apart, since its moves may have some.
                Item::Open => {
                    out.start_word();
                    out.word.push(b'(');
                    if is_own_game {
                        out.end_word();
                    }
                }
                Item::Close(Some(unplayed)) => out.close_after(&unplayed),
                Item::Close(None) => {
                    out.word.extend(if is_own_game { " )" } else { ")" }.as_bytes())
                }
            }
            needs_number |= interrupts;
        }
        out.finish(tags.value(Known::Result).filter(|_| P::GAME_TYPE.is_none()).unwrap_or(b"*"))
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
