//! Where a move or a move number ends.

use super::scan::run_within;
use super::signs;
use crate::record::escapes;
use crate::record::format::Format;
use crate::text::{first_symbol, is_capture_sign, is_dash};

/// No move is longer, so a longer word is refused by its start.
const MAX_LENGTH: usize = 512;
/// The bytes that can end a move: letters, digits and level marks.
const SOLID: [(u8, u8); 4] = [(b'a', b'z'), (b'0', b'9'), (b'A', b'Z'), (b'^', b'_')];

/// The length of the word that starts with this letter or digit, with its check signs but no others.
#[inline(always)]
pub(super) fn length(text: &[u8], format: &Format) -> usize {
    // Most words are solid up to a blank, and the loop would only confirm that.
    let solid = text.first_chunk().map_or(0, |bytes| run_within(SOLID, bytes));
    if let [next, then, ..] = text[solid..] {
        let checks = (next == b'+') & (then <= b' ');
        if ((next <= b' ') | checks) & !format.is_pdn() {
            return solid + usize::from(checks);
        }
    }
    length_from(&text[..text.len().min(MAX_LENGTH)], solid, format)
}

fn length_from(text: &[u8], solid: usize, format: &Format) -> usize {
    let (mut end, mut at) = (solid, solid);
    while let Some((symbol, width)) = first_symbol(&text[at..]) {
        let is_solid = SOLID.iter().any(|&(first, last)| (first..=last).contains(&text[at]));
        if is_solid || is_letter(symbol) {
            (end, at) = (at + width, at + width);
        } else if format.is_pdn()
            && let Some(joint) = spaced_joint(text, at)
        {
            at += joint;
        } else if is_dash(symbol) || matches!(symbol, '=' | '/' | ':' | '×') {
            at += width;
        } else if format.has_san
            && let Some(suffix) = chess_suffix(text, at)
        {
            (end, at) = (at + suffix, at + suffix);
        } else {
            break;
        }
    }
    // A plus may also start a sign, as in `Nf3+-`.
    let checks = |&at: &usize| b"+#".contains(&text[at]) && signs::longest(&text[at..]).is_none();
    end + (end..text.len()).take(2).take_while(checks).count()
}

/// The length of the rest of `e.p.`, or of a pawn's promotion as in `b8(Q)`, at this offset.
fn chess_suffix(text: &[u8], at: usize) -> Option<usize> {
    match text.split_at(at) {
        ([.., b'e'], [b'.', b'p', rest @ ..]) => Some(2 + usize::from(rest.starts_with(b"."))),
        ([b'a'..=b'h', .., b'1' | b'8' | b'^' | b'_'], [b'(', piece, b')', ..]) => {
            let promotes = text[..at]
                .iter()
                .rfind(|byte| byte.is_ascii_digit())
                .is_some_and(|rank| b"18".contains(rank));
            (promotes && b"QRBNqrbn".contains(piece)).then_some(3)
        }
        _ => None,
    }
}

/// The length of a word that starts with no ASCII letter, if there is one.
pub(super) fn odd_length(text: &[u8], format: &Format) -> Option<usize> {
    let dashes = text.iter().take(4).take_while(|byte| b"-+".contains(byte)).count();
    match text {
        [b'-', b'-', ..] if dashes == 2 => Some(2),
        [b'-', b'-', b'-', ..] if dashes == 3 && format.has_san => Some(3),
        [b'<', b'>', ..] if format.has_san => Some(2),
        [b'/', b'F', b'E', b'N', ..] => Some(4),
        [b'"', ..] if !format.has_plain_moves => escapes::quoted_length(text),
        [b'(', b'e', b'p', b')', ..] => Some(4),
        [b'(', b'e', b'.', b'p', b'.', b')', ..] => Some(6),
        _ => {
            let (first, _) = first_symbol(text)?;
            (first.is_ascii_digit() || is_letter(first)).then(|| length(text, format))
        }
    }
}

/// A letter, or a figurine.
fn is_letter(symbol: char) -> bool {
    (symbol.is_alphabetic() && !matches!(symbol, 'µ' | 'ƒ' | 'Δ')) || matches!(symbol, '♔'..='♟')
}

pub(super) fn is_one_letter(word: &[u8]) -> bool {
    first_symbol(word).is_some_and(|(symbol, width)| is_letter(symbol) && width == word.len())
}

/// Whether a word only says that the move before it was en passant.
pub(super) fn is_en_passant(word: &[u8]) -> bool {
    let word = word.trim_suffix(b"+").trim_suffix(b"#");
    matches!(word, b"ep" | b"e.p" | b"e.p." | b"(ep)" | b"(e.p.)")
}

/// Whether PDN could join a text to a move that stands before it on its line.
pub(crate) fn may_continue_move(text: &[u8]) -> bool {
    first_symbol(text).is_some_and(|(symbol, _)| is_dash(symbol) || is_capture_sign(text[0]))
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
    let next = blanks(sign + first_symbol(&text[sign..])?.1);
    let goes_on =
        matches!(text[next..], [b'0'..=b'9', ..] | [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..]);
    (may_continue_move(&text[sign..]) && goes_on && next > at).then_some(next - at)
}

/// The length of a move number with its dots, if the text starts with one. No move has number 0,
/// which leaves `0.5` to be a result.
#[inline(always)]
pub(super) fn number_length(text: &[u8]) -> Option<usize> {
    let digits = text.iter().take(MAX_LENGTH).position(|byte| !byte.is_ascii_digit())?;
    match &text[digits..] {
        [b'.', b' ', b'A'..=b'z', ..] => Some(digits + 1),
        [b'.', b'.', b'.', b' ', b'A'..=b'z', ..] => Some(digits + 3),
        [b'.', b'5', ..] if text[..digits] == *b"0" => None,
        dots => Some(digits + dots_length(&dots[..dots.len().min(16)])?),
    }
}

/// The dots that stand for the first player's move may stand apart, or be a dash: `1. ...`, `1. -`.
/// A dash that touches the dot, as in `1.- e4`, stands for nothing.
fn dots_length(text: &[u8]) -> Option<usize> {
    let (mut end, mut at) = (0, 0);
    while let Some((symbol, width)) = first_symbol(&text[at..]) {
        at += width;
        match symbol {
            '.' | '…' | '\u{85}' => end = at,
            ' ' if end > 0 => {}
            _ if is_dash(symbol) && end > 0 => {
                let start = at - width;
                while let Some((_, width)) =
                    first_symbol(&text[at..]).filter(|dash| is_dash(dash.0))
                {
                    at += width;
                }
                let is_null_move = matches!(&text[start..at], b"--" | b"---");
                let is_alone = text.get(at).is_some_and(u8::is_ascii_whitespace);
                return Some(if is_alone && !is_null_move { at } else { end });
            }
            _ => break,
        }
    }
    (end > 0).then_some(end)
}
