//! The parser's first stage: the tags, and what stands among them.

use super::lexer::Token;
use super::parser::{Fault, Parser, Stage};
use crate::record::score::Score;
use crate::record::tags::{Known, Tag, is_unknown};
use crate::record::{Cause, Tags, as_text, escapes};

impl Parser<'_> {
    pub(super) fn read_tags(
        &mut self,
        is_wanted: &mut dyn FnMut(&Tags) -> bool,
    ) -> Result<(), Fault> {
        // These faults wait for the other tags, so that the error has them all.
        let (mut bad_tag, mut other_rules, mut fen_offset) = (None, None, 0);
        let (format, mut is_apart) = (self.lexer.format, false);
        if !self.is_skipping {
            self.tags = self.lexer.usual_tags();
            (self.progress.has_tags, self.last) = (self.lexer.end > 0, self.lexer.start);
        }
        let next = loop {
            let token = self.next_among_tags();
            let (text, has_tags) = (self.lexer.text(), self.progress.has_tags);
            is_apart |= self.lexer.follows_blank_line();
            match token {
                Token::Tag
                    if core::mem::take(&mut is_apart)
                        && (has_tags || self.is_skipping || bad_tag.is_some())
                        && self.starts_next_game() =>
                {
                    break Stage::Done;
                }
                Token::Tag if self.is_skipping => self.progress.has_tags = true,
                Token::Tag => {
                    let (name, value) = self.lexer.tag();
                    let tag = Tag::new(&name, &value);
                    self.last = self.lexer.start;
                    match tag.known {
                        Some(Known::Fen) => fen_offset = self.last,
                        Some(Known::Variant | Known::GameType) if other_rules.is_none() => {
                            other_rules =
                                format.check_rules(tag).err().map(|cause| self.fault(cause));
                        }
                        _ => {}
                    }
                    self.tags.push(tag);
                    self.tags.check(self.tree.size).map_err(|cause| self.fault(cause))?;
                    self.progress.has_tags = true;
                }
                Token::Comment => self.add_comment()?,
                Token::Stray if text == b"]" => {}
                Token::Unclosed if text == b"[" => {
                    bad_tag.get_or_insert_with(|| self.fault(self.lexer.complaint()));
                    self.lexer.extend_to_line_end();
                }
                Token::End => break Stage::Done,
                // The first move of a user's own game may look like any of the rest.
                _ if has_tags && !format.has_plain_moves => break Stage::Moves,
                Token::Bracketed if text.contains(&b'"') => {
                    bad_tag.get_or_insert_with(|| self.fault(self.lexer.complaint()));
                }
                Token::Bracketed => self.add_comment()?,
                _ if !format.has_plain_moves => break Stage::Moves,
                Token::Stray | Token::Close => {}
                Token::Word if matches!(text, b"--" | b"---") && self.expects_no_move() => {}
                Token::Sign if !has_tags => self.add_sign(text, false)?,
                Token::Open if !has_tags && self.lexer.extend_to_closing_bracket() => {
                    self.add_comment()?
                }
                _ => break Stage::Moves,
            }
        };
        let first = self.lexer.start;
        self.go_on(Stage::Tags);
        bad_tag.map_or(Ok(()), Err)?;
        self.progress.stage = next;
        self.progress.tagged = self.tags.value(Known::Result).and_then(Score::read);

        // In some games only the legal moves show where the game ends, so those are played even if unwanted.
        let can_skip = format.has_plain_moves && self.progress.tagged != Some(Score::BothForfeit);
        self.is_skipping |= self.progress.has_tags
            && !self.is_skipping
            && can_skip
            && self.lexer.has_seen_enough()
            && !is_wanted(&self.tags);
        if !self.is_skipping {
            other_rules.map_or(Ok(()), Err)?;
            self.set_up().map_err(|cause| (fen_offset, cause))?;
        }
        self.first = (next == Stage::Moves).then_some(first);
        Ok(())
    }

    /// The next token, which is a tag if a person would plainly take it for one.
    #[inline]
    fn next_among_tags(&mut self) -> Token {
        let token = self.lexer.next();
        if matches!(token, Token::Tag | Token::Number) {
            return token;
        }
        let is_in_block = self.progress.has_tags && !self.lexer.follows_blank_line();
        let is_bracket = self.lexer.is_bracket();
        let may_be_tag = is_bracket || is_in_block || !self.progress.has_tags;
        let mut as_tag = self.lexer;
        if !may_be_tag || !as_tag.extend_to_loose_tag(token) {
            return token;
        }
        // `[Diagram]` is a remark. So is `[White resigns]` a blank line before other tags, and
        // `[White to move]` a blank line after them, right before the moves.
        let is_remark = !is_in_block
            && !as_tag.tag_line.is_quoted
            && (as_tag.tag().1.is_empty()
                || self.lexer.ahead(|lexer| {
                    *lexer = as_tag;
                    let (next, is_apart) = (lexer.next(), lexer.follows_blank_line());
                    if self.progress.has_tags {
                        !lexer.is_bracket() && !is_apart
                    } else {
                        next == Token::Tag && is_apart
                    }
                }));
        if !is_remark && self.lexer.extend_to_loose_tag(token) { Token::Tag } else { token }
    }

    /// After a game with no moves, only a blank line and a tag that comes again show the next one.
    fn starts_next_game(&mut self) -> bool {
        let (tags, first) = (&self.tags, self.tags.all().next());
        self.lexer.ahead(|lexer| {
            loop {
                let name = lexer.tag().0;
                let is_known = Known::named(&name).is_some_and(|known| tags.has(known));
                if is_known || first.is_none_or(|first| first.name.eq_ignore_ascii_case(&name)) {
                    return true;
                } else if lexer.next() != Token::Tag || lexer.follows_blank_line() {
                    return false;
                }
            }
        })
    }

    /// Whether dashes are no null move here: they divide games, or are the marker `--:--`.
    fn expects_no_move(&self) -> bool {
        let tagged = self.tags.value(Known::Result).and_then(Score::read);
        !self.progress.has_tags || tagged == Some(Score::BothForfeit)
    }

    /// Starts from the position of the `FEN` tag, or from the usual one.
    fn set_up(&mut self) -> Result<(), Cause> {
        let mut values = self.tags.values(Known::Fen).filter(|value| !is_unknown(value));
        let Some(fen) = values.next() else { return self.lines.start(None).map_err(Cause::Start) };
        values.all(|other| other == fen).ok_or(Cause::TwoStarts)?;
        let mut start = |fen: &[u8]| self.lines.start(Some(as_text(fen).trim()));
        // The text of a user's own position may have line breaks.
        let unescaped = escapes::unescaped(fen, escapes::LINE_BREAKS);
        start(fen).or_else(|error| start(&unescaped).map_err(|_| Cause::Start(error)))
    }
}
