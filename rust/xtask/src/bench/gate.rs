//! Holds a run against the recorded one.

use super::Ratios;
use anyhow::Result;
use std::collections::BTreeSet;

/// Machines and runs differ, so only a fall to this share of the recorded ratio counts.
const TOLERANCE: f64 = 0.6;

/// The faults that are still there when their rows are measured once more. A shared machine can run
/// at half its speed for a whole row, which no median within the row evens out.
pub fn lasting_faults(
    now: &Ratios,
    recorded: &Ratios,
    mut measure: impl FnMut(&str) -> Result<Ratios>,
) -> Result<Vec<String>> {
    let (first, mut best) = (faults(now, recorded), now.clone());
    for row in BTreeSet::from_iter(first.iter().filter_map(|fault| fault.split('/').next())) {
        for (id, again) in measure(row)? {
            best.entry(id).and_modify(|ratio| *ratio = ratio.zip(again).map(|(a, b)| a.max(b)));
        }
    }
    Ok(faults(&best, recorded))
}

/// The figures that are missing, have fallen, or have never been recorded.
fn faults(now: &Ratios, recorded: &Ratios) -> Vec<String> {
    let compare = |(id, &before): (&String, &Option<f64>)| match (now.get(id), before) {
        (None, _) => Some(format!("{id}: missing")),
        (Some(&Some(now)), Some(before)) if !now.is_finite() || now < before * TOLERANCE => {
            Some(format!("{id}: {now:.2}×, recorded as {before:.2}×"))
        }
        _ => None,
    };
    let new = now.keys().filter(|id| !recorded.contains_key(*id));
    recorded.iter().filter_map(compare).chain(new.map(|id| format!("{id}: not recorded"))).collect()
}

#[cfg(test)]
mod tests {
    use super::super::table::ratios;

    const RECORDED: [(&str, f64); 3] =
        [("a/x/stockade", 10.0), ("a/x/peer", 100.0), ("b/x/stockade", 5.0)];

    fn faults(now: &[(&str, f64)]) -> Vec<String> {
        faults_in_two(now, now)
    }

    fn faults_in_two(now: &[(&str, f64)], again: &[(&str, f64)]) -> Vec<String> {
        let [now, again, recorded] = [now, again, &RECORDED]
            .map(|run| ratios(&run.iter().map(|&(id, value)| (id.to_owned(), value)).collect()));
        super::lasting_faults(&now, &recorded, |_| Ok(again.clone())).unwrap()
    }

    #[test]
    fn a_large_fall_fails_and_noise_passes() {
        let with_ours = |time| faults(&[("a/x/stockade", time), RECORDED[1], RECORDED[2]]);
        assert_eq!(with_ours(14.0), [""; 0]);
        assert_eq!(with_ours(20.0), ["a/x/peer: 5.00×, recorded as 10.00×"]);
        assert_eq!(with_ours(0.0), ["a/x/peer: inf×, recorded as 10.00×"]);
    }

    #[test]
    fn a_fall_must_come_twice_but_a_missing_figure_only_once() {
        let slow = [("a/x/stockade", 50.0), RECORDED[1], RECORDED[2]];
        assert_eq!(faults_in_two(&slow, &RECORDED), [""; 0]);
        assert_eq!(faults_in_two(&RECORDED[..2], &RECORDED), ["b/x/stockade: missing"]);
    }

    #[test]
    fn a_missing_row_or_side_fails() {
        assert_eq!(faults(&RECORDED[..2]), ["b/x/stockade: missing"]);
        assert_eq!(faults(&RECORDED[1..]), ["a/x/peer: missing"]);
        assert_eq!(
            faults(&[RECORDED[0], RECORDED[2]]),
            ["a/x/peer: missing", "a/x/stockade: not recorded"]
        );
    }
}
