//! Adding a test is adding a file. In `programs`, comments of the form `;= 3E 05` give the bytes.
//! In `errors`, a snapshot holds the messages.

use std::path::Path;

use zxkit_asm::isa::{disassemble, every_instruction};
use zxkit_asm::{Assembly, assemble};
use zxkit_source::{Disk, Sources};

fn assemble_text(path: &Path, text: &str) -> Result<(Assembly, Sources), String> {
    let mut sources = Sources::default();
    let file = sources.add(path, text);
    match assemble(&mut sources, file, &Disk) {
        Ok(assembly) => Ok((assembly, sources)),
        Err(errors) => Err(errors.iter().map(|e| e.render(&sources) + "\n\n").collect()),
    }
}

#[test]
fn programs_and_their_flat_sources_give_the_bytes_in_their_comments() {
    insta::glob!("programs/*.asm", |path| {
        let text = std::fs::read_to_string(path).unwrap();
        let comments = text.lines().filter_map(|line| Some(line.split_once(";=")?.1));
        let digits = comments.flat_map(str::split_whitespace);
        let expected: Vec<u8> = digits.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect();
        for text in [text.clone(), text.replace('\n', "\r\n"), text.replace('\n', "\r")] {
            let (assembly, sources) = assemble_text(path, &text).unwrap_or_else(|e| panic!("{e}"));
            assert_eq!(assembly.bytes(), expected, "{}", path.display());
            let (again, _) = assemble_text(path, &assembly.flat_source(&sources)).unwrap();
            assert_eq!(again.bytes(), expected, "the flat source of {}", path.display());
        }
    });
}

#[test]
fn errors_show_the_line_and_the_cause() {
    insta::glob!("errors/*.asm", |path| {
        let text = std::fs::read_to_string(path).unwrap();
        let name = Path::new("tests/errors").join(path.file_name().unwrap());
        insta::assert_snapshot!(assemble_text(&name, &text).err().expect("an error"));
    });
}

#[test]
fn every_instruction_disassembles_to_what_was_assembled() {
    let mut count = 0;
    for instruction in every_instruction(0x35) {
        let (assembly, _) = assemble_text(Path::new("one"), &format!(" {instruction}")).unwrap();
        let bytes = assembly.bytes();
        assert_eq!(disassemble(bytes, 0), Some((instruction, bytes.len())));
        count += 1;
    }
    // Unprefixed, CB, ED, then for each index register its own opcodes and its CB page,
    // where `bit` has one form to eight opcodes.
    assert_eq!(count, 252 + 256 + 60 + 2 * (85 + 200));
}

#[test]
fn the_listing_gives_addresses_bytes_and_times() {
    let text = " org $8000\nspin: djnz spin ; for ever\n db 1,2,3,4,5";
    let (assembly, sources) = assemble_text(Path::new("spin"), text).unwrap();
    insta::assert_snapshot!(assembly.listing(&sources));
}
