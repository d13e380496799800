//! Installing the programs that tests and lints need.

use crate::godot::install_once;
use crate::process::CommandExt;
use crate::workspace;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::process::Command;

const GDTOOLKIT: &str = "gdtoolkit==4.5.0";
const WINDOW_PACKAGES: [&str; 6] =
    ["xvfb", "xdotool", "libgl1-mesa-dri", "libgl1", "libegl1", "mesa-vulkan-drivers"];

fn is_root() -> bool {
    Command::new("id").arg("-u").read().is_ok_and(|id| id == "0")
}

fn ask_to_install(what: &str) -> Result<()> {
    if is_root() || std::env::var_os("CI").is_some() {
        eprintln!("Installing {what}");
        return Ok(());
    }
    eprint!("This needs {what}. Install? [y/N] ");
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer)?;
    ensure!(answer.trim_start().starts_with(['y', 'Y']), "cannot go on without {what}");
    Ok(())
}

/// Installs those of some Debian packages that are missing, where there is apt.
fn require_packages(packages: &[&str]) -> Result<()> {
    let is_missing = |package: &&str| {
        let mut query = Command::new("dpkg-query");
        !query
            .args(["--show", "--showformat=${db:Status-Status}", package])
            .read()
            .is_ok_and(|s| s.starts_with("installed"))
    };
    let missing: Vec<&str> = packages.iter().copied().filter(is_missing).collect();
    if missing.is_empty() || which::which("apt-get").is_err() {
        return Ok(());
    }
    ask_to_install(&format!("the packages {}", missing.join(", ")))?;
    let apt = || {
        let mut apt = Command::new(if is_root() { "env" } else { "sudo" });
        apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes"]);
        apt
    };
    // One unreachable source fails the update, and the install may well work without it.
    apt().arg("update").status()?;
    apt().arg("install").args(missing).run()
}

pub fn require_window_tools() -> Result<()> {
    require_packages(&WINDOW_PACKAGES)?;
    for program in ["Xvfb", "xdotool"] {
        ensure!(
            which::which(program).is_ok(),
            "install Xvfb, Mesa and xdotool with this system's package manager"
        );
    }
    Ok(())
}

/// The folder that holds `gdformat` and `gdlint`.
pub fn require_gdtoolkit() -> Result<PathBuf> {
    let (python, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let folder = workspace::cache()?.join(GDTOOLKIT.replace(['=', '.'], "-"));
    install_once(&folder, |folder| {
        if Command::new(python).args(["-c", "import ensurepip"]).read().is_err() {
            require_packages(&["python3-venv"])?;
        }
        ask_to_install(&format!("{GDTOOLKIT}, in {}", folder.display()))?;
        Command::new(python).args(["-m", "venv"]).arg(folder).run()?;
        let python = folder.join(programs).join(format!("python{}", std::env::consts::EXE_SUFFIX));
        Command::new(&python).args(["-m", "pip", "install", "--quiet", GDTOOLKIT]).run()?;
        Ok(python)
    })?;
    Ok(folder.join(programs))
}
