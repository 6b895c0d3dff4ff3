//! Adding a test is adding a file. In `programs`, comments of the form `;= 3E 05` give the bytes,
//! and a line that draws a warning ends with `;!` and some of its words. Those in `programs/pasmo`
//! are in that dialect. In `errors`, a snapshot holds the messages.

use std::path::Path;

use zxkit_asm::isa::{disassemble, every_instruction};
use zxkit_asm::{Assembler, Assembly, Dialect, Saved};
use zxkit_source::{Disk, MemoryFiles, Sources, Span};

fn assemble_text(path: &Path, text: impl AsRef<[u8]>) -> Result<(Assembly, Sources), String> {
    let mut sources = Sources::default();
    let saved = MemoryFiles::from_iter([(path, text.as_ref())]);
    let file = zxkit_asm::load(&mut sources, &saved, path).unwrap();
    let is_pasmo = path.parent().is_some_and(|folder| folder.ends_with("pasmo"));
    let dialect = if is_pasmo { Dialect::Pasmo } else { Dialect::Sjasmplus };
    match Assembler::default().dialect(dialect).assemble(&mut sources, file, &Disk) {
        Ok(assembly) => Ok((assembly, sources)),
        Err(refusal) => Err(refusal.errors.iter().map(|e| e.render(&sources) + "\n\n").collect()),
    }
}

#[test]
fn programs_and_their_flat_sources_give_the_bytes_in_their_comments() {
    insta::glob!("programs/{*,pasmo/*}.asm", |path| {
        let saved = std::fs::read(path).unwrap();
        let text = String::from_utf8_lossy(&saved);
        let comments = text.lines().filter_map(|line| line.split_once(";=")?.1.split(";!").next());
        let digits = comments.flat_map(str::split_whitespace);
        let expected: Vec<u8> = digits.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect();
        let lines: Vec<_> = saved.split(|&byte| byte == b'\n').collect();
        for ending in ["\n", "\r\n", "\r"] {
            let (assembly, sources) = assemble_text(path, lines.join(ending.as_bytes()))
                .unwrap_or_else(|e| panic!("{e}"));
            assert_eq!(assembly.bytes(), expected, "{}", path.display());
            let (again, _) = assemble_text(path, assembly.flat_source(&sources)).unwrap();
            assert_eq!(again.bytes(), expected, "the flat source of {}", path.display());
        }
    });
}

#[test]
fn programs_draw_the_warnings_in_their_comments_and_no_others() {
    insta::glob!("programs/{*,pasmo/*}.asm", |path| {
        let saved = std::fs::read(path).unwrap();
        let text = String::from_utf8_lossy(&saved);
        let words = |(line, number)| Some((number, str::split_once(line, ";! ")?.1));
        let expected: Vec<_> = text.lines().zip(1..).filter_map(words).collect();
        let (assembly, sources) = assemble_text(path, &saved).unwrap_or_else(|e| panic!("{e}"));
        let shown: String =
            assembly.warnings().iter().map(|it| it.render(&sources) + "\n").collect();
        assert_eq!(assembly.warnings().len(), expected.len(), "{}\n{shown}", path.display());
        for (warning, (number, words)) in assembly.warnings().iter().zip(expected) {
            assert_eq!(sources.line_number(warning.span().unwrap()), number, "{shown}");
            assert!(warning.message().contains(words), "{words}\n{shown}");
        }
    });
}

#[test]
fn a_compilers_value_is_never_cut_but_its_guests_is() {
    let text = " db 256\n ifdef x\n endif\n cp a,1\n";
    let mut sources = Sources::default();
    let file = sources.add("generated", &format!("x equ 1\n{text} cp a,2"));
    let generated = Assembler::default().generated();
    let errors = generated.assemble(&mut sources, file, &Disk).err().unwrap().errors;
    assert_eq!(errors[0].message(), "256 does not fit in a byte");
    let host = generated.guest(Span::new(file, 8..8 + text.len()));
    let assembly = host.assemble(&mut sources, file, &Disk).unwrap();
    let lines = assembly.warnings().iter().map(|it| sources.line_number(it.span().unwrap()));
    assert_eq!(lines.collect::<Vec<_>>(), [2, 3, 5]);
}

#[test]
fn a_tape_block_has_the_bytes_between_tapout_and_tapend() {
    let text = " db 1\n output a.bin\n tapout a.tap,0\n db 2\n tapout a.tap\n dw 3\n tapend\n db 4";
    let (assembly, _) = assemble_text(Path::new("blocks"), text).unwrap();
    let saves = assembly.saves().iter().map(|save| match &save.content {
        Saved::Bytes(bytes) => (None, &bytes[..]),
        Saved::Block { flag, bytes } => (Some(*flag), &bytes[..]),
        _ => panic!("{} is of another kind", save.path),
    });
    let expected = [(None, &[2, 3, 0, 4][..]), (Some(0), &[2]), (Some(255), &[3, 0])];
    assert_eq!(saves.collect::<Vec<_>>(), expected);
}

