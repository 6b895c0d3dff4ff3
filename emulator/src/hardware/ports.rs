//! The rules for ports.

use zxkit_formats::screen;

use super::pairs::Before;
use super::taint::Source;
use super::{Checker, Rule};
use crate::bus::Bus;
use crate::bus::ports::{Device, EAR, MOUSE_PORT, PAGING_PORT, SPEAKER, reaches_paging};
use crate::{Model, Timing};

fn is_in_top_border(bus: &Bus) -> bool {
    bus.clock < Timing::of(Model::Spectrum48).first_pixel
}

impl Checker {
    /// Gives the bits of what was read that another Spectrum could have given differently.
    pub(super) fn check_read(
        &mut self,
        port: u16,
        value: u8,
        pc: u16,
        bus: &Bus,
    ) -> Option<(Source, u8)> {
        let pc = bus.memory.resolve(pc);
        let reader = [Some((pc, "reads it"))];
        self.player_has_pressed |= bus.ports.input != Default::default();
        if reaches_paging(port) {
            let complaint = format!("port ${port:04X} is read, which pages memory on a 128K");
            self.findings.report(Rule::Paging, complaint, reader);
        }
        let (rule, bits) = match bus.device_at(port) {
            Device::Kempston if !self.player_has_pressed => {
                let complaint = "the Kempston port is read before the player has pressed anything";
                self.findings.report(Rule::Kempston, complaint, reader);
                return None;
            }
            _ if pc.value < screen::ADDRESS => return None,
            Device::Ula if !bus.deck.has_ended() => (Rule::RomLoader, EAR),
            Device::Ula => (Rule::KeyboardBits, EAR),
            // In the top border every model gives $FF, so that is where to look for a mouse.
            Device::None if port as u8 == MOUSE_PORT && is_in_top_border(bus) => return None,
            // A +2A gives $FF where a 48K gives a byte of the screen.
            Device::None => (Rule::FloatingBus, if value == 0xFF { 0xFF } else { !value }),
            Device::Ay | Device::Mouse | Device::Kempston => return None,
        };
        self.findings.checks(rule).then_some((Source { rule, pc: Some(pc), place: port }, bits))
    }

    pub(super) fn check_write(&mut self, port: u16, value: u8, before: Before, bus: &Bus) {
        let (pc, sp) = (bus.memory.resolve(before.pc), before.sp);
        if port == PAGING_PORT {
            if std::mem::replace(&mut self.bank, value & 7) != value & 7 {
                self.paged_by = Some(pc);
                if sp.wrapping_sub(1) >= 0xC000 {
                    let complaint = format!("a bank is paged in over the stack, at ${sp:04X}");
                    self.findings.report(Rule::Paging, complaint, [Some((pc, "pages"))]);
                }
            }
        } else if reaches_paging(port) {
            let complaint = format!("port ${port:04X} is written to, which pages memory on a 128K");
            self.findings.report(Rule::Paging, complaint, [Some((pc, "writes to it"))]);
        }
        let speaker = bus.ports.ula & SPEAKER;
        if std::mem::replace(&mut self.speaker, speaker) != speaker
            && pc.is_contended_on_some_model()
        {
            let complaint = "code in contended memory works the speaker";
            self.findings.report(Rule::ContendedCode, complaint, [Some((pc, "is there"))]);
        }
    }
}
