//! The laws of the record reader, for any bytes. The fuzz targets include this file, so it stands alone.

use boardrules::record::{Line, RecordError, as_text};
use boardrules::{Record, Recordable};

type Read<P> = Result<Record<P>, RecordError>;

/// Each game as it is written, or its error with its line and all that came before it.
#[cfg(feature = "std")]
fn shown<P: Recordable>(games: impl Iterator<Item = Read<P>>) -> Vec<String> {
    let show = |game: Read<P>| match game {
        Ok(record) => record.to_string(),
        Err(error) => format!("{error:?}"),
    };
    games.map(show).collect()
}

/// What was read is written, and comes back the same.
pub fn records_read_back<P: Recordable>(input: &[u8]) {
    for game in Record::<P>::read_all(input) {
        match game {
            Ok(record) => {
                let bytes = record.to_bytes();
                let back = Record::<P>::read_one(&bytes)
                    .unwrap_or_else(|error| panic!("{error}: {record}"));
                assert!(back == record && back.to_bytes() == bytes, "{record}{back}");
                let has_utf8 = bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
                assert!(!has_utf8 || str::from_utf8(&bytes).is_ok(), "{record}");
            }
            Err(error) => assert!((1..=input.len() + 1).contains(&error.line), "{error}"),
        }
    }
}

/// Any text stays whole in a comment. In a variation it does once play has stopped, and also if no
/// move of it is played at all.
pub fn nothing_is_dropped<P: Recordable>(input: &[u8]) {
    let signs = |text: &[u8]| as_text(text).replace(|sign| sign <= ' ' || sign == '\u{feff}', "");
    let without =
        |some: &[u8]| input.iter().filter(|byte| !some.contains(byte)).copied().collect::<Vec<_>>();
    let start = P::default();
    let first = start.notation(start.legal_moves().into_iter().next().unwrap());
    let read = |before: &str, text: &[u8], after: &str| {
        let game =
            [b"[A \"\"] 1. ", first.as_bytes(), before.as_bytes(), text, after.as_bytes()].concat();
        let record = Record::<P>::read_one(&game)
            .unwrap_or_else(|error| panic!("{error}: {}", as_text(&game)));
        assert_eq!(record.game().history().len(), 1, "{record}");
        Record::<P>::read_one(&record.to_bytes()).unwrap()
    };
    let comments =
        |record: Record<P>| record.comments().map(|(_, text)| signs(text)).collect::<String>();
    let text = without(b"}[");
    assert_eq!(comments(read(" {", &text, "} *")), signs(&text));
    let text = without(b"{[\n\r");
    assert_eq!(comments(read(" * so ", &text, "")), format!("so{}", signs(&text)));

    let text = without(b"(){[;%");
    let unplayed = |line: Line<'_, P>| line.unplayed().map_or(String::new(), signs);
    let record = read(" (so ", &text, " ) *");
    assert_eq!(
        unplayed(record.main_line().variations().next().unwrap().1),
        format!("so{}", signs(&text))
    );
    let record = read(" ( ", &text, " ) *");
    let (_, line) = record.main_line().variations().next().unwrap();
    // These are a glyph's sign, and PDN's mark for a forced move.
    if line.history().len() == 0 && !text.contains(&b'$') && !text.contains(&b'*') {
        let kept =
            line.comments().map(|(_, text)| signs(text)).collect::<String>() + &unplayed(line);
        assert_eq!(kept, signs(&text));
    }
}

/// A game with tags reads the same after any moves at all as it does alone.
pub fn games_do_not_touch<P: Recordable>(moves: &[u8], later: &[u8]) {
    let later = [b"[Event \"later\"]\n", later].concat();
    // Tags among the moves, which have a bracket or quotes, start a game of their own. That needs a
    // move to tell it from the next.
    let more = if moves.contains(&b'[') || moves.contains(&b'"') { "\n1. so" } else { "" };
    let both = [b"[Event \"first\"]\n\n1. ", moves, more.as_bytes(), b"\n\n", &later].concat();
    let game = |read: Read<P>| read.map_err(|error| error.cause.to_string());
    let alone: Vec<_> = Record::<P>::read_all(&later).map(game).collect();
    let after: Vec<_> = Record::<P>::read_all(&both).map(game).collect();
    // Notes after a blank line lead the next game, so there only its tags and moves are compared.
    let may_lead = moves.iter().any(|byte| b"\n\r".contains(byte));
    let (leader, rest) = after[after.len() - alone.len()..].split_first().unwrap();
    let is_same = match (leader, &alone[0]) {
        (Ok(led), Ok(alone)) if may_lead => {
            led.game() == alone.game() && led.tags().eq(alone.tags())
        }
        (leader, alone) => leader == alone,
    };
    assert!(is_same && *rest == alone[1..], "{}", both.escape_ascii());
}

/// The pieces in which the input arrives change nothing, and nor does skipping other games.
#[cfg(feature = "std")]
pub fn pieces_do_not_matter<P: Recordable>(input: &[u8], size: usize) {
    let pieces = || std::io::BufReader::with_capacity(size, input);
    let [streamed, whole] =
        [shown::<P>(Record::read_from(pieces())), shown::<P>(Record::read_all(input))];
    assert_eq!(streamed, whole, "{}", input.escape_ascii());

    // An error in the tags is reported whatever they say.
    let is_tag_error = |game: &Read<P>| game.as_ref().is_err_and(|error| error.moves().is_empty());
    let is_wanted = |count: usize| count % 2 == size % 2;
    let chosen = Record::<P>::read_where(pieces(), |tags| is_wanted(tags.iter().len()));
    let filtered = Record::<P>::read_all(input).filter(|game| {
        is_wanted(
            game.as_ref().map_or_else(|error| error.tags().len(), |record| record.tags().len()),
        )
    });
    let [chosen, filtered] = [chosen.collect::<Vec<_>>(), filtered.collect()]
        .map(|games| shown(games.into_iter().filter(|game| !is_tag_error(game))));
    assert_eq!(chosen, filtered, "{}", input.escape_ascii());
}

/// All the laws.
#[cfg(feature = "serde")]
pub fn hold<P: Recordable>(input: &[u8]) {
    records_read_back::<P>(input);
    nothing_is_dropped::<P>(input);
    let (moves, later) = input.split_at(input.len() / 2);
    games_do_not_touch::<P>(moves, later);
    #[cfg(feature = "std")]
    pieces_do_not_matter::<P>(input, 1 + input.len() % 23);
}
