//! The parser's last stage: the text between a result and the next game.

use super::lexer::{Lexer, Token};
use super::parser::{Fault, Parser, Progress, Stage};
use crate::record::score::Score;

impl Parser<'_> {
    pub(super) fn read_after_result(&mut self) -> Result<(), Fault> {
        let (mut is_on_line, mut is_far, mut takes_all) = (self.progress.has_tags, false, false);
        loop {
            let token = self.lexer.next();
            is_on_line &= !self.lexer.starts_line();
            is_far |= self.lexer.follows_blank_line();
            let (progress, text) = (self.progress, self.lexer.text());
            // Notes after a blank line lead the next game, if there is one.
            let trailer = trailer(&mut self.lexer, token, progress, is_on_line, is_far);
            if matches!(trailer, Trailer::Note) && is_far && !takes_all {
                takes_all = self.lexer.ahead(|lexer| no_game_follows(lexer, progress));
                if !takes_all {
                    break;
                }
            }
            match trailer {
                Trailer::Note if token == Token::Sign && self.lexer.text() == text => {
                    self.add_sign(text, self.line.plies > 0 && !is_far)?;
                }
                Trailer::Note => self.add_comment()?,
                Trailer::StrayMoves => {
                    self.add_comment()?;
                    (is_far, takes_all) = (false, false);
                }
                Trailer::Result(again) => {
                    let agreed = progress.marker.unwrap_or(again).agreed(again);
                    self.progress.marker = Some(agreed.map_err(|cause| self.fault(cause))?);
                    (is_far, takes_all) = (false, false);
                }
                Trailer::Punctuation => {}
                Trailer::NextGame => break,
            }
        }
        self.go_on(Stage::Done);
        Ok(())
    }
}

/// What can follow a result.
enum Trailer {
    Note,
    /// Text that starts no game: moves from a number above 1, or words right below a game with tags.
    StrayMoves,
    Result(Score),
    Punctuation,
    NextGame,
}

/// What a token is after the result. If it starts a comment without braces, it is extended to that.
///
/// `is_on_line` holds on the result's line in a game with tags, and `is_far` after a blank line.
fn trailer(
    lexer: &mut Lexer<'_>,
    token: Token,
    game: Progress,
    is_on_line: bool,
    is_far: bool,
) -> Trailer {
    let text = lexer.text();
    let repeats = |again: Score| again == Score::Unfinished || Some(again) == game.marker;
    let agrees = |again| game.marker.is_some_and(|marker| marker.agreed(again).is_ok());
    match token {
        Token::End => Trailer::NextGame,
        Token::Number if text == b"1." => Trailer::NextGame,
        _ if lexer.starts_tags(token) => Trailer::NextGame,
        Token::Comment | Token::Bracketed => Trailer::Note,
        Token::Open if lexer.extend_to_closing_bracket() => Trailer::Note,
        Token::Result
            if let Some(again) = Score::read(text)
                && (if is_far { repeats(again) } else { !is_on_line || agrees(again) }) =>
        {
            Trailer::Result(again)
        }
        Token::Sign if !is_on_line || text.starts_with(b"$") => Trailer::Note,
        Token::Unclosed if text != b"[" => Trailer::NextGame,
        _ if is_on_line => {
            lexer.extend_to_remark();
            let is_alone = matches!(token, Token::Stray | Token::Close) && lexer.text() == text;
            if is_alone { Trailer::Punctuation } else { Trailer::Note }
        }
        Token::Stray | Token::Close => Trailer::Punctuation,
        Token::Word if matches!(text, b"--" | b"---" | b"<>") => Trailer::Punctuation,
        Token::Word if !game.has_tags || is_far => Trailer::NextGame,
        Token::Number if text.starts_with(b"1.") => Trailer::NextGame,
        Token::Number | Token::Word if !lexer.ahead(|lexer| lexer.extend_to_loose_tag(token)) => {
            lexer.extend_to_remark();
            Trailer::StrayMoves
        }
        _ => Trailer::NextGame,
    }
}

fn no_game_follows(lexer: &mut Lexer<'_>, game: Progress) -> bool {
    loop {
        let token = lexer.next();
        match trailer(lexer, token, game, false, true) {
            Trailer::Note | Trailer::Punctuation => {}
            Trailer::Result(_) | Trailer::StrayMoves => return true,
            Trailer::NextGame => return token == Token::End,
        }
    }
}
