//! `Game`: draws, declared ends, passes, penalties and the limit on length.

use boardrules::Reason::*;
use boardrules::{
    Checkers, Chess, Color, Event, Game, Line3d, Line3dLarge, LockHimUp, MAX_PLIES, MoveError,
    Outcome, Player, PongHauKi, Position, Recordable, SpaceChess, Tapatan,
};

use super::playing::{FOOLS_MATE, MUST_CAPTURE, SHUFFLE, THREE_PLAYERS, played, win};
use crate::support::{read, rows, squares};

#[test]
fn repetition_cases_from_other_libraries() {
    let mut checked = 0;
    for row in rows("chess-cases") {
        let game = || played::<Chess>(&row[1], &row[2]);
        let found = match &*row[3] {
            "repetitions" => game().repetitions().to_string(),
            "claim_threefold" => {
                let game = game();
                let ahead = game.position().legal_moves().into_iter();
                let mut claims = ahead.map(|m| game.claimable_draw_after(m));
                claims.any(|claim| claim == Some(ClaimedRepetition)).to_string()
            }
            _ => continue,
        };
        assert_eq!(found, row[4], "{}", row[0]);
        checked += 1;
    }
    assert_eq!(checked, 6);
}

fn third_repetition_is_claimed_and_fifth_ends<P: Recordable>() {
    let claim = Some(ClaimedRepetition);
    let end = Some(Outcome::draw(Repetition));
    let expected = [(None, None), (None, None), (claim, None), (claim, None), (None, end)];
    for (rounds, expected) in expected.into_iter().enumerate() {
        let game = played::<P>("", &SHUFFLE.repeat(rounds));
        assert_eq!((game.repetitions(), game.reversible_plies()), (rounds + 1, 4 * rounds));
        assert_eq!((game.claimable_draw(), game.outcome()), expected);
        assert_eq!(game.declared_outcome(), None);
    }
}

#[test]
fn chess_keeps_claimable_and_automatic_repetition_apart() {
    third_repetition_is_claimed_and_fifth_ends::<Chess>();
    third_repetition_is_claimed_and_fifth_ends::<SpaceChess>();
}

#[test]
fn undoing_an_irreversible_move_keeps_the_earlier_repetitions() {
    let mut game = played::<Chess>("", &format!("{SHUFFLE} e4"));
    game.undo();
    for text in SHUFFLE.split_whitespace() {
        game.play(text).unwrap();
    }
    assert_eq!(game.repetitions(), 3);
}

#[test]
fn a_piece_on_another_level_is_no_repetition() {
    assert_eq!(played::<SpaceChess>("", "Nf3 Nf6 Ng1^ Ng8").repetitions(), 1);
}

fn third_repetition_ends<P: Recordable>(start: &str, cycle: &str) {
    let mut game = played::<P>(start, &format!("{cycle} {cycle}"));
    assert_eq!((game.repetitions(), game.outcome()), (3, Some(Outcome::draw(Repetition))));
    let m = game.position().legal_moves().into_iter().next().unwrap();
    assert_eq!(game.apply(m), Err(MoveError::GameOver));
    assert_eq!(game.play(&m.to_string()), Err(MoveError::GameOver));
    assert_eq!(game.claim_draw(), Err(MoveError::GameOver));
    game.undo();
    assert_eq!((game.repetitions(), game.outcome(), game.claimable_draw()), (2, None, None));
}

#[test]
fn the_third_repetition_ends_the_other_games() {
    third_repetition_ends::<Checkers>("W:WKg1:BKb8", "g1-f2 b8-c7 f2-g1 c7-b8");
    third_repetition_ends::<Tapatan>("xox/3/oxo x", "a3-a2 c1-c2 a2-a3 c2-c1");
    let cycle = "Aa1-Ba1 Ab1-Bb1 Ba1-Aa1 Bb1-Ab1";
    let empty = "|4/4/4/4".repeat(3);
    third_repetition_ends::<Line3d>(&format!("x2o/o2x/4/xo2{empty} x line=3 cubes=3 free"), cycle);
    let empty = "|5/5/5/5/5".repeat(4);
    let start = format!("x3o/o3x/5/5/xo3{empty} x line=3 cubes=3 free");
    third_repetition_ends::<Line3dLarge>(&start, cycle);
}

