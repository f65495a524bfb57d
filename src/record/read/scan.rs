//! Looking at many bytes at once. Most tokens are shorter than sixteen, so they take no loop.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x64};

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

/// A bit for each byte that lies in one of the ranges, whose ends are included.
#[inline(always)]
fn within<const N: usize>(ranges: [(u8, u8); N], bytes: &[u8; 16]) -> u16 {
    dispatch!(Level::baseline(), simd => bits_within(ranges, u8x16::from_slice(simd, bytes)) as u16)
}

/// The same for a vector of any width.
#[inline(always)]
fn bits_within<S: Simd, B: SimdInt<S, Element = u8>, const N: usize>(
    ranges: [(u8, u8); N],
    bytes: B,
) -> u64 {
    let mut found = (bytes - ranges[0].0).simd_le(ranges[0].1 - ranges[0].0);
    for &(first, last) in &ranges[1..] {
        found |= (bytes - first).simd_le(last - first);
    }
    found.to_bitmask()
}

/// The length of the moves and one-line comments with which the text starts: up to the first byte that
/// may be part of a result, a bracket or another comment, or to one near the end.
pub(super) fn plain_length(text: &[u8]) -> usize {
    dispatch!(Level::try_detect().unwrap_or(Level::baseline()), simd => plain_blocks(simd, text))
}

/// Takes 64 bytes at a time, with a bit for each.
#[inline(always)]
fn plain_blocks<S: Simd>(simd: S, text: &[u8]) -> usize {
    const SPECIAL: [(u8, u8); 6] =
        [(b'%', b'*'), (b'-', b'-'), (b'/', b'/'), (b':', b';'), (b'[', b'\\'), (b'|', 255)];
    // The offset of the last `{`, and 1 while that comment is open.
    let (mut at, mut brace, mut open) = (0, 0, 0);
    while let Some(bytes) =
        text[at..].first_chunk::<65>().filter(|_| open == 0 || at < brace + 1024)
    {
        let (this, next) =
            (u8x64::from_slice(simd, &bytes[..64]), u8x64::from_slice(simd, &bytes[1..]));
        let (opens, closes) = (this.simd_eq(b'{').to_bitmask(), this.simd_eq(b'}').to_bitmask());
        // Taking the bit of a `{` from that of its `}` sets the bits from the one up to the other.
        let inside = closes.wrapping_sub(opens.wrapping_add(open));
        let unpaired = (opens | closes) & (inside << 1 | open) ^ closes;
        let broken = inside & bits_within([(b'\n', b'\r')], this);
        // `0.5` and `0,5` are results with no special byte, and the dash of `O-O` is harmless.
        let half = bits_within([(b',', b'.')], this) & next.simd_eq(b'5').to_bitmask();
        let castling = (this.simd_eq(b'-') & next.simd_eq(b'O')).to_bitmask();
        let special = (bits_within(SPECIAL, this) & !castling | half) & !inside & !closes;
        let stops = special | unpaired | broken;
        let before_stop = stops.isolate_lowest_one().wrapping_sub(1);
        brace = (opens & before_stop).checked_ilog2().map_or(brace, |bit| at + bit as usize);
        if stops != 0 {
            let is_inside = (inside << 1 | open) & stops.isolate_lowest_one() != 0;
            return if is_inside { brace } else { at + stops.trailing_zeros() as usize };
        }
        (at, open) = (at + 64, inside >> 63);
    }
    if open == 0 { at } else { brace }
}
