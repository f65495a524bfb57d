//! How a game ends.

use core::fmt;
use core::str::FromStr;

use crate::{Player, SyntaxError};

/// The result of a game, and its reason.
///
/// Its text is `draw: stalemate` or `player 1 wins: checkmate`, with players counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winner: Option<Player>,
    reason: Reason,
}

impl Outcome {
    /// A win for `winner`.
    #[inline]
    pub fn win(winner: impl Into<Player>, reason: Reason) -> Self {
        let winner = Some(winner.into());
        Self { winner, reason }
    }

    /// A draw.
    #[inline]
    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }

    /// The winner, or `None` for a draw.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        self.winner
    }

    /// Why the game ended.
    #[inline]
    pub const fn reason(self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins: {}", self.reason),
            None => write!(f, "draw: {}", self.reason),
        }
    }
}

impl FromStr for Outcome {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let error = || SyntaxError::new("`draw: REASON` or `player N wins: REASON`", text);
        let (result, reason) = text.split_once(':').ok_or_else(error)?;
        let (result, reason) = (result.trim(), reason.parse()?);
        if result == "draw" {
            return Ok(Self::draw(reason));
        }
        let number = result.strip_prefix("player ").and_then(|rest| rest.strip_suffix(" wins"));
        let index = number.and_then(|number| number.parse::<u16>().ok()?.checked_sub(1));
        let index = index.and_then(|index| u8::try_from(index).ok()).ok_or_else(error)?;
        Ok(Self::win(Player::new(index), reason))
    }
}

macro_rules! reasons {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// Why a game ended. `Display` and `FromStr` use names that stay the same in every release.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Reason {
            $($(#[$doc])* $variant,)*
        }

        const REASON_NAMES: &[(Reason, &str)] = &[$((Reason::$variant, $name),)*];
    };
}

reasons! {
    /// The king is attacked and no move helps.
    Checkmate = "checkmate",
    /// In chess, the player to move has no move and is not in check.
    Stalemate = "stalemate",
    /// Neither side has the material to mate.
    DeadMaterial = "dead material",
    /// Claimed after fifty moves each without a capture or a pawn's move.
    FiftyMoves = "fifty moves",
    /// Seventy-five moves each without a capture or a pawn's move.
    SeventyFiveMoves = "seventy-five moves",
    /// The position came up often enough to end the game by itself.
    Repetition = "repetition",
    /// The position came up often enough for a claim, and a player made it.
    ClaimedRepetition = "claimed repetition",
    /// Too many plies in a row were reversible: in checkers, 30 without a capture or a man's move.
    NoProgress = "no progress",
    /// In checkers, a player claimed that no capture can be forced.
    TheoreticalDraw = "theoretical draw",
    /// The player to move has no move, and loses.
    NoMoves = "no moves",
    /// A player completed a line.
    Line = "line",
    /// The board is full and holds no line.
    FullBoard = "full board",
    /// The players agreed on the result.
    Agreement = "agreement",
    /// A player resigned.
    Resignation = "resignation",
    /// A player forfeited.
    Forfeit = "forfeit",
    /// A player's time ran out.
    Timeout = "time forfeit",
    /// A referee decided.
    Adjudication = "adjudication",
    /// A record gives this result and no reason for it.
    Unstated = "unstated",
    /// A player died, or could not go on in an emergency.
    Emergency = "emergency",
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(REASON_NAMES[*self as usize].1)
    }
}

impl FromStr for Reason {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let named = |(_, name): &&(Self, &str)| name.eq_ignore_ascii_case(text.trim());
        let found = REASON_NAMES.iter().find(named).map(|&(reason, _)| reason);
        found.ok_or_else(|| SyntaxError::new("the reason for a result", text))
    }
}
