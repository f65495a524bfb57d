//! The work that is timed, here under criterion and in `peers` beside other crates.

mod clients;
pub mod engine;
mod features;
pub mod play;
pub mod records;
pub mod search;
mod simulation;

use std::hint::black_box;
use std::time::{Duration, Instant};

/// A piece of work by one contender. Running it returns how many units it did, and in what time.
pub struct Job {
    /// Jobs that do the same work share this. A `/` sets off one of several inputs.
    pub work: String,
    pub contender: &'static str,
    pub run: Box<dyn FnMut() -> (u64, Duration)>,
}

pub const US: &str = "boardrules";
/// A loop that a user writes on this crate.
pub const OWN_LOOP: &str = "own loop";

#[derive(Default)]
pub struct Jobs(pub Vec<Job>);

impl Jobs {
    /// Adds a job. Its input is made on the first run, which is never timed.
    pub fn add<T: 'static>(
        &mut self,
        work: impl Into<String>,
        contender: &'static str,
        input: impl Fn() -> T + 'static,
        run: impl Fn(&T) -> u64 + 'static,
    ) {
        let mut made = None;
        let run = Box::new(move || {
            let input = made.get_or_insert_with(&input);
            timed(|| run(black_box(input)))
        });
        self.0.push(Job { work: work.into(), contender, run });
    }

    /// Adds a job that makes one call on each of many samples. An untimed pass brings them into the
    /// cache. Then they are shuffled, so that no branch predictor can learn their order.
    pub fn add_calls<T: 'static, R>(
        &mut self,
        work: impl Into<String>,
        contender: &'static str,
        samples: impl Fn() -> Vec<T> + 'static,
        call: impl Fn(&T) -> R + 'static,
    ) {
        let (mut made, mut random) = (None, Random::new());
        let run = Box::new(move || {
            let samples = made.get_or_insert_with(&samples);
            each(samples, &call);
            random.shuffle(samples);
            timed(|| each(black_box(samples), &call))
        });
        self.0.push(Job { work: work.into(), contender, run });
    }
}

fn timed(work: impl FnOnce() -> u64) -> (u64, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// This crate's jobs.
pub fn all() -> Jobs {
    let mut jobs = Jobs::default();
    play::add(&mut jobs);
    features::add(&mut jobs);
    clients::add(&mut jobs);
    records::add(&mut jobs);
    search::add::<boardrules::Chess>(&mut jobs, "chess", 5);
    search::add::<boardrules::SpaceChess>(&mut jobs, "space-chess", 4);
    simulation::add(&mut jobs);
    jobs
}

/// An xorshift generator, seeded by the `SEED` variable.
pub struct Random(u64);

impl Random {
    pub fn new() -> Self {
        static SEED: std::sync::LazyLock<u64> = std::sync::LazyLock::new(|| {
            std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"))
        });
        Self(SEED.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for i in 1..items.len() {
            items.swap(i, self.below(i + 1));
        }
    }

    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// Does something with each item and keeps the result, as one unit each.
#[inline(never)]
fn each<T, R>(items: &[T], work: &impl Fn(&T) -> R) -> u64 {
    for item in items {
        black_box(&work(item));
    }
    items.len() as u64
}
