//! A program that breaks a rule of the hardware is caught, at the line that breaks it.

use zxkit_emulator::Rule;
use zxkit_formats::Tape;

use crate::support::Folder;

/// Lines are divided by `|`. The one to blame ends with `;!`.
fn lines(text: &str) -> String {
    format!(" {}\n", text.replace('|', "\n ")).replace("\n @", "\n")
}

fn blamed_line(source: &str) -> usize {
    source.lines().position(|line| line.ends_with(";!")).expect("a line to blame") + 1
}

fn game(assembly: &str) -> String {
    format!(
        "var seen\nactor Dot {{\n sprite {{ \"#\" }}\n wait 2\n asm {{\n{}}}\n if seen = 191 {{ border red }}\n}}
         room space {{ Dot at 128, 96 }}\ntest \"t\" {{ run 5; expect Dot.x = 128 }}",
        lines(assembly)
    )
}

/// A program that does this and then idles, with a test of these steps.
fn engine(assembly: &str, steps: &str) -> Folder {
    let folder = Folder::new();
    folder.write(
        "it.asm",
        lines(&format!("org $8000|@start:|{assembly}|nop|@idle: ei|halt|@tick: jr idle")),
    );
    folder.write("it.test", format!("tick at tick\ntest \"t\" {{ {steps}; expect byte(0) }}"));
    folder
}

/// The test fails for this rule alone, at the marked line.
#[track_caller]
fn assert_caught(folder: &Folder, file: &str, options: &str, rule: &str) {
    let (command, source) = (format!("zxkit test {file} {options}"), folder.text(file));
    let ran = folder.run(&command);
    assert_eq!(ran.status, Some(1), "{source}");
    let place = format!("--> {file}:{}:", blamed_line(&source));
    let message = ran.stderr;
    assert!(
        message.contains(&place) && message.contains(&format!("--allow {rule}\n")),
        "{source}{message}"
    );
    folder.run(&format!("{command} --allow {rule}")).succeeds();
}

#[test]
fn inline_assembly_that_breaks_a_rule_is_named() {
    for (rule, assembly) in [
        ("interrupt-table", "xor a|ld ($8040),a ;!"),
        ("interrupt-table", "ld a,$40|di|ld i,a ;!|ld a,$80|ld i,a|ei"),
        ("paging", "ld a,0|out ($FD),a ;!"),
        ("paging", "ld bc,$7FFD|in a,(c) ;!"),
        ("paging", "ld bc,$7FFD|ld a,$11|di|out (c),a ;!|dec a|out (c),a|ei"),
        ("floating-bus", "ld a,$FF|in a,($FF) ;!|inc a|ret z"),
        ("keyboard-bits", "ld a,$7F|in a,($FE) ;!|ld (var.seen),a"),
        ("kempston", "in a,($1F) ;!"),
        ("rom-interrupt", "push iy|ld iy,$6000 ;!|rst $38|pop iy"),
        ("unloaded-ram", "ld a,($7000) ;!|or a|ret z"),
    ] {
        let folder = Folder::with("it.zx", game(assembly));
        assert_caught(&folder, "it.zx", "", rule);
    }
}

/// Goes over to IM 2, with a table at `page` and `ei : ret` in the handler at `byte` twice.
fn vectored(page: u8, byte: u8, marks: [&str; 2]) -> String {
    let (table, handler, [table_mark, mark]) = (u16::from(page) << 8, u16::from(byte) * 257, marks);
    format!(
        "di|ld sp,$B000|ld hl,{table}|ld de,{table}+1|ld bc,256|ld (hl),{byte}|ldir|ld a,{page}|\
         ld i,a {table_mark}|im 2|jp on|org {handler}|ei {mark}|ret|org $9400|@on:"
    )
}

#[test]
fn an_engine_that_breaks_a_rule_is_caught_on_both_machines() {
    const RUN: &str = "run 3 frames";
    let pages = "ld bc,$7FFD|ld a,$13|out (c),a|ld a,$10|out (c),a ;!";
    let low = "jp low_code|org $7000|@low_code:";
    for (rule, assembly, steps) in [
        ("interrupt-table", &*vectored(0xFE, 0x91, [";!", ""]), RUN),
        ("contended-code", &vectored(0xA0, 0x71, ["", ";!"]), RUN),
        ("contended-code", &format!("{low}|ld a,16|out ($FE),a ;!"), RUN),
        (
            "contended-code",
            &format!("{low}|jp idle ;!|org $9000"),
            "expect at most 9999 T-states; run 3 frames",
        ),
        ("paging", &format!("{}|{}", vectored(0xA0, 0xF1, ["", ""]), pages), RUN),
        ("rom-interrupt", "ld iy,$5C40 ;!", RUN),
        ("entry-registers", "ld hl,$9000|push de|pop bc|add hl,bc|ld (hl),0 ;!", RUN),
        ("entry-registers", "exx|ld a,e|exx|ld ($4000),a ;!", RUN),
        (
            "unloaded-ram",
            "ld hl,$A000|ld de,$B000|ld bc,9|ldir ;!|ei|halt|ld a,($B004)|out ($FE),a",
            RUN,
        ),
        ("keyboard-bits", "ld a,$7F|in a,($FE) ;!|push af|ei|halt|pop bc|inc b|jr z,idle", RUN),
    ] {
        for machine in ["--machine 48k", "--machine 128k --lockstep"] {
            assert_caught(&engine(assembly, steps), "it.asm", machine, rule);
        }
    }
}

