//! Reading PGN, in bytes a second, and editing a record, in calls a second.

use std::hint::black_box;

use boardrules::record::LineId;
use boardrules::{Chess, Line3dLarge, Record, Recordable};

use super::features::games;
use super::{Jobs, US};

/// A name, a start, and what is repeated after it. The rate must not fall as such an input grows.
const ODD_INPUTS: [(&str, &str, &str); 9] = [
    ("open tags in a variation", "1. e4 (", "[a \""),
    ("open tags", "", "[a \""),
    ("open brackets", "1. e4 (", "["),
    ("open braces", "", "[A \"\"]\n{\n"),
    ("remarks", "[A \"\"] 1. e4 *\n\n", "[a b]\n"),
    ("signs", "[Result \"+/-\"] 1. e4 ", "+/- {} "),
    ("blank lines", "1. e4", "\n"),
    ("games on one line", "", "[A \"\"] e4 * "),
    ("bad games", "", "1. Ke2 *\n"),
];

pub fn add(jobs: &mut Jobs) {
    with_reader(jobs, US, read, skip);
    jobs.add("chess read PGN, 100 MB", US, || repeated(&file(false), 100), |file| read(file));
    for (size, bytes) in [("200 KB", 200_000), ("2 MB", 2_000_000)] {
        let input = move |start: &'static str, piece: &'static str| {
            move || start.to_owned() + &piece.repeat(bytes / piece.len())
        };
        for (name, start, piece) in ODD_INPUTS {
            let work = format!("odd PGN, {name}, {size}");
            jobs.add(work, US, input(start, piece), |text| read_odd::<Chess>(text));
        }
        let long_line = input("", "[A \"\"] e4 * ");
        let and_more = move || long_line() + &"\n[A \"\"] *".repeat(bytes / 10);
        jobs.add(format!("odd PGN, one long line, {size}"), US, and_more, |text| {
            read_odd::<Chess>(text)
        });
        let work = format!("odd PGN, empty variations in line3d-large, {size}");
        jobs.add(work, US, input("", "Aa1 () () () () () () () () * "), |text| {
            read_odd::<Line3dLarge>(text)
        });
    }
    for calls in [20_000, 200_000] {
        let input = || Record::read_one("1. e4 {a} e5 (1... c5 2. Nf3) 2. Nc3").unwrap();
        jobs.add(format!("record add notes, {calls}"), US, input, move |record| {
            annotate(record, calls)
        });
        jobs.add(format!("record edit variations, {calls}"), US, input, move |record| {
            vary(record, calls)
        });
    }
}

fn read(file: &[u8]) -> u64 {
    Record::<Chess>::read_from(file).for_each(|record| drop(black_box(record.unwrap())));
    file.len() as u64
}

fn skip(file: &[u8]) -> u64 {
    let found = Record::<Chess>::read_where(file, |tags| tags.get("White") == Some(b"Nobody"));
    assert_eq!(found.count(), 0);
    file.len() as u64
}

fn read_odd<P: Recordable>(text: &str) -> u64 {
    black_box(Record::<P>::read_from(std::io::BufReader::new(text.as_bytes())).count());
    text.len() as u64
}

/// Adds glyphs and comments in front of those that are there.
fn annotate(record: &Record<Chess>, calls: u64) -> u64 {
    let mut record = record.clone();
    for call in 0..calls as usize / 2 {
        record.add_comment(1 + call % 2, "a comment").unwrap();
        record.add_glyph(1, 1).unwrap();
    }
    calls
}

fn vary(record: &Record<Chess>, calls: u64) -> u64 {
    let mut record = record.clone();
    for _ in 0..calls / 4 {
        let id = record.add_variation(2, ["d4", "exd4"]).unwrap().line().id();
        record.promote_variation(id).unwrap();
        record.remove_variation(id).unwrap();
        record.line_mut(LineId::MAIN).unwrap().truncate(3).unwrap();
    }
    calls
}

type Reader = fn(&[u8]) -> u64;

/// Times reading every game and skipping every game, in made-up files and in those that `RECORDS` lists.
pub fn with_reader(jobs: &mut Jobs, contender: &'static str, read: Reader, skip: Reader) {
    for (verb, run) in [("read", read), ("skip", skip)] {
        for (name, clocks) in [("plain", false), ("clock comments", true)] {
            let input = move || repeated(&file(clocks), 1);
            jobs.add(format!("chess {verb} PGN, {name}"), contender, input, move |file| run(file));
        }
        for path in std::env::var_os("RECORDS").iter().flat_map(std::env::split_paths) {
            let work = format!("chess {verb} PGN, {}", path.file_name().unwrap().display());
            let input = move || repeated(&std::fs::read(&path).unwrap(), 1);
            jobs.add(work, contender, input, move |file| run(file));
        }
    }
}

fn repeated(file: &[u8], megabytes: usize) -> Vec<u8> {
    [file, b"\n"].concat().repeat((megabytes * 1_000_000).div_ceil(file.len()))
}

/// Random games with the tags of a tournament, and perhaps a clock reading after each move.
fn file(clocks: bool) -> Vec<u8> {
    let write = |(number, game): (usize, _)| {
        let mut record = Record::<Chess>::new(game);
        for name in
            ["Event", "Site", "Round", "White", "Black", "WhiteElo", "BlackElo", "ECO", "Opening"]
        {
            record.set_tag(name, format!("{name} {}", number * number)).unwrap();
        }
        let plies = if clocks { record.game().history().len() } else { 0 };
        for ply in 1..=plies {
            record
                .add_comment(ply, format!(" [%clk 0:{:02}:{:02}] ", 59 - ply / 2, ply % 60))
                .unwrap();
        }
        record.to_bytes()
    };
    games().into_iter().enumerate().flat_map(write).collect()
}
