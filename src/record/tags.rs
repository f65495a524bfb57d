//! A record's tags.

use alloc::vec::Vec;

use super::{Cause, MAX_ITEM, MAX_TAGS, MAX_TEXT, cost};

macro_rules! known_tags {
    ($($tag:ident = $name:literal,)*) => {
        /// The tags that the writer may add by itself.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Known {
            $($tag,)*
        }

        impl Known {
            pub(super) fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            #[inline]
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
        Self { known: Some(known), name: known.name().as_bytes(), value }
    }

    /// Letter case does not matter, and `_` stands for any sign, as it does when a name is read.
    pub(super) fn is_named(self, name: &str) -> bool {
        let fits = |(ours, theirs): (&u8, u8)| {
            ours.eq_ignore_ascii_case(&theirs) || (*ours == b'_' && !theirs.is_ascii_alphanumeric())
        };
        self.name.len() == name.len() && self.name.iter().zip(name.bytes()).all(fits)
    }
}

/// Tags in their order, with all their text in one allocation.
#[derive(Clone, Default)]
pub(super) struct Tags {
    text: Vec<u8>,
    spans: Vec<Span>,
    /// A bit for each [`Known`] tag that is there.
    present: u16,
    /// What counts toward [`MAX_TEXT`].
    pub(super) size: usize,
}

#[derive(Clone, Copy)]
struct Span {
    known: Option<Known>,
    name: u32,
    value: u32,
    end: u32,
}

impl Tags {
    /// With room for the tags of most games.
    pub(super) fn roomy() -> Self {
        Self { text: Vec::with_capacity(512), spans: Vec::with_capacity(24), ..Self::default() }
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Tag<'_>> + Clone {
        self.spans.iter().map(|span| Tag {
            known: span.known,
            name: &self.text[span.name as usize..span.value as usize],
            value: &self.text[span.value as usize..span.end as usize],
        })
    }

    /// Each name and value, as users see them.
    pub(super) fn pairs(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.iter().map(|tag| (str::from_utf8(tag.name).expect("names are text"), tag.value))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub(super) fn has(&self, known: Known) -> bool {
        self.present & 1 << known as u16 != 0
    }

    /// Each value of a tag that may be repeated.
    pub(super) fn all(&self, known: Known) -> impl Iterator<Item = &[u8]> {
        let tags = self.iter().take(if self.has(known) { usize::MAX } else { 0 });
        tags.filter(move |tag| tag.known == Some(known)).map(|tag| tag.value)
    }

    pub(super) fn get(&self, known: Known) -> Option<&[u8]> {
        self.all(known).next()
    }

    pub(super) fn find(&self, name: &str) -> Option<&[u8]> {
        self.iter().find(|tag| tag.is_named(name)).map(|tag| tag.value)
    }

    /// Adds a tag whatever the limits. The first of each known tag never counts toward them, so a
    /// record that is within them still is once it is written.
    #[inline]
    pub(super) fn push(&mut self, Tag { known, name, value }: Tag<'_>) {
        if known.is_none_or(|known| self.has(known)) {
            self.size += cost(name.len() + value.len());
        }
        self.present |= known.map_or(0, |known| 1 << known as u16);
        let start = self.text.len() as u32;
        self.text.extend_from_slice(name);
        self.text.extend_from_slice(value);
        let end = self.text.len() as u32;
        self.spans.push(Span { known, name: start, value: start + name.len() as u32, end });
    }

    /// Adds a tag and checks the limits, when the record has `other_text` beside its tags.
    #[inline]
    pub(super) fn try_push(&mut self, tag: Tag<'_>, other_text: usize) -> Result<(), Cause> {
        if tag.name.len() + tag.value.len() > MAX_ITEM {
            return Err(Cause::TooMuchText);
        }
        self.push(tag);
        if self.spans.len() > MAX_TAGS + self.present.count_ones() as usize {
            Err(Cause::TooManyTags)
        } else if self.size + other_text > MAX_TEXT {
            Err(Cause::TooMuchText)
        } else {
            Ok(())
        }
    }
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
        let entries = self.pairs().map(|(name, value)| (name, crate::text::as_text(value)));
        f.debug_map().entries(entries).finish()
    }
}
