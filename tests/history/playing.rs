//! Shorthands for games and records.

use boardrules::record::RecordError;
use boardrules::{Game, Outcome, Player, Reason, Record, Recordable};

use crate::support::{read, words};

/// Four plies that bring the start of chess back.
pub const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";
pub const FOOLS_MATE: &str = "f3 e5 g4 Qh4# ";
/// White's man on e3 must capture.
pub const MUST_CAPTURE: &str = "W:Wa1,e3:Bf4,h8";
pub const THREE_PLAYERS: &str = "4/4/4/4|4/4/4/4|4/4/4/4|4/4/4/4 x players=3 line=4 cubes=12 stack";

/// The game after these moves. An empty `start` is the usual one.
#[track_caller]
pub fn played<P: Recordable>(start: &str, moves: &str) -> Game<P> {
    let mut game = if start.is_empty() { Game::default() } else { Game::new(read(start)) };
    for text in words(moves) {
        game.play(text).expect(text);
    }
    game
}

pub fn win(player: u8, reason: Reason) -> Outcome {
    Outcome::win(Player::new(player), reason)
}

/// The only game in a text.
#[track_caller]
pub fn only_record<P: Recordable>(text: impl AsRef<[u8]>) -> Record<P> {
    let mut records: Vec<_> = Record::read_all(&text).map(Result::unwrap).collect();
    assert_eq!(records.len(), 1, "{}", text.as_ref().escape_ascii());
    records.remove(0)
}

/// Each game as its plies and result, or as its error.
pub fn summarise<P: Recordable>(
    records: impl Iterator<Item = Result<Record<P>, RecordError>>,
) -> Vec<String> {
    let summary =
        |record: Record<P>| format!("{} {}", record.game().history().len(), record.result());
    records.map(|record| record.map_or_else(|error| error.to_string(), summary)).collect()
}

pub fn summaries<P: Recordable>(text: impl AsRef<[u8]>) -> Vec<String> {
    summarise(Record::<P>::read_all(&text))
}

/// A record as it is written, without its tags and on one line.
pub fn movetext<P: Recordable>(record: &Record<P>) -> String {
    let text = record.to_string();
    text.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The tags of a record as it is written, but for those that are unknown.
pub fn header<P: Recordable>(record: &Record<P>) -> String {
    let text = record.to_string();
    text.lines()
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.ends_with("?\"]"))
        .collect()
}
