//! A temporary folder, and the programs that are run in it.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const ZXKIT: &str = env!("CARGO_BIN_EXE_zxkit");

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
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

    /// A command that runs here, with no display and no colour. It has no sound device, unless
    /// the folder has an `alsa.conf` that gives it one.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).stdin(Stdio::null());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.env("NO_COLOR", "1").env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command
    }

    /// Runs a command line, whose words are divided by spaces.
    pub fn run(&self, line: &str) -> Ran {
        let mut words = line.split_whitespace();
        let program = words.next().expect("a program");
        Ran::of(self.command(if program == "zxkit" { ZXKIT } else { program }).args(words))
    }
}

/// What a program left when it ended.
#[derive(Debug)]
#[must_use]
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
