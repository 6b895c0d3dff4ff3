//! A program that is stopped between two ticks.

use zxkit_emulator::{Address, Breach, Loader, Model, Spectrum};
use zxkit_game::test::{Shortage, Test};
use zxkit_game::{Build, ScriptOverlays};

use crate::profile::{Activity, waits_of};
use crate::runner::unplug_unused_mouse;
use crate::shortages::Shortages;
use crate::stopwatch::Stopwatch;
use crate::{Error, Keys, Replay};

/// Ten seconds.
const MOST_FRAMES_A_TICK: u64 = 500;
const RESET: u16 = 0;

/// A game that is stopped between two ticks.
pub struct Session {
    /// For pressing keys and reading memory. Ticks that it is run through directly are not counted.
    pub spectrum: Spectrum,
    pub(crate) frames_a_tick: u8,
    pub(crate) stopwatch: Option<Stopwatch>,
    replay: Option<Replay>,
    shortages: Option<Shortages>,
    ticks: u64,
    late_ticks: u64,
    /// The tick under way has been counted as late. It can miss more than one frame.
    is_late: bool,
    scenes: u64,
    between_ticks: Option<Address>,
    /// The frame in which `between_ticks` was last passed. The first time ends no tick.
    last_gap: Option<u64>,
    game: Option<Landmarks>,
    overlays: ScriptOverlays,
    breach: Option<Breach>,
}

/// The addresses that only a compiled game has.
#[derive(Clone, Copy)]
struct Landmarks {
    scene_changes: u16,
    tick_is_late: u16,
    next_room: u16,
    waits: [(Address, Activity); 2],
}

impl Session {
    /// Loads the game's tape, and runs it until its first room is up, past any title screen.
    pub fn start(build: &Build, model: Model) -> Result<Self, Error> {
        Self::attach(build, Loader::instant(model, build.tape())?)
    }

    /// The same on a Spectrum that has just loaded the game.
    pub fn attach(build: &Build, spectrum: Spectrum) -> Result<Self, Error> {
        Self::in_room(build, None, spectrum)
    }

    /// The same in the room where `test` starts, and with `seed` in place of the game's own.
    pub fn for_test(
        build: &Build,
        test: &Test,
        seed: Option<u16>,
        mut spectrum: Spectrum,
    ) -> Result<Self, Error> {
        for (address, value) in seed.into_iter().flat_map(|seed| build.reseed(seed)) {
            spectrum.poke(address, value);
        }
        unplug_unused_mouse(&test.steps, &mut spectrum);
        Self::in_room(build, test.room.as_deref(), spectrum)
    }

    fn in_room(build: &Build, room: Option<&str>, spectrum: Spectrum) -> Result<Self, Error> {
        if !build.models().contains(&spectrum.model()) {
            return Err(Error::Needs128K);
        }
        let mut session = Self::before_room(build, room, spectrum);
        session.reach_gap().map(|()| session)
    }

    /// One that presses `keys` as it runs, and has yet to [`Self::reach_gap`].
    pub(crate) fn replaying(build: &Build, keys: &Keys, spectrum: Spectrum) -> Self {
        let mut session = Self::before_room(build, Some(keys.first_room(build)), spectrum);
        Self { replay: Some(Replay::start(keys, Some(build), &mut session.spectrum)), ..session }
    }

