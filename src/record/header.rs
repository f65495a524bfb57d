//! The tags that follow from a game: reading the game from them, and writing them for it.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::escapes::{self, LINE_BREAKS};
use super::score::Score;
use super::tags::{Known, Tag, Tags};
use super::{Cause, termination};
use crate::recordable::is_same_name;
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

fn is_unknown(value: &[u8]) -> bool {
    matches!(value.trim_ascii(), b"" | b"?")
}

/// Whether a `Variant` or `GameType` tag names the rules of `P`.
pub(super) fn names<P: Recordable>(tag: Tag<'_>) -> bool {
    let text = as_text(tag.value);
    match tag.known {
        Some(Known::Variant) => {
            [P::NAME].iter().chain(P::OTHER_NAMES).any(|name| is_same_name(name, &text))
        }
        Some(Known::GameType) => {
            let mut fields = text.split(',').map(str::trim);
            let fits = |(given, usual): (&str, &&str)| {
                given.is_empty() || given.eq_ignore_ascii_case(usual)
            };
            fields.next() == P::GAME_TYPE && fields.zip(P::DIALECT.game_type_board).all(fits)
        }
        _ => false,
    }
}

/// Refuses a tag that names other rules.
pub(super) fn check_rules<P: Recordable>(tag: Tag<'_>) -> Result<(), Cause> {
    let text = as_text(tag.value);
    let is_open = tag.known == Some(Known::Variant) && is_same_name(&text, "From Position");
    if is_unknown(tag.value) || is_open || names::<P>(tag) {
        return Ok(());
    }
    let found = format!("{} {}", as_text(tag.name), excerpt(tag.value));
    Err(Cause::OtherRules { found, expected: P::NAME })
}

/// The position of the `FEN` tag, or the usual start.
pub(super) fn start<P: Recordable>(tags: &Tags) -> Result<P, Cause> {
    let read = |value: &[u8]| {
        let read = |value: &[u8]| (P::DIALECT.read_start)(as_text(value).trim());
        // The text of a user's own position may have line breaks.
        let unescaped = |error| read(&escapes::unescaped(value, LINE_BREAKS)).map_err(|_| error);
        read(value).or_else(unescaped).map_err(Cause::Start)
    };
    let mut values = tags.all(Known::Fen).filter(|value| !is_unknown(value));
    let Some(first) = values.next() else { return Ok(P::default()) };
    if values.any(|other| other != first) { Err(Cause::TwoStarts) } else { read(first) }
}

/// Declares the result that the tags and the markers give, unless the moves already have.
pub(super) fn settle<P: Recordable>(
    game: &mut Game<P>,
    tags: &Tags,
    marker: Option<Score>,
) -> Result<(), Cause> {
    let mut score = marker.unwrap_or(Score::Unfinished);
    for value in tags.all(Known::Result) {
        let tagged = Score::read(value).or(marker);
        score = agreed(score, tagged.ok_or_else(|| Cause::UnknownResult(excerpt(value)))?)?;
    }
    let Some(winner) = score.verdict().filter(|_| score.verdict() != Score::of(game).verdict())
    else {
        return Ok(());
    };
    let exact = tags.get(Known::TerminationReason).and_then(|text| as_text(text).parse().ok());
    let reason =
        exact.unwrap_or_else(|| match tags.get(Known::Termination).map(termination::reason) {
            None | Some(Reason::Unstated) if matches!(score, Score::Forfeit(_)) => Reason::Forfeit,
            given => given.unwrap_or(Reason::Unstated),
        });
    let outcome = winner.map_or(Outcome::draw(reason), |winner| Outcome::win(winner, reason));
    match (game.overrule(outcome), game.outcome()) {
        (Ok(_), _) => Ok(()),
        (Err(_), Some(end)) => Err(Cause::WrongResult(end)),
        (Err(_), None) => Err(Cause::NoSuchWinner),
    }
}

/// The more telling of two statements of the result.
pub(super) fn agreed(one: Score, other: Score) -> Result<Score, Cause> {
    match (one.verdict(), other.verdict()) {
        (Some(first), Some(second)) if first != second => Err(Cause::TwoResults),
        (Some(_), _) if !matches!(other, Score::Forfeit(_)) => Ok(one),
        _ => Ok(other),
    }
}

