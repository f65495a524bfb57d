//! Defines a blocking game of your own, solves it and records a best game.

use boardrules::small::{Board, Rules, SmallGame};
use boardrules::solve::solve;
use boardrules::{Game, Record};

/// ```text
/// x-------o-------x
/// | \     |     / |
/// |   .---x---.   |
/// | /           \ |
/// o               o
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Bridge;

impl Rules for Bridge {
    const NAME: &str = "bridge";
    const BOARD: &Board = &Board::blocking(
        &["a1 a3 c3 e3 e1", "a3 b2 a1", "e3 d2 e1", "b2 c2 d2", "c3 c2"],
        "a3 e3 c2",
        "a1 e1 c3",
    );
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(SmallGame::<Bridge>::default());
    let solution = solve(game.position(), 10_000)?;
    println!(
        "{:#}\n{}, in {} positions\n",
        game.position(),
        solution.value(),
        solution.values().len()
    );
    for m in solution.best_line() {
        game.apply(m)?;
    }
    print!("{}", Record::new(game));
    Ok(())
}
