//! What Godot calls when it loads the library.

#![allow(unsafe_code, reason = "every GDExtension declares its entry point so")]

use crate::{exposed, level_loader};
use godot::init::{ExtensionLibrary, InitStage, gdextension};

struct Stockade;

#[gdextension]
unsafe impl ExtensionLibrary for Stockade {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            exposed::register();
            level_loader::add();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            level_loader::remove();
        }
    }
}
