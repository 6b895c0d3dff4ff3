//! The machine: rustzx-core, which makes the picture and the sound, kept in lockstep with a probe.
//!
//! The probe runs each instruction first and owns all input. The core is then given the value of
//! any port that the probe read, and must arrive at the same address.

mod handover;
mod host;

use std::sync::LazyLock;
use std::time::Duration;

use rustzx_core::poke::{Poke, PokeAction};
use rustzx_core::zx::constants::{CANVAS_X, CANVAS_Y, SCREEN_HEIGHT, SCREEN_WIDTH};
use rustzx_core::zx::machine::ZXMachine;
use rustzx_core::zx::sound::ay::ZXAYMode;
use rustzx_core::{EmulationMode, Emulator, RustzxSettings};
use zxkit_formats::{BANK_BYTES, Snapshot, screen};

use crate::probe::Probe;
use crate::{Error, Model, Picture};
use host::{Hook, Host, PortRead};

/// The core makes this many samples a frame, whatever the frame's true length.
pub const SAMPLES_A_FRAME: usize = 882;

/// The core holds the interrupt line low for this long, even on a 128K.
const INTERRUPT_T_STATES: u32 = 32;
/// The flags that show MEMPTR, which the core's Z80 does not always have right.
const UNDOCUMENTED_FLAGS: u8 = 0x28;

pub struct Machine {
    core: Emulator<Host>,
}

impl Machine {
    /// Is it one that the core can be?
    pub fn emulates(model: Model) -> bool {
        matches!(model, Model::Spectrum48 | Model::Spectrum128)
    }

    /// It cannot, into an interrupt that the probe takes in the 128K's last four T-states, nor
    /// once it has missed a change of bank.
    #[inline]
    pub fn can_follow(probe: &Probe) -> bool {
        let is_late = probe.is_interrupted() && probe.bus.clock >= INTERRUPT_T_STATES;
        !is_late && !probe.bus.ports.has_paged_as_side_effect
    }

    fn new(model: Model, has_ay: bool) -> Self {
        let is_48k = model == Model::Spectrum48;
        let settings = RustzxSettings {
            machine: if is_48k { ZXMachine::Sinclair48K } else { ZXMachine::Sinclair128K },
            // Only the hook stops it: a stop on a frame's last instruction hides the frame's end.
            emulation_mode: EmulationMode::FrameCount(usize::MAX),
            tape_fastload_enabled: false,
            kempston_enabled: false,
            mouse_enabled: false,
            ay_mode: ZXAYMode::Mono,
            ay_enabled: has_ay,
            beeper_enabled: true,
            sound_enabled: true,
            sound_volume: 100,
            sound_sample_rate: SAMPLES_A_FRAME * 50,
            load_default_rom: true,
        };
        let mut core = Emulator::new(settings, host::Context).expect("it has no failing path");
        core.set_io_extender(PortRead::default());
        Self { core }
    }

    /// Runs both engines for one instruction, or else for as many as it can of the probe's run.
    pub fn run(
        &mut self,
        mut probe: Box<Probe>,
        one_step: bool,
    ) -> (Box<Probe>, Result<(), Error>) {
        let port_read = self.core.io_extender().expect("it is set at the start").clone();
        port_read.lead(&mut probe);
        self.run_until(Hook::Follow { probe, port_read, one_step, diverged_at: None });
        let hook = self.core.debug_interface().map(|hook| std::mem::replace(hook, Hook::Step));
        let Some(Hook::Follow { probe, diverged_at, .. }) = hook else {
            unreachable!("the core gives back the hook that it was given")
        };
        let outcome = diverged_at.map_or(Ok(()), |pc| {
            let difference = format!("the core is at ${pc:04X}, the probe at ${:04X}", probe.pc());
            Err(Error::Divergence { frame: probe.bus.frame, difference })
        });
        probe.pushed_flags().inspect(|&address| self.correct_flags(address, &probe));
        (probe, outcome)
    }

    /// Those two bits can be seen only by pushing them, so that is when the core is put right.
    fn correct_flags(&mut self, address: u16, probe: &Probe) {
        let (theirs, ours) = (self.core.peek(address), probe.bus.memory.read(address));
        if theirs != ours {
            self.poke(address, &[theirs & !UNDOCUMENTED_FLAGS | ours & UNDOCUMENTED_FLAGS]);
        }
    }

    /// Compares all the memory that is paged in.
    pub fn compare(&self, probe: &Probe) -> Result<(), Error> {
        let differs = |&address: &u16| self.core.peek(address) != probe.bus.memory.read(address);
        (0..=0xFFFF).find(differs).map_or(Ok(()), |address| {
            let difference = format!("their memory differs at ${address:04X}");
            Err(Error::Divergence { frame: probe.bus.frame, difference })
        })
    }

    /// Writes to RAM or ROM. The picture does not see it.
    pub fn poke(&mut self, address: u16, bytes: &[u8]) {
        struct Pokes(Vec<PokeAction>);
        impl Poke for Pokes {
            fn actions(&self) -> &[PokeAction] {
                &self.0
            }
        }
        let poke = |(offset, &byte)| PokeAction::mem(address.wrapping_add(offset as u16), byte);
        self.core.execute_poke(Pokes(bytes.iter().enumerate().map(poke).collect()));
    }

    /// The last whole frame, with its border.
    pub fn picture(&self) -> Picture {
        let (paper, border) = (self.core.screen_buffer(), self.core.border_buffer());
        Picture::from_fn(SCREEN_WIDTH, SCREEN_HEIGHT, |x, y| {
            match (x.wrapping_sub(CANVAS_X), y.wrapping_sub(CANVAS_Y)) {
                (x @ ..screen::WIDTH, y @ ..screen::HEIGHT) => paper.rgb(x, y),
                _ => border.rgb(x, y),
            }
        })
    }

    /// Empties the core's buffer, which holds only one frame.
    pub fn take_sound(&mut self) -> Vec<f32> {
        let samples = std::iter::from_fn(|| self.core.next_audio_sample());
        samples.map(|sample| (sample.left + sample.right) / 2.0).collect()
    }

    fn run_until(&mut self, hook: Hook) {
        self.core.set_debug_interface(hook);
        self.core.emulate_frames(Duration::MAX).expect("only its tape deck can fail");
    }

    fn load(&mut self, snapshot: &Snapshot) {
        let file = rustzx_core::host::BufferCursor::new(snapshot.to_sna());
        let loaded = self.core.load_snapshot(rustzx_core::host::Snapshot::Sna(file));
        loaded.expect("we wrote the snapshot");
    }

    fn peek(&self, address: u16, length: usize) -> Vec<u8> {
        (0..length).map(|offset| self.core.peek(address.wrapping_add(offset as u16))).collect()
    }
}

/// A model's ROMs, one after the other. A +2A and a Pentagon are given the 128K's. The core has
/// them, but gives them out only by `peek`.
pub fn roms(model: Model) -> &'static [u8] {
    fn rom(model: Model, paging: u8) -> Vec<u8> {
        let mut machine = Machine::new(model, false);
        machine.load(&Snapshot { paging, ..Snapshot::blank(model) });
        machine.peek(0, BANK_BYTES)
    }
    static OF_48K: LazyLock<Vec<u8>> = LazyLock::new(|| rom(Model::Spectrum48, 0));
    static OF_128K: LazyLock<Vec<u8>> =
        LazyLock::new(|| [0x00, 0x10].map(|paging| rom(Model::Spectrum128, paging)).concat());
    if model == Model::Spectrum48 { &OF_48K } else { &OF_128K }
}
