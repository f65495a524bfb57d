//! How a game ends.

use core::fmt;
use core::str::FromStr;

use crate::text::pad;
use crate::{Player, SyntaxError};

/// The result of a game, and its reason.
///
/// Its text is `draw: stalemate`, `player 1 wins: checkmate` or `player 2 loses: resignation`, with
/// players counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    verdict: Verdict,
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Verdict {
    Draw,
    Win(Player),
    Loss(Player),
}

impl Outcome {
    /// A win for `winner`.
    #[inline]
    #[must_use]
    pub fn win(winner: impl Into<Player>, reason: Reason) -> Self {
        Self { verdict: Verdict::Win(winner.into()), reason }
    }

    /// A draw.
    #[inline]
    #[must_use]
    pub const fn draw(reason: Reason) -> Self {
        Self { verdict: Verdict::Draw, reason }
    }

    /// The end of a game of three or more that has one loser, and that the others share. Declared in
    /// a game for two, it becomes the other player's win. A position for two must give that win itself.
    #[inline]
    #[must_use]
    pub fn loss(loser: impl Into<Player>, reason: Reason) -> Self {
        Self { verdict: Verdict::Loss(loser.into()), reason }
    }

    /// The winner. A draw has none, and nor has a [`loss`](Self::loss).
    #[inline]
    #[must_use]
    pub const fn winner(self) -> Option<Player> {
        if let Verdict::Win(winner) = self.verdict { Some(winner) } else { None }
    }

    /// The one loser of a [`loss`](Self::loss). A win names none.
    #[inline]
    #[must_use]
    pub const fn loser(self) -> Option<Player> {
        if let Verdict::Loss(loser) = self.verdict { Some(loser) } else { None }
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
        match self.verdict {
            Verdict::Draw => pad(f, format_args!("draw: {}", self.reason)),
            Verdict::Win(winner) => pad(f, format_args!("{winner} wins: {}", self.reason)),
            Verdict::Loss(loser) => pad(f, format_args!("{loser} loses: {}", self.reason)),
        }
    }
}

impl FromStr for Outcome {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        const FORMS: &str = "`draw: REASON`, `player N wins: REASON` or `player N loses: REASON`";
        let error = || SyntaxError::new(FORMS, text);
        let (result, reason) = text.split_once(':').ok_or_else(error)?;
        let (result, reason) = (result.trim(), reason.parse()?);
        let player = |verb| {
            let number: u16 = result.strip_circumfix("player ", verb)?.parse().ok()?;
            Some(Player::new(number.checked_sub(1)?.try_into().ok()?))
        };
        match result {
            "draw" => Ok(Self::draw(reason)),
            _ if let Some(winner) = player(" wins") => Ok(Self::win(winner, reason)),
            _ if let Some(loser) = player(" loses") => Ok(Self::loss(loser, reason)),
            _ => Err(error()),
        }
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
    /// Too many plies in a row were reversible: in checkers, 150 without a capture or a man's move,
    /// or 30 in a game that was stored as drawn before version 0.3.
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
    /// In chess, a player claimed that no legal play leads to a mate.
    DeadPosition = "dead position",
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
