//! Writing a record.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::result::{self, Score};
use super::tokens::is_blank;
use super::{PASS, PENALTY_SIGN, Record, Recordable};
use crate::{Event, Game};

/// PGN keeps lines below 80 bytes.
const LINE_LENGTH: usize = 79;

/// A ply as it is stored, with its move written by `notation`.
pub(crate) fn event_text<M>(event: Event<M>, notation: impl FnOnce(M) -> String) -> String {
    match event {
        Event::Move(m) => notation(m),
        Event::Pass => PASS.into(),
        Event::Penalty { offence, removed } => {
            format!("{}{PENALTY_SIGN}{removed}", notation(offence))
        }
        Event::End(outcome) => format!("{outcome}"),
    }
}

/// The number of the move that comes after this many plies.
pub(super) fn move_number<P: Recordable>(game: &Game<P>, plies: usize) -> usize {
    let start = game.start();
    start.move_number() + (start.turn().index() + plies) / start.players()
}

/// Output that wraps between words.
struct Lines {
    bytes: Vec<u8>,
    line_start: usize,
}

impl Lines {
    fn word(&mut self, parts: &[&[u8]]) {
        let length: usize = parts.iter().map(|part| part.len()).sum();
        match self.bytes.len() - self.line_start {
            0 => {}
            column if column + 1 + length > LINE_LENGTH => self.end_line(),
            _ => self.bytes.push(b' '),
        }
        parts.iter().for_each(|part| self.bytes.extend_from_slice(part));
    }

    fn end_line(&mut self) {
        self.bytes.push(b'\n');
        self.line_start = self.bytes.len();
    }

    fn tag(&mut self, name: &str, value: &[u8]) {
        self.word(&[b"[", name.as_bytes(), b" \""]);
        for &byte in value {
            if let b'"' | b'\\' = byte {
                self.bytes.push(b'\\');
            }
            self.bytes.push(byte);
        }
        self.bytes.extend(b"\"]");
        self.end_line();
    }

    fn comment(&mut self, text: &[u8]) {
        // Inside braces, other readers would take such lines for a tag, an escape or a game's end.
        let unsafe_line = text.windows(2).any(|pair| matches!(pair, [b'\n', b'[' | b'%' | b'\n']));
        if !unsafe_line && !text.contains(&b'}') {
            return self.word(&[b"{", text, b"}"]);
        }
        // A `;` at the start of a line would join a comment just before it.
        self.bytes.push(b' ');
        for line in text.split(|&byte| byte == b'\n') {
            self.bytes.push(b';');
            self.bytes.extend(line);
            self.end_line();
        }
    }
}

impl<P: Recordable> Record<P> {
    /// The record as PGN or PDN. It ends in a blank line, so records can follow each other.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Lines { bytes: Vec::new(), line_start: 0 };
        self.tags().for_each(|(name, value)| out.tag(name, value));
        if self.tags().len() > 0 {
            out.end_line();
        }

        let mut comments = self.comments().peekable();
        let mut write_comments = |out: &mut Lines, plies| {
            let here = core::iter::from_fn(|| comments.next_if(|&(before, _)| before == plies));
            here.map(|(_, text)| out.comment(text)).count() > 0
        };
        for (plies, (position, event)) in self.game.history().enumerate() {
            let interrupted = write_comments(&mut out, plies) || plies == 0;
            let text = event_text(event, |m| position.notation(m));
            let dots = if position.turn().index() == 0 { "." } else { "..." };
            if interrupted || position.turn().index() == 0 {
                let number = format!("{}{dots} ", move_number(&self.game, plies));
                out.word(&[number.as_bytes(), text.as_bytes()]);
            } else {
                out.word(&[text.as_bytes()]);
            }
        }
        write_comments(&mut out, self.game.history().len());

        // The tag's own spelling, such as `2-0`, is kept.
        let agrees = |tag: &&[u8]| {
            let score = Score::read(&String::from_utf8_lossy(tag), P::GAME_TYPE.is_some());
            tag.len() <= LINE_LENGTH
                && !tag.iter().any(|&byte| is_blank(byte))
                && score == Some(Score::of(&self.game))
        };
        let usual = result::write(&self.game);
        out.word(&[self.tag("Result").filter(agrees).unwrap_or(usual.as_bytes())]);
        out.bytes.extend(b"\n\n");
        out.bytes
    }
}

impl<P: Recordable> fmt::Display for Record<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_bytes()))
    }
}
