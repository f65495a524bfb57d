//! Reading from a `BufRead`.

use std::io::{self, BufReader, ErrorKind, Read};

use boardrules::{Chess, Record};

use super::playing::{summaries, summarise};
use super::record_reading::PGN;

/// Fails once in this way, and is then at its end.
struct Fails(Option<ErrorKind>);

impl Read for Fails {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(io::Error::new(kind, "cut off")))
    }
}

fn with_failure(before: &str, kind: ErrorKind, after: &str) -> Vec<String> {
    let input = before.as_bytes().chain(Fails(Some(kind))).chain(after.as_bytes());
    summarise(Record::<Chess>::read_from(BufReader::new(input)))
}

#[test]
fn the_size_of_the_buffer_does_not_matter() {
    let text = format!("\u{feff}{PGN}e4 {{open\n{PGN}\n;a\n;b\nNf6 *").replace('\n', "\r\n");
    assert_eq!(summaries::<Chess>(&text).len(), 8);
    for capacity in [1, 2, 3, 7, 1 << 20] {
        let streamed =
            Record::<Chess>::read_from(BufReader::with_capacity(capacity, text.as_bytes()));
        let shown =
            |record| format!("{:?}", Result::map(record, |record: Record<_>| record.to_string()));
        assert!(streamed.map(shown).eq(Record::read_all(&text).map(shown)), "{capacity}");
    }
}

#[test]
fn a_fault_that_is_found_ahead_leaves_later_line_numbers_right() {
    let text = "[A \"\"] {a {b} so\n\nc} *\n\n[A \"\"] Ke2 *";
    for capacity in [1, 7, 1 << 20] {
        let games = Record::<Chess>::read_from(BufReader::with_capacity(capacity, text.as_bytes()));
        assert_eq!(games.map(|game| game.unwrap_err().line).collect::<Vec<_>>(), [3, 5]);
    }
}

#[test]
fn each_game_is_asked_about_once_and_a_skipped_one_is_not_played() {
    let text = format!("[A \"\"] Ke2 {{[B \"\"]}} 1 - 0\n\n{{leads}}\n{PGN}\n1. d4 0.5 1. c4 *");
    for capacity in [1, 7, 1 << 20] {
        let mut asked = Vec::new();
        let input = BufReader::with_capacity(capacity, text.as_bytes());
        let found = summarise(Record::<Chess>::read_where(input, |tags| {
            asked.push(tags.iter().len());
            tags.get("result") == Some(b"1-0")
        }));
        assert_eq!((found, asked), (vec!["10 1-0".into()], vec![1, 5, 4, 2, 0, 0]));
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    assert_eq!(with_failure("e4 e", ErrorKind::Interrupted, "5 *"), ["2 *"]);
}

#[test]
fn a_failed_read_is_the_last_item_and_no_half_game_comes_out() {
    for cut in ["e4 ", "e4 N", "e4 1/2", "[Eve", "e4 {open\n[Event \"\"] d4"] {
        let found = with_failure(&format!("d4 *\n{cut}"), ErrorKind::Other, "\nc4 *");
        assert_eq!(found, ["1 *", "line 2: cut off"], "{cut}");
    }
}

#[test]
fn a_game_or_its_fault_comes_before_the_end_of_the_input() {
    let endless = BufReader::new(b"e4 *\n".chain(io::repeat(b'(')));
    let found = summarise(Record::<Chess>::read_from(endless).take(2));
    assert_eq!(found, ["1 *", "line 2: more than 1000 variations are inside one another"]);
}
