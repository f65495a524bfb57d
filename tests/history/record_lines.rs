//! Removing, promoting and cutting short.

use boardrules::record::{Cause, Line, LineId, MAX_ITEM, MAX_NESTING};
use boardrules::{Checkers, Chess, MAX_PLIES, MoveError, Record};

use super::playing::{FOOLS_MATE, SHUFFLE, movetext, only_record};
use super::record_trees::{annotate, assert_reads_back};
use crate::checks::dice::Dice;
use crate::support::{for_bytes, read};

/// The ids of a line and all that branch from it, in the order of the text.
fn ids(line: Line<'_, Chess>) -> Vec<LineId> {
    [line.id()].into_iter().chain(line.variations().flat_map(|(_, line)| ids(line))).collect()
}

#[test]
fn notes_are_removed_in_one_place() {
    let mut record = only_record::<Chess>("{a} e4 $1 $2 {b} (d4 {c}) {d} e5 $3 {e}");
    let mut line = record.line_mut(LineId::MAIN).unwrap();
    line.remove_comments(1).unwrap();
    line.remove_glyphs(2).unwrap();
    assert!(line.remove_comments(3).is_err() && line.remove_glyphs(3).is_err());
    assert_eq!(movetext(&record), "{a} 1. e4 $1 $2 (1. d4 {c}) 1... e5 {e} *");
}

#[test]
fn the_id_of_a_removed_line_names_nothing() {
    let ways: [fn(&mut Record<Chess>, LineId); 3] = [
        |record, id| record.remove_variation(id).unwrap(),
        |record, _| _ = record.undo(),
        |record, _| record.line_mut(LineId::MAIN).unwrap().truncate(1).unwrap(),
    ];
    for remove in ways {
        let mut record = only_record::<Chess>("e4 e5 (c5 Nf3 (c3))");
        let removed = ids(record.main_line()).split_off(1);
        remove(&mut record, removed[0]);
        (0..3).for_each(|_| _ = record.add_variation(0, ["d4"]).unwrap());
        for id in removed {
            assert!(record.line(id).is_none() && record.line_mut(id).is_none());
            assert!(matches!(record.remove_variation(id), Err(Cause::NoSuchVariation)));
            assert!(matches!(record.promote_variation(id), Err(Cause::NoSuchVariation)));
        }
        assert!(record.remove_variation(LineId::MAIN).is_err());
    }
}

#[test]
fn what_is_removed_gives_its_room_back() {
    let mut record = only_record::<Chess>("Nc3");
    let (moves, text) = (SHUFFLE.repeat(MAX_PLIES / 4 / 3), "x".repeat(MAX_ITEM));
    for round in 0..4 {
        let mut line = record.add_variation(0, moves.split_whitespace()).unwrap();
        (0..9).for_each(|_| line.add_comment(1, &text).unwrap());
        let id = line.line().id();
        match round {
            0 => line.truncate(0).unwrap(),
            _ => record.remove_variation(id).unwrap(),
        }
    }
}

#[test]
fn a_promoted_variation_changes_places_with_its_notes() {
    let text = "1. e4 e5 $1 {a} (1... e6) (1... c5 $2 {b} 2. Nf3 (2. c3) 2... d6) 2. Nc3 (2. f4) *";
    let mut record = only_record::<Chess>(text);
    let [_, _, sicilian, alapin, gambit] = ids(record.main_line())[..] else { panic!() };
    record.promote_variation(sicilian).unwrap();
    assert_eq!(
        movetext(&record),
        "1. e4 c5 $2 {b} (1... e6) (1... e5 $1 {a} 2. Nc3 (2. f4)) 2. Nf3 (2. c3) 2... d6 *"
    );
    record.promote_variation(sicilian).unwrap();
    assert_eq!(movetext(&record), text);
    record.promote_variation(alapin).unwrap();
    record.remove_variation(gambit).unwrap();
    assert!(movetext(&record).ends_with("(1... c5 $2 {b} 2. c3 (2. Nf3 d6)) 2. Nc3 *"));
}

