//! An author's assembly: its calls of the runtime, and its mistakes, which are shown where the
//! author made them.

use zxkit_emulator::Model;
use zxkit_game::{build, labels};
use zxkit_source::{Diagnostic, MemoryFiles};

use crate::support::{Game, Refusal, passes_its_tests};

/// The file and the line of each error in a game that has this block and uses this file.
fn errors(block: &str, file: &str) -> Vec<String> {
    let game = format!(
        "use \"code/own.asm\"\nvar lives\nactor A {{ sprite {{ \"#\" }}; move left; asm {{\n{block}\n}} }}\nroom r {{ A at 9, 9 }}"
    );
    let files = MemoryFiles::from_iter([("home/game.zx", &*game), ("home/code/own.asm", file)]);
    let Err(Refusal { errors, sources }) = Game::load("home/game.zx".as_ref(), &files, build)
    else {
        return Vec::new();
    };
    let place = |error: &Diagnostic| {
        let rendered = error.render(&sources);
        assert!(!rendered.contains("<generated>"), "{rendered}");
        let span = error.span().unwrap_or_else(|| panic!("{rendered}"));
        format!(
            "{}:{}",
            sources.path(span.file()).file_name().unwrap().display(),
            sources.line_number(span)
        )
    };
    errors.iter().map(place).collect()
}

const MISTAKES: [&str; 13] = [
    " ld a,(var.lifes)",
    " ld q,1",
    " ld a,(ix+300)",
    " jr $+500",
    " ld a,(",
    "start: nop",
    "kinds: nop",
    "rooms: nop",
    " if 1",
    " org 0",
    "here: END here",
    "X equ 3",
    "STACK_BYTES: nop",
];

#[test]
fn a_value_that_is_cut_to_a_byte_is_warned_of_at_its_line() {
    let text = "actor A { sprite { \"#\" }; asm {\n nop\n ld a,300\n} }\nroom r { A at 9, 9 }";
    let game = Game::new(text);
    let [warning] = game.build.warnings() else { panic!("there is not one warning") };
    assert_eq!(&text[warning.span().unwrap().range()], "300");
}

#[test]
fn good_assembly_draws_no_error() {
    assert_eq!(
        errors(" ex af,af'\n cp '\"' ; it's £1, \"or so\n.end: jp .end", " ld (var.lives),a"),
        [""; 0]
    );
}

#[test]
fn a_mistake_in_a_block_is_shown_at_its_line() {
    for mistake in MISTAKES {
        assert_eq!(errors(&format!(" nop\n{mistake}\n nop"), ""), ["game.zx:5"], "{mistake}");
    }
}

#[test]
fn a_mistake_in_a_file_is_shown_at_its_line() {
    for mistake in MISTAKES {
        assert_eq!(errors(" nop", &format!(" nop\n{mistake}\n nop")), ["own.asm:2"], "{mistake}");
    }
}

/// A game that runs this block once, and tests that it leaves 42 in `answer`.
fn answering(block: &str) -> String {
    format!(
        "var answer: number\nactor A {{ sprite {{ \"#\" }}; on spawn {{ asm {{\n{block}\n ld (var.answer),hl\n}} }} }}
        room r {{ A at 9, 9 }}
        test \"answers\" {{ run 2 ticks; expect answer = 42; expect answer * answer = 1764 }}"
    )
}

#[test]
fn a_block_links_the_routines_that_it_calls() {
    let text = answering(" ld hl,6\n ld de,-7\n call multiply\n call absolute");
    assert!(
        Game::new(&text).has(labels::multiply) && !Game::new(&answering("")).has(labels::multiply)
    );
    passes_its_tests(&text);
}

#[test]
fn a_file_links_a_routine_with_its_hooks() {
    let text = format!("use \"own.asm\"\n{}", answering(" call own.answer"));
    let own = " module own\n include \"inner.asm\"\n endmodule";
    // The generator would give only 0 if its hook had not seeded it.
    let inner = "answer: call random_below\n ld a,d\n or e\n ld hl,42\n ret nz\n dec l\n ret";
    let files =
        MemoryFiles::from_iter([("game.zx", &*text), ("own.asm", own), ("inner.asm", inner)]);
    let mut game = Game::load("game.zx".as_ref(), &files, build).ok().unwrap();
    game.passes_on(Model::Spectrum48);
}

#[test]
fn an_authors_own_label_is_not_the_runtimes() {
    let text = answering(" call multiply\n jr done\nmultiply: ld hl,42\n ret\ndone:");
    let renamed = text.replace("multiply", "my_own");
    let bytes = |text| Game::new(text).build.assembly().bytes().to_vec();
    assert_eq!(bytes(&text), bytes(&renamed));
    // The test multiplies, and must not do so with the author's routine.
    passes_its_tests(&text);
}

#[test]
fn a_mistake_with_an_own_label_is_not_taken_for_a_call_of_the_runtime() {
    let complaint = |label: &str| {
        let text = answering(&format!(" jr {label}\n ds 300\n{label}:"));
        let refusal = Game::compile("game.zx".as_ref(), &text, build).err().unwrap();
        refusal.errors[0].message().to_owned()
    };
    assert_eq!(complaint("multiply"), complaint("my_own"));
}

#[test]
fn only_exports_are_linked() {
    assert_eq!(errors(" nop\n call make_squares", ""), ["game.zx:5"]);
}

#[test]
fn each_export_is_linked_or_else_refused_at_its_line() {
    let modules = std::fs::read_dir("../../game/runtime").unwrap();
    let folders = modules.filter_map(|folder| std::fs::read_dir(folder.unwrap().path()).ok());
    let texts = folders.flatten().map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap());
    let (mut linked, mut refused) = (0, 0);
    for text in texts {
        let exports = text.lines().filter_map(|line| line.trim().strip_prefix("export "));
        let is_label = |name: &&str| text.contains(&format!("\n{name}:"));
        let Some(name) = exports.flat_map(|it| it.split(',')).find(is_label) else { continue };
        match &errors(&format!(" nop\n ld hl,{name}"), "")[..] {
            [] => linked += 1,
            places => {
                assert_eq!(places, ["game.zx:5"], "{name}");
                refused += 1;
            }
        }
    }
    assert!(linked > 100 && refused > 0, "{linked} were linked, and {refused} refused");
}
