//! `expect smooth` fails when it should, and only then.

use zxkit_emulator::{Loader, Model};
use zxkit_formats::Tape;
use zxkit_playtest::Session;
use zxkit_source::{MemoryFiles, Sources};

use crate::support::{Game, MODELS, passes_on_every_model};

const TEST: &str = "test \"smooth\" { expect smooth; run 20 ticks }";

/// A game with a shaking 16x16 sprite at each of these heights, eight across the screen.
pub fn crowd(heights: impl Iterator<Item = usize>, rest: &str) -> Game {
    let art = "\"-#-#-#-#-#-#-#-#\"\n".repeat(16);
    let place = |(nth, y)| format!("Block at {}, {y}\n", 13 + nth % 8 * 30);
    let places: String = heights.enumerate().map(place).collect();
    Game::new(&format!(
        "template shake {{ dx 1 1 -1 -1; dy 1 -1 1 -1 }}
         actor Block {{ sprite {{\n{art}}}; play shake }}
         room hall {{\n{places}}}
         {rest}"
    ))
}

fn rows_of(sprites: usize) -> Game {
    crowd((0..sprites).map(|nth| 12 + nth / 8 * 32), TEST)
}

/// In place of the game's code, a program that runs `tick` once a frame. The compiler never
/// draws in the beam's way, so that has to be written by hand.
fn impostor(game: &Game, model: Model, tick: &str) -> Session {
    let between_ticks = game.build.between_ticks();
    let text = format!(
        " org $7000
         start: ei\n halt\n{tick}\n jp {between_ticks}
         let_the_beam_pass: ld b,0\n .wait:\n rept 30\n nop\n endr\n djnz .wait\n ret
          org {between_ticks}\n jp start"
    );
    let mut sources = Sources::default();
    let file = sources.add("impostor.asm", &text);
    let code = zxkit_asm::assemble(&mut sources, file, &MemoryFiles::default()).unwrap();
    let tape = Tape::machine_code("impostor", code.origin(), code.bytes(), code.entry()).unwrap();
    Session::attach(&game.build, Loader::instant(model, tape).unwrap()).unwrap()
}

/// `steps` are faulty with the beam passing between them, and smooth with it passing before them.
fn fails_only_across_the_beam([first, second]: [&str; 2], complaint: &str) {
    let mut game = rows_of(1);
    for model in MODELS {
        let behind = format!(" call let_the_beam_pass\n{first}\n{second}");
        assert_eq!(game.verdict(|game, _| impostor(game, model, &behind)), Ok(()));
        let across = format!("{first}\n call let_the_beam_pass\n{second}");
        let failure = game.verdict(|game, _| impostor(game, model, &across)).unwrap_err();
        assert!(failure.contains(complaint), "{failure}");
    }
}

#[test]
fn a_sprite_that_is_erased_as_the_beam_passes_flickers() {
    fails_only_across_the_beam([" ld hl,$4305\n ld (hl),0", " ld (hl),255"], "drawn, at line 3");
}

#[test]
fn a_sprite_that_is_half_moved_as_the_beam_passes_tears() {
    fails_only_across_the_beam([" ld hl,$4020\n inc (hl)", " inc h\n inc (hl)"], "at line 9");
}

#[test]
fn too_many_sprites_make_a_tick_late() {
    for model in MODELS {
        rows_of(4).passes_on(model);
        let failure = rows_of(32).verdict_on(model).unwrap_err();
        assert!(failure.contains("too much work for 50 ticks a second"), "{failure}");
    }
}

#[test]
fn too_much_arithmetic_makes_a_tick_late_though_nothing_tears() {
    let sums = |count| {
        let sums = "if distance(Far) * x / y = 1 { border red }\n".repeat(count);
        let actor = format!("actor Dot {{ sprite {{ \"#\" }}\n{sums}}}");
        let rest = "actor Far { sprite { \"#\" } }\nroom space { Dot at 9, 7; Far at 200, 150 }";
        Game::new(&format!("{actor}\n{rest}\n{TEST}")).verdict_on(Model::Spectrum48)
    };
    assert_eq!(sums(1), Ok(()));
    assert!(sums(100).unwrap_err().contains("the game falls behind"));
}

#[test]
fn a_sprite_is_whole_on_every_line_of_every_model() {
    for (rate, height) in [50, 25].into_iter().flat_map(|rate| [1, 8, 32].map(|it| (rate, it))) {
        let rows = "\"########\"\n".repeat(height);
        passes_on_every_model(&format!(
            "game {{ rate {rate} }}
            template drop {{ dx 0; dy 1 }}
            actor Block {{ sprite {{ {rows} }}; play drop }}
            room shaft {{ Block at 240, 16 }}
            test \"smooth\" {{ expect smooth; run 190 ticks; expect Block.y >= 176 }}"
        ));
    }
}
