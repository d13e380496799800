//! What a shipped library asks of the C runtime on a player's system.

use anyhow::{Context, Result, ensure};
use object::{Import, ImportFlags, NameOrOrdinal, Object};
use std::collections::BTreeSet;
use std::path::Path;

/// Godot's own builds need no more.
const GLIBC: [u32; 2] = [2, 34];
/// How the names of Windows' C runtime libraries start.
const WINDOWS_RUNTIME: [&str; 4] = ["vcruntime", "msvcp", "ucrtbase", "api-ms-win-crt"];

/// Which systems a build is for.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Reach {
    /// Accept libraries that need a newer C runtime than players are sure to have
    #[arg(long)]
    this_system: bool,
}

impl Reach {
    pub const THIS_SYSTEM: Reach = Reach { this_system: true };
}

/// Fails if a file is a library that would not load on every system that the manual promises.
pub fn check(library: &Path, reach: Reach) -> Result<()> {
    // On macOS the compiler itself aims at old versions of the system.
    let is_read = library.extension().is_some_and(|ending| ending == "so" || ending == "dll");
    if reach.this_system || !is_read {
        return Ok(());
    }
    let needs = needs(&std::fs::read(library)?, GLIBC)
        .with_context(|| format!("cannot read {}", library.display()))?;
    ensure!(
        needs.is_empty(),
        "{} needs {}, which players may lack: see docs/exporting.md, or pass --this-system",
        library.display(),
        Vec::from_iter(needs).join(", ")
    );
    Ok(())
}

/// The imports that a system with that glibc, or a bare Windows, cannot supply.
fn needs(library: &[u8], glibc: [u32; 2]) -> Result<BTreeSet<String>> {
    let library = object::File::parse(library)?;
    let imports: Vec<Import> = library.imports()?.collect::<Result<_, _>>()?;
    let text = String::from_utf8_lossy;
    // A weak symbol counts too: the loader refuses a library over any version that it lacks.
    let lacking = imports.iter().filter_map(|import| match (import.flags(), import.name()) {
        (ImportFlags::Elf { version: Some(version), .. }, NameOrOrdinal::Name(name)) => {
            is_newer(&text(version), glibc).then(|| format!("{}@{}", text(name), text(version)))
        }
        _ => Some(text(import.library()).into_owned()).filter(|name| is_windows_runtime(name)),
    });
    Ok(lacking.collect())
}

fn is_newer(version: &str, glibc: [u32; 2]) -> bool {
    version.strip_prefix("GLIBC_").is_some_and(|numbers| {
        numbers.split('.').map(|number| number.parse().unwrap_or(u32::MAX)).gt(glibc)
    })
}

fn is_windows_runtime(library: &str) -> bool {
    WINDOWS_RUNTIME.iter().any(|start| library.to_lowercase().starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::cargo;

    #[test]
    fn glibc_2_34_and_a_bare_windows_are_enough() {
        for version in ["GLIBC_2.35", "GLIBC_2.39", "GLIBC_3.0", "GLIBC_PRIVATE"] {
            assert!(is_newer(version, GLIBC), "{version}");
        }
        for version in ["GLIBC_2.34", "GLIBC_2.4", "GLIBC_2.2.5", "GCC_4.2.0"] {
            assert!(!is_newer(version, GLIBC), "{version}");
        }
        let libraries = ["VCRUNTIME140.dll", "api-ms-win-crt-math-l1-1-0.dll", "KERNEL32.dll"];
        assert_eq!(libraries.map(is_windows_runtime), [true, true, false]);
    }

    #[test]
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    fn versions_are_read_from_a_real_program() {
        let this = std::fs::read(std::env::current_exe().unwrap()).unwrap();
        let newer = needs(&this, [2, 0]).unwrap();
        assert!(newer.iter().any(|need| need.starts_with("malloc@GLIBC_2.")), "{newer:?}");
        assert_eq!(needs(&this, [3, 0]).unwrap(), BTreeSet::new());
    }

    /// Cargo shows its command for rustc whether or not that target is installed.
    #[test]
    fn windows_gets_the_static_runtime_and_keeps_the_other_flags() {
        let empty = tempfile::tempdir().unwrap();
        let manifest = empty.path().join("Cargo.toml");
        std::fs::write(&manifest, "package.name = 'empty'\nlib.path = 'lib.rs'\n[workspace]")
            .unwrap();
        std::fs::write(empty.path().join("lib.rs"), "").unwrap();
        for (target, is_static) in
            [("x86_64-pc-windows-msvc", true), ("x86_64-unknown-linux-gnu", false)]
        {
            let mut check = cargo(["check", "--verbose", "--offline", "--target", target]);
            check.arg("--manifest-path").arg(&manifest).arg("--target-dir").arg(empty.path());
            check.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
            let log = String::from_utf8(check.output().unwrap().stderr).unwrap();
            assert!(log.contains("target-cpu=x86-64-v2"), "{log}");
            assert_eq!(log.contains("target-feature=+crt-static"), is_static, "{log}");
        }
    }
}
