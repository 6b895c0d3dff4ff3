//! A bus with no contention and no interrupts, for code that is run apart from the Spectrum.

use rustzx_z80::Z80Bus;

const T_STATES_A_PORT: usize = 4;

/// The memory and the ports that such code finds.
pub trait Devices {
    fn read(&self, address: u16) -> u8;

    fn write(&mut self, address: u16, value: u8);

    fn read_port(&mut self, _port: u16) -> u8 {
        0xFF
    }

    fn write_port(&mut self, _port: u16, _value: u8) {}
}

pub struct PlainBus<'s, S> {
    devices: &'s mut S,
    pub t_states: u64,
}

impl<'s, S> PlainBus<'s, S> {
    pub fn new(devices: &'s mut S) -> Self {
        Self { devices, t_states: 0 }
    }
}

impl<S: Devices> Z80Bus for PlainBus<'_, S> {
    fn read_internal(&mut self, address: u16) -> u8 {
        self.devices.read(address)
    }

    fn write_internal(&mut self, address: u16, value: u8) {
        self.devices.write(address, value);
    }

    fn read_io(&mut self, port: u16) -> u8 {
        self.wait_internal(T_STATES_A_PORT);
        self.devices.read_port(port)
    }

    fn write_io(&mut self, port: u16, value: u8) {
        self.wait_internal(T_STATES_A_PORT);
        self.devices.write_port(port, value);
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
