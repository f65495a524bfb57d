//! Counts a game's tree: `perft GAME DEPTH [POSITION] [--divide] [--all-cores]`.

mod common;

use std::io::Write;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use boardrules::{AnyGame, Game, GameVisitor, MAX_PERFT_DEPTH, Moves, Position, Recordable, perft};
use common::Fallible;

fn main() -> ExitCode {
    common::run(|args| {
        let (flags, args): (Vec<&str>, Vec<&str>) =
            args.iter().partition(|arg| arg.starts_with("--"));
        let known = flags.iter().all(|flag| matches!(*flag, "--divide" | "--all-cores"));
        let (true, [game, depth, position @ ..]) = (known, &args[..]) else {
            return Err(common::usage("perft GAME DEPTH [POSITION] [--divide] [--all-cores]"));
        };
        let Some(depth) = depth.parse().ok().filter(|&depth| depth <= MAX_PERFT_DEPTH) else {
            return Err(format!(
                "the depth is a number from 0 to {MAX_PERFT_DEPTH}, not {depth:?}"
            )
            .into());
        };
        let threads =
            if flags.contains(&"--all-cores") { thread::available_parallelism()?.get() } else { 1 };
        let count = Count { depth, threads, divide: flags.contains(&"--divide") };
        AnyGame::new(game, common::position(position).as_deref())?.visit(count)
    })
}

struct Count {
    depth: u32,
    threads: usize,
    divide: bool,
}

impl GameVisitor for Count {
    type Output = Fallible;

    fn visit<P: Recordable>(self, game: &mut Game<P>) -> Fallible {
        let (root, mut out) = (game.position(), std::io::stdout());
        let start = Instant::now();
        let shares = self.depth.checked_sub(1).map(|rest| self.shares(root, rest));
        let leaves = shares.as_ref().map_or(1, |shares| shares.iter().sum());
        let seconds = start.elapsed().as_secs_f64();
        if self.divide {
            for (m, share) in root.legal_moves().into_iter().zip(shares.unwrap_or_default()) {
                writeln!(out, "{m}\t{share}")?;
            }
        }
        let speed = leaves as f64 / seconds / 1e6;
        Ok(writeln!(out, "{leaves} leaves in {seconds:.3} s, {speed:.1} M leaves/s")?)
    }
}

impl Count {
    /// The leaves `depth` plies below each first move.
    fn shares<P: Position>(&self, root: &P, mut depth: u32) -> Vec<u64> {
        // Many small jobs keep all cores busy, and make the progress smooth.
        let mut jobs: Vec<_> = children(root).enumerate().collect();
        while depth > 3 && jobs.len() < 1000 {
            let split =
                |(first, position): &(usize, P)| std::iter::repeat(*first).zip(children(position));
            (jobs, depth) = (jobs.iter().flat_map(split).collect(), depth - 1);
        }

        let mut shares = vec![0; root.legal_moves().len()];
        let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
        thread::scope(|scope| {
            for sender in vec![sender; self.threads] {
                let queue = std::iter::from_fn(|| jobs.get(next.fetch_add(1, Relaxed)));
                let mut counts = queue.map(|(first, position)| (*first, perft(position, depth)));
                scope.spawn(move || counts.try_for_each(|count| sender.send(count)));
            }
            let mut reported = Instant::now();
            for (done, (first, leaves)) in results.iter().enumerate() {
                shares[first] += leaves;
                if reported.elapsed() > Duration::from_secs(2) {
                    eprintln!("{}% done", (done + 1) * 100 / jobs.len());
                    reported = Instant::now();
                }
            }
        });
        shares
    }
}

fn children<P: Position>(position: &P) -> impl Iterator<Item = P> + use<P> {
    let position = position.clone();
    position.legal_moves().into_iter().filter_map(move |m| position.after(m).ok())
}
