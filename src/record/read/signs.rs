//! The signs of annotators, and punctuation that means nothing.

use super::lexer::Token;
use crate::text::{first_symbol, is_dash};

pub(super) const NOVELTY: u8 = 146;

/// Each sign and its glyph. The standard stops at 139, and the rest are the customary numbers.
#[rustfmt::skip]
const SIGNS: &[(&str, u8)] = &[
    ("!", 1), ("?", 2), ("!!", 3), ("‼", 3), ("??", 4), ("⁇", 4),
    ("!?", 5), ("⁉", 5), ("(!)", 5), ("?!", 6), ("⁈", 6), ("(?)", 6),
    ("□", 7), ("=", 10), ("∞", 13), ("~", 13),
    ("+=", 14), ("+/=", 14), ("⩲", 14), ("=+", 15), ("=/+", 15), ("⩱", 15),
    ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17),
    ("+-", 18), ("-+", 19), ("+--", 20), ("--+", 21),
    ("⨀", 22), ("⊙", 22), ("○", 26), ("⟳", 32), ("↑", 36), ("→", 40),
    ("=∞", 44), ("=/∞", 44), ("⇆", 132), ("⇄", 132), ("⨁", 138), ("⊕", 138),
    ("∆", 140), ("Δ", 140), ("∇", 141), ("⌓", 142), (">=", 142), ("≥", 142), ("<=", 143), ("≤", 143),
    ("(!!)", 3), ("(??)", 4), ("(!?)", 5), ("(?!)", 6), ("(=)", 10), ("(N)", 146), ("(D)", 201),
    ("+:-", 16), ("-:+", 17), ("⇔", 239), ("⇗", 240), ("⊞", 241), ("⟫", 242), ("⟪", 243), ("⊥", 245),
    // What ChessBase's font has in place of the signs.
    ("™", 7), ("÷", 13), ("²", 14), ("³", 15), ("µ", 17), ("ƒ", 36), ("©", 44), ("¹", 142),
    ("RR", 145), ("N", 146), ("TN", 146), ("D", 201),
];

/// The token at the start of text that begins with punctuation.
pub(super) fn token(text: &[u8]) -> (Token, usize) {
    let run = || text.iter().take(512).take_while(|&&byte| byte == text[0]).count();
    match text {
        [b'$', rest @ ..] => {
            let digits = rest.iter().take(512).take_while(|byte| byte.is_ascii_digit()).count();
            // A number beyond the standard's range is kept as a comment.
            let other = if digits == 0 { Token::Stray } else { Token::Comment };
            (glyph(&text[..=digits]).map_or(other, |_| Token::Glyph), 1 + digits)
        }
        [b'*' | b'-' | b'=' | b'~' | b'+', ..] if run() > 2 => (Token::Stray, run()),
        [b'(', b'e', b'p', b')', ..] => (Token::Stray, 4),
        [b'(', b'e', b'.', b'p', b'.', b')', ..] => (Token::Stray, 6),
        _ => match longest_sign(text) {
            Some((length, _)) => (Token::Glyph, length),
            None if text[0] == b'(' => (Token::Open, 1),
            None => {
                let (symbol, length) = first_symbol(text).unwrap_or((' ', 1));
                // A sign that has no glyph is kept as a comment.
                let is_sign = symbol > 'ÿ'
                    && !symbol.is_whitespace()
                    && !is_dash(symbol)
                    && !('\u{2000}'..='…').contains(&symbol);
                (if is_sign { Token::Comment } else { Token::Stray }, length)
            }
        },
    }
}

/// The glyph that a token stands for, if any.
pub(super) fn glyph(token: &[u8]) -> Option<u8> {
    match token {
        [] | b"$" => None,
        [b'$', digits @ ..] => digits.iter().try_fold(0u8, |number, &digit| {
            number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)? as u8)
        }),
        _ => {
            longest_sign(token).filter(|&(length, _)| length == token.len()).map(|(_, glyph)| glyph)
        }
    }
}

fn longest_sign(text: &[u8]) -> Option<(usize, u8)> {
    // These are by far the most usual.
    if let [b'+' | b'#' | b'.', 0..=b' ' | b')', ..] = text {
        return None;
    }
    let length_of = |sign: &str| {
        sign.chars().try_fold(0, |at, wanted| {
            let (symbol, length) = first_symbol(&text[at..])?;
            (symbol == wanted || (wanted == '-' && is_dash(symbol))).then_some(at + length)
        })
    };
    let may_fit = |(sign, _): &&(&str, u8)| !text[0].is_ascii() || sign.as_bytes()[0] == text[0];
    SIGNS.iter().filter(may_fit).filter_map(|&(sign, glyph)| Some((length_of(sign)?, glyph))).max()
}
