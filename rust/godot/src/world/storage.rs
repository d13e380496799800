//! Saving, loading and recording. Saving applies the submitted orders first, so none is lost.

use super::StockadeWorld;
use crate::{files, saves::StockadeSaveJob};
use godot::prelude::*;
use std::time::SystemTime;
use stockade_core::{Label, Replay, State, World, write_atomically};

#[godot_api(secondary)]
impl StockadeWorld {
    /// Replaces the world with a saved one, from `res://`, `user://` or anywhere on disk.
    #[func]
    fn load_file(&mut self, path: GString) -> bool {
        self.replace(|| {
            let world = files::read_save(&path).and_then(|file| World::from_bytes(&file));
            world.map_err(|why| format!("cannot open {path}: {why}"))
        })
    }

    /// Saves the world. After a crash or a failure, the file still holds what it held before.
    #[func]
    fn save_file(&mut self, path: GString) -> bool {
        self.snapshot().is_some_and(|state| self.write(&path, &state.to_bytes(&Label::default())))
    }

    /// Saves the world as it is now on another thread, with today's date, a title, a PNG
    /// thumbnail and any `note` for [StockadeSaveInfo]. The world may run on meanwhile.
    #[func]
    fn save_in_background(
        &mut self,
        path: GString,
        title: String,
        thumbnail: PackedByteArray,
        #[opt(default = "")] note: GString,
    ) -> Gd<StockadeSaveJob> {
        let saved_at = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64);
        let state = self.snapshot().ok_or_else(|| self.get_error_message());
        StockadeSaveJob::start(
            state,
            &path,
            Label { title, saved_at, thumbnail: thumbnail.to_vec(), note: note.to_string() },
        )
    }

    /// The world as the bytes of a save, to keep inside a game's own.
    #[func(rename = to_bytes)]
    fn save_bytes(&mut self) -> PackedByteArray {
        let bytes = self.snapshot().map(|state| state.to_bytes(&Label::default()));
        bytes.unwrap_or_default().as_slice().into()
    }

    /// Replaces the world with the one in bytes from [method to_bytes].
    #[func]
    fn load_bytes(&mut self, bytes: PackedByteArray) -> bool {
        self.replace(|| World::from_bytes(bytes.as_slice()).map_err(|why| why.to_string()))
    }

    /// Records every order from now until the world is replaced. This clears the undo history.
    #[func]
    fn start_recording(&mut self) -> bool {
        let start = |world: &mut World| {
            world.start_recording();
            Ok(())
        };
        self.change(start).is_some()
    }

    /// Writes all since [method start_recording] as a file for `stockade replay`.
    #[func]
    fn save_replay(&mut self, path: GString) -> bool {
        let recording = self.after_orders(|world| Replay::of(world));
        let missing = || "nothing is recorded; call start_recording first".to_owned();
        let text = recording.and_then(|text| self.note(text.ok_or_else(missing)));
        text.is_some_and(|text| self.write(&path, text.as_bytes()))
    }
}

impl StockadeWorld {
    fn snapshot(&mut self) -> Option<State> {
        match self.listener.is_in_handler {
            // Applied now, a game that loads this would never be told of them.
            true => self.read(|world| Ok(world.state().clone())),
            false => self.after_orders(|world| world.state().clone()),
        }
    }

    pub(super) fn write(&mut self, path: &GString, bytes: &[u8]) -> bool {
        let written = files::writable(path).and_then(|path| write_atomically(&path, bytes));
        self.note(written.map_err(|why| format!("cannot write {path}: {why}"))).is_some()
    }
}
