//! Timing all jobs in rounds, so that noise hits them alike.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use boardrules::vector::InstructionSet;

use crate::jobs::{Job, OWN_LOOP, US};
use crate::ratios;

/// Millions of units a second, by work and contender.
pub type Rates = BTreeMap<(String, String), f64>;

/// Runs a job once, and returns its millions of units a second.
fn rate(job: &mut Job) -> f64 {
    let (units, time) = (job.run)();
    units as f64 / time.as_secs_f64() / 1e6
}

/// The best of several rounds. Work with several inputs gets their geometric mean.
pub fn all(jobs: &mut [Job], instances: &[InstructionSet]) -> Rates {
    let mut best = Rates::new();
    let mut spent = vec![Duration::ZERO; jobs.len()];
    for round in 0..10 {
        for (job, spent) in jobs.iter_mut().zip(&mut spent) {
            if round > 1 && *spent > Duration::from_secs(2) {
                continue;
            }
            let start = Instant::now();
            let rates = one_round(job, instances);
            // The first round makes the inputs.
            if round > 0 {
                *spent += start.elapsed() / rates.len() as u32;
                for (contender, rate) in rates {
                    let best = best.entry((job.work.clone(), contender)).or_default();
                    *best = best.max(rate);
                }
            }
        }
    }
    geometric_means(best)
}

/// Our work in the table of ratios runs on every instance, and other work on the best.
fn one_round(job: &mut Job, instances: &[InstructionSet]) -> Vec<(String, f64)> {
    if job.contender != US && job.contender != OWN_LOOP {
        return vec![(job.contender.into(), rate(job))];
    }
    let has_ratio = ratios::include(without_input(&job.work));
    let mut rates = Vec::new();
    for set in if has_ratio { instances } else { &instances[..1] } {
        set.set_as_limit();
        let name =
            if job.contender == US { format!("{set:?}") } else { format!("{OWN_LOOP} {set:?}") };
        rates.push((name, rate(job)));
    }
    rates
}

fn without_input(work: &str) -> &str {
    work.split_once('/').map_or(work, |(work, _input)| work)
}

fn geometric_means(by_input: Rates) -> Rates {
    let mut logarithms = BTreeMap::<_, Vec<f64>>::new();
    for ((work, contender), rate) in by_input {
        logarithms.entry((without_input(&work).into(), contender)).or_default().push(rate.ln());
    }
    let mean =
        |logarithms: Vec<f64>| (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
    logarithms.into_iter().map(|(key, logarithms)| (key, mean(logarithms))).collect()
}