#[test]
fn a_new_main_line_has_its_own_result_and_loses_no_text() {
    for (text, promoted) in [
        ("f3 e5 g4 d5 (Qh4) 1-0", "1. f3 e5 2. g4 Qh4# (2... d5) 0-1"),
        ("e4 ({or} d4 and so on) 1-0", "{or} 1. d4 (1. e4) {and so on} *"),
    ] {
        let mut record = only_record::<Chess>(text);
        record.promote_variation(ids(record.main_line())[1]).unwrap();
        assert_eq!(movetext(&record), promoted);
        assert_eq!(record.tag("Result"), Some(record.result().as_bytes()));
    }
}

#[test]
fn a_promotion_that_cannot_be_made_changes_nothing() {
    let deep = format!("e4 (d4) e5 {}{}", "(c5 ".repeat(MAX_NESTING), ")".repeat(MAX_NESTING));
    for text in ["e4 (nothing)", &deep] {
        let mut record = only_record::<Chess>(text);
        let (before, (_, line)) = (record.clone(), record.main_line().variations().next().unwrap());
        assert!(record.promote_variation(line.id()).is_err() && record == before);
    }
}

#[test]
fn a_line_is_cut_short_and_goes_on_with_moves_and_null_moves() {
    let mut record = only_record::<Chess>(format!("{FOOLS_MATE} (d5 e3 {{a}} junk)"));
    let mut line = record.line_mut(ids(record.main_line())[1]).unwrap();
    assert!(matches!(line.truncate(3), Err(Cause::NoSuchPly(3))));
    line.truncate(1).unwrap();
    line.pass().unwrap();
    assert!(line.apply(read("a2a3")).is_err());
    line.apply(read("d8h4")).unwrap();
    assert_eq!(line.pass(), Err(MoveError::GameOver));
    assert_eq!(movetext(&record), "1. f3 e5 2. g4 Qh4# (2... d5 3. -- Qh4#) 0-1");
    let mut line = record.line_mut(LineId::MAIN).unwrap();
    line.truncate(1).unwrap();
    line.pass().unwrap();
    line.add_variation(0, ["--", "e5"]).unwrap();
    assert_eq!(movetext(&record), "1. f3 (1. -- e5) 1... -- *");
    assert!(only_record::<Checkers>("*").line_mut(LineId::MAIN).unwrap().pass().is_err());
}

#[test]
fn any_edited_tree_reads_back() {
    for_bytes(300, 300, |bytes| {
        let mut record = only_record::<Chess>("e4 (d4 d5 (f5) so on) e5 Nf3 (Nc3) Nc6 1-0");
        annotate(&mut record, &mut Dice::new(&bytes[..260]));
        let dice = &mut Dice::new(&bytes[260..]);
        while !dice.is_spent() {
            let id = dice.pick(&ids(record.main_line()));
            let (before, plies) = (record.clone(), dice.below(4));
            let edited = match dice.below(8) {
                0 => record.remove_variation(id),
                1 => record.line_mut(id).unwrap().truncate(plies),
                2 => record.line_mut(id).unwrap().remove_comments(plies),
                3 => record.line_mut(id).unwrap().remove_glyphs(plies),
                _ => record.promote_variation(id),
            };
            assert!(edited.is_ok() || record == before);
            assert_reads_back(&record);
        }
    });
}

#[test]
fn a_promoted_line_gets_no_clock_readings() {
    let mut game = boardrules::Game::<boardrules::SpaceChess>::default();
    game.start_clock(std::time::Duration::from_secs(60)).unwrap();
    game.play("e4").unwrap();
    let mut record = Record::new(game);
    let id = record.add_variation(0, ["d4"]).unwrap().line().id();
    record.promote_variation(id).unwrap();
    assert!(record.to_string().ends_with("1. d4 (1. e4 {[%clk 0:02:00]}) *\n\n"));
    assert_eq!(record.game().clock(), None);
}
