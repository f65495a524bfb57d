//! Counts a game's tree: `perft GAME DEPTH [POSITION] [--divide] [--all-cores]`.

mod common;

use std::io::Write;
use std::process::ExitCode;
use std::time::Instant;

use boardrules::{AnyGame, AnyPosition, Game, GameVisitor, MAX_PERFT_DEPTH, divide, perft};
use common::Fallible;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

const USAGE: &str = "perft GAME DEPTH [POSITION] [--divide] [--all-cores]";

fn main() -> ExitCode {
    common::run(USAGE, &["divide", "all-cores"], |words, flags| {
        let [game, depth, position @ ..] = words else { return Err(common::usage(USAGE)) };
        let depth = depth.parse().ok().filter(|&depth| depth <= MAX_PERFT_DEPTH);
        let depth = depth.ok_or(format!("the depth is a number from 0 to {MAX_PERFT_DEPTH}"))?;
        if !flags.contains(&"all-cores") {
            rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
        }
        let count = Count { depth, lists_shares: flags.contains(&"divide") };
        AnyGame::new(game, common::position(position).as_deref())?.visit(count)
    })
}

struct Count {
    depth: u32,
    lists_shares: bool,
}

impl GameVisitor for Count {
    type Output = Fallible;

    fn visit<P: AnyPosition>(self, game: &mut Game<P>) -> Fallible {
        let (root, start) = (game.position(), Instant::now());
        let mut shares = divide(root, self.depth.min(2))?;
        if self.depth > 2 {
            // Each position after two plies is one job, and one step of the bar.
            let bar = ProgressBar::new(shares.iter().map(|(_, replies)| replies).sum())
                .with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?)
                .with_finish(ProgressFinish::AndClear);
            for (m, share) in &mut shares {
                let parent = root.after(*m)?;
                let replies = parent.legal_moves().into_iter();
                let jobs =
                    replies.map(|reply| parent.after(reply)).collect::<Result<Vec<_>, _>>()?;
                *share = in_parallel(jobs.len(), &bar, &|job| perft(&jobs[job], self.depth - 2));
            }
        }
        let leaves = if self.depth == 0 { 1 } else { shares.iter().map(|(_, share)| share).sum() };
        let (seconds, mut out) = (start.elapsed().as_secs_f64(), std::io::stdout());
        for (m, share) in shares.iter().filter(|_| self.lists_shares) {
            writeln!(out, "{m}\t{share}")?;
        }
        let speed = leaves as f64 / seconds / 1e6;
        Ok(writeln!(out, "{leaves} leaves in {seconds:.3} s, {speed:.1} M leaves/s")?)
    }
}

/// It is not generic, so that rayon is compiled once and not for each game.
fn in_parallel(jobs: usize, bar: &ProgressBar, count: &(dyn Fn(usize) -> u64 + Sync)) -> u64 {
    (0..jobs).into_par_iter().map(count).inspect(|_| bar.inc(1)).sum()
}
