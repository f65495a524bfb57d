//! Reading records.
//!
//! Each game is parsed from a plain slice that starts where the last game ended. If the slice ends
//! too soon, `input.rs` reads more and has that game parsed again. Only this file and `lines.rs` are
//! compiled for each kind of game.

mod after_result;
mod input;
mod lexer;
mod lines;
mod movetext;
mod parser;
mod scan;
mod signs;
mod tag_line;
mod tag_section;
mod word;

use alloc::vec::Vec;

use input::{Input, Source};
use lines::Histories;
pub(super) use signs::is_sign_in_brackets;
pub(super) use tag_line::{has_known_name, opens as opens_tag};
pub(super) use word::may_continue_move;

use super::format::Format;
use super::{Cause, Record, RecordError, Tags};
use crate::Recordable;

impl<P: Recordable> Record<P> {
    /// Reads the games in some text or bytes, one by one. A bad game gives an error, and the next
    /// game is still read.
    pub fn read_all(
        text: &(impl AsRef<[u8]> + ?Sized),
    ) -> impl Iterator<Item = Result<Self, RecordError>> {
        let mut input = Input::whole(text.as_ref());
        core::iter::from_fn(move || next_game(&mut input, &mut |_, _| Ok(()), &mut |_| true))
    }

    /// Reads text or bytes that hold one game.
    ///
    /// # Errors
    /// The game is bad, or there is none, or there are several.
    pub fn read_one(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<Self, RecordError> {
        let mut input = Input::whole(text.as_ref());
        let next = |input: &mut Input<'_>| next_game(input, &mut |_, _| Ok(()), &mut |_| true);
        let first = next(&mut input).transpose()?;
        let line = input.next_line();
        let error = || RecordError::new(line, Cause::NotOneGame, Tags::default(), Vec::new());
        first.filter(|_| next(&mut input).is_none()).ok_or_else(error)
    }

    /// Like [`read_all`](Self::read_all) for a file or a stream, in the memory of one game.
    ///
    /// A game comes out once the next one starts or the input ends, since comments may follow it.
    #[cfg(feature = "std")]
    pub fn read_from(
        input: impl std::io::BufRead,
    ) -> impl Iterator<Item = Result<Self, RecordError>> {
        Self::read_where(input, |_| true)
    }

    /// Like [`read_from`](Self::read_from), for the games whose tags pass a test. The others are
    /// skipped many times faster, and give an error only if their tags cannot be read.
    ///
    /// ```
    /// use boardrules::{Chess, Record};
    ///
    /// let file = &b"[Result \"0-1\"] 1. f3 0-1 [Result \"1-0\"] 1. e4 e5 1-0"[..];
    /// let wins = Record::<Chess>::read_where(file, |tags| tags.get("Result") == Some(b"1-0"));
    /// assert!(wins.map(|record| record.unwrap().game().history().len()).eq([2]));
    /// ```
    #[cfg(feature = "std")]
    pub fn read_where(
        mut input: impl std::io::BufRead,
        mut is_wanted: impl FnMut(&Tags) -> bool,
    ) -> impl Iterator<Item = Result<Self, RecordError>> {
        let mut window = Input::default();
        core::iter::from_fn(move || {
            next_game(
                &mut window,
                &mut |buffer, least| input::fill(&mut input, buffer, least),
                &mut is_wanted,
            )
        })
    }
}

fn next_game<P: Recordable>(
    input: &mut Input<'_>,
    source: Source<'_>,
    is_wanted: &mut dyn FnMut(&Tags) -> bool,
) -> Option<Result<Record<P>, RecordError>> {
    let mut histories = Histories::new();
    let parsed = input.next_game(Format::of::<P>(), &mut histories, source, is_wanted)?;
    Some(parsed.and_then(|parsed| {
        histories.into_record(parsed, |at, cause, tags, moves| {
            RecordError::new(input.line_at(at), cause, tags, moves)
        })
    }))
}
