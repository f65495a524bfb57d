//! A short line of notation, built on the stack.

/// Fewer than `N` bytes of ASCII. `N` is a power of two, so a mask takes the place of a bounds check. The
/// bytes are borrowed, so the length can stay in a register.
pub(crate) struct Buffer<'a, const N: usize> {
    bytes: &'a mut [u8; N],
    len: usize,
}

impl<'a, const N: usize> Buffer<'a, N> {
    #[inline]
    pub(crate) fn new(bytes: &'a mut [u8; N]) -> Self {
        Self { bytes, len: 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, byte: u8) {
        self.push_if(true, byte);
    }

    /// Writes the byte in any case and keeps it if `wanted`, so that there is no branch.
    #[inline]
    pub(crate) fn push_if(&mut self, wanted: bool, byte: u8) {
        self.bytes[self.len % N] = byte;
        self.len += usize::from(wanted);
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
    pub(crate) fn push_str(&mut self, text: &str) {
        self.bytes[self.len..][..text.len()].copy_from_slice(text.as_bytes());
        self.len += text.len();
    }

    #[inline]
    pub(crate) fn as_str(&self) -> &str {
        super::ascii(&self.bytes[..self.len])
    }
}
