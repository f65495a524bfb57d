//! The `Termination` tag, whose standard values are fewer than the reasons.

use crate::Reason;
use crate::text::as_text;

pub(super) const UNFINISHED: &str = "unterminated";

/// The standard's values. The first for a reason is the one that is written.
const STANDARD: [(&str, Reason); 8] = [
    ("normal", Reason::Unstated),
    (UNFINISHED, Reason::Unstated),
    ("abandoned", Reason::Forfeit),
    ("rules infraction", Reason::Forfeit),
    ("adjudication", Reason::Adjudication),
    ("emergency", Reason::Emergency),
    ("death", Reason::Emergency),
    ("time forfeit", Reason::Timeout),
];

/// How the texts of lichess and chess.com end. They may start with a player's name.
const ENDINGS: [(&str, Reason); 13] = [
    ("by resignation", Reason::Resignation),
    ("won on time", Reason::Timeout),
    ("wins on time", Reason::Timeout),
    ("timeout vs insufficient material", Reason::Timeout),
    ("insufficient material", Reason::DeadMaterial),
    ("abandoned", Reason::Forfeit),
    ("by abandonment", Reason::Forfeit),
    ("by forfeit", Reason::Forfeit),
    ("by agreement", Reason::Agreement),
    ("by repetition", Reason::ClaimedRepetition),
    ("move rule", Reason::FiftyMoves),
    ("by checkmate", Reason::Checkmate),
    ("by stalemate", Reason::Stalemate),
];

/// The standard's spelling of a text, if it is one of its values.
pub(super) fn standard(text: &[u8]) -> Option<&'static str> {
    standard_entry(text).map(|&(value, _)| value)
}

fn standard_entry(text: &[u8]) -> Option<&'static (&'static str, Reason)> {
    STANDARD.iter().find(|(value, _)| value.as_bytes().eq_ignore_ascii_case(text.trim_ascii()))
}

/// The standard's nearest value.
pub(super) fn for_reason(reason: Reason) -> &'static str {
    STANDARD.iter().find(|(_, meant)| *meant == reason).unwrap_or(&STANDARD[0]).0
}

/// What is written for a text: the standard's value for it, or the text if its meaning is unknown.
pub(super) fn written(text: &[u8], stated: Option<Reason>, is_over: bool) -> &[u8] {
    match (standard(text), reason(text)) {
        (Some(value), meant) if meant == Some(Reason::Unstated) || stated.or(meant) == meant => {
            value.as_bytes()
        }
        (_, Some(meant)) if is_over => for_reason(stated.unwrap_or(meant)).as_bytes(),
        (_, Some(_)) => UNFINISHED.as_bytes(),
        (_, None) => text,
    }
}

/// The reason that a text gives, which may also be the name of one.
pub(super) fn reason(text: &[u8]) -> Option<Reason> {
    let text = text.trim_ascii();
    let ends_in = |ending: &str| {
        let start = text.len().saturating_sub(ending.len());
        text[start..].eq_ignore_ascii_case(ending.as_bytes())
    };
    let found = standard_entry(text).or_else(|| ENDINGS.iter().find(|(ending, _)| ends_in(ending)));
    found.map(|&(_, reason)| reason).or_else(|| as_text(text).parse().ok())
}
