//! The games in docs/ that use nothing but the addon's zip.

use crate::process::CommandExt;
use crate::runtime::Reach;
use crate::{addon, extension, workspace};
use anyhow::Result;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub const NAMES: [&str; 2] = ["hospital", "flat"];

fn folder(name: &str) -> PathBuf {
    workspace::root().join("docs").join(name)
}

/// Unpacks the zip into an example, where git ignores it, and starts that.
pub fn run(name: &str, in_editor: bool) -> Result<()> {
    let (godot, project) = (extension::build_and_import()?, folder(name));
    let zip = addon::zip(Reach::THIS_SYSTEM)?;
    workspace::fresh_folder(&project.join("addons/stockade"))?;
    zip::ZipArchive::new(File::open(zip)?)?.extract(&project)?;
    godot.import(&project)?;
    godot.in_project(&project).args(in_editor.then_some("--editor")).run()
}

/// Copies an example's own files into another project.
pub fn copy(name: &str, project: &Path) -> Result<()> {
    for file in workspace::files_under(&folder(name))? {
        let own = file.strip_prefix(folder(name))?;
        if !own.starts_with("addons") {
            fs::create_dir_all(project.join(own).with_file_name(""))?;
            fs::copy(&file, project.join(own))?;
        }
    }
    Ok(())
}
