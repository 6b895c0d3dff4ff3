//! Each sort of mistake draws one error, and leaves the names around it their meanings.

use std::path::Path;

use zxkit_source::MemoryFiles;

use super::Analysed;
use crate::support::compile;

const GAME: &str = r##"var score
template hop { line 4, 0 }
actor Ghost {
  var rage
  sprite { "#" }
  state hunt {
    if rage > 1 { rage = 0 }
    play hop
  }
  state rest { goto hunt }
}
room hall { Ghost at 8, 8; score = Ghost.rage }
"##;

/// Replaces `old` with `new`, which must draw just `message`, from the analysis and from a build.
#[track_caller]
fn survives(old: &str, new: &str, message: &str) -> Analysed {
    let text = GAME.replacen(old, new, 1);
    let game = Analysed::text(&text);
    assert_eq!(game.messages(), [message], "{}", game.rendered());
    assert_eq!(game.meanings(10), ["State Ghost.hunt"]);
    assert_eq!(
        game.meanings(12),
        ["Actor Ghost", "Variable score", "Actor Ghost", "Variable Ghost.rage"]
    );
    let built = compile(Path::new("game.zx"), &MemoryFiles::from_iter([("game.zx", text)]));
    assert_eq!(built.summary(), format!("{message}\n"));
    game
}

#[test]
fn a_character_that_makes_no_token() {
    survives("rage = 0", "rage = £", "7: `£` has no meaning here");
    survives("play hop", "print \"hop", "8: this text is never closed");
}

#[test]
fn a_statement_that_is_half_typed() {
    let game = survives("rage = 0", "rage =", "7: expected a value, but found `}`");
    assert_eq!(game.meanings(7), ["Variable Ghost.rage"]);
    survives("1 { rage = 0 }", "", "7: expected a value, but found the end of the line");
}

#[test]
fn a_declaration_that_is_half_typed() {
    survives("var score", "var score =", "1: expected a value, but found the end of the line");
    survives("Ghost {", "Ghost like {", "3: expected an actor's name, but found `{`");
    survives("state hunt {", "state hunt now {", "6: expected `{`, but found `now`");
}

#[test]
fn a_list_that_ends_in_a_comma_does_not_swallow_the_next_declaration() {
    let message = "3: expected the end of the statement, but found `Ghost`";
    survives("template hop { line 4, 0 }", "const STEPS = 1, 2,", message);
}

#[test]
fn a_brace_that_is_never_closed() {
    survives("}\nroom", "\nroom", "3: this `{` is never closed");
    survives("hop\n  }", "hop\n", "6: this `{` is never closed");
    survives("rage = 0 }", "rage = 0", "7: this `{` is never closed");
    survives("rage }", "rage", "12: this `{` is never closed");
}

#[test]
fn a_brace_that_is_never_opened() {
    survives("Ghost {", "Ghost", "3: expected `{`, but found the end of the line");
    survives("hunt {", "hunt", "6: expected `{`, but found the end of the line");
    survives("1 { rage", "1 rage", "7: expected `{`, but found `rage`");
    survives("play hop", "play hop }", "8: this `}` closes nothing");
}

#[test]
fn a_brace_in_assembly_is_no_mistake() {
    let game = Analysed::text(&GAME.replace("play hop", "asm { ld a,'{' }"));
    assert!(!game.analysis.has_errors(), "{}", game.rendered());
}

#[test]
fn a_file_that_is_missing() {
    survives("template hop { line 4, 0 }", r#"use "hop.pat""#, "2: there is no file `hop.pat`");
}

#[test]
fn a_name_that_is_unknown() {
    survives("rage = 0", "rag = 0", "7: no value is called `rag`");
}

#[test]
fn a_template_that_is_broken() {
    for (broken, message) in [
        ("{ line 4, }", "2: expected a number, but found `}`"),
        ("= hop", "2: `hop` includes itself"),
        ("=", "2: expected a template's name or `{`, but found the end of the line"),
    ] {
        assert_eq!(survives("{ line 4, 0 }", broken, message).meanings(8), ["Template hop"]);
    }
}

#[test]
fn more_errors_than_are_reported() {
    let wrong: String = (0..200).map(|number| format!("score = lost_{number}; ")).collect();
    let game = Analysed::text(&GAME.replace("play hop", &wrong));
    assert_eq!(game.messages().len(), 50);
    assert_eq!(game.meanings(10), ["State Ghost.hunt"]);
}
