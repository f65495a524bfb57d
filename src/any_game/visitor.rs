//! Generic code for whichever game is inside.

use core::fmt::Debug;
use core::iter::FusedIterator;
use core::str::FromStr;

use crate::{Game, Keyed, OnBoard, Position, Recordable, SyntaxError, chess, line3d, small};

/// Generic code that [`AnyGame::visit`](super::AnyGame::visit) runs on the game inside, at full speed.
pub trait GameVisitor {
    /// What the code returns.
    type Output;

    /// Runs the code. Your own bound on `P` may ask for less than [`AnyPosition`].
    fn visit<P: AnyPosition>(self, game: &mut Game<P>) -> Self::Output;
}

/// All that the crate's positions have in common. They and their moves can go to other threads, and
/// with the `serde` feature they are `Serialize` and `DeserializeOwned`.
pub trait AnyPosition:
    Position<
        Move: Ord + FromStr<Err = SyntaxError> + Storable + 'static,
        Moves: Debug
                   + Send
                   + Sync
                   + IntoIterator<
            IntoIter: Clone + Debug + ExactSizeIterator + FusedIterator + Send + Sync,
        >,
    > + Keyed
    + OnBoard
    + Recordable
    + Storable
    + 'static
{
}

impl<V: chess::Variant> AnyPosition for chess::ChessPosition<V> {}
impl AnyPosition for crate::Checkers {}
impl<S: line3d::Size> AnyPosition for line3d::LinePosition<S> {}
impl<R: small::Rules> AnyPosition for small::SmallGame<R> {}

#[cfg(feature = "serde")]
pub trait Storable: serde::Serialize + serde::de::DeserializeOwned {}
#[cfg(feature = "serde")]
impl<T: serde::Serialize + serde::de::DeserializeOwned> Storable for T {}

#[cfg(not(feature = "serde"))]
pub trait Storable {}
#[cfg(not(feature = "serde"))]
impl<T> Storable for T {}
