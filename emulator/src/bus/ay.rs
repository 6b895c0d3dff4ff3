//! The AY-3-8912's registers, as a program reads them back.

/// The bits that each register has.
const BITS: [u8; 16] = [
    0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF,
];
const MIXER: usize = 7;
const PORT_A: u8 = 14;
/// What is on the pins of its two ports: the keypad and the serial socket at rest, and nothing.
const PINS: [u8; 2] = [0xBF, 0xFF];

#[derive(Clone, Default, PartialEq)]
pub struct Ay {
    pub selected: u8,
    pub registers: [u8; 16],
}

impl Ay {
    pub fn select(&mut self, register: u8) {
        self.selected = register & 0x0F;
    }

    pub fn write(&mut self, value: u8) {
        self.registers[usize::from(self.selected)] = value & BITS[usize::from(self.selected)];
    }

    pub fn read(&self) -> u8 {
        let value = self.registers[usize::from(self.selected)] & BITS[usize::from(self.selected)];
        let Some(port) = self.selected.checked_sub(PORT_A) else { return value };
        let is_output = self.registers[MIXER] >> (6 + port) & 1 != 0;
        PINS[usize::from(port)] & if is_output { value } else { 0xFF }
    }
}
