//! Playing the moves that the parser finds.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem::replace;

use super::parser::Parsed;
use crate::game::History;
use crate::record::line::move_number;
use crate::record::variations::Variations;
use crate::record::{Cause, LineId, Record, RecordError, Tags, header, own_moves};
use crate::{Game, MoveError, PositionError, Recordable};

/// All that the parser asks of a game. The calls are about the innermost line that is open.
pub(super) trait Lines {
    /// Begins a game afresh, from the position of a `FEN` tag or from the usual one.
    fn start(&mut self, fen: Option<&str>) -> Result<(), PositionError>;
    /// Says whether the text is a legal move.
    fn play(&mut self, text: &[u8]) -> bool;
    /// Why it is not.
    fn refusal(&self, text: &[u8]) -> MoveError;
    /// Opens an alternative to the last ply.
    fn open(&mut self);
    fn close(&mut self, id: LineId);
    fn is_first_players_turn(&self) -> bool;
    /// The number of the move that comes this many plies after the start.
    fn move_number(&self, plies: usize) -> usize;
    /// In a user's own game, the length of the legal move with which the text starts.
    fn own_move(&self, text: &[u8]) -> Option<usize>;
    /// The main line in the game's notation.
    fn moves(&self) -> Vec<String>;
}

pub(super) struct Histories<P: Recordable> {
    line: History<P>,
    /// The lines around it, from the main line on.
    outer: Vec<History<P>>,
    closed: Variations<P>,
}

impl<P: Recordable> Histories<P> {
    pub(super) fn new() -> Self {
        Self { line: History::new(P::default()), outer: Vec::new(), closed: Variations(Vec::new()) }
    }

    fn main_line(&self) -> &History<P> {
        self.outer.first().unwrap_or(&self.line)
    }

    pub(super) fn into_record(
        mut self,
        Parsed { tags, tree, marker, last }: Parsed,
        error: impl FnOnce(usize, Cause, Tags, Vec<String>) -> RecordError,
    ) -> Result<Record<P>, RecordError> {
        self.line.shrink_to_fit();
        let mut game = Game::from_history(self.line);
        let stated = header::stated_outcome(&tags, marker, game.outcome(), game.former_draw());
        let declared = stated.and_then(|stated| {
            let Some(outcome) = stated else { return Ok(()) };
            (outcome.loser().is_none() || game.position().players() > 2)
                .ok_or(Cause::NoSuchWinner)?;
            let refusal = game.outcome().map_or(Cause::NoSuchWinner, Cause::WrongResult);
            game.overrule(outcome).map(drop).map_err(|_| refusal)
        });
        match declared.and_then(|()| crate::record::check_tags(&game, &tags, tree.size)) {
            Ok(()) => Ok(Record { game, tags, tree, variations: self.closed }),
            Err(cause) => Err(error(last, cause, tags, notations(game.line()))),
        }
    }
}

impl<P: Recordable> Lines for Histories<P> {
    fn start(&mut self, fen: Option<&str>) -> Result<(), PositionError> {
        *self = Self::new();
        if let Some(fen) = fen {
            self.line.end = (const { P::DIALECT.read_start })(fen)?;
        }
        self.line.reserve(128);
        Ok(())
    }

    fn play(&mut self, text: &[u8]) -> bool {
        self.line.play(&own_moves::unquoted::<P>(text)).is_ok()
    }

    fn refusal(&self, text: &[u8]) -> MoveError {
        self.line.read_ply(&own_moves::unquoted::<P>(text)).err().unwrap_or(MoveError::Illegal)
    }

    fn open(&mut self) {
        let start = self.line.after(self.line.len().saturating_sub(1)).clone();
        self.outer.push(replace(&mut self.line, History::new(start)));
    }

    fn close(&mut self, id: LineId) {
        let outer = self.outer.pop().expect("a variation is open");
        self.closed.put(id, replace(&mut self.line, outer));
    }

    fn is_first_players_turn(&self) -> bool {
        self.line.end.turn().index() == 0
    }

    fn move_number(&self, plies: usize) -> usize {
        move_number(self.main_line().after(0), plies)
    }

    fn own_move(&self, text: &[u8]) -> Option<usize> {
        if const { P::DIALECT.has_plain_moves } {
            None
        } else {
            own_moves::longest(&self.line.end, text)
        }
    }

    fn moves(&self) -> Vec<String> {
        notations(self.main_line())
    }
}

fn notations<P: Recordable>(line: &History<P>) -> Vec<String> {
    line.iter().map(|(position, event)| event.text(|m| position.notation(m))).collect()
}
