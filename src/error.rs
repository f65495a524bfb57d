//! Why text, a position or a move was refused.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use thiserror::Error;

use crate::text::excerpt;
use crate::{Bitboard, Color, Square};

/// Text that does not follow the notation.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("expected {expected}, found {}", quoted(.found))]
#[non_exhaustive]
pub struct SyntaxError {
    /// What the notation allows there.
    pub expected: &'static str,
    /// The start of the offending text.
    pub found: String,
}

impl SyntaxError {
    /// An error for `found`, of which only the start is kept.
    #[cold]
    #[must_use]
    pub fn new(expected: &'static str, found: impl AsRef<[u8]>) -> Self {
        let found = excerpt(found.as_ref());
        Self { expected, found }
    }
}

fn quoted(text: &str) -> String {
    match text {
        "" => "nothing".into(),
        _ => alloc::format!("{text:?}"),
    }
}

/// Why a position cannot be read or played from.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    // Every game.
    /// The text does not follow the notation.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// The board needs this many rows.
    #[error("the board needs {0} rows, split by `/`")]
    RowCount(u8),
    /// A row is too long or too short.
    #[error("row {rank} needs exactly {files} squares")]
    RowLength {
        /// The row, counted from 1 on the first player's side.
        rank: u8,
        /// The width of the board.
        files: u8,
    },
    /// Your own game refuses the position, with this message.
    #[error("{0}")]
    Other(String),

    // Both chess games.
    /// Chess: this side has no king, or several.
    #[error("{0} needs exactly one king")]
    KingCount(Color),
    /// Chess: a pawn is on rank 1 or 8.
    #[error("the pawn on {0} is on the first or last rank")]
    PawnOnBackRank(Square),
    /// Chess: the side that just moved is in check.
    #[error("the side that is not to move is in check")]
    OpponentInCheck,
    /// Space chess: a pawn on its home rank is off level 2.
    #[error("the pawn on {0} has not moved, so it must be on level 2")]
    PawnOffLevel(Square),
    /// Orthodox chess: a piece has a level mark.
    #[error("the piece on {0} has a level, which only space chess allows")]
    LevelInChess(Square),
    /// Chess: the en passant square is not on the mover's sixth rank.
    #[error("the en passant square {0} is on the wrong rank")]
    EnPassantRank(Square),
    /// Chess: no enemy pawn stands on level 2 just past the en passant square.
    #[error("no pawn has just passed the en passant square {0}")]
    EnPassantWithoutPawn(Square),
    /// Chess: a piece stands where the double step started or passed.
    #[error("a piece is in the way of the double step over {0}")]
    EnPassantBlocked(Square),

    // Checkers.
    /// Checkers: a piece is on a light square.
    #[error("{0} is a light square")]
    LightSquare(Square),
    /// Checkers and small games: two pieces share a square.
    #[error("{0} is given twice")]
    SquareGivenTwice(Square),
    /// Checkers: a man stands where he would be a queen.
    #[error("the man on {0} is on his far row")]
    ManOnFarRow(Square),
    /// Checkers: this side has more than twelve pieces.
    #[error("{0} has more than twelve pieces")]
    TooManyPieces(Color),

    // The line game.
    /// Line game: the type has no board of this side.
    #[error("a side of {0} does not fit: line3d has side 4, and line3d-large 5 to 8")]
    Side(usize),
    /// Line game: this level has the wrong number of rows, or a row of the wrong length.
    #[error("level {0}: {1}")]
    OnLevel(char, Box<PositionError>),
    /// Line game: this many cannot play.
    #[error("two to four play, not {0}")]
    PlayerCount(usize),
    /// Line game: a line of this length is below 3 or longer than the side.
    #[error("a line of {0} does not fit: it runs from 3 up to the side of the board")]
    LineLength(usize),
    /// Line game: this supply is shorter than a line or above 256.
    #[error("{0} cubes each cannot work: a player needs enough for a line, and at most 256")]
    Supply(usize),
    /// Line game: this player has more cubes on the board than the supply.
    #[error("`{0}` has more cubes than the supply")]
    TooManyCubes(char),
    /// Line game: this cell is off the board, or holds two cubes.
    #[error("the cell {0} is off the board or given twice")]
    BadCell(String),
    /// Line game: the cube in this cell has nothing under it, though cubes stack.
    #[error("the cube on {0} is floating")]
    FloatingCube(String),

    // The line game and the small games.
    /// Line and small games: this player has a piece or the turn, and is not in the game.
    #[error("`{0}` is not one of the players")]
    NoSuchPlayer(char),
    /// Line and small games: play cannot give these numbers of pieces with this player to move.
    #[error("the numbers of pieces do not fit the game and the player to move")]
    PieceCounts,
    /// Line and small games: this player holds a line and did not just move.
    #[error("`{0}` holds a line but did not make the last move")]
    LineOutOfTurn(char),
    /// Small games: a piece is not on a point of the board.
    #[error("{0} is not a point of the board")]
    OffThePoints(Square),
}

