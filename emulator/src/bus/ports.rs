//! What each port reads and does.

use zxkit_formats::screen;

use super::Bus;
use super::ay::Ay;
use crate::{Input, KempstonMouse, Model};

const TAPE_OUTPUT: u8 = 1 << 3;
pub const SPEAKER: u8 = 1 << 4;
pub const EAR: u8 = 1 << 6;
pub const PAGING_PORT: u16 = 0x7FFD;
pub const MOUSE_PORT: u8 = 0xDF;
const UNUSED_ULA_BITS: u8 = 0xA0;

#[derive(Clone, Default)]
pub struct Ports {
    pub input: Input,
    pub mouse: KempstonMouse,
    pub has_mouse: bool,
    /// The last write to port $FE: the border and the speaker.
    pub ula: u8,
    pub is_issue_2: bool,
    pub ay: Ay,
    pub has_ay: bool,
    /// Whether a 48K has been asked for what only a 128K has.
    pub wants_128k: bool,
    /// Whether a read, or a write to the ULA, has paged memory. The core knows nothing of that.
    pub has_paged_as_side_effect: bool,
    /// The value of the last read, until the core takes it.
    pub last_read: Option<u8>,
    /// The frame in which the joystick was last read.
    pub kempston_read_in: Option<u64>,
    pub mouse_read_in: Option<u64>,
}

impl Ports {
    pub fn new(model: Model) -> Self {
        Self { has_mouse: true, has_ay: model != Model::Spectrum48, ..Self::default() }
    }
}

pub fn is_ula(port: u16) -> bool {
    port & 1 == 0
}

/// A 128K looks only at A15 and A1.
pub fn reaches_paging(port: u16) -> bool {
    port & 0x8002 == 0
}

/// What answers a read.
pub enum Device {
    Ula,
    Ay,
    Mouse,
    Kempston,
    None,
}

impl Bus {
    pub fn device_at(&self, port: u16) -> Device {
        match port {
            _ if self.reaches_ula(port) => Device::Ula,
            _ if port & 0xC002 == 0xC000 && self.ports.has_ay => Device::Ay,
            _ if port & 0xC002 == 0x8000 && self.model == Model::Plus2A => Device::Ay,
            _ if port as u8 == MOUSE_PORT && self.ports.has_mouse => Device::Mouse,
            _ if port & 0x00E0 == 0 => Device::Kempston,
            _ => Device::None,
        }
    }

    pub(super) fn read_port(&mut self, port: u16) -> u8 {
        let value = match self.device_at(port) {
            Device::Ula => {
                let ear = self.deck.read(self.time()).unwrap_or(self.hears_itself());
                let keys = self.ports.input.keyboard_bits((port >> 8) as u8);
                UNUSED_ULA_BITS | if ear { EAR } else { 0 } | keys
            }
            Device::Ay => self.ports.ay.read(),
            Device::Mouse => {
                self.ports.mouse_read_in = Some(self.frame);
                self.ports.mouse.read((port >> 8) as u8)
            }
            Device::Kempston => {
                self.ports.kempston_read_in = Some(self.frame);
                self.ports.input.kempston_bits()
            }
            Device::None => self.floating_bus().unwrap_or(0xFF),
        };
        // Its latch does not tell a read from a write.
        if self.model == Model::Spectrum128 && reaches_paging(port) {
            self.page(value, true);
        }
        self.ports.last_read = Some(value);
        value
    }

    /// Each device looks at only some of the address, so several may answer.
    pub(super) fn write_port(&mut self, port: u16, value: u8) {
        const BANK_AND_SCREEN: u8 = 0x0F;
        if self.reaches_ula(port) {
            self.ports.ula = value;
        }
        match (port & 0xC002, self.model) {
            (0xC000, _) => self.ports.ay.select(value),
            (0x8000, _) => self.ports.ay.write(value),
            _ if !reaches_paging(port) => {}
            (_, Model::Spectrum48) => {
                self.ports.wants_128k |= !is_ula(port) && value & BANK_AND_SCREEN != 0;
            }
            (0x0000, Model::Plus2A) if port >> 12 == 1 => self.memory.page_all_ram(value),
            (0x0000, Model::Plus2A) => {}
            _ => self.page(value, is_ula(port)),
        }
    }

    /// Fuse's Pentagon looks at all of the low byte.
    fn reaches_ula(&self, port: u16) -> bool {
        is_ula(port) && (self.model != Model::Pentagon || port as u8 == 0xFE)
    }

    fn page(&mut self, value: u8, is_side_effect: bool) {
        let before = self.memory.paging();
        self.advance_beam();
        self.memory.page(value);
        self.ports.has_paged_as_side_effect |= is_side_effect && self.memory.paging() != before;
    }

    /// With no tape playing, the tape's input follows the ULA's own outputs.
    fn hears_itself(&self) -> bool {
        let heard = match self.model {
            Model::Plus2A => 0,
            _ if self.ports.is_issue_2 => SPEAKER | TAPE_OUTPUT,
            _ => SPEAKER,
        };
        self.ports.ula & heard != 0
    }

    /// The byte that the ULA is fetching: two cells' pixels and attributes in every 8 T-states.
    fn floating_bus(&self) -> Option<u8> {
        if matches!(self.model, Model::Plus2A | Model::Pentagon) {
            return None;
        }
        let elapsed = self.clock.checked_sub(self.timing.first_pixel + 2)?;
        let (y, phase) =
            ((elapsed / self.timing.line) as usize, (elapsed % self.timing.line) as usize);
        let column = phase / 8 * 2 + phase % 8 / 2;
        if y >= screen::HEIGHT || phase % 8 >= 4 || column >= screen::COLUMNS {
            return None;
        }
        let line =
            if phase % 2 == 0 { screen::line_offset(y) } else { screen::attribute_offset(y) };
        Some(self.memory.screen()[line + column])
    }
}
