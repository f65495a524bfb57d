//! Reading records game by game: one lexer cuts the input into tokens, and one parser builds each.

mod after_result;
mod input;
mod lexer;
mod marker;
mod parser;
mod scan;
mod signs;
mod tag_line;
mod tag_section;
mod variations;
mod word;

use alloc::vec::Vec;

use input::Source;
use lexer::{Dialect, Lexer, Tokens};
use parser::Parser;
pub(super) use tag_line::opens as opens_tag;

use super::{Cause, Record, RecordError};
use crate::Recordable;

/// The most input that is copied at a time.
const CHUNK: usize = 1 << 16;

impl<P: Recordable> Record<P> {
    /// Reads the games in some text or bytes, one by one. A bad game gives an error, and the next
    /// game is still read.
    pub fn read_all(
        text: &(impl AsRef<[u8]> + ?Sized),
    ) -> impl Iterator<Item = Result<Self, RecordError>> {
        Reader::new(from_bytes(text.as_ref()))
    }

    /// Reads text or bytes that hold one game.
    ///
    /// # Errors
    /// The game is bad, or there is none, or there are several.
    pub fn read_one(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<Self, RecordError> {
        let mut reader = Reader::new(from_bytes(text.as_ref()));
        let first = reader.next().transpose()?;
        let error = RecordError::new(reader.lexer.place.line, Cause::NotOneGame);
        first.filter(|_| reader.next().is_none()).ok_or(error)
    }

    /// Like [`read_all`](Self::read_all) for a file or a stream, in the memory of one game.
    ///
    /// A game comes out once the next one starts or the input ends, since comments may follow it.
    #[cfg(feature = "std")]
    pub fn read_from(
        mut input: impl std::io::BufRead,
    ) -> impl Iterator<Item = Result<Self, RecordError>> {
        Reader::new(move |buffer: &mut Vec<u8>| {
            loop {
                match input.fill_buf() {
                    Ok(bytes) => {
                        let length = bytes.len().min(CHUNK);
                        buffer.extend_from_slice(&bytes[..length]);
                        input.consume(length);
                        return Ok(());
                    }
                    Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                    Err(error) => return Err(Cause::Io(error)),
                }
            }
        })
    }
}

fn from_bytes(bytes: &[u8]) -> impl Source {
    let mut chunks = bytes.chunks(CHUNK);
    move |buffer: &mut Vec<u8>| {
        buffer.extend_from_slice(chunks.next().unwrap_or_default());
        Ok(())
    }
}

pub(super) fn opens_number(text: &[u8]) -> bool {
    word::number_length(text).is_some_and(|length| length > 1)
}

struct Reader<P: Recordable, S> {
    /// A game whose error has been reported, and whose rest has yet to be skipped.
    failed: Option<Parser<P>>,
    is_fresh: bool,
    lexer: Lexer<S>,
}

impl<P: Recordable, S: Source> Reader<P, S> {
    fn new(source: S) -> Self {
        let dialect = Dialect {
            blanks_in_moves: P::GAME_TYPE.is_some(),
            quoted_moves: !P::DIALECT.has_plain_moves,
        };
        Self { failed: None, is_fresh: true, lexer: Lexer::new(source, dialect) }
    }
}

impl<P: Recordable, S: Source> Iterator for Reader<P, S> {
    type Item = Result<Record<P>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        if core::mem::take(&mut self.is_fresh) && is_utf16(&mut self.lexer) {
            return Some(Err(RecordError::new(1, Cause::Utf16)));
        }
        next_game(&mut self.lexer, &mut self.failed)
    }
}

/// Whether the input starts with UTF-16's byte-order mark, or with the zero byte of its first letter.
fn is_utf16(tokens: &mut Tokens<'_>) -> bool {
    let start = [0, 1].map(|offset| tokens.input.load(offset).unwrap_or(1));
    let found = matches!(start, [0xff, 0xfe] | [0xfe, 0xff] | [0, 9..=255] | [9..=255, 0]);
    found.then(|| tokens.close()).is_some()
}

fn next_game<P: Recordable>(
    tokens: &mut Tokens<'_>,
    failed: &mut Option<Parser<P>>,
) -> Option<Result<Record<P>, RecordError>> {
    if let Some(mut parser) = failed.take() {
        tokens.input.pin = None;
        while parser.read(tokens).is_err() {}
    }
    loop {
        let mut parser = Parser::new();
        let read = parser.read(tokens);
        // A failed read cuts the game short, so it outranks whatever that game seemed to be.
        if !parser.has_marker() && tokens.is_cut_short() {
            let cause = tokens.input.failure.take()?;
            tokens.close();
            return Some(Err(parser.error(tokens.place.line, cause)));
        }
        match read {
            Ok(()) if !parser.is_blank() => return Some(parser.finish()),
            Ok(()) => tokens.input.load(0)?,
            Err((line, cause)) => return Some(Err(failed.insert(parser).fail(line, cause))),
        };
    }
}
