//! Reading records game by game.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::result::Score;
use super::scanner::{Scanner, Source};
use super::write::move_number;
use super::{Cause, MAX_NESTING, Notes, PASS, Record, RecordError, Recordable};
use crate::text::excerpt;
use crate::{Game, Outcome, Reason};

/// The most input that is copied at a time.
const CHUNK: usize = 1 << 16;

impl<P: Recordable> Record<P> {
    /// Reads the games in some text or bytes, one by one. A bad game gives an error, and the next
    /// game is still read.
    pub fn read_all(
        text: &(impl AsRef<[u8]> + ?Sized),
    ) -> impl Iterator<Item = Result<Self, RecordError>> {
        let mut chunks = text.as_ref().chunks(CHUNK);
        Reader::new(move |buffer: &mut Vec<u8>| {
            buffer.extend_from_slice(chunks.next().unwrap_or_default());
            Ok(())
        })
    }

    /// Like [`read_all`](Self::read_all) for a file or a stream, in the memory of one game.
    #[cfg(feature = "std")]
    pub fn read_from(
        mut input: impl std::io::BufRead,
    ) -> impl Iterator<Item = Result<Self, RecordError>> {
        Reader::new(move |buffer: &mut Vec<u8>| {
            loop {
                match input.fill_buf() {
                    Ok(bytes) => {
                        let length = bytes.len().min(CHUNK);
                        buffer.extend_from_slice(&bytes[..length]);
                        input.consume(length);
                        return Ok(());
                    }
                    Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                    Err(error) => return Err(Cause::Io(error)),
                }
            }
        })
    }
}

struct Reader<P: Recordable, S> {
    scanner: Scanner<S>,
    draft: Draft<P>,
}

/// The game that is being read.
#[derive(Default)]
struct Draft<P: Recordable> {
    game: Game<P>,
    notes: Notes,
    /// The result after the moves.
    score: Option<Score>,
    /// The line of the last tag or word.
    line: usize,
    /// A refused `FEN` tag. It waits for the other tags, which may name other rules as the cause.
    bad_start: Option<RecordError>,
    in_moves: bool,
    /// Whether there was a move number above 1.
    past_first_move: bool,
    /// The number of open variations, and the line of the outermost.
    depth: usize,
    variation_line: usize,
    /// The game's error has been reported, and the rest of it is skipped.
    failed: bool,
}

impl<P: Recordable, S: Source> Iterator for Reader<P, S> {
    type Item = Result<Record<P>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let first = self.scanner.next_token();
            let line = self.scanner.line;
            let token = first.filter(|&first| !self.starts_next_game(first));
            let fault = token.and_then(|first| self.read_token(first).err());
            // A failed read cuts a token short, so it outranks whatever that token seemed to be.
            if let Some(cause) = self.scanner.take_failure() {
                self.draft.failed = true;
                return Some(Err(RecordError { line, cause }));
            }
            if let Some(cause) = fault
                && !core::mem::replace(&mut self.draft.failed, true)
            {
                let earlier = self.draft.bad_start.take();
                let earlier = earlier.filter(|_| !matches!(cause, Cause::OtherRules { .. }));
                return Some(Err(earlier.unwrap_or(RecordError { line, cause })));
            }
            if token.is_none() || (self.draft.score.is_some() && !self.scanner.comment_follows()) {
                let draft = core::mem::take(&mut self.draft);
                if !draft.failed && !draft.is_blank() {
                    return Some(draft.finish());
                }
                first?;
            }
        }
    }
}

impl<P: Recordable, S: Source> Reader<P, S> {
    fn new(source: S) -> Self {
        Self { scanner: Scanner::new(source), draft: Draft::default() }
    }

