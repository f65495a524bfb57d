//! A user's own game, whose texts look like everything else in a record.

use std::fmt;
use std::str::FromStr;

use boardrules::record::Cause;
use boardrules::{
    Game, MoveList, Outcome, Player, Position, PositionError, Record, Recordable, SyntaxError,
};

use super::playing::{movetext, only_record, played};
use super::record_trees::{annotate, assert_reads_back};
use crate::checks::dice::Dice;
use crate::support::for_bytes;

#[rustfmt::skip]
const MOVES: &[&str] = &[
    "0-1", "1-0", "1/2-1/2", "*", "0-0", "(0,1)", "(0, 1)", "[a1]", "{x}", "$5", ";", "%", "(", ")", "1.", "1.5",
    "1", "2", "1 2", "--", "N", "+-", "a!", "a", "\"", "a\nb", "é", "→", "<", "a\\",
];

/// Any of the moves can be played at any time. The position has a line break in its text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Babble(u32);

impl Position for Babble {
    type Move = &'static str;
    type Moves = MoveList<&'static str>;

    fn legal_moves(&self) -> Self::Moves {
        MOVES.iter().copied().collect()
    }

    fn apply_unchecked(&mut self, _: &'static str) {
        self.0 += 1;
    }

    fn turn(&self) -> Player {
        Player::new(self.0 as u8 % 2)
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }
}

impl fmt::Display for Babble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "plies\n{}", self.0)
    }
}

impl FromStr for Babble {
    type Err = PositionError;

    /// It cannot read all that `Display` writes.
    fn from_str(text: &str) -> Result<Self, PositionError> {
        let plies = text.strip_prefix("plies\n").and_then(|number| number.parse::<u8>().ok());
        Ok(Self(plies.ok_or_else(|| SyntaxError::new("plies", text))?.into()))
    }
}

impl Recordable for Babble {
    const NAME: &'static str = "babble";
}

#[test]
fn a_legal_move_wins_over_other_readings() {
    let text = "[Result \"0-1\"]\n\n1. 0-1 (0,1) 2. * (2. (0,1)! N) 1-0 0-1";
    let record = only_record::<Babble>(text);
    assert!(record.game().history().eq(played::<Babble>("", "0-1 (0,1) * 1-0").history()));
    assert_eq!(movetext(&record), "1. 0-1 (0,1) 2. * ( 2. (0,1) $1 N ) 2... 1-0 0-1");
}

#[test]
fn any_tree_reads_back() {
    for_bytes(500, 120, |bytes| {
        let mut dice = Dice::new(&bytes[..20]);
        let mut record = Record::new(Game::new(Babble(dice.below(3) as u32)));
        let resigns = dice.pick(&[None, Some(0), Some(1)]);
        while let Some(m) = dice.legal_move(record.game().position()) {
            record.apply(m).unwrap();
        }
        resigns.inspect(|&player| _ = record.resign(Player::new(player)));
        annotate(&mut record, &mut Dice::new(&bytes[20..]));
        assert_reads_back(&record);
    });
}

#[test]
fn text_that_does_not_read_back_is_an_error() {
    let record = Record::new(Game::new(Babble(256)));
    assert!(matches!(record.try_to_bytes(), Err(Cause::Unwritable)));
    #[cfg(feature = "serde")]
    assert!(serde_json::to_string(&record).is_err());
}
