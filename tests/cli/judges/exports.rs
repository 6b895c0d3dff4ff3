//! Exported templates, built by the tools that they are for and then run.

use zxkit_emulator::{Loader, Model};
use zxkit_formats::Tape;
use zxkit_patterns::Templates;

use crate::support::Folder;

/// Names that the tools keep for themselves, a lone step, long steps, and a long template.
const TEMPLATES: &str = "template int { dx 1; dy -1 }
template HL { dx 127 -127 8; dy -8 0 127 }
template _print = dive";
const NAMES: [&str; 3] = ["int", "HL", "_print"];

fn exported(format: &str, file: &str) -> Folder {
    let folder = Folder::with("paths.pat", TEMPLATES);
    folder.run(&format!("zxkit pattern export paths.pat --format {format} -o {file}")).succeeds();
    folder
}

/// Each dx and dy in turn, with y down.
fn steps() -> Vec<[i8; 2]> {
    let dive = Templates::library().get("dive").unwrap().steps().iter().map(|it| [it.dx, it.dy]);
    [[1, -1], [127, -8], [-127, 0], [8, 127]].into_iter().chain(dive).collect()
}

/// The pairs of bytes that `out.bin` leaves from $C000 on.
fn results_on_a_spectrum(folder: &Folder) -> Vec<[i8; 2]> {
    let tape = Tape::machine_code("test", 0x8000, &folder.read("out.bin"), 0x8000).unwrap();
    let mut spectrum = Loader::instant(Model::Spectrum48, tape).unwrap();
    spectrum.run_frames(25).unwrap();
    let pair = |at: u16| [at, at + 1].map(|address| spectrum.peek(address).cast_signed());
    (0xC000..).step_by(2).take(steps().len()).map(pair).collect()
}

#[test]
#[ignore = "needs pasmo"]
fn pasmo_builds_the_asm_and_its_routine_plays_the_steps() {
    let folder = exported("asm", "paths.asm");
    let plays = NAMES.map(|name| format!(" ld hl,template_{name}\n call record\n")).concat();
    let record = "record: ld de,0\n call play_step\n ret z\n ld (ix+0),e\n ld (ix+1),d
        inc ix\n inc ix\n jr record";
    let main = format!(" org $8000\n ld ix,$C000\n ld c,0\n{plays} jr $\n{record}");
    folder.write("main.asm", main + "\n include \"paths.asm\"\n");
    let ran = folder.run("pasmo main.asm out.bin");
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
    assert_eq!(results_on_a_spectrum(&folder), steps());
}

#[test]
#[ignore = "needs gcc"]
fn gcc_builds_the_c_with_no_warning_and_reads_the_steps() {
    let folder = exported("c", "paths.h");
    let print = |name: &str| {
        let (length, pair) =
            (name.to_uppercase() + "_STEPS", format!("{name}_dx[i], {name}_dy[i]"));
        format!("for (i = 0; i < {length}; i++) printf(\"[%d, %d]\", {pair});\n")
    };
    let main = format!("int main(void) {{ int i;\n{} return 0; }}", NAMES.map(print).concat());
    folder.write("main.c", format!("#include <stdio.h>\n#include \"paths.h\"\n{main}\n"));
    folder.run("gcc -std=c89 -pedantic -Wall -Wextra -Werror main.c -o main").succeeds();
    let expected: String = steps().iter().map(|step| format!("{step:?}")).collect();
    assert_eq!(folder.run("env ./main").succeeds(), expected);
}

#[test]
#[ignore = "needs Boriel's zxbasic"]
fn zxbasic_builds_the_boriel_and_reads_the_steps_with_y_up() {
    let folder = exported("boriel", "paths.bas");
    let poke = |name| {
        let pokes = format!("POKE p, {name}_dx(i): POKE p + 1, -{name}_dy(i): p = p + 2");
        format!("FOR i = 0 TO {name}_steps - 1: {pokes}: NEXT i\n")
    };
    let variables = "DIM i AS UINTEGER\nDIM p AS UINTEGER = 49152";
    let pokes = NAMES.map(poke).concat();
    folder.write("main.bas", format!("#include \"paths.bas\"\n{variables}\n{pokes}DO: LOOP\n"));
    folder.run("zxbc main.bas -o out.bin").succeeds();
    assert_eq!(results_on_a_spectrum(&folder), steps());
}