/// Why a move, or a claim, was refused. The position or game is as it was before.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    // Every game.
    /// The text is not a move.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// The text fits each of these legal moves.
    #[error("the move is ambiguous: it could be {}", .0.join(" or "))]
    Ambiguous(Vec<String>),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The move is not legal, and the game gives no closer reason.
    #[error("the move is not legal here")]
    Illegal,
    /// A square, cell or level of the move does not exist in this game.
    #[error("the move leaves the board")]
    OffBoard,
    /// The move starts on an empty square.
    #[error("there is no piece to move there")]
    NoPiece,
    /// The piece belongs to a player who is not to move.
    #[error("that piece's owner is not to move")]
    NotYourTurn,
    /// The target holds a piece that cannot be captured.
    #[error("the target is occupied")]
    Occupied,
    /// The piece does not move that way.
    #[error("the piece does not move that way")]
    Unreachable,
    /// The text names a kind of piece or its file, and no such piece can make the move.
    #[error("no such piece can move there")]
    NoSuchMove,
    /// Another piece is in the way.
    #[error("another piece is in the way")]
    Blocked,
    /// The rules give no pass here.
    #[error("the turn cannot be passed here")]
    CannotPass,
    /// Your own game refuses the move, with this message.
    #[error("{0}")]
    Other(String),

    // Both chess games.
    /// Orthodox chess: the move has a level mark.
    #[error("only space chess has levels")]
    LevelInChess,
    /// Space chess: a piece stands on another level of the target square.
    #[error("the square is taken on another level")]
    TakenOnAnotherLevel,
    /// Chess: the mover's king would be in check.
    #[error("the move leaves the king in check")]
    KingInCheck,
    /// Chess: a pawn reaches the last rank, and the move names no piece.
    #[error("the pawn must promote to a queen, rook, bishop or knight")]
    PromotionNeeded,
    /// Chess: the move names a promotion and is none.
    #[error("only a pawn that reaches the last rank promotes")]
    CannotPromote,
    /// Chess: the king or that rook has moved.
    #[error("there is no right to castle on that side")]
    NoCastlingRight,
    /// Chess: the king would castle out of, through or into check.
    #[error("the king cannot castle out of, through or into check")]
    CastlingThroughCheck,
    /// Chess: a record's move starts with a letter that makes it this move in another language.
    #[error("piece letters are English, and in another language this move is {0}")]
    ForeignLetter(String),

    // Checkers.
    /// Checkers: the move breaks the duty to capture. These pieces had to.
    #[error("a capture must be made and finished, from {0}")]
    MustCapture(Bitboard),
    /// Checkers: a penalty was asked for a legal move, or one that moves none of the mover's pieces.
    #[error("only an illegal move of a checkers player's own piece has a penalty")]
    NoBreach,
    /// Checkers: the penalty must remove one of these pieces.
    #[error("the penalty removes one of {0}")]
    WrongPenalty(Bitboard),
    /// Checkers: the ending is too large to decide the claim.
    #[error("the ending is too large to decide")]
    Undecided,

    // The line game.
    /// Line game: the cube would have nothing under it.
    #[error("a cube goes on the floor or on another cube")]
    Unsupported,
    /// Line game: another cube lies on this one.
    #[error("only an uncovered cube moves")]
    Covered,

    // The line game and the small games.
    /// Line and small games: pieces move only once all are placed.
    #[error("a piece is still in hand, and must be placed")]
    MustPlace,
    /// Line and small games: no piece is left to place.
    #[error("no piece is in hand, so one on the board must move")]
    NothingInHand,

    // Claims and ends, in every game.
    /// No draw to claim was found. The search for a dead position in chess may miss one.
    #[error("there is no draw to claim")]
    NoClaim,
    /// A declared end names a player who is not in the game.
    #[error("there is no such player in this game")]
    NoSuchPlayer,
    /// The game already has this many plies, which is the limit.
    #[error("a game has at most {0} plies")]
    GameTooLong(usize),
}
