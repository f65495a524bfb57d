//! The speed goals, and their table.

use crate::measure::{NATIVE, Rates};

const BEST: &str = "the best peer";

/// Our work, the peer and its work that it is held against, and the goals for the ratio.
const GOALS: &[(&str, &str, &str, &str)] = &[
    ("chess perft", "gigachess", "chess perft", "6; AVX2 1.5"),
    ("chess perft", "shakmaty", "chess perft", "portable 1"),
    ("chess perft, varied", "gigachess", "chess perft, varied", "6"),
    ("space-chess perft", "gigachess", "chess perft", "6"),
    ("chess own loop", BEST, "chess own loop", "2"),
    ("chess make every move", BEST, "chess make every move", "2"),
    ("chess visit every move", BEST, "chess visit every move", "2"),
    ("chess playouts", BEST, "chess playouts", "2; AVX2 1"),
    ("space-chess playouts", BEST, "chess playouts", "1.25"),
    ("chess checked apply", BEST, "chess checked apply", "1.5"),
    ("chess is_legal", BEST, "chess is_legal", "1.5"),
    ("chess is_legal, stray moves", BEST, "chess is_legal, stray moves", "1.5"),
    ("chess outcome", BEST, "chess outcome", "1.5"),
    ("chess read position", BEST, "chess read position", "1.5"),
    ("chess write position", BEST, "chess write position", "1.5"),
    ("chess read move", BEST, "chess read move", "1.5"),
    ("chess write move", BEST, "chess write move", "1.5"),
    ("checkers perft", "gigachess", "chess perft", "0.6"),
    ("checkers make every move", BEST, "chess make every move", "2"),
    ("checkers playouts", BEST, "chess playouts", "6"),
    ("line3d make every move", BEST, "chess make every move", "none"),
    ("line3d playouts", BEST, "chess playouts", "20"),
    ("line3d playouts, four players", BEST, "chess playouts", "none"),
    ("tic-tac-toe playouts", "board-game", "tic-tac-toe playouts", "2"),
];

/// Whether the table has a row for this work.
pub fn include(work: &str) -> bool {
    GOALS.iter().any(|goal| goal.0 == work)
}

/// Prints each ratio for each of our instances, and what a native build gains over the first.
pub fn print(rates: &Rates, instances: &[String]) {
    let rate = |work: &str, contender: &str| rates.get(&(work.into(), contender.into())).copied();
    println!("| Work | Against | Goal | {} | Native gains |", instances.join(" | "));
    println!("|{}", "---|".repeat(instances.len() + 4));
    for &(work, peer, peer_work, goal) in GOALS {
        let peers =
            if peer == BEST { &["gigachess", "cozy-chess", "shakmaty"][..] } else { &[peer] };
        let rated = peers.iter().filter_map(|peer| Some((peer, rate(peer_work, peer)?)));
        let best = rated.max_by(|a, b| a.1.total_cmp(&b.1));
        let ours: Option<Vec<_>> = instances.iter().map(|name| rate(work, name)).collect();
        let (Some((peer, theirs)), Some(ours)) = (best, ours) else { continue };

        let ratios: String = ours.iter().map(|ours| format!(" {:.2} |", ours / theirs)).collect();
        let gain = |native: f64| format!("{:+.0}%", (native / ours[0] - 1.0) * 100.0);
        let gain = rate(work, NATIVE).map_or("–".into(), gain);
        println!("| {work} | {peer} | {goal} |{ratios} {gain} |");
    }
}