#[test]
fn best_play_in_the_blocking_games_ends_by_repetition() {
    fn ends<P: Recordable>() -> (usize, Option<Outcome>) {
        let solution = boardrules::solve::solve(&P::default(), 1000).unwrap();
        let mut game = Game::<P>::default();
        while game.apply(solution.best_move_in(game.position()).unwrap()).is_ok() {}
        (game.repetitions(), game.outcome())
    }
    assert_eq!(
        [ends::<PongHauKi>(), ends::<LockHimUp>()],
        [(3, Some(Outcome::draw(Repetition))); 2]
    );
}

/// Quiet moves of queens that neither meet nor repeat a position. It backs out of dead ends.
fn wander(game: &mut Game<Checkers>, plies: usize) -> bool {
    let position = game.position().clone();
    let mut quiet = position.legal_moves().into_iter().filter(|&m| !position.is_irreversible(m));
    plies == 0
        || quiet.any(|m| {
            game.apply(m).unwrap();
            let is_calm = game.repetitions() == 1 && game.position().must_capture().is_empty();
            (is_calm && wander(game, plies - 1)) || game.undo().is_none()
        })
}

#[test]
fn enough_quiet_plies_draw_checkers_and_a_mans_move_restarts_the_count() {
    let mut game = played::<Checkers>("W:WKg1,h2:BKb8,a7", "");
    assert!(wander(&mut game, 149));
    assert_eq!((game.reversible_plies(), game.outcome(), game.claimable_draw()), (149, None, None));
    assert!(wander(&mut game, 1));
    assert_eq!(game.outcome(), Some(Outcome::draw(NoProgress)));
    game.undo();
    game.play("a7-b6").unwrap();
    assert_eq!((game.reversible_plies(), game.outcome()), (0, None));
}

#[test]
fn the_limit_leaves_four_queens_the_plies_that_they_need_against_two() {
    let mut game = played::<Checkers>("W:WKc3,Kb4,Kc5,Ke5:BKh2,Kg5", "");
    assert!(wander(&mut game, 34));
    assert_eq!((game.reversible_plies(), game.outcome()), (34, None));
}

fn rook_ending(quiet_plies: u16, moves: &str) -> Game<Chess> {
    played(&format!("7k/8/6K1/8/8/8/P7/1R6 w - - {quiet_plies} 90"), moves)
}

#[test]
fn fifty_moves_are_claimed_and_seventy_five_end_the_game() {
    assert_eq!(rook_ending(98, "Rb2").claim_draw(), Err(MoveError::NoClaim));
    assert_eq!(rook_ending(99, "Rb2").claim_draw(), Ok(Outcome::draw(FiftyMoves)));
    assert_eq!(rook_ending(148, "Rb2").outcome(), None);
    assert_eq!(rook_ending(149, "Rb2").outcome(), Some(Outcome::draw(SeventyFiveMoves)));
    assert_eq!(rook_ending(149, "Rb8").outcome(), Some(win(0, Checkmate)));
}

#[test]
fn a_claim_can_name_the_move_that_brings_it_about() {
    let start = rook_ending(99, "");
    let mate = win(0, Checkmate);
    for (m, listed, claimed) in [
        ("b1b2", Some(FiftyMoves), Ok(Outcome::draw(FiftyMoves))),
        ("b1b8", None, Ok(mate)),
        ("a2a3", None, Err(MoveError::NoClaim)),
        ("b1c2", None, Err(MoveError::Unreachable)),
    ] {
        let mut game = start.clone();
        assert_eq!(game.claimable_draw_after(read(m)), listed, "{m}");
        assert_eq!(game.claim_draw_with(read(m)), claimed, "{m}");
        assert_eq!(game.outcome(), claimed.clone().ok());
        assert_eq!(game == start, claimed.is_err());
    }
}

#[test]
fn only_the_third_and_fourth_repetition_are_claimed_ahead() {
    let claim = Some(ClaimedRepetition);
    for (rounds, expected) in [None, claim, claim, None].into_iter().enumerate() {
        let mut game = played::<Chess>("", &(SHUFFLE.repeat(rounds) + "Nf3 Nf6 Ng1"));
        assert_eq!(game.claimable_draw_after(read("f6g8")), expected);
        game.agree_draw().unwrap();
        assert_eq!((game.claimable_draw(), game.claimable_draw_after(read("f6g8"))), (None, None));
    }
}

