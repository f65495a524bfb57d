//! A window on the input that holds whole lines, so that most tokens never meet its edge.

use alloc::vec;
use alloc::vec::Vec;

use memchr::memrchr2;

use crate::record::{Cause, MAX_ITEM, MAX_TEXT};

/// How much of a longer line is in sight. Escapes may double the length of a tag.
pub(super) const LOOKAHEAD: usize = 2 * MAX_ITEM + 16;

/// Appends more input to a buffer. Appending nothing means the end.
pub(super) trait Source: FnMut(&mut Vec<u8>) -> Result<(), Cause> {}

impl<F: FnMut(&mut Vec<u8>) -> Result<(), Cause>> Source for F {}

pub(super) struct Input<S: ?Sized> {
    /// It keeps a few bytes before the cursor.
    buffer: Vec<u8>,
    pub(super) cursor: usize,
    /// Each byte before this has the rest of its line in the buffer, or [`LOOKAHEAD`] bytes of it.
    loaded: usize,
    /// Where the cursor is going to return to, so that nothing may be dropped.
    pub(super) pin: Option<usize>,
    ended: bool,
    /// Why the input ended early.
    pub(super) failure: Option<Cause>,
    source: S,
}

impl<S> Input<S> {
    pub(super) fn new(source: S) -> Self {
        let buffer = vec![b'\n'];
        Self { buffer, cursor: 1, loaded: 1, pin: None, ended: false, failure: None, source }
    }
}

impl Input<dyn Source + '_> {
    /// The bytes from the cursor on that have arrived.
    #[inline(always)]
    pub(super) fn rest(&self) -> &[u8] {
        &self.buffer[self.cursor..]
    }

    /// The byte at this offset from the cursor. The rest of its line is then in [`rest`](Self::rest).
    #[inline(always)]
    pub(super) fn load(&mut self, offset: usize) -> Option<u8> {
        if self.cursor + offset >= self.loaded && !self.read_up_to(offset) {
            return None;
        }
        self.buffer.get(self.cursor + offset).copied()
    }

    /// Steps over one space without a branch, since there is one after most tokens.
    #[inline(always)]
    pub(super) fn skip_space(&mut self) {
        self.cursor += usize::from(self.buffer.get(self.cursor) == Some(&b' '));
    }

    #[cold]
    fn read_up_to(&mut self, offset: usize) -> bool {
        match self.pin {
            Some(pin) if self.cursor - pin > 2 * MAX_TEXT => return false,
            None if self.cursor > self.buffer.len() / 2 => {
                let dropped = self.buffer.drain(..self.cursor.saturating_sub(4)).len();
                self.loaded = self.loaded.saturating_sub(dropped);
                self.cursor -= dropped;
            }
            _ => {}
        }
        while self.cursor + offset >= self.loaded && !self.ended {
            let before = self.buffer.len();
            self.failure = (self.source)(&mut self.buffer).err();
            self.ended = self.buffer.len() == before;
            let line_end = memrchr2(b'\n', b'\r', &self.buffer[before..]);
            self.loaded = match line_end {
                _ if self.ended && self.failure.is_none() => before,
                Some(index) => before + index + 1,
                None => self.loaded,
            }
            .max(self.buffer.len().saturating_sub(LOOKAHEAD));
        }
        self.cursor + offset < self.loaded
    }

    /// A byte-order mark takes up no room on its line.
    pub(super) fn at_line_start(&self) -> bool {
        matches!(
            self.buffer[..self.cursor],
            [.., b'\n' | b'\r'] | [.., b'\n' | b'\r', 0xef, 0xbb, 0xbf]
        )
    }

    /// The byte before the cursor.
    pub(super) fn before(&self) -> u8 {
        self.buffer[self.cursor - 1]
    }

    /// The bytes from the pin up to the cursor.
    pub(super) fn pinned(&self) -> &[u8] {
        &self.buffer[self.pin.unwrap_or(self.cursor)..self.cursor]
    }

    /// Gives up on whatever is left.
    pub(super) fn close(&mut self) {
        (self.cursor, self.loaded, self.ended) = (self.buffer.len(), 0, true);
    }
}
