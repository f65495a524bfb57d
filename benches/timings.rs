//! Every job under criterion, whose filter picks among them.

mod jobs;

use std::time::Duration;

use criterion::{Criterion, Throughput};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    for mut job in jobs::all().0 {
        let mut group = criterion.benchmark_group(job.work);
        group.throughput(Throughput::Elements((job.run)().0));
        group.bench_function(job.contender, |bencher| {
            bencher.iter_custom(|runs| (0..runs).map(|_| (job.run)().1).sum())
        });
    }
    criterion.final_summary();
}
