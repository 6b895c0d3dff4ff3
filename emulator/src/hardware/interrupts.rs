//! The rules for interrupts.

use rustzx_z80::Z80;

use super::{Checker, Rule};
use crate::Address;
use crate::bus::Bus;

pub const TABLE_BYTES: u16 = 257;
/// Where the ROM keeps IY, among its variables.
const BASIC_IY: u16 = 0x5C3A;

impl Checker {
    /// The instruction at `pc` has changed I.
    pub(super) fn check_vector_page(&mut self, page: u8, pc: Address) {
        (self.table, self.table_changed_by) = (u16::from(page) << 8, Some(pc));
        if (0x40..0x80).contains(&page) {
            let complaint = format!("I is ${page:02X}, which puts snow on the screen");
            self.findings.report(Rule::InterruptTable, complaint, [Some((pc, "sets it"))]);
        }
    }

    /// An interrupt has been taken, which went to `handler`.
    pub(super) fn check_interrupt(&mut self, cpu: &Z80, bus: &Bus, handler: u16) {
        if u8::from(cpu.get_im()) != 2 {
            return;
        }
        let (table, memory) = (self.table, &bus.memory);
        let changer = [self.table_changed_by.map(|pc| (pc, "last changed I or its table"))];
        let vector = memory.read(table.wrapping_add(0xFF));
        let mut entries = (0..TABLE_BYTES).map(|offset| table.wrapping_add(offset));
        if !(0x8000..0xC000).contains(&table) {
            let complaint = format!("an interrupt came in IM 2 with I at ${:02X}", table >> 8);
            self.findings.report(Rule::InterruptTable, complaint, changer);
        } else if let Some(odd) = entries.find(|&it| memory.read(it) != vector) {
            let complaint = format!("the IM 2 table's bytes are not all equal: see ${odd:04X}");
            self.findings.report(Rule::InterruptTable, complaint, changer);
        }
        let start = Some((memory.resolve(handler), "starts the handler"));
        if memory.is_slow_on_some_model(handler) {
            self.findings.report(
                Rule::ContendedCode,
                "the interrupt handler is in contended memory",
                [start],
            );
        } else if let Some(pager) = self.paged_by.filter(|_| handler >= 0xC000) {
            let complaint = "the program pages, but its interrupt handler is above $C000";
            self.findings.report(Rule::Paging, complaint, [Some((pager, "pages")), start]);
        }
    }

    pub(super) fn check_rom_handler(&mut self, iy: u16) {
        if iy != BASIC_IY {
            let complaint = format!("the ROM's interrupt handler has run with IY at ${iy:04X}");
            let changer = self.iy_changed_by.map(|pc| (pc, "last changed IY"));
            self.findings.report(Rule::RomInterrupt, complaint, [changer]);
        }
    }
}
