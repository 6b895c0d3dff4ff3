//! Tells a tape loader from a program that is reading the keys, which are on the same port.
//!
//! A loader times each pulse, so it reads the port in a tight loop, and counts in a register.

use rustzx_z80::Regs;

use super::Bus;

const SLOWEST_LOOP: u64 = 200;
/// More than the keyboard has half-rows.
const READS_TO_BE_SURE: u8 = 16;
/// `and $1F` and `or $E0`, which keep the keys and lose the tape.
const KEY_MASKS: [[u8; 2]; 2] = [[0xE6, 0x1F], [0xF6, 0xE0]];

#[derive(Clone, Default)]
pub struct LoaderDetector {
    last_read: u64,
    /// For each of B, C, D, E, H and L: its value then, and how many reads it has counted.
    counters: [(u8, u8); 6],
}

impl LoaderDetector {
    fn is_loader(&mut self, now: u64, registers: [u8; 6]) -> bool {
        let is_tight = now - std::mem::replace(&mut self.last_read, now) <= SLOWEST_LOOP;
        for ((last, reads), value) in self.counters.iter_mut().zip(registers) {
            let has_counted = is_tight && matches!(value.wrapping_sub(*last), 1 | 255);
            (*last, *reads) = (value, if has_counted { reads.saturating_add(1) } else { 0 });
        }
        self.counters.iter().any(|&(_, reads)| reads >= READS_TO_BE_SURE)
    }
}

impl Bus {
    /// Starts the tape, if the instruction that has just read its port is a loader's.
    #[cold]
    pub fn listen_for_loader(&mut self, regs: &Regs) {
        let (pc, now) = (regs.get_pc(), self.time());
        let [[b, c], [d, e], [h, l]] =
            [regs.get_bc(), regs.get_de(), regs.get_hl()].map(u16::to_be_bytes);
        let next = [0, 1, 2].map(|offset| self.memory.read(pc.wrapping_add(offset)));
        let wants_keys = next.array_windows().any(|pair| KEY_MASKS.contains(pair));
        let deck = &mut self.deck;
        deck.was_read_at_rest = false;
        if deck.detector.is_loader(now, [b, c, d, e, h, l]) && !wants_keys {
            deck.play(now);
        }
    }
}
