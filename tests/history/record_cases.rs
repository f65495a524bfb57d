//! The small records of `record-cases.tsv`, and others of the same kinds.

use boardrules::{Checkers, Chess, Player, Reason, Record, Recordable, SpaceChess};

use super::playing::{header, movetext, only_record, played, summaries};
use crate::checks::subject::with_game;
use crate::support::rows;

fn unescaped(text: &str) -> Vec<u8> {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    loop {
        let (byte, length) = match rest {
            [] => return bytes,
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b'x', ..] => {
                (u8::from_str_radix(str::from_utf8(&rest[2..4]).unwrap(), 16).unwrap(), 4)
            }
            [b'\\', byte, ..] => (*byte, 2),
            [byte, ..] => (*byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

fn check_case<P: Recordable>(row: &[String]) {
    let (mut read, mut written) = (Vec::new(), String::new());
    for record in Record::<P>::read_all(&unescaped(&row[2])) {
        let Ok(record) = record else {
            read.push("error".into());
            continue;
        };
        let game = record.game();
        read.push(format!("{} | {} | {}", game.history().len(), game.position(), record.result()));
        assert_eq!(only_record(record.to_bytes()), record, "{}", row[0]);
        written += &record.to_string();
    }
    assert_eq!(read.join(" ;; "), row[3], "{}", row[0]);
    let written = written.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut rest = &written[..];
    for part in row[4].split(" ;; ").filter(|&part| part != "-") {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part} in {written}")).1;
    }
}

#[test]
fn the_cases_are_read_and_written() {
    for row in rows("record-cases") {
        with_game!(row[1].as_str(), check_case(&row));
    }
}

#[test]
fn signs_become_glyphs_and_punctuation_is_passed_over() {
    for (text, written) in [
        (&b"1. e4!? e5?! 2. Nf3!! Nc6??"[..], "1. e4 $5 e5 $6 2. Nf3 $3 Nc6 $4 *"),
        (
            b"1. e4+/- e5 -/+ 2. Nf3+= Nc6=+ 3. a3-+ a6\xb1",
            "1. e4 $16 e5 $17 2. Nf3 $14 Nc6 $15 3. a3 $19 a6 $16 *",
        ),
        ("1. e4⩲ e5∞ 2. Nf3+– Nc6□ Δ".as_bytes(), "1. e4 $14 e5 $13 2. Nf3 $18 Nc6 $7 $140 *"),
        (b"1. e4 f6 2. Qh5+! TN g6$300", "1. e4 f6 2. Qh5+ $1 $146 g6 {$300} *"),
        (b"1. e4, e5. } 2. Nf3 ] - Nc6: ' 3) a3", "1. e4 e5 2. Nf3 Nc6 3. a3 *"),
        (b"1.e2\x96e4 1\x85e5 2.Nf3,Nc6,3.a3*", "1. e4 e5 2. Nf3 Nc6 3. a3 *"),
        (
            b"1. e4 [%clk 0:05:00] e5 (1... c5 1-0 {lost}) *",
            "1. e4 {[%clk 0:05:00]} 1... e5 (1... c5 1-0 {lost}) *",
        ),
        (
            b"1. e4 (2. Ke5 (2. a3 {)}) $1) (1. d4 Z0) e5",
            "1. e4 (2. Ke5 (2. a3 {)}) $1) (1. d4 --) 1... e5 *",
        ),
    ] {
        assert_eq!(movetext(&only_record::<Chess>(text)), written);
    }
    let record = only_record::<Checkers>("1. c3-d4(?) f6-e5 2. d4xf6* g7xe5 2-0");
    assert_eq!(
        (&movetext(&record)[..], &record.result()[..]),
        ("1. c3-d4 $6 f6-e5 2. d4xf6 g7xe5 *", "1-0")
    );
}

#[test]
fn a_result_is_read_as_a_tag_and_as_a_marker() {
    for (meant, spellings) in [
        ("1-0", &b"1:0|1 : 0|1\x970|1\xe2\x88\x920|1--0|1,0-0,0"[..]),
        ("0-1", b"0:1|0\xa0\x96\xa01"),
        ("1/2-1/2", b"\xbd-\xbd|\xc2\xbd:\xc2\xbd|0.5:0.5|0,5 - 0,5|1/2\x961/2|0.5"),
    ] {
        for result in spellings.split(|&byte| byte == b'|') {
            let text = [b"[Result \"", result, b"\"] e4 [A \"\"] e4 ", result].concat();
            assert_eq!(
                summaries::<Chess>(&text),
                vec![format!("1 {meant}"); 2],
                "{}",
                text.escape_ascii()
            );
        }
    }
    let forfeit = only_record::<Chess>("[Result \"-/+\"] 1. e4 -/+");
    assert_eq!(movetext(&forfeit), "1. e4 0-1");
    assert_eq!(forfeit.game().outcome().unwrap().reason(), Reason::Forfeit);
    assert_eq!(summaries::<Chess>("[A \"\"] +/- [A \"\"] e4 +/-"), ["0 1-0", "1 *"]);
    let unknown = only_record::<Chess>("[Result \"won\"] e4 1-0");
    assert_eq!(header(&unknown), "[Result \"1-0\"][ResultDetails \"won\"]");
    let castles = "[Result \"0-0\"] e4 e5 Nf3 Nf6 Bc4 Bc5 ";
    let ends = ["4. 0-0", "0-0 0-0", "0-0 *", "0-0 {no show}"].map(|end| castles.to_owned() + end);
    assert_eq!(summaries::<Chess>(ends.concat()), ["7 *", "7 *", "7 *", "6 *"]);
}

#[test]
fn a_tag_that_is_plain_to_a_person_is_read() {
    for line in [
        &b"[White Ann Lee]"[..],
        b"[White 'Ann Lee']",
        b"[White \x93Ann Lee\x94]",
        "[White „Ann Lee“]".as_bytes(),
        b"[White \"Ann Lee]",
        b"[White Ann Lee\"]",
        b"[White \"Ann Lee\"",
        b"[White \"Ann Lee\")",
        b"White \"Ann Lee\"]",
        b"(White \"Ann Lee\")",
        b"[[White \"Ann Lee\"]]",
        b"[White: \"Ann Lee\"]",
        b"[White=Ann Lee]",
    ] {
        let record = only_record::<Chess>([b"[A \"\"]\n", line, b"\n[B \"\"]\n\n1. e4 *"].concat());
        assert_eq!(
            (record.tag("White"), record.tags().len()),
            (Some(&b"Ann Lee"[..]), 3),
            "{}",
            line.escape_ascii()
        );
    }
    let record = only_record::<Chess>(
        "[Time-Control \"5\"]\n[White Elo \"9\"]\n[Site Praha (CZ)]\n[Black Miloš Ē]",
    );
    assert_eq!(record.tag("Time-Control"), Some(&b"5"[..]));
    assert_eq!(
        header(&record),
        r#"[Site "Praha (CZ)"][Black "Miloš Ē"][Result "*"][Time_Control "5"][White_Elo "9"]"#
    );
}

#[test]
fn a_comment_after_the_result_stays_unless_it_leads_the_next_game() {
    let text = "e4 1-0\n{a}\n\n{b}\n[A \"\"] d4 * (c)\n\n{d}\n\n";
    let written: Vec<_> =
        Record::<Chess>::read_all(text).map(|record| movetext(&record.unwrap())).collect();
    assert_eq!(written, ["1. e4 {a} 1-0", "{b} 1. d4 {(c)} {d} *"]);
}

#[test]
fn a_letter_of_another_language_is_refused_only_where_it_could_be_meant() {
    let foreign = "piece letters are English, and in another language this move is";
    for (text, word, meant) in
        [("d4 e5 Qd3 a6 Qe4 a5 Dxe5", "4 \"Dxe5\"", "Qxe5+"), ("Sf3", "1 \"Sf3\"", "Nf3")]
    {
        assert_eq!(summaries::<Chess>(text), [format!("line 1: move {word}: {foreign} {meant}")]);
    }
    assert_eq!(summaries::<SpaceChess>("Pe4 D7D5 Exd5 NF6 Ne2 A6 C2C3"), ["7 *"]);
}

#[test]
fn terminations_give_reasons_and_lose_nothing() {
    use Reason::*;
    for (text, reason, standard, more) in [
        ("Normal", Unstated, "normal", ""),
        ("Time forfeit", Timeout, "time forfeit", ""),
        ("Abandoned", Forfeit, "abandoned", ""),
        ("Rules infraction", Forfeit, "rules infraction", ""),
        ("death", Emergency, "death", ""),
        ("resignation", Resignation, "normal", "[TerminationReason \"resignation\"]"),
        ("Ann won on time", Timeout, "time forfeit", "[TerminationDetails \"Ann won on time\"]"),
        ("rain", Unstated, "rain", ""),
    ] {
        let record = only_record::<Chess>(format!("[Termination \"{text}\"] e4 1-0"));
        assert_eq!(record.game().outcome().unwrap().reason(), reason, "{text}");
        assert_eq!(header(&record), format!("[Result \"1-0\"][Termination \"{standard}\"]{more}"));
    }
    for (text, reason) in [
        ("Ann won by resignation", Resignation),
        ("Ann won - game abandoned", Forfeit),
        ("Game drawn by agreement", Agreement),
        ("Game drawn by repetition", ClaimedRepetition),
        ("Game drawn by 50-move rule", FiftyMoves),
        ("Game drawn by insufficient material", DeadMaterial),
        ("Game drawn by timeout vs insufficient material", Timeout),
    ] {
        let record = only_record::<Chess>(format!("[Termination \"{text}\"] e4 1/2"));
        let back = only_record::<Chess>(record.to_bytes());
        assert_eq!(back.game().outcome().unwrap().reason(), reason, "{text}");
        assert_eq!(back.tag("TerminationDetails"), Some(text.as_bytes()));
    }
    let mut game = played::<Chess>("", "e4");
    game.resign(Player::new(1)).unwrap();
    let mut record = Record::new(game);
    record.set_tag("Termination", "time forfeit").unwrap();
    assert_eq!(only_record(record.to_bytes()).game(), record.game());
}

#[test]
fn latin_1_is_text_and_utf_16_is_one_error() {
    let record = only_record::<Chess>(b"[White \"Nov\xe1k\"] e4 {Ji\xc5\x99\xc3\xad} *");
    assert_eq!(
        header(&record) + &movetext(&record),
        "[White \"Novák\"][Result \"*\"]1. e4 {Jiří} *"
    );
    let refusal = ["line 1: the input is UTF-16: save it as UTF-8, or decode it while reading"];
    for text in ["\u{feff}[A \"b\"]\ne4 *\nd4 *", "[A \"b\"]\ne4 *"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                summaries::<Chess>(text.encode_utf16().flat_map(order).collect::<Vec<_>>()),
                refusal
            );
        }
    }
}

