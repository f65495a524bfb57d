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

/// A bit for each byte that lies in one of the ranges, whose ends are included.
#[inline(always)]
fn within<const N: usize>(ranges: [(u8, u8); N], bytes: &[u8; 16]) -> u16 {
    dispatch!(Level::baseline(), simd => {
        let bytes = u8x16::from_slice(simd, bytes);
        let test = |(first, last): (u8, u8)| (bytes - first).simd_le(last - first);
        ranges[1..].iter().fold(test(ranges[0]), |found, &range| found | test(range)).to_bitmask() as u16
    })
}
