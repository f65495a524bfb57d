//! The parser's second stage: the moves, with their notes and variations.

use super::lexer::{Lexer, SIGHT, Token};
use super::parser::{Fault, OpenLine, Parser, Stage};
use super::{signs, word};
use crate::record::limits::MAX_NESTING;
use crate::record::score::Score;
use crate::record::{Cause, as_text, escapes};
use crate::text::excerpt;
use crate::{MAX_PLIES, MoveError};

/// The start of what has come since a variation's last move: a move number, punctuation, or signs
/// that follow no move. If the next move cannot be played, all of it is kept as text.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    start: usize,
    /// The glyphs and notes that the gap had before, and the size of the tree.
    before: (usize, usize, usize),
}

impl Parser<'_> {
    pub(super) fn read_moves(&mut self) -> Result<(), Fault> {
        loop {
            let mut token = self.lexer.next();
            if !self.lexer.format.has_plain_moves && self.is_own_move(token) {
                token = Token::Word;
            }
            match token {
                Token::Word if self.play(self.lexer.text()) => {}
                Token::Number
                    if self.progress.has_tags && self.number.is_none() && self.read_number() => {}
                Token::Comment => self.add_comment()?,
                _ => {
                    self.read_rarer(token)?;
                    if self.progress.stage != Stage::Moves {
                        self.keep_stray_number()?;
                        return self.outer.is_empty().ok_or((self.bracket, Cause::Unclosed('(')));
                    }
                }
            }
        }
    }

    /// What cannot be played fails the main line, and leaves the rest of a variation as text.
    #[inline(never)]
    fn read_rarer(&mut self, token: Token) -> Result<(), Fault> {
        if self.ends_moves(token) || self.read_token(token)? {
            Ok(())
        } else if self.outer.is_empty() {
            Err(self.refusal(token))
        } else {
            self.keep_as_text(token)
        }
    }

    /// Says whether the token could be read.
    fn read_token(&mut self, token: Token) -> Result<bool, Fault> {
        let (text, is_inside) = (self.lexer.text(), !self.outer.is_empty());
        match token {
            Token::Number => {
                self.keep_stray_number()?;
                let is_idle = |lexer: &mut Lexer<'_>| lexer.next() == Token::Result;
                return Ok(self.read_number() || (!is_inside && self.lexer.ahead(is_idle)));
            }
            Token::Result if self.play(text) => {}
            Token::Word | Token::Result => return self.read_other_word(),
            Token::Bracketed | Token::Tag => self.add_comment()?,
            Token::Sign => {
                if !self.follows_move() && !text.starts_with(b"$") {
                    self.start_lead();
                }
                self.add_sign(text, self.follows_move())?;
            }
            Token::Stray if text == b"---" && self.line_goes_on() && self.play(text) => {}
            // In a variation, nothing is passed over but the punctuation of a sentence.
            Token::Stray if is_inside => {
                self.start_lead();
                return Ok(self.line.plies > 0 && b".,:+#".contains(&text[0]));
            }
            Token::Stray => return Ok(text != b"}" || !self.lexer.has_inner_brace),
            Token::Open | Token::Close if self.lead.is_some() && !self.follows_move() => {
                return Ok(false);
            }
            Token::Open => self.keep_stray_number().and_then(|()| self.open_variation())?,
            Token::Close if is_inside => self.close_variation(),
            _ => return Ok(token != Token::Unclosed),
        }
        Ok(true)
    }

    /// Whether the current line has more to come, so that a `---` here divides no games.
    fn line_goes_on(&mut self) -> bool {
        let is_move = |lexer: &mut Lexer<'_>| {
            matches!(lexer.next(), Token::Word | Token::Number) && lexer.text() != b"1."
        };
        !self.outer.is_empty() || (self.progress.has_tags && self.lexer.ahead(is_move))
    }

    /// Finds the end of the moves without playing them.
    pub(super) fn skip_moves(&mut self) {
        let format = self.lexer.format;
        let can_hurry = self.progress.has_tags && format.has_plain_moves && !format.is_pdn();
        let mut plain_end = self.lexer.end + 1;
        loop {
            if can_hurry && self.lexer.end >= plain_end {
                plain_end = self.lexer.skip_plain_moves();
            }
            let token = self.lexer.next();
            if self.ends_moves(token) {
                return;
            }
            self.count_bracket(token);
        }
    }

    fn count_bracket(&mut self, token: Token) {
        let depth = self.progress.depth + usize::from(token == Token::Open);
        self.progress.depth = depth.saturating_sub(usize::from(token == Token::Close));
    }

    /// Goes on to the next stage, if the token is the marker or starts another game.
    fn ends_moves(&mut self, token: Token) -> bool {
        let is_outside = self.progress.depth == 0;
        let starts_game = match token {
            Token::End => true,
            // Only a game with neither tags nor a result ends at a `1.`.
            Token::Number if is_outside && !self.progress.has_tags => {
                let is_first = self.lexer.text() == b"1.";
                self.progress.is_under_way |= !self.lexer.text().starts_with(b"1.")
                    || (!self.is_skipping && self.lines.move_number(self.line.plies) > 1);
                is_first && self.progress.is_under_way && self.lexer.starts_line()
            }
            Token::Tag => !self.lexer.is_citation(),
            _ => {
                self.lexer.is_bracket() && self.lexer.starts_line() && self.lexer.starts_tags(token)
            }
        };
        if starts_game {
            self.go_on(Stage::Done);
        } else if is_outside && let Some(score) = self.marker(token) {
            (self.progress.marker, self.last) = (Some(score), self.lexer.start);
            self.progress.stage = Stage::AfterResult;
        }
        self.progress.stage != Stage::Moves
    }

    /// The result that a token on the main line marks, unless it is something that looks alike.
    fn marker(&mut self, token: Token) -> Option<Score> {
        let (text, format) = (self.lexer.text(), self.lexer.format);
        let score = matches!(token, Token::Result | Token::Sign).then(|| Score::read(text))??;
        let is_tagged = self.progress.tagged == Some(score);
        let is_first =
            self.first.is_some_and(|first| matches!(self.lexer.since(first), b"" | b"1." | b"1. "));
        let is_marker = match (token, score) {
            // `+/-` is also a glyph.
            (Token::Sign, Score::Forfeit(_)) => is_first || (is_tagged && self.is_last()),
            (Token::Sign, _) => false,
            // In PGN, `0-0` is also castling.
            (_, Score::BothForfeit) if !format.is_pdn() => {
                self.number.is_none() && is_tagged && self.is_last()
            }
            // The rest of a failed game is not played, so a user's own moves may pass for results.
            _ => format.has_plain_moves || !self.is_skipping || self.is_last(),
        };
        is_marker.then_some(score)
    }

    /// Whether nothing follows in the game but comments, and words on this line.
    fn is_last(&mut self) -> bool {
        let mut is_on_line = true;
        self.lexer.ahead(|lexer| {
            loop {
                let token = lexer.next();
                is_on_line &= !lexer.starts_line();
                match token {
                    _ if token == Token::End || lexer.starts_tags(token) => return true,
                    Token::Comment | Token::Bracketed | Token::Stray => {}
                    Token::Word | Token::Open | Token::Close if is_on_line => {}
                    _ => return token == Token::Unclosed,
                }
            }
        })
    }

    /// Makes the token the legal move that starts there, if there is one. Only the marker goes first.
    fn is_own_move(&mut self, token: Token) -> bool {
        let (text, rest) = (self.lexer.text(), self.lexer.rest());
        let is_number = token == Token::Number && rest.get(text.len()) == Some(&b' ');
        let Some(length) = self.lines.own_move(rest).filter(|_| !is_number) else { return false };
        let tagged = self.progress.tagged.map(Score::verdict);
        let is_expected =
            |score: Score| score == Score::Unfinished || tagged == Some(score.verdict());
        let may_end = token == Token::Result && self.number.is_none() && self.outer.is_empty();
        if may_end && Score::read(text).is_some_and(is_expected) && self.is_last() {
            return false;
        }
        self.lexer.end = self.lexer.start + length;
        true
    }

    #[inline]
    fn start_lead(&mut self) {
        if !self.outer.is_empty() && self.lead.is_none() {
            let gap = self.tree[self.line.id].gaps.get(self.line.plies);
            let (glyphs, notes) = gap.map_or((0, 0), |gap| (gap.glyphs.len(), gap.notes.len()));
            self.lead =
                Some(Lead { start: self.lexer.start, before: (glyphs, notes, self.tree.size) });
        }
    }

    /// Says whether the move number fits the side to move.
    #[inline(always)]
    fn read_number(&mut self) -> bool {
        self.start_lead();
        let text = self.lexer.text();
        let fits = match text {
            // Some write one dot for either side, so only a variation's start or a new number counts.
            [.., b'0'..=b'9', b'.'] | [.., b'0'..=b'9', b'.', b'-'] => {
                self.outer.is_empty()
                    || self.lines.is_first_players_turn()
                    || (self.line.plies > 0 && self.is_move_number(text))
            }
            _ => !self.lines.is_first_players_turn(),
        };
        self.number = fits.then_some(text);
        fits
    }

    /// A number that no move follows, such as a year, is a comment unless it is the next move's.
    fn keep_stray_number(&mut self) -> Result<(), Fault> {
        let stray = self.number.take().filter(|number| !self.is_move_number(number));
        stray.map_or(Ok(()), |number| self.add_text(number))
    }

    fn move_number(&self) -> usize {
        self.lines.move_number(self.line.offset + self.line.plies)
    }

    fn is_move_number(&self, text: &[u8]) -> bool {
        let digits = as_text(text);
        digits.trim_end_matches(|dot: char| !dot.is_alphanumeric()).parse()
            == Ok(self.move_number())
    }

    #[inline]
    fn has_room(&self) -> bool {
        self.plies < MAX_PLIES
    }

    #[inline(always)]
    fn play(&mut self, text: &[u8]) -> bool {
        let is_played = self.has_room() && self.lines.play(text);
        if is_played {
            (self.line.plies, self.plies) = (self.line.plies + 1, self.plies + 1);
            (self.lead, self.number, self.last) = (None, None, self.lexer.start);
        }
        is_played
    }

    fn follows_move(&self) -> bool {
        self.line.plies > 0 && self.number.is_none()
    }

    /// Says whether a word that is no legal move could be read as something else.
    fn read_other_word(&mut self) -> Result<bool, Fault> {
        self.has_room().ok_or_else(|| self.refusal(Token::Word))?;
        let (text, is_sign) = (self.lexer.text(), signs::glyph(self.lexer.text()).is_some());
        // After a move, `N` marks a novelty, unless the game has shown that it writes `N f3`.
        let is_glyph = is_sign && self.follows_move();
        if (!is_glyph || self.has_spaced_letters)
            && let Some(spaced) = self.lexer.spaced_move()
        {
            let is_played = self.play(spaced);
            if is_played || !is_glyph {
                self.lexer.end = self.lexer.start + spaced.len();
                self.has_spaced_letters |= is_played;
                return Ok(is_played);
            }
        }
        let is_bare = self.number.is_none();
        let both_forfeit =
            [self.progress.tagged, Score::read(text)] == [Some(Score::BothForfeit); 2];
        match text {
            _ if is_sign => return self.read_token(Token::Sign),
            _ if self.follows_move() && word::is_en_passant(text) => {}
            // A number without dots may be a move, or half of one, so only the right one is skipped.
            _ if is_bare && self.is_move_number(text) => {
                self.start_lead();
                self.number = Some(text);
            }
            [m @ .., b'N'] if self.play(m) => self.add_sign(b"N", true)?,
            // With the tag `0-0`, what is no castling is the marker.
            _ if is_bare && both_forfeit && self.outer.is_empty() => {
                (self.progress.marker, self.progress.stage) =
                    (self.progress.tagged, Stage::AfterResult);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Why a token cannot be read. A comment that has ended at an inner `}` is blamed first.
    fn refusal(&mut self, token: Token) -> Fault {
        let (text, has_tags) = (self.lexer.text(), self.progress.has_tags);
        let outer_brace = |lexer: &mut Lexer<'_>| loop {
            match lexer.next() {
                Token::Stray if lexer.text() == b"}" => break Some(lexer.start),
                Token::Comment | Token::Result | Token::Tag | Token::Unclosed | Token::End => {
                    break None;
                }
                _ if !has_tags && lexer.starts_line() => break None,
                _ => {}
            }
        };
        if self.lexer.has_inner_brace
            && let Some(brace) = self.lexer.ahead(outer_brace)
        {
            return (brace, Cause::NestedBraces);
        }
        self.fault(match token {
            Token::Stray => Cause::NestedBraces,
            Token::Unclosed => self.lexer.complaint(),
            Token::Number => Cause::OtherSide(excerpt(text)),
            _ if text == b"/FEN" => Cause::SetUpCommand,
            _ => {
                let error = if self.has_room() {
                    self.lines.refusal(text)
                } else {
                    MoveError::GameTooLong(MAX_PLIES)
                };
                Cause::Move { number: self.move_number(), text: excerpt(text), error }
            }
        })
    }

    fn open_variation(&mut self) -> Result<(), Fault> {
        self.count_bracket(Token::Open);
        (self.outer.len() < MAX_NESTING).ok_or_else(|| self.fault(Cause::TooDeep))?;
        self.has_room().ok_or_else(|| self.fault(Cause::TooManyPlies))?;
        if self.outer.is_empty() {
            self.bracket = self.lexer.start;
        }
        let OpenLine { id, offset, plies } = self.line;
        let (id, offset) = (self.tree.branch(id, plies), offset + plies.saturating_sub(1));
        self.outer.push(core::mem::replace(&mut self.line, OpenLine { id, offset, plies: 0 }));
        (self.lead, self.number, self.plies) = (None, None, self.plies + 1);
        self.lines.open();
        Ok(())
    }

    fn close_variation(&mut self) {
        self.lines.close(self.line.id);
        self.tree[self.line.id].gaps.shrink_to_fit();
        self.tree.plies += self.line.plies;
        self.line = self.outer.pop().expect("a variation is open");
        (self.lead, self.number, self.progress.depth) = (None, None, self.outer.len());
    }

    /// Keeps the rest of a variation as it stands, from its lead or from this token on.
    fn keep_as_text(&mut self, mut token: Token) -> Result<(), Fault> {
        self.start_lead();
        let Lead { start, before: (glyphs, notes, size) } = self.lead.expect("a variation is open");
        if let Some(gap) = self.tree[self.line.id].gaps.get_mut(self.line.plies) {
            gap.glyphs.truncate(glyphs);
            gap.notes.truncate(notes);
        }
        self.tree.size = size;
        self.count_bracket(token);
        while self.progress.depth >= self.outer.len() {
            let is_fault = token == Token::Unclosed && !self.lexer.is_bracket();
            (!is_fault).ok_or_else(|| self.fault(self.lexer.complaint()))?;
            (self.progress.depth <= MAX_NESTING).ok_or_else(|| self.fault(Cause::TooDeep))?;
            (self.lexer.end - start <= SIGHT).ok_or((start, Cause::TooMuchText))?;
            token = self.lexer.next();
            if self.ends_moves(token) {
                return Ok(());
            }
            self.count_bracket(token);
        }
        let (id, text) = (self.line.id, escapes::unix_lines(self.lexer.since(start)));
        self.tree.charge(&text, self.tags.size).map_err(|cause| (start, cause))?;
        self.tree[id].unplayed = Some(text.into());
        self.close_variation();
        Ok(())
    }
}
