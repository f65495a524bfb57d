//! One piece of code for every game: the view, records by name, redo and the clock.

use std::time::Duration;

use boardrules::chess::{ClockError, ClockEvent};
use boardrules::{AnyGame, Color, Line3d, Line3dLarge, MoveError, Outcome, Place, Player, Reason};

use super::playing::{MUST_CAPTURE, SHUFFLE};
use crate::support::{read, words};

fn played(name: &str, start: Option<&str>, moves: &str) -> AnyGame {
    let mut game = AnyGame::new(name, start).unwrap();
    words(moves).for_each(|text| game.play(text).unwrap());
    game
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// A client that knows no rules: it clicks one place after another, among those that the paths allow.
#[test]
fn every_game_is_played_to_its_end_from_the_view_alone() {
    let mut random = fastrand::Rng::with_seed(1);
    for name in AnyGame::NAMES.iter().cycle().take(3 * AnyGame::NAMES.len()) {
        let mut game = AnyGame::new(name, None).unwrap();
        let mut view = game.view();
        while view.outcome.is_none() {
            let (mut fitting, mut clicks): (Vec<_>, _) = (view.moves.iter().collect(), 0);
            while let Some(&click) = random.choice(&fitting).unwrap().path.get(clicks) {
                assert!(view.places.contains(&click));
                fitting.retain(|m| m.path.get(clicks) == Some(&click));
                clicks += 1;
            }
            let m = fitting.iter().find(|m| m.path.len() == clicks).unwrap();
            game.play(&m.text).unwrap();
            let next = game.view();
            let holds = |view: &boardrules::View, place: &Place, owner| {
                view.pieces.iter().any(|piece| (piece.place, piece.owner) == (*place, owner))
            };
            assert!(m.path.last().is_none_or(|end| holds(&next, end, view.turn)), "{}", m.text);
            assert!(m.path.len() < 2 || holds(&view, &m.path[0], view.turn), "{}", m.text);
            view = next;
        }
        assert_eq!((view.game, view.moves.len(), view.outcome), (*name, 0, game.outcome()));
        assert_eq!(AnyGame::from_record(game.to_record()).unwrap(), game);
    }
}

#[cfg(feature = "serde")]
#[test]
fn the_view_is_plain_json() {
    let view = serde_json::to_value(played("pong-hau-ki", None, "").view()).unwrap();
    let place = |file, rank| serde_json::json!({"file": file, "rank": rank, "level": 0});
    assert_eq!(
        view["pieces"][0],
        serde_json::json!({"place": place(0, 0), "owner": 1, "kind": "piece"})
    );
    assert_eq!(
        view["moves"][0],
        serde_json::json!({"text": "a3-b2", "path": [place(0, 2), place(1, 1)], "other_paths": [], "promotion": null, "claim": null})
    );
    assert_eq!(
        [&view["places"], &view["links"]].map(|list| list.as_array().unwrap().len()),
        [5, 7]
    );
}

#[test]
fn the_view_has_the_claims() {
    let mut game = played("chess", None, &format!("{SHUFFLE} Nf3 Nf6 Ng1"));
    let claiming: Vec<_> =
        game.view().moves.into_iter().filter(|m| m.claim.is_some()).map(|m| m.text).collect();
    assert_eq!((game.view().claim, claiming), (None, vec!["Ng8".into()]));
    game.play("Ng8").unwrap();
    assert_eq!(game.view().claim, Some(Reason::ClaimedRepetition));
}

#[test]
fn a_record_without_a_name_is_chess_or_checkers() {
    let name = |text: &str| {
        AnyGame::from_record(text).map(|game| game.name()).map_err(|error| error.to_string())
    };
    assert_eq!([name("1. e4 *"), name("1. c3-d4 *")], [Ok("chess"), Ok("checkers")]);
    assert_eq!(name("[Variant \"Space Chess\"] 1. e4 *"), Ok("space-chess"));
    assert_eq!(
        name("1. Nf3^ *").unwrap_err(),
        "line 1: move 1 \"Nf3^\": only space chess has levels"
    );
    assert!(name("1. c3-d4 d4-e5").unwrap_err().contains("d4-e5"));
    assert!(name("[Variant \"Atomic\"] *").unwrap_err().contains("Atomic"));
    assert!(name("e4 * d4 *").unwrap_err().contains("exactly one game"));
}

#[test]
fn a_record_is_exported_with_names() {
    let game = played("chess", None, "e4");
    let text = game.to_record_with([("White", "A \"B\""), ("Round", "2")]).unwrap();
    assert!(text.contains("[Round \"2\"]\n[White \"A \\\"B\\\"\"]\n"), "{text}");
    assert_eq!(AnyGame::from_record(text).unwrap(), game);
    assert!(game.to_record_with([("Result", "1-0")]).is_err());
    assert!(game.to_record_with([("White", "A\n[Black")]).is_err());
}

#[test]
fn options_are_given_by_name() {
    assert_eq!(played("line3d", Some("players=3"), "").players(), 3);
    assert_eq!(read::<Line3d>("stack"), Line3d::score_four());
    assert_eq!(read::<Line3dLarge>("Players=4"), Line3dLarge::leaflet(4).unwrap());
    assert_eq!(read::<Line3dLarge>("side=6 free").options().side, 6);
    for bad in ["side=5", "players=5", "colour=red", "4/4/4/4|4/4/4/4|4/4/4/4|4/4/4/4 x side=5"] {
        assert!(bad.parse::<Line3d>().is_err(), "{bad}");
    }
}

#[test]
fn what_undo_took_is_put_back_until_something_else_happens() {
    let mut game = played("checkers", Some(MUST_CAPTURE), "");
    assert!(game.play("a1-b2/e3").is_err());
    game.apply_penalty("a1-b2", "e3").unwrap();
    game.play("f4-e3").unwrap();
    game.resign(Player::new(0)).unwrap();
    let end = game.clone();
    let mut undone: Vec<_> = std::iter::from_fn(|| game.undo()).collect();
    assert!(game.play("h8-g7").is_err() && game.claim_draw(Some("e3xg5")).is_err());
    undone.reverse();
    assert_eq!(std::iter::from_fn(|| game.redo()).collect::<Vec<_>>(), undone);
    assert_eq!((&game, undone.len()), (&end, 3));
    game.undo();
    game.play("b2-c3").unwrap();
    assert_eq!(game.redo(), None);
    assert_eq!(played("chess", None, "").apply_penalty("e2-e5", "e2"), Err(MoveError::NoBreach));
}

#[test]
fn the_same_calls_serve_a_game_with_a_clock_and_one_without() {
    let mut plain = played("chess", None, "");
    assert_eq!(plain.start_clock(seconds(60)), Err(ClockError::NoClock));
    assert_eq!(
        (plain.advance(seconds(999)), plain.next_deadline(), plain.clock()),
        (vec![], None, None)
    );

    let mut game = played("space-chess", None, "e4");
    assert!(game.play("--").is_err());
    assert_eq!(game.set_remaining(Color::White, seconds(70)), Err(ClockError::NoClock));
    assert_eq!(game.start_clock(Duration::ZERO), Err(ClockError::ZeroTime));
    game.start_clock(seconds(60)).unwrap();
    game.advance(Duration::from_millis(9_500));
    game.play("e5").unwrap();
    assert_eq!(game.set_remaining(Color::Black, seconds(59)), Err(ClockError::TooLittleTime));
    game.set_remaining(Color::Black, seconds(600)).unwrap();
    game.set_remaining(Color::White, seconds(1)).unwrap();
    assert_eq!(
        game.advance(seconds(3)),
        [ClockEvent::Warning(Color::White), ClockEvent::TurnPassed(Color::White)]
    );
    let written = "1. e4 e5 {[%clk 0:01:50.5]} 2. -- {[%clk 0:01:00]} *\n\n";
    assert!(game.to_record().ends_with(written), "{}", game.to_record());

    let shown = game.view();
    #[cfg(feature = "serde")]
    {
        let json = serde_json::from_str::<AnyGame>(&serde_json::to_string(&game).unwrap()).unwrap();
        game = postcard::from_bytes(&postcard::to_allocvec(&json).unwrap()).unwrap();
    }
    while game.undo().is_some() {
        assert_eq!(game.turn(), game.clock().unwrap().running().into());
    }
    while game.redo().is_some() {}
    assert_eq!(game.view(), shown);
    assert!(game.to_record().ends_with(written), "{}", game.to_record());
}

#[test]
fn resigning_against_a_side_that_cannot_mate_is_a_draw() {
    for name in ["chess", "space-chess"] {
        let resigned = |player| {
            played(name, Some("4k3/8/8/8/8/8/8/3QK3 w - - 0 1"), "").resign(Player::new(player))
        };
        assert_eq!(resigned(0), Ok(Outcome::draw(Reason::Resignation)));
        assert_eq!(resigned(1), Ok(Outcome::win(Color::White, Reason::Resignation)));
    }
    let stored = "[FEN \"4k3/8/8/8/8/8/8/3QK3 w - - 0 1\"][Termination \"resignation\"] 0-1";
    assert_eq!(
        AnyGame::from_record(stored).unwrap().outcome(),
        Some(Outcome::win(Color::Black, Reason::Resignation))
    );
}

#[test]
fn the_checkers_draw_is_claimed_like_any_other() {
    let claimed = |start| played("checkers", Some(start), "").claim_draw(None);
    assert_eq!(claimed("W:WKg1:BKd6"), Ok(Outcome::draw(Reason::TheoreticalDraw)));
    assert_eq!(claimed("W:We3:Bh6"), Err(MoveError::NoClaim));
}
