//! Following a program's files, and carrying on in the same room of each new build.

use std::time::Duration;

use zxkit_emulator::{Error, Model};
use zxkit_playtest::Keys;

use super::Player;
use crate::watch::Watch;
use crate::{Program, Run};

/// An editor may empty a file before it writes it.
const TIME_TO_SAVE: Duration = Duration::from_millis(20);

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

/// A room, and where the actors that travel came into it.
#[derive(Default)]
pub struct Whereabouts {
    room: Option<String>,
    entrance: Option<[u8; 2]>,
}

impl Whereabouts {
    fn of(run: &Run) -> Option<Self> {
        let lookout = run.lookout.as_ref()?;
        let (inspector, memory) = (&lookout.inspector, &lookout.still.as_ref()?.memory);
        Some(Self {
            room: inspector.room(memory).map(str::to_owned),
            entrance: inspector.entrance(memory),
        })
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
        let mut spectrum = program.load(model)?;
        let (Some(game), Some((Whereabouts { room: Some(room), entrance }, _))) =
            (program.game(), &self.left_off)
        else {
            return Run::new(program, spectrum, keys);
        };
        // A room that travellers come into does not place them, so they start where they are made.
        let journey = entrance.and_then(|place| game.inspector().go_to(room, place));
        let opening = game.start_in(room).filter(|_| journey.is_none());
        let (address, first_room) = opening.unwrap_or(game.title_skip());
        spectrum.poke(address, first_room);
        let mut run = Run::new(program, spectrum, &Keys::default())?;
        run.run_to_tick(0)?;
        if let Some(journey) = journey
            && Whereabouts::of(&run).is_some_and(|it| it.room.as_ref() != Some(room))
        {
            run.poke(journey);
            run.run_to_tick(0)?;
        }
        Ok(run)
    }

    pub(super) fn rebuilt(&mut self, rebuild: Rebuild, run: &Run) -> Option<Program> {
        if !rebuild.watch.has_changed() {
            return None;
        }
        std::thread::sleep(TIME_TO_SAVE);
        rebuild.watch.forget();
        let program = (rebuild.build)().map_err(|errors| self.view.fault = Some(errors)).ok()?;
        // A build that was replaced before its first tick was not anywhere yet.
        let before = self.left_off.take().map(|it| it.0);
        self.left_off =
            Some((Whereabouts::of(run).or(before).unwrap_or_default(), run.stops.clone()));
        (self.view.fault, self.saved) = (None, None);
        self.view.moved(None);
        Some(program)
    }

    /// Sets the last build's stops again, where their places still are.
    pub(super) fn carry_on(&mut self, run: &mut Run) {
        let Some((_, stops)) = &self.left_off else { return };
        let mut lost: Vec<_> =
            stops.breakpoints.keys().filter(|it| run.break_at(it).is_err()).cloned().collect();
        lost.extend(stops.watchpoints.keys().filter(|it| run.watch(it).is_err()).cloned());
        self.view.tell(&match lost.is_empty() {
            true => "Rebuilt.".to_owned(),
            false => format!("Rebuilt. It has no {} to stop at.", lost.join(" or ")),
        });
    }
}
