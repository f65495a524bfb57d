//! Reading PGN with pgn-reader, while shakmaty plays the main line. It keeps nothing.

use std::hint::black_box;
use std::ops::ControlFlow;

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position, PositionError};

/// With `skips`, it looks for a tag that no game has, and so skips all moves.
struct MainLine {
    skips: bool,
}

impl Visitor for MainLine {
    type Tags = Chess;
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn tag(&mut self, start: &mut Chess, name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        if self.skips {
            black_box(name == b"White" && value.as_bytes() == b"Nobody");
        } else if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).unwrap();
            let position = fen.into_position(CastlingMode::Standard);
            *start = position.or_else(PositionError::ignore_invalid_castling_rights).unwrap();
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Chess) -> ControlFlow<(), Chess> {
        if self.skips { ControlFlow::Break(()) } else { ControlFlow::Continue(start) }
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<()> {
        position.play_unchecked(san.san.to_move(position).unwrap());
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) {
        black_box(&position);
    }
}

/// Returns the number of bytes.
pub fn read<const SKIPS: bool>(file: &[u8]) -> u64 {
    Reader::new(file).visit_all_games(&mut MainLine { skips: SKIPS }).unwrap();
    file.len() as u64
}
