//! Puts a new core into a saved state.
//!
//! A snapshot sets registers and memory, but not the clock, the speaker, the AY or the Z80's
//! address latch. So the core first runs a stub, lent a place in its ROM, which sets those and
//! takes exactly one frame more than the state's clock. The extra frame paints the picture.

use zxkit_asm::Assembly;
use zxkit_formats::{Registers, Snapshot};
use zxkit_source::{MemoryFiles, Sources};

use super::Machine;
use super::host::Hook;
use crate::State;
use crate::bus::memory::PAGING_LOCK;
use crate::probe::Probe;

impl Machine {
    pub fn from_state(state: &State) -> Self {
        let mut machine = Self::new(state.bus.model, state.bus.ports.has_ay);
        let snapshot = state.snapshot();
        machine.load(&Snapshot {
            // On a 48K the snapshot pops PC from under SP: here from RAM, so that it is 0.
            registers: Registers::default(),
            paging: snapshot.paging & !PAGING_LOCK,
            ..snapshot.clone()
        });

        let stub = stub(state);
        let rom = machine.peek(0, stub.bytes().len());
        machine.poke(0, stub.bytes());
        machine.run_until(Hook::Reach(stub.symbol("last").expect("the stub has this label")));
        machine.run_until(Hook::Step);
        machine.poke(0, &rom);
        machine.take_sound();

        // Poked as well as being in the snapshot, in case the stack is in ROM.
        let under_stack = state.registers.sp.wrapping_sub(2);
        machine.poke(under_stack, &state.registers.pc.to_le_bytes());
        machine.load(&snapshot);
        let original = [0, 1].map(|n| state.bus.memory.read(under_stack.wrapping_add(n)));
        machine.poke(under_stack, &original);
        machine
    }

    /// Has the probe take an interrupt that is too late for this core, and then puts the core into
    /// the same state. A new one would start its notes again. Gives whether that could be done.
    pub fn catch_up(&mut self, probe: &mut Probe) -> bool {
        let outputs = |probe: &Probe| (probe.bus.ports.ula, probe.bus.ports.ay.clone());
        let (pc, clock, was_halted, before) =
            (probe.pc(), probe.bus.clock, probe.is_halted(), outputs(probe));
        probe.step();
        let idling = idling(probe.bus.clock - clock);
        let Some(idling) =
            idling.filter(|_| !was_halted && probe.is_restorable() && outputs(probe) == before)
        else {
            return false;
        };
        let original = self.peek(pc, idling.len());
        self.poke(pc, &idling);
        self.run_until(Hook::Reach(pc.wrapping_add(idling.len() as u16)));
        self.poke(pc, &original);
        self.load(&probe.state().snapshot());
        true
    }
}

/// Code that takes this long in the top border, and writes nothing.
fn idling(t_states: u32) -> Option<Vec<u8>> {
    const NOP: u8 = 0;
    // `inc hl` takes 6, and `ld a,0` 7.
    let (odd, taken): (&[u8], _) = match t_states % 4 {
        0 => (&[], 0),
        1 => (&[0x23, 0x3E, 0], 13),
        2 => (&[0x23], 6),
        _ => (&[0x3E, 0], 7),
    };
    Some([odd, &vec![NOP; t_states.checked_sub(taken)? as usize / 4]].concat())
}

fn stub(state: &State) -> Assembly {
    let (bus, ports) = (&state.bus, &state.bus.ports);
    let ay_registers = ports.ay.registers.map(|value| value.to_string()).join(",");
    let text = format!(
        "DURATION equ {}\nULA equ {}\nAY_SELECTED equ {}\nMEMPTR equ {}\n{}\n db {ay_registers}",
        bus.timing.frame + bus.clock,
        ports.ula,
        ports.ay.selected,
        state.memptr,
        include_str!("handover.asm"),
    );
    let mut sources = Sources::default();
    let file = sources.add("handover.asm", &text);
    zxkit_asm::assemble(&mut sources, file, &MemoryFiles::default()).expect("the stub assembles")
}
