//! Writing records, and text that tries to break out of a tag or a comment.

use boardrules::{Checkers, Chess, Color, Line3d, Reason, Record, SpaceChess};

use super::playing::{
    MUST_CAPTURE, SHUFFLE, THREE_PLAYERS, header, movetext, only_record, played, win,
};
use crate::support::read;

#[test]
fn tags_come_in_order_and_comments_in_their_place() {
    let mut game = played::<Chess>("", "e4 e5 Nf3");
    game.resign(Color::Black).unwrap();
    let mut record = Record::new(game);
    for (name, value) in [("Event", "old"), ("White", r#"a"b\"#), ("EVENT", "new")] {
        record.set_tag(name, value).unwrap();
    }
    for (plies, text) in [(3, "last"), (1, "one"), (1, "t}o\r\nlines"), (0, "first")] {
        record.add_comment(plies, text).unwrap();
    }
    let expected = r#"[Event "new"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "a\"b\\"]
[Black "?"]
[Result "1-0"]
[Termination "normal"]
[TerminationReason "resignation"]

{first} 1. e4 {one} ;t}o
;lines
1... e5 2. Nf3 {last} 1-0

"#;
    assert_eq!(record.to_string(), expected);
}

#[test]
fn other_games_name_their_rules_and_start() {
    let mut space = played::<SpaceChess>("4k3/8/8/8/8/8/8/R3K3 b - - 0 7", "Kd7^");
    space.pass().unwrap();
    assert_eq!(
        Record::new(space).to_string().split_once("[Black \"?\"]\n").unwrap().1,
        "[Result \"*\"]\n[Variant \"space-chess\"]\n[SetUp \"1\"]\n\
         [FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 7\"]\n\n7... Kd7^ 8. -- *\n\n"
    );
    let mut checkers = played::<Checkers>(MUST_CAPTURE, "");
    checkers.apply_penalty(read("a1-b2"), read("e3")).unwrap();
    assert_eq!(
        Record::new(checkers).to_string(),
        "[Result \"*\"]\n[GameType \"29\"]\n[SetUp \"1\"]\n[FEN \"W:Wa1,e3:Bf4,h8\"]\n\n1. a1-b2/e3 *\n\n"
    );
    let mut line = played::<Line3d>(THREE_PLAYERS, "Aa1 Ab1 Ac1 Ad1");
    line.declare(win(1, Reason::Forfeit)).unwrap();
    assert!(Record::new(line).to_string().ends_with("\n\n1. Aa1 Ab1 Ac1 2. Ad1 0-1-0\n\n"));
}

#[test]
fn an_unfinished_capture_is_written_as_its_route() {
    let mut game = played::<Checkers>("W:Wa1,c3:Bd4,f6", "");
    game.apply_penalty(game.position().parse_offence("c3xe5").unwrap(), read("e5")).unwrap();
    let record = Record::new(game);
    assert!(record.to_string().ends_with("1. c3xe5/c3 *\n\n"), "{record}");
    assert_eq!(only_record(record.to_bytes()), record);
}

#[test]
fn lines_wrap_below_eighty_bytes() {
    for (length, joint) in [(71, ' '), (72, '\n')] {
        let text = format!("{{{}}}{joint}1. e4", "x".repeat(length));
        assert!(only_record::<Chess>(&text).to_string().contains(&format!("\n\n{text}")));
    }
    let text = only_record::<Chess>(SHUFFLE.repeat(20)).to_string();
    assert!(text.lines().all(|line| line.len() < 80) && text.lines().count() == 16, "{text}");
}

#[test]
fn pdn_ends_with_a_star_and_its_tag_holds_the_result() {
    for (tag, written) in [("2-0", "2-0"), ("*", "1-0"), ("2:0", "1-0")] {
        let record = only_record::<Checkers>(format!("[Result \"{tag}\"] 2-0"));
        assert_eq!(
            header(&record) + &movetext(&record),
            format!("[Result \"{written}\"][GameType \"29\"]*")
        );
    }
}

#[test]
fn only_lines_that_readers_would_misread_stay_out_of_braces() {
    for (second, start) in
        [("[Event \"x\"]", ";a"), ("%", ";a"), ("\n", "{a"), ("[%clk 0:01:00]", "{a")]
    {
        let mut record = only_record::<Chess>("*");
        record.add_comment(0, format!("a\n{second}")).unwrap();
        assert!(movetext(&record).starts_with(start), "{second}");
    }
}

#[test]
fn bad_tags_and_places_are_refused() {
    let mut record = only_record::<Chess>("e4");
    let mut refusal = |name, value| record.set_tag(name, value).unwrap_err().to_string();
    for name in ["", "a b", "é", "a\"]"] {
        assert_eq!(
            refusal(name, ""),
            format!("a tag's name has only letters, digits and `_`, unlike {name:?}")
        );
    }
    for name in ["Result", "variant", "GameType", "SetUp", "fen"] {
        assert_eq!(
            refusal(name, ""),
            format!("the {name} tag follows from the game, and cannot be set")
        );
    }
    assert_eq!([refusal("A", "\n"), refusal("A", "a\rb")], ["a tag cannot hold a line break"; 2]);
    assert_eq!(
        record.add_comment(2, "").unwrap_err().to_string(),
        "the game has fewer than 2 plies"
    );
    assert_eq!(record, only_record("e4"));
}
