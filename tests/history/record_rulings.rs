//! Text that could be taken for something else, and results with their reasons.

use boardrules::record::MAX_TAGS;
use boardrules::{Checkers, Chess, Color, Line3d, Outcome, Player, Reason, Record};

use super::playing::{THREE_PLAYERS, header, movetext, only_record, played, summaries};
use super::record_errors::assert_fault;

#[test]
fn text_is_kept_as_what_it_is() {
    for (text, written) in [
        ("1. e4 (1. d4 d5 2.) *", "1. e4 (1. d4 d5 2.) *"),
        ("1. e4 (+-) (± 0.4) (...) ( !) (1) *", "1. e4 (+-) (± 0.4) (...) ( !) (1) *"),
        (
            "1. e4 (1... d4) (1. d4 2. d5) (1. d4 1. d5)",
            "1. e4 (1... d4) (1. d4 2. d5) (1. d4 d5) *",
        ),
        (
            "1. e4 (1. {a} Ke2) (⌓ 1. d4, d5.) (1. - d4)",
            "1. e4 (1. {a} Ke2) ({⌓} 1. d4 d5) (1. - d4) *",
        ),
        ("1. N f3 N f6 2. e4 N xe4 3. B c4", "1. Nf3 Nf6 2. e4 Nxe4 3. Bc4 *"),
        ("1. e4 N f6 2. ! d4", "1. e4 $146 f6 {!} 2. d4 *"),
        ("1.- e4 1. - e5 2. --- <>", "1. e4 e5 2. -- -- *"),
        ("---\n1. e4 a6 2. e5 d5 3. exd6 ep+ a5", "1. e4 a6 2. e5 d5 3. exd6 a5 *"),
        ("1. e4 1-0 -0.35 {a} 0-1 in blitz", "1. e4 {-0.35} {a} {0-1 in blitz} 1-0"),
        ("1. e4 1-0\n2. Nf3 Nc6\n[White resigns]\n", "1. e4 {2. Nf3 Nc6} {[White resigns]} 1-0"),
    ] {
        let record = only_record::<Chess>(format!("[A \"\"]\n\n{text}"));
        assert_eq!(movetext(&record), written);
        assert_eq!(only_record(record.to_bytes()), record, "{text}");
    }
    let between =
        "[A \"\"] e4 1-0\n\n[Diagram]\n\n[White resigns]\n\n---\n[A \"\"] d4 1-0 won [A \"\"] *";
    assert_eq!(summaries::<Chess>(between), ["1 1-0", "1 1-0", "0 *"]);
}

#[test]
fn remarks_and_dividers_make_no_game_and_no_move() {
    for (text, written) in [
        ("1. e4 e5 [Nunn \"A\"] 2. Nf3 1-0", "1. e4 e5 {[Nunn \"A\"]} 2. Nf3 1-0"),
        ("1. e4 (1. d4\n[Nunn\n\"A\"]) e5", "1. e4 (1. d4 {[Nunn \"A\"]}) 1... e5 *"),
        ("[White to move]\n1. e4", "{[White to move]} 1. e4 *"),
        ("1. e4 1-0\n2. Nf3 Nc6 3.\nNc3\n<>", "1. e4 {2. Nf3 Nc6 3.} {Nc3} 1-0"),
        ("1. e4 e5\n---\n1-0\n* * *", "1. e4 e5 1-0"),
        ("1. e4\n---\n2. d4 (\n---\n) 1-0", "1. e4 -- 2. d4 (2. --) 1-0"),
        ("1. e4 e5 2. - 0-1", "1. e4 e5 0-1"),
        ("1. e4 e5 2. *", "1. e4 e5 *"),
        ("1. e4 (1. d4 1999. 1... d5) e5 1999. *", "1. e4 (1. d4 1999. 1... d5) 1... e5 {1999.} *"),
    ] {
        let record = only_record::<Chess>(format!("[White \"A\"]\n\n{text}"));
        assert_eq!(movetext(&record).replace('\n', " "), written);
    }
    for (text, games) in [
        ("* * *\n1. e4 e5 1-0 2. Nf3", "2 1-0"),
        ("[Result \"-:-\"]\n\n--:--", "0 *"),
        ("[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0 (both absent)", "6 *"),
    ] {
        assert_eq!(summaries::<Chess>(text), [games], "{text}");
    }
}

