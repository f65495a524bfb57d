//! Records as they really are read the same as clean ones.

use boardrules::{Checkers, Chess, Line3d, Outcome, Reason, Record, SpaceChess, TicTacToe};

use super::playing::{
    FOOLS_MATE, MUST_CAPTURE, SHUFFLE, THREE_PLAYERS, only_record, played, summaries, win,
};

pub const PGN: &str = include_str!("../data/records/club.pgn");
pub const PDN: &str = include_str!("../data/records/club.pdn");

fn records(text: &str) -> Vec<Record<Chess>> {
    Record::read_all(text).map(Result::unwrap).collect()
}

#[test]
fn the_samples_are_read() {
    assert_eq!(summaries::<Chess>(PGN), ["10 1-0", "3 1/2-1/2", "0 *"]);
    assert_eq!(summaries::<SpaceChess>(PGN), summaries::<Chess>(PGN));
    assert_eq!(summaries::<Checkers>(PDN), ["5 1-0", "3 1/2-1/2"]);
    let records = records(PGN);
    assert_eq!((records[0].tags().len(), records[0].tag("Site")), (5, None));
    assert_eq!(records[0].tag("wHITE"), Some("Novák, Jiří".as_bytes()));
    assert!(records[0].comments().eq([(5, &b"the Italian"[..])]));
    let study = records[1].clone().into_game();
    assert_eq!(study.position().to_string(), "r7/6k1/8/8/8/8/8/6K1 w - - 0 42");
}

#[test]
fn the_layout_of_a_file_does_not_matter() {
    for text in [
        format!("\u{feff}{PGN}"),
        format!("\u{feff}% exported\n{PGN}\x1a"),
        PGN.replace("[Event", "\u{feff}[Event"),
        PGN.replace('\n', "\r\n"),
        PGN.replace('\n', "\r"),
        PGN.replace('\n', " \t\n\n\n"),
        PGN.replace('\n', "\n% note }\n"),
        PGN.replace('\n', " "),
        PGN.replace(". ", "."),
        PGN.replace("[", "[ ").replace("\"]", "\" ]"),
        PGN.trim_end().into(),
    ] {
        assert_eq!(records(&text), records(PGN), "{text}");
    }
}

#[test]
fn moves_are_read_however_they_are_set() {
    let game = played::<Chess>("", "e4 e5 Nf3");
    for text in [
        "e4 e5 Nf3",
        "1.e4 1...e5 2.Nf3",
        "1. e4\n1... e5\n2. Nf3 *",
        "1 e4 e5 2 Nf3",
        "1. e4 1. ... e5 2. Nf3",
        "1. e4 1… e5 2. Nf3",
        "1. e4 1…e5 2. Nf3",
        "1.\u{a0}e4\u{a0}e5 2.\u{a0}Nf3",
        "1. e2e4 e7e5 2. g1f3",
        "1. e4! e5?! $14 +- 2. Nf3$1 !? ± =",
        "1. e4(1. d4 1-0 (junk{)}))e5{}2. Nf3;(\n",
        "1. e4 e5 (\n1. d4) 2. Nf3",
    ] {
        assert_eq!(only_record(text).game(), &game, "{text}");
    }
    let text = "1. e4 a6 2. e5 d5 3. exd6 e.p. a5 4. Nf3 a4 5. Be2 a3 6. 0-0";
    assert_eq!(summaries::<Chess>(text), ["11 *"]);
    assert_eq!(summaries::<Checkers>("1. c3-d4! f6-e5?? 2. d4:f6* $2 g7xe5"), ["4 *"]);
    assert_eq!(summaries::<TicTacToe>("1. b2! a1?"), ["2 *"]);
    assert_eq!(summaries::<Line3d>("1. Aa1! Bb2?"), ["2 *"]);
}

#[test]
fn results_are_read_in_every_spelling() {
    for (meant, spellings) in [
        ("1-0", "1-0 2-0 1–0"),
        ("0-1", "0-1 0-2"),
        ("1/2-1/2", "1/2-1/2 1-1 ½-½ ½–½ 1/2 ½ 0.5-0.5"),
        ("*", "* 0-0"),
    ] {
        for result in spellings.split(' ') {
            let text = format!("1. c3-d4 {result} [Result \" {result} \"] 1. c3-d4");
            assert_eq!(summaries::<Checkers>(text), vec![format!("1 {meant}"); 2], "{result}");
        }
    }
    assert_eq!(summaries::<Line3d>(format!("[FEN \"{THREE_PLAYERS}\"] 0-0-1")), ["0 0-0-1"]);
    assert_eq!(summaries::<Chess>("[Result \"?\"] 1-0 [Result \"0-1\"] *"), ["0 1-0", "0 0-1"]);
}

