//! The welcome, completions, colour and progress.

use zxkit_game::examples;

use crate::support::{Folder, Ran};

#[test]
fn zxkit_alone_lists_the_examples_and_things_to_try_that_work() {
    let folder = Folder::new();
    let said = folder.run("zxkit").succeeds();
    let rows = |title| {
        let table = said.split("\n\n").find_map(|part| part.strip_prefix(title)).unwrap();
        table.lines().map(|row| row.trim().split("  ").next().unwrap()).collect::<Vec<_>>()
    };
    let mut listed = rows("Examples:\n");
    listed.sort();
    assert_eq!(listed, examples::names().collect::<Vec<_>>());
    for line in rows("Try:\n") {
        let headless = if line.contains(" run ") { "--headless --frames 1" } else { "" };
        folder.run(&format!("{} {headless}", line.replace("--watch", ""))).succeeds();
    }
}

#[test]
fn every_shell_can_complete_commands_and_options() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = Folder::new().run(&format!("zxkit completions {shell}")).succeeds();
        assert!(script.contains("monkey") && script.contains("real-time-load"), "{shell}");
    }
}

#[test]
fn colour_can_be_forced_and_forbidden() {
    let folder = Folder::new();
    for line in ["zxkit", "zxkit --help", "zxkit test fly moves", "zxkit build lost.zx"] {
        let is_coloured = |settings: &[&str]| {
            let mut command = folder.command_line(line);
            let ran =
                Ran::of(command.env_remove("NO_COLOR").envs(settings.iter().map(|it| (it, "1"))));
            (ran.stdout + &ran.stderr).contains('\x1B')
        };
        assert!(!is_coloured(&[]), "{line}");
        assert!(is_coloured(&["CLICOLOR_FORCE"]), "{line}");
        assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]), "{line}");
    }
}

#[test]
#[ignore = "needs util-linux's script"]
fn only_a_terminal_is_shown_progress() {
    let (folder, line) = (Folder::new(), "run fly --headless --frames 3000");
    assert_eq!(folder.run(&format!("zxkit {line}")).stderr, "");
    let mut script = folder.command("script");
    script.env("TERM", "xterm").env("ZXKIT", env!("CARGO_BIN_EXE_zxkit"));
    let shown = Ran::of(script.args(["-qec", &format!("\"$ZXKIT\" {line}"), "log"])).succeeds();
    assert!(shown.contains("Running [") && shown.contains("/3,000"), "{shown:?}");
}
