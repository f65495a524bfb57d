//! A record can go on.

use boardrules::record::{Cause, LineId};
use boardrules::{Chess, Color, Event, MoveError, Record};

use super::playing::{SHUFFLE, header, movetext, only_record, played};
use crate::support::read;

#[test]
fn moves_and_ends_keep_the_tags_in_step() {
    let mut record =
        only_record::<Chess>("[A \"b\"][Termination \"Ann won on time\"] f3 e5 {c} g4 $2 (e4) 1-0");
    assert_eq!(record.play("Qh4"), Err(MoveError::GameOver));
    assert!(matches!(record.undo(), Some(Event::End(_))));
    assert_eq!(header(&record), "[Result \"*\"][A \"b\"]");
    record.play("Qh4").unwrap();
    assert_eq!(record.tag("Result"), Some(&b"0-1"[..]));
    assert_eq!(movetext(&record), "1. f3 e5 {c} 2. g4 $2 (2. e4) 2... Qh4# 0-1");
    (0..2).for_each(|_| _ = record.undo());
    record.apply(read("a2a3")).unwrap();
    record.resign(Color::Black).unwrap();
    assert_eq!(movetext(&record), "1. f3 e5 {c} 2. a3 1-0");
    assert_eq!(record.tag("TerminationReason"), Some(&b"resignation"[..]));
}

#[test]
fn a_game_that_was_read_can_be_taken_back_through_its_repetitions() {
    let moves = format!("{} e4 e5 {SHUFFLE}", SHUFFLE.repeat(2));
    let (mut read, mut game) =
        (only_record::<Chess>(&moves).into_game(), played::<Chess>("", &moves));
    while read.undo().is_some() | game.undo().is_some() {
        assert_eq!(
            (read.repetitions(), read.reversible_plies()),
            (game.repetitions(), game.reversible_plies())
        );
    }
}

#[test]
fn a_tag_is_removed_or_set_however_often_it_stands() {
    let mut record = only_record::<Chess>("[A \"1\"][B \"2\"][a \"3\"][B \"4\"] *");
    assert_eq!([record.remove_tag("a").unwrap(), record.remove_tag("a").unwrap()], [true, false]);
    record.set_tag("b", "5").unwrap();
    assert!(record.tags().eq([("B", &b"5"[..])]));
    assert!(matches!(record.remove_tag("FEN"), Err(Cause::DerivedTag(_))));
}

#[test]
fn a_variation_is_found_again_and_goes_on() {
    let mut record = only_record::<Chess>("e4 (d4 Ke5) e5");
    let before = record.clone();
    assert!(matches!(record.add_variation(2, ["a3"]), Err(Cause::NoSuchPly(3))));
    let refused = record.add_variation(1, ["c5", "c5"]).unwrap_err();
    assert!(refused.to_string().starts_with("move 2 \"c5\""), "{refused}");
    assert_eq!(record, before);

    let id =
        record.add_variation(1, [read::<boardrules::chess::Move>("c7c5")]).unwrap().line().id();
    record.add_comment(2, "open").unwrap();
    record.add_glyph(2, 1).unwrap();
    record.line_mut(id).unwrap().play("Nf3").unwrap();
    assert_eq!(record.line(id).unwrap().end(), played::<Chess>("", "e4 c5 Nf3").position());
    let (_, broken) = record.main_line().variations().next().unwrap();
    assert_eq!((broken.history().len(), broken.unplayed()), (1, Some(&b"Ke5"[..])));
    assert_eq!(record.line_mut(broken.id()).unwrap().play("d5"), Err(MoveError::GameOver));
    record.line_mut(LineId::MAIN).unwrap().play("a3").unwrap();
    assert_eq!(movetext(&record), "1. e4 (1. d4 Ke5) 1... e5 $1 {open} (1... c5 2. Nf3) 2. a3 *");
    assert!(before.line(id).is_none());
}

#[test]
fn a_later_comment_does_not_close_a_tag_in_unplayed_text() {
    let record = only_record::<Chess>("1. e4 (1. d4 [A \"b)\n{c\"]} e5 *");
    assert_eq!(record.game().history().len(), 2);
    assert_eq!(Record::<Chess>::read_one(&record.to_bytes()).unwrap(), record);
}

#[test]
fn one_game_is_read_only_from_text_that_has_one() {
    for text in ["", "e4 * d4 *"] {
        assert!(matches!(Record::<Chess>::read_one(text).unwrap_err().cause, Cause::NotOneGame));
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_record_is_stored_with_its_bytes() {
    let json = r#"{"version":1,"text":"[White \"Novák\"] e4 (d4) *","latin1":true}"#;
    let record: Record<Chess> = serde_json::from_str(json).unwrap();
    assert_eq!(record, only_record(b"[White \"Nov\xe1k\"] e4 (d4) *"));
    super::untrusted::assert_stable_record(&record);
    assert!(serde_json::from_str::<Record<Chess>>(&json.replace('á', "ř")).is_err());
}
