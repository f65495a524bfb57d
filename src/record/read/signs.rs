//! The signs of annotators, and punctuation that means nothing.

use super::lexer::Token;
use crate::text::{first_symbol, is_dash};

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
    ("(!!)", 3), ("(??)", 4), ("(!?)", 5), ("(?!)", 6), ("(N)", 146), ("(D)", 201),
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
            (glyph(&text[..=digits]).map_or(other, |_| Token::Sign), 1 + digits)
        }
        [b'*' | b'-' | b'=' | b'~' | b'+', ..] if run() > 2 => (Token::Stray, run()),
        // An offer of a draw is no evaluation.
        [b'(', b'=', b')', ..] => (Token::Comment, 3),
        [b'(', b'0'..=b'9' | b'{', ..] => (Token::Open, 1),
        _ => match longest(text) {
            Some((length, _)) => (Token::Sign, length),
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

/// Whether a text with brackets right around it would be one token, such as `(!)`, and no variation.
pub(crate) fn is_sign_in_brackets(text: &[u8]) -> bool {
    let whole = [b"(", &text[..text.len().min(8)], b")"].concat();
    token(&whole).0 != Token::Open || super::word::is_en_passant(&whole)
}

/// The glyph that a token stands for, if any.
pub(super) fn glyph(token: &[u8]) -> Option<u8> {
    match token {
        [] | b"$" => None,
        [b'$', digits @ ..] => digits.iter().try_fold(0u8, |number, &digit| {
            number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)? as u8)
        }),
        _ => longest(token).filter(|&(length, _)| length == token.len()).map(|(_, glyph)| glyph),
    }
}

/// The length and the glyph of the sign with which the text starts.
pub(super) fn longest(text: &[u8]) -> Option<(usize, u8)> {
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
