//! The tags that follow from a game: reading its end from them, and writing them for it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::escapes::{self, LINE_BREAKS};
use super::format::Format;
use super::score::Score;
use super::tags::{Known, Tag, Tags, is_unknown};
use super::{Cause, termination};
use crate::text::{as_text, excerpt};
use crate::{Game, Outcome, Reason, Recordable};

/// The tags that come first in PGN, each with its value for "unknown".
const ROSTER: [(Known, &str); 7] = [
    (Known::Event, "?"),
    (Known::Site, "?"),
    (Known::Date, "????.??.??"),
    (Known::Round, "?"),
    (Known::White, "?"),
    (Known::Black, "?"),
    (Known::Result, "*"),
];

/// The outcome that the tags and the marker state, unless it is the one that the moves have given.
pub(super) fn stated_outcome(
    tags: &Tags,
    marker: Option<Score>,
    by_the_moves: Option<Outcome>,
    former_draw: Option<Outcome>,
) -> Result<Option<Outcome>, Cause> {
    let mut score = marker.unwrap_or(Score::Unfinished);
    for value in tags.values(Known::Result) {
        let tagged = Score::read(value).or(marker);
        score = score.agreed(tagged.ok_or_else(|| Cause::UnknownResult(excerpt(value)))?)?;
    }
    if score.verdict().is_none() || score.verdict() == Score::of(by_the_moves).verdict() {
        return Ok(None);
    }
    let exact = tags.value(Known::TerminationReason).and_then(|text| as_text(text).parse().ok());
    let rough = tags.value(Known::Termination).and_then(termination::reason);
    let implied = match score {
        Score::Forfeit(_) => Some(Reason::Forfeit),
        Score::Draw => former_draw.map(Outcome::reason),
        _ => None,
    };
    let reason = exact.or(rough.filter(|&reason| reason != Reason::Unstated)).or(implied);
    Ok(score.outcome(reason.unwrap_or(Reason::Unstated)))
}

/// All that the tags say of a game.
pub(super) struct Header {
    format: &'static Format,
    players: usize,
    outcome: Option<Outcome>,
    declared: Option<Reason>,
    /// Whether a reader would take a draw with no reason for one by an earlier release's limit.
    is_past_former_limit: bool,
    start: String,
    usual_start: String,
}

impl Header {
    pub(super) fn of<P: Recordable>(game: &Game<P>) -> Self {
        let former_limit = const { P::DIALECT.former_limit };
        Self {
            format: Format::of::<P>(),
            players: game.position().players(),
            outcome: game.outcome(),
            declared: game.declared_outcome().map(Outcome::reason),
            is_past_former_limit: former_limit.is_some_and(|most| game.reversible_plies() >= most),
            start: game.start().to_string(),
            usual_start: P::default().to_string(),
        }
    }

    /// The tags as they are written: as the standards ask for them, and in PGN with seven first.
    pub(super) fn written(&self, given: &Tags) -> Tags {
        let tags = self.completed(given, Some(Known::Termination));
        if self.format.is_pdn() {
            return tags;
        }
        let value = |known, unknown: &'static str| tags.value(known).unwrap_or(unknown.as_bytes());
        let roster = ROSTER.map(|(known, unknown)| Tag::known(known, value(known, unknown)));
        roster.into_iter().chain(tags.all().filter(|tag| !roster.contains(tag))).collect()
    }

