//! A second copy of this bench, built with `target-cpu=native`, which runs jobs on request.

use std::io::{BufRead, BufReader, Write, stdin};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::jobs::{Job, US};
use crate::measure;

/// The argument that makes the bench [`serve`].
pub const SERVE: &str = "--serve";

pub struct NativeBuild {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl NativeBuild {
    /// Builds and starts the copy. It returns once that is done, so nothing is timed meanwhile.
    pub fn start() -> Self {
        let mut process = Command::new(env!("CARGO"))
            .args(["bench", "--quiet", "--bench", "ratios", "--", SERVE])
            .env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/native"))
            .env("RUSTFLAGS", "-C target-cpu=native")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("cargo starts");
        let mut build = Self { answers: BufReader::new(process.stdout.take().unwrap()), process };
        assert_eq!(build.answer(), "ready", "the native build failed");
        build
    }

    /// The rate of one run of our job for this work.
    pub fn rate(&mut self, work: &str) -> f64 {
        writeln!(self.process.stdin.as_mut().unwrap(), "{work}").unwrap();
        self.answer().parse().unwrap()
    }

    fn answer(&mut self) -> String {
        (&mut self.answers).lines().next().map_or_else(String::new, Result::unwrap)
    }
}

/// Answers each line of input, which names some work, with its rate.
pub fn serve(jobs: &mut [Job]) {
    println!("ready");
    for work in stdin().lines().map(Result::unwrap) {
        let job = jobs.iter_mut().find(|job| job.contender == US && job.work == work).unwrap();
        println!("{}", measure::rate(job));
    }
}
