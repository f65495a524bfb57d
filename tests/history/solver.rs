//! The exact solver.

use boardrules::solve::{SolveError, Value, solve};
use boardrules::{Checkers, Chess, Line3d, LockHimUp, PongHauKi, Position, Tapatan, TicTacToe};

use super::playing::THREE_PLAYERS;
use crate::support::{play, read};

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
    assert!(matches!(reply("b1"), Value::Win(_)));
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
fn endings_are_solved_without_their_move_counters() {
    let solution = solve(&read::<Chess>("k7/8/2K5/8/8/8/8/1R6 w - - 149 99"), 500_000).unwrap();
    assert_eq!((solution.value(), solution.best_line().len()), (Value::Win(3), 3));
    assert_eq!(solve(&read::<Checkers>("W:Wc3:Bd4"), 10).unwrap().value(), Value::Win(1));
}

#[test]
fn values_are_written_in_words() {
    let values = [Value::Win(1), Value::Loss(2), Value::Draw];
    assert_eq!(values.map(|value| value.to_string()), ["win in 1 ply", "loss in 2 plies", "draw"]);
}
