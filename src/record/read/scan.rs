//! Looking at sixteen bytes at once. Most tokens are shorter than that, so they take no loop.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

/// The number of bytes before the first that lies in none of the ranges, or 16.
#[inline(always)]
pub(super) fn run_within<const N: usize>(ranges: [(u8, u8); N], bytes: &[u8; 16]) -> usize {
    (!within(ranges, bytes)).trailing_zeros() as usize
}

/// The offset of the first of these bytes.
#[inline(always)]
pub(super) fn find_any<const N: usize>(wanted: [u8; N], text: &[u8]) -> Option<usize> {
    let (chunks, rest) = text.as_chunks::<16>();
    for (index, chunk) in chunks.iter().enumerate() {
        let found = within(wanted.map(|byte| (byte, byte)), chunk);
        if found != 0 {
            return Some(16 * index + found.trailing_zeros() as usize);
        }
    }
    rest.iter().position(|byte| wanted.contains(byte)).map(|offset| 16 * chunks.len() + offset)
}

/// The length of the moves and one-line comments with which the text starts: up to the first byte that
/// may be part of a result, a bracket or another comment, or to one near the end.
pub(super) fn plain_length(text: &[u8]) -> usize {
    const SPECIAL: [(u8, u8); 5] =
        [(b'%', b'-'), (b'/', b'/'), (b':', b';'), (b'[', b'\\'), (b'|', 255)];
    // The offset of the last `{`, and 1 while that comment is open.
    let (mut at, mut brace, mut open) = (0, 0, 0);
    while let Some(bytes) =
        text[at..].first_chunk::<17>().filter(|_| open == 0 || at < brace + 1024)
    {
        let ([this @ .., _], [_, next @ ..]) = (bytes, bytes);
        let equal = |byte, bytes| u32::from(within([(byte, byte)], bytes));
        let (opens, closes) = (equal(b'{', this), equal(b'}', this));
        // Taking the bit of a `{` from that of its `}` sets the bits from the one up to the other.
        let inside = closes.wrapping_sub(opens + open);
        let unpaired = (opens | closes) & (inside << 1 | open) ^ closes;
        let broken = inside & u32::from(within([(b'\n', b'\r')], this));
        // `0.5` is the one result with none of those bytes, and `+` and the dash of `O-O` are harmless.
        let special = u32::from(within(SPECIAL, this)) | equal(b'.', this) & equal(b'5', next);
        let mut stops = special & !inside & !closes;
        if stops != 0 {
            stops &= !(equal(b'+', this)
                | equal(b'-', this) & equal(b'O', next) & equal(b'O', this) << 1);
        }
        let stop = ((stops | unpaired | broken) as u16).trailing_zeros();
        let before = opens & ((1 << stop) - 1);
        brace = before.checked_ilog2().map_or(brace, |bit| at + bit as usize);
        open = (inside << 1 | open) >> stop & 1;
        at += stop as usize;
        if stop < 16 {
            break;
        }
    }
    if open == 0 { at } else { brace }
}

/// A bit for each byte that lies in one of the ranges, whose ends are included.
#[inline(always)]
fn within<const N: usize>(ranges: [(u8, u8); N], bytes: &[u8; 16]) -> u16 {
    dispatch!(Level::baseline(), simd => {
        let bytes = u8x16::from_slice(simd, bytes);
        let test = |(first, last): (u8, u8)| (bytes - first).simd_le(last - first);
        ranges[1..].iter().fold(test(ranges[0]), |found, &range| found | test(range)).to_bitmask() as u16
    })
}
