//! The `.sna` format: registers, the memory that is paged in, and on a 128K the rest.

use super::{BANK_BYTES, BANKS, Model, Registers, Snapshot};
use crate::Error;
use crate::error::Fault;
use crate::fields::{Fields, bytes_of};

const HEADER_BYTES: usize = 27;
const BYTES_OF_48K: usize = HEADER_BYTES + 3 * BANK_BYTES;
const INTERRUPTS_ENABLED: u8 = 1 << 2;

impl Snapshot {
    /// Reads a `.sna` file, whose size tells a 48K from a 128K. A 48K's PC is popped off its stack.
    pub fn from_sna(file: &[u8]) -> Result<Self, Error> {
        let wrong_size = || Fault::SnaSize(file.len());
        let (first, more) = file.split_at_checked(BYTES_OF_48K).ok_or_else(wrong_size)?;
        let mut snapshot = header(&mut Fields(first)).ok_or_else(wrong_size)?;
        let memory = &first[HEADER_BYTES..];
        match *more {
            [] => {
                let registers = &mut snapshot.registers;
                let top = usize::from(registers.sp).checked_sub(BANK_BYTES);
                let pc = top.and_then(|top| Fields(&memory[top..]).word());
                registers.pc = pc.ok_or(Fault::BadSnapshot("its stack is in the ROM"))?;
                registers.sp = registers.sp.wrapping_add(2);
            }
            [low, high, paging, has_tr_dos, ref others @ ..] => {
                (snapshot.model, snapshot.paging) = (Model::Spectrum128, paging);
                snapshot.registers.pc = u16::from_le_bytes([low, high]);
                if others.len() != snapshot.hidden_banks().count() * BANK_BYTES {
                    return Err(wrong_size().into());
                } else if has_tr_dos == 1 {
                    return Err(Fault::OtherHardware("the TR-DOS disk interface").into());
                }
                snapshot.fill_banks(snapshot.hidden_banks(), others);
            }
            _ => return Err(wrong_size().into()),
        }
        snapshot.registers.check_interrupt_mode()?;
        snapshot.fill_banks(snapshot.visible_banks(), memory);
        Ok(snapshot)
    }

    /// The `.sna` file, which has neither the clock nor the AY. On a 48K the format overwrites
    /// the two bytes below SP with PC.
    pub fn to_sna(&self) -> Vec<u8> {
        let Registers { af, bc, de, hl, alternates, ix, iy, sp, pc, i, r, .. } = self.registers;
        let [af_alt, bc_alt, de_alt, hl_alt] = alternates;
        let sp = if self.model == Model::Spectrum48 { sp.wrapping_sub(2) } else { sp };
        let mut sna = vec![i];
        sna.extend(bytes_of([hl_alt, de_alt, bc_alt, af_alt, hl, de, bc, iy, ix]));
        sna.extend([u8::from(self.registers.interrupts_enabled) * INTERRUPTS_ENABLED, r]);
        sna.extend(bytes_of([af, sp]));
        sna.extend([self.registers.interrupt_mode, self.border]);

        self.visible_banks().iter().for_each(|&bank| sna.extend(self.bank(bank)));
        match self.model {
            Model::Spectrum48 => {
                for (address, byte) in [sp, sp.wrapping_add(1)].into_iter().zip(pc.to_le_bytes()) {
                    if let Some(offset) = usize::from(address).checked_sub(BANK_BYTES) {
                        sna[HEADER_BYTES + offset] = byte;
                    }
                }
            }
            Model::Spectrum128 | Model::Plus2A | Model::Pentagon => {
                sna.extend(pc.to_le_bytes());
                sna.extend([self.paging, 0]);
                self.hidden_banks().for_each(|bank| sna.extend(self.bank(bank)));
            }
        }
        sna
    }

    pub(crate) fn check_fits_sna(&self) -> Result<(), Error> {
        let can_push = (0x4000..0xFFFF).contains(&self.registers.sp.wrapping_sub(2));
        if can_push || self.model != Model::Spectrum48 {
            return Ok(());
        }
        Err(Fault::WrongFormat("a 48K whose stack is in the ROM", crate::Format::Sna).into())
    }

    fn visible_banks(&self) -> [usize; 3] {
        [5, 2, usize::from(self.paging & 7)]
    }

    fn hidden_banks(&self) -> impl Iterator<Item = usize> + use<> {
        let visible = self.visible_banks();
        (0..BANKS).filter(move |bank| !visible.contains(bank))
    }
}

fn header(fields: &mut Fields) -> Option<Snapshot> {
    let i = fields.byte()?;
    let [hl_alt, de_alt, bc_alt, af_alt, hl, de, bc, iy, ix] = fields.words()?;
    let (interrupts, r, [af, sp]) = (fields.byte()?, fields.byte()?, fields.words()?);
    let (interrupt_mode, border) = (fields.byte()?, fields.byte()? & 7);
    let alternates = [af_alt, bc_alt, de_alt, hl_alt];
    let interrupts_enabled = interrupts & INTERRUPTS_ENABLED != 0;
    #[rustfmt::skip]
    let registers = Registers {
        af, bc, de, hl, alternates, ix, iy, sp, pc: 0, i, r, interrupts_enabled, interrupt_mode,
    };
    Some(Snapshot { registers, border, ..Snapshot::blank(Model::Spectrum48) })
}
