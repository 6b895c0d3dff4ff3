//! What each port reads and does, decoded as the core decodes it.

use zxkit_formats::screen;

use super::Bus;
use crate::{Input, KempstonMouse, Model};

pub const SPEAKER: u8 = 1 << 4;
pub const EAR: u8 = 1 << 6;
const MOUSE_PORT: u8 = 0xDF;
const UNUSED_ULA_BITS: u8 = 0xA0;

#[derive(Clone, Default)]
pub struct Ports {
    pub input: Input,
    pub mouse: KempstonMouse,
    /// The last write to port $FE: the border and the speaker.
    pub ula: u8,
    pub ay_selected: u8,
    pub ay_registers: [u8; 16],
    /// The value of the last read, until the core takes it.
    pub last_read: Option<u8>,
    /// The frame in which the joystick was last read.
    pub kempston_read_in: Option<u64>,
    pub mouse_read_in: Option<u64>,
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
            _ if port & 1 == 0 => Device::Ula,
            _ if port & 0xC002 == 0xC000 && self.model != Model::Spectrum48 => Device::Ay,
            _ if port as u8 == MOUSE_PORT => Device::Mouse,
            _ if port & 0x00E0 == 0 => Device::Kempston,
            _ => Device::None,
        }
    }

    pub(super) fn read_port(&mut self, port: u16) -> u8 {
        let value = match self.device_at(port) {
            Device::Ula => {
                // With no tape playing, an issue 3 board hears its own speaker.
                let ear = self.deck.read(self.time()).unwrap_or(self.ports.ula & SPEAKER != 0);
                let keys = self.ports.input.keyboard_bits((port >> 8) as u8);
                UNUSED_ULA_BITS | if ear { EAR } else { 0 } | keys
            }
            Device::Ay => self.ports.ay_registers[usize::from(self.ports.ay_selected)],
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
        self.ports.last_read = Some(value);
        value
    }

    pub(super) fn write_port(&mut self, port: u16, value: u8) {
        match port & 0xC002 {
            0xC000 => self.ports.ay_selected = value & 0x0F,
            0x8000 => self.ports.ay_registers[usize::from(self.ports.ay_selected)] = value,
            _ if port & 1 == 0 => self.ports.ula = value,
            0x0000 | 0x4000 => {
                self.advance_beam();
                self.memory.page(value);
            }
            _ => {}
        }
    }

    /// The byte that the ULA is fetching: two cells' pixels and attributes in every 8 T-states.
    fn floating_bus(&self) -> Option<u8> {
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
