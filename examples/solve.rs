//! Prints a position's exact value and a best line: `solve GAME [POSITION]`.

mod common;

use std::io::Write;
use std::process::ExitCode;

use boardrules::solve::solve;
use boardrules::{AnyGame, Game, GameVisitor, Recordable};
use common::Fallible;

/// Enough for king and piece against king in orthodox chess, in about a gigabyte at most. On three
/// levels such an ending has over ten million positions.
const LIMIT: usize = 3_000_000;

const USAGE: &str = "solve GAME [POSITION]";

fn main() -> ExitCode {
    common::run(USAGE, &[], |words, _| match words {
        [game, position @ ..] => {
            AnyGame::new(game, common::position(position).as_deref())?.visit(Solve)
        }
        _ => Err(common::usage(USAGE)),
    })
}

struct Solve;

impl GameVisitor for Solve {
    type Output = Fallible;

    fn visit<P: Recordable>(self, game: &mut Game<P>) -> Fallible {
        let mut position = game.position().clone();
        let solution = solve(&position, LIMIT)?;
        let mut out = std::io::stdout();
        writeln!(
            out,
            "{} for {}, in {} positions",
            solution.value(),
            position.turn(),
            solution.values().len()
        )?;
        let mut line = Vec::new();
        for m in solution.best_line() {
            line.push(position.notation(m));
            position.apply(m)?;
        }
        Ok(writeln!(out, "{}", line.join(" "))?)
    }
}
