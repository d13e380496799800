//! What tests and benchmarks share: random inputs, sample worlds, and naive references that use
//! none of the core's algorithms.

pub mod envelope;
pub mod games;
pub mod kept;
pub mod layouts;
pub mod maps;
pub mod naive;
mod naive_doors;
mod naive_enclosing;
mod naive_furniture;
pub mod naive_paths;
pub mod players;
pub mod prison_architect;
pub mod random;
mod random_play;
pub mod worlds;

/// How many times over to run the random tests.
pub fn rounds() -> u64 {
    std::env::var("STOCKADE_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}
