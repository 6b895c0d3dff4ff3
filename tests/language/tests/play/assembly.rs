//! Mistakes in an author's assembly are shown where the author made them.

use zxkit_game::build;
use zxkit_source::{Diagnostic, MemoryFiles};

use crate::support::{Game, Refusal};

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
