//! The checkers leaflet's draw.

use boardrules::{Checkers, MoveError, Outcome, Reason};

use super::playing::played;
use crate::checks::dice::Dice;
use crate::checks::scatter::dark_square;
use crate::reference::checkers::theoretical_draw;
use crate::support::{for_bytes, read, rows};

fn is_draw(text: &str) -> Option<bool> {
    read::<Checkers>(text).is_theoretical_draw()
}

#[test]
fn the_vectors_are_decided() {
    for row in rows("checkers-endings") {
        assert_eq!(is_draw(&row[0]), Some(read(&row[1])), "{}", row[0]);
    }
}

#[test]
fn four_pieces_with_men_agree_with_the_reference() {
    let verdicts = ["W:Wa7,g7:Bb2,h2", "B:WKa1,a7,c7:BKh4"].map(|text| {
        let expected = theoretical_draw(text);
        assert_eq!(is_draw(text), Some(expected), "{text}");
        expected
    });
    assert_eq!(verdicts, [true, false]);
}

#[test]
fn three_pieces_anywhere_agree_with_the_reference() {
    let draws = std::cell::Cell::new(0);
    for_bytes(60, 10, |bytes| {
        let dice = &mut Dice::new(bytes);
        let [a, b, c] = [(); 3].map(|()| format!("{}{}", dice.pick(&["", "K"]), dark_square(dice)));
        let text = format!("{}:W{a},{b}:B{c}", dice.pick(&["W", "B"]));
        if text.parse::<Checkers>().is_ok() {
            assert_eq!(is_draw(&text), Some(theoretical_draw(&text)), "{text}");
            draws.set(draws.get() + u32::from(is_draw(&text) == Some(true)));
        }
    });
    assert!((5..40).contains(&draws.get()), "{draws:?}");
}

#[test]
fn larger_endings_are_decided_only_when_that_is_quick() {
    for (text, expected) in [
        ("W:Wa1,c1,e1,g1,c3:Bd4,b8,d8,f8", Some(false)),
        ("W:Wa1:Bb2,c3,b8,d8,f8,h8,a7", Some(false)),
        ("W:WKa1,Kc1:B", Some(false)),
        ("W:Wa1,c1,e1,e3:Bh6,b8", Some(false)),
        ("W:WKc1,Ke1,Kg1:BKb8,Kd8,Kf8", None),
        ("W:Wa1,c1,e1,g1,e3:Bh6,b8", None),
    ] {
        assert_eq!(is_draw(text), expected, "{text}");
    }
}

#[test]
fn the_draw_counts_only_when_it_is_claimed() {
    let mut game = played::<Checkers>("W:WKg1:BKd6", "");
    assert_eq!((game.outcome(), game.claimable_draw()), (None, None));
    assert_eq!(game.claim_draw(), Ok(Outcome::draw(Reason::TheoreticalDraw)));
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::TheoreticalDraw)));
    for (mut game, error) in [
        (game, MoveError::GameOver),
        (played("W:We3:Bh6", ""), MoveError::NoClaim),
        (played("", ""), MoveError::Undecided),
    ] {
        assert_eq!(game.claim_draw(), Err(error));
    }
}
