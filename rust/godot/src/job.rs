//! What builders have yet to do.

use crate::convert;
use godot::prelude::*;
use stockade_core::Job;

/// Something that is planned and not yet built, as it stood when asked for.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeJob {
    /// Its cell.
    #[var(no_set)]
    cell: Vector3i,
    /// `floor`, `wall`, `door`, `stairs` or `furniture`, or one of those but `door` after `remove_`.
    #[var(no_set)]
    what: GString,
    /// Blank once a builder has taken it. Else `no_worker`, `no_way`, `no_materials` or `other_work`.
    #[var(no_set)]
    waiting: GString,
    /// Whether it will wait until the player does something.
    #[var(no_set)]
    is_stuck: bool,
    /// Whether the player has put it first.
    #[var(no_set)]
    is_hurried: bool,
    /// What is to be done, in words for the player.
    #[var(no_set)]
    label: GString,
    /// How it stands, likewise.
    #[var(no_set)]
    sentence: GString,
}

impl StockadeJob {
    pub fn of(jobs: &stockade_core::Jobs, job: Job) -> Gd<StockadeJob> {
        Gd::from_object(StockadeJob {
            cell: convert::vector(job.cell),
            what: <&str>::from(job.work).into(),
            waiting: job.waiting.map_or("", <&str>::from).into(),
            is_stuck: job.is_stuck,
            is_hurried: job.is_hurried,
            label: jobs.label(&job).as_str().into(),
            sentence: job.sentence().into(),
        })
    }
}
