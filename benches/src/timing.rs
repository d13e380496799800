//! Steady figures for whole days and other long jobs, in which every side gets the same passes.

use std::time::{Duration, Instant};

pub fn report(row: &str, input: &str, side: &str, value: f64) {
    println!(r#"{{"id":"{row}/{input}/{side}","value":{value}}}"#);
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = std::hint::black_box(work());
    (started.elapsed(), result)
}

/// The median time of some work, in nanoseconds.
pub fn median<T>(passes: usize, mut work: impl FnMut() -> T) -> f64 {
    steady(passes, || [vec![timed(&mut work).0]])[0][0]
}

/// A pass gives the time of each step of each side. This is each step's median over the passes, in
/// nanoseconds, so a step that is slow every time counts, and one that was interrupted does not.
pub fn steady<const SIDES: usize>(
    passes: usize,
    pass: impl FnMut() -> [Vec<Duration>; SIDES],
) -> [Vec<f64>; SIDES] {
    let passes: Vec<_> = std::iter::repeat_with(pass).take(passes).collect();
    std::array::from_fn(|side| {
        let median = |step| {
            let mut times: Vec<Duration> = passes.iter().map(|pass| pass[side][step]).collect();
            times.sort();
            times[times.len() / 2].as_nanos() as f64
        };
        (0..passes[0][side].len()).map(median).collect()
    })
}

pub fn mean(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

/// Reports the mean step of each side.
pub fn compare<const SIDES: usize>(
    row: &str,
    input: &str,
    sides: [&str; SIDES],
    passes: usize,
    pass: impl FnMut() -> [Vec<Duration>; SIDES],
) {
    for (side, times) in sides.iter().zip(steady(passes, pass)) {
        report(row, input, side, mean(&times));
    }
}