#[test]
fn on_a_device_a_gap_keeps_what_is_there_and_ds_does_not() {
    let text = " device zxspectrum48\n struct Gap\n block 1\n ends\n dh 0102030405\n org 0\n ds 1\n Gap\n align 4";
    assert_eq!(assemble_text(Path::new("gaps"), text).unwrap().0.bytes(), [0, 2, 3, 4, 5]);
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
        let (assembly, _) = assemble_text(Path::new("one"), format!(" {instruction}")).unwrap();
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
        (format!(" struct s\n{} ends", " text 8192,{1}\n".repeat(9)), "larger than memory"),
        (" struct s\n text 8192\n ends\n dup 999\n org 0\n s\n edup".to_owned(), "expands to more"),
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
        let (assembly, _) = assemble_text(path, std::fs::read(path).unwrap()).unwrap();
        let (symbols, _) =
            assemble_text(path, assembly.symbol_file()).unwrap_or_else(|e| panic!("{e}"));
        assert_eq!(symbols.symbol_file(), assembly.symbol_file());
    });
}

/// Two routines that are kept in different banks, and run at the same address.
const BANKED: &str = " device zxspectrum128
 org $8000
start: call first
 org $C000,3
table: db 1,2
 disp $9000
first: jr first
 ent
 db 3
 org $C000,4
other: db 4
 disp $9000
second: jp second
 ent
 slot 1
 page 7
 org $4100
 dw table
 slot 3
 org $C000,0
top: ret";

#[test]
fn the_flat_source_of_a_128k_program_fills_the_same_pages() {
    let (assembly, sources) = assemble_text(Path::new("banked"), BANKED).unwrap();
    let flat = assembly.flat_source(&sources);
    let (again, _) = assemble_text(Path::new("flat"), &flat).unwrap_or_else(|e| panic!("{e}"));
    for page in 0..8 {
        assert!(again.memory().page(page) == assembly.memory().page(page), "page {page}:\n{flat}");
    }
    assert!(again.addresses().eq(assembly.addresses()), "{flat}");
    let places =
        again.stored_instructions().map(|(stored, runs_at, _)| (stored.to_string(), runs_at));
    let expected = [
        ("$8000", 0x8000),
        ("$C002 in bank 3", 0x9000),
        ("$C001 in bank 4", 0x9000),
        ("$C000", 0xC000),
    ];
    assert_eq!(Vec::from_iter(places), expected.map(|it| (it.0.to_owned(), it.1)));
}

#[test]
fn a_symbol_file_keeps_each_labels_bank() {
    let (assembly, _) = assemble_text(Path::new("banked"), BANKED).unwrap();
    let file = assembly.symbol_file();
    assert!(file.starts_with("first EQU $9000\nother EQU $C000 ; in bank 4\n"), "{file}");
    let (symbols, sources) = assemble_text(Path::new("symbols"), file).unwrap();
    assert!(symbols.with_banks_of_comments(&sources).addresses().eq(assembly.addresses()));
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

#[test]
fn labels_and_lines_have_a_bank_only_where_the_source_pages() {
    let text = " device zxspectrum128
 org $8000
fixed: nop
early equ three+1
 org $C000
zero: nop
 org $C000,3
three: nop
here equ $-1
length equ $-three
number equ $C000
 disp $E000
moved: nop
 ent";
    let (assembly, _) = assemble_text(Path::new("paged"), text).unwrap();
    let banked = assembly.addresses().filter_map(|(name, it)| Some((name, it.value, it.bank()?)));
    assert_eq!(
        banked.collect::<Vec<_>>(),
        [("early", 0xC001, 3), ("here", 0xC000, 3), ("three", 0xC000, 3), ("zero", 0xC000, 0)]
    );
    let lines: Vec<_> = assembly.lines().map(|it| it.0.bank()).collect();
    assert_eq!(lines, [None, Some(0), Some(3), None]);

    let (unpaged, _) = assemble_text(Path::new("unpaged"), text.replace(",3", "+9")).unwrap();
    assert!(unpaged.addresses().all(|it| it.1.bank().is_none()));
}

#[test]
fn a_refusal_tells_whether_the_program_is_too_large() {
    for (text, is_too_large) in
        [(" org $FFFF\n dw 0", true), (" assert 0, \"end of memory\"", false)]
    {
        let mut sources = Sources::default();
        let file = sources.add("a.asm", text);
        let refusal = Assembler::default().assemble(&mut sources, file, &Disk).err().unwrap();
        assert!(refusal.errors[0].message().contains("end of memory"));
        assert_eq!(refusal.is_too_large, is_too_large);
    }
}
