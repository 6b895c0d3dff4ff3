//! A Spectrum: the probe alone, or the probe and the machine in lockstep.

mod debugging;
mod journal;
mod rules;

use zxkit_formats::Registers;
use zxkit_formats::screen::Colour;

use crate::bus::Beam;
use crate::machine::{Machine, roms};
use crate::probe::Probe;
use crate::{Address, Error, Input, KempstonMouse, Model, Picture, Scratch, State, TvFrame};
pub use debugging::WatchedWrite;
pub use journal::Change;
use journal::Journal;

const FRAMES_A_SECOND: u64 = 50;

/// An emulated Spectrum. It is fast, blind and silent until [`Self::start_lockstep`]. Running it
/// can fail only after that, with [`Error::Divergence`].
pub struct Spectrum {
    /// Absent only while the machine has it, inside [`Self::advance`].
    probe: Option<Box<Probe>>,
    machine: Option<Machine>,
    /// Whether the machine has been dropped where it could not follow, and a new one is due.
    awaits_machine: bool,
    sound: Vec<f32>,
    journal: Option<Journal>,
}

impl Spectrum {
    /// One that has just been switched on.
    pub fn new(model: Model) -> Self {
        Self::with_probe(Probe::new(model, roms(model)))
    }

    /// One that carries on from `state`, out of lockstep and with no breakpoints.
    pub fn from_state(state: &State) -> Self {
        Self::with_probe(Probe::from_state(state))
    }

    /// Saves the state, after running on to a moment that can be put back exactly.
    /// That is a few instructions away at most, and breakpoints among them are passed.
    pub fn save(&mut self) -> Result<State, Error> {
        // A program could be built to have no such moment.
        let give_up = self.frame() + 2;
        while !self.probe().is_restorable() && self.frame() < give_up {
            self.step()?;
        }
        Ok(self.probe_mut().state())
    }

    /// Hands the state, as [`Self::save`] takes it, to a new rustzx-core. From then on there is a
    /// picture and sound, and each engine checks the other. A model that is not
    /// [in both engines](Self::has_two_engines) gains only the picture.
    pub fn start_lockstep(&mut self) -> Result<(), Error> {
        let state = self.save()?;
        if Self::has_two_engines(self.model()) {
            self.hand_over(&state);
        } else {
            self.probe_mut().bus.beam = Some(Box::new(Beam::new()));
        }
        Ok(())
    }

    /// rustzx-core is only a 48K or a 128K. Any other model is silent, and has nothing to check it.
    pub fn has_two_engines(model: Model) -> bool {
        Machine::emulates(model)
    }

    /// In lockstep, checks that the two engines' memory is the same.
    pub fn compare_engines(&self) -> Result<(), Error> {
        let has_same_banks = !self.probe().bus.ports.has_paged_as_side_effect;
        let machine = self.machine.as_ref().filter(|_| has_same_banks);
        machine.map_or(Ok(()), |machine| machine.compare(self.probe()))
    }

    /// Runs one instruction.
    pub fn step(&mut self) -> Result<(), Error> {
        self.advance(true)
    }

    /// Runs to the end of the frame, or until a breakpoint, which it returns.
    pub fn run(&mut self) -> Result<Option<u16>, Error> {
        self.advance(false).map(|()| self.probe().breakpoint())
    }

    /// Runs until `frames` frames have ended, past any breakpoints.
    pub fn run_frames(&mut self, frames: u64) -> Result<(), Error> {
        let end = self.frame() + frames;
        while self.frame() < end {
            self.run()?;
        }
        Ok(())
    }

    /// Sets or clears a stop for [`Self::run`] before the instruction at `address`. One with a bank
    /// counts only while that is paged in there, and is set and cleared apart from one with none.
    pub fn set_breakpoint(&mut self, address: impl Into<Address>, set: bool) {
        self.probe_mut().breakpoints.set(address.into(), set);
    }

