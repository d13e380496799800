//! The licence notices of the crates in the extension, as `cargo-bundle-licenses` finds them.

use crate::process::CommandExt;
use crate::workspace::{self, cargo};
use anyhow::{Context, Result};
use bundle_licenses_lib::finalized_license::{LICENSE_NOT_FOUNT_TEXT, LicenseAndText};
use bundle_licenses_lib::package_loader::PackageLoader;
use bundle_licenses_lib::{found_license::FoundLicense, license::License};
use std::collections::BTreeMap;
use std::{fmt::Write, fs, path::Path};

pub const FILE: &str = "LICENSE-CRATES";

const TARGETS: [&str; 4] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
];
const PREFACE: &str = "\
The Stockade libraries hold the Rust crates below, unchanged. The source of each is at the address
beside it, and on crates.io. They also hold Rust's standard library, copyright The Rust Project
Contributors, under MIT OR Apache-2.0: https://github.com/rust-lang/rust

";

/// A line for each crate, and then each licence text once, with the crates that it covers.
pub fn text() -> Result<String> {
    let mut tree = cargo(["tree", "--locked", "--package=stockade-godot", "--all-features"]);
    tree.args(["--edges=normal,no-proc-macro", "--prefix=none"]);
    let linked = tree.args(TARGETS.map(|target| format!("--target={target}"))).read()?;

    // It loads the workspace that it is run in.
    std::env::set_current_dir(workspace::root())?;
    let loader = PackageLoader::new(&["stockade-godot/editor-help".into()])?;
    let mut packages = loader.get_root_dependencies(&loader.get_package_roots()?)?;
    packages.sort_by_key(|package| (&package.name, &package.version));

    let (mut notices, mut texts) = (PREFACE.to_owned(), BTreeMap::<_, Vec<_>>::new());
    for package in packages {
        let name = format!("{} v{}", package.name, package.version);
        if !linked.lines().any(|line| line == name) {
            continue;
        }
        let library = FoundLicense::new(package)?.finalize();
        writeln!(notices, "{name} ({}) {}", library.license, library.repository)?;
        for LicenseAndText { license, mut text } in library.licenses {
            if text == LICENSE_NOT_FOUNT_TEXT {
                text = unfound(&package.name, package.manifest_path.as_ref(), &license)
                    .with_context(|| format!("{name} comes without its text of {license}"))?;
            }
            texts.entry((license, text)).or_default().push(name.clone());
        }
    }
    for ((licence, text), names) in texts {
        writeln!(notices, "\n{}\n{licence}, for {}\n\n{text}", "=".repeat(80), names.join(", "))?;
    }
    Ok(notices)
}

/// The texts that are under an unusual name, or are not published with their crate.
fn unfound(name: &str, manifest: &Path, licence: &str) -> Option<String> {
    match (name, licence) {
        ("encoding_rs", _) => fs::read_to_string(manifest.with_file_name("LICENSE-WHATWG")).ok(),
        // This text names no holder, so any copy of it will do.
        (_, "MPL-2.0") => License::MPL_2_0.template().map(str::to_owned),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_notices_cover_what_is_linked_and_nothing_else() {
        let notices = super::text().unwrap();
        let line = |name| notices.lines().find(|line| line.starts_with(&format!("{name} v")));
        assert!(line("godot").unwrap().ends_with("(MPL-2.0) https://github.com/godot-rust/gdext"));
        assert_eq!(notices.matches("Mozilla Public License Version 2.0").count(), 1);
        assert!(notices.contains("WHATWG"), "the second of encoding_rs's licences");
        assert!(["bincode", "ab_glyph", "xxhash-rust"].map(line).iter().all(Option::is_some));
        assert_eq!(["kornia-imgproc", "clap", "serde_derive"].map(line), [None; 3]);
    }
}
