//! Inputs that are very large, or too large.

use crate::Folder;
use std::io::Write;
use std::process::Stdio;

#[cfg(target_os = "linux")]
#[test]
fn orders_of_48_mb_run_in_160_mb_of_memory() {
    let folder = Folder::new();
    let line = "{\"tool\":\"dismiss\",\"walker\":12}\r\n";
    folder.write("many", line.repeat((48 << 20) / line.len()) + crate::CELL);
    let script = "ulimit -d 163840; exec \"$0\" run w --orders many --json";
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(folder.0.path()).args(["-c", script, env!("CARGO_BIN_EXE_stockade")]);
    let output = shell.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(output.stdout, folder.text("run w --orders cell --json").as_bytes());
}

#[test]
fn an_endless_input_is_read_no_further_than_its_own_limit() {
    let folder = Folder::new();
    // A cut may fall within a letter, and line ends shrink as they are read.
    let megabyte = "é\r\n".repeat(1 << 18);
    for (line, limit) in [
        ("new -o x --catalog -", 1),
        ("stamp w - --from 1,1", 8),
        ("run w --orders -", 256),
        ("replay -", 256),
    ] {
        let mut command = folder.command(line);
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let taken = (0..300).take_while(|_| input.write_all(megabyte.as_bytes()).is_ok()).count();
        drop(input);
        let error = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        assert_eq!(error, format!("error: cannot read -: the file is larger than {limit} MB\n"));
        assert!(taken <= limit + 1, "{line} took {taken} MB");
    }
}