    /// Gives an address that has no bank the one that is now paged in there. The ROM has none.
    pub fn resolve(&self, address: impl Into<Address>) -> Address {
        let address = address.into();
        if address.bank().is_some() {
            address
        } else {
            self.probe().bus.memory.resolve(address.value)
        }
    }

    /// Is it at a breakpoint, and is that at `address`?
    pub fn has_stopped_at(&self, address: Address) -> bool {
        self.breakpoint().is_some_and(|pc| self.resolve(pc).matches(address))
    }

    /// The breakpoint whose instruction is next, if there is one.
    pub fn breakpoint(&self) -> Option<u16> {
        self.probe().breakpoint()
    }

    /// The keys and the joystick, which stay as they are set.
    pub fn input(&mut self) -> &mut Input {
        &mut self.probe_mut().bus.ports.input
    }

    /// Leaves nothing on the mouse's ports, as on most Spectrums.
    pub fn unplug_mouse(&mut self) {
        self.note(Change::UnplugMouse);
        self.probe_mut().bus.ports.has_mouse = false;
    }

    /// Is it a 48K whose program has tried to page memory, or whose tape needs a 128K?
    pub fn wants_128k(&self) -> bool {
        self.probe().bus.ports.wants_128k
    }

    /// The mouse, which starts plugged in.
    pub fn mouse(&mut self) -> &mut KempstonMouse {
        &mut self.probe_mut().bus.ports.mouse
    }

    /// Has the program read the Kempston port in the last second?
    pub fn reads_kempston(&self) -> bool {
        self.is_recent(self.probe().bus.ports.kempston_read_in)
    }

    /// Has it read the mouse in the last second?
    pub fn reads_mouse(&self) -> bool {
        self.is_recent(self.probe().bus.ports.mouse_read_in)
    }

    /// Which Spectrum it is.
    pub fn model(&self) -> Model {
        self.probe().bus.model
    }

    /// How many frames have ended since power was switched on.
    #[inline]
    pub fn frame(&self) -> u64 {
        self.probe().bus.frame
    }

    /// T-states since power was switched on.
    #[inline]
    pub fn time(&self) -> u64 {
        self.probe().bus.time()
    }

    /// As they are before the next instruction.
    pub fn registers(&mut self) -> Registers {
        self.probe_mut().registers()
    }

    /// The byte that the Z80 would read now, or would if the address's bank were paged in. It
    /// takes no time.
    pub fn peek(&self, address: impl Into<Address>) -> u8 {
        self.probe().bus.memory.peek(address.into())
    }

    /// The two bytes from `address`, the low one first.
    pub fn peek_word(&self, address: impl Into<Address>) -> u16 {
        let address = address.into();
        u16::from_le_bytes([self.peek(address), self.peek(address.plus(1))])
    }

    /// Writes to RAM. For a write to the screen to show, call [`Self::start_lockstep`] again.
    pub fn poke(&mut self, address: impl Into<Address>, value: u8) {
        let address = address.into();
        self.note(Change::Poke { address, value });
        self.probe_mut().bus.memory.poke(address, value);
        let (stored, is_paged_in) =
            (self.peek(address), self.resolve(address.value).matches(address));
        match &mut self.machine {
            Some(machine) if is_paged_in => machine.poke(address.value, &[stored]),
            // The core can be poked only where the Z80 sees, so a new one is given the state.
            Some(_) => (self.machine, self.awaits_machine) = (None, true),
            None => {}
        }
    }

    /// The colour that was set last.
    pub fn border(&self) -> Colour {
        Colour::from_bits(self.probe().bus.ports.ula)
    }

    /// The 6,912 bytes of the display file that is being shown.
    pub fn screen(&self) -> &[u8] {
        self.probe().bus.memory.screen()
    }

    /// A copy of its memory, paged as it is now.
    pub fn scratch(&self) -> Scratch {
        Scratch::of(&self.probe().bus.memory)
    }

    /// Pokes each byte of RAM that is different in `scratch`, in every bank. The paging stays as it
    /// is.
    pub fn copy_from(&mut self, scratch: &Scratch) {
        for (address, value) in scratch.changes(&self.probe().bus.memory) {
            self.poke(address, value);
        }
    }

