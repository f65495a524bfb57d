//! The table of ratios.

use std::collections::BTreeSet;

use crate::jobs::OWN_LOOP;
use crate::measure::Rates;

const PEERS: [&str; 5] = ["gigachess", "cozy-chess", "shakmaty", "board-game", "pgn-reader"];

/// Work that no peer does, and the peers' work that it is held against.
const STAND_INS: &[(&str, &str)] = &[
    ("space-chess perft", "chess perft"),
    ("space-chess perft, varied", "chess perft, varied"),
    ("space-chess playouts", "chess playouts"),
    ("space-chess search", "chess search"),
    ("space-chess visit every move", "chess visit every move"),
    ("space-chess is_legal", "chess is_legal"),
    ("space-chess outcome", "chess outcome"),
    ("space-chess write move", "chess write move"),
    ("checkers perft", "chess perft"),
    ("checkers make every move", "chess make every move"),
    ("checkers playouts", "chess playouts"),
    ("line3d make every move", "chess make every move"),
    ("line3d playouts", "chess playouts"),
    ("line3d playouts, four players", "chess playouts"),
];

/// Whether the table may have a row for this work.
pub fn include(work: &str) -> bool {
    let is_shared =
        work.starts_with("chess ") || work.contains(" in step") || work == "tic-tac-toe playouts";
    is_shared || STAND_INS.iter().any(|&(ours, _)| ours == work)
}

/// Prints the rate of each of our instances over that of the best peer, or of a user's own loop on it.
pub fn print(rates: &Rates, instances: &[String]) {
    let rate = |work: &str, contender: &str| rates.get(&(work.into(), contender.into())).copied();
    println!("| Work | Against | {} |", instances.join(" | "));
    println!("|{}", "---|".repeat(instances.len() + 2));
    for work in rates.keys().map(|(work, _)| &work[..]).collect::<BTreeSet<_>>() {
        let theirs = STAND_INS.iter().find(|&&(ours, _)| ours == work).map_or(work, |pair| pair.1);
        let rated = PEERS.into_iter().filter_map(|peer| Some((peer, rate(theirs, peer)?)));
        let best = rated.max_by(|a, b| a.1.total_cmp(&b.1));
        let ratio = |name: &String| {
            let theirs = best.map(|(_, rate)| rate).or(rate(work, &format!("{OWN_LOOP} {name}")));
            Some(format!(" {:.2} |", rate(work, name)? / theirs?))
        };
        let Some(ratios) = instances.iter().map(ratio).collect::<Option<String>>() else {
            continue;
        };
        let peer = best.map_or(OWN_LOOP, |(peer, _)| peer);
        println!("| {work} | {peer} |{ratios}");
    }
}