#[test]
fn what_only_looks_like_a_breach_passes() {
    for assembly in [
        &*vectored(0xA0, 0x91, ["", ""]),
        // The stray bits are shifted, stored and masked, but decide nothing.
        "xor a|in a,($FE)|ld ($9000),a|rra|jr nc,idle|ld a,($9000)|or $E0|inc a|jr z,idle",
        // Unknown registers and memory are kept and put back, and memory is written before it is read.
        "push ix|exx|push bc|ld hl,($A000)|ld ($A000),hl|pop bc|exx|pop ix|xor a|ld ($A000),a|ld a,($A000)|or a|jr z,idle",
        "jp low_code|org $7000|@low_code: jp idle|org $9000",
        "ld a,($A000)|and 0|jr z,idle",
        "di|ld sp,$B000|ld bc,$7FFD|ld a,$13|out (c),a|ld a,$10|out (c),a",
        "ld a,2|call $1601|ld a,'A'|rst $10",
        "@choose: xor a|in a,($FE)|rra|jr c,choose|in a,($1F)",
    ] {
        for machine in ["48k", "128k"] {
            let folder = engine(assembly, "run 1 frame; hold Space; run 3 frames");
            let ran = folder.run(&format!("zxkit test it.asm --machine {machine}"));
            assert_eq!(ran.status, Some(0), "{assembly}\n{}", ran.stderr);
        }
    }
}

/// The message for a tape of this program, with a second CODE file at `address` after it.
fn with_more_tape(assembly: &str, address: u16) -> String {
    let folder = engine(assembly, "run 5 frames");
    folder.run("zxkit asm it.asm -o it.tap --sym it.sym").succeeds();
    let more = Tape::machine_code("more", address, &[0], address).unwrap();
    folder.write("it.tap", [folder.read("it.tap"), more.to_tap()].concat());
    folder.run("zxkit test it.tap --sym it.sym").fails()
}

#[test]
fn a_loader_of_its_own_is_caught_and_a_tape_has_addresses_for_lines() {
    let message = with_more_tape("@edge: ld a,$7F|in a,($FE)|and $40|jr z,edge", 0x9000);
    assert!(message.contains("--allow rom-loader\n"), "{message}");
    assert!(message.contains("the instruction at $8002 (`"), "{message}");
}

#[test]
fn a_tape_that_loads_into_the_printer_buffer_is_caught() {
    let folder = engine("nop", "run 5 frames");
    folder.run("zxkit asm it.asm -o it.tap --sym it.sym").succeeds();
    let block = |flag: u8, data: &[u8]| {
        let sum = data.iter().fold(flag, |sum, byte| sum ^ byte);
        [&(data.len() as u16 + 2).to_le_bytes()[..], &[flag], data, &[sum]].concat()
    };
    let code = |address: u16, bytes: &[u8]| {
        let words = [bytes.len() as u16, address, 0].map(u16::to_le_bytes).concat();
        [block(0, &[&b"\x03          "[..], &words].concat()), block(0xFF, bytes)].concat()
    };
    // LOAD ""CODE : LOAD ""CODE : RANDOMIZE USR VAL "32768"
    let line = b"\xEF\"\"\xAF:\xEF\"\"\xAF:\xF9\xC0\xB0\"32768\"\r";
    let loader = Tape::basic("it", &[&[0, 10, line.len() as u8, 0][..], line].concat(), Some(10));
    let loader = loader.unwrap().to_tap();
    folder.run("zxkit asm it.asm -o it.bin").succeeds();
    for (address, status) in [(0x5B80, 1), (0x5AFF, 0)] {
        folder.write(
            "it.tap",
            [&loader[..], &code(address, &[1]), &code(0x8000, &folder.read("it.bin"))].concat(),
        );
        let ran = folder.run("zxkit test it.tap --sym it.sym");
        assert_eq!(ran.status, Some(status), "{ran:?}");
        assert_eq!(
            ran.stderr.contains("written to $5B80\n") && ran.stderr.contains("printer-buffer"),
            status == 1
        );
    }
}

#[test]
fn drawing_that_is_smooth_only_on_a_48k_is_caught() {
    // A byte of the last line is wrong for a moment, between when the two models' beams get there.
    let folder = Folder::new();
    let draws = "ld bc,2205|@.wait: dec bc|ld a,b|or c|jr nz,.wait|ld hl,$57E0|ld (hl),1|ld b,50|djnz $|ld (hl),0";
    folder.write(
        "it.asm",
        lines(&format!(
            "org $8000|{}|@idle: ei|halt|@tick: {draws}|jr idle",
            vectored(0xA0, 0x91, ["", ""])
        )),
    );
    folder.write("it.test", "tick at tick\ntest \"t\" { run 2 ticks; expect smooth; run 5 ticks }");
    let message = folder.run("zxkit test it.asm").fails();
    assert!(
        message.contains("--allow timing\n") && message.contains("--machine 128k"),
        "{message}"
    );
    folder.run("zxkit test it.asm --machine 48k").succeeds();
    folder.run("zxkit test it.asm --allow timing").succeeds();
}

#[test]
fn the_monkey_checks_the_rules_too() {
    let (folder, source) = (Folder::new(), game("ld a,0|out ($FD),a ;!"));
    folder.write("it.zx", &source);
    let ran = folder.run("zxkit monkey it.zx --seeds 1 --ticks 20");
    assert!(ran.stdout.starts_with("broken rule: seed 1, tick 3: port $00FD"), "{ran:?}");
    assert!(ran.fails().contains(&format!("it.zx:{}:", blamed_line(&source))));
    folder.run("zxkit monkey it.zx --seeds 1 --ticks 20 --allow Paging,kempston").succeeds();
}

#[test]
fn the_manual_has_every_rule() {
    let page = include_str!("../../docs/hardware.md");
    for rule in Rule::ALL {
        assert!(page.contains(&format!("| `{rule}` |")), "{rule}");
    }
}
