//! Each of our models does as Fuse's does, from the same snapshot.

use zxkit_asm::isa::{Mnemonic, every_instruction};
use zxkit_emulator::{Loader, Spectrum};
use zxkit_formats::Tape;
use zxkit_game::labels;

use super::fuse::{debug, model_of, print_screen};
use crate::models::{NO_MOUSE, QUIRKS};
use crate::support::Folder;

const MACHINES: [&str; 4] = ["48", "128", "plus2a", "pentagon"];

fn address_in(symbols: &str, name: &str) -> u16 {
    let line = symbols.lines().find(|line| line.split([' ', ':']).next() == Some(name)).unwrap();
    u16::from_str_radix(line.rsplit('$').next().unwrap(), 16).unwrap()
}

/// The program as it starts, here and in `it.z80`, with the address of one of its labels.
fn started(assembly: &str, machine: &str, label: &str) -> (Folder, Spectrum, u16) {
    let folder = Folder::with("it.asm", assembly);
    folder.run("zxkit asm it.asm -o it.tap --sym it.sym").succeeds();
    let tape = Tape::from_tap(&folder.read("it.tap")).unwrap();
    let mut spectrum = Loader::instant(model_of(machine), tape).unwrap();
    folder.write("it.z80", spectrum.save().unwrap().snapshot().to_z80());
    let address = address_in(&folder.text("it.sym"), label);
    spectrum.set_breakpoint(address, true);
    (folder, spectrum, address)
}

fn run_to_breakpoint(spectrum: &mut Spectrum) {
    while spectrum.run().unwrap().is_none() {}
}

#[test]
#[ignore = "needs Fuse and the ROMs"]
fn the_clock_is_the_same_in_contended_memory_and_ports() {
    const ROUNDS: usize = 2000;
    for machine in MACHINES {
        let (folder, mut spectrum, round) =
            started(include_str!("contended.asm"), machine, "round");
        let script = format!(
            "break {round}\ncommands 1\nprint ula:tstates\ncontinue\nend
             break time 0 if spectrum:frames >= 100\ncommands 2\nexit 0\nend"
        );
        let theirs = debug(&folder, &format!("--machine {machine} --snapshot it.z80"), &script);
        let frame = u64::from(spectrum.model().frame_t_states());
        for (round, &clock) in theirs[..ROUNDS].iter().enumerate() {
            run_to_breakpoint(&mut spectrum);
            assert_eq!(spectrum.time() % frame, clock, "round {round} on the {machine}");
        }
    }
}

/// The first `bytes` of the screen when the program reaches `done`, here and in Fuse.
fn findings(assembly: &str, machine: &str, bytes: usize) -> [Vec<u8>; 2] {
    let (folder, mut spectrum, done) = started(assembly, machine, "done");
    run_to_breakpoint(&mut spectrum);
    let script = format!("break {done}\ncommands 1\n{}exit 0\nend", print_screen(bytes));
    let theirs = debug(&folder, &format!("--machine {machine} --snapshot it.z80"), &script);
    [spectrum.screen()[..bytes].to_vec(), theirs.into_iter().map(|byte| byte as u8).collect()]
}

#[test]
#[ignore = "needs Fuse and the ROMs"]
fn the_ay_memptr_the_interrupt_and_the_ports_are_the_same() {
    for machine in MACHINES {
        let [ours, theirs] = findings(QUIRKS.0, machine, QUIRKS.1);
        assert_eq!(ours, theirs, "on the {machine}");
    }
}

/// `prepare` sets every register, and `note` keeps the flags, A, and what shows of MEMPTR.
const AROUND_EACH: &str = "
done:   jr done
prepare: ld hl,(flags_and_a)
        push hl
        pop af
        ld bc,$0AFE
        ld de,$2A00
        ld hl,$6900
        ld ix,$6A00
        ld iy,$6200
        ld r,a
        ret
note:   push af
        pop bc
        pop hl
        ex (sp),hl
        ex de,hl
        ld hl,(next)
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ld (hl),c
        inc hl
        ld (next),hl
        ret
next:   dw $4000
";

#[test]
#[ignore = "needs Fuse and the ROMs"]
fn every_instruction_that_does_not_jump_leaves_the_same_flags_and_memptr() {
    use Mnemonic::{Call, Djnz, Halt, Jp, Jr, Ret, Reti, Retn, Rst};
    let jumps = |it| matches!(it, Call | Djnz | Halt | Jp | Jr | Ret | Reti | Retn | Rst);
    // This byte has both the bits that show of MEMPTR.
    let forms: Vec<_> = every_instruction(0x68).filter(|it| !jumps(it.mnemonic)).collect();
    // A call sets MEMPTR, so `bit` has to come before it.
    let after = " di\n ld sp,$7800\n push af\n bit 0,(hl)\n call note\n";
    let each = |form| format!(" ld sp,$7800\n call prepare\n {form}\n{after}");
    for flags_and_a in [0x0000, 0x28FF, 0x9711] {
        let body: String = forms.iter().map(each).collect();
        let program = format!(" org $8000\n di\n{body}{AROUND_EACH}flags_and_a: dw {flags_and_a}");
        let [ours, theirs] = findings(&program, "48", 3 * forms.len());
        for (form, results) in forms.iter().zip(ours.chunks(3).zip(theirs.chunks(3))) {
            assert_eq!(results.0, results.1, "{form}, with AF = {flags_and_a:04X}");
        }
        assert_eq!(ours.len(), theirs.len());
    }
}

#[test]
#[ignore = "needs Fuse and the ROMs"]
fn a_game_finds_a_mouse_only_if_one_is_fitted_and_never_fires_by_itself() {
    let folder = Folder::with("game.zx", NO_MOUSE);
    folder.run("zxkit build game.zx --sym game.sym").succeeds();
    let symbols = folder.text("game.sym");
    let [shots, has_mouse] =
        ["var.shots", labels::has_mouse].map(|name| address_in(&symbols, name));
    let script = format!(
        "break time 0 if spectrum:frames >= 600\ncommands 1
         print [{shots}]\nprint [{has_mouse}]\nexit 0\nend"
    );
    for machine in ["48", "128", "plus2a"] {
        for (option, is_fitted) in [("--no-kempston-mouse", false), ("--kempston-mouse", true)] {
            let options = format!("--machine {machine} {option} --auto-load --tape game.tap");
            let seen = debug(&folder, &options, &script);
            assert_eq!((seen[0], seen[1] != 0), (0, is_fitted), "{options}");
        }
    }
}
