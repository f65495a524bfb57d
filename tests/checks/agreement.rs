//! The crate against the reference.

use std::collections::HashSet;

use boardrules::{Moves, Position};

use super::dice::spread;
use super::subject::Subject;
use crate::reference::{self, Reference, Verdict};

/// Both accept the text or both refuse it, and they agree on every position of a playout from it.
/// Each pick chooses a move, wrapping around. Returns those positions.
pub fn playout<P: Subject>(text: &str, picks: &[usize]) -> Vec<P> {
    let (mut position, mut model) = match (text.parse::<P>(), reference::parse(P::game(), text)) {
        (Ok(position), Some(model)) => (position, model),
        (Err(_), None) => return Vec::new(),
        (Ok(_), None) => panic!("only the reference refuses {text}"),
        (Err(error), Some(_)) => panic!("only the crate refuses {text}: {error}"),
    };
    let mut visited = Vec::new();
    loop {
        let mut successors = agreed_successors(&position, &*model);
        visited.push(position.clone());
        let Some(pick) = picks.get(visited.len() - 1).filter(|_| !successors.is_empty()) else {
            return visited;
        };
        let (m, next) = successors.swap_remove(pick % successors.len());
        position.apply(m).unwrap();
        model = next;
    }
}

pub fn verdict(position: &impl Position) -> Verdict {
    match position.outcome().map(|outcome| outcome.winner()) {
        None => Verdict::Ongoing,
        Some(None) => Verdict::Draw,
        Some(Some(winner)) => Verdict::Win(winner.index()),
    }
}

/// The texts name each legal move once. They are compared after parsing, because a checkers move
/// may have several routes. Returns the moves in the order of the texts.
pub fn same_moves<'a, P: Subject>(
    position: &P,
    texts: impl Iterator<Item = &'a str>,
) -> Vec<P::Move> {
    let read = |text| {
        position.parse_move(text).unwrap_or_else(|error| panic!("{text} in {position}: {error}"))
    };
    let expected: Vec<_> = texts.map(read).collect();
    let moves = position.legal_moves();
    assert_eq!(
        moves.iter().collect::<HashSet<_>>(),
        expected.iter().copied().collect(),
        "{position}"
    );
    assert_eq!(moves.len(), expected.len(), "{position}");
    expected
}

fn agreed_successors<P: Subject>(
    position: &P,
    model: &dyn Reference,
) -> Vec<(P::Move, Box<dyn Reference>)> {
    assert_eq!(position.to_string(), model.text());
    assert_eq!(verdict(position), model.verdict(), "{position}");
    let (texts, models): (Vec<_>, Vec<_>) = model.moves().into_iter().unzip();
    let moves = same_moves(position, texts.iter().map(String::as_str));
    // Line games have many moves that are all alike, and long texts.
    let limit = if P::game().starts_with("line3d") { 8 } else { 500 };
    for (index, &m) in spread(&moves, limit) {
        let after = position.after(m).unwrap();
        assert_eq!(after.to_string(), models[index].text(), "{m} in {position}");
    }
    moves.into_iter().zip(models).collect()
}
