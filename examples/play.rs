//! A terminal game against a Monte Carlo opponent: `play GAME [POSITION]`. You move first.

mod common;

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use boardrules::{AnyGame, Game, GameVisitor, Moves, Player, Position, Record, Recordable};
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
        let you = game.position().turn();
        let mut opponent = MonteCarlo { random: RandomState::new().hash_one(0) | 1 };
        println!("You are {you}. {HELP}\n{:#}", game.position());
        loop {
            if let Some(outcome) = game.outcome() {
                println!("The game is over: {outcome}");
            }
            print!("> ");
            io::stdout().flush()?;
            let mut line = Vec::new();
            io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut line)?;
            let typed = String::from_utf8_lossy(&line);
            if line.is_empty() || typed.trim() == "quit" {
                return Ok(());
            }
            if let Err(error) = obey(game, you, typed.trim(), &mut opponent) {
                println!("{error}");
            }
        }
    }
}

fn obey<P: Recordable>(
    game: &mut Game<P>,
    you: Player,
    typed: &str,
    opponent: &mut MonteCarlo,
) -> Fallible {
    match typed.split_once(' ').unwrap_or((typed, "")) {
        ("" | "help", _) => println!("{HELP}"),
        ("moves", _) => println!("{}", hints(game.position(), usize::MAX)),
        ("claim", _) => _ = game.claim_draw()?,
        ("resign", _) => _ = game.resign(you)?,
        ("save", "") => println!("Name a file: save FILE"),
        ("save", path) => {
            // An existing file is never overwritten.
            let mut file =
                File::create_new(path.trim()).map_err(|error| format!("{path}: {error}"))?;
            file.write_all(&Record::new(game.clone()).to_bytes())?;
            println!("Saved to {path}");
        }
        ("undo", _) => {
            game.undo().ok_or("There is nothing to undo")?;
            while game.position().turn() != you && game.undo().is_some() {}
            println!("{:#}", game.position());
        }
        _ => {
            game.play(typed).map_err(|error| match game.outcome() {
                None => format!("{error}. Try: {}", hints(game.position(), 12)),
                Some(_) => error.to_string(),
            })?;
            while game.outcome().is_none() && game.position().turn() != you {
                let m = opponent.choose(game.position());
                println!("{} plays {}", game.position().turn(), game.position().notation(m));
                game.apply(m)?;
            }
            println!("{:#}", game.position());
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

/// Picks the move whose random playouts end best. It knows only the `Position` trait.
struct MonteCarlo {
    random: u64,
}

impl MonteCarlo {
    fn choose<P: Position>(&mut self, position: &P) -> P::Move {
        let mut scores: Vec<_> = position.legal_moves().into_iter().map(|m| (m, 0)).collect();
        let deadline = Instant::now() + Duration::from_millis(300);
        while scores.len() > 1 && Instant::now() < deadline {
            for (m, score) in &mut scores {
                *score += self.playout(position.clone(), *m);
            }
        }
        scores.into_iter().max_by_key(|&(_, score)| score).expect("a game in play has a move").0
    }

    /// 1 if the player of `first` wins, -1 if another does, and 0 for a draw or a long game.
    fn playout<P: Position>(&mut self, mut position: P, first: P::Move) -> i64 {
        let me = position.turn();
        position.apply_unchecked(first);
        for _ in 0..200 {
            let moves = position.legal_moves();
            let Some(m) = moves.get(self.below(moves.len())) else { break };
            position.apply_unchecked(m);
        }
        let winner = position.outcome().and_then(|outcome| outcome.winner());
        winner.map_or(0, |winner| if winner == me { 1 } else { -1 })
    }

    /// An xorshift generator, scaled to the bound by a multiplication.
    fn below(&mut self, bound: usize) -> usize {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 7;
        self.random ^= self.random << 17;
        (((self.random >> 32) * bound as u64) >> 32) as usize
    }
}
