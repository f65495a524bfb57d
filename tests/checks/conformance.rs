//! The contract of `Position` and `Moves`, which every game keeps.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use boardrules::{Event, Game, MoveError, Moves, PlacedPiece, Reason, perft};

use super::dice::{Dice, spread};
use super::subject::Subject;

/// Plays until the dice are spent or the game ends, and checks each position. The moves of the last
/// few positions are tried too, since they are the likeliest to pass for legal.
pub fn playout<P: Subject>(mut position: P, dice: &mut Dice) {
    let mut earlier: [Vec<P::Move>; 4] = Default::default();
    let mut game = Game::new(position.clone());
    loop {
        let list = conforms(&position);
        let recent = earlier.iter().flat_map(|moves| spread(moves, 16).map(|(_, &m)| m));
        for m in recent.chain([P::any_move(dice)]) {
            judges(&position, &list, m);
        }
        let Some(m) = dice.legal_move(&position) else { return };
        undo_restores(&mut game, m);
        position.apply(m).unwrap();
        earlier.rotate_left(1);
        earlier[0] = list;
    }
}

/// Plays a move in a game, takes it back and plays it again. A finished game must refuse it.
fn undo_restores<P: Subject>(game: &mut Game<P>, m: P::Move) {
    let state = |game: &Game<P>| (game.position().to_string(), game.repetitions(), game.outcome());
    let before = state(game);
    assert_eq!(game.legal_moves().contains(m), game.outcome().is_none());
    if game.outcome().is_some() {
        assert_eq!(consistent_list(&game.legal_moves()), []);
        assert_eq!((game.apply(m), state(game)), (Err(MoveError::GameOver), before));
        return;
    }
    game.apply(m).unwrap();
    let after = state(game);
    assert_eq!((game.undo(), state(game)), (Some(Event::Move(m)), before));
    assert_eq!((game.redo(), state(game)), (Some(Event::Move(m)), after));
}

/// Checks one position, and returns its moves.
pub fn conforms<P: Subject>(position: &P) -> Vec<P::Move> {
    let list = consistent_list(&position.legal_moves());
    text_round_trips(position);
    outcome_fits(position, list.is_empty());
    is_on_board(position, &list);
    position.check_own_calls();
    super::random_games::agree(position, 13, 3, hash(position));
    for (_, &m) in spread(&list, 48) {
        judges(position, &list, m);
        let notation = position.notation(m);
        assert_eq!(position.parse_move(&notation), Ok(m), "{notation} in {position}");
    }
    let replies = |&m| position.after(m).unwrap().legal_moves().len() as u64;
    if list.len() < 1000 {
        assert_eq!(perft(position, 2), list.iter().map(replies).sum::<u64>(), "{position}");
    }
    list
}

/// The moves of a set, once every way to read it has given the same.
pub fn consistent_list<M: Moves<Move: Eq + Hash + std::fmt::Debug>>(moves: &M) -> Vec<M::Move> {
    let mut list = Vec::new();
    let mut iter = moves.iter();
    for left in (0..=moves.len()).rev() {
        assert_eq!(iter.size_hint(), (left, Some(left)), "after {list:?}");
        list.extend(iter.next());
    }
    assert_eq!((list.len(), iter.next()), (moves.len(), None), "{list:?}");
    assert_eq!(list.iter().collect::<HashSet<_>>().len(), list.len(), "duplicates in {list:?}");
    assert_eq!(moves.is_empty(), list.is_empty());
    assert_eq!(moves.to_vec(), list);
    for (index, &m) in spread(&list, 1000) {
        assert_eq!((moves.get(index), moves.contains(m)), (Some(m), true), "{index} of {list:?}");
    }
    // Large indices must not wrap around to small ones.
    for beyond in [list.len(), list.len() + 1, 1 << 16, 1 << (usize::BITS / 2), usize::MAX] {
        assert_eq!(moves.get(beyond.max(list.len())), None);
    }
    // An iterator may have its own `fold`, which must pick up where `next` stopped.
    let (mut iter, mut folded) = (moves.iter(), Vec::new());
    folded.extend((0..list.len() / 2).map_while(|_| iter.next()));
    iter.for_each(|m| folded.push(m));
    assert_eq!(folded, list);
    list
}

