//! Telling the project's errors in Godot's log from those of the engine's installation.

/// A .NET build without an SDK complains of these at every start. The project has no C#.
const DOTNET: [&str; 4] = [".NET Sdk", "Microsoft.Build", "GodotTools.", "modules/mono/"];

/// Whether a log holds an error that concerns the project.
pub fn has_error(log: &str) -> bool {
    let lines: Vec<&str> = log.lines().collect();
    // The indented lines after a message say where it came from.
    let mut messages = lines.chunk_by(|_, next| next.starts_with([' ', '\t']));
    messages.any(|message| {
        let message = message.concat();
        match message.matches("ERROR:").count() {
            1 => !DOTNET.iter().any(|sign| message.contains(sign)),
            errors => errors > 0,
        }
    })
}

#[cfg(all(test, unix))]
mod tests {
    use crate::godot::Godot;
    use crate::process::CommandExt;
    use std::process::Command;

    const NO_SDK: &str = "\
ERROR: .NET Sdk not found. The required version is '8.0.20'.
   at: GodotTools.GodotSharpEditor._EnablePlugin()
ERROR: System.IO.FileNotFoundException: Could not load file or assembly 'Microsoft.Build'.
ERROR: The host fxr folder does not exist: /usr/share/dotnet/host/fxr
   at: try_get_path_from_dotnet_root (modules/mono/editor/hostfxr_resolver.cpp:323)
";

    #[test]
    fn a_missing_dotnet_sdk_stops_no_import_and_hides_no_other_error() {
        let folder = tempfile::tempdir().unwrap();
        let godot = Godot { path: folder.path().join("godot"), version: "4.6.stable.mono".into() };
        let script = folder.path().join("script");
        std::fs::write(&script, "#!/bin/sh\ncat \"$0.log\" >&2\n").unwrap();
        // A file written here could be held open by another test's child, and be too busy to run.
        Command::new("install").args([&script, &godot.path]).run().unwrap();
        let import = |log: String| {
            std::fs::write(folder.path().join("godot.log"), log).unwrap();
            godot.import(folder.path())
        };
        import(NO_SDK.into()).unwrap();
        for ours in ["SCRIPT ERROR: Parse Error\n", "  ERROR: Can't open dynamic library\n"] {
            for log in [ours.to_owned(), format!("{NO_SDK}{ours}"), format!("{ours}{NO_SDK}")] {
                assert!(import(log).unwrap_err().to_string().contains(ours.trim()));
            }
        }
    }
}
