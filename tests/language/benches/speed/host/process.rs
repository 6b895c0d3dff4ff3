//! Times programs by the processor's time that they take, which other work disturbs least.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;
use wait4::Wait4;

const RUNS: usize = 3;

#[derive(Clone, Copy)]
pub struct Usage {
    pub seconds: f64,
    pub megabytes: f64,
}

/// A folder to work in, and a release build of `zxkit`.
pub struct Desk {
    folder: TempDir,
    zxkit: PathBuf,
}

impl Desk {
    pub fn new() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let mut cargo = Command::new(env::var_os("CARGO").expect("cargo runs this"));
        cargo.current_dir(root).args(["build", "--release", "--bin", "zxkit"]);
        assert!(cargo.status().unwrap().success());
        let zxkit = Path::new(env!("CARGO_TARGET_TMPDIR")).join("../release/zxkit");
        Self { folder: tempfile::tempdir().unwrap(), zxkit }
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.path().join(name)).unwrap()
    }

    /// Runs a command line, which must succeed.
    pub fn run(&self, line: &str) -> Usage {
        let mut words = line.split(' ');
        let name = words.next().unwrap();
        let mut command = Command::new(if name == "zxkit" { &self.zxkit } else { Path::new(name) });
        let messages = fs::File::create(self.folder.path().join("messages")).unwrap();
        command.args(words).current_dir(&self.folder).stdout(Stdio::null()).stderr(messages);
        let used = command.spawn().and_then(|mut child| child.wait4());
        let used = used.unwrap_or_else(|error| panic!("cannot run {name}: {error}"));
        assert!(
            used.status.success(),
            "{line}: {}",
            String::from_utf8_lossy(&self.read("messages"))
        );
        let seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Usage { seconds, megabytes: used.rusage.maxrss as f64 / 1e6 }
    }

    /// The least time and the most memory of each, when they are run in turn several times.
    pub fn race<const N: usize>(&self, lines: [&str; N]) -> [Usage; N] {
        let mut best = [Usage { seconds: f64::INFINITY, megabytes: 0.0 }; N];
        for _ in 0..RUNS {
            for (best, used) in best.iter_mut().zip(lines.map(|line| self.run(line))) {
                best.seconds = best.seconds.min(used.seconds);
                best.megabytes = best.megabytes.max(used.megabytes);
            }
        }
        best
    }
}
