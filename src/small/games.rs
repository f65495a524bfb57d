//! The four games' boards.

use super::board::points;
use super::{Board, Rules, SmallGame};

const LINES: [&str; 8] = [
    "a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 a2 a3", "b1 b2 b3", "c1 c2 c3", "a1 b2 c3", "a3 b2 c1",
];

const ROWS: [u64; 8] = {
    let mut rows = [0; 8];
    let mut i = 0;
    while i < rows.len() {
        rows[i] = points(LINES[i]);
        i += 1;
    }
    rows
};

macro_rules! small_game {
    ($(#[$doc:meta])* $game:ident, $rules:ident, $name:literal, $board:expr) => {
        $(#[$doc])*
        pub type $game = SmallGame<$rules>;

        #[doc = concat!("The [`Rules`] of [`", stringify!($game), "`].")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $rules {}

        impl Rules for $rules {
            const NAME: &'static str = $name;
            const BOARD: &'static Board = &$board;
        }
    };
}

small_game! {
    /// Tic-tac-toe. The [module page](crate::small) has the rules and the notation.
    ///
    /// ```
    /// use boardrules::{Position, TicTacToe};
    ///
    /// let position: TicTacToe = "x1o/1x1/o2 x".parse()?;
    /// let won = position.after(position.parse_move("c1")?)?;
    /// assert_eq!(won.outcome().unwrap().winner(), Some(position.turn()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    TicTacToe, TicTacToeRules, "tic-tac-toe", Board::with_rows(&LINES, &ROWS, 9)
}

small_game! {
    /// Tapatan: three in a row with three pieces each. The [module page](crate::small) has the rules.
    ///
    /// ```
    /// use boardrules::{MoveError, Position, Tapatan};
    ///
    /// let position: Tapatan = "xo1/oxo/1x1 x".parse()?;
    /// assert_eq!(position.parse_move("c1"), Err(MoveError::NothingInHand));
    /// assert!(position.after(position.parse_move("b1-c1")?)?.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Tapatan, TapatanRules, "tapatan", Board::with_rows(&LINES, &ROWS, 6)
}

small_game! {
    /// Pong Hau K'i, a blocking game on five points. The [module page](crate::small) has the rules.
    ///
    /// ```
    /// use boardrules::{Moves, PongHauKi, Position};
    ///
    /// let position = PongHauKi::default();
    /// assert_eq!(position.to_string(), "x1x/3/o1o x");
    /// assert_eq!(position.legal_moves().len(), 2);
    /// ```
    PongHauKi, PongHauKiRules, "pong-hau-ki",
    Board::blocking(&["a3 a1 c1 c3", "a1 b2 c3", "a3 b2 c1"], "a3 c3", "a1 c1")
}

small_game! {
    /// Lock Him Up, a blocking game on seven points. **Its board is a reconstruction**: see the
    /// [module page](crate::small).
    ///
    /// ```
    /// use boardrules::{LockHimUp, Position, Reason};
    ///
    /// let locked: LockHimUp = "2o/oox/x1x x".parse()?;
    /// assert_eq!(locked.outcome().unwrap().reason(), Reason::NoMoves);
    /// # Ok::<(), boardrules::PositionError>(())
    /// ```
    LockHimUp, LockHimUpRules, "lock-him-up",
    Board::blocking(&["a3 a2 a1 c1 c2 c3", "a1 b2 c3", "a3 b2 c1", "a2 b2 c2"], "a3 c2 a1", "c3 a2 c1")
}
