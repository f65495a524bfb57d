//! Building one record from its tokens. This file reads the moves, and those beside it the rest.

use alloc::vec::Vec;

use super::lexer::{Token, Tokens};
use super::marker::is_forced_mark;
use super::signs;
use crate::game::History;
use crate::record::line::move_number;
use crate::record::notes::{Note, Notes};
use crate::record::score::Score;
use crate::record::tags::{Known, Tags};
use crate::record::{Cause, LineId, Record, RecordError, escapes, header};
use crate::text::{as_text, excerpt};
use crate::{Game, MoveError, Recordable};

/// A cause, and its line.
pub(super) type Fault = (usize, Cause);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Tags,
    Moves,
    AfterResult,
    Done,
}

pub(super) struct Parser<P: Recordable> {
    stage: Stage,
    pub(super) tags: Tags,
    pub(super) main: History<P>,
    pub(super) notes: Notes<P>,
    pub(super) marker: Option<Score>,
    /// The variations that are open, the innermost last.
    pub(super) open: Vec<LineId>,
    /// The brackets that are open, also those in text that is not played.
    pub(super) depth: usize,
    /// Whether moves and notes are kept. They are not in a variation's unplayed text or a failed game.
    pub(super) is_playing: bool,
    /// The lines of the outermost open bracket, of the `FEN` tag, and of the last tag or word.
    pub(super) bracket_line: usize,
    pub(super) start_line: usize,
    pub(super) last_line: usize,
    /// A tag that names other rules. It waits for the others, so that its error has them all.
    pub(super) other_rules: Option<Fault>,
    /// Whether there was a move number above 1.
    past_first_move: bool,
    /// Whether the game's error has been reported, so that only its end is looked for.
    pub(super) has_failed: bool,
}

impl<P: Recordable> Parser<P> {
    pub(super) fn new() -> Self {
        Self {
            stage: Stage::Tags,
            tags: Tags::roomy(),
            main: History::new(P::default()),
            notes: Notes::new(),
            marker: None,
            open: Vec::new(),
            depth: 0,
            is_playing: true,
            bracket_line: 0,
            start_line: 0,
            last_line: 0,
            other_rules: None,
            past_first_move: false,
            has_failed: false,
        }
    }

