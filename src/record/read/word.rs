//! Where a move or a move number ends.

use super::scan::run_within;
use crate::text::{first_symbol, is_capture_sign, is_dash};

/// No move is longer, so a longer word is refused by its start.
const MAX_LENGTH: usize = 512;

/// Whether a byte can end a move.
#[inline(always)]
fn is_solid(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() | (byte == b'^') | (byte == b'_')
}

/// The length of the usual move, which has only letters, digits, level marks and inner dashes, and
/// perhaps a check sign. The text starts with a letter.
#[inline(always)]
pub(super) fn plain_length(text: &[u8]) -> Option<usize> {
    const SOLID_OR_DASH: [(u8, u8); 5] =
        [(b'a', b'z'), (b'0', b'9'), (b'A', b'Z'), (b'^', b'_'), (b'-', b'-')];
    let length = run_within(SOLID_OR_DASH, text.first_chunk()?);
    let &[last, next, then] = text.get(length - 1..)?.first_chunk()?;
    let checks = (next == b'+') & (then <= b' ');
    let ends = (next <= b' ') | (next == b')') | checks;
    (ends & (last != b'-')).then_some(length + usize::from(checks))
}

/// The length of the word at the start of the text, if there is one. Signs at its end are left out.
pub(super) fn length(text: &[u8], may_have_blanks: bool) -> Option<usize> {
    let text = &text[..text.len().min(MAX_LENGTH)];
    if let [b'-', b'-', rest @ ..] = text {
        return (!matches!(rest.first(), Some(b'-' | b'+'))).then_some(2);
    }
    let (mut end, mut at) = (0, 0);
    while let Some(&byte) = text.get(at) {
        let (symbol, width) =
            if byte.is_ascii() { (byte.into(), 1) } else { first_symbol(&text[at..])? };
        if byte.is_ascii_alphanumeric() || (at > 0 && is_solid(byte)) || is_letter(symbol) {
            (end, at) = (at + width, at + width);
        } else if at == 0 {
            return None;
        } else if may_have_blanks && let Some(joint) = spaced_joint(text, at) {
            at += joint;
        } else if is_dash(symbol) || matches!(symbol, '=' | '/' | ':' | '×') {
            at += width;
        } else if text[..at].ends_with(b"e") && text[at..].starts_with(b".p") {
            at += 1;
        } else {
            break;
        }
    }
    Some(end)
}

/// A letter beyond ASCII, or a figurine.
fn is_letter(symbol: char) -> bool {
    (symbol.is_alphabetic() && !matches!(symbol, 'µ' | 'ƒ' | 'Δ')) || matches!(symbol, '♔'..='♟')
}

/// The length of what joins two squares at `at`, if that has blanks, as in `1- 5` and `c3 x e5`.
fn spaced_joint(text: &[u8], at: usize) -> Option<usize> {
    let blanks =
        |from: usize| from + text[from..].iter().take_while(|b| b" \t".contains(b)).count();
    let sign = match text[..at] {
        [.., b'0'..=b'9'] => blanks(at),
        [.., b'0'..=b'9', b'x' | b'X'] => at - 1,
        _ => return None,
    };
    let (symbol, width) = first_symbol(&text[sign..])?;
    let next = blanks(sign + width);
    let joins = is_dash(symbol) || is_capture_sign(text[sign]);
    let goes_on =
        matches!(text[next..], [b'0'..=b'9', ..] | [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..]);
    (joins && goes_on && next > at).then_some(next - at)
}

/// The length of a move number with its dots, if the text starts with one. No move has number 0,
/// which leaves `0.5` to be a result.
#[inline(always)]
pub(super) fn number_length(text: &[u8]) -> Option<usize> {
    let digits = text.iter().take(MAX_LENGTH).position(|byte| !byte.is_ascii_digit())?;
    let dots = match &text[digits..] {
        [b'.', b'.', b'.', ..] | [0xe2, 0x80, 0xa6, ..] => 3,
        [b'.', b'.', ..] => 2,
        [b'.', b'5', ..] if text[..digits] == *b"0" => return None,
        [b'.' | 0x85, ..] => 1,
        _ => return None,
    };
    Some(digits + dots)
}
