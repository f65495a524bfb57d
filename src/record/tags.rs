//! A record's tags.

use alloc::vec::Vec;

use super::limits::{self, GLYPH_COST, MAX_TAGS};
use super::{Cause, escapes};
use crate::text::excerpt;

macro_rules! known_tags {
    ($($tag:ident = $name:literal,)*) => {
        /// The tags that the writer may add by itself.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Known {
            $($tag,)*
        }

        impl Known {
            const NAMES: &[&str] = &[$($name),*];

            #[inline(always)]
            pub(super) fn named(name: &[u8]) -> Option<Self> {
                $(if name.eq_ignore_ascii_case($name.as_bytes()) {
                    return Some(Self::$tag);
                })*
                None
            }
        }
    };
}

known_tags! {
    Event = "Event",
    Site = "Site",
    Date = "Date",
    Round = "Round",
    White = "White",
    Black = "Black",
    Result = "Result",
    ResultDetails = "ResultDetails",
    Termination = "Termination",
    TerminationReason = "TerminationReason",
    TerminationDetails = "TerminationDetails",
    Variant = "Variant",
    GameType = "GameType",
    SetUp = "SetUp",
    Fen = "FEN",
}

impl Known {
    /// Whether the tag follows from the game.
    pub(super) fn is_derived(self) -> bool {
        matches!(self, Self::Result | Self::TerminationReason) || self >= Self::Variant
    }

    /// How many tags of this name the writer may add, which therefore count toward no limit. The texts
    /// of up to two other tags may join one that has details already.
    fn allowance(self) -> u8 {
        if matches!(self, Self::ResultDetails | Self::TerminationDetails) { 3 } else { 1 }
    }
}

pub(super) fn is_unknown(value: &[u8]) -> bool {
    matches!(value.trim_ascii(), b"" | b"?")
}

#[inline]
pub(super) fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tag<'a> {
    pub(super) known: Option<Known>,
    pub(super) name: &'a [u8],
    pub(super) value: &'a [u8],
}

impl<'a> Tag<'a> {
    #[inline]
    pub(super) fn new(name: &'a [u8], value: &'a [u8]) -> Self {
        Self { known: Known::named(name), name, value }
    }

    pub(super) fn known(known: Known, value: &'a [u8]) -> Self {
        Self { known: Some(known), name: Known::NAMES[known as usize].as_bytes(), value }
    }

    /// Letter case does not matter, and `_` stands for any sign, as it does when a name is read.
    fn is_named(self, name: &str) -> bool {
        let fits = |(ours, theirs): (&u8, u8)| {
            ours.eq_ignore_ascii_case(&theirs) || (*ours == b'_' && !theirs.is_ascii_alphanumeric())
        };
        self.name.len() == name.len() && self.name.iter().zip(name.bytes()).all(fits)
    }
}

/// A game's tags in their order, as [`Record::read_where`](super::Record::read_where) shows them.
#[derive(Clone, Default)]
pub struct Tags {
    text: Vec<u8>,
    spans: Vec<Span>,
    /// How much of each [`Known`] tag's allowance is used.
    used: [u8; Known::NAMES.len()],
    /// What counts toward `MAX_TAGS`, `MAX_ITEM` and `MAX_TEXT`.
    count: usize,
    longest: usize,
    pub(super) size: usize,
}

#[derive(Clone, Copy)]
struct Span {
    known: Option<Known>,
    /// The start and the end of the name, and those of the value.
    offsets: [u32; 4],
}

