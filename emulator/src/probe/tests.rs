//! `Probe::step` with no rules to check is rustzx-z80 with MEMPTR corrected, so it is the reference.

use fastrand::Rng;
use zxkit_formats::Registers;

use super::Probe;
use crate::Model;
use crate::machine::roms;

fn outcome(probe: &mut Probe) -> impl PartialEq + std::fmt::Debug + use<> {
    // The last flags, as SCF would see them.
    probe.cpu.regs.step_q();
    let hidden = (probe.cpu.regs.get_mem_ptr(), probe.cpu.regs.get_last_q(), probe.after_ei);
    (probe.registers(), hidden, probe.bus.time(), probe.last_pc)
}

#[test]
fn random_code_runs_as_it_does_without_shortcuts() {
    let mut random = Rng::with_seed(80);
    for &model in Model::ALL {
        let mut probes = [(); 2].map(|()| Probe::new(model, roms(model)));
        for address in 0..=u16::MAX {
            // Nothing would wake it from HALT.
            let byte = Some(random.u8(..)).filter(|&it| it != 0x76).unwrap_or(0);
            probes.iter_mut().for_each(|probe| probe.bus.memory.write(address, byte));
        }
        for _ in 0..60_000 {
            let [af, bc, de, hl, sp, pc] = [(); 6].map(|()| random.u16(..));
            let (i, interrupts_enabled) = (random.u8(..), true);
            let registers = Registers {
                af,
                bc,
                de,
                hl,
                sp,
                pc,
                i,
                interrupts_enabled,
                ..probes[0].registers()
            };
            let stop_at = probes[0].bus.clock + random.u32(1..100);
            for probe in &mut probes {
                probe.set_registers(&registers);
                probe.bus.stop_at = stop_at;
            }
            let [quick, plain] = &mut probes;
            quick.run();
            plain.begin_run();
            while !plain.run_is_over() {
                plain.step();
            }
            assert_eq!(outcome(quick), outcome(plain), "from {registers:04X?}");
        }
        assert!(probes[0].bus.memory.ram() == probes[1].bus.memory.ram());
    }
}