#[test]
fn a_declared_end_stops_play_until_it_is_undone() {
    let before = played::<Chess>("", "e4");
    let mut game = before.clone();
    assert_eq!(game.resign(Color::White), Ok(win(1, Resignation)));
    assert_eq!([game.outcome(), game.declared_outcome()], [Some(win(1, Resignation)); 2]);
    assert_ne!(game, before);
    assert_eq!(game.history().len(), 1);
    assert_eq!(game.play("e5"), Err(MoveError::GameOver));
    assert_eq!(game.agree_draw(), Err(MoveError::GameOver));
    assert_eq!(game.undo(), Some(Event::End(win(1, Resignation))));
    assert_eq!(game, before);
    assert_eq!(game.clone().resign(Color::Black), Ok(win(0, Resignation)));
    assert_eq!(game.agree_draw(), Ok(Outcome::draw(Agreement)));
    assert_eq!(played::<Chess>("", FOOLS_MATE).agree_draw(), Err(MoveError::GameOver));
}

#[test]
fn a_declared_winner_is_one_of_the_players() {
    let mut two = Game::<Chess>::default();
    assert_eq!(two.resign(Player::new(2)), Err(MoveError::NoSuchPlayer));
    assert_eq!(two.declare(win(2, Forfeit)), Err(MoveError::NoSuchPlayer));
    let mut three = played::<Line3d>(THREE_PLAYERS, "");
    assert_eq!(three.resign(Player::new(3)), Err(MoveError::NoSuchPlayer));
    assert_eq!(three.declare(win(3, Forfeit)), Err(MoveError::NoSuchPlayer));
    assert_eq!(three.declare(win(2, Adjudication)), Ok(win(2, Adjudication)));
}

#[test]
fn games_that_transpose_are_not_equal() {
    assert_ne!(played::<Chess>("", "e4 e5 d4"), played("", "d4 e5 e4"));
}

#[test]
fn a_pass_is_a_quiet_ply_that_ends_en_passant() {
    let before = played::<SpaceChess>("4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5");
    let mut game = before.clone();
    game.pass().unwrap();
    assert_eq!(game.history().next_back(), Some((before.position(), Event::Pass)));
    game.pass().unwrap();
    assert_eq!(game.position().to_string(), "4k3/8/8/3pP3/8/8/8/4K3 w - - 2 3");
    assert_eq!((game.repetitions(), game.reversible_plies()), (1, 2));
    assert_eq!([game.undo(), game.undo()], [Some(Event::Pass); 2]);
    assert_eq!(game, before);
    assert!(game.play("--").is_err());
    game.agree_draw().unwrap();
    assert_eq!(game.pass(), Err(MoveError::GameOver));
    assert_eq!(played::<SpaceChess>("", "e4 f6 Qh5").pass(), Err(MoveError::KingInCheck));
}

#[test]
fn a_penalty_is_recorded_and_undone_like_a_move() {
    let start = played::<Checkers>(MUST_CAPTURE, "");
    let mut game = start.clone();
    let (offence, removed) = (game.position().parse_offence("a1-b2").unwrap(), read("e3"));
    assert_eq!(game.apply(offence), Err(MoveError::MustCapture(squares("e3"))));
    assert_eq!(
        game.apply_penalty(offence, read("a1")),
        Err(MoveError::WrongPenalty(squares("e3")))
    );
    game.apply_penalty(offence, removed).unwrap();
    assert_eq!((&*game.position().to_string(), game.reversible_plies()), ("B:Wb2:Bf4,h8", 0));
    assert_eq!(game.undo(), Some(Event::Penalty { offence, removed }));
    assert_eq!(game, start);
    game.agree_draw().unwrap();
    assert_eq!(game.apply_penalty(offence, removed), Err(MoveError::GameOver));
}

#[test]
fn a_game_stops_at_its_longest() {
    let mut game = super::own_game::longest();
    assert_eq!(game.play("0"), Err(MoveError::GameTooLong(MAX_PLIES)));
    assert_eq!((game.history().len(), game.repetitions()), (100_000, 50_001));
    assert_eq!(game.agree_draw(), Ok(Outcome::draw(Agreement)));
}