    pub(crate) fn has_keys_left(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| !replay.is_over())
    }

    fn before_room(build: &Build, room: Option<&str>, mut spectrum: Spectrum) -> Self {
        let game = Landmarks {
            scene_changes: build.scene_changes(),
            tick_is_late: build.tick_is_late(),
            next_room: build.next_room(),
            waits: waits_of(build),
        };
        for address in [game.scene_changes, game.tick_is_late] {
            spectrum.set_breakpoint(address, true);
        }
        let (address, room) = room.and_then(|it| build.start_in(it)).unwrap_or(build.title_skip());
        spectrum.poke(address, room);
        let plain =
            Self::plain(spectrum, Some(build.between_ticks().into()), build.frames_a_tick());
        let (shortages, overlays) = (Some(Shortages::of(build)), build.overlays().clone());
        Self { game: Some(game), shortages, overlays, ..plain }
    }

    /// For any program that has just loaded.
    pub(crate) fn plain(
        mut spectrum: Spectrum,
        between_ticks: Option<Address>,
        frames_a_tick: u8,
    ) -> Self {
        for address in between_ticks.into_iter().chain([RESET.into()]) {
            spectrum.set_breakpoint(address, true);
        }
        // A program's first instruction may be where its ticks start.
        let is_at_gap = between_ticks.is_some_and(|it| spectrum.has_stopped_at(it));
        let last_gap = is_at_gap.then(|| spectrum.frame());
        let (stopwatch, replay, shortages, ticks, late_ticks, scenes, game) = Default::default();
        Self {
            spectrum,
            frames_a_tick,
            stopwatch,
            replay,
            shortages,
            ticks,
            late_ticks,
            is_late: false,
            scenes,
            between_ticks,
            last_gap,
            game,
            overlays: ScriptOverlays::default(),
            breach: None,
        }
    }

    /// Runs to the end of the next tick, with the keys as they are.
    pub fn run_tick(&mut self) -> Result<(), Error> {
        self.ticks += 1;
        self.run_to_gap()
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// How many of them missed their frame.
    pub fn late_ticks(&self) -> u64 {
        self.late_ticks
    }

    /// What the game has run out of since this was last asked, if anything.
    pub(crate) fn shortage(&mut self, is_after_tick: bool) -> Option<Shortage> {
        self.shortages.as_mut()?.look(&mut self.spectrum, is_after_tick).cloned()
    }

    /// The first rule of the hardware that it has broken. An overlay's instructions have the
    /// addresses where they are stored.
    pub(crate) fn breach(&self) -> Option<&Breach> {
        self.breach.as_ref().or(self.spectrum.breach())
    }

    /// The Spectrum stops before a room is left, so the overlays are still those of the breach.
    fn note_breach(&mut self) {
        let Some(breach) = self.spectrum.breach().filter(|_| self.breach.is_none()) else { return };
        for (address, _) in &mut self.breach.insert(breach.clone()).instructions {
            *address = self.overlays.stored(*address, |at| self.spectrum.peek(at));
        }
    }

    /// How many times a room has been painted.
    pub(crate) fn scenes(&self) -> u64 {
        self.scenes
    }

    pub(crate) fn is_a_game(&self) -> bool {
        self.game.is_some()
    }

    /// The stopwatch, which starts when it is first asked for.
    pub(crate) fn start_stopwatch(&mut self) -> &mut Stopwatch {
        let waits = self.game.into_iter().flat_map(|game| game.waits);
        self.stopwatch.get_or_insert_with(|| Stopwatch::new(waits.collect(), &mut self.spectrum))
    }

    /// The T-states of work that the stopwatch has counted since this was last called.
    pub(crate) fn take_work(&mut self) -> u64 {
        self.stopwatch.as_mut().map_or(0, Stopwatch::take_work)
    }

    pub(crate) fn run_frame(&mut self) -> Result<(), Error> {
        let frame = self.spectrum.frame();
        while self.spectrum.frame() == frame {
            let has_begun = self.last_gap.is_some();
            self.ticks += u64::from(self.advance()? && has_begun);
        }
        Ok(())
    }

    /// Runs on to where ticks start, unless it is there. What is cut short is no tick.
    pub(crate) fn reach_gap(&mut self) -> Result<(), Error> {
        if self.last_gap.is_some() && self.is_at_gap() { Ok(()) } else { self.run_to_gap() }
    }

    fn is_at_gap(&self) -> bool {
        self.between_ticks.is_some_and(|it| self.spectrum.has_stopped_at(it))
    }

    /// Enters the room that a test has asked for, if it has. That is no tick.
    pub(crate) fn enter_next_room(&mut self) -> Result<(), Error> {
        let is_asked = self.game.is_some_and(|game| self.spectrum.peek(game.next_room) != 0);
        if is_asked { self.run_to_gap() } else { Ok(()) }
    }

    fn run_to_gap(&mut self) -> Result<(), Error> {
        let give_up = self.spectrum.frame() + MOST_FRAMES_A_TICK;
        while self.spectrum.frame() < give_up {
            if self.advance()? {
                return Ok(());
            }
        }
        Err(Error::Hang { tick: self.ticks })
    }

    /// Runs a little, and gives whether that has led to a gap between ticks.
    fn advance(&mut self) -> Result<bool, Error> {
        let stop = match &mut self.stopwatch {
            Some(stopwatch) => stopwatch.step(&mut self.spectrum)?,
            None => self.spectrum.run()?,
        };
        self.note_breach();
        self.replay.iter_mut().for_each(|replay| replay.follow(&mut self.spectrum));
        match (stop, self.game) {
            (None, _) => {}
            (Some(RESET), _) => return Err(Error::Reset),
            (Some(address), Some(game)) if address == game.scene_changes => self.scenes += 1,
            (Some(address), Some(game)) if address == game.tick_is_late => {
                self.late_ticks += u64::from(!std::mem::replace(&mut self.is_late, true));
            }
            _ if self.is_at_gap() => {
                self.pass_gap();
                return Ok(true);
            }
            _ => {}
        }
        Ok(false)
    }

    /// A game says when it is late. Any other program is late if its gaps are too far apart.
    fn pass_gap(&mut self) {
        self.is_late = false;
        let frame = self.spectrum.frame();
        let frames = self.last_gap.replace(frame).map_or(0, |last| frame - last);
        self.late_ticks += u64::from(self.game.is_none() && frames > self.frames_a_tick.into());
    }
}
