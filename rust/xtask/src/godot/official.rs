//! Godot's own releases, checked against their published SHA-512 sums.

use crate::process::CommandExt;
use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha512};
use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::process::Command;

const RELEASE: &str = "4.6.3-stable";
const DEFAULT_MIRROR: &str = "https://github.com/godotengine/godot-builds/releases/download";

pub fn mirror() -> String {
    std::env::var("STOCKADE_GODOT_MIRROR").unwrap_or(DEFAULT_MIRROR.into())
}

/// The archive for this system, and the program in it.
fn archive_and_program() -> Result<(String, String)> {
    let name = format!("Godot_v{RELEASE}");
    Ok(match (OS, ARCH) {
        ("linux", "x86_64" | "aarch64") => {
            let program = format!("{name}_linux.{}", super::GODOT_ARCH);
            (format!("{program}.zip"), program)
        }
        ("windows", "x86_64") => {
            (format!("{name}_win64.exe.zip"), format!("{name}_win64_console.exe"))
        }
        ("macos", _) => {
            (format!("{name}_macos.universal.zip"), "Godot.app/Contents/MacOS/Godot".into())
        }
        _ => bail!("no Godot can be installed for {OS} on {ARCH}; name one in GODOT"),
    })
}

pub fn install(mirror: &str, folder: &Path) -> Result<PathBuf> {
    let (archive, program) = archive_and_program()?;
    eprintln!("Installing Godot {RELEASE} into {}", folder.display());
    fetch(mirror, RELEASE, &archive, folder)?;
    Ok(folder.join(program))
}

/// Puts the export templates of a version such as `4.6.3.stable` in a folder. `version.txt` comes
/// last, and marks them as whole.
pub fn install_templates(mirror: &str, version: &str, folder: &Path) -> Result<()> {
    let (version, edition) =
        version.strip_suffix(".mono").map_or((version, ""), |rest| (rest, "_mono"));
    let (numbers, status) = version.rsplit_once('.').context("a version has a status")?;
    let release = format!("{numbers}-{status}");
    eprintln!("Installing Godot's export templates into {}", folder.display());
    fs::create_dir_all(folder)?;
    let staging = tempfile::tempdir_in(folder)?;
    fetch(
        mirror,
        &release,
        &format!("Godot_v{release}{edition}_export_templates.tpz"),
        staging.path(),
    )?;
    let mut files = crate::workspace::files_under(&staging.path().join("templates"))?;
    files.sort_by_key(|file| file.ends_with("version.txt"));
    for file in files {
        fs::rename(&file, folder.join(file.file_name().unwrap_or_default()))?;
    }
    Ok(())
}

fn curl(mirror: &str, release: &str, file: &str) -> Command {
    let mut curl = Command::new("curl");
    curl.args(["--fail", "--location", "--connect-timeout", "20", "--progress-bar"]);
    curl.arg(format!("{mirror}/{release}/{file}"));
    curl
}

/// Downloads an archive, checks it, and unpacks it into a folder.
fn fetch(mirror: &str, release: &str, archive: &str, folder: &Path) -> Result<()> {
    let sums = curl(mirror, release, "SHA512-SUMS.txt").arg("--no-progress-meter").read()?;
    let published = sums.lines().find_map(|line| Some(line.trim().strip_suffix(archive)?.trim()));
    let published = published.with_context(|| format!("no checksum is published for {archive}"))?;

    let download = folder.join(archive);
    curl(mirror, release, archive).arg("--output").arg(&download).run()?;
    ensure!(sha512(&download)? == published, "{archive} does not match its published checksum");
    zip::ZipArchive::new(File::open(&download)?)?.extract(folder)?;
    Ok(fs::remove_file(download)?)
}

fn sha512(path: &Path) -> Result<String> {
    let (mut file, mut hash) = (std::io::BufReader::new(File::open(path)?), Sha512::new());
    while let bytes @ [_, ..] = file.fill_buf()? {
        hash.update(bytes);
        let used = bytes.len();
        file.consume(used);
    }
    Ok(hex::encode(hash.finalize()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::godot::install_once;
    use std::io::{Cursor, Write};

    fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    /// A loopback mirror for one download: it publishes the sum of `genuine` and sends `sent`.
    fn serve(archive: &str, genuine: &[u8], sent: &[u8]) -> String {
        let server = tiny_http::Server::http("127.0.0.1:0").unwrap();
        let mirror = format!("http://{}", server.server_addr());
        let sums = format!("00  other.zip\n{}  {archive}\n", hex::encode(Sha512::digest(genuine)));
        let files = [
            ("SHA512-SUMS.txt".to_owned(), sums.into_bytes()),
            (archive.to_owned(), sent.to_vec()),
        ];
        std::thread::spawn(move || {
            for ((name, bytes), request) in files.into_iter().zip(server.incoming_requests()) {
                let status = if request.url() == format!("/{RELEASE}/{name}") { 200 } else { 404 };
                request
                    .respond(tiny_http::Response::from_data(bytes).with_status_code(status))
                    .unwrap();
            }
        });
        mirror
    }

    #[test]
    fn a_download_cut_short_is_refused_and_the_next_install_recovers() {
        let (archive, program) = archive_and_program().unwrap();
        let genuine = zipped(&[(&program, "the engine")]);
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("godot");
        let attempt = |sent| {
            install_once(&folder, |folder| install(&serve(&archive, &genuine, sent), folder))
        };

        let error = attempt(&genuine[..40]).unwrap_err().to_string();
        assert!(error.contains("does not match its published checksum"), "{error}");
        assert!(!folder.join(&program).exists());

        fs::write(folder.join("left by a crash"), "").unwrap();
        let installed = attempt(&genuine).unwrap();
        assert_eq!(fs::read_to_string(&installed).unwrap(), "the engine");
        assert!(!folder.join("left by a crash").exists());
        assert_eq!(
            install_once(&folder, |_| panic!("it is installed already")).unwrap(),
            installed
        );
    }

    #[test]
    fn official_templates_replace_those_at_hand() {
        let files = [
            ("templates/version.txt", "4.6.3.stable"),
            ("templates/linux_release.x86_64", "official"),
        ];
        let genuine = zipped(&files);
        let mirror = serve("Godot_v4.6.3-stable_export_templates.tpz", &genuine, &genuine);
        let folder = tempfile::tempdir().unwrap();
        let template = folder.path().join("linux_release.x86_64");
        fs::write(&template, "Debian's").unwrap();
        install_templates(&mirror, "4.6.3.stable", folder.path()).unwrap();
        assert_eq!(fs::read_to_string(template).unwrap(), "official");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
