//! What the parser makes of the text between a result and the next game.

use super::lexer::{Token, Tokens};
use super::marker::skip_comments;
use super::parser::{Parser, Stage};
use crate::Recordable;
use crate::record::score::Score;
use crate::record::{Cause, header};

impl<P: Recordable> Parser<P> {
    pub(super) fn read_after_result(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Cause> {
        let mut takes_all = false;
        loop {
            let mut token = tokens.next();
            if self.is_remark(token, tokens) {
                token = Token::Comment;
            }
            let is_near = takes_all || !tokens.follows_blank_line();
            match token {
                Token::Comment if is_near => self.add_comment(tokens)?,
                Token::Comment if tokens.ahead(|tokens| self.no_game_follows(tokens)) => {
                    takes_all = true;
                    self.add_comment(tokens)?;
                }
                Token::Glyph if is_near => self.add_glyph(tokens)?,
                Token::Result if is_near || self.is_repeated(tokens) => {
                    let both = self.marker.zip(Score::read(tokens.text()));
                    self.marker =
                        both.map(|(first, again)| header::agreed(first, again)).transpose()?;
                    takes_all = false;
                }
                Token::Word if tokens.text() == b"--" => {}
                Token::Stray | Token::Close => {}
                _ => break self.go_on(Stage::Done, tokens),
            }
        }
        Ok(())
    }

    /// Makes the token a comment if it starts one without braces, as in `1-0 (time)` and `1-0 White resigns`.
    fn is_remark(&self, token: Token, tokens: &mut Tokens<'_>) -> bool {
        match token {
            Token::Open => tokens.reread_as_comment(),
            Token::Bracketed => !tokens.starts_line(),
            Token::Word if !tokens.starts_line() && !self.tags.is_empty() => {
                let starts_game = tokens.text() == b"1"
                    || (P::DIALECT.read_ply)(&P::default(), tokens.text()).is_ok();
                (!starts_game).then(|| tokens.reread_as_line()).is_some()
            }
            _ => false,
        }
    }

    fn no_game_follows(&self, tokens: &mut Tokens<'_>) -> bool {
        let next = skip_comments(tokens);
        next == Token::End || (next == Token::Result && self.is_repeated(tokens))
    }

    fn is_repeated(&self, tokens: &Tokens<'_>) -> bool {
        tokens.text() == b"*" || Score::read(tokens.text()) == self.marker
    }
}
