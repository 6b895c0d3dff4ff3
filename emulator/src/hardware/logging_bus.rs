//! A wrapper of the bus that logs what one step does on it.

use std::cell::Cell;

use rustzx_z80::Z80Bus;

use crate::bus::Bus;

/// An interrupt's push, and then an instruction's.
const MOST_WRITES: usize = 4;

/// A byte as it was before a write.
#[derive(Clone, Copy, Default)]
pub struct Overwritten {
    pub address: u16,
    pub value: u8,
    pub was_tainted: bool,
}

#[derive(Clone, Copy)]
pub enum PortAccess {
    Read { port: u16, value: u8 },
    Write { port: u16, value: u8 },
}

/// What a step has done. It is kept from step to step, so that only `events` needs clearing.
#[derive(Default)]
pub struct StepLog {
    events: Cell<u8>,
    writes: [Overwritten; MOST_WRITES],
    write_count: usize,
    port: Option<PortAccess>,
}

const INTERRUPT: u8 = 1;
const TAINTED_READ: u8 = 2;
const PORT: u8 = 4;

impl StepLog {
    #[inline]
    pub fn clear(&mut self) {
        (*self.events.get_mut(), self.write_count) = (0, 0);
    }

    /// Has the step done nothing but work on memory that is not tainted?
    #[inline]
    pub fn is_ordinary(&self) -> bool {
        self.events.get() == 0
    }

    /// Was the interrupt line low when the Z80 looked at it?
    pub fn offered_interrupt(&self) -> bool {
        self.events.get() & INTERRUPT != 0
    }

    pub fn read_tainted_memory(&self) -> bool {
        self.events.get() & TAINTED_READ != 0
    }

    pub fn port(&self) -> Option<PortAccess> {
        self.port.filter(|_| self.events.get() & PORT != 0)
    }

    #[inline]
    pub fn writes(&self) -> &[Overwritten] {
        &self.writes[..self.write_count]
    }

    /// Leaves out the interrupt's push, so that the rest is the handler's first instruction.
    pub fn forget_push(&mut self) {
        self.writes.rotate_left(2);
        self.write_count -= 2;
    }

    #[inline]
    fn note(&self, event: u8) {
        self.events.set(self.events.get() | event);
    }
}

pub struct LoggingBus<'b> {
    pub bus: &'b mut Bus,
    pub log: &'b mut StepLog,
}

impl Z80Bus for LoggingBus<'_> {
    #[inline]
    fn read_internal(&mut self, address: u16) -> u8 {
        if self.bus.memory.is_tainted(address) {
            self.log.note(TAINTED_READ);
        }
        self.bus.read_internal(address)
    }

    #[inline]
    fn write_internal(&mut self, address: u16, value: u8) {
        let memory = &self.bus.memory;
        self.log.writes[self.log.write_count % MOST_WRITES] = Overwritten {
            address,
            value: memory.read(address),
            was_tainted: memory.is_tainted(address),
        };
        self.log.write_count += 1;
        self.bus.write_internal(address, value);
    }

    #[inline]
    fn wait_mreq(&mut self, address: u16, t_states: usize) {
        self.bus.wait_mreq(address, t_states);
    }

    #[inline]
    fn wait_no_mreq(&mut self, address: u16, t_states: usize) {
        self.bus.wait_no_mreq(address, t_states);
    }

    #[inline]
    fn wait_internal(&mut self, t_states: usize) {
        self.bus.wait_internal(t_states);
    }

    fn read_io(&mut self, port: u16) -> u8 {
        let value = self.bus.read_io(port);
        self.log.port = Some(PortAccess::Read { port, value });
        self.log.note(PORT);
        value
    }

    fn write_io(&mut self, port: u16, value: u8) {
        self.log.port = Some(PortAccess::Write { port, value });
        self.log.note(PORT);
        self.bus.write_io(port, value);
    }

    fn read_interrupt(&mut self) -> u8 {
        self.bus.read_interrupt()
    }

    #[inline]
    fn int_active(&self) -> bool {
        let is_active = self.bus.int_active();
        if is_active {
            self.log.note(INTERRUPT);
        }
        is_active
    }

    fn nmi_active(&self) -> bool {
        false
    }

    fn reti(&mut self) {}

    fn halt(&mut self, _halted: bool) {}

    fn pc_callback(&mut self, _address: u16) {}
}
