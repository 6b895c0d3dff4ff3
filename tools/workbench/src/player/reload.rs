//! Following a program's files, and carrying on in the same room of each new build.

use zxkit_emulator::{Error, Model};
use zxkit_playtest::Keys;

use super::Player;
use crate::run::Return;
use crate::watch::Watch;
use crate::{Program, Run};

/// How to build a program again when a file that it was made from is saved.
#[derive(Clone, Copy)]
pub struct Rebuild<'b> {
    watch: &'b Watch,
    build: &'b dyn Fn() -> Result<Program, String>,
}

impl<'b> Rebuild<'b> {
    /// `build` reads through `watch`, and gives the program or its errors as they are to be shown.
    pub fn new(watch: &'b Watch, build: &'b dyn Fn() -> Result<Program, String>) -> Self {
        Self { watch, build }
    }
}

impl Player {
    /// Starts a new build in the room that the last was left in, if it still has that room. If the
    /// last was not in any yet, it starts as `keys` say.
    pub fn restart<'p>(
        &self,
        program: &'p Program,
        model: Model,
        keys: &Keys,
    ) -> Result<Run<'p>, Error> {
        match &self.left_off {
            Some((Some(resume_point), _)) => Run::start_in(program, model, resume_point),
            _ => Run::new(program, program.load(model)?, keys),
        }
    }

    pub(super) fn rebuilt(&mut self, rebuild: Rebuild, run: &Run) -> Option<Program> {
        if !rebuild.watch.was_saved() {
            return None;
        }
        let program = rebuild.watch.afresh(rebuild.build);
        let program = program.map_err(|errors| self.view.fault = Some(errors)).ok()?;
        self.left_off = Some((run.resume_point(), run.stops.clone()));
        // The saved moment's states are of the old build, but its bookmark holds.
        (self.view.fault, self.saved) = (None, None);
        self.view.moved(None);
        Some(program)
    }

    /// Sets the last build's stops again, where their places still are.
    pub(super) fn carry_on(&mut self, run: &mut Run) {
        let Some((_, stops)) = &self.left_off else { return };
        let lost = run.take_stops(stops);
        self.view.tell(&match lost.is_empty() {
            true => "Rebuilt.".to_owned(),
            false => format!("Rebuilt. It has no {} to stop at.", lost.join(" or ")),
        });
    }

    /// Goes back to the saved moment, which may be of an earlier build.
    pub(super) fn restore(&mut self, run: &mut Run) -> Result<(), Error> {
        self.view.moved(None);
        if let Some(saved) = &self.saved {
            return run.restore(saved);
        }
        let Some(bookmark) = &self.bookmark else {
            self.view.tell("Nothing has been saved. Home saves.");
            return Ok(());
        };
        let (mut there, how) = match run.return_to(bookmark)? {
            Return::Replayed(there) => (there, "The same keys have led back here."),
            Return::Placed(there) => (there, "Back here, with the rest of the room afresh."),
            Return::Lost(room) => {
                self.view.tell(&format!("This build has no room called {room}."));
                return Ok(());
            }
        };
        there.take_stops(&run.stops);
        self.view.tell(how);
        (self.saved, *run) = (Some(there.save()), there);
        Ok(())
    }
}
