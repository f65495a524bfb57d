//! The exact solver.

use std::assert_matches;
use std::collections::HashMap;

use boardrules::solve::{SolveError, Value, solve};
use boardrules::{
    Checkers, Chess, DrawLimits, Game, Line3d, LockHimUp, Moves, Outcome, Player, PongHauKi,
    Position, Tapatan, TicTacToe,
};

use super::playing::{THREE_PLAYERS, played};
use crate::strategies::picks;
use crate::support::{check, play, read};

/// The start's value, and how many positions are won, lost and drawn for the mover. On the way,
/// each value and best move must follow from the values one ply on.
fn census<P: Position + Default>() -> (Value, [usize; 3]) {
    let solution = solve(&P::default(), 10_000).unwrap();
    let rank = |value| match value {
        Value::Win(plies) => 1000 - plies as i32,
        Value::Draw => 0,
        Value::Loss(plies) => plies as i32 - 1000,
    };
    let mut counts = [0; 3];
    for (position, value) in solution.values() {
        let after = |m| match solution.value_of(&position.after(m).unwrap()).unwrap() {
            Value::Win(plies) => Value::Loss(plies + 1),
            Value::Draw => Value::Draw,
            Value::Loss(plies) => Value::Win(plies + 1),
        };
        let best = position.legal_moves().into_iter().map(after).max_by_key(|&value| rank(value));
        assert_eq!(solution.best_move_in(position).map(after), best);
        let at_end =
            || position.outcome().unwrap().winner().map_or(Value::Draw, |_| Value::Loss(0));
        assert_eq!(value, best.unwrap_or_else(at_end));
        counts[[1, 2, 0][(rank(value).signum() + 1) as usize]] += 1;
    }
    (solution.value(), counts)
}

#[test]
fn the_small_games_have_their_known_values() {
    let total = |(value, counts): (_, [usize; 3])| (value, counts.iter().sum::<usize>());
    assert_eq!(total(census::<TicTacToe>()), (Value::Draw, 5478));
    assert_eq!(total(census::<Tapatan>()), (Value::Win(9), 5390));
    assert_eq!(census::<PongHauKi>(), (Value::Draw, [8, 4, 44]));
    assert_eq!(census::<LockHimUp>(), (Value::Draw, [72, 48, 136]));
}

#[test]
fn in_tapatan_the_centre_wins_a_corner_draws_and_an_edge_loses() {
    let solution = solve(&Tapatan::default(), 10_000).unwrap();
    let reply = |m| solution.value_of(&play(Tapatan::default(), m)).unwrap();
    assert_eq!([reply("b2"), reply("a1")], [Value::Loss(8), Value::Draw]);
    assert_matches!(reply("b1"), Value::Win(_));
    let line = solution.best_line();
    let end = line.iter().fold(Tapatan::default(), |position, &m| position.after(m).unwrap());
    assert_eq!((line.len(), end.outcome().unwrap().to_string()), (9, "player 1 wins: line".into()));
}

#[test]
fn a_drawn_line_stops_at_the_first_repetition() {
    let mut seen = vec![PongHauKi::default()];
    for m in solve(&seen[0], 100).unwrap().best_line() {
        seen.push(seen.last().unwrap().after(m).unwrap());
    }
    let repeats = (0..seen.len()).filter(|&ply| seen[..ply].contains(&seen[ply]));
    assert_eq!(repeats.collect::<Vec<_>>(), [seen.len() - 1]);
}

#[test]
fn the_limit_is_exact_and_only_two_can_play() {
    assert_eq!(solve(&PongHauKi::default(), 56).unwrap().values().len(), 56);
    assert_eq!(solve(&PongHauKi::default(), 55).unwrap_err(), SolveError::TooLarge(55));
    assert_eq!(solve(&Chess::default(), 0).unwrap_err(), SolveError::TooLarge(0));
    let three: Line3d = read(THREE_PLAYERS);
    assert_eq!(solve(&three, 10).unwrap_err(), SolveError::NotTwoPlayers(3));
}

#[test]
fn a_finished_game_has_no_best_move() {
    for fen in ["k7/8/8/8/8/8/8/KN6 w", "k7/8/8/8/8/8/8/KR6 w - - 150 99"] {
        let solution = solve(&read::<Chess>(fen), 1).unwrap();
        assert_eq!((solution.value(), solution.best_move()), (Value::Draw, None));
        assert_eq!(solution.best_move_in(&Chess::default()), None);
    }
}

#[test]
fn a_win_that_comes_after_the_75_moves_is_a_draw() {
    let ending = |clock| read::<Chess>(&format!("8/8/8/3k4/8/8/8/R3K3 w - - {clock} 100"));
    let solution = solve(&ending(149), 500_000).unwrap();
    assert_eq!((solution.value(), solution.best_line().len()), (Value::Draw, 1));
    let values = [0, 123, 124, 150].map(|clock| solution.value_of(&ending(clock)).unwrap());
    assert_eq!(values, [Value::Win(27), Value::Win(27), Value::Draw, Value::Draw]);
    assert_eq!(solve(&read::<Checkers>("W:Wc3:Bd4"), 10).unwrap().value(), Value::Win(1));
}