    /// Whether the token belongs to another game, when this one has no result to end it.
    #[inline]
    fn starts_next_game(&mut self, first: u8) -> bool {
        let Self { scanner, draft } = self;
        match first {
            b'[' => scanner.tag_start(0).is_some_and(|(name, _)| {
                let name = crate::text::ascii(&scanner.window(name.end)[name]);
                let is = |other: &str| name.eq_ignore_ascii_case(other);
                // After a game with no moves, only a tag that comes again shows the next one.
                let unique =
                    || ["Event", "Result", "FEN"].into_iter().any(is) || is(&draft.notes.tags[0].0);
                draft.in_moves || (draft.notes.tag(name).is_some() && unique())
            }),
            b'1' if draft.depth == 0 && scanner.at_line_start() => {
                let round_played = draft.game.history().len() >= draft.game.position().players();
                (draft.past_first_move || round_played)
                    && scanner.starts_with(b"1.")
                    && !scanner.starts_with(b"1..")
            }
            _ => false,
        }
    }

    #[inline]
    fn read_token(&mut self, first: u8) -> Result<(), Cause> {
        let Self { scanner, draft } = self;
        match first {
            b'[' => {
                draft.line = scanner.line;
                scanner.take_tag().and_then(|(name, value)| draft.add_tag(name, value))
            }
            b'{' | b';' => match scanner.take_comment()? {
                _ if draft.depth > 0 || draft.failed => Ok(()),
                text => draft.notes.add_comment(draft.game.history().len(), &text),
            },
            b'(' => {
                if draft.depth == 0 {
                    draft.variation_line = scanner.line;
                }
                scanner.take(1);
                (draft.depth, draft.in_moves) = (draft.depth + 1, true);
                if draft.depth > MAX_NESTING { Err(Cause::TooDeep) } else { Ok(()) }
            }
            b')' | b'}' => {
                scanner.take(1);
                let outer = draft.depth.checked_sub(1).filter(|_| first == b')');
                draft.depth = outer.ok_or(Cause::Unopened(first.into()))?;
                Ok(())
            }
            _ => {
                draft.line = scanner.line;
                let mut length = scanner.word_length();
                // In PGN only results and castling: `e4 - e5` could be one move or two.
                let may_have_blanks = P::GAME_TYPE.is_some() || first.is_ascii_digit();
                if may_have_blanks && !is_whole_result(scanner.window(length)) {
                    length = scanner.joined_length(length);
                }
                let word = String::from_utf8_lossy(scanner.take(length));
                if draft.depth == 0 { draft.add_word(&word) } else { Ok(()) }
            }
        }
    }
}

impl<P: Recordable> Draft<P> {
    fn add_tag(&mut self, name: String, value: Vec<u8>) -> Result<(), Cause> {
        let is = |other: &str| name.eq_ignore_ascii_case(other);
        let text = String::from_utf8_lossy(&value);
        let text = text.trim();
        let other_rules = if matches!(text, "" | "?") {
            false
        } else if is("Variant") {
            let names = [&[P::NAME, "From Position"], P::OTHER_NAMES];
            !names.into_iter().flatten().any(|name| text.eq_ignore_ascii_case(name))
        } else {
            is("GameType") && P::GAME_TYPE != text.split(',').next().map(str::trim)
        };
        let checked = if other_rules {
            Err(Cause::OtherRules {
                found: format!("{name} {}", excerpt(&value)),
                expected: P::NAME,
            })
        } else {
            Ok(())
        };
        if is("FEN") && !text.is_empty() {
            match text.parse().map_err(Cause::Start) {
                Ok(start) => self.game = Game::new(start),
                Err(cause) => self.bad_start = Some(RecordError { line: self.line, cause }),
            }
        }
        // Even a bad tag is kept, since tags tell where the next game starts.
        checked.and(self.notes.insert_tag(self.notes.tags.len(), name, value))
    }

