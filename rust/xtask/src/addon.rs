//! The addon as a zip to unpack into any project.

use crate::runtime::{self, Reach};
use crate::{notices, workspace};
use anyhow::Result;
use std::{fs::File, io::Write, path::PathBuf};
use zip::write::SimpleFileOptions;

pub const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];
/// The built-in catalog, for reference.
pub const CATALOGS: [&str; 3] = ["core.toml", "default.toml", "bare.toml"];

pub fn zip(reach: Reach) -> Result<PathBuf> {
    let own = workspace::files_under(&workspace::addon())?;
    own.iter().try_for_each(|file| runtime::check(file, reach))?;
    let notices = notices::text()?;
    std::fs::create_dir_all(workspace::dist())?;
    let path = workspace::dist().join("stockade-addon.zip");
    let mut zip = zip::ZipWriter::new(File::create(&path)?);
    let own = own.into_iter().map(|file| (workspace::addon(), file));
    let licences = LICENCES.map(|name| (workspace::root(), workspace::root().join(name)));
    let catalogs = workspace::root().join("rust/core/src/catalog");
    let catalogs = CATALOGS.map(|name| (catalogs.clone(), catalogs.join(name)));
    for (base, file) in own.chain(licences).chain(catalogs) {
        let name = PathBuf::from("addons/stockade").join(file.strip_prefix(base)?);
        zip.start_file_from_path(name, SimpleFileOptions::default())?;
        std::io::copy(&mut File::open(file)?, &mut zip)?;
    }
    zip.start_file(format!("addons/stockade/{}", notices::FILE), SimpleFileOptions::default())?;
    zip.write_all(notices.as_bytes())?;
    // The Asset Library asks for a file of this very name, here and in the repository, with a licence's text and its copyright.
    zip.start_file("addons/stockade/LICENSE", SimpleFileOptions::default())?;
    zip.write_all(&std::fs::read(workspace::root().join("LICENSE"))?)?;
    zip.finish()?;
    println!("Made {}", path.display());
    Ok(path)
}
