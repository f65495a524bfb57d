//! Resigning and running out of time, for any number of players.

use boardrules::Reason::{Forfeit, Resignation, Timeout};
use boardrules::{AnyGame, Chess, Color, Event, Line3d, MoveError, Outcome, Player};

use super::playing::{FOOLS_MATE, THREE_PLAYERS, played, win};
use crate::support::read;

#[test]
fn a_fallen_flag_loses_unless_the_other_side_cannot_mate() {
    for name in ["chess", "space-chess"] {
        let flag =
            |color| AnyGame::new(name, Some("4k3/8/8/8/8/8/8/3QK3 w")).unwrap().time_out(color);
        assert_eq!(flag(Color::White), Ok(Outcome::draw(Timeout)));
        assert_eq!(flag(Color::Black), Ok(win(0, Timeout)));
    }
    assert_eq!(AnyGame::new("checkers", None).unwrap().time_out(Color::White), Ok(win(1, Timeout)));
    assert_eq!(played::<Chess>("", FOOLS_MATE).time_out(Color::Black), Err(MoveError::GameOver));
    assert_eq!(played::<Chess>("", "").time_out(Player::new(2)), Err(MoveError::NoSuchPlayer));
}

#[test]
fn whoever_leaves_a_game_of_three_is_its_one_loser() {
    let (mut game, second) = (played::<Line3d>(THREE_PLAYERS, ""), Player::new(1));
    let outcome = game.resign(second).unwrap();
    assert_eq!((outcome.winner(), outcome.loser()), (None, Some(second)));
    assert_eq!((game.view().winner, game.view().loser), (None, Some(second)));
    assert_eq!(outcome.to_string(), "player 2 loses: resignation");
    assert_eq!(read::<Outcome>("player 2 loses: resignation"), Outcome::loss(second, Resignation));
    assert_eq!(game.undo(), Some(Event::End(outcome)));
    assert_eq!(game.time_out(second), Ok(Outcome::loss(second, Timeout)));
}

#[test]
fn between_two_players_a_loss_is_the_others_win() {
    let outcome = played::<Chess>("", "").declare(Outcome::loss(Color::White, Forfeit)).unwrap();
    assert_eq!((outcome, outcome.loser()), (win(1, Forfeit), None));
}
