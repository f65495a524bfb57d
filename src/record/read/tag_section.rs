//! The parser's first stage: the tags, and where those of the next game begin.

use super::lexer::{Token, Tokens};
use super::parser::{Parser, Stage, fault};
use crate::Recordable;
use crate::record::tags::{Known, Tag};
use crate::record::{Cause, header};

impl<P: Recordable> Parser<P> {
    pub(super) fn read_tags(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Cause> {
        loop {
            let mut token = tokens.next();
            let is_in_block = self.tags.is_empty() || !tokens.follows_blank_line();
            let may_be_tag = is_in_block || matches!(token, Token::Bracketed | Token::BadTag);
            if token != Token::Tag && may_be_tag && tokens.reread_as_tag(token) {
                token = Token::Tag;
            }
            match token {
                Token::Tag if is_in_block || !self.is_repeated_in_block(tokens) => {
                    self.add_tag(tokens)?
                }
                Token::Tag => break self.go_on(Stage::Done, tokens),
                Token::Comment => self.add_comment(tokens)?,
                Token::Stray if P::DIALECT.has_plain_moves || tokens.text() == b"]" => {}
                Token::Open
                    if P::DIALECT.has_plain_moves
                        && self.tags.is_empty()
                        && tokens.reread_as_comment() =>
                {
                    self.add_comment(tokens)?;
                }
                Token::Bracketed if P::DIALECT.has_plain_moves && tokens.text().contains(&b'"') => {
                    return Err(fault(token, tokens));
                }
                Token::Bracketed if P::DIALECT.has_plain_moves => self.add_comment(tokens)?,
                Token::BadTag | Token::TooLong => return Err(fault(token, tokens)),
                _ => break self.go_on(Stage::Moves, tokens),
            }
        }
        Ok(())
    }

    /// After a game with no moves, only a tag that comes again shows the next one.
    fn is_repeated_in_block(&self, tokens: &mut Tokens<'_>) -> bool {
        let first = self.tags.iter().next().map(|tag| tag.name);
        tokens.ahead(|tokens| {
            loop {
                let name = tokens.tag().0;
                let is_known = Known::named(&name).is_some_and(|known| self.tags.has(known));
                if is_known || first.is_some_and(|first| first.eq_ignore_ascii_case(&name)) {
                    return true;
                } else if tokens.next() != Token::Tag || tokens.follows_blank_line() {
                    return false;
                }
            }
        })
    }

    #[inline]
    fn add_tag(&mut self, tokens: &Tokens<'_>) -> Result<(), Cause> {
        let (name, value) = tokens.tag();
        let tag = Tag::new(&name, &value);
        self.last_line = tokens.place.line;
        if self.has_failed {
            // The known tags still tell where the next game starts.
            let is_new = tag.known.is_some_and(|known| !self.tags.has(known));
            if is_new || self.tags.is_empty() {
                self.tags.push(tag);
            }
            return Ok(());
        }
        match tag.known {
            Some(Known::Fen) => self.start_line = self.last_line,
            Some(Known::Variant | Known::GameType) if self.other_rules.is_none() => {
                self.other_rules =
                    header::check_rules::<P>(tag).err().map(|cause| (self.last_line, cause));
            }
            _ => {}
        }
        self.tags.try_push(tag, self.notes.size)
    }
}
