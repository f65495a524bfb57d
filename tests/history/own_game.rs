//! A user's own `Position` in `Game`, records and the solver.

use std::fmt;
use std::str::FromStr;

use boardrules::solve::{Value, solve};
use boardrules::{
    DrawLimits, Game, MAX_PLIES, MoveError, MoveList, Outcome, Player, Position, PositionError,
    Reason, Record, Recordable, SyntaxError,
};

use super::playing::{only_record, played, win};

/// Take one or two matches, or none from a pile of ten. Whoever cannot move loses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nim<const QUIET_PLIES: usize = 0> {
    matches: u8,
    turn: u8,
}

impl<const QUIET_PLIES: usize> Position for Nim<QUIET_PLIES> {
    type Move = u8;
    type Moves = MoveList<u8>;

    fn legal_moves(&self) -> MoveList<u8> {
        (u8::from(self.matches != 10)..=self.matches.min(2)).collect()
    }

    fn apply_unchecked(&mut self, taken: u8) {
        (self.matches, self.turn) = (self.matches - taken, self.turn ^ 1);
    }

    fn turn(&self) -> Player {
        Player::new(self.turn)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.matches == 0).then(|| win(self.turn ^ 1, Reason::NoMoves))
    }

    fn draw_limits(&self) -> DrawLimits {
        let reversible_plies = (QUIET_PLIES > 0).then_some(QUIET_PLIES);
        DrawLimits { reversible_plies, ..DrawLimits::default() }
    }
}

impl<const QUIET_PLIES: usize> Default for Nim<QUIET_PLIES> {
    fn default() -> Self {
        Self { matches: 10, turn: 0 }
    }
}

impl<const QUIET_PLIES: usize> fmt::Display for Nim<QUIET_PLIES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", 2 * self.matches + self.turn)
    }
}

impl<const QUIET_PLIES: usize> FromStr for Nim<QUIET_PLIES> {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let number: u8 = text.parse().map_err(|_| SyntaxError::new("a number", text))?;
        Ok(Self { matches: number / 2, turn: number % 2 })
    }
}

impl<const QUIET_PLIES: usize> Recordable for Nim<QUIET_PLIES> {
    const NAME: &'static str = "nim";
}

/// A game of [`MAX_PLIES`].
pub fn longest() -> Game<Nim> {
    let mut game = Game::default();
    (0..MAX_PLIES).for_each(|_| game.apply(0).unwrap());
    game
}

#[test]
fn a_win_outranks_a_draw_on_the_same_ply() {
    let ends = |moves| played::<Nim<5>>("", moves).outcome();
    assert_eq!(ends("2 2 2 2 1"), Some(Outcome::draw(Reason::NoProgress)));
    assert_eq!(ends("2 2 2 2 2"), Some(win(0, Reason::NoMoves)));
}

/// [`Nim`] with its moves written in matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Tallied(Nim);

impl Position for Tallied {
    type Move = u8;
    type Moves = MoveList<u8>;

    fn legal_moves(&self) -> MoveList<u8> {
        self.0.legal_moves()
    }

    fn apply_unchecked(&mut self, taken: u8) {
        self.0.apply_unchecked(taken);
    }

    fn turn(&self) -> Player {
        self.0.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn notation(&self, taken: u8) -> String {
        "|".repeat(taken.into())
    }
}

#[test]
fn a_move_reads_from_its_notation_or_its_display_text() {
    let parsed = ["||", "2", "|||", "3"].map(|text| Tallied::default().parse_move(text));
    assert_eq!(parsed, [Ok(2), Ok(2), Err(MoveError::Illegal), Err(MoveError::Illegal)]);
}

#[test]
fn it_is_solved() {
    let solution = solve(&<Nim>::default(), 100).unwrap();
    assert_eq!((solution.value(), solution.best_move()), (Value::Win(7), Some(1)));
    let value = |matches| solution.value_of(&Nim { matches, turn: 1 });
    let expected = [Value::Loss(0), Value::Win(1), Value::Win(1), Value::Loss(2), Value::Win(3)];
    assert_eq!([0, 1, 2, 3, 4].map(value), expected.map(Some));
    assert_eq!(value(11), None);
}

#[test]
fn it_is_recorded_though_its_moves_are_numbers() {
    let record = Record::new(played::<Nim>("7", "1 2"));
    let text = "[Result \"1-0\"]\n[Variant \"nim\"]\n[SetUp \"1\"]\n[FEN \"7\"]\n\n\
                1... 1 2. 2 1-0\n\n";
    assert!(record.to_string().ends_with(text), "{record}");
    assert_eq!(only_record(text), record);
}

#[test]
fn its_own_reason_is_stored() {
    let mut game = played::<Nim>("", "1");
    let end = game.declare(win(1, Reason::other("lost on time"))).unwrap();
    assert_eq!(end.to_string(), "player 2 wins: \"lost on time\"");
    assert_eq!(
        only_record::<Nim>(Record::new(game.clone()).to_bytes()).game().outcome(),
        Some(end)
    );
    #[cfg(feature = "serde")]
    super::untrusted::assert_stable(&game);
    assert_eq!(["a\nb", &"x".repeat(32)].map(boardrules::OtherReason::new), [None; 2]);
    assert_eq!(MoveError::Other("too greedy".into()).to_string(), "too greedy");
}
