//! Scenario and property tests of the core and the view.

mod alerts;
mod ascii;
mod balance;
mod blueprints;
mod building;
mod career;
mod catalog;
mod central;
mod clinic;
mod construction;
mod crowd;
mod directing;
mod extents;
mod food;
mod furnishings;
mod guards;
mod hands;
mod hotel;
mod import;
mod imported_meals;
mod levels;
mod lists;
mod meshes;
mod nature;
mod navigation;
mod objects;
mod orders;
mod planner;
mod prison;
mod released;
mod replays;
mod report;
mod rooms;
mod saves;
mod scenes;
mod staff;
mod tutorial;
mod undo;
mod village;
mod walkers;

/// The error of a result, as its message.
fn message<T, E: ToString>(result: Result<T, E>) -> String {
    result.err().expect("this should have failed").to_string()
}