    /// The tags for a game whose outcome was `before`. Of the texts about its end, only those go that
    /// are now false: a reason for a result that was taken back, or `unterminated`.
    pub(super) fn updated(&self, given: &Tags, before: Option<Outcome>) -> Tags {
        let still_holds = |tag: &Tag<'_>| match tag.known {
            Some(Known::TerminationReason) => false,
            Some(Known::Termination | Known::TerminationDetails) => match before {
                Some(_) => termination::reason(tag.value).is_none(),
                None => termination::standard(tag.value) != Some(termination::UNFINISHED),
            },
            _ => true,
        };
        self.completed(&given.all().filter(still_holds).collect(), None)
    }

    /// Puts in the tags that follow from the game, and replaces the one that is `also` named. A text
    /// that has to make way for a standard value moves to a tag for details.
    fn completed(&self, given: &Tags, also: Option<Known>) -> Tags {
        let mut derived = Tags::default();
        self.add_result(&mut derived, given);
        self.add_termination(&mut derived, given);
        self.add_rules_and_start(&mut derived, given);

        let mut tags = Tags::default();
        let add_derived = |tags: &mut Tags, known| {
            if let Some(value) = derived.value(known).filter(|_| !tags.has(known)) {
                tags.push(Tag::known(known, value));
            }
        };
        for tag in given.all() {
            match tag.known {
                Some(known) if known.is_derived() || Some(known) == also => {
                    add_derived(&mut tags, known);
                    let written = derived.value(known).unwrap_or_default();
                    self.details(tag, written).inspect(|&details| tags.push(details));
                }
                Some(known) => tags.push(Tag::known(known, tag.value)),
                None => tags.push(tag),
            }
        }
        derived.all().flat_map(|tag| tag.known).for_each(|known| add_derived(&mut tags, known));
        tags
    }

    /// The tag that keeps a text, if the value that is `written` in its place does not say as much.
    fn details<'a>(&self, tag: Tag<'a>, written: &[u8]) -> Option<Tag<'a>> {
        let details = match tag.known? {
            _ if tag.value == written => None,
            Known::Result => matches!(Score::read(tag.value), None | Some(Score::BothForfeit))
                .then_some(Known::ResultDetails),
            Known::Termination | Known::TerminationReason => {
                let is_said = tag.value.trim_ascii().eq_ignore_ascii_case(written)
                    || self.declared.is_some_and(|reason| as_text(tag.value).parse() == Ok(reason));
                (!is_said && !is_unknown(tag.value)).then_some(Known::TerminationDetails)
            }
            _ => None,
        };
        Some(Tag::known(details?, tag.value))
    }

    fn add_result(&self, tags: &mut Tags, given: &Tags) {
        let score = Score::of(self.outcome);
        // PDN has these results too.
        let as_given = given.value(Known::Result).filter(|&value| {
            self.format.is_pdn()
                && matches!(value, b"2-0" | b"0-2" | b"1-1" | b"0-0")
                && Score::read(value).is_some_and(|given| given.verdict() == score.verdict())
        });
        let usual = score.text(self.players);
        tags.push(Tag::known(Known::Result, as_given.unwrap_or(usual.as_bytes())));
    }

    fn add_termination(&self, tags: &mut Tags, given: &Tags) {
        let stated = self.declared.filter(|&reason| reason != Reason::Unstated);
        let value = match given.value(Known::Termination) {
            Some(text) => Some(termination::written(text, stated, self.outcome.is_some())),
            None => stated.map(|reason| termination::for_reason(reason).as_bytes()),
        };
        value.inspect(|value| tags.push(Tag::known(Known::Termination, value)));
        let rough = value.and_then(termination::reason).unwrap_or(Reason::Unstated);
        let is_needed = |&reason: &Reason| reason != rough || self.is_past_former_limit;
        if let Some(reason) = self.declared.filter(is_needed) {
            tags.push(Tag::known(Known::TerminationReason, reason.to_string().as_bytes()));
        }
    }

    fn add_rules_and_start(&self, tags: &mut Tags, given: &Tags) {
        let mut add = |known, text: &str| {
            let mut line = Vec::new();
            escapes::escape_into(&mut line, text.as_bytes(), LINE_BREAKS);
            let has_breaks = text.contains(['\n', '\r']);
            tags.push(Tag::known(known, if has_breaks { &line } else { text.as_bytes() }));
        };
        let format = self.format;
        let variant = (!format.is_pdn() && !format.is_default_variant).then_some(format.name);
        for (known, needed) in [(Known::Variant, variant), (Known::GameType, format.game_type)] {
            let serves =
                |value: &&[u8]| needed.is_none() || format.is_named_by(Tag::known(known, value));
            let value = given.values(known).find(serves).map(as_text);
            value.as_deref().or(needed).inspect(|value| add(known, value));
        }
        let has_start = given.values(Known::Fen).any(|value| !is_unknown(value));
        if has_start || self.start != self.usual_start {
            add(Known::SetUp, "1");
            add(Known::Fen, &self.start);
        } else if given.has(Known::SetUp) {
            add(Known::SetUp, "0");
        }
    }
}
