//! Prints this crate's speed as ratios to its peers', and then the rate of every job.
//!
//! Any arguments keep only the work whose name contains one of them.

#[path = "../../jobs/mod.rs"]
mod jobs;
mod measure;
mod peers;
mod pgn;
mod ratios;
mod search;

use std::collections::BTreeMap;

use boardrules::vector::InstructionSet;
use measure::Rates;

fn main() {
    let filters: Vec<_> = std::env::args().skip(1).collect();
    let mut jobs = jobs::all();
    peers::add(&mut jobs);
    jobs.0
        .retain(|job| filters.is_empty() || filters.iter().any(|filter| job.work.contains(filter)));

    let mut instances: Vec<_> = InstructionSet::available().collect();
    instances.reverse();
    let rates = measure::all(&mut jobs.0, &instances);
    ratios::print(&rates, &instances.iter().map(|set| format!("{set:?}")).collect::<Vec<_>>());
    println!();
    print_rates(&rates);
    println!();
    print_sizes();
}

fn print_rates(rates: &Rates) {
    let mut lines = BTreeMap::<_, String>::new();
    for ((work, contender), rate) in rates {
        let cell =
            if *rate < 0.1 { format!("{:.3} ms", 1e-3 / rate) } else { format!("{rate:.1} M/s") };
        *lines.entry(work).or_default() += &format!("  {contender} {cell}");
    }
    lines.iter().for_each(|(work, cells)| println!("{work:42}{cells}"));
}

fn print_sizes() {
    use boardrules::{Checkers, Chess, Line3d, Line3dLarge, SpaceChess, TicTacToe};
    macro_rules! sizes {
        ($($position:ty),*) => {
            $(println!("{:42}  {} bytes", stringify!($position), size_of::<$position>());)*
        };
    }
    sizes!(Chess, SpaceChess, Checkers, Line3d, Line3dLarge, TicTacToe);
    sizes!(gigachess::Board, cozy_chess::Board, shakmaty::Chess);
}
