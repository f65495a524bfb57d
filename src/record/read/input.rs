//! Giving the parser a slice for each game, and a longer one when that was too short.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use memchr::{memchr_iter, memrchr2};

use super::lexer::{Lexer, SIGHT};
use super::lines::Lines;
use super::parser::{Parsed, Parser, Progress, Stage};
use crate::record::format::Format;
use crate::record::{Cause, MAX_TEXT, RecordError, Tags};

/// The most input that one game may take, with its blanks and escapes.
const MAX_SOURCE: usize = 4 * MAX_TEXT;
/// A game is parsed again after each read, so that it comes out as soon as it can. Once that has
/// wasted this many bytes, the slice is doubled each time, which keeps the work linear.
const PATIENCE: usize = 1 << 17;

/// Appends at least this many bytes to a buffer, or all that are left.
pub(super) type Source<'a> = &'a mut dyn FnMut(&mut Vec<u8>, usize) -> Result<(), Cause>;

#[derive(Default)]
pub(super) struct Input<'a> {
    bytes: Cow<'a, [u8]>,
    /// Where the next game starts.
    start: usize,
    /// Tokens before this offset have the end of their line, or enough of it, in `bytes`.
    settled: usize,
    has_ended: bool,
    /// Why the input ended early.
    failure: Option<Cause>,
    is_checked_for_utf16: bool,
    /// How far a game has come whose error is out, and whose rest has yet to be skipped from an offset on.
    failed: Option<(Progress, usize)>,
    /// An offset, and the number of line ends before it.
    counted: (usize, usize),
}

impl<'a> Input<'a> {
    pub(super) fn whole(bytes: &'a [u8]) -> Self {
        Self { bytes: bytes.into(), has_ended: true, ..Self::default() }
    }

    pub(super) fn next_game(
        &mut self,
        format: &'static Format,
        lines: &mut dyn Lines,
        source: Source<'_>,
        is_wanted: &mut dyn FnMut(&Tags) -> bool,
    ) -> Option<Result<Parsed, RecordError>> {
        if !core::mem::replace(&mut self.is_checked_for_utf16, true) && self.is_utf16(source) {
            (self.start, self.has_ended) = (self.bytes.len(), true);
            return Some(Err(RecordError::new(1, Cause::Utf16, Tags::default(), Vec::new())));
        }
        // The user is asked once for each game, however often it is parsed.
        let (mut answer, mut wasted) = (None, 0);
        while self.start < self.bytes.len() || !self.has_ended || self.failure.is_some() {
            let (start, rest) = (self.start, &self.bytes[self.start..]);
            let text = &rest[..rest.len().min(MAX_SOURCE + SIGHT)];
            let settled =
                if self.has_ended { MAX_SOURCE } else { self.settled.saturating_sub(start) };
            let mut lexer = Lexer::new(text, settled.min(MAX_SOURCE), format);
            lexer.end = self.failed.map_or(0, |(_, offset)| offset);
            let mut is_wanted = |tags: &Tags| *answer.get_or_insert_with(|| is_wanted(tags));
            let mut parser = Parser::new(lexer, lines, self.failed.map(|(progress, _)| progress));
            let mut fault = parser.read(&mut is_wanted).err();
            let mut end = parser.lexer.end;

            if !parser.lexer.has_seen_enough() {
                if !self.has_ended && text.len() < MAX_SOURCE + SIGHT {
                    wasted += text.len();
                    self.read_more(source, if wasted > PATIENCE { text.len() } else { 1 });
                    continue;
                }
                end = memrchr2(b'\n', b'\r', text).filter(|&end| end > 1).unwrap_or(text.len());
                fault = Some((0, Cause::TooMuchText));
            }
            let is_last = text[parser.lexer.horizon()..].trim_ascii_start().is_empty();
            // The rest of a failed game is read with the byte before it, which tells whether it starts a line.
            let overlap = usize::from(fault.is_some() && end > 0);
            self.failed = fault.is_some().then_some((parser.progress, overlap));
            self.start += end - overlap;
            // A failed read cuts the game short, so it outranks whatever that game seemed to be.
            if let Some(cause) =
                self.failure.take_if(|_| is_last && parser.progress.marker.is_none())
            {
                fault = Some((fault.map_or(text.len(), |(at, _)| at), cause));
                (self.start, self.failed) = (self.bytes.len(), None);
            } else if parser.is_skipping
                || (fault.is_none() && parser.is_blank())
                || (parser.progress.stage != Stage::Tags && !is_wanted(&parser.tags))
            {
                (answer, wasted) = (None, 0);
                continue;
            }
            let Some((at, cause)) = fault else { return Some(Ok(parser.finish(start))) };
            let (moves, tags) = (parser.moves_so_far(), parser.tags);
            return Some(Err(RecordError::new(self.line_at(start + at), cause, tags, moves)));
        }
        None
    }

