//! The `.z80` format. Version 1 is registers and a 48K's memory. Versions 2 and 3 have PC as 0
//! there, and go on with a second header and then numbered pages.

use super::{BANK_BYTES, BANKS, BANKS_OF_48K, Model, Registers, Snapshot, runs};
use crate::Error;
use crate::error::Fault;
use crate::fields::{Fields, bytes_of};

const VERSION_2_BYTES: usize = 23;
const VERSION_3_BYTES: usize = 54;
const IS_PACKED: u8 = 1 << 5;
const IS_ISSUE_2: u8 = 1 << 2;
const HAS_AY: u8 = 1 << 2;
const END_OF_VERSION_1: [u8; 4] = [0, 0xED, 0xED, 0];
/// A page's length if it is not packed.
const PLAIN_PAGE: u16 = 0xFFFF;
const BAD_MEMORY: Fault = Fault::BadSnapshot("its memory is cut short, or is the wrong size");

impl Snapshot {
    /// Reads versions 1 to 3. A +2, +2A, +3 or Pentagon becomes a 128K, and a 16K a 48K.
    pub fn from_z80(file: &[u8]) -> Result<Self, Error> {
        let mut fields = Fields(file);
        let (mut snapshot, flags) = first_header(&mut fields).ok_or(Fault::ShortHeader)?;
        snapshot.registers.check_interrupt_mode()?;
        if snapshot.registers.pc == 0 {
            let is_16k =
                snapshot.read_second_header(fields.counted(2).ok_or(Fault::ShortHeader)?)?;
            snapshot.read_pages(fields, is_16k)?;
        } else if flags & IS_PACKED != 0 {
            let (memory, rest) = runs::unpack(fields.0, 3 * BANK_BYTES).ok_or(BAD_MEMORY)?;
            if !rest.is_empty() && !rest.starts_with(&END_OF_VERSION_1) {
                return Err(BAD_MEMORY.into());
            }
            snapshot.fill_banks(BANKS_OF_48K, &memory);
        } else if fields.0.len() == 3 * BANK_BYTES {
            snapshot.fill_banks(BANKS_OF_48K, fields.0);
        } else {
            return Err(BAD_MEMORY.into());
        }
        Ok(snapshot)
    }

    /// The `.z80` file, in version 3.
    pub fn to_z80(&self) -> Vec<u8> {
        let Registers { af, bc, de, hl, alternates, ix, iy, sp, pc, i, r, .. } = self.registers;
        let [af_alt, bc_alt, de_alt, hl_alt] = alternates;
        let enabled = u8::from(self.registers.interrupts_enabled);
        let mut file: Vec<u8> = bytes_of([af.swap_bytes(), bc, hl, 0, sp]).collect();
        file.extend([i, r & 0x7F, r >> 7 | self.border << 1]);
        file.extend(bytes_of([de, bc_alt, de_alt, hl_alt, af_alt.swap_bytes(), iy, ix]));
        let issue = u8::from(self.is_issue_2) * IS_ISSUE_2;
        file.extend([enabled, enabled, self.registers.interrupt_mode | issue]);

        let hardware = match self.model {
            Model::Spectrum48 => 0,
            Model::Spectrum128 => 4,
            Model::Plus2A => 13,
            Model::Pentagon => 9,
        };
        let mut second = pc.to_le_bytes().to_vec();
        let interfaces = u8::from(self.has_ay_interface) * HAS_AY;
        second.extend([hardware, self.paging, 0, interfaces, self.ay_selected]);
        second.extend(self.ay_registers);
        let quarter = self.quarter_frame();
        second.extend(((quarter - 1 - self.clock % quarter) as u16).to_le_bytes());
        // The last two say that there is ROM, and not RAM, below $4000.
        second.extend([((self.clock / quarter + 3) % 4) as u8, 0, 0, 0, 0xFF, 0xFF]);
        second.resize(VERSION_3_BYTES, 0);
        file.extend(bytes_of([VERSION_3_BYTES as u16]).chain(second));

        for (page, bank) in self.pages() {
            let packed = runs::pack(self.bank(bank));
            let (length, bytes) = match packed.len() {
                length @ ..BANK_BYTES => (length as u16, &packed[..]),
                _ => (PLAIN_PAGE, self.bank(bank)),
            };
            file.extend(bytes_of([length]).chain([page]));
            file.extend(bytes);
        }
        file
    }