/// The tags, with those that follow from the game as the standards ask for them. A text that has to
/// make way for a standard value moves to a tag for details.
pub(super) fn completed<P: Recordable>(game: &Game<P>, given: &Tags) -> Tags {
    let mut derived = Tags::default();
    add_result(&mut derived, game, given);
    add_termination(&mut derived, game, given);
    add_rules_and_start(&mut derived, game, given);

    let mut tags = Tags::default();
    let add_derived = |tags: &mut Tags, known| {
        derived
            .get(known)
            .filter(|_| !tags.has(known))
            .inspect(|value| tags.push(Tag::known(known, value)));
    };
    for tag in given.iter() {
        let Some(known) =
            tag.known.filter(|&known| known.is_derived() || known == Known::Termination)
        else {
            tags.push(tag.known.map_or(tag, |known| Tag::known(known, tag.value)));
            continue;
        };
        add_derived(&mut tags, known);
        let written = derived.get(known).unwrap_or_default();
        let details = match known {
            Known::Result => {
                let is_lost = matches!(Score::read(tag.value), None | Some(Score::BothForfeit));
                (is_lost && tag.value != written).then_some(Known::ResultDetails)
            }
            Known::Termination | Known::TerminationReason => {
                let reason = game.declared_outcome().map(Outcome::reason);
                let is_said = tag.value.trim_ascii().eq_ignore_ascii_case(written)
                    || reason.is_some_and(|reason| as_text(tag.value).parse() == Ok(reason));
                (!is_said && !is_unknown(tag.value)).then_some(Known::TerminationDetails)
            }
            _ => None,
        };
        details.inspect(|&details| tags.push(Tag::known(details, tag.value)));
    }
    derived.iter().flat_map(|tag| tag.known).for_each(|known| add_derived(&mut tags, known));
    tags
}

/// [`completed`], without what the tags said of the outcome `before`.
pub(super) fn with_new_outcome<P: Recordable>(
    game: &Game<P>,
    given: &Tags,
    before: Option<Outcome>,
) -> Tags {
    let still_holds = |tag: &Tag<'_>| match tag.known {
        Some(Known::Termination | Known::TerminationReason) => false,
        Some(Known::TerminationDetails) => before.is_none(),
        _ => true,
    };
    completed(game, &given.iter().filter(still_holds).collect())
}

fn add_result<P: Recordable>(tags: &mut Tags, game: &Game<P>, given: &Tags) {
    let score = Score::of(game);
    // PDN has these results too.
    let as_given = given.get(Known::Result).filter(|&value| {
        P::GAME_TYPE.is_some()
            && matches!(value, b"2-0" | b"0-2" | b"1-1" | b"0-0")
            && Score::read(value).is_some_and(|given| given.verdict() == score.verdict())
    });
    let usual = score.text(game.position().players());
    tags.push(Tag::known(Known::Result, as_given.unwrap_or(usual.as_bytes())));
}

fn add_termination<P: Recordable>(tags: &mut Tags, game: &Game<P>, given: &Tags) {
    let declared = game.declared_outcome().map(Outcome::reason);
    let stated = declared.filter(|&reason| reason != Reason::Unstated);
    let value = match given.get(Known::Termination) {
        Some(text) => termination::standard(text).unwrap_or_else(|| match game.outcome() {
            Some(_) => termination::for_reason(stated.unwrap_or(termination::reason(text))),
            None => "unterminated",
        }),
        None => match stated {
            Some(reason) => termination::for_reason(reason),
            None => return,
        },
    };
    tags.push(Tag::known(Known::Termination, value.as_bytes()));
    if let Some(reason) = declared.filter(|&reason| reason != termination::reason(value.as_bytes()))
    {
        tags.push(Tag::known(Known::TerminationReason, reason.to_string().as_bytes()));
    }
}

fn add_rules_and_start<P: Recordable>(tags: &mut Tags, game: &Game<P>, given: &Tags) {
    let mut add = |known, text: &str| {
        let mut line = Vec::new();
        escapes::escape_into(&mut line, text.as_bytes(), LINE_BREAKS);
        let has_breaks = text.contains(['\n', '\r']);
        tags.push(Tag::known(known, if has_breaks { &line } else { text.as_bytes() }));
    };
    let needs_variant = P::GAME_TYPE.is_none() && !P::IS_DEFAULT_VARIANT;
    for (known, needed) in
        [(Known::Variant, needs_variant.then_some(P::NAME)), (Known::GameType, P::GAME_TYPE)]
    {
        let serves = |value: &&[u8]| needed.is_none() || names::<P>(Tag::known(known, value));
        let value = given.all(known).find(serves).map(as_text);
        value.as_deref().or(needed).inspect(|value| add(known, value));
    }
    let start = game.start().to_string();
    if given.all(Known::Fen).any(|value| !is_unknown(value)) || start != P::default().to_string() {
        add(Known::SetUp, "1");
        add(Known::Fen, &start);
    } else if given.has(Known::SetUp) {
        add(Known::SetUp, "0");
    }
}

/// The tags as they are written: [`completed`], and in PGN with the seven standard ones first.
pub(super) fn written<P: Recordable>(game: &Game<P>, given: &Tags) -> Tags {
    let tags = completed(game, given);
    if P::GAME_TYPE.is_some() {
        return tags;
    }
    let value = |known, unknown: &'static str| tags.get(known).unwrap_or(unknown.as_bytes());
    let roster = ROSTER.map(|(known, unknown)| Tag::known(known, value(known, unknown)));
    let is_in_roster = |tag: &Tag<'_>| roster.contains(tag);
    roster.into_iter().chain(tags.iter().filter(|tag| !is_in_roster(tag))).collect()
}
