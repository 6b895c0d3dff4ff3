//! Taking a run over into a new build, where no address is what it was.

use zxkit_emulator::{Change, Error, Model};
use zxkit_game::inspect::Situation;
use zxkit_playtest::Keys;

use super::travel::MOST_FRAMES_A_TICK;
use super::{Moment, NEVER, Run};
use crate::Program;

/// Five minutes. To play more of a game again would keep its author waiting.
const MOST_FRAMES_REPLAYED: u64 = 15_000;

/// A moment, in terms that hold in any build: how it was reached, and how the game stood.
pub struct Bookmark {
    heading: Keys,
    origin: Option<Situation>,
    controls: Vec<(Moment, Change)>,
    moment: Moment,
    situation: Option<Situation>,
}

/// How a new build came to a [`Bookmark`].
pub enum Return<'p> {
    /// The same keys led there.
    Replayed(Run<'p>),
    /// Its room was started afresh, with the variables and the players as they were.
    Placed(Run<'p>),
    /// It has no room of this name.
    Lost(String),
}

impl<'p> Run<'p> {
    /// Starts a game in a situation's room, or in its first if it has no such room.
    pub(crate) fn start_in(
        program: &'p Program,
        model: Model,
        situation: &Situation,
    ) -> Result<Self, Error> {
        let (mut spectrum, room) = (program.load(model)?, &situation.room);
        let Some(game) = program.game() else {
            return Self::new(program, spectrum, &Keys::default());
        };
        let inspector = game.inspector();
        // A room that travellers come into does not place them, so they start where they are made.
        let entry_pokes = situation.entrance.and_then(|place| inspector.go_to(room, place));
        let opening = game.start_in(room).filter(|_| entry_pokes.is_none());
        let (address, first_room) = opening.unwrap_or(game.title_skip());
        spectrum.poke(address, first_room);
        let mut run = Self::new(program, spectrum, &Keys::default())?;
        run.origin = Some(situation.clone());
        run.run_to_tick(0)?;
        let memory = |run: &Self| run.spectrum.scratch().memory;
        if let Some(entry_pokes) =
            entry_pokes.filter(|_| inspector.room(&memory(&run)) != Some(room))
        {
            // What happens on entering may depend on the variables.
            run.poke(inspector.restoring(situation, &memory(&run)).into_iter().chain(entry_pokes));
            run.run_to_tick(0)?;
        }
        let pokes = inspector.restoring(situation, &memory(&run));
        if !pokes.is_empty() {
            run.poke(pokes);
            run.run_to_tick(0)?;
        }
        Ok(run)
    }

    /// Where the next build is to start. One that lacked the room, as a half-written source may,
    /// passes it on unless it has been played.
    pub(crate) fn resume_point(&self) -> Option<Situation> {
        let is_lacking = |origin: &&Situation| !self.has_room(&origin.room);
        let missed = self.origin.as_ref().filter(is_lacking).filter(|_| self.controls().is_empty());
        missed.cloned().or(self.situation()).or(self.origin.clone()).map(Situation::afresh)
    }

    /// The end of the last tick, or of any other program's last frame.
    pub(crate) fn bookmark(&self) -> Bookmark {
        let (step_ends, passed) = self.step_ends();
        let mut moment = step_ends.range(..passed).next_back().map_or(self.now(), |it| it.moment);
        // Another build may take more or fewer frames to paint its first room.
        if self.landmarks.is_some() && self.situation_is_of(moment) {
            moment.frames_in_tick = 0;
        }
        let mut controls = self.controls();
        controls.retain(|it| it.0.time < moment.time);
        let (heading, origin) = (self.heading.clone(), self.origin.clone());
        Bookmark { heading, origin, controls, moment, situation: self.situation() }
    }

    /// A new run of this one's program, at a moment that was marked in another build.
    pub(crate) fn return_to(&self, bookmark: &Bookmark) -> Result<Return<'p>, Error> {
        let Some(situation) = &bookmark.situation else {
            return self.replayed(bookmark).map(Return::Replayed);
        };
        if !self.has_room(&situation.room) {
            return Ok(Return::Lost(situation.room.clone()));
        }
        if bookmark.moment.frames <= MOST_FRAMES_REPLAYED {
            let run = self.replayed(bookmark)?;
            if let Some(monitor) = &run.monitor
                && let Some(tick_end) = &monitor.tick_end
                && monitor.inspector.is_in(situation, &tick_end.memory)
            {
                return Ok(Return::Replayed(run));
            }
        }
        Self::start_in(self.program, self.spectrum.model(), situation).map(Return::Placed)
    }

    /// Presses the same keys in the same ticks.
    fn replayed(&self, bookmark: &Bookmark) -> Result<Self, Error> {
        let (program, model) = (self.program, self.spectrum.model());
        let mut run = match &bookmark.origin {
            Some(origin) => Self::start_in(program, model, origin)?,
            None => Self::new(program, program.load(model)?, &bookmark.heading)?,
        };
        run.start_monitor();
        run.load_checkpoint(&run.history.start.clone());
        let count = |moment: Moment| (moment.ticks, moment.frames_in_tick);
        let mut controls = bookmark.controls.iter().peekable();
        // A build that hangs never gets there.
        while run.frames() < 2 * bookmark.moment.frames + MOST_FRAMES_A_TICK {
            let has_begun = run.progress.tick_is_under_way;
            let is_due = |it: Moment| count(it) <= count(run.now()) || it.ticks == 0 && has_begun;
            let due: Vec<_> = std::iter::from_fn(|| controls.next_if(|it| is_due(it.0))).collect();
            for &(_, change) in due {
                run.spectrum.apply(change);
            }
            if (has_begun || run.landmarks.is_none()) && count(run.now()) >= count(bookmark.moment)
            {
                break;
            }
            run.advance(NEVER, &mut |_| {})?;
        }
        run.go_to(run.now().time)?;
        Ok(run)
    }

    fn controls(&self) -> Vec<(Moment, Change)> {
        let changes = self.history.changes.iter().copied();
        changes.filter(|it| matches!(it.1, Change::Controls(..))).collect()
    }

    fn situation(&self) -> Option<Situation> {
        let monitor = self.monitor.as_ref()?;
        monitor.inspector.situation(&monitor.tick_end.as_ref()?.memory)
    }

    fn situation_is_of(&self, moment: Moment) -> bool {
        self.monitor.iter().flat_map(|it| &it.tick_end).any(|tick_end| tick_end.moment == moment)
    }

    fn has_room(&self, room: &str) -> bool {
        self.program.game().is_some_and(|game| game.start_in(room).is_some())
    }
}