#[test]
fn the_next_game_is_found_after_any_other() {
    for first in [
        "[Event \"a\"]\n\n1. e4 {open *\n\n",
        "[Event \"a\"]\n\n1. e4 {open *\n\n \u{feff}",
        "[Event \"a\"]\n[Result \"0-1\"]\n\n{absent}\n",
        "[Event \"a\"]\n\n1. e4 1-0\n[Black resigns]\n",
    ] {
        for event in ["[Event \"b\"]", "[Event “b”]"] {
            let text = format!("{first}{event}\n[Black \"B\"]\n\n1. d4 {{good}} *");
            let games: Vec<_> = Record::<Chess>::read_all(&text).collect();
            let [_, Ok(second)] = &games[..] else { panic!("{text}") };
            assert!(second.tags().eq([("Event", &b"b"[..]), ("Black", b"B")]), "{text}");
        }
    }
    assert_eq!(summaries::<Chess>("1. Ke4\n1. d4 d5 *")[1..], ["2 *"]);
}

#[test]
fn what_would_be_misread_is_refused_by_name() {
    let fault = assert_fault::<Chess>;
    fault("1. e4 d5 2... d4", "line 1: the move number \"2...\" names the other side");
    fault("1. e4 d5 2. ---- d4", "line 1: the move number \"2. ----\" names the other side");
    fault("1. e4 d5 2. –– d4", "line 1: the move number \"2. ––\" names the other side");
    let nested = "line 1: braces do not nest: a comment holds a `{` and has ended before this `}`";
    fault("1. e4 {a {b} c} e5", nested);
    fault("1. e4 {a {b} e5} 2. d4", nested);
    fault("{a} 1.", "line 1: this text belongs to no game");
    let command = "line 1: PDN's set-up command /FEN is not read: give the position in a FEN tag";
    assert_fault::<Checkers>("1. c3-d4 /FEN \"W:Wa1:Bh8\"/", command);
    assert!(
        summaries::<Chess>("1. S f3")[0]
            .starts_with("line 1: move 1 \"S f3\": piece letters are English")
    );
}

#[test]
fn a_tag_may_break_anywhere() {
    for tag in ["[Event\n\"a b\"]", "[Event \"a\r\nb\"]", "[Event \"a b\"\n]", "[\nEvent \"a b\"]"]
    {
        let text = format!("[A \"\"] e4 *\n{tag}\n[B \"\"]\n\n1. d4 *");
        let second = Record::<Chess>::read_all(&text).nth(1).unwrap().unwrap();
        assert!(second.tags().eq([("Event", &b"a b"[..]), ("B", b"")]), "{tag}");
    }
}

#[test]
fn a_users_termination_stays_while_it_may_be_true() {
    let mut record = only_record::<Chess>("[Termination \"rain\"] f3 e5 g4");
    record.play("Qh4").unwrap();
    record.undo();
    assert_eq!(record.time_out(Color::Black), Ok(Outcome::win(Color::White, Reason::Timeout)));
    let tags = "[Result \"1-0\"][Termination \"rain\"][TerminationReason \"time forfeit\"]";
    assert_eq!((&header(&record)[..], &only_record(record.to_bytes())), (tags, &record));

    let mut record = only_record::<Chess>("[Termination \"time forfeit\"] e4");
    record.resign(Color::White).unwrap();
    assert!(record.to_string().contains("\"normal\"]\n[TerminationDetails \"time forfeit\"]"));

    let mut record = only_record::<Chess>("[Termination \"Unterminated\"] e4");
    record.declare(Outcome::draw(Reason::DeadPosition)).unwrap();
    assert!(
        header(&record).ends_with("[Termination \"normal\"][TerminationReason \"dead position\"]")
    );
}

