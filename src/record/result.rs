//! Results as records write them.

use alloc::string::String;
use alloc::vec::Vec;

use super::tokens::is_blank;
use crate::{Game, Player, Position};

/// What a record says of the end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Score {
    Unfinished,
    /// The winner, or `None` for a draw.
    Finished(Option<Player>),
}

impl Score {
    pub(super) fn of(game: &Game<impl Position>) -> Self {
        game.outcome().map_or(Self::Unfinished, |end| Self::Finished(end.winner()))
    }

    /// Reads a result. `0-0` is castling in PGN, and in PDN a game that neither player won or drew.
    pub(super) fn read(text: &str, is_pdn: bool) -> Option<Self> {
        let blank = |symbol: char| symbol.try_into().is_ok_and(is_blank);
        match text {
            "*" => return Some(Self::Unfinished),
            "0-0" if is_pdn => return Some(Self::Unfinished),
            "1-1" | "1/2-1/2" | "1/2" | "½-½" | "½" | "0.5-0.5" => {
                return Some(Self::Finished(None));
            }
            _ if text.contains('–') => return Self::read(&text.replace('–', "-"), is_pdn),
            _ if text.contains(blank) => return Self::read(&text.replace(blank, ""), is_pdn),
            _ => {}
        }
        let (mut winner, mut players) = (None, 0usize);
        for points in text.split('-') {
            match points {
                "0" => {}
                "1" | "2" if winner.is_none() => {
                    winner = Some(Player::new(players.try_into().ok()?))
                }
                _ => return None,
            }
            players += 1;
        }
        (winner.is_some() && players >= 2).then_some(Self::Finished(winner))
    }
}

pub(super) fn write(game: &Game<impl Position>) -> String {
    match Score::of(game) {
        Score::Unfinished => "*".into(),
        Score::Finished(None) => "1/2-1/2".into(),
        Score::Finished(Some(winner)) => {
            let points = |player| if player == winner.index() { "1" } else { "0" };
            (0..game.position().players()).map(points).collect::<Vec<_>>().join("-")
        }
    }
}
