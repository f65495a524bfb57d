//! A terminal game against a Monte Carlo opponent: `play GAME [POSITION]`. You move first.

mod common;

use std::fs::File;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use boardrules::{AnyGame, Game, GameVisitor, Player, Position, Record, Recordable, playouts};
use common::Fallible;

const HELP: &str = "Type a move, or: moves, undo, save FILE, claim, resign, quit";

const USAGE: &str = "play GAME [POSITION]";

fn main() -> ExitCode {
    common::run(USAGE, &[], |words, _| match words {
        [game, position @ ..] => {
            AnyGame::new(game, common::position(position).as_deref())?.visit(Play)
        }
        _ => Err(common::usage(USAGE)),
    })
}

struct Play;

impl GameVisitor for Play {
    type Output = Fallible;

    fn visit<P: Recordable>(self, game: &mut Game<P>) -> Fallible {
        let (you, mut out) = (game.position().turn(), io::stdout());
        writeln!(out, "You are {you}. {HELP}\n{:#}", game.position())?;
        loop {
            if let Some(outcome) = game.outcome() {
                writeln!(out, "The game is over: {outcome}")?;
            }
            write!(out, "> ")?;
            out.flush()?;
            let mut line = Vec::new();
            io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut line)?;
            let typed = String::from_utf8_lossy(&line);
            if line.is_empty() || typed.trim() == "quit" {
                return Ok(());
            }
            if let Err(error) = obey(game, you, typed.trim()) {
                writeln!(out, "{error}")?;
            }
        }
    }
}

fn obey<P: Recordable>(game: &mut Game<P>, you: Player, typed: &str) -> Fallible {
    let mut out = io::stdout();
    match typed.split_once(' ').unwrap_or((typed, "")) {
        ("" | "help", _) => writeln!(out, "{HELP}")?,
        ("moves", _) if game.outcome().is_some() => Err(boardrules::MoveError::GameOver)?,
        ("moves", _) => writeln!(out, "{}", hints(game.position(), usize::MAX))?,
        ("claim", _) => _ = game.claim_draw()?,
        ("resign", _) => _ = game.resign(you)?,
        ("save", "") => writeln!(out, "Name a file: save FILE")?,
        ("save", path) => {
            // An existing file is never overwritten.
            let mut file =
                File::create_new(path.trim()).map_err(|error| format!("{path}: {error}"))?;
            file.write_all(&Record::new(game.clone()).to_bytes())?;
            writeln!(out, "Saved to {path}")?;
        }
        ("undo", _) => {
            game.undo().ok_or("There is nothing to undo")?;
            while game.position().turn() != you && game.undo().is_some() {}
            writeln!(out, "{:#}", game.position())?;
        }
        _ => {
            game.play(typed).map_err(|error| match game.outcome() {
                None => format!("{error}. Try: {}", hints(game.position(), 12)),
                Some(_) => error.to_string(),
            })?;
            while game.outcome().is_none() && game.position().turn() != you {
                let m = choose(game.position());
                writeln!(out, "{} plays {}", game.position().turn(), game.position().notation(m))?;
                game.apply(m)?;
            }
            writeln!(out, "{:#}", game.position())?;
        }
    }
    Ok(())
}

fn hints(position: &impl Position, most: usize) -> String {
    let mut moves: Vec<_> =
        position.legal_moves().into_iter().map(|m| position.notation(m)).collect();
    moves.sort();
    if moves.len() > most {
        moves.splice(most.., ["… (`moves` lists all)".into()]);
    }
    moves.join(" ")
}

/// Picks the move whose random games end best. It knows only the `Position` trait.
fn choose<P: Position>(position: &P) -> P::Move {
    let with_child = |m| Some((m, position.after(m).ok()?, 0));
    let mut choices: Vec<_> = position.legal_moves().into_iter().filter_map(with_child).collect();
    let deadline = Instant::now() + Duration::from_millis(300);
    while choices.len() > 1 && Instant::now() < deadline {
        for (_, child, score) in &mut choices {
            let tally = playouts(child, 32, 200, fastrand::u64(..));
            *score += 2 * tally.wins(position.turn()) + tally.draws() + tally.unfinished();
        }
    }
    choices.into_iter().max_by_key(|&(.., score)| score).expect("a game in play has a move").0
}
