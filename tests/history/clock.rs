//! The space chess clock.

use std::time::Duration;

use boardrules::Color::{Black, White};
use boardrules::chess::ClockEvent::{Drawn, Lost, TurnPassed, Warning};
use boardrules::{Event, Game, MoveError, Outcome, Reason, SpaceChess};

use super::playing::win;
use crate::support::{read, words};

const TICK: Duration = Duration::from_nanos(1);

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn started(start: SpaceChess, time_per_move: Duration) -> Game<SpaceChess> {
    let mut game = Game::new(start);
    game.start_clock(time_per_move).unwrap();
    game
}

/// A game at a minute a move, in which each of these moves took ten seconds.
pub fn timed(moves: &str) -> Game<SpaceChess> {
    let mut timed = started(SpaceChess::default(), seconds(60));
    for m in words(moves) {
        assert_eq!(timed.advance(seconds(10)), []);
        timed.apply(read(m)).unwrap();
    }
    timed
}

fn remaining(timed: &Game<SpaceChess>) -> [u64; 2] {
    [White, Black].map(|side| timed.clock().unwrap().remaining(side).as_secs())
}

#[test]
fn zero_time_per_move_is_refused() {
    let error = Game::<SpaceChess>::default().start_clock(Duration::ZERO).unwrap_err();
    assert_eq!(error.to_string(), "the time per move must be more than zero");
}

#[test]
fn the_clock_of_the_side_to_move_starts() {
    let timed = started(read("4k3/8/8/8/8/8/8/R3K3 b"), seconds(20));
    assert_eq!(
        (timed.clock().unwrap().running(), timed.clock().unwrap().time_per_move()),
        (Black, seconds(20))
    );
    assert_eq!((remaining(&timed), timed.next_deadline()), ([20, 20], Some(seconds(5))));
}

#[test]
fn unused_time_is_saved_up() {
    let timed = timed("e2e4 e7e5 g1f3");
    assert_eq!((remaining(&timed), timed.clock().unwrap().running()), ([160, 110], Black));
    assert_eq!(timed.next_deadline(), Some(seconds(95)));
}

#[test]
fn the_warning_comes_once_and_then_the_turn_passes() {
    let mut timed = timed("");
    assert_eq!(timed.advance(seconds(45) - TICK), []);
    assert_eq!((timed.next_deadline(), timed.clock().unwrap().has_warned()), (Some(TICK), false));
    assert_eq!(timed.advance(TICK), [Warning(White)]);
    assert_eq!(
        (timed.next_deadline(), timed.clock().unwrap().has_warned()),
        (Some(seconds(15)), true)
    );
    assert_eq!(timed.advance(seconds(15) - TICK), []);
    assert_eq!(timed.advance(TICK), [TurnPassed(White)]);
    assert_eq!((remaining(&timed), timed.clock().unwrap().has_warned()), ([60, 60], false));
    assert_eq!(timed.outcome(), None);
}

#[test]
fn a_short_turn_begins_with_its_warning() {
    let mut timed = started(SpaceChess::default(), seconds(10));
    assert_eq!(timed.next_deadline(), Some(Duration::ZERO));
    assert_eq!(timed.advance(Duration::ZERO), [Warning(White)]);
    assert_eq!(timed.advance(seconds(10)), [TurnPassed(White), Warning(Black)]);
}

#[test]
fn a_late_move_is_judged_in_the_position_at_that_moment() {
    let mut timed = timed("");
    assert_eq!(timed.advance(seconds(70)), [Warning(White), TurnPassed(White)]);
    let before = timed.clone();
    assert_eq!(timed.apply(read("e2e4")), Err(MoveError::NotYourTurn));
    assert_eq!((&timed, timed.clock()), (&before, before.clock()));
    assert_eq!(remaining(&timed), [60, 50]);
    assert_eq!(timed.advance(seconds(50)), [Warning(Black), TurnPassed(Black)]);
    assert_eq!(timed.apply(read("e2e4")), Ok(()));
}

