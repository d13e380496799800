//! What a game's save menu needs: labels of saves, and writing off the main thread.

use crate::files;
use godot::prelude::*;
use std::{io, path::Path, thread::JoinHandle};
use stockade_core::{Label, State, write_atomically};

/// The title, date and picture of a save, read without loading its world.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeSaveInfo {
    /// The file.
    #[var(no_set)]
    path: GString,
    /// The name that it was saved under. It may be blank.
    #[var(no_set)]
    title: GString,
    /// When it was saved, in seconds since 1970, or 0.
    #[var(no_set)]
    saved_at: i64,
    /// A PNG image. It may be empty.
    #[var(no_set)]
    thumbnail: PackedByteArray,
    /// The text that the game gave to [method StockadeWorld.save_in_background]. It may be blank.
    #[var(no_set)]
    note: GString,
    /// Why the file is no usable save. Blank if it is intact.
    #[var(no_set)]
    error_message: GString,
}

#[godot_api]
impl StockadeSaveInfo {
    /// Reads a file. Look at [member error_message] first.
    #[func]
    fn read(path: GString) -> Gd<Self> {
        let label = files::read_save(&path).and_then(|file| Label::from_bytes(&file));
        let error = label.as_ref().err().map_or(String::new(), ToString::to_string);
        let Label { title, saved_at, thumbnail, note } = label.unwrap_or_default();
        let (title, thumbnail) = (title.as_str().into(), thumbnail.as_slice().into());
        Gd::from_object(StockadeSaveInfo {
            path,
            title,
            saved_at,
            thumbnail,
            note: note.as_str().into(),
            error_message: error.as_str().into(),
        })
    }

    /// A file name for any title, without an ending. It is safe on every system, and no two titles
    /// share one.
    #[func]
    fn get_file_stem(title: String) -> String {
        Label::file_stem(&title)
    }
}

/// A save that another thread is writing. It comes from [method StockadeWorld.save_in_background]
/// or [method write_text].
///
/// Letting go of it waits for the end, so a game that quits never cuts a save short.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeSaveJob {
    thread: Option<JoinHandle<Result<(), String>>>,
    error: String,
}

#[godot_api]
impl StockadeSaveJob {
    /// Writes a text file of a game's own, such as its settings, as a save is written: after a crash
    /// or a failure, the file still holds what it held before.
    #[func]
    fn write_text(path: GString, text: String) -> Gd<Self> {
        Self::writing(Ok(text), &path, |text, path| write_atomically(path, text.as_bytes()))
    }

    /// Whether [method wait] would return at once.
    #[func]
    fn is_done(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Waits for the end, and returns whether the save was written.
    #[func]
    fn wait(&mut self) -> bool {
        if let Some(thread) = self.thread.take() {
            let result = thread.join().unwrap_or_else(|_| Err("saving failed unexpectedly".into()));
            self.error = result.err().unwrap_or_default();
        }
        self.error.is_empty()
    }

    /// Why [method wait] returned false.
    #[func]
    fn get_error_message(&self) -> String {
        self.error.clone()
    }
}

impl StockadeSaveJob {
    pub fn start(
        state: Result<State, String>,
        path: &GString,
        label: Label,
    ) -> Gd<StockadeSaveJob> {
        Self::writing(state, path, move |state, path| state.save(path, &label))
    }

    fn writing<T: Send + 'static>(
        content: Result<T, String>,
        path: &GString,
        write: impl FnOnce(T, &Path) -> io::Result<()> + Send + 'static,
    ) -> Gd<StockadeSaveJob> {
        let (name, path) = (path.to_string(), files::writable(path));
        let write = move || {
            let content = content?;
            path.and_then(|path| write(content, &path))
                .map_err(|why| format!("cannot write {name}: {why}"))
        };
        Gd::from_object(StockadeSaveJob {
            thread: Some(std::thread::spawn(write)),
            error: String::new(),
        })
    }
}

impl Drop for StockadeSaveJob {
    fn drop(&mut self) {
        self.wait();
    }
}
