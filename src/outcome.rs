//! How a game ends.

use core::fmt;
use core::str::FromStr;

use crate::text::pad;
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
    #[must_use]
    pub fn win(winner: impl Into<Player>, reason: Reason) -> Self {
        let winner = Some(winner.into());
        Self { winner, reason }
    }

    /// A draw.
    #[inline]
    #[must_use]
    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }

    /// The winner, or `None` for a draw.
    #[inline]
    #[must_use]
    pub const fn winner(self) -> Option<Player> {
        self.winner
    }

    /// Why the game ended.
    #[inline]
    #[must_use]
    pub const fn reason(self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => pad(f, format_args!("{winner} wins: {}", self.reason)),
            None => pad(f, format_args!("draw: {}", self.reason)),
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
            /// A reason that your own game gives: see [`Reason::other`]. Its name stands in quotes.
            Other(OtherReason),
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

impl Reason {
    /// A reason of your own, which records and serde keep like any other.
    ///
    /// ```
    /// use boardrules::{Outcome, Reason};
    ///
    /// const HILL: Reason = Reason::other("king of the hill");
    /// assert_eq!("draw: \"king of the hill\"".parse(), Ok(Outcome::draw(HILL)));
    /// ```
    ///
    /// # Panics
    /// If [`OtherReason::new`] refuses the name. In a constant that is a compile error.
    #[must_use]
    pub const fn other(name: &str) -> Self {
        Self::Other(
            OtherReason::new(name).expect("a reason's name has up to 31 bytes, on one line"),
        )
    }
}

/// The name of a [`Reason::Other`]. It is kept in place, so that a reason is `Copy` and can be read back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OtherReason([u8; 31]);

impl OtherReason {
    /// The reason with this name, unless that has more than 31 bytes or an ASCII control character.
    #[must_use]
    pub const fn new(name: &str) -> Option<Self> {
        let (name, mut bytes, mut i) = (name.as_bytes(), [0; 31], 0);
        while i < name.len() {
            if i == bytes.len() || name[i].is_ascii_control() {
                return None;
            }
            bytes[i] = name[i];
            i += 1;
        }
        Some(Self(bytes))
    }

    /// The name, without quotes.
    #[must_use]
    pub fn name(&self) -> &str {
        str::from_utf8(&self.0).expect("it was text").trim_end_matches('\0')
    }
}

impl fmt::Debug for OtherReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Other(other) => pad(f, format_args!("\"{}\"", other.name())),
            _ => f.pad(
                REASON_NAMES.iter().find(|(reason, _)| reason == self).map_or("", |known| known.1),
            ),
        }
    }
}

impl FromStr for Reason {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let named = |(_, name): &&(Self, &str)| name.eq_ignore_ascii_case(text.trim());
        let found = REASON_NAMES.iter().find(named).map(|&(reason, _)| reason);
        let quoted = || OtherReason::new(text.trim().strip_circumfix('"', '"')?).map(Self::Other);
        found.or_else(quoted).ok_or_else(|| SyntaxError::new("the reason for a result", text))
    }
}
