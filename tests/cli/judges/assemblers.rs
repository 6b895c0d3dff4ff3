//! The assembler against pasmo, and against SkoolKit where pasmo lacks an instruction.

use zxkit_asm::isa::{Hex, Instruction, Mnemonic, Operand, Register, every_instruction};
use zxkit_formats::Tape;
use zxkit_game::examples;

use crate::support::Folder;

/// Bytes for the operands: zero, either sign, and the ends of an offset's range.
const FILLERS: [u8; 5] = [0x00, 0x35, 0x7F, 0x80, 0xC9];

fn pasmo_lacks(instruction: &Instruction<Hex>) -> bool {
    match (instruction.mnemonic, &instruction.operands[..]) {
        (Mnemonic::In, [_]) => true,
        (Mnemonic::Out, [Operand::Pointer(Register::C), Operand::Value(_)]) => true,
        (mnemonic, [.., Operand::Indexed(..), Operand::Register(_)]) => mnemonic != Mnemonic::Ld,
        _ => false,
    }
}

/// As at any address: a relative jump is written from `$`.
fn line(instruction: &Instruction<Hex>) -> String {
    let relative = matches!(instruction.mnemonic, Mnemonic::Jr | Mnemonic::Djnz);
    let written = instruction.map(|&value| match value {
        Hex::Word(target) if relative => format!("${:+}", target.cast_signed()),
        _ => value.to_string(),
    });
    format!(" {written}\n")
}

/// Names the first instruction whose bytes differ.
fn assert_same(instructions: &[Instruction<Hex>], mut ours: &[u8], mut theirs: &[u8]) {
    for instruction in instructions {
        let size = usize::from(instruction.cost().unwrap().bytes);
        assert_eq!(ours.split_off(..size), theirs.split_off(..size), "{instruction}");
    }
    assert!(ours.is_empty() && theirs.is_empty());
}

#[test]
#[ignore = "needs pasmo"]
fn every_instruction_that_pasmo_has_gives_its_bytes() {
    let all = FILLERS.into_iter().flat_map(every_instruction);
    let instructions: Vec<_> = all.filter(|it| !pasmo_lacks(it)).collect();
    assert_eq!(instructions.len(), 800 * FILLERS.len());
    let folder = Folder::new();
    let lines: String = instructions.iter().map(line).collect();
    folder.write("all.asm", format!(" org $8000\n{lines}"));
    folder.run("zxkit asm all.asm -o ours.bin").succeeds();
    folder.run("pasmo all.asm theirs.bin").succeeds();
    assert_same(&instructions, &folder.read("ours.bin"), &folder.read("theirs.bin"));
}

#[test]
#[ignore = "needs SkoolKit"]
fn the_rest_disassemble_in_skoolkit_to_what_was_written() {
    let all = FILLERS.into_iter().flat_map(every_instruction);
    let instructions: Vec<_> = all.filter(pasmo_lacks).collect();
    assert_eq!(instructions.len(), 338 * FILLERS.len());
    let folder = Folder::with("rest.asm", instructions.iter().map(line).collect::<String>());
    folder.run("zxkit asm rest.asm -o rest.bin").succeeds();
    let skool =
        folder.run("sna2skool.py --lower --org 32768 --ini Opcodes=ALL rest.bin").succeeds();
    let code = skool.lines().filter(|line| line.starts_with(['c', ' ']));
    let read: Vec<_> = code.map(|line| line[7..].split(';').next().unwrap().trim()).collect();
    let written = instructions.iter().map(|it| it.to_string().replace("in (c)", "in f,(c)"));
    assert_eq!(read.len(), instructions.len());
    read.into_iter().zip(written).for_each(|(read, written)| assert_eq!(read, written));
}

#[test]
#[ignore = "needs pasmo"]
fn pasmo_assembles_each_examples_source_to_the_bytes_on_its_tape() {
    for name in examples::names() {
        let folder = Folder::new();
        folder.run(&format!("zxkit build {name} -o game.tap --asm game.asm")).succeeds();
        folder.run("pasmo game.asm game.bin").succeeds();
        let tape = Tape::from_tap(&folder.read("game.tap")).unwrap();
        assert!(tape.blocks().last().unwrap().payload() == folder.read("game.bin"), "{name}");
    }
}

#[test]
#[ignore = "needs pasmo"]
fn the_tests_of_pasmos_dialect_hold_for_pasmo() {
    let programs = concat!(env!("CARGO_MANIFEST_DIR"), "/base/asm/tests/programs/pasmo");
    for entry in std::fs::read_dir(programs).unwrap() {
        assert_agrees_with_pasmo(std::fs::read(entry.unwrap().path()).unwrap());
    }
}

#[test]
#[ignore = "needs pasmo"]
fn random_expressions_in_pasmos_dialect_have_pasmos_values() {
    let mut random = fastrand::Rng::with_seed(8);
    let line = |_| format!(" dw ({}) & 0FFFFh\n", expression(&mut random, 3));
    assert_agrees_with_pasmo((0..3000).map(line).collect::<String>());
}

/// One that pasmo takes: it has an operator before a value only after one that binds more loosely.
fn expression(random: &mut fastrand::Rng, depth: u32) -> String {
    const TIGHT: [&str; 11] = ["+", "-", "*", "=", "!=", "<", ">=", "gt", "le", "-", "+"];
    const LOOSE: [&str; 6] = ["&", "and", "|", "xor", "&&", "||"];
    let mut text = random.choice(["", "", "", "high ", "low "]).unwrap().to_owned();
    let mut may_prefix = true;
    for remaining in (0..random.u32(1..5)).rev() {
        text += random.choice(["", "", "-", "~", "not ", "!"]).filter(|_| may_prefix).unwrap_or("");
        text += &match random.u32(0..3) {
            0 if depth > 0 => format!("({})", expression(random, depth - 1)),
            1 => random.u16(0..9).to_string(),
            _ => random.u16(..).to_string(),
        };
        // These may not have any value on their right.
        text += random.choice(["", "", "", " / 7", " mod 300", " shl 3", " >> 5"]).unwrap();
        may_prefix = random.u32(0..4) == 0;
        let operators: &[&str] = if may_prefix { &LOOSE } else { &TIGHT };
        text.extend((remaining > 0).then(|| format!(" {} ", random.choice(operators).unwrap())));
    }
    text
}

fn assert_agrees_with_pasmo(text: impl AsRef<[u8]>) {
    let folder = Folder::with("a.asm", text);
    folder.run("zxkit asm a.asm -o ours.bin --dialect pasmo").succeeds();
    folder.run("pasmo a.asm theirs.bin").succeeds();
    let (ours, theirs) = (folder.read("ours.bin"), folder.read("theirs.bin"));
    let difference = ours.iter().zip(&theirs).position(|(ours, theirs)| ours != theirs);
    assert_eq!((difference, ours.len()), (None, theirs.len()));
}
