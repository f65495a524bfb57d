//! Random trees with hostile comments come back whole, in every game.

use boardrules::record::{Line, LineId, as_text};
use boardrules::{Record, Recordable};

use super::random_games::random_game;
use crate::checks::dice::Dice;
use crate::checks::subject::Subject;
use crate::support::{for_bytes, test_each_game};

const PIECES: &[u8] =
    b"\"|\\|]|[|{|}|(|)|;|%|\n|\n|\r| |\0|\xff|\xef\xbb\xbf|1-0|*|$1|1. e4|[Event \"x\"]";

fn hostile(dice: &mut Dice) -> Vec<u8> {
    let pieces: Vec<_> = PIECES.split(|&byte| byte == b'|').collect();
    (0..dice.below(7)).flat_map(|_| dice.pick(&pieces).to_vec()).collect()
}

/// Adds notes and variations to any of the lines, until the dice are spent.
pub fn annotate<P: Recordable>(record: &mut Record<P>, dice: &mut Dice) {
    let mut lines = vec![LineId::MAIN];
    while !dice.is_spent() {
        let text = hostile(dice);
        if record.set_tag("White", &text).is_ok() {
            assert_eq!(record.tag("White"), Some(&text[..]));
        }
        let mut line = record.line_mut(dice.pick(&lines)).unwrap();
        let length = line.line().history().len();
        let place = dice.below(length + 1);
        match dice.below(3) {
            0 => line.add_glyph(place, dice.below(256) as u8).unwrap(),
            1 if place < length => {
                let mut variation = line.add_variation(place, [""; 0]).unwrap();
                for _ in 0..dice.below(4) {
                    let Some(m) = dice.legal_move(variation.line().end()) else { break };
                    variation.play(&m.to_string()).unwrap();
                }
                lines.push(variation.line().id());
            }
            _ => line.add_comment(place, text).unwrap(),
        }
    }
}

/// Compares through the public calls, and so without relying on `Eq`. Latin-1 may have become UTF-8.
fn assert_same<'a, P: Recordable>(one: Line<'a, P>, other: Line<'a, P>) {
    assert!(one.history().eq(other.history()) && one.end() == other.end());
    let text = |(plies, comment)| (plies, as_text(comment));
    assert!(
        one.comments().map(text).eq(other.comments().map(text)) && one.glyphs().eq(other.glyphs())
    );
    assert_eq!(one.variations().count(), other.variations().count());
    for ((ply, ours), (place, theirs)) in one.variations().zip(other.variations()) {
        assert_eq!((ply, ours.start()), (place, one.history().nth(ply).unwrap().0));
        assert_same(ours, theirs);
    }
}

#[track_caller]
pub fn assert_reads_back<P: Recordable>(record: &Record<P>) {
    let twice = record.try_to_bytes().unwrap_or_else(|_| panic!("{record}")).repeat(2);
    let back: Vec<_> = Record::<P>::read_all(&twice).map(Result::unwrap).collect();
    assert_eq!(back, [record.clone(), record.clone()], "{record}");
    assert_eq!(
        (back[0].game(), back[0].tag("White").map(as_text)),
        (record.game(), record.tag("White").or(back[0].tag("White")).map(as_text))
    );
    assert_same(back[0].main_line(), record.main_line());
}

fn trees_come_back<P: Subject>() {
    for_bytes(150, 340, |bytes| {
        let mut record = Record::new(random_game::<P>(&mut Dice::new(&bytes[..40])));
        annotate(&mut record, &mut Dice::new(&bytes[40..]));
        assert_reads_back(&record);
    });
}
test_each_game!(trees_come_back());
