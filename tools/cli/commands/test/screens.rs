//! The stored pictures that `expect screen` compares with.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use zxkit_playtest::{Failure, Moment, Shot, Verdict};
use zxkit_source::{Diagnostic, Disk, Files, Sources};

use crate::inputs::Inputs;
use crate::outputs::write_with_folder;
use crate::report::note;

pub struct Screens<'r> {
    accepts: bool,
    inputs: &'r Inputs,
    sources: &'r Sources,
    /// Those that a test has matched or stored. Another may not replace them in the same run.
    settled: HashSet<PathBuf>,
}

impl<'r> Screens<'r> {
    pub fn new(accepts: bool, inputs: &'r Inputs, sources: &'r Sources) -> Self {
        Self { accepts, inputs, sources, settled: HashSet::new() }
    }

    /// The test's first failure, its screens included.
    pub fn judge(&mut self, verdict: Verdict) -> Result<Moment, Failure> {
        // What a test that is otherwise wrong shows is not worth keeping.
        let Verdict { outcome, shots, .. } = verdict;
        if !(self.accepts && outcome.is_err()) {
            shots.iter().try_for_each(|shot| self.judge_shot(shot))?;
        }
        outcome
    }

    fn judge_shot(&mut self, shot: &Shot) -> Result<(), Failure> {
        let path = self.sources.resolve(shot.file.span.file(), &shot.file.value);
        let may_store = self.settled.insert(path.clone());
        let Err(mut failure) = compare(shot, &path) else { return Ok(()) };
        if !(self.accepts && may_store) {
            failure.diagnostic = failure.diagnostic.hint(match self.accepts {
                true => "an earlier test or seed shows another screen under this name",
                false => "if the screenshot is right, run again with `--accept`",
            });
            return Err(failure);
        }
        let written =
            write_with_folder(&path, self.inputs, |it| it.replace(&path, shot.picture.to_png()));
        written.map_err(|error| shot.failure(error.message()))?;
        note(format!("stored `{}`", path.display()));
        Ok(())
    }
}

fn compare(shot: &Shot, path: &Path) -> Result<(), Failure> {
    let unreadable =
        |error: io::Error| shot.failure(Diagnostic::unreadable(path, &error).message());
    shot.compare(&Disk.read(path).map_err(unreadable)?)
}
