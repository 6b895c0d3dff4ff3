//! Adding a test is adding a file. In `programs`, comments of the form `;= 3E 05` give the bytes.
//! Those in `programs/pasmo` are in that dialect. In `errors`, a snapshot holds the messages.

use std::path::Path;

use zxkit_asm::isa::{disassemble, every_instruction};
use zxkit_asm::{Assembler, Assembly, Dialect};
use zxkit_source::{Disk, Sources};

fn assemble_text(path: &Path, text: &str) -> Result<(Assembly, Sources), String> {
    let mut sources = Sources::default();
    let file = sources.add(path, text);
    let is_pasmo = path.parent().is_some_and(|folder| folder.ends_with("pasmo"));
    let dialect = if is_pasmo { Dialect::Pasmo } else { Dialect::Sjasmplus };
    match Assembler::default().dialect(dialect).assemble(&mut sources, file, &Disk) {
        Ok(assembly) => Ok((assembly, sources)),
        Err(errors) => Err(errors.iter().map(|e| e.render(&sources) + "\n\n").collect()),
    }
}

#[test]
fn programs_and_their_flat_sources_give_the_bytes_in_their_comments() {
    insta::glob!("programs/{*,pasmo/*}.asm", |path| {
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
    let text = " org $8000\nspin: djnz spin ; for ever\n db \"hello\"\n ld de,hl";
    let (assembly, sources) = assemble_text(Path::new("spin"), text).unwrap();
    insta::assert_snapshot!(assembly.listing(&sources));
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let doubling = |first: &str, next: &dyn Fn(u32) -> String| {
        first.to_owned() + &(1..40).map(next).collect::<String>()
    };
    let cases = [
        (" dup 65536\n dup 65536\n edup\n edup".to_owned(), "expands to more"),
        (" .65536 .65536 assert 1".to_owned(), "expands to more"),
        ("twice macro it\n twice it it\n endm\n twice 1".to_owned(), "expands to more"),
        (
            doubling(" define d0 1\n", &|n| format!(" define d{n} d{0} d{0}\n", n - 1)) + " db d39",
            "expands to more",
        ),
        (
            doubling(" struct s0\n ends\n", &|n| {
                format!(" struct s{n}\n s{0}\n s{0}\n ends\n", n - 1)
            }),
            "expands to more",
        ),
        (format!(" db {}1", "(".repeat(100_000)), "more than 200 terms"),
        (format!(" {}nop", ".1 ".repeat(100)), "more than 64 deep"),
        (" module long\n".repeat(100), "more than 255 characters"),
        ("grow macro it\n grow it##it\n endm\n grow x".to_owned(), "more than 255 characters"),
        (" emptytap a\n".repeat(101), "at most 100 times"),
    ];
    for (text, cause) in cases {
        let errors = assemble_text(Path::new("large"), &text).err().expect(cause);
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_long_chain_of_constants_is_no_deep_one() {
    let chain: String = (1..2000).map(|n| format!("c{n} equ c{}+1\n", n - 1)).collect();
    let text = format!(" dw c1999\n{chain}c0 equ 1");
    assert_eq!(assemble_text(Path::new("chain"), &text).unwrap().0.bytes(), 2000u16.to_le_bytes());
}

#[test]
fn a_symbol_file_reads_back_as_it_was_written() {
    insta::glob!("programs/*.asm", |path| {
        let (assembly, _) = assemble_text(path, &std::fs::read_to_string(path).unwrap()).unwrap();
        let (symbols, _) =
            assemble_text(path, &assembly.symbol_file()).unwrap_or_else(|e| panic!("{e}"));
        assert_eq!(symbols.symbol_file(), assembly.symbol_file());
    });
}

#[test]
fn memory_has_only_the_pages_of_its_machine() {
    for (device, pages) in [("48", &[0, 2, 5][..]), ("128", &[0, 1, 2, 3, 4, 5, 6, 7])] {
        let text = format!(" device zxspectrum{device}\n nop");
        let (assembly, _) = assemble_text(Path::new("paged"), &text).unwrap();
        let present = (0..=u8::MAX).filter(|&page| !assembly.memory().page(page).is_empty());
        assert_eq!(present.collect::<Vec<_>>(), pages);
    }
}