    /// Reads up to the end of the game or to a fault, after which it can be called again.
    pub(super) fn read(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Fault> {
        if self.stage == Stage::Tags {
            let read = self.read_tags(tokens).map_err(|cause| (tokens.place.line, cause));
            self.other_rules.take().map_or(read, Err)?;
            let start = header::start(&self.tags).map_err(|cause| (self.start_line, cause))?;
            self.main = History::new(start);
        }
        if self.stage == Stage::Moves {
            self.read_moves(tokens).map_err(|cause| match cause {
                Cause::Unclosed('(') => (self.bracket_line, cause),
                _ => (tokens.place.line, cause),
            })?;
        }
        if self.stage == Stage::AfterResult {
            self.read_after_result(tokens).map_err(|cause| (tokens.place.line, cause))?;
        }
        Ok(())
    }

    /// Leaves the current token to another stage.
    pub(super) fn go_on(&mut self, stage: Stage, tokens: &mut Tokens<'_>) {
        tokens.hold();
        self.stage = stage;
    }

    fn read_moves(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Cause> {
        self.main.reserve(128);
        let mut is_numbered = false;
        loop {
            let mut token = tokens.next();
            if !P::DIALECT.has_plain_moves && self.is_own_move(token, is_numbered, tokens) {
                token = Token::Word;
            }
            match token {
                Token::Word if self.is_playing => {
                    self.last_line = tokens.place.line;
                    if let Err(error) = self.play(tokens.text()) {
                        self.refuse(tokens, error)?;
                    }
                }
                Token::Number if self.starts_next_game(tokens) => {
                    break self.go_on(Stage::Done, tokens);
                }
                Token::Number if self.depth > 0 => self.keep_number(tokens),
                Token::Number => {}
                Token::Comment => self.add_comment(tokens)?,
                _ => {
                    self.read_rarer(token, is_numbered, tokens)?;
                    if self.stage != Stage::Moves {
                        break;
                    }
                }
            }
            is_numbered = token == Token::Number || (is_numbered && token == Token::Stray);
            if self.depth > 0 && !is_numbered && self.is_playing {
                tokens.input.pin = None;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn read_rarer(
        &mut self,
        token: Token,
        is_numbered: bool,
        tokens: &mut Tokens<'_>,
    ) -> Result<(), Cause> {
        let is_nested = self.depth > 0;
        if !is_nested && let Some(score) = self.marker_of(token, is_numbered, tokens) {
            (self.marker, self.last_line) = (Some(score), tokens.place.line);
            self.stage = Stage::AfterResult;
            return Ok(());
        }
        match token {
            Token::Open => self.open_variation(tokens)?,
            Token::Close => self.close_variation(tokens)?,
            Token::Tag | Token::End => {
                self.go_on(Stage::Done, tokens);
                tokens.input.pin = None;
                if is_nested {
                    return Err(Cause::Unclosed('('));
                }
            }
            Token::Bracketed | Token::BadTag if !is_nested && is_known_tag(token, tokens) => {
                self.go_on(Stage::Done, tokens)
            }
            Token::Bracketed => self.add_comment(tokens)?,
            Token::BadTag if is_nested => {
                tokens.resize(1);
                self.stop_playing(tokens);
            }
            Token::BadTag | Token::UnclosedComment | Token::TooLong => {
                return Err(fault(token, tokens));
            }
            Token::Result if is_forced_mark::<P>(tokens) => {}
            Token::Result if self.is_playing => {
                self.play(tokens.text()).or_else(|error| self.refuse(tokens, error))?;
            }
            Token::Glyph => self.add_glyph(tokens)?,
            _ => {}
        }
        Ok(())
    }

    /// The line that is being read, and its plies.
    #[inline(always)]
    pub(super) fn line(&self) -> (LineId, &History<P>) {
        let id = self.open.last().copied().unwrap_or(LineId::MAIN);
        (id, self.notes.variation(id).map_or(&self.main, |variation| &variation.history))
    }

    #[inline(always)]
    fn play(&mut self, text: &[u8]) -> Result<(), MoveError> {
        self.notes.check_room(&self.main, 1)?;
        let variation = self.open.last().and_then(|&id| self.notes.variation_mut(id));
        let history = variation.map_or(&mut self.main, |variation| &mut variation.history);
        match text {
            [b'"', quoted @ .., b'"'] if !P::DIALECT.has_plain_moves => {
                history.play(&escapes::unescaped(quoted, escapes::IN_MOVES))?
            }
            _ => history.play(text)?,
        }
        self.notes.plies += usize::from(!self.open.is_empty());
        Ok(())
    }

    /// Deals with a word that is no legal move.
    #[cold]
    fn refuse(&mut self, tokens: &mut Tokens<'_>, error: MoveError) -> Result<(), Cause> {
        let (text, (id, history)) = (tokens.text(), self.line());
        let offset = self.notes.variation(id).map_or(0, |variation| variation.offset);
        let number = move_number(self.main.after(0), offset + history.len());
        match signs::glyph(text) {
            Some(_) => self.add_glyph(tokens)?,
            None if matches!(text, b"e.p" | b"ep") => {}
            // A number without dots may be a move, or half of one, so only the right one is skipped.
            None if as_text(text).parse() == Ok(number) => {}
            None if text.strip_suffix(b"N").is_some_and(|m| self.play(m).is_ok()) => {
                self.push_glyph(signs::NOVELTY)?
            }
            None if id != LineId::MAIN && !matches!(error, MoveError::GameTooLong(_)) => {
                self.stop_playing(tokens)
            }
            None => return Err(Cause::Move { number, text: excerpt(text), error }),
        }
        Ok(())
    }

    /// Whether a move number starts another game, when this one has neither tags nor a result.
    #[inline(always)]
    fn starts_next_game(&mut self, tokens: &Tokens<'_>) -> bool {
        if !self.tags.is_empty() || self.depth > 0 {
            return false;
        }
        self.past_first_move |= !tokens.text().starts_with(b"1.");
        let has_moved = self.past_first_move || self.main.len() >= self.main.end.players();
        has_moved && tokens.text() == b"1." && tokens.starts_line()
    }

    #[inline(always)]
    pub(super) fn add_comment(&mut self, tokens: &Tokens<'_>) -> Result<(), Cause> {
        if self.is_playing {
            if self.notes.size == 0 {
                self.notes.reserve();
            }
            let text = self.notes.keep(&tokens.comment(), self.tags.size)?;
            self.add_note(Note::Comment(text));
        }
        Ok(())
    }

    pub(super) fn add_glyph(&mut self, tokens: &Tokens<'_>) -> Result<(), Cause> {
        signs::glyph(tokens.text()).map_or(Ok(()), |glyph| self.push_glyph(glyph))
    }

    fn push_glyph(&mut self, glyph: u8) -> Result<(), Cause> {
        if self.is_playing {
            self.notes.keep(&[], self.tags.size)?;
            self.add_note(Note::Glyph(glyph));
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn add_note(&mut self, note: Note) {
        let (id, history) = self.line();
        let plies = history.len() as u32;
        self.notes.on_mut(id).push((plies, note));
    }

    pub(super) fn has_marker(&self) -> bool {
        self.marker.is_some()
    }

    /// Whether there is nothing but what may stand between games, such as a row of dashes.
    pub(super) fn is_blank(&self) -> bool {
        self.tags.is_empty() && self.main.len() + self.notes.plies == 0 && self.marker.is_none()
    }

    pub(super) fn finish(mut self) -> Result<Record<P>, RecordError> {
        self.main.shrink_to_fit();
        self.notes.shrink_to_fit();
        let mut game = Game::from_history(self.main);
        match header::settle(&mut game, &self.tags, self.marker) {
            Ok(()) => Ok(Record { game, tags: self.tags, notes: self.notes }),
            Err(cause) => {
                Err(RecordError::new(self.last_line, cause).after(&self.tags, game.line()))
            }
        }
    }

    pub(super) fn error(&self, line: usize, cause: Cause) -> RecordError {
        RecordError::new(line, cause).after(&self.tags, &self.main)
    }

    /// Gives up the game. What is left of it will be skipped.
    pub(super) fn fail(&mut self, line: usize, cause: Cause) -> RecordError {
        (self.has_failed, self.is_playing) = (true, false);
        self.open.clear();
        self.error(line, cause)
    }
}

pub(super) fn fault(token: Token, tokens: &Tokens<'_>) -> Cause {
    match token {
        Token::BadTag | Token::Bracketed => Cause::Tag(excerpt(
            tokens.input.rest().split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default(),
        )),
        Token::UnclosedComment => Cause::Unclosed('{'),
        _ => Cause::TooMuchText,
    }
}

/// Among moves, brackets are a loose tag only with a standard name at the start of a line.
fn is_known_tag(token: Token, tokens: &mut Tokens<'_>) -> bool {
    tokens.starts_line()
        && tokens
            .ahead(|tokens| tokens.reread_as_tag(token) && Known::named(&tokens.tag().0).is_some())
}
