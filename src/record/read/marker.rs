//! Telling the result's marker from the moves and glyphs that look like it.

use super::lexer::{Token, Tokens};
use super::parser::Parser;
use crate::Recordable;
use crate::record::own_moves;
use crate::record::score::Score;
use crate::record::tags::Known;

impl<P: Recordable> Parser<P> {
    /// Makes the token the legal move that starts there, if there is one. Only the marker goes first.
    pub(super) fn is_own_move(
        &self,
        token: Token,
        is_numbered: bool,
        tokens: &mut Tokens<'_>,
    ) -> bool {
        let is_marker = |tokens: &mut Tokens<'_>| match Score::read(tokens.text()) {
            Some(score) if token == Token::Result && !is_numbered && self.depth == 0 => {
                let is_expected = score == Score::Unfinished
                    || self.tagged().is_some_and(|tagged| tagged.verdict() == score.verdict());
                is_expected && is_last(tokens)
            }
            _ => false,
        };
        let rest = tokens.input.rest();
        let is_structure = token == Token::Number && rest.get(tokens.text().len()) == Some(&b' ');
        let length = (self.is_playing && !is_structure)
            .then(|| own_moves::longest(&self.line().1.end, rest));
        length
            .flatten()
            .filter(|_| !is_marker(tokens))
            .inspect(|&length| tokens.resize(length))
            .is_some()
    }

    fn tagged(&self) -> Option<Score> {
        self.tags.get(Known::Result).and_then(Score::read)
    }

    /// The result that a token on the main line marks, unless it is something that looks alike.
    pub(super) fn marker_of(
        &self,
        token: Token,
        is_numbered: bool,
        tokens: &mut Tokens<'_>,
    ) -> Option<Score> {
        let may_be_one =
            token == Token::Result || (token == Token::Glyph && tokens.text()[0] != b'$');
        let score = may_be_one.then(|| Score::read(tokens.text()))??;
        let is_marker = match (token, score) {
            // `+/-` is also a glyph.
            (Token::Glyph, Score::Forfeit(_)) => {
                let is_tagged = self.tagged() == Some(score);
                (self.main.len() == 0 && !self.tags.is_empty()) || (is_tagged && is_last(tokens))
            }
            (Token::Glyph, _) => false,
            // In PGN, `0-0` is also castling.
            (_, Score::BothForfeit) if P::GAME_TYPE.is_none() => {
                let is_illegal = self.is_playing && self.main.read_ply(tokens.text()).is_err();
                !is_numbered && self.tagged() == Some(score) && (is_illegal || is_last(tokens))
            }
            (_, Score::Unfinished) if is_forced_mark::<P>(tokens) => false,
            // The rest of a failed game is not played, so its moves may pass for results.
            _ => P::DIALECT.has_plain_moves || !self.has_failed || is_last(tokens),
        };
        is_marker.then_some(score)
    }
}

/// In PDN a star that touches its move marks it as forced.
pub(super) fn is_forced_mark<P: Recordable>(tokens: &Tokens<'_>) -> bool {
    P::GAME_TYPE.is_some()
        && tokens.text() == b"*"
        && matches!(tokens.input.before(), b'0'..=b'9' | b'!' | b'?')
}

/// The next token that is no comment.
pub(super) fn skip_comments(tokens: &mut Tokens<'_>) -> Token {
    loop {
        match tokens.next() {
            Token::Comment | Token::Bracketed | Token::Stray => {}
            token => return token,
        }
    }
}

/// Whether nothing but comments follows in the game.
fn is_last(tokens: &mut Tokens<'_>) -> bool {
    matches!(tokens.ahead(skip_comments), Token::Tag | Token::BadTag | Token::End)
}
