//! The text that a record holds beside its game.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Cause, MAX_ITEM, MAX_TAGS, MAX_TEXT};

/// A record's tags and comments, within the limits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    pub(super) tags: Vec<(String, Vec<u8>)>,
    /// Each with the number of plies before it, in that order.
    pub(super) comments: Vec<(usize, Vec<u8>)>,
    size: usize,
}

impl Notes {
    pub(super) fn tag(&self, name: &str) -> Option<&[u8]> {
        self.tags
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| &value[..])
    }

    /// Counts a tag or a comment of this length, in place of `replaced` bytes.
    pub(super) fn make_room(
        &mut self,
        length: usize,
        replaced: Option<usize>,
    ) -> Result<(), Cause> {
        let cost = |length: usize| length.max(32);
        let size = self.size + cost(length) - replaced.map_or(0, cost);
        if length > MAX_ITEM || size > MAX_TEXT {
            return Err(Cause::TooMuchText);
        }
        self.size = size;
        Ok(())
    }

    pub(super) fn insert_tag(
        &mut self,
        place: usize,
        name: String,
        value: Vec<u8>,
    ) -> Result<(), Cause> {
        if self.tags.len() == MAX_TAGS {
            return Err(Cause::TooManyTags);
        }
        self.make_room(name.len() + value.len(), None)?;
        self.tags.insert(place, (name, value));
        Ok(())
    }

    pub(super) fn add_comment(&mut self, plies: usize, text: &[u8]) -> Result<(), Cause> {
        let mut comment = Vec::with_capacity(text.len());
        for (i, &byte) in text.iter().enumerate() {
            match byte {
                b'\r' if text.get(i + 1) == Some(&b'\n') => {}
                b'\r' => comment.push(b'\n'),
                _ => comment.push(byte),
            }
        }
        self.make_room(comment.len(), None)?;
        let place = self.comments.partition_point(|&(before, _)| before <= plies);
        self.comments.insert(place, (plies, comment));
        Ok(())
    }
}
