//! Prints the speed goals with their measured ratios, and then the rate of every job.
//!
//! `--native` also times a build for the CPU at hand. Any other argument keeps only the work whose
//! name contains it.

mod goals;
#[path = "../jobs/mod.rs"]
mod jobs;
mod measure;
mod native;

use std::collections::BTreeMap;

use boardrules::vector::InstructionSet;
use measure::Rates;
use native::NativeBuild;

fn main() {
    let (flags, filters): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let has_flag = |name: &str| flags.iter().any(|flag| flag == name);
    let mut jobs = jobs::all();
    if has_flag(native::SERVE) {
        return native::serve(&mut jobs);
    }
    jobs.retain(|job| filters.is_empty() || filters.iter().any(|filter| job.work.contains(filter)));

    let mut instances: Vec<_> = InstructionSet::available().collect();
    instances.reverse();
    let rates = measure::all(&mut jobs, &instances, has_flag("--native").then(NativeBuild::start));
    goals::print(&rates, &instances.iter().map(|set| format!("{set:?}")).collect::<Vec<_>>());
    println!();
    print_rates(&rates);
    println!();
    print_sizes();
}

fn print_rates(rates: &Rates) {
    let mut lines = BTreeMap::<_, String>::new();
    for ((work, contender), rate) in rates {
        let cell =
            if *rate < 0.001 { format!("{:.3} s", 1e-6 / rate) } else { format!("{rate:.1} M/s") };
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
