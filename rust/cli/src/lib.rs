//! The part of the `stockade` command that its tests and benchmarks use too.

pub mod terminal;