    /// The frames that a television has been shown since the last call. The first call starts
    /// the recording, and the frame under way then is not to be trusted.
    pub fn take_tv_frames(&mut self) -> Vec<TvFrame> {
        let beam = self.probe_mut().bus.beam.get_or_insert_with(|| Box::new(Beam::new()));
        let was_recording = std::mem::replace(&mut beam.keeps_every_frame, true);
        let frames = std::mem::take(&mut beam.finished);
        if was_recording { frames } else { Vec::new() }
    }

    /// The last whole frame with its border, 320 by 240. Out of lockstep, it is the screen as it
    /// stands.
    pub fn picture(&mut self) -> Picture {
        match &self.machine {
            Some(machine) => machine.picture(),
            None if !Machine::emulates(self.model()) => {
                let beam = self.probe().bus.beam.as_ref().filter(|beam| !beam.keeps_every_frame);
                let seen = beam.and_then(|beam| beam.finished.last().cloned());
                let frame = seen.unwrap_or_else(|| TvFrame::still(self.screen()));
                frame.picture_in_frame(self.border(), self.frame())
            }
            None => Machine::from_state(&self.probe_mut().state()).picture(),
        }
    }

    /// In lockstep, the last whole frame's sound: about 44,100 samples a second, in one channel.
    pub fn sound(&self) -> &[f32] {
        &self.sound
    }

    #[inline]
    pub(crate) fn probe(&self) -> &Probe {
        self.probe.as_ref().expect("the machine has given the probe back")
    }

    pub(crate) fn probe_mut(&mut self) -> &mut Probe {
        self.probe.as_mut().expect("the machine has given the probe back")
    }

    fn is_recent(&self, frame: Option<u64>) -> bool {
        frame.is_some_and(|frame| self.frame() - frame < FRAMES_A_SECOND)
    }

    fn with_probe(probe: Probe) -> Self {
        let (machine, awaits_machine, sound, journal) = Default::default();
        Self { probe: Some(Box::new(probe)), machine, awaits_machine, sound, journal }
    }

    fn hand_over(&mut self, state: &State) {
        self.probe_mut().bus.ports.has_paged_as_side_effect = false;
        (self.machine, self.awaits_machine) = (Some(Machine::from_state(state)), false);
    }

    fn advance(&mut self, one_step: bool) -> Result<(), Error> {
        self.note_controls();
        if self.machine.is_none() && !self.awaits_machine {
            if one_step {
                self.probe_mut().step()
            } else {
                self.probe_mut().run()
            }
            return Ok(());
        }
        self.probe_mut().begin_run();
        self.advance_in_lockstep(one_step)?;
        while !one_step && !self.probe().run_is_over() {
            self.advance_in_lockstep(false)?;
        }
        Ok(())
    }

    fn step_without_machine(&mut self) -> Result<(), Error> {
        self.compare_engines()?;
        let probe = self.probe.as_mut().expect("the machine has given the probe back");
        match self.machine.as_mut().filter(|_| !probe.bus.ports.has_paged_as_side_effect) {
            Some(machine) => {
                if machine.catch_up(probe) {
                    return Ok(());
                }
            }
            None => probe.step(),
        }
        (self.machine, self.awaits_machine) = (None, true);
        if self.probe().is_restorable() {
            let state = self.probe_mut().state();
            self.hand_over(&state);
        }
        Ok(())
    }

    fn advance_in_lockstep(&mut self, one_step: bool) -> Result<(), Error> {
        let (frame, can_follow) = (self.frame(), Machine::can_follow(self.probe()));
        let Some(machine) = self.machine.as_mut().filter(|_| can_follow) else {
            return self.step_without_machine();
        };
        let (probe, outcome) =
            machine.run(self.probe.take().expect("the machine has given the probe back"), one_step);
        if probe.bus.frame != frame {
            self.sound = machine.take_sound();
        }
        self.probe = Some(probe);
        outcome
    }
}