#[test]
fn what_version_1_wrote_reads_as_it_did() {
    let pdn = "[Result \"2-0\"]\n[Termination \"forfeit\"]\n[GameType \"29\"]\n\n1. c3-d4 ;a}\n;\n;b\n ;c\n1... f6-e5 2-0\n\n";
    let record = only_record::<Checkers>(pdn);
    assert!(record.comments().eq([(1, &b"a}\n\nb"[..]), (1, b"c")]));
    assert_eq!(record.game().outcome().unwrap().to_string(), "player 1 wins: forfeit");
    assert_eq!(
        summaries::<Chess>("1. e4 *\n\n{a} 1. d4 1-0\n\n[Result \"lost\"]\n\n*\n\n"),
        ["1 *", "1 1-0", "0 *"]
    );
}

#[test]
fn remarks_without_braces_start_no_game_and_cost_none() {
    for (text, written) in [
        (
            "1. e4\n[Diagram]\ne5 [!] (1... c5 [Sicilian]) *",
            "1. e4 {[Diagram]} 1... e5 {[!]} (1... c5 {[Sicilian]}) *",
        ),
        ("1. e4 (1. d4 [ 2. c4) *", "1. e4 (1. d4 [ 2. c4) *"),
        ("1. e4 (!?) e5N 2. Nf3² µ ✕ *", "1. e4 $5 e5 $146 2. Nf3 $14 $17 {✕} *"),
        ("1. e4 1-0 Black resigns\n--\n\n* * *", "1. e4 {Black resigns} 1-0"),
        ("1. e4 1-0\n(on (his)\ntime)\n\n{a}\n\n1-0", "1. e4 {(on (his) time)} {a} 1-0"),
        ("{Fischer \"60 Games\"\nhas it} 1. e4 *", "{Fischer \"60 Games\" has it} 1. e4 *"),
        ("[Result \"0-0\"]\r\r\n[Result \"0-0\"]\r\r\n\r\r\n0-0 0-0", "*"),
        ("[Board 3] [Site Brno] {a} 1. e4 *", "{a} 1. e4 *"),
    ] {
        let record = only_record::<Chess>(format!("[A \"\"]\n{text}"));
        assert_eq!(movetext(&record), written);
        assert_eq!(only_record(record.to_bytes()), record, "{text}");
    }
    assert_eq!(summaries::<Chess>("[A \"\"] e4\n[Event Club] 1. d4 d5"), ["1 *", "2 *"]);
    assert_eq!(summaries::<Checkers>("1. c3-d4 f6-e5 2. d4xf6!* g7xe5 *"), ["4 *"]);
}
