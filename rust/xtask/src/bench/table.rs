//! Pairs our figures with their peers', and prints them.

use super::{Figures, Ratios};
use std::collections::BTreeMap;
use std::time::Duration;

/// An input that ends in one of these is a count. The rest are times.
const UNITS: [&str; 4] = [" triangles", " bytes", " megabytes", " draw calls"];

fn ours(id: &str) -> String {
    format!("{}/stockade", id.rsplit_once('/').unwrap_or_default().0)
}

/// Inputs named `set+name` get one more, `set`, which is their geometric mean.
pub fn add_means(figures: &mut Figures) {
    let mut sets = BTreeMap::<String, Vec<f64>>::new();
    for (id, time) in &*figures {
        if let Some((set, side)) =
            id.split_once('+').and_then(|(set, rest)| Some((set, rest.split_once('/')?.1)))
        {
            sets.entry(format!("{set}/{side}")).or_default().push(time.ln());
        }
    }
    figures.extend(
        sets.into_iter()
            .map(|(id, logs)| (id, (logs.iter().sum::<f64>() / logs.len() as f64).exp())),
    );
}

pub fn ratios(figures: &Figures) -> Ratios {
    let pair = |(id, theirs): (&String, &f64)| match ours(id) == *id {
        true => {
            let is_alone = figures.keys().filter(|other| ours(other) == *id).count() == 1;
            is_alone.then(|| (id.clone(), None))
        }
        false => Some((id.clone(), Some(theirs / figures.get(&ours(id))?))),
    };
    figures.iter().filter_map(pair).collect()
}

/// A target's input may be `*`, for every input without a target of its own.
pub fn target(targets: &Figures, id: &str) -> Option<f64> {
    let (row, peer) = (id.split_once('/')?.0, id.rsplit_once('/')?.1);
    targets.get(id).or(targets.get(&format!("{row}/*/{peer}"))).copied()
}

pub fn print(figures: &Figures, ratios: &Ratios, targets: &Figures) {
    println!(
        "\n{:<12} {:<26} {:>10}  {:<22} {:>10} {:>9}  Target",
        "Row", "Input", "Stockade", "Peer", "", "Ratio"
    );
    for (id, ratio) in ratios {
        let [row, input, peer] = id.splitn(3, '/').collect::<Vec<_>>()[..] else { continue };
        let show = |id: &str| match UNITS.iter().any(|unit| input.ends_with(unit)) {
            true => format!("{:.0}", figures[id]),
            false => format!("{:.2?}", Duration::from_secs_f64(figures[id] / 1e9)),
        };
        let beside = ratio.map_or(String::new(), |ratio| {
            let verdict = target(targets, id).map_or(String::new(), |target| {
                format!("  {target:.2}× {}", if ratio >= target { "met" } else { "MISSED" })
            });
            format!("  {peer:<22} {:>10} {ratio:>8.2}×{verdict}", show(id))
        });
        println!("{row:<12} {input:<26} {:>10}{beside}", show(&ours(id)));
    }
}
