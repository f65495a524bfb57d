//! Each limit on a record, from both sides.

use boardrules::record::{Cause, MAX_ITEM, MAX_NESTING, MAX_TAGS, MAX_TEXT};
use boardrules::{Chess, Game, MAX_PLIES, MoveError, Record};

use super::playing::{SHUFFLE, only_record, summaries};
use super::record_errors::assert_fault;

const TOO_MUCH: &str =
    "line 1: a tag or comment has at most 1048576 bytes, and a game's together 16777216";

#[test]
fn plies() {
    let longest = SHUFFLE.repeat(MAX_PLIES / 4);
    let error = "line 2: move 50001 \"e4\": a game has at most 100000 plies";
    let text = format!("{longest} *\n{longest} e4 * d4");
    assert_eq!(summaries::<Chess>(text), ["100000 1/2-1/2", error, "1 *"]);
}

#[test]
fn plies_in_variations() {
    let text = |more| format!("Nc3 ({}) {more} *", SHUFFLE.repeat(MAX_PLIES / 4 - 1));
    let mut record = only_record::<Chess>(text("e5 a3"));
    assert_eq!(record.play("a6"), Err(MoveError::GameTooLong(MAX_PLIES)));
    assert!(matches!(record.add_variation(0, [""; 0]), Err(Cause::TooManyPlies)));
    assert_fault::<Chess>(
        &text("e5 (e6)"),
        "line 1: move 1 \"e6\": a game has at most 100000 plies",
    );
}

#[test]
fn the_deepest_record_needs_little_stack() {
    let text = format!("e4 {}{} *", "(d4 ".repeat(MAX_NESTING), ")".repeat(MAX_NESTING));
    let work = move || {
        let record = only_record::<Chess>(text);
        only_record(record.to_bytes()) == record.clone() && !format!("{record:?}").is_empty()
    };
    assert!(std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap());
}

#[test]
fn nesting() {
    let nested = |depth| format!("e4 {}{} *", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(summaries::<Chess>(nested(MAX_NESTING)), ["1 *"]);
    let error = "line 1: more than 1000 variations are inside one another";
    assert_fault::<Chess>(&nested(MAX_NESTING + 1), error);
}

#[test]
fn tags() {
    let tags: String = (0..MAX_TAGS).map(|number| format!("[T{number} \"\"]\n")).collect();
    let mut record = only_record::<Chess>(&tags);
    assert!(matches!(record.set_tag("More", ""), Err(Cause::TooManyTags)));
    record.set_tag("T7", "replaced").unwrap();
    assert!(only_record(record.to_bytes()) == record);
    assert_fault::<Chess>(
        &format!("{tags}[More \"\"] *"),
        "line 1001: a game has at most 1000 tags",
    );
}

#[test]
fn the_longest_items_survive_with_every_byte_escaped() {
    let mut record = Record::new(Game::<Chess>::default());
    record.set_tag("A", "\"".repeat(MAX_ITEM - 1)).unwrap();
    for text in ["x", "}", "\n"] {
        record.add_comment(0, text.repeat(MAX_ITEM)).unwrap();
    }
    assert!(only_record(record.to_bytes()) == record);
    assert!(matches!(record.set_tag("A", "x".repeat(MAX_ITEM)), Err(Cause::TooMuchText)));
    assert!(matches!(record.add_comment(0, "x".repeat(MAX_ITEM + 1)), Err(Cause::TooMuchText)));
}

#[test]
fn a_longer_item_costs_one_game() {
    for length in [MAX_ITEM + 1, 3 * MAX_ITEM] {
        let long = "x".repeat(length);
        for item in [format!("{{{long}}}"), format!(";{long}"), format!("[A \"{long}\"]")] {
            assert_eq!(summaries::<Chess>(format!("{item}\n* d4")), [TOO_MUCH, "1 *"]);
        }
    }
}

#[test]
fn text_in_all() {
    let mut record = only_record::<Chess>("*");
    let item = "x".repeat(MAX_ITEM);
    (1..MAX_TEXT / MAX_ITEM).for_each(|_| record.add_comment(0, &item).unwrap());
    // A tag that is set again gives its room back.
    (0..3).for_each(|_| record.set_tag("Name", &item[4 + 32..]).unwrap());
    assert!(matches!(record.add_comment(0, &item[..33]), Err(Cause::TooMuchText)));
    record.add_comment(0, "").unwrap();
    assert!(matches!(record.add_comment(0, ""), Err(Cause::TooMuchText)));
    assert_eq!(summaries::<Chess>("{}".repeat(MAX_TEXT / 32 + 1)), [TOO_MUCH]);
}

/// If any of these took quadratic time, the test would not end.
#[test]
fn floods_of_one_token_give_one_error() {
    for token in ["x", "(", "{", "[", "[\n", "[A \"", "{\n[", "é", "[A \"\"]", "e4(", "$1"] {
        let found = summaries::<Chess>(token.repeat(1_000_000));
        assert!(found.len() == 1 && found[0].starts_with("line 1: "), "{token:?}");
        assert!(found[0].len() < 300, "{token:?}");
    }
    for token in [")", "\"", "-", "%\n"] {
        assert_eq!(summaries::<Chess>(token.repeat(1_000_000)), [""; 0], "{token:?}");
    }
}