#[test]
fn running_out_in_check_loses() {
    let mut timed = timed("e2e4 f7f6 d1h5");
    let before = timed.clone();
    assert_eq!(timed.advance(seconds(1000)), [Warning(Black), Lost(Black)]);
    assert_eq!(timed.outcome(), Some(win(0, Reason::Timeout)));
    assert_eq!((remaining(&timed), timed.next_deadline()), ([160, 0], None));
    assert_eq!(timed.undo(), Some(Event::End(win(0, Reason::Timeout))));
    assert_eq!((&timed, timed.clock()), (&before, before.clock()));
}

#[test]
fn running_out_in_check_is_a_draw_if_the_other_side_cannot_mate() {
    let mut timed = started(read("8/8/8/8/8/8/1q6/K6k w"), seconds(60));
    assert_eq!(timed.advance(seconds(60)), [Warning(White), Drawn(White)]);
    assert_eq!(timed.outcome(), Some(Outcome::draw(Reason::Timeout)));
}

#[test]
fn if_both_stay_away_the_game_is_drawn() {
    let mut timed = timed("");
    let round = [Warning(White), TurnPassed(White), Warning(Black), TurnPassed(Black)];
    assert_eq!(timed.advance(Duration::MAX), round.repeat(4));
    assert_eq!(timed.outcome(), Some(Outcome::draw(Reason::Repetition)));
}

#[test]
fn the_longest_time_does_not_overflow() {
    let mut timed = started(SpaceChess::default(), Duration::MAX);
    timed.apply(read("e2e4")).unwrap();
    assert_eq!(timed.clock().unwrap().remaining(White), Duration::MAX);
    assert_eq!(timed.advance(Duration::MAX), [Warning(Black), TurnPassed(Black)]);
}

#[test]
fn undo_restores_the_clock() {
    let mut timed = timed("e2e4");
    timed.advance(seconds(5));
    let before = timed.clone();
    assert_eq!(timed.advance(seconds(55 + 110 + 1)).len(), 4);
    assert_eq!(timed.undo(), Some(Event::Pass));
    assert_eq!((remaining(&timed), timed.clock().unwrap().running()), ([110, 60], White));
    assert_eq!(timed.undo(), Some(Event::Pass));
    assert_eq!((&timed, timed.clock()), (&before, before.clock()));
    assert_eq!(timed.undo(), Some(Event::Move(read("e2e4"))));
    assert_eq!((timed.undo(), remaining(&timed)), (None, [50, 60]));
}

#[test]
fn a_declared_end_stops_the_clock_until_it_is_undone() {
    let before = timed("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1");
    let mut timed = before.clone();
    assert_eq!(timed.claim_draw(), Err(MoveError::NoClaim));
    assert_eq!(timed.resign(White), Ok(win(1, Reason::Resignation)));
    assert_eq!((timed.advance(seconds(999)), timed.clock()), (vec![], before.clock()));
    timed.undo();
    assert_eq!(timed.declare(win(0, Reason::Forfeit)), Ok(win(0, Reason::Forfeit)));
    timed.undo();
    let claimed = Ok(Outcome::draw(Reason::ClaimedRepetition));
    assert_eq!(timed.claim_draw_with(read("f6g8")), claimed);
    timed.undo();
    assert_eq!((remaining(&timed), timed.clock().unwrap().running()), ([260, 270], White));
    assert_eq!(timed.claim_draw(), claimed);
    timed.undo();
    timed.undo();
    assert_eq!((&timed, timed.clock()), (&before, before.clock()));
}

#[test]
fn a_record_has_the_readings_of_every_clock_and_of_a_pass() {
    let mut game = Game::<SpaceChess>::default();
    game.start_clock(seconds(60)).unwrap();
    game.advance(seconds(10));
    game.play("e4").unwrap();
    game.start_clock(seconds(30)).unwrap();
    game.advance(seconds(5));
    game.pass().unwrap();
    assert_eq!(game.clock().unwrap().remaining(Black), seconds(30));
    let record = boardrules::Record::new(game.clone()).to_string();
    assert!(record.contains("1. e4 {[%clk 0:01:50]} 1... -- {[%clk 0:00:30]} *"), "{record}");
    #[cfg(feature = "serde")]
    assert_eq!(serde_json::from_value::<Game<_>>(serde_json::json!(game)).unwrap(), game);
    game.undo();
    assert_eq!(game.clock().unwrap().remaining(Black), seconds(25));
}
