//! Watches a game's calls to its runtime, to tell what each tick cost and what it looked at.

use std::collections::HashMap;

use zxkit_emulator::Spectrum;
use zxkit_formats::Registers;
use zxkit_formats::screen::Colour;
use zxkit_game::Build;
use zxkit_game::inspect::{Inspector, Overlay, Sighting, WatchedRoutine};

use super::Stops;
use super::history::{Cost, Moment};
use super::meter::Meter;

/// Room painting probes far more than anyone would want drawn.
const MOST_SIGHTINGS: usize = 2_000;
/// An actor need not look or pick its way in every tick, so the last time is shown meanwhile.
const TICKS_SHOWN: u8 = 7;

/// A game as it stood between two ticks.
pub struct TickEnd {
    pub moment: Moment,
    pub memory: Vec<u8>,
    pub border: Colour,
    pub sightings: Vec<TimedSighting>,
}

/// What an actor looked at, and how long ago.
pub struct TimedSighting {
    pub sighting: Sighting,
    /// The record of the actor that looked.
    by: u16,
    /// In ticks.
    age: u8,
}

pub struct Monitor<'p> {
    pub inspector: Inspector<'p>,
    pub tick_end: Option<TickEnd>,
    pub(super) meter: Meter,
    routines: HashMap<u16, WatchedRoutine>,
    tick_is_late: u16,
    scene_changes: u16,
    tick: Tick,
}

/// What has been seen of the tick that is under way.
#[derive(Default)]
struct Tick {
    /// It is not if it was joined part way, or has painted a room.
    is_whole: bool,
    is_late: bool,
    calls: Vec<Call>,
    sightings: Vec<TimedSighting>,
}

struct Call {
    routine: WatchedRoutine,
    registers: Registers,
    returns_to: u16,
}

impl<'p> Monitor<'p> {
    pub fn new(game: &'p Build, spectrum: &mut Spectrum) -> Self {
        let inspector = game.inspector();
        let routines: HashMap<_, _> = inspector.routines().into_iter().collect();
        let (tick_is_late, scene_changes) = (game.tick_is_late(), game.scene_changes());
        for &address in routines.keys().chain(&[tick_is_late, scene_changes]) {
            spectrum.set_breakpoint(address, true);
        }
        Self {
            inspector,
            tick_end: None,
            meter: Meter::new(game, spectrum),
            routines,
            tick_is_late,
            scene_changes,
            tick: Tick::default(),
        }
    }

    pub fn forget(&mut self, spectrum: &mut Spectrum) {
        (self.tick_end, self.tick) = Default::default();
        self.meter.forget(spectrum);
    }

    /// Looks at a Spectrum that has stopped.
    pub fn look(&mut self, spectrum: &mut Spectrum, stops: &Stops) {
        let breakpoint = spectrum.breakpoint();
        self.meter.look(spectrum, stops);
        if breakpoint.is_none() {
            return;
        }
        let (registers, tick) = (spectrum.registers(), &mut self.tick);
        let has_returned = |call: &mut Call| {
            (call.returns_to, call.registers.sp.wrapping_add(2)) == (registers.pc, registers.sp)
        };
        while let Some(call) = tick.calls.pop_if(has_returned) {
            if tick.sightings.len() < MOST_SIGHTINGS {
                let peek = |address| spectrum.peek(address);
                let sighting =
                    self.inspector.sighting(call.routine, [call.registers, registers], peek);
                tick.sightings.extend(sighting.map(|sighting| TimedSighting {
                    sighting,
                    by: call.registers.ix,
                    age: 0,
                }));
            }
        }
        tick.is_late |= registers.pc == self.tick_is_late;
        if registers.pc == self.scene_changes {
            *tick = Tick::default();
        }
        if let Some(&routine) = self.routines.get(&registers.pc) {
            // A call that is not above this one on the stack has ended in some other way.
            tick.calls.retain(|call| call.registers.sp >= registers.sp);
            let returns_to = spectrum.peek_word(registers.sp);
            spectrum.set_breakpoint(returns_to, true);
            tick.calls.push(Call { routine, registers, returns_to });
        }
    }

    /// Gives the cost of the tick that has just ended, if all of it was seen.
    pub fn between_ticks(&mut self, moment: Moment, spectrum: &Spectrum) -> Option<Cost> {
        let next = Tick { is_whole: true, ..Tick::default() };
        let Tick { is_whole, is_late, mut sightings, .. } = std::mem::replace(&mut self.tick, next);
        let earlier = self.tick_end.take().filter(|_| is_whole).map(|it| it.sightings);
        let is_still_shown = |old: &TimedSighting| {
            let is_renewed = |new: &TimedSighting| {
                (new.by, new.sighting.overlay) == (old.by, old.sighting.overlay)
            };
            old.sighting.overlay != Overlay::Probes
                && old.age < TICKS_SHOWN
                && !sightings.iter().any(is_renewed)
        };
        let still_shown: Vec<_> = earlier.into_iter().flatten().filter(is_still_shown).collect();
        sightings
            .extend(still_shown.into_iter().map(|old| TimedSighting { age: old.age + 1, ..old }));
        let (memory, border) = (spectrum.scratch().memory, spectrum.border());
        self.tick_end = Some(TickEnd { moment, memory, border, sightings });
        let work = self.meter.take();
        is_whole.then_some(Cost { work, is_late })
    }
}
