//! The expected results in `tests/data`.

use boardrules::{Checkers, Chess, Color, MoveError, Moves, Outcome, Position, Reason, SpaceChess};

use crate::checks::agreement::{same_moves, verdict};
use crate::checks::conformance::hash;
use crate::checks::subject::Subject;
use crate::reference::Verdict;
use crate::support::{play, read, rows, test_each_game, words};

/// Checks the columns that vectors and rulings share: the position, its result and its moves.
fn checked_position<P: Subject>(row: &[String]) -> P {
    let position: P = read(&row[0]);
    let result = match row[1].as_str() {
        "-" => Verdict::Ongoing,
        "draw" => Verdict::Draw,
        win => Verdict::Win(read::<usize>(win.strip_prefix("win:").unwrap()) - 1),
    };
    assert_eq!(verdict(&position), result, "{position}");
    same_moves(&position, words(&row[2]));
    position
}

fn rows_hold<P: Subject>() {
    for row in rows(P::game()) {
        let position = checked_position::<P>(&row);
        assert_eq!(position.to_string(), row[0]);
        if row[3] != "-" {
            assert_eq!(play(position, &row[3]).to_string(), row[4], "{} in {}", row[3], row[0]);
        }
    }
}
test_each_game!(rows_hold());

#[test]
fn rulings_hold() {
    for row in rows("space-chess-rulings") {
        checked_position::<SpaceChess>(&row);
    }
    for row in rows("checkers-rulings") {
        checked_position::<Checkers>(&row);
    }
}

/// The answer to a check in `chess-cases.tsv`, or `None` if it needs a game's history.
fn answer(start: &str, moves: &str, check: &str) -> Option<String> {
    if check == "setup" {
        return Some(start.parse::<Chess>().map_or("reject", |_| "ok").into());
    }
    let position = play(read::<Chess>(start), moves);
    let (check, argument) = check.split_once(':').unwrap_or((check, ""));
    Some(match check {
        "repetitions" | "claim_threefold" => return None,
        "fen" => position.to_string(),
        "legal" => argument.parse().is_ok_and(|m| position.is_legal(m)).to_string(),
        "legal_count" => position.legal_moves().len().to_string(),
        "san" => position.notation(read(argument)),
        "parse_san" => match position.parse_move(argument) {
            Ok(m) => m.to_string(),
            Err(MoveError::Ambiguous(_)) => "error:ambiguous".into(),
            Err(_) => "error".into(),
        },
        "fifty" => (position.claimable_draw() == Some(Reason::FiftyMoves)).to_string(),
        "insufficient" => position.is_dead_material().to_string(),
        "cannot_mate" => {
            position.cannot_mate(Color::ALL[usize::from(argument == "black")]).to_string()
        }
        "outcome" if position.outcome() == Some(Outcome::win(Color::White, Reason::Checkmate)) => {
            "checkmate:1-0".into()
        }
        "same_position" => {
            let other: Chess = read(argument);
            (position == other && hash(&position) == hash(&other)).to_string()
        }
        _ => panic!("{check} in {position}, which ended with {:?}", position.outcome()),
    })
}

#[test]
fn faults_of_other_chess_libraries_are_absent() {
    for row in rows("chess-cases") {
        if let Some(answer) = answer(&row[1], &row[2], &row[3]) {
            assert_eq!(answer, row[4], "{}", row[0]);
        }
    }
}
