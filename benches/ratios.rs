//! Prints the speed goals with their measured ratios, and then the rate of every job.
//!
//! An argument keeps only the work whose name contains it.

mod jobs;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use boardrules::vector::InstructionSet;
use jobs::{Job, US};

const BEST: &str = "the best peer";

/// Our work, the peer and its work that it is held against, and the goal for the ratio.
const GOALS: &[(&str, &str, &str, f64)] = &[
    ("chess perft", "gigachess", "chess perft", 6.0),
    ("chess perft, varied", "gigachess", "chess perft, varied", 6.0),
    ("space-chess perft", "gigachess", "chess perft", 6.0),
    ("chess perft", "shakmaty", "chess perft", 1.0),
    ("chess own loop", BEST, "chess own loop", 2.0),
    ("chess make every move", BEST, "chess make every move", 2.0),
    ("chess visit every move", BEST, "chess visit every move", 2.0),
    ("chess playouts", BEST, "chess playouts", 2.0),
    ("space-chess playouts", BEST, "chess playouts", 1.25),
    ("chess checked apply", BEST, "chess checked apply", 1.5),
    ("chess is_legal", BEST, "chess is_legal", 1.5),
    ("chess is_legal, stray moves", BEST, "chess is_legal, stray moves", 1.5),
    ("chess outcome", BEST, "chess outcome", 1.5),
    ("chess read position", BEST, "chess read position", 1.5),
    ("chess write position", BEST, "chess write position", 1.5),
    ("chess read move", BEST, "chess read move", 1.5),
    ("chess write move", BEST, "chess write move", 1.5),
    ("checkers perft", "gigachess", "chess perft", 0.6),
    ("checkers make every move", BEST, "chess make every move", 2.0),
    ("checkers playouts", BEST, "chess playouts", 6.0),
    ("line3d playouts", BEST, "chess playouts", 20.0),
    ("tic-tac-toe playouts", "board-game", "tic-tac-toe playouts", 2.0),
];

/// Millions of units a second, by work and contender.
type Rates = BTreeMap<(String, String), f64>;

fn main() {
    let filters: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    let mut jobs = jobs::all();
    jobs.retain(|job| filters.is_empty() || filters.iter().any(|filter| job.work.contains(filter)));
    let mut instances: Vec<_> = InstructionSet::available().collect();
    instances.reverse();
    let rates = measure(&mut jobs, &instances);
    let rate = |work: &str, contender: &str| rates.get(&(work.into(), contender.into())).copied();

    let columns: String = instances.iter().map(|set| format!(" {set:?} |")).collect();
    println!("| Work | Against | Goal |{columns}\n|---|---|---|{}", "---|".repeat(instances.len()));
    for &(work, peer, peer_work, goal) in GOALS {
        let peers =
            if peer == BEST { &["gigachess", "cozy-chess", "shakmaty"][..] } else { &[peer] };
        let rated = peers.iter().filter_map(|peer| Some((peer, rate(peer_work, peer)?)));
        let Some((peer, theirs)) = rated.max_by(|a, b| a.1.total_cmp(&b.1)) else { continue };
        let ratio = |set| Some(format!(" {:.2} |", rate(work, &format!("{set:?}"))? / theirs));
        if let Some(ratios) = instances.iter().map(ratio).collect::<Option<String>>() {
            println!("| {work} | {peer} | {goal} |{ratios}");
        }
    }

    let mut lines = BTreeMap::<_, String>::new();
    for ((work, contender), rate) in &rates {
        let cell =
            if *rate < 0.001 { format!("{:.3} s", 1e-6 / rate) } else { format!("{rate:.1} M/s") };
        *lines.entry(work).or_default() += &format!("  {contender} {cell}");
    }
    println!();
    lines.iter().for_each(|(work, cells)| println!("{work:42}{cells}"));
    println!();
    print_sizes();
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

/// The best of several rounds, which go through all jobs so that noise hits them alike. Work with
/// several inputs gets their geometric mean.
fn measure(jobs: &mut [Job], instances: &[InstructionSet]) -> Rates {
    let mut best = Rates::new();
    let mut spent = vec![Duration::ZERO; jobs.len()];
    for round in 0..10 {
        for (job, spent) in jobs.iter_mut().zip(&mut spent) {
            let has_goal = GOALS.iter().any(|goal| job.work.split('/').next() == Some(goal.0));
            let instances =
                if job.contender == US && has_goal { instances } else { &instances[..1] };
            if round > 1 && *spent > Duration::from_secs(2) {
                continue;
            }
            for set in instances {
                set.set_as_limit();
                let start = Instant::now();
                let rate = (job.run)() as f64 / start.elapsed().as_secs_f64() / 1e6;
                let contender =
                    if job.contender == US { format!("{set:?}") } else { job.contender.into() };
                // The first round makes the inputs.
                if round > 0 {
                    *spent += start.elapsed();
                    let best = best.entry((job.work.clone(), contender)).or_default();
                    *best = best.max(rate);
                }
            }
        }
    }

    let mut logarithms = BTreeMap::<_, Vec<f64>>::new();
    for ((work, contender), rate) in best {
        let work = work.split('/').next().unwrap_or_default().to_owned();
        logarithms.entry((work, contender)).or_default().push(rate.ln());
    }
    let mean =
        |logarithms: Vec<f64>| (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
    logarithms.into_iter().map(|(key, logarithms)| (key, mean(logarithms))).collect()
}