/// Every way to offer a move gives the answer that the list of legal moves does.
pub fn judges<P: Subject>(position: &P, list: &[P::Move], m: P::Move) {
    let (legal, text) = (list.contains(&m), m.to_string());
    assert_eq!(text.parse(), Ok(m));
    assert_eq!(position.is_legal(m), legal, "{m} in {position}");
    assert_eq!(position.legal_moves().contains(m), legal, "{m} in {position}");
    assert_eq!(position.parse_move(&text) == Ok(m), legal, "{m} in {position}");

    let mut played = position.clone();
    let result = played.apply(m);
    assert_eq!(position.after(m), result.clone().map(|()| played.clone()), "{m} in {position}");
    let mut expected = position.clone();
    if legal {
        assert_eq!(result, Ok(()));
        expected.apply_unchecked(m);
        assert_eq!(played.turn().index(), (position.turn().index() + 1) % position.players());
        assert!(played != *position && hash(&played) != hash(position), "{m} in {position}");
        assert_ne!(played.table_key(), position.table_key(), "{m} in {position}");
    } else {
        assert_eq!(result, Err(position.refusal(m)), "{m} in {position}");
        let notation = position.notation(m);
        assert!(notation == text || position.offence(&notation) == Some(m), "{m} in {position}");
    }
    assert_eq!(played, expected);
    assert_eq!(played.to_string(), expected.to_string());
}

/// Any text gives a legal move or a short error.
pub fn typed_move<P: Subject>(position: &P, typed: &str) {
    let list = position.legal_moves().to_vec();
    match position.parse_move(typed) {
        Ok(m) => assert!(list.contains(&m), "{typed:?} read as {m} in {position}"),
        Err(MoveError::Ambiguous(choices)) => {
            let moves: HashSet<_> =
                choices.iter().map(|text| position.parse_move(text)).map(Result::unwrap).collect();
            assert!(moves.len() > 1 && moves.len() == choices.len(), "{typed:?} in {position}");
        }
        Err(error) => assert!(error.to_string().len() < 500, "a long message: {error}"),
    }
    if let Ok(m) = typed.parse() {
        judges(position, &list, m);
    }
}

pub fn hash(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn text_round_trips<P: Subject>(position: &P) {
    let text = position.to_string();
    let reread: P = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(reread.to_string(), text);
    assert_eq!(reread, *position);
    assert_eq!(
        (hash(&reread), reread.table_key()),
        (hash(position), position.table_key()),
        "{text}"
    );
    let form = position.repetition_form();
    assert_eq!((&form, form.repetition_form().to_string()), (position, form.to_string()));
    assert!(form.outcome().is_none_or(|end| end.reason() != Reason::SeventyFiveMoves), "{text}");
    assert_eq!(format!("{position:>300}").trim_start(), text);
    assert!(format!("{position:>300}").len() >= 300);
    assert_eq!(reread.outcome(), position.outcome(), "{text}");
    assert_eq!(reread.legal_moves().to_vec(), position.legal_moves().to_vec(), "{text}");
    assert!(format!("{position:#}").contains(" to move"), "{text}");
}

fn is_on_board<P: Subject>(position: &P, list: &[P::Move]) {
    let indices: HashSet<_> = list.iter().map(|&m| position.move_index(m)).collect();
    let (count, places, pieces) =
        (position.move_index_count(), position.places(), position.placed_pieces());
    assert!(
        indices.len() == list.len() && indices.iter().all(|&index| index < count),
        "{position}"
    );
    let beside_legal =
        indices.iter().min().into_iter().flat_map(|index| [index + 1, index + count]);
    for index in [0, 65, count - 1, count, usize::MAX].into_iter().chain(beside_legal) {
        assert_eq!(
            position.move_from_index(index).is_some(),
            indices.contains(&index),
            "{position}"
        );
    }
    assert!(pieces.iter().all(|piece| places.contains(&piece.place)), "{position}");
    for (_, &m) in spread(list, 8) {
        assert_eq!(position.move_from_index(position.move_index(m)), Some(m), "{position}");
        let (path, after) = (position.path(m), position.after(m).unwrap().placed_pieces());
        let is_ours = |pieces: &[PlacedPiece], place| {
            pieces.iter().any(|piece| (piece.place, piece.owner) == (place, position.turn()))
        };
        assert!(path.iter().all(|stop| places.contains(stop)), "{m} in {position}");
        assert!(path.len() < 2 || is_ours(&pieces, path[0]), "{m} in {position}");
        assert!(
            path.last().map_or(after == pieces, |&end| is_ours(&after, end)),
            "{m} in {position}"
        );
    }
}

fn outcome_fits<P: Subject>(position: &P, stuck: bool) {
    let (outcome, players) = (position.outcome(), position.players());
    let ends_play = |reason| !matches!(reason, Reason::DeadMaterial | Reason::SeventyFiveMoves);
    assert_eq!(outcome.is_some_and(|end| ends_play(end.reason())), stuck, "{position}");
    assert!(position.turn().index() < players);
    if let Some(winner) = outcome.and_then(|end| end.winner()) {
        assert_eq!((winner.index() + 1) % players, position.turn().index(), "{position}");
    }
}
