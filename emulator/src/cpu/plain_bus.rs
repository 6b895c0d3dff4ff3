//! A bus for code that is run to one side, with no contention and no interrupts.

use rustzx_z80::Z80Bus;

const T_STATES_A_PORT: usize = 4;

/// The memory and the ports that such code finds.
pub trait Surroundings {
    fn read(&self, address: u16) -> u8;

    fn write(&mut self, address: u16, value: u8);

    fn read_port(&mut self, _port: u16) -> u8 {
        0xFF
    }

    fn write_port(&mut self, _port: u16, _value: u8) {}
}

pub struct Aside<'s, S> {
    surroundings: &'s mut S,
    pub t_states: u64,
}

impl<'s, S> Aside<'s, S> {
    pub fn new(surroundings: &'s mut S) -> Self {
        Self { surroundings, t_states: 0 }
    }
}

impl<S: Surroundings> Z80Bus for Aside<'_, S> {
    fn read_internal(&mut self, address: u16) -> u8 {
        self.surroundings.read(address)
    }

    fn write_internal(&mut self, address: u16, value: u8) {
        self.surroundings.write(address, value);
    }

    fn read_io(&mut self, port: u16) -> u8 {
        self.wait_internal(T_STATES_A_PORT);
        self.surroundings.read_port(port)
    }

    fn write_io(&mut self, port: u16, value: u8) {
        self.wait_internal(T_STATES_A_PORT);
        self.surroundings.write_port(port, value);
    }

    fn wait_mreq(&mut self, _address: u16, t_states: usize) {
        self.wait_internal(t_states);
    }

    fn wait_no_mreq(&mut self, _address: u16, t_states: usize) {
        self.wait_internal(t_states);
    }

    fn wait_internal(&mut self, t_states: usize) {
        self.t_states += t_states as u64;
    }

    fn read_interrupt(&mut self) -> u8 {
        0xFF
    }

    fn int_active(&self) -> bool {
        false
    }

    fn nmi_active(&self) -> bool {
        false
    }

    fn reti(&mut self) {}

    fn halt(&mut self, _halted: bool) {}

    fn pc_callback(&mut self, _address: u16) {}
}