    #[inline]
    fn add_word(&mut self, mut word: &str) -> Result<(), Cause> {
        self.in_moves = true;
        let is_pdn = P::GAME_TYPE.is_some();
        if !word.starts_with(|first: char| first.is_ascii_alphabetic()) {
            let number = word.trim_end_matches(['.', '…']);
            if is_number(number) {
                self.past_first_move |= !matches!(number, "" | "1");
                if number != word {
                    return Ok(());
                }
            } else if let Some(score) = Score::read(word, is_pdn) {
                self.score = Some(score);
                return Ok(());
            }
            word =
                word.split_once('…').filter(|(lead, _)| is_number(lead)).map_or(word, |(_, m)| m);
        }
        // A star that touches its move is the result in PGN, and marks a forced move in PDN.
        if let Some(m) = word.strip_suffix('*') {
            (word, self.score) = (m, (!is_pdn).then_some(Score::Unfinished));
        }
        if self.failed || is_annotation(word) {
            return Ok(());
        }
        self.game.play_recorded(word).or_else(|error| {
            // A number without dots may be a move, or half of one, so only the right one is skipped.
            let number = move_number(&self.game, self.game.history().len());
            if word.parse() == Ok(number) {
                return Ok(());
            }
            Err(Cause::Move { number, text: excerpt(word.as_bytes()), error })
        })
    }

    /// Whether there is nothing but what may stand between games, such as a row of dashes.
    fn is_blank(&self) -> bool {
        self.notes.tags.is_empty()
            && self.game.history().len() == 0
            && self.score.is_none()
            && self.depth == 0
    }

    fn finish(mut self) -> Result<Record<P>, RecordError> {
        if let Some(error) = self.bad_start {
            return Err(error);
        }
        if self.depth > 0 {
            return Err(RecordError { line: self.variation_line, cause: Cause::Unclosed('(') });
        }
        let score = self.score.unwrap_or(Score::Unfinished);
        self.settle(score).map_err(|cause| RecordError { line: self.line, cause })?;
        Ok(Record { game: self.game, notes: self.notes })
    }

    /// Declares the record's result, unless the moves have already given it.
    fn settle(&mut self, after_moves: Score) -> Result<(), Cause> {
        let tag = |name| self.notes.tag(name).map(String::from_utf8_lossy);
        let tagged =
            tag("Result").and_then(|text| Score::read(text.trim(), P::GAME_TYPE.is_some()));
        let winner = match (tagged.unwrap_or(Score::Unfinished), after_moves) {
            (Score::Finished(one), Score::Finished(other)) if one != other => {
                return Err(Cause::TwoResults);
            }
            (Score::Finished(winner), _) | (_, Score::Finished(winner)) => winner,
            _ => return Ok(()),
        };
        if Score::of(&self.game) == Score::Finished(winner) {
            return Ok(());
        }
        let reason =
            tag("Termination").and_then(|text| text.parse().ok()).unwrap_or(Reason::Unstated);
        let outcome = winner.map_or(Outcome::draw(reason), |winner| Outcome::win(winner, reason));
        match (self.game.overrule(outcome), self.game.outcome()) {
            (Ok(_), _) => Ok(()),
            (Err(_), Some(end)) => Err(Cause::WrongResult(end)),
            (Err(_), None) => Err(Cause::NoSuchWinner),
        }
    }
}

/// Whether a word is a result with both sides' points, so that a dash after it starts a remark.
#[inline]
fn is_whole_result(word: &[u8]) -> bool {
    word.contains(&b'-')
        && str::from_utf8(word).is_ok_and(|word| Score::read(word, false).is_some())
}

#[inline]
fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word is a NAG, or signs such as `!?` and `+-` that stand apart from their move.
#[inline]
fn is_annotation(word: &str) -> bool {
    let is_sign = |sign| "!?+-=/#±∓∞⩲⩱□".contains(sign);
    match word.strip_prefix('$') {
        Some(number) => is_number(number),
        None if word.starts_with(|first: char| first.is_ascii_alphanumeric()) => word == "e.p.",
        // A lone dash is part of a move or a result that has spaces in it.
        None => word != PASS && word != "-" && word.chars().all(is_sign),
    }
}