impl Tags {
    /// The value of the first tag with this name, in which letter case does not matter.
    #[must_use]
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.all().find(|tag| tag.is_named(name)).map(|tag| tag.value)
    }

    /// Every tag's name and value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.all().map(|tag| (str::from_utf8(tag.name).expect("names are text"), tag.value))
    }

    pub(super) fn all(&self) -> impl ExactSizeIterator<Item = Tag<'_>> {
        self.spans.iter().map(|span| self.tag(span))
    }

    #[inline]
    fn tag(&self, span: &Span) -> Tag<'_> {
        let [name, name_end, value, end] = span.offsets.map(|offset| offset as usize);
        Tag { known: span.known, name: &self.text[name..name_end], value: &self.text[value..end] }
    }

    pub(super) fn has(&self, known: Known) -> bool {
        self.used[known as usize] > 0
    }

    /// Each value of a tag that may be repeated.
    pub(super) fn values(&self, known: Known) -> impl Iterator<Item = &[u8]> {
        let spans = if self.has(known) { &self.spans[..] } else { &[] };
        let spans = spans.iter().filter(move |span| span.known == Some(known));
        spans.map(|span| self.tag(span).value)
    }

    pub(super) fn value(&self, known: Known) -> Option<&[u8]> {
        self.values(known).next()
    }

    /// The tags at the start of a text, which is copied once. `next` gives the offsets of each in turn.
    /// It stops short of the limits, and of any tag that names the rules or the start.
    #[inline]
    pub(super) fn from_block(text: &[u8], mut next: impl FnMut() -> Option<[usize; 4]>) -> Self {
        let mut tags = Self { spans: Vec::with_capacity(32), ..Self::default() };
        while let Some(offsets @ [name, name_end, ..]) = next().filter(|_| tags.spans.len() < 32)
            && let known = Known::named(&text[name..name_end])
            && known < Some(Known::Variant)
        {
            tags.add_span(known, offsets);
        }
        tags.text = text[..tags.block_end().unwrap_or(0)].into();
        tags
    }

    /// The offset at which the last value ends.
    pub(super) fn block_end(&self) -> Option<usize> {
        self.spans.last().map(|span| span.offsets[3] as usize)
    }

    /// Adds a tag whatever the limits.
    pub(super) fn push(&mut self, Tag { known, name, value }: Tag<'_>) {
        let (start, middle) = (self.text.len(), self.text.len() + name.len());
        self.text.extend_from_slice(name);
        self.text.extend_from_slice(value);
        self.add_span(known, [start, middle, middle, self.text.len()]);
    }

    #[inline(always)]
    fn add_span(&mut self, known: Option<Known>, offsets: [usize; 4]) {
        // The writer may give a known tag a longer name, so only its value counts.
        let length = known.map_or(offsets[1] - offsets[0], |_| 0) + offsets[3] - offsets[2];
        self.longest = self.longest.max(length);
        match known.filter(|&known| self.used[known as usize] < known.allowance()) {
            Some(known) => self.used[known as usize] += 1,
            None => (self.count, self.size) = (self.count + 1, self.size + length.max(GLYPH_COST)),
        }
        self.spans.push(Span { known, offsets: offsets.map(|offset| offset as u32) });
    }

    /// Whether writing could take the tags past a limit, when the record's notes have this size.
    pub(super) fn are_near_limits(&self, notes: usize) -> bool {
        self.count > MAX_TAGS / 2
            || limits::check_text(2 * self.longest, 2 * (self.size + notes)).is_err()
    }

    /// Checks the limits, when the record's notes have this size.
    #[inline]
    pub(super) fn check(&self, notes: usize) -> Result<(), Cause> {
        limits::check_text(self.longest, self.size + notes)?;
        if self.count <= MAX_TAGS { Ok(()) } else { Err(Cause::TooManyTags) }
    }

    /// The tags once a user has set this one.
    pub(super) fn with(&self, name: &str, value: &[u8]) -> Result<Self, Cause> {
        let is_name = !name.is_empty() && name.bytes().all(is_in_name);
        is_name.ok_or_else(|| Cause::TagName(excerpt(name.as_bytes())))?;
        check_not_derived(name)?;
        limits::check_text(value.len(), 0)?;
        (!value.contains(&b'\n') && !value.contains(&b'\r')).ok_or(Cause::LineBreakInTag)?;
        let old = self.all().enumerate().find(|(_, tag)| tag.is_named(name));
        let free = self.all().take_while(|tag| !tag.known.is_some_and(Known::is_derived));
        let (place, new) = old.unwrap_or((free.count(), Tag::new(name.as_bytes(), value)));
        let later = self.all().skip(place).filter(|tag| !tag.is_named(name));
        Ok(self.all().take(place).chain([Tag { value, ..new }]).chain(later).collect())
    }

    pub(super) fn remove(&mut self, name: &str) -> Result<bool, Cause> {
        check_not_derived(name)?;
        let was_there = self.get(name).is_some();
        *self = self.all().filter(|tag| !tag.is_named(name)).collect();
        Ok(was_there)
    }

    pub(super) fn to_utf8(&self) -> Self {
        let mut tags = Self::default();
        self.all().for_each(|tag| tags.push(Tag { value: &escapes::utf8(tag.value), ..tag }));
        tags
    }
}

fn check_not_derived(name: &str) -> Result<(), Cause> {
    let is_derived = Known::named(name.as_bytes()).is_some_and(Known::is_derived);
    (!is_derived).ok_or_else(|| Cause::DerivedTag(name.into()))
}

impl<'a> FromIterator<Tag<'a>> for Tags {
    fn from_iter<I: IntoIterator<Item = Tag<'a>>>(all: I) -> Self {
        let mut tags = Self::default();
        all.into_iter().for_each(|tag| tags.push(tag));
        tags
    }
}

impl core::fmt::Debug for Tags {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let entries = self.iter().map(|(name, value)| (name, crate::text::as_text(value)));
        f.debug_map().entries(entries).finish()
    }
}
