//! Results, as records write them.

use alloc::string::String;
use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::Cause;
use crate::text::{first_symbol, is_dash};
use crate::{Outcome, Player, Reason};

/// What a record says of the end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Score {
    Unfinished,
    Draw,
    Win(Player),
    /// Among three or more players, this one has nothing and each other a half.
    Loss(Player),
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
    pub(super) fn of(outcome: Option<Outcome>) -> Self {
        let Some(end) = outcome else { return Self::Unfinished };
        end.winner().map(Self::Win).or(end.loser().map(Self::Loss)).unwrap_or(Self::Draw)
    }

    pub(super) fn outcome(self, reason: Reason) -> Option<Outcome> {
        match self {
            Self::Unfinished | Self::BothForfeit => None,
            Self::Draw => Some(Outcome::draw(reason)),
            Self::Win(winner) | Self::Forfeit(winner) => Some(Outcome::win(winner, reason)),
            Self::Loss(loser) => Some(Outcome::loss(loser, reason)),
        }
    }

    /// Who has won or lost, whatever the reason, if the score ends the game.
    pub(super) fn verdict(self) -> Option<Outcome> {
        self.outcome(Reason::Unstated)
    }

    /// The more telling of two statements of the result.
    pub(super) fn agreed(self, other: Self) -> Result<Self, Cause> {
        match (self.verdict(), other.verdict()) {
            (Some(first), Some(second)) if first != second => Err(Cause::TwoResults),
            (Some(_), _) if !matches!(other, Self::Forfeit(_)) => Ok(self),
            _ => Ok(other),
        }
    }

    /// Reads the value of a `Result` tag.
    pub(super) fn read(text: &[u8]) -> Option<Self> {
        let text = if let [b'0'..=b'9', ..] = text { text } else { &text[blanks(text)..] };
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
        match text {
            [b'*', rest @ ..] => (!rest.starts_with(b"**")).then_some((Self::Unfinished, 1)),
            // Most games end so.
            [b'1', b'-', b'0'] | [b'1', b'-', b'0', 0..=b' ', ..] => {
                Some((Self::Win(Player::new(0)), 3))
            }
            [b'0', b'-', b'1'] | [b'0', b'-', b'1', 0..=b' ', ..] => {
                Some((Self::Win(Player::new(1)), 3))
            }
            _ => Self::in_points(text),
        }
    }

    fn in_points(text: &[u8]) -> Option<(Self, usize)> {
        let (first, mut end) = points(text)?;
        let mut all = ArrayVec::<_, 256>::from_iter([first]);
        // Only the first dash may have blanks, since a later one may start a remark.
        while let Some(start) = separator(&text[end..], all.len() == 1)
            && let Some((more, length)) = points(&text[end + start..])
        {
            all.try_push(more).ok()?;
            end += start + length;
        }
        let count = |wanted| all.iter().filter(|&&points| points == wanted).count();
        let (halves, zeros) = (count(Points::Half), count(Points::None));
        let player = |has_points| {
            let index = all.iter().position(|&points| (points != Points::None) == has_points);
            Some(Player::new(index? as u8))
        };
        let score = match all.len() {
            _ if text.get(end).is_some_and(u8::is_ascii_alphanumeric) => return None,
            players if halves == players || all[..] == [Points::One; 2] => Self::Draw,
            2 if zeros == 2 => Self::BothForfeit,
            players @ 2.. if halves == 0 && zeros == players - 1 => Self::Win(player(true)?),
            players @ 3.. if zeros == 1 && halves == players - 1 => Self::Loss(player(false)?),
            _ => return None,
        };
        Some((score, end))
    }

    /// The standard's text, which with more than two players has each one's points.
    pub(super) fn text(self, players: usize) -> String {
        let (named, his, others) = match self {
            Self::Unfinished | Self::BothForfeit => return "*".into(),
            Self::Draw => return "1/2-1/2".into(),
            Self::Win(winner) | Self::Forfeit(winner) => (winner, "1", "0"),
            Self::Loss(loser) => (loser, "0", "1/2"),
        };
        let points = |player| if player == named.index() { his } else { others };
        (0..players).map(points).collect::<Vec<_>>().join("-")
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
