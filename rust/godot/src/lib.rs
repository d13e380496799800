//! The GDExtension. It converts between Godot's types and those of the core and the view, and
//! holds no rule. Doc comments on classes and methods become the editor's help.

mod blueprint;
mod career;
mod colliders;
mod convert;
mod converter;
mod data;
mod drawing;
mod editor;
mod entry;
mod enums;
mod event;
mod exposed;
mod facts;
mod files;
mod hands;
mod job;
mod level;
mod level_loader;
mod list;
mod mesh;
mod object;
mod order;
mod plan;
mod prison;
mod saves;
mod scene;
mod space;
mod wild_land;
mod world;