    fn read_more(&mut self, source: Source<'_>, least: usize) {
        self.counted = (0, self.next_line() - 1);
        let buffer = self.bytes.to_mut();
        buffer.drain(..core::mem::take(&mut self.start));
        let wanted = buffer.len() + least;
        self.failure = source(buffer, least).err();
        self.has_ended = buffer.len() < wanted || self.failure.is_some();
        let whole_lines = memrchr2(b'\n', b'\r', buffer).map_or(0, |end| end + 1);
        self.settled = whole_lines.max(buffer.len().saturating_sub(SIGHT));
        if self.failure.is_some() {
            // The last line may be incomplete, as `1/2` is of `1/2-0-1/2`.
            buffer.truncate(whole_lines);
        }
    }

    /// Whether the input starts with UTF-16's byte-order mark, or with the zero byte of its first letter.
    fn is_utf16(&mut self, source: Source<'_>) -> bool {
        if !self.has_ended {
            self.read_more(source, 2);
        }
        matches!(
            self.bytes[..],
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, 9..=255, ..] | [9..=255, 0, ..]
        )
    }

    /// The line on which the last game ended.
    pub(super) fn next_line(&mut self) -> usize {
        self.line_at(self.start)
    }

    /// The line of an offset in the last game, or beyond it.
    pub(super) fn line_at(&mut self, offset: usize) -> usize {
        let (from, to) = (self.counted.0, offset.max(self.counted.0));
        let ends_line =
            |at: &usize| !matches!(self.bytes[from + at + 1..], [b'\n', ..] | [b'\r', b'\n', ..]);
        let returns = memchr_iter(b'\r', &self.bytes[from..to]).filter(ends_line).count();
        let ends = self.counted.1 + returns + memchr_iter(b'\n', &self.bytes[from..to]).count();
        // A fault may lie ahead of what has been read, and those lines will be counted again.
        if to <= self.start {
            self.counted = (to, ends);
        }
        ends + 1
    }
}

/// A [`Source`] for a stream.
#[cfg(feature = "std")]
pub(super) fn fill(
    input: &mut dyn std::io::BufRead,
    buffer: &mut Vec<u8>,
    least: usize,
) -> Result<(), Cause> {
    // Each refill has part of a game parsed twice. So it goes on for as long as the reads fill a
    // usual `BufReader`, which shows that more is waiting.
    const FULL_READ: usize = 1 << 13;
    const REFILL: usize = 1 << 17;
    let (mut added, mut last) = (0, 0);
    while added < least || (added < REFILL && last == FULL_READ) {
        match input.fill_buf() {
            Ok([]) => break,
            Ok(bytes) => {
                last = bytes.len().min(REFILL);
                buffer.extend_from_slice(&bytes[..last]);
                input.consume(last);
                added += last;
            }
            Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
            Err(error) => return Err(Cause::Io(error)),
        }
    }
    Ok(())
}
