//! What a build tells the tools that run it.

use std::path::Path;

use zxkit_source::MemoryFiles;

use crate::support::{compile, compile_text};

#[test]
fn statements_that_read_alike_keep_their_own_places() {
    let files = MemoryFiles::from_iter([
        ("one.zx", "actor A { wait 2 }; use \"two.zx\"; room r { A at 9, 9; B at 9, 9 }"),
        ("two.zx", "actor B { wait 2; wait 2 }"),
    ]);
    let outcome = compile(Path::new("one.zx"), &files);
    let statements = outcome.result.as_ref().unwrap().statements().iter();
    let places: Vec<_> = statements
        .map(|(_, span)| (outcome.sources.path(span.file()).to_str().unwrap(), span.range().start))
        .collect();
    assert_eq!(places, [("one.zx", 10), ("two.zx", 10), ("two.zx", 18)]);
}

#[test]
fn a_game_that_has_entered_no_room_has_facts_too() {
    let build = compile_text("var lives; actor A; room r { A at 9, 9 }").clean();
    assert_eq!(build.facts(&[0; 0x1_0000]), ["lives = 0", "count(A) = 0"]);
}

#[test]
fn a_room_is_found_in_either_letter_case() {
    let build = compile_text("actor A { travels }; room Hall { A at 9, 9 }").clean();
    assert_eq!(build.start_in("hALL"), Some(build.title_skip()));
    assert!(build.inspector().go_to("hALL", [9, 9]).is_some());
}
