//! A window on the input, which looks ahead and counts lines.

use alloc::vec::Vec;

use super::Cause;

/// Appends more input to a buffer. Appending nothing means the end.
pub(super) trait Source: FnMut(&mut Vec<u8>) -> Result<(), Cause> {}

impl<F: FnMut(&mut Vec<u8>) -> Result<(), Cause>> Source for F {}

#[inline]
pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Offsets count from the first byte that has not been taken.
pub(super) struct Scanner<S> {
    source: Option<S>,
    buffer: Vec<u8>,
    start: usize,
    last_taken: u8,
    pub(super) line: usize,
    /// Why the input ended early.
    failure: Option<Cause>,
}

impl<S: Source> Scanner<S> {
    pub(super) fn new(source: S) -> Self {
        Self {
            source: Some(source),
            buffer: Vec::new(),
            start: 0,
            last_taken: b'\n',
            line: 1,
            failure: None,
        }
    }

    #[inline]
    pub(super) fn peek(&mut self, offset: usize) -> Option<u8> {
        self.buffer.get(self.start + offset).copied().or_else(|| self.read_up_to(offset))
    }

    #[cold]
    fn read_up_to(&mut self, offset: usize) -> Option<u8> {
        self.buffer.drain(..core::mem::take(&mut self.start));
        while self.buffer.len() <= offset {
            let before = self.buffer.len();
            self.failure = self.source.as_mut()?(&mut self.buffer).err();
            if self.buffer.len() == before {
                self.source = None;
            }
        }
        Some(self.buffer[offset])
    }

    /// Why reading failed, if it did. What was read ahead is dropped, as it may be half a game.
    #[inline]
    pub(super) fn take_failure(&mut self) -> Option<Cause> {
        self.failure.take().inspect(|_| self.start = self.buffer.len())
    }

    /// The first offset from `from` on whose byte `stops`, or the end of the input, or `limit`.
    #[inline]
    pub(super) fn find(&mut self, from: usize, limit: usize, stops: impl Fn(u8) -> bool) -> usize {
        let mut offset = from;
        while offset < limit && self.peek(offset).is_some_and(|byte| !stops(byte)) {
            offset += 1;
        }
        offset
    }

    /// The bytes up to an offset that has been seen.
    #[inline]
    pub(super) fn window(&self, length: usize) -> &[u8] {
        &self.buffer[self.start..][..length]
    }

    /// Takes the bytes up to an offset that has been seen.
    #[inline]
    pub(super) fn take(&mut self, length: usize) -> &[u8] {
        let taken = &self.buffer[self.start..][..length];
        for &byte in taken {
            self.line += usize::from(byte == b'\r' || (byte == b'\n' && self.last_taken != b'\r'));
            self.last_taken = byte;
        }
        self.start += length;
        taken
    }

    /// Takes bytes for as long as they fit, without holding on to them.
    #[inline]
    pub(super) fn skip(&mut self, fits: impl Fn(u8) -> bool) {
        while self.peek(0).is_some_and(&fits) {
            self.take(1);
        }
    }

    /// Drops these bytes if they come next, as if they had never been on the line.
    pub(super) fn ignore(&mut self, bytes: &[u8]) -> bool {
        self.starts_with(bytes).then(|| self.start += bytes.len()).is_some()
    }

    pub(super) fn starts_with(&mut self, bytes: &[u8]) -> bool {
        bytes.iter().enumerate().all(|(offset, &byte)| self.peek(offset) == Some(byte))
    }

    pub(super) fn at_line_start(&self) -> bool {
        is_line_end(self.last_taken)
    }
}