#[test]
fn blanks_may_stand_beside_the_signs_of_a_result_or_a_pdn_move() {
    let clean = only_record::<Checkers>("1. c3-d4 f6-e5 2. d4xf6 g7xe5 1-1");
    for text in [
        "1. c3 - d4 f6 -e5 2. d4 x f6 g7: e5 1 - 1",
        "1. 22- 18 11\t-\t15 2. 18x 11 8 x15 1/2 - 1/2",
        "1 cd4 fe5 2 d:f6 gxe5 1 -\t1",
    ] {
        assert_eq!(only_record::<Checkers>(text).game(), clean.game(), "{text}");
    }
    assert_eq!(summaries::<Chess>("[Result \"0 - 1\"] e4 0 - 1"), ["1 0-1"]);
    for remark in ["Black resigns", "2nd round", "e5 was best"] {
        assert_eq!(summaries::<Chess>(format!("e4 1-0 - {remark}"))[0], "1 1-0");
    }
    for result in ["1 - 0", "1 – 0", "½ - ½", "0.5 - 0.5", "1 / 2"] {
        let record = only_record::<Chess>(&format!("[Result \"{result}\"] e4 *"));
        assert!(record.game().outcome().is_some(), "{result}");
        assert_eq!(only_record::<Chess>(&record.to_string()).game(), record.game(), "{result}");
    }
    assert!(summaries::<Chess>("e4 a6 e4 - e5")[0].starts_with("line 1: move 2"));
}

#[test]
fn a_result_that_the_moves_do_not_show_is_declared() {
    let declared = |text: &str| only_record::<Chess>(text).game().declared_outcome();
    assert_eq!(declared("e4 0-1"), Some(win(1, Reason::Unstated)));
    assert_eq!(declared("[Termination \"Normal\"] 1/2"), Some(Outcome::draw(Reason::Unstated)));
    assert_eq!(declared("[Termination \"Time forfeit\"] 1-0"), Some(win(0, Reason::Timeout)));
    assert_eq!(declared(&format!("{FOOLS_MATE} 0-1")), None);
}

#[test]
fn play_may_go_past_an_automatic_draw() {
    let drawn = SHUFFLE.repeat(4);
    let text = format!("{drawn} * {drawn} 1-0 {drawn} e4 * {drawn} {FOOLS_MATE}");
    assert_eq!(summaries::<Chess>(text), ["16 1/2-1/2", "16 1-0", "17 *", "20 0-1"]);
}

#[test]
fn games_are_told_apart_without_results() {
    for (text, expected) in [
        ("", &[][..]),
        (" \n{only a comment}\n", &[]),
        ("[A \"\"] 1. e4\n[B \"\"] 1. d4 d5", &["1 *", "2 *"]),
        ("1. e4 e5\n1. d4\n", &["2 *", "1 *"]),
        ("e4 1-0 (time) $1\n----\n[A \"\"] d4", &["1 1-0", "1 *"]),
        ("e4* d4 d5*", &["1 *", "2 *"]),
        ("1. e4 e5\n10. d4", &["3 *"]),
        ("1. e4 e5 1. d4", &["3 *"]),
        ("[White \"a\"]\n[White \"b\"]", &["0 *"]),
        ("[A \"a\"]\n\n[A \"b\"]", &["0 *", "0 *"]),
        ("[A \"\"][Event \"a\"]\n\n[Result \"1-0\"]\n[Event \"b\"] e4", &["0 *", "1 1-0"]),
        ("[A \"\"] 1. e4 e5\n1. d4", &["3 *"]),
        ("e4 1-0\n\n1-0 *\n\n0-1", &["1 1-0", "0 0-1"]),
        ("[A \"\"][Note \"a\"][Note \"b\"][Event \"\"] e4", &["1 *"]),
    ] {
        assert_eq!(summaries::<Chess>(text), expected, "{text}");
    }
}

#[test]
fn comments_keep_their_place_and_bytes() {
    let text = b"{ a } e4 ;b\r\n;c\r;d\n ;e\ne5 {f\r\n[Tag \"g\"]\r\xe9} {h{i\n[j{} 1-0 {k} ;l";
    let expected: [(usize, &[u8]); 7] = [
        (0, b" a "),
        (1, b"b\nc\nd"),
        (1, b"e"),
        (2, b"f\n[Tag \"g\"]\n\xe9"),
        (2, b"h{i\n[j{"),
        (2, b"k"),
        (2, b"l"),
    ];
    assert_eq!(only_record::<Chess>(text).comments().collect::<Vec<_>>(), expected);
}

#[test]
fn tags_keep_their_bytes() {
    let record = only_record::<Chess>(b"[A \"x \"y\" z\"][B_1\"C:\\d\\\\\\\"\"][C \"\xe1\xff\"]");
    let expected: [(_, &[u8]); 3] =
        [("A", b"x \"y\" z"), ("B_1", b"C:\\d\\\""), ("C", b"\xe1\xff")];
    assert_eq!(record.tags().collect::<Vec<_>>(), expected);
}

#[test]
fn tags_that_name_the_same_rules_are_accepted() {
    for name in ["Standard", "chess", "From Position", "", "?"] {
        assert_eq!(summaries::<Chess>(format!("[Variant \"{name}\"][FEN \"\"] e4")), ["1 *"]);
    }
    for tag in ["GameType \"29 ,W,8,8,A0,0\"", "GameType \"\"", "Variant \"Czech\""] {
        assert_eq!(summaries::<Checkers>(format!("[{tag}] c3-d4")), ["1 *"]);
    }
}

#[test]
fn passes_and_penalties_are_read() {
    assert_eq!(summaries::<SpaceChess>("1. -- Nf6^ 2. e4 --"), ["4 *"]);
    let record = only_record::<Checkers>(format!("[FEN \"{MUST_CAPTURE}.\"] 1. a1-b2/e3"));
    assert_eq!(record.game().position().to_string(), "B:Wb2:Bf4,h8");
}
