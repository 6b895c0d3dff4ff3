//! A temporary folder, and the programs that are run in it.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use zxkit_emulator::Picture;

const ZXKIT: &str = env!("CARGO_BIN_EXE_zxkit");
/// Names a program to run in its place, as `tools/windows-check` does for the window's tests.
const STAND_IN: &str = "ZXKIT_STAND_IN";

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("zxkit-").unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, contents);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// A PNG file that zxkit wrote.
    pub fn picture(&self, name: &str) -> Picture {
        let mut png = png::Decoder::new(std::io::Cursor::new(self.read(name))).read_info().unwrap();
        let [width, height] = [png.info().width, png.info().height].map(|side| side as usize);
        let mut bytes = vec![0; width * height * 3];
        png.next_frame(&mut bytes).unwrap();
        Picture::from_fn(width, height, |x, y| bytes.as_chunks().0[y * width + x])
    }

    /// The names of what is in it, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A command that runs here, with no display and no colour. It has no sound device, unless
    /// the folder has an `alsa.conf` that gives it one.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).stdin(Stdio::null());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("CLICOLOR_FORCE");
        command.env("NO_COLOR", "1").env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }

    /// Runs a command line, whose words are divided by spaces.
    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command_line(line))
    }

    /// The screen's memory after `program`, which may have options, has run for some frames.
    pub fn screen_of(&self, program: &str, frames: u32) -> Vec<u8> {
        let options = format!("--headless --frames {frames} --screenshot shot.scr");
        self.run(&format!("zxkit run {program} {options}")).succeeds();
        self.read("shot.scr")
    }

    /// Runs a line as a user would type it, with quotes, pipes and redirections.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Ran {
        let script = format!("zxkit() {{ \"$0\" \"$@\"; }}; {line}");
        Ran::of(self.command("sh").args(["-c", &script, ZXKIT]))
    }

    /// Runs a line as a user would type it at the Command Prompt.
    #[cfg(windows)]
    pub fn shell(&self, line: &str) -> Ran {
        use std::os::windows::process::CommandExt;
        let mut programs = PathBuf::from(ZXKIT).with_file_name("").into_os_string();
        programs.extend([";".into(), std::env::var_os("PATH").unwrap()]);
        Ran::of(self.command("cmd").env("PATH", programs).arg("/c").raw_arg(line))
    }

    pub fn command_line(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().expect("a program");
        let zxkit = std::env::var(STAND_IN).unwrap_or(ZXKIT.to_owned());
        let mut command = self.command(if program == "zxkit" { &zxkit } else { program });
        command.args(words);
        command
    }
}

/// What a program left when it ended.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")).into()
    }

    /// The results of a program that must have succeeded.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// The messages of a program that must have found a fault in the user's files.
    #[track_caller]
    pub fn fails(self) -> String {
        assert_eq!(self.status, Some(1), "{}{}", self.stdout, self.stderr);
        self.stderr
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}