    /// Gives whether the machine is a 16K.
    fn read_second_header(&mut self, header: &[u8]) -> Result<bool, Error> {
        const IS_MODIFIED: u8 = 1 << 7;
        /// That is an AY on other ports.
        const IS_FULLER_BOX: u8 = 1 << 6;
        let is_version_2 = header.len() == VERSION_2_BYTES;
        if !is_version_2 && !matches!(header.len().checked_sub(VERSION_3_BYTES), Some(0 | 1)) {
            return Err(Fault::BadSnapshot("its header is not that of version 1, 2 or 3").into());
        }
        let [hardware, paging, interface_1, flags] = [2, 3, 4, 5].map(|at| header[at]);
        let other = |what| Err(Fault::OtherHardware(what).into());
        let all_ram = header.get(VERSION_3_BYTES).is_some_and(|port_1ffd| port_1ffd & 1 != 0);
        self.model = match hardware {
            1 | 4 | 5 if interface_1 == 0xFF => return other("the Interface 1's ROM"),
            7 | 8 | 13 if all_ram => return other("the all-RAM paging of a +2A or +3"),
            3 if is_version_2 => Model::Spectrum128,
            0 | 1 | 3 => Model::Spectrum48,
            4..=9 | 12 | 13 => Model::Spectrum128,
            2 => return other("a SamRam"),
            10 => return other("a Scorpion"),
            11 => return other("a Didaktik"),
            14 | 15 | 128 => return other("a Timex"),
            _ => return other("a machine of an unknown kind"),
        };
        self.registers.pc = u16::from_le_bytes([header[0], header[1]]);
        if self.model == Model::Spectrum48 {
            self.has_ay_interface = flags & (HAS_AY | IS_FULLER_BOX) == HAS_AY;
        } else {
            (self.paging, self.is_issue_2) = (paging, false);
        }
        if self.model != Model::Spectrum48 || self.has_ay_interface {
            self.ay_selected = header[6] & 0x0F;
            self.ay_registers.copy_from_slice(&header[7..VERSION_2_BYTES]);
        }
        // The low counter counts down through each quarter of a frame, and the high one is 3 in
        // the first quarter.
        if let [low, high, quarters, ..] = header[VERSION_2_BYTES..] {
            let quarter = self.quarter_frame();
            let left = u32::from(u16::from_le_bytes([low, high])) % quarter;
            self.clock = (u32::from(quarters) + 1) % 4 * quarter + (quarter - 1 - left);
        }
        Ok(self.model == Model::Spectrum48 && flags & IS_MODIFIED != 0)
    }

    fn read_pages(&mut self, mut fields: Fields, is_16k: bool) -> Result<(), Error> {
        /// Levels for the SLT format's own loader may follow the pages.
        const LEVELS: &[u8] = b"\0\0\0SLT";
        let mut wanted = self.pages();
        while !fields.0.is_empty() && !fields.0.starts_with(LEVELS) {
            let (page, bytes) = page(&mut fields).ok_or(BAD_MEMORY)?;
            if let Some(index) = wanted.iter().position(|&(number, _)| number == page) {
                self.fill_banks([wanted.remove(index).1], &bytes);
            }
        }
        if wanted.iter().any(|&(_, bank)| !is_16k || bank == BANKS_OF_48K[0]) {
            return Err(Fault::BadSnapshot("a page of its memory is missing").into());
        }
        Ok(())
    }

    /// Each page's number in the file, and its bank.
    fn pages(&self) -> Vec<(u8, usize)> {
        match self.model {
            Model::Spectrum48 => vec![(4, 2), (5, 0), (8, 5)],
            _ => (3..=u8::MAX).zip(0..BANKS).collect(),
        }
    }

    fn quarter_frame(&self) -> u32 {
        self.model.frame_t_states() / 4
    }
}

/// With the byte of flags.
fn first_header(fields: &mut Fields) -> Option<(Snapshot, u8)> {
    let [fa, bc, hl, pc, sp] = fields.words()?;
    let (i, r) = (fields.byte()?, fields.byte()?);
    // The oldest files have 255 here, and mean 1.
    let flags = fields.byte().map(|flags| if flags == 255 { 1 } else { flags })?;
    let [de, bc_alt, de_alt, hl_alt, fa_alt, iy, ix] = fields.words()?;
    let (interrupts_enabled, modes) = (fields.bytes(2)?[0] != 0, fields.byte()?);
    let (interrupt_mode, is_issue_2) = (modes & 3, modes & IS_ISSUE_2 != 0);
    let (af, alternates) = (fa.swap_bytes(), [fa_alt.swap_bytes(), bc_alt, de_alt, hl_alt]);
    let r = r & 0x7F | flags << 7;
    #[rustfmt::skip]
    let registers = Registers {
        af, bc, de, hl, alternates, ix, iy, sp, pc, i, r, interrupts_enabled, interrupt_mode,
    };
    let border = flags >> 1 & 7;
    Some((Snapshot { registers, border, is_issue_2, ..Snapshot::blank(Model::Spectrum48) }, flags))
}

fn page(fields: &mut Fields) -> Option<(u8, Vec<u8>)> {
    let (length, number) = (fields.word()?, fields.byte()?);
    if length == PLAIN_PAGE {
        return Some((number, fields.bytes(BANK_BYTES)?.to_vec()));
    }
    let (bytes, rest) = runs::unpack(fields.bytes(length.into())?, BANK_BYTES)?;
    rest.is_empty().then_some((number, bytes))
}
