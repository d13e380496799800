//! Short work, which Criterion times. `cargo xtask bench` reads its medians, for each step.

use criterion::measurement::WallTime;
use criterion::{BatchSize, BenchmarkGroup, Criterion, SamplingMode, Throughput};
use std::time::Duration;

/// The sides of one `row/input`, whose passes each take the same number of steps.
pub struct Sides<'a>(pub BenchmarkGroup<'a, WallTime>);

impl Sides<'_> {
    /// Criterion would fill its time with more passes of the faster side. Given none to fill, it
    /// makes one pass to warm up, and one for each sample.
    pub fn of<'a>(
        criterion: &'a mut Criterion,
        name: String,
        passes: usize,
        steps: usize,
    ) -> Sides<'a> {
        let mut group = criterion.benchmark_group(name);
        group.warm_up_time(Duration::from_nanos(1)).measurement_time(Duration::from_nanos(1));
        group.sampling_mode(SamplingMode::Flat).sample_size(passes).nresamples(2000);
        group.throughput(Throughput::Elements(steps as u64));
        Sides(group)
    }

    /// Each pass has an input of its own. Making that, and checking the result, are not timed.
    pub fn time<Input, Output>(
        &mut self,
        side: &str,
        mut fresh: impl FnMut() -> Input,
        mut work: impl FnMut(&mut Input) -> Output,
        check: impl Fn(Input, Output),
    ) {
        self.0.bench_function(side, |bencher| {
            let mut passes = Vec::with_capacity(1);
            let pass = |mut input| {
                let output = work(&mut input);
                passes.push((input, output));
            };
            bencher.iter_batched(&mut fresh, pass, BatchSize::PerIteration);
            passes.into_iter().for_each(|(input, output)| check(input, output));
        });
    }
}
