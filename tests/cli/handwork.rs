//! A command writes over its own output, and not over anybody's work.

use crate::support::{DOT, Folder};

/// Each command ends with the file that it writes, and has an `N` that changes what is in it.
const TEXTS: &[&str] = &[
    "pattern import N.csv -o out.pat",
    "pattern export N.pat --format asm -o out.asm",
    "pattern export N.pat --format c -o out.h",
    "pattern export N.pat --format boriel -o out.bas",
    "pattern export N.pat --format basic -o out.txt",
    "pattern export N.pat --format basic --pairs --y down -o pairs.txt",
    "pattern export N.pat --format csv -o out.csv",
    "pattern show N.pat -o out.svg",
    "build N.zx --asm game.asm",
    "build N.zx --sym game.sym",
    "asm N.asm -o a.bin --sym a.sym",
    "asm N.asm -o a.bin --sym labels.asm",
    "asm N.asm -o a.bin --listing a.lst",
    "run 1.zx --headless --tick N --save-keys out.keys",
    "run 1.zx --headless --tick N --trace trace.csv",
];
const OTHERS: &[&str] = &[
    "pattern export N.pat --format bin -o out.dat",
    "pattern show N.pat -o sheet.png",
    "run N.zx --headless --tick 5 --screenshot shot.png",
    "profile N.zx --frames 30 --picture beam.png",
];

fn folder() -> Folder {
    let folder = Folder::new();
    for (n, script) in [(1, "controls"), (2, "play circle")] {
        folder.write(&format!("{n}.csv"), format!("dx,dy\n{n},0\n"));
        folder.write(&format!("{n}.pat"), format!("template a {{ dx {n}; dy 1 }}"));
        folder.write(&format!("{n}.zx"), DOT.replace("controls", script));
        folder.write(&format!("{n}.asm"), format!(" org $800{n}\nstart: ret\n"));
    }
    folder
}

fn output(line: &str) -> &str {
    line.rsplit(' ').next().unwrap()
}

#[track_caller]
fn assert_spared(folder: &Folder, line: &str, work: &[u8]) {
    folder.write(output(line), work);
    let names = folder.names();
    let message = folder.run(&format!("zxkit {}", line.replace('N', "2"))).fails();
    assert!(message.contains("is not as zxkit wrote it"), "{line}: {message}");
    assert_eq!((folder.read(output(line)), folder.names()), (work.to_vec(), names), "{line}");
}

#[test]
fn a_command_can_be_run_again_after_its_input_has_changed() {
    let folder = folder();
    for line in TEXTS.iter().chain(OTHERS) {
        let [first, second] = ["1", "2"].map(|n| {
            folder.run(&format!("zxkit {}", line.replace('N', n))).succeeds();
            folder.read(output(line))
        });
        assert_ne!(first, second, "{line}");
    }
}

#[test]
fn typed_text_is_spared_in_any_encoding() {
    let folder = folder();
    for line in TEXTS.iter().chain(OTHERS) {
        assert_spared(&folder, line, b"; Mine.\nstart: ret\n");
    }
    for work in [&b"template mine { wait 1 }"[..], b"// caf\xE9\r\n", b"\xFF\xFE/\0/\0"] {
        assert_spared(&folder, TEXTS[0], work);
    }
    let keys = "run 1.zx --headless --tick 1 --save-keys my.keys";
    assert_spared(&folder, keys, b"machine 48k\nrun 5 ticks // to the door\n");
    let export = "pattern export N.pat --format basic -o my.bas";
    assert_spared(&folder, export, b"10 REM my paths\n20 DATA 1,2\n");
}

#[test]
fn art_is_spared() {
    let folder = folder();
    folder.run("zxkit new art --from nightwatch").succeeds();
    for line in &OTHERS[1..] {
        assert_spared(&folder, line, &folder.read("art/loading.png"));
    }
    let drawing = b"<svg xmlns='http://www.w3.org/2000/svg'><path d='M0,0 h9'/></svg>";
    assert_spared(&folder, "pattern show N.pat -o drawn.svg", drawing);
}

