//! Random games of every type: undo, repetition, and round trips through every stored form.

use std::any::Any;

use boardrules::{Checkers, Event, Game, Outcome, Reason, Record, Recordable, SpaceChess, Square};

use super::playing::{only_record, win};
use crate::checks::dice::Dice;
use crate::checks::subject::Subject;
use crate::support::{for_bytes, test_each_game};

/// Tries a pass or a penalty, in the games that have one.
fn play_irregular(game: &mut dyn Any, dice: &mut Dice) -> Option<()> {
    if let Some(game) = game.downcast_mut::<Game<SpaceChess>>() {
        return game.pass().ok();
    }
    let game = game.downcast_mut::<Game<Checkers>>()?;
    let position = game.position().clone();
    let own = position.by_color(position.side_to_move());
    let squares = || (0..64).filter_map(Square::from_index);
    let steps = squares().flat_map(|from| squares().map(move |to| (from, to)));
    let offences: Vec<_> = steps
        .filter(|(from, _)| own.contains(*from))
        .flat_map(|(from, to)| [format!("{from}-{to}"), format!("{from}x{to}")])
        .filter_map(|text| position.parse_offence(&text).ok())
        .collect();
    let offence = offences.get(dice.below(offences.len().max(1)))?;
    let mut liable = position.must_capture().into_iter().chain([offence.from()]);
    liable.find_map(|removed| game.apply_penalty(*offence, removed).ok())
}

/// Adds a ply, if there can be one. It often goes back to an earlier position.
fn play_random<P: Recordable + 'static>(game: &mut Game<P>, dice: &mut Dice) -> Option<()> {
    if dice.one_in(6) && play_irregular(game, dice).is_some() {
        return Some(());
    }
    let mut m = dice.legal_move(game.position())?;
    if let (true, Some((earlier, _))) = (dice.one_in(2), game.history().nth_back(2)) {
        let returns = |&m: &P::Move| game.position().after(m).as_ref() == Ok(earlier);
        m = game.position().legal_moves().into_iter().take(200).find(returns).unwrap_or(m);
    }
    game.apply(m).ok()
}

fn random_start<P: Subject>(dice: &mut Dice) -> Game<P> {
    let scattered = dice.one_in(2).then(|| P::scatter(dice).parse().ok());
    Game::new(scattered.flatten().unwrap_or_default())
}

pub fn random_game<P: Subject>(dice: &mut Dice) -> Game<P> {
    let ends = [Outcome::draw(Reason::Agreement), win(1, Reason::Timeout)];
    let end = dice.one_in(2).then(|| dice.pick(&ends));
    let mut game = random_start(dice);
    while play_random(&mut game, dice).is_some() {}
    if let (Some(end), None) = (end, game.outcome()) {
        game.declare(end).unwrap();
    }
    game
}

fn undo_restores_everything<P: Subject>() {
    for_bytes(12, 600, |bytes| {
        let mut dice = Dice::new(bytes);
        let mut game = random_start::<P>(&mut dice);
        let (start, mut earlier) = (game.position().clone(), Vec::<Game<P>>::new());
        while !dice.is_spent() {
            let before = game.clone();
            if !dice.one_in(4) && play_random(&mut game, &mut dice).is_some() {
                earlier.push(before);
            } else if let Some(expected) = earlier.pop() {
                let last: Option<Event<_>> = before.history().next_back().map(|ply| ply.1);
                assert_eq!(game.undo(), last);
                assert_eq!(game, expected);
                assert_eq!(game.position().to_string(), expected.position().to_string());
            }
            let same = earlier.iter().filter(|old| old.position() == game.position()).count();
            assert_eq!((game.repetitions(), game.start()), (same + 1, &start));
            assert!(game.history().map(|ply| ply.0).eq(earlier.iter().map(Game::position)));
        }
    });
}
test_each_game!(undo_restores_everything());

fn survives_being_stored<P: Subject>() {
    for_bytes(40, 600, |bytes| {
        let game = random_game::<P>(&mut Dice::new(bytes));
        #[cfg(feature = "serde")]
        super::untrusted::assert_stable(&game);
        let record = Record::new(game);
        let text = record.to_string();
        assert_eq!(only_record(&text), record, "{text}");
    });
}
test_each_game!(survives_being_stored());
