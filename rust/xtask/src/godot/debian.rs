//! Godot from Debian's packages. Stable Debian has none that is new enough, so a later release's
//! Godot is unpacked with all its libraries into a folder of its own. That needs no root.

use super::Godot;
use crate::process::CommandExt;
use crate::workspace::files_under;
use anyhow::{Context, Result};
use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The first Debian release with Godot 4.6.
const SUITE: &str = "forky";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";
const PACKAGES: [&str; 4] = ["godot", "godot-template-debug", "godot-template-release", "patchelf"];

pub fn is_this_system() -> bool {
    fs::read_to_string("/etc/os-release")
        .is_ok_and(|text| text.lines().any(|line| line == "ID=debian"))
}

/// Debian packages unpacked under one folder.
pub struct Unpacked {
    pub root: PathBuf,
}

impl Unpacked {
    pub const LOADER: &str = if cfg!(target_arch = "aarch64") {
        "ld-linux-aarch64.so.1"
    } else {
        "ld-linux-x86-64.so.2"
    };

    /// The packages that a Godot came with, if it was installed this way.
    pub fn around(godot: &Godot) -> Option<Unpacked> {
        let root = godot.path.canonicalize().ok()?.ancestors().nth(3)?.to_owned();
        let has_patchelf = root.parent().is_some() && root.join("usr/bin/patchelf").exists();
        has_patchelf.then_some(Unpacked { root })
    }

    pub fn libraries(&self) -> PathBuf {
        self.root.join(format!("usr/lib/{ARCH}-linux-gnu"))
    }

    pub fn loader(&self) -> Command {
        let mut loader = Command::new(self.libraries().join(Unpacked::LOADER));
        loader.arg("--library-path").arg(self.libraries());
        loader
    }

    pub fn patchelf(&self) -> Command {
        let mut patchelf = self.loader();
        patchelf.arg(self.root.join("usr/bin/patchelf"));
        patchelf
    }

    /// Makes a program use another loader and other libraries. Unlike a RUNPATH, an RPATH also
    /// holds for what those libraries and the extension need.
    pub fn redirect(&self, program: &Path, loader: &Path, search: &str) -> Result<()> {
        self.patchelf().arg("--set-interpreter").arg(loader).arg(program).run()?;
        self.patchelf().args(["--force-rpath", "--set-rpath", search]).arg(program).run()
    }
}

pub fn install(folder: &Path) -> Result<PathBuf> {
    eprintln!("Installing Godot from Debian's packages into {}", folder.display());
    let (apt, unpacked) = (folder.join("apt"), Unpacked { root: folder.join("root") });
    download(&apt)?;
    eprintln!("Unpacking");
    fs::create_dir_all(&unpacked.root)?;
    for package in files_under(&apt.join("archives"))? {
        if package.extension().is_some_and(|ending| ending == "deb") {
            Command::new("dpkg").arg("--extract").arg(package).arg(&unpacked.root).run()?;
        }
    }
    fs::remove_dir_all(apt)?;

    let (programs, libraries) = (unpacked.root.join("usr/bin"), unpacked.libraries());
    let search = format!("{0}:{0}/pulseaudio", libraries.display());
    for program in &PACKAGES[..3] {
        unpacked.redirect(&programs.join(program), &libraries.join(Unpacked::LOADER), &search)?;
    }
    // Its own RUNPATH would switch off the RPATH that it inherits.
    unpacked.patchelf().arg("--remove-rpath").arg(libraries.join("libpulse.so.0")).run()?;

    // Self-contained mode keeps these templates apart from any that the user has.
    fs::write(programs.join("._sc_"), "")?;
    let godot = Godot::named(&programs.join("godot"))?;
    let templates = godot.templates_folder()?;
    fs::create_dir_all(&templates)?;
    for build in ["debug", "release"] {
        let template = programs.join(format!("godot-template-{build}"));
        fs::hard_link(template, templates.join(format!("linux_{build}.{}", super::GODOT_ARCH)))?;
    }
    Ok(godot.path)
}

/// Runs apt on a state of its own in which nothing is installed, so it fetches every dependency.
fn download(state: &Path) -> Result<()> {
    for folder in ["lists/partial", "archives/partial", "no-sources"] {
        fs::create_dir_all(state.join(folder))?;
    }
    let mut targets = Command::new("apt-get");
    let sources =
        targets.args(["indextargets", "--no-release-info", "--format", "$(REPO_URI)"]).read()?;
    let is_debian = |uri: &&str| uri.ends_with("/debian/") || uri.ends_with("/debian.list/");
    let mirror = sources.lines().find(is_debian).context("apt knows no Debian mirror")?;
    fs::write(
        state.join("sources.list"),
        format!("deb [signed-by={KEYRING}] {mirror} {SUITE} main\n"),
    )?;
    fs::write(state.join("status"), "")?;

    let user = Command::new("id").arg("-un").read()?;
    let apt = || {
        let mut apt = Command::new("apt-get");
        for (option, path) in [
            ("State::Lists", "lists"),
            ("State::status", "status"),
            ("Cache", "."),
            ("Cache::archives", "archives"),
            ("Etc::SourceList", "sources.list"),
            ("Etc::SourceParts", "no-sources"),
        ] {
            apt.arg(format!("-oDir::{option}={}", state.join(path).display()));
        }
        // Progress goes to standard error, because `cargo xtask godot` prints only a path.
        apt.arg(format!("-oAPT::Sandbox::User={user}")).stdout(std::io::stderr());
        apt
    };
    apt().arg("update").run()?;
    apt()
        .args(["install", "--download-only", "--no-install-recommends", "--yes"])
        .args(PACKAGES)
        .run()
}
