//! Results, as records write them.

use alloc::string::String;
use alloc::vec::Vec;

use arrayvec::ArrayVec;

use crate::text::{first_symbol, is_dash};
use crate::{Game, Player, Position};

/// What a record says of the end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Score {
    Unfinished,
    Draw,
    Win(Player),
    /// A win for this player, because the other did not play.
    Forfeit(Player),
    /// `0-0`, which no outcome can hold.
    BothForfeit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Points {
    None,
    Half,
    One,
    Two,
}

impl Score {
    pub(super) fn of(game: &Game<impl Position>) -> Self {
        game.outcome().map_or(Self::Unfinished, |end| end.winner().map_or(Self::Draw, Self::Win))
    }

    /// The winner or `None` for a draw, if the score ends the game.
    pub(super) fn verdict(self) -> Option<Option<Player>> {
        match self {
            Self::Unfinished | Self::BothForfeit => None,
            Self::Draw => Some(None),
            Self::Win(winner) | Self::Forfeit(winner) => Some(Some(winner)),
        }
    }

    /// Reads the value of a `Result` tag.
    pub(super) fn read(text: &[u8]) -> Option<Self> {
        let text = &text[blanks(text)..];
        if let Some((score, length)) = Self::at_start(text) {
            return (length + blanks(&text[length..]) == text.len()).then_some(score);
        }
        let symbols = crate::text::as_text(text);
        let signs = symbols.chars().filter(|symbol| !symbol.is_whitespace()).take(4);
        let signs: String = signs.map(|sign| if is_dash(sign) { '-' } else { sign }).collect();
        match &signs[..] {
            "" | "?" | "??" | "???" | "-" => Some(Self::Unfinished),
            "+/-" | "+:-" | "+-" | "+--" => Some(Self::Forfeit(Player::new(0))),
            "-/+" | "-:+" | "-+" | "--+" => Some(Self::Forfeit(Player::new(1))),
            "-/-" | "-:-" | "--" | "---" => Some(Self::BothForfeit),
            "=" | "=-=" | "=:=" => Some(Self::Draw),
            _ => None,
        }
    }

    /// The result with which the text starts, in points or as `*`, and its length.
    pub(super) fn at_start(text: &[u8]) -> Option<(Self, usize)> {
        if let [b'*', rest @ ..] = text {
            return (!rest.starts_with(b"**")).then_some((Self::Unfinished, 1));
        }
        let (first, mut end) = points(text)?;
        let mut all = ArrayVec::<_, 256>::from_iter([first]);
        // Only the first dash may have blanks, since a later one may start a remark.
        while let Some(start) = separator(&text[end..], all.len() == 1)
            && let Some((more, length)) = points(&text[end + start..])
        {
            all.try_push(more).ok()?;
            end += start + length;
        }
        let mut scorers = (0..=u8::MAX).zip(&all).filter(|(_, points)| **points != Points::None);
        let score = match (&all[..], scorers.next(), scorers.next()) {
            _ if text.get(end).is_some_and(u8::is_ascii_alphanumeric) => return None,
            ([Points::Half] | [Points::Half, Points::Half] | [Points::One, Points::One], ..) => {
                Self::Draw
            }
            ([_, _], None, _) => Self::BothForfeit,
            ([_, _, ..], Some((winner, Points::One | Points::Two)), None) => {
                Self::Win(Player::new(winner))
            }
            _ => return None,
        };
        Some((score, end))
    }

    /// The standard's text, which with more than two players has each one's points.
    pub(super) fn text(self, players: usize) -> String {
        match self.verdict() {
            None => "*".into(),
            Some(None) => "1/2-1/2".into(),
            Some(Some(winner)) => {
                let points = |player| if player == winner.index() { "1" } else { "0" };
                (0..players).map(points).collect::<Vec<_>>().join("-")
            }
        }
    }
}

/// One player's points at the start of the text, and their length.
fn points(text: &[u8]) -> Option<(Points, usize)> {
    Some(match text {
        [b'0', b'.' | b',', b'5', ..] | [b'1', b'/' | b'\\', b'2', ..] => (Points::Half, 3),
        [b'1', b' ', b'/', b' ', b'2', ..] => (Points::Half, 5),
        [0xc2, 0xbd, ..] => (Points::Half, 2),
        [0xbd, ..] => (Points::Half, 1),
        [digit @ b'0'..=b'2', rest @ ..] => {
            let points = [Points::None, Points::One, Points::Two][usize::from(digit - b'0')];
            (points, if let [b'.' | b',', b'0', ..] = rest { 3 } else { 1 })
        }
        _ => return None,
    })
}

/// The length of the dashes or the colon at the start of the text.
fn separator(text: &[u8], may_have_blanks: bool) -> Option<usize> {
    let blanks = |at: usize| at + if may_have_blanks { blanks(&text[at..]) } else { 0 };
    let sign = |at: usize| {
        let found = first_symbol(&text[at..]).filter(|&(sign, _)| is_dash(sign) || sign == ':');
        found.map(|(_, length)| at + length)
    };
    let end = sign(blanks(0))?;
    Some(blanks(sign(end).unwrap_or(end)))
}

/// The length of the blanks at the start of the text, of which only so many are looked at.
fn blanks(text: &[u8]) -> usize {
    let mut length = 0;
    while let Some((' ' | '\t' | '\u{a0}', more)) =
        first_symbol(&text[length..]).filter(|_| length < 512)
    {
        length += more;
    }
    length
}