#[test]
fn one_loser_among_three_or_four_is_written_and_read() {
    for (players, loser, result) in
        [("3", 1, "1/2-0-1/2"), ("3", 2, "1/2-1/2-0"), ("4", 0, "0-1/2-1/2-1/2")]
    {
        let start = THREE_PLAYERS.replace("players=3", &format!("players={players}"));
        let mut record = Record::new(played::<Line3d>(&start, "Aa1"));
        let outcome = record.resign(Player::new(loser)).unwrap();
        assert_eq!(
            (record.result(), record.tag("Result")),
            (result.into(), Some(result.as_bytes()))
        );
        assert_eq!(movetext(&record), format!("1. Aa1 {result}"));
        assert_eq!(only_record::<Line3d>(record.to_bytes()).game().outcome(), Some(outcome));
    }
    assert_fault::<Chess>("0-1/2-1/2", "line 1: the result names a winner who is not in the game");
}

#[test]
fn the_most_tags_are_written_with_their_details_and_read_again() {
    let tags: String = (0..MAX_TAGS).map(|number| format!("[T{number} \"\"]")).collect();
    let more = "[Result \"won\"][ResultDetails \"a\"][Termination \"won on time\"][TerminationDetails \"b\"]";
    let record = only_record::<Chess>(format!("{tags}{more} 1-0"));
    assert!(only_record(record.to_bytes()) == record);
    let beyond = format!("{tags}{more}{} 1-0", "[ResultDetails \"c\"]".repeat(2));
    assert_eq!(summaries::<Chess>(beyond), ["line 1: a game has at most 1000 tags"]);
}

#[test]
fn latin_1_that_meets_utf_8_is_written_as_utf_8() {
    let mut record = only_record::<Chess>(b"[White \"Nov\xe1k\"] e4 (\xe9) *");
    assert!(record.to_bytes().contains(&0xe1));
    record.add_comment(1, "Jiří").unwrap();
    let text = String::from_utf8(record.to_bytes()).unwrap();
    assert!(text.contains("Novák") && text.contains("{Jiří} (é)"), "{text}");
}

const DRAWN_BY_0_2: &str = include_str!("../data/records/drawn-by-0.2.0.pdn");

#[test]
fn a_draw_by_the_former_limit_keeps_its_reason() {
    let mut record = only_record::<Checkers>(DRAWN_BY_0_2);
    assert_eq!(record.game().outcome(), Some(Outcome::draw(Reason::NoProgress)));
    assert_eq!(only_record(record.to_bytes()), record);
    record.undo();
    record.declare(Outcome::draw(Reason::Unstated)).unwrap();
    assert_eq!(only_record(record.to_bytes()), record);
}

#[cfg(feature = "serde")]
mod stored {
    use std::time::Duration;

    use boardrules::SpaceChess;

    use super::*;

    #[test]
    fn version_1_still_opens() {
        let json = serde_json::json!({ "version": 1, "text": DRAWN_BY_0_2, "latin1": false });
        let binary = include_bytes!("../data/records/drawn-by-0.2.0.postcard");
        for record in [serde_json::from_value(json).unwrap(), postcard::from_bytes(binary).unwrap()]
        {
            let record: Record<Checkers> = record;
            assert_eq!(record.game().outcome(), Some(Outcome::draw(Reason::NoProgress)));
        }
    }

    #[test]
    fn version_2_keeps_the_clock() {
        let mut game = played::<SpaceChess>("", "");
        game.start_clock(Duration::from_secs(60)).unwrap();
        game.advance(Duration::from_secs(10));
        game.play("e4").unwrap();
        let record = Record::new(game);
        let json = include_str!("../data/records/version-2.json").trim_end();
        let binary = include_bytes!("../data/records/version-2.postcard");
        assert_eq!(serde_json::to_string(&record).unwrap(), json);
        assert_eq!(postcard::to_allocvec(&record).unwrap(), binary);
        for back in [serde_json::from_str(json).unwrap(), postcard::from_bytes(binary).unwrap()] {
            let mut back: Record<SpaceChess> = back;
            assert_eq!((&back, back.game().clock()), (&record, record.game().clock()));
            back.play("e5").unwrap();
            assert_eq!(movetext(&back), "1. e4 {[%clk 0:01:50]} 1... e5 {[%clk 0:02:00]} *");
        }
        let as_version_1 = json.replace("\"version\":2", "\"version\":1");
        assert!(serde_json::from_str::<Record<SpaceChess>>(&as_version_1).is_err());
    }
}
