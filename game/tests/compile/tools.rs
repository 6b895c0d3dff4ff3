//! What a build tells the tools that run it.

use std::path::Path;

use zxkit_game::library;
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

#[test]
fn each_use_of_a_phrase_sizes_its_own_pool() {
    let phrase = "phrase make (many) (young: kind) { repeat many { spawn young at 9, 9 } }";
    let records = |script: &str| {
        let game = format!("{phrase}; actor A; actor B; room r {{ on enter {{ {script} }} }}");
        compile_text(&game).clean().actors().len()
    };
    assert_eq!(records("make 2 A; make 40 B"), records("repeat 2 { spawn A at 9, 9 }; make 40 B"));
}

#[test]
fn copies_of_the_librarys_phrases_compile_as_it_does() {
    let game = r##"game { fog blue }; var n
        actor Waypoint { links 2; sprite { "#" }; on struck { set bit 1 of n; border n }
          patrol 9, 9 to home; wander; wander within 9 of home; alert Waypoint within n
          draw me to home; erase me to home; reveal 9 round me for 1; view all
          link to Waypoint taking 3; outline Waypoint round me arm 9; n = outline.gap + links(me)
          wave 2 Waypoint every 3 }
        room r { Waypoint at 9, 9 }"##;
    let copies = library::names().filter_map(|it| Some((format!("{it}.zx"), library::text(it)?)));
    let copies: Vec<_> = copies.filter(|(_, text)| text.contains("\nphrase ")).collect();
    let uses: String = copies.iter().map(|(name, _)| format!("use \"{name}\"\n")).collect();
    let copying = format!("{uses}{game}");
    let files = copies.into_iter().chain([("game.zx".to_owned(), &*copying)]);
    let copied = compile(Path::new("game.zx"), &files.collect::<MemoryFiles>()).clean();
    assert!(uses.lines().count() >= 8);
    assert_eq!(copied.assembly().bytes(), compile_text(game).clean().assembly().bytes());
}
