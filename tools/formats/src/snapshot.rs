//! A stopped machine, and the `.sna` format.

pub const BANK_BYTES: usize = 0x4000;

/// Which Spectrum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum Model {
    #[default]
    #[strum(to_string = "48K")]
    Spectrum48,
    #[strum(to_string = "128K")]
    Spectrum128,
}

/// The Z80's registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub af: u16,
    pub bc: u16,
    pub de: u16,
    pub hl: u16,
    /// AF', BC', DE' and HL'.
    pub alternates: [u16; 4],
    pub ix: u16,
    pub iy: u16,
    pub sp: u16,
    pub pc: u16,
    pub i: u8,
    pub r: u8,
    pub interrupts_enabled: bool,
    pub interrupt_mode: u8,
}

/// What a snapshot file holds.
#[derive(Clone)]
pub struct Snapshot {
    pub model: Model,
    pub registers: Registers,
    pub border: u8,
    /// The last value written to port $7FFD.
    pub paging: u8,
    /// Eight banks in order. A 48K has only 5, 2 and 0, where a 128K starts with them.
    pub ram: Vec<u8>,
}

impl Snapshot {
    /// The `.sna` file. On a 48K the format overwrites the two bytes below SP with PC.
    pub fn to_sna(&self) -> Vec<u8> {
        let Registers { af, bc, de, hl, alternates, ix, iy, sp, pc, i, r, .. } = self.registers;
        let [af_alt, bc_alt, de_alt, hl_alt] = alternates;
        let sp = if self.model == Model::Spectrum48 { sp.wrapping_sub(2) } else { sp };
        let mut sna = vec![i];
        let pairs = [hl_alt, de_alt, bc_alt, af_alt, hl, de, bc, iy, ix];
        sna.extend(pairs.into_iter().flat_map(u16::to_le_bytes));
        sna.extend([u8::from(self.registers.interrupts_enabled) << 2, r]);
        sna.extend([af, sp].into_iter().flat_map(u16::to_le_bytes));
        sna.extend([self.registers.interrupt_mode, self.border]);

        let ram_start = sna.len();
        let visible = [5, 2, usize::from(self.paging & 7)];
        visible.iter().for_each(|&bank| sna.extend(self.bank(bank)));
        match self.model {
            Model::Spectrum48 => {
                for (address, byte) in [sp, sp.wrapping_add(1)].into_iter().zip(pc.to_le_bytes()) {
                    if let Some(offset) = usize::from(address).checked_sub(BANK_BYTES) {
                        sna[ram_start + offset] = byte;
                    }
                }
            }
            Model::Spectrum128 => {
                sna.extend(pc.to_le_bytes());
                sna.extend([self.paging, 0]);
                let others = (0..8).filter(|bank| !visible.contains(bank));
                others.for_each(|bank| sna.extend(self.bank(bank)));
            }
        }
        sna
    }

    fn bank(&self, bank: usize) -> &[u8] {
        &self.ram[bank * BANK_BYTES..][..BANK_BYTES]
    }
}
