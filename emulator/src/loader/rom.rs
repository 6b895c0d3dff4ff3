//! Watches the ROM's loading routine, and does its work for it.

use std::ops::RangeInclusive;

use zxkit_formats::Registers;

use super::{Loader, PROGRAM_AREA};
use crate::Error;

/// The routine that loads a block. A is the flag wanted, IX the address and DE the length, and
/// carry is set to load or clear to verify.
pub const LD_BYTES: RangeInclusive<u16> = 0x0556..=0x0604;
/// It returns through here, with carry set for success.
pub const SA_LD_RET: u16 = 0x053F;
const CARRY: u16 = 1;
/// AF after its last instruction, `cp 1`, has found the checksum right.
const SUCCESS: u16 = 0x0093;
const DATA_FLAG: u8 = 0xFF;

impl Loader {
    /// At the start of the routine, or at its end.
    pub(super) fn follow_rom(&mut self, address: u16) -> Result<(), Error> {
        let registers = self.spectrum.registers();
        if address == SA_LD_RET {
            let has_failed = std::mem::take(&mut self.is_loading_file) && registers.af & CARRY == 0;
            let block = self.deck().block_number();
            return if has_failed { Err(Error::LoadingError { block }) } else { Ok(()) };
        }
        let caller = self.spectrum.peek_word(registers.sp);
        let is_for_basic = !PROGRAM_AREA.contains(&caller.into());
        self.is_loading_file = is_for_basic && wanted_flag(&registers) == DATA_FLAG;
        self.set_has_left_rom(false);
        if self.deck().has_ended() {
            return Err(Error::TapeEnded);
        }
        self.note_loading();
        if self.real_time { Ok(()) } else { self.hand_block(registers) }
    }

    /// Anything but the whole of a block in the ROM's format is left for the ROM to listen to.
    fn hand_block(&mut self, mut registers: Registers) -> Result<(), Error> {
        let Some(block) = self.deck().cue_block() else { return Ok(()) };
        let is_wanted = block.flag() == wanted_flag(&registers);
        let is_verifying = registers.af & CARRY == 0;
        if is_verifying || is_wanted && block.payload().len() != registers.de.into() {
            return Ok(());
        }
        let number = self.deck().block_number();
        if is_wanted && !block.checksum_holds() {
            return Err(Error::DamagedBlock { block: number });
        } else if std::mem::take(&mut self.is_loading_file) && !is_wanted {
            return Err(Error::LoadingError { block: number });
        }
        let probe = self.spectrum.probe_mut();
        probe.bus.deck.wind_on();
        (registers.af, registers.pc) = (0, SA_LD_RET);
        if is_wanted {
            for &byte in block.payload() {
                probe.bus.memory.write(registers.ix, byte);
                registers.ix = registers.ix.wrapping_add(1);
            }
            (registers.af, registers.de) = (SUCCESS, 0);
        }
        probe.set_registers(&registers);
        Ok(())
    }
}

fn wanted_flag(registers: &Registers) -> u8 {
    (registers.af >> 8) as u8
}
