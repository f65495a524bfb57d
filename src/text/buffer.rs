//! A short line of notation, built on the stack.

/// Up to 255 bytes of ASCII. The length is a byte, so no write needs a bounds check, and the bytes
/// are borrowed, so the length can stay in a register.
pub(crate) struct Buffer<'a> {
    bytes: &'a mut [u8; 256],
    len: u8,
}

impl<'a> Buffer<'a> {
    #[inline]
    pub(crate) fn new(bytes: &'a mut [u8; 256]) -> Self {
        Self { bytes, len: 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, byte: u8) {
        self.push_if(true, byte);
    }

    /// Writes the byte in any case and keeps it if `wanted`, so that there is no branch.
    #[inline]
    pub(crate) fn push_if(&mut self, wanted: bool, byte: u8) {
        self.bytes[usize::from(self.len)] = byte;
        self.len += u8::from(wanted);
    }

    #[inline]
    pub(crate) fn pop(&mut self) {
        self.len -= 1;
    }

    #[inline]
    pub(crate) fn extend(&mut self, bytes: impl IntoIterator<Item = u8>) {
        bytes.into_iter().for_each(|byte| self.push(byte));
    }

    #[inline]
    pub(crate) fn push_number(&mut self, number: u16) {
        for place in [10_000, 1000, 100, 10, 1] {
            self.push_if(number >= place || place == 1, b'0' + (number / place % 10) as u8);
        }
    }

    #[inline]
    pub(crate) fn as_str(&self) -> &str {
        super::ascii(&self.bytes[..usize::from(self.len)])
    }
}
