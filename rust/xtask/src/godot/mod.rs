//! Finding a Godot that is new enough, or installing one.

pub mod debian;
pub mod log;
pub mod official;

use crate::process::CommandExt;
use crate::workspace;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const GODOT_ARCH: &str =
    if cfg!(target_arch = "aarch64") { "arm64" } else { std::env::consts::ARCH };

const OLDEST: (u32, u32) = (4, 6);

pub struct Godot {
    pub path: PathBuf,
    /// Such as `4.6.3.stable`.
    pub version: String,
}

impl Godot {
    pub fn find_or_install() -> Result<Godot> {
        let named = std::env::var_os("GODOT").filter(|name| !name.is_empty());
        if let Some(name) = &named {
            match Godot::named(Path::new(name)) {
                Ok(godot) => return Ok(godot),
                Err(why) => eprintln!("Not using GODOT={}: {why:#}", name.display()),
            }
        }
        if let Some(godot) =
            ["godot", "godot4"].iter().find_map(|name| Godot::named(name.as_ref()).ok())
        {
            return Ok(godot);
        }
        let folder = workspace::cache()?.join("godot");
        Godot::named(&match debian::is_this_system() {
            true => install_once(&folder, debian::install).context(
                "cannot install Godot; get 4.6 or later from godotengine.org, and name it in GODOT",
            )?,
            false => {
                install_once(&folder, |folder| official::install(&official::mirror(), folder))?
            }
        })
    }

    fn named(name: &Path) -> Result<Godot> {
        let path = std::path::absolute(which::which(name).context("there is no such program")?)?;
        let printed = Command::new(&path).arg("--version").read()?;
        let version = printed.lines().find_map(usable_version);
        Ok(Godot {
            path,
            version: version
                .with_context(|| format!("it is {printed}, and 4.6 or later is needed"))?,
        })
    }

    pub fn in_project(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.path);
        command.arg("--path").arg(project);
        command
    }

    pub fn in_game_project(&self) -> Command {
        self.in_project(&workspace::project())
    }

    /// Imports a project that holds the addon, so that its classes are known.
    pub fn import(&self, project: &Path) -> Result<()> {
        // A first import crashes on leaving, unless it knows of the extension from the start.
        let list = project.join(".godot").join("extension_list.cfg");
        if !list.exists() {
            fs::create_dir_all(project.join(".godot"))?;
            fs::write(list, "res://addons/stockade/stockade.gdextension\n")?;
        }
        let mut import = self.in_project(project);
        import
            .args(["--headless", "--import"])
            .run_engine(Duration::from_secs(600), |_| false)
            .map(drop)
    }

    /// Where this Godot looks for its export templates.
    pub fn templates_folder(&self) -> Result<PathBuf> {
        let binary = self.path.canonicalize()?;
        let beside = binary.parent().context("Godot is in no folder")?;
        let data = match ["._sc_", "_sc_"].iter().any(|marker| beside.join(marker).exists()) {
            true => beside.join("editor_data"),
            false => {
                let name = if cfg!(target_os = "linux") { "godot" } else { "Godot" };
                dirs::data_dir().context("this user has no data folder")?.join(name)
            }
        };
        Ok(data.join("export_templates").join(&self.version))
    }
}

/// The numbers and status of a version such as `4.6.3.stable.official.abc`, if it is new enough.
fn usable_version(printed: &str) -> Option<String> {
    let parts: Vec<&str> = printed.trim().split('.').collect();
    let numbers: Vec<u32> = parts.iter().map_while(|part| part.parse().ok()).collect();
    // A .NET build has export templates of its own, under a longer name.
    let named = parts.get(..=numbers.len() + usize::from(parts.contains(&"mono")))?;
    ((*numbers.first()?, *numbers.get(1)?) >= OLDEST).then(|| named.join("."))
}

/// Fills a folder unless that has been done, and returns the program that `install` put there. A
/// marker is written last, so an interrupted install starts again.
pub fn install_once(
    folder: &Path,
    install: impl FnOnce(&Path) -> Result<PathBuf>,
) -> Result<PathBuf> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let lock = fs::File::create(folder.with_extension("lock"))?;
    lock.lock()?;
    let marker = folder.join("installed");
    if let Some(program) =
        fs::read_to_string(&marker).ok().map(PathBuf::from).filter(|path| path.is_file())
    {
        return Ok(program);
    }
    workspace::fresh_folder(folder)?;
    let program = install(folder)?;
    fs::write(marker, program.to_str().context("the cache's path is not Unicode")?)?;
    Ok(program)
}

#[cfg(test)]
mod tests {
    use super::usable_version;

    #[test]
    fn only_4_6_and_later_are_usable() {
        assert_eq!(
            usable_version("4.6.3.stable.debian4.6.3+ds-2").as_deref(),
            Some("4.6.3.stable")
        );
        assert_eq!(usable_version("4.10.beta2.official.ab12").as_deref(), Some("4.10.beta2"));
        assert_eq!(usable_version("5.0.stable").as_deref(), Some("5.0.stable"));
        assert_eq!(
            usable_version("4.6.stable.mono.official.ab").as_deref(),
            Some("4.6.stable.mono")
        );
        for unusable in ["4.5.1.stable.official", "3.6.stable", "4", "", "Godot Engine"] {
            assert_eq!(usable_version(unusable), None, "{unusable}");
        }
    }
}