/// Tapatan with a limit on quiet plies, which a piece that is placed off the a-file restarts.
/// With 0, the limit depends on the player to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hurried<const LIMIT: usize>(Tapatan);

impl<const LIMIT: usize> Position for Hurried<LIMIT> {
    type Move = boardrules::small::Move;
    type Moves = <Tapatan as Position>::Moves;

    fn legal_moves(&self) -> Self::Moves {
        self.0.legal_moves()
    }

    fn apply_unchecked(&mut self, m: Self::Move) {
        self.0.apply_unchecked(m);
    }

    fn turn(&self) -> Player {
        self.0.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn is_irreversible(&self, m: Self::Move) -> bool {
        m.from().is_none() && m.to().file() != 0
    }

    fn draw_limits(&self) -> DrawLimits {
        let limit = if LIMIT > 0 { LIMIT } else { 5 + self.turn().index() };
        DrawLimits { reversible_plies: Some(limit), ..DrawLimits::default() }
    }
}

/// The mover's score by plain search in a `Game`: 100 less the plies for a win.
fn searched<P: Position>(game: &mut Game<P>, known: &mut HashMap<(P, usize), i32>) -> i32 {
    let state = (game.position().clone(), game.reversible_plies());
    if let Some(end) = game.outcome() {
        return end.winner().map_or(0, |_| -100);
    } else if let Some(&score) = known.get(&state) {
        return score;
    }
    let scores = game.legal_moves().into_iter().map(|m| {
        game.apply(m).unwrap();
        let score = -searched(game, known);
        game.undo();
        score - score.signum()
    });
    let best = scores.max().unwrap();
    *known.entry(state).or_insert(best)
}

#[test]
fn values_under_a_limit_are_those_of_a_plain_search() {
    fn wins<const LIMIT: usize>() -> usize {
        let (solution, mut known) =
            (solve(&Hurried::<LIMIT>(Tapatan::default()), 10_000).unwrap(), HashMap::new());
        for (position, value) in solution.values() {
            let mut game = Game::new(position.clone());
            let score = searched(&mut game, &mut known);
            let plies = 100 - score.unsigned_abs();
            assert_eq!(
                value,
                [Value::Loss(plies), Value::Draw, Value::Win(plies)][(score.signum() + 1) as usize]
            );
            while let Some(m) = solution.best_move_in_game(&game) {
                game.apply(m).unwrap();
            }
            let is_decided = game.outcome().unwrap().winner().is_some();
            assert_eq!(
                is_decided.then(|| game.history().len()),
                (score != 0).then_some(plies as usize)
            );
        }
        solution.values().filter(|(_, value)| *value != Value::Draw).count()
    }
    assert!([wins::<1>(), wins::<2>(), wins::<3>(), wins::<6>()].is_sorted_by(|a, b| a < b));
    assert_eq!(
        solve(&Hurried::<0>(Tapatan::default()), 10_000).unwrap_err(),
        SolveError::ChangingLimit
    );
}

/// Whether a player can force a win within this many plies, by plain search in a `Game`.
fn can_force(game: &mut Game<Tapatan>, winner: Player, plies: u32) -> bool {
    if game.outcome().is_some() || plies == 0 {
        return game.outcome().is_some_and(|end| end.winner() == Some(winner));
    }
    let (is_own_turn, mut moves) =
        (game.position().turn() == winner, game.legal_moves().into_iter());
    let wins = |m| {
        game.apply(m).unwrap();
        let wins = can_force(game, winner, plies - 1);
        game.undo();
        wins
    };
    if is_own_turn { moves.any(wins) } else { moves.all(wins) }
}

#[test]
fn a_win_that_a_game_holds_is_not_lost_to_repetition() {
    let solution = solve(&Tapatan::default(), 10_000).unwrap();
    let play_out = |mut game: Game<Tapatan>| {
        while let Some(m) = solution.best_move_in_game(&game) {
            game.apply(m).unwrap();
        }
        game.outcome().unwrap().winner()
    };
    let moves = "c1 a3 a2 b2 c2 c3 a2-a1 c3-b3 a1-a2 b3-c3 a2-a1 b2-b1 a1-a2";
    assert_eq!(play_out(played("", moves)), Some(Player::new(1)));

    check(150, picks(20), |picks| {
        let mut game = Game::<Tapatan>::default();
        for pick in picks {
            // Going back and forth makes for repetitions.
            let mut moves = game.legal_moves().to_vec();
            let returns = |&m: &_| {
                game.history().any(|(seen, _)| game.position().after(m).as_ref() == Ok(seen))
            };
            moves.sort_by_key(|m| !returns(m));
            let Some(&m) = moves.get(pick % moves.len().max(1) * (pick % 2)) else { return };
            game.apply(m).unwrap();
            let mover = game.position().turn();
            if can_force(&mut game, mover, 5) {
                assert_eq!(play_out(game.clone()), Some(mover), "{game:?}");
            }
        }
    });
}

#[test]
fn values_are_written_in_words() {
    let values = [Value::Win(1), Value::Loss(2), Value::Draw];
    assert_eq!(values.map(|value| value.to_string()), ["win in 1 ply", "loss in 2 plies", "draw"]);
}