#[test]
fn source_that_zxkit_wrote_is_spared_once_it_has_been_edited() {
    let folder = folder();
    for line in [&TEXTS[..4], &TEXTS[8..9]].concat() {
        let run = |n| folder.run(&format!("zxkit {}", line.replace('N', n))).succeeds();
        run("2");
        folder.write(output(line), folder.text(output(line)).replace('\n', "\r\n"));
        run("1");
        let text = folder.text(output(line));
        assert_spared(&folder, line, text.replacen('1', "3", 1).as_bytes());
        let (unsealed, _) = text.trim_end().rsplit_once('\n').unwrap();
        assert_spared(&folder, line, unsealed.replacen('1', "3", 1).as_bytes());
        assert_spared(&folder, line, format!("{text}\nmine\n").as_bytes());
    }
    folder.run("zxkit pattern import 1.csv -o out.pat --force").succeeds();
    assert!(!folder.text("out.pat").contains("mine"));
}

#[test]
fn the_evidence_of_a_failure_is_renewed() {
    let folder = Folder::new();
    for ticks in [3, 9] {
        let script = format!("controls; after {ticks} {{ asm {{\n jr $\n }} }}");
        folder.write("dot.zx", DOT.replace("controls", &script));
        let message = folder.run("zxkit monkey dot.zx --seeds 1 --ticks 20").fails();
        assert!(message.contains("keys: ") && !message.contains("cannot write"), "{message}");
    }
}

#[test]
fn a_source_cannot_save_over_its_neighbour() {
    let source = " device zxspectrum48\n org $8000\n db 1,2\n savebin \"notes.txt\",$8000,2\n";
    let folder = Folder::with("a.asm", source);
    folder.write("notes.txt", "Mine.\n");
    assert!(folder.run("zxkit asm a.asm -o a.bin").fails().contains("cannot write `notes.txt`"));
    assert_eq!(folder.text("notes.txt"), "Mine.\n");
}

#[test]
fn a_source_saves_its_own_data_again_whatever_that_looks_like() {
    let folder = Folder::new();
    for data in ["\"HELLO\",10", "\"HULLO\",10", "\"HALLO\",10"] {
        let saves = " savebin \"message.dat\",$8000,6\n savebin \"mask.spr\",$8006,4\n";
        let mask = format!("$FF,$FE,$FC,{}", data.as_bytes()[2]);
        folder.write(
            "a.asm",
            format!(" device zxspectrum48\n org $8000\n db {data},{mask}\n{saves}"),
        );
        folder.run("zxkit asm a.asm -o a.bin").succeeds();
        assert_eq!(
            [folder.read("message.dat")[1], folder.read("mask.spr")[3]],
            [data.as_bytes()[2]; 2]
        );
    }
}

#[test]
fn one_kind_of_output_does_not_replace_another_nor_a_line_with_no_end() {
    let folder = folder();
    assert_spared(&folder, "pattern export N.pat --format asm -o my.csv", b"template,step,dx,dy\n");
    assert_spared(&folder, "pattern export N.pat --format bin -o note.txt", b"Buy milk");
    assert_spared(&folder, "asm N.asm -o a.bin --sym constants.asm", b"SCREEN EQU $4000\n");
    folder.run("zxkit pattern show 1.pat -o large.png").succeeds();
    let screenshot = "run N.zx --headless --tick 5 --screenshot large.png";
    assert_spared(&folder, screenshot, &folder.read("large.png"));
}

#[test]
fn a_read_only_file_is_spared() {
    let folder = folder();
    folder.write("1.tap", "kept");
    let mut permissions = folder.path("1.tap").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("1.tap"), permissions).unwrap();
    assert!(folder.run("zxkit build 1.zx").fails().contains("it is read-only"));
    assert_eq!(folder.text("1.tap"), "kept");
}
