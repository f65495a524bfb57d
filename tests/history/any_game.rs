//! `AnyGame`: every game by name and in text.

use boardrules::{
    AnyGame, AnyGameError, Chess, Color, MoveError, Outcome, Player, PositionError, Reason,
};

use super::playing::{SHUFFLE, THREE_PLAYERS, played, win};

#[test]
fn every_name_starts_its_game() {
    let started = AnyGame::NAMES.iter().map(|name| {
        let game = AnyGame::new(name, None).unwrap();
        assert_eq!(AnyGame::new(name, Some(&game.position())).as_ref(), Ok(&game));
        format!("{} {}", game.name(), game.legal_moves().len())
    });
    assert_eq!(
        started.collect::<Vec<_>>().join(", "),
        "space-chess 44, chess 20, checkers 7, line3d 64, line3d-large 64, tic-tac-toe 9, \
         tapatan 9, pong-hau-ki 2, lock-him-up 3"
    );
    assert_eq!(AnyGame::new(" Pong Hau K'i", None).unwrap().name(), "pong-hau-ki");
    assert_eq!(AnyGame::new("line3d", Some(THREE_PLAYERS)).unwrap().players(), 3);
}

#[test]
fn a_bad_name_or_position_is_explained() {
    let message = AnyGame::new("go", None).unwrap_err().to_string();
    assert_eq!(
        message,
        format!("there is no game \"go\": the games are {}", AnyGame::NAMES.join(", "))
    );
    let error = AnyGameError::Position(PositionError::KingCount(Color::White));
    assert_eq!(AnyGame::new("chess", Some("k7/8/8/8/8/8/8/8 w")), Err(error));
}

#[test]
fn it_plays_in_text() {
    let mut any = AnyGame::new("chess", None).unwrap();
    any.play("g1f3").unwrap();
    assert_eq!(any.play("Nf3"), Err(MoveError::NoSuchMove));
    let game = played::<Chess>("", "Nf3");
    assert_eq!(any.position(), "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1");
    assert_eq!(any.diagram(), format!("{:#}", game.position()));
    assert_eq!((any.turn(), any.players(), any.outcome()), (Player::new(1), 2, None));
    assert!(any.legal_moves().contains(&"Nf6".into()));
    assert_eq!(any.history(), ["Nf3"]);
    assert!(any.to_record().ends_with("[Result \"*\"]\n\n1. Nf3 *\n\n"));
    assert_eq!(any, game.into());
    assert_eq!([any.undo(), any.undo()], [Some("Nf3".into()), None]);
}

#[test]
fn it_ends_as_a_game_does() {
    let mut any = AnyGame::from(played::<Chess>("", &format!("{SHUFFLE} Nf3 Nf6 Ng1")));
    assert_eq!((any.repetitions(), any.claimable_draw()), (2, None));
    assert_eq!(any.claim_draw(None), Err(MoveError::NoClaim));
    let claimed = Outcome::draw(Reason::ClaimedRepetition);
    assert_eq!(any.claim_draw(Some("Ng8")), Ok(claimed));
    assert_eq!((any.outcome(), any.legal_moves()), (Some(claimed), vec![]));
    assert_eq!(any.undo().unwrap(), "draw: claimed repetition");
    assert_eq!(any.claimable_draw(), Some(Reason::ClaimedRepetition));
    assert_eq!(any.clone().claim_draw(None), Ok(claimed));
    assert_eq!(any.clone().resign(Player::new(1)), Ok(win(0, Reason::Resignation)));
    assert_eq!(any.declare(win(1, Reason::Forfeit)), Ok(win(1, Reason::Forfeit)));
}
