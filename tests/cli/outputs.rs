//! The files that commands write: none is lost, and none is replaced that should not be.

use crate::{CELL, Folder};
use std::fs;
use std::process::Stdio;

/// Each way to write a file, less its name.
const WRITERS: [&str; 7] = [
    "new -o",
    "demo --people 1 -o",
    "run w --orders refused -o",
    "run w --orders refused --record",
    "stamp w plan --from 1,1 -o",
    "import old.prison -o",
    "replay recorded -o",
];

fn with_inputs() -> Folder {
    let folder = Folder::new();
    folder.write("refused", "{\"tool\":\"floor\",\"from\":[-5,-5]}\n".repeat(1000) + CELL);
    folder.write("plan", "##+##");
    folder.write("old.prison", stockade_tests::prison_architect::save(16).0);
    folder.text("run w --orders cell --record recorded");
    folder
}

fn unread_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn a_file_is_written_though_nobody_reads_the_output() {
    let folder = with_inputs();
    for writer in WRITERS {
        folder.text(&format!("{writer} heard"));
        let mut command = folder.command(&format!("{writer} unheard"));
        let status = command.stdout(unread_pipe()).stderr(unread_pipe()).status().unwrap();
        assert!(status.success() && folder.read("unheard") == folder.read("heard"), "{writer}");
    }
    let failed = folder.command("run missing").stderr(unread_pipe()).status().unwrap();
    assert_eq!(failed.code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn output_to_a_full_disk_is_an_error_that_loses_no_file() {
    let folder = with_inputs();
    let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    let mut command = folder.command("run w --orders refused -o built --record r");
    let output = command.stdout(full).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"));
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(folder.json("rooms built")[0]["tiles"], 18);
    assert_eq!(folder.json("replay r"), folder.json("run built"));
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_any_input_is_read() {
    let folder = Folder::new();
    let (path, untouched) = (folder.0.path().join("locked"), "as it was");
    folder.write("locked", untouched);
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for writer in WRITERS {
        for (output, cause) in [
            ("locked", "cannot write locked: the file is read-only"),
            ("-", "needs a file, and cannot write to standard output"),
            ("nodir/x", "cannot write nodir/x: its folder does not exist"),
            ("nodir/", "cannot write nodir/: its folder does not exist"),
        ] {
            // Most of the inputs are missing, which would be another error.
            let error = folder.error(&format!("{writer} {output}"));
            assert!(error.contains(cause), "{writer} {output}: {error}");
        }
    }
    assert!(folder.error("demo --people 0 -o nodir/x").contains("its folder does not exist"));
    assert_eq!(folder.read("locked"), untouched.as_bytes());
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_link_and_the_file_that_it_will_name_are_one_output() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("later", folder.0.path().join("link")).unwrap();
    assert!(folder.error("run w --record link -o later").contains("--record would replace later"));
    assert!(folder.error("run w --record later -o link").contains("--record would replace link"));
    assert_eq!(folder.json("run w --ticks 3 -o link"), folder.json("run later"));
}
