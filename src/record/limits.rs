//! How much a record may hold.

use super::{Cause, as_text};

/// The most tags in a record, beside those that the writer may add.
pub const MAX_TAGS: usize = 1000;
/// The most variations inside one another.
pub const MAX_NESTING: usize = 1000;
/// The most bytes, as UTF-8, in one tag or comment, or in the unplayed text of one variation.
pub const MAX_ITEM: usize = 1 << 20;
/// The most bytes in all of a record's such texts together. Each counts as at least 32, as does a glyph.
pub const MAX_TEXT: usize = 16 << 20;

/// What a glyph counts toward [`MAX_TEXT`], and any text at least.
pub(super) const GLYPH_COST: usize = 32;

/// What a text counts toward [`MAX_TEXT`]: its length as UTF-8, in which it may have to be written.
#[inline(always)]
pub(super) fn cost(text: &[u8]) -> usize {
    match text.len() {
        short if 2 * short <= GLYPH_COST => GLYPH_COST,
        length => GLYPH_COST.max(if text.is_ascii() { length } else { as_text(text).len() }),
    }
}

#[inline]
pub(super) fn check_text(item: usize, all: usize) -> Result<(), Cause> {
    if item <= MAX_ITEM && all <= MAX_TEXT { Ok(()) } else { Err(Cause::TooMuchText) }
}
