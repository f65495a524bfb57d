//! Parsing one game from a slice. The files beside this one have the stages.

use alloc::string::String;
use alloc::vec::Vec;

use super::lexer::Lexer;
use super::lines::Lines;
use super::movetext::Lead;
use super::signs;
use crate::record::score::Score;
use crate::record::tree::Tree;
use crate::record::{Cause, LineId, Tags};

/// A cause, and its offset.
pub(super) type Fault = (usize, Cause);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Tags,
    Moves,
    AfterResult,
    Done,
}

/// All that it takes to find the end of a game. After an error, it is all that is kept of the game.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    pub(super) stage: Stage,
    pub(super) has_tags: bool,
    /// What the `Result` tag says.
    pub(super) tagged: Option<Score>,
    /// The brackets that are open.
    pub(super) depth: usize,
    /// Whether the first move is over or has failed, so that a `1.` may start another game.
    pub(super) is_under_way: bool,
    pub(super) marker: Option<Score>,
}

/// A line that is being read.
#[derive(Clone, Copy)]
pub(super) struct OpenLine {
    pub(super) id: LineId,
    /// The plies from the start of the game to its own start.
    pub(super) offset: usize,
    pub(super) plies: usize,
}

/// A game without its moves, which are in the [`Lines`].
pub(super) struct Parsed {
    pub(super) tags: Tags,
    pub(super) tree: Tree,
    pub(super) marker: Option<Score>,
    /// The offset of its last tag, move or marker.
    pub(super) last: usize,
}

pub(super) struct Parser<'a> {
    pub(super) lexer: Lexer<'a>,
    pub(super) lines: &'a mut dyn Lines,
    pub(super) progress: Progress,
    /// Whether the game has failed or is not wanted, so that only its end is looked for.
    pub(super) is_skipping: bool,
    pub(super) tags: Tags,
    pub(super) tree: Tree,
    pub(super) line: OpenLine,
    /// The lines around it, from the main line on.
    pub(super) outer: Vec<OpenLine>,
    /// The offsets of the first token after the tags, and of the last tag, move or marker.
    pub(super) first: Option<usize>,
    pub(super) last: usize,
    /// The offset of the outermost open bracket.
    pub(super) bracket: usize,
    /// What counts toward [`MAX_PLIES`](crate::MAX_PLIES).
    pub(super) plies: usize,
    pub(super) lead: Option<Lead>,
    /// A move number that waits for its move.
    pub(super) number: Option<&'a [u8]>,
    /// Whether a piece's letter has stood apart from its square, as in `N f3`.
    pub(super) has_spaced_letters: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn new(
        lexer: Lexer<'a>,
        lines: &'a mut dyn Lines,
        failed: Option<Progress>,
    ) -> Self {
        Self {
            lexer,
            lines,
            progress: failed.unwrap_or_default(),
            is_skipping: failed.is_some(),
            tags: Tags::default(),
            tree: Tree::default(),
            line: OpenLine { id: LineId::MAIN, offset: 0, plies: 0 },
            outer: Vec::new(),
            first: None,
            last: 0,
            bracket: 0,
            plies: 0,
            lead: None,
            number: None,
            has_spaced_letters: false,
        }
    }

    /// Reads up to the end of the game, or up to a fault.
    pub(super) fn read(&mut self, is_wanted: &mut dyn FnMut(&Tags) -> bool) -> Result<(), Fault> {
        if self.progress.stage == Stage::Tags {
            self.read_tags(is_wanted)?;
        }
        match self.progress.stage {
            Stage::Moves if self.is_skipping => self.skip_moves(),
            Stage::Moves => self.read_moves().inspect_err(|_| self.progress.is_under_way = true)?,
            _ => {}
        }
        if self.progress.stage == Stage::AfterResult {
            self.read_after_result()?;
        }
        let has_notes = self.tree.plies > 0 || (self.tree.size > 0 && self.first.is_some());
        (!self.is_blank() || !has_notes).ok_or_else(|| (self.first.unwrap_or(0), Cause::NoGame))
    }

    /// Whether there are no tags, moves or result.
    pub(super) fn is_blank(&self) -> bool {
        !self.progress.has_tags && self.line.plies == 0 && self.progress.marker.is_none()
    }

    pub(super) fn moves_so_far(&self) -> Vec<String> {
        self.first.map_or(Vec::new(), |_| self.lines.moves())
    }

    /// The game, whose slice starts at this offset.
    pub(super) fn finish(self, start: usize) -> Parsed {
        let Self { tags, mut tree, progress, last, .. } = self;
        tree[LineId::MAIN].gaps.shrink_to_fit();
        Parsed { tags, tree, marker: progress.marker, last: start + last }
    }

    /// Leaves the current token to another stage, or to the next game.
    pub(super) fn go_on(&mut self, stage: Stage) {
        self.lexer.put_back();
        self.progress.stage = stage;
    }

    pub(super) fn fault(&self, cause: Cause) -> Fault {
        (self.lexer.start, cause)
    }

    /// Keeps the current token as a comment.
    #[inline(always)]
    pub(super) fn add_comment(&mut self) -> Result<(), Fault> {
        if self.is_skipping { Ok(()) } else { self.add_text(&self.lexer.comment()) }
    }

    #[inline(always)]
    pub(super) fn add_text(&mut self, text: &[u8]) -> Result<(), Fault> {
        self.tree.charge(text, self.tags.size).map_err(|cause| self.fault(cause))?;
        self.tree.push_comment(self.line.id, self.line.plies, text);
        Ok(())
    }

    /// Keeps a sign as its glyph if it follows a move or is one like `$1`, and else as a comment.
    pub(super) fn add_sign(&mut self, sign: &[u8], follows_move: bool) -> Result<(), Fault> {
        let glyph = signs::glyph(sign).filter(|_| follows_move || sign.starts_with(b"$"));
        let Some(glyph) = glyph else { return self.add_comment() };
        self.tree.charge(&[], self.tags.size).map_err(|cause| self.fault(cause))?;
        self.tree.gap_mut(self.line.id, self.line.plies).glyphs.push(glyph);
        Ok(())
    }
}
