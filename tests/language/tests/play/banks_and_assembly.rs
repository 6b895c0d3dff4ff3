//! What an author's assembly names is there for it, in any room and however full the memory is.

use zxkit_emulator::Model;
use zxkit_game::Section;
use zxkit_source::MemoryFiles;

use crate::support::Game;

/// Enough of a script that a room's is worth an overlay.
const SUMS: &str = "n = n + 1; if n mod 3 = 2 { m = m + 3 }; if n mod 5 = 2 { m = m + 5 }
                    if n mod 7 = 2 { m = m + 7 }";
/// The byte 77, packed.
const PACKED: &str = "$D5, 77, $55, $60";

/// The pond runs `assembly` once, and only the cave's script has `in_cave`.
fn two_rooms(declarations: &str, in_cave: &str, assembly: &str, expected: &str) -> String {
    format!(
        "game {{ machine 128k }}
         var got; var n; var m
         {declarations}
         room cave {{ {in_cave}; {SUMS} }}
         room pond {{ {SUMS}; {SUMS}; after 1 {{ asm {{ {assembly} }} }} }}
         test \"in the pond\" {{ run 2 ticks; enter pond; run 4 ticks; expect {expected} }}"
    )
}

fn passes_with_overlays(mut game: Game) {
    assert!(game.build.overlays().all().len() >= 2);
    game.passes_on(Model::Spectrum128);
}

#[test]
fn it_calls_a_procedure_of_another_room_however_it_spells_the_label() {
    let procedures = "procedure add { got = got + 1 }; procedure bump_up { add; add }";
    for assembly in [
        "call procedure.bump_up",
        "call bump",
        "\njoin macro name\n call procedure.##name\n endm\n join bump_up\n",
        "\n macro vary way\n call procedure.bump_way\n endm\n vary up\n",
    ] {
        let file = if assembly == "call bump" { "use \"lib/outer.asm\"" } else { "" };
        let declarations = format!("{file}\n{procedures}");
        let text = two_rooms(&declarations, "after 100 { bump_up }", assembly, "got = 2");
        let files = MemoryFiles::from_iter([
            ("game.zx", &*text),
            ("lib/outer.asm", "included: ld a,';' : include deep/inner.asm\n"),
            ("lib/deep/inner.asm", "bump: jp procedure.bump_up\n"),
        ]);
        passes_with_overlays(Game::load("game.zx".as_ref(), &files, zxkit_game::build).unwrap());
    }
}

#[test]
fn it_reads_a_template_of_another_room() {
    let read = "ld a,(template.hop) : ld (var.got),a";
    let declarations = "use \"hop.pat\"\nactor Frog { sprite { \"##\" }; play hop }";
    let game = |expected: u8| {
        let text = two_rooms(declarations, "Frog at 50, 50", read, &format!("got = {expected}"));
        let files = [("game.zx", &*text), ("hop.pat", "template hop { dx 1 2 3; dy 1 2 3 }")];
        Game::load("game.zx".as_ref(), &MemoryFiles::from_iter(files), zxkit_game::build).unwrap()
    };
    let build = game(0).build;
    let (code, address) = (build.assembly(), build.assembly().symbol("template.hop").unwrap());
    assert_eq!(build.memory_map().region_at(address.into()).unwrap().section, Section::Code);
    passes_with_overlays(game(code.bytes()[usize::from(address - code.origin())]));
}

#[test]
fn a_procedure_that_it_calls_spawns_in_any_room() {
    let declarations = "actor Bat { sprite { \"##\" }; got = got + 1; remove }
                        procedure hatch { spawn Bat at 50, 50 }";
    let text = two_rooms(declarations, "after 100 { hatch }", "call procedure.hatch", "got = 1");
    passes_with_overlays(Game::new(&text));
}

#[test]
fn relatives_that_share_their_code_keep_their_own_labels() {
    for machine in ["48k", "128k"] {
        let mut game = Game::new(&format!(
            "game {{ machine {machine} }}
             var got; var n; var m
             actor Bat {{
               sprite {{ \"##\" }}; var worth = 1
               procedure score {{ got = got + worth }}
               {SUMS}; after 100 {{ score }}
               after 1 {{ asm {{ call procedure.Owl.score : call procedure.Moth.score }} }}
             }}
             actor Owl like Bat {{ speed 2 }}
             actor Moth like Bat {{ procedure score {{ got = got + 10 }} }}
             room cave {{ Bat at 50, 50 }}
             room wood {{ Owl at 50, 50; Moth at 90, 50 }}
             test \"both are called\" {{ run 4 ticks; expect got = 11 }}"
        ));
        game.passes_on(Model::Spectrum128);
    }
}

/// A game whose code leaves `excess` bytes too few for all else to be in fast memory.
fn crowded(declarations: &str, script: &str, assembly: &str, excess: usize) -> Game {
    let game = |padding: usize| {
        Game::new(&format!(
            "game {{ machine 128k }}
             var got; var i = 1; var seen
             {declarations}
             room cave {{ {script}; on enter {{ asm {{ {assembly} : ret : ds {padding} }} }} }}
             test \"it unpacks\" {{
               run 2 ticks; expect got = 77
               got = 0; restart game; run 2 ticks; expect got = 77
             }}"
        ))
    };
    let roomy = game(0);
    let map = roomy.build.memory_map();
    let free = map.region(Section::Overlays).range().start - map.region(Section::Code).range().end;
    game(free + excess)
}

#[test]
fn a_table_that_it_unpacks_stays_high_when_others_go_low() {
    let tables = format!("const packed = {PACKED}\nconst filler = {}", ["1"; 200].join(","));
    let unpack = "ld hl,var.packed : ld de,var.got : call unpack";
    let mut game = crowded(&tables, "seen = packed[i] + filler[i]", unpack, 100);
    let address = |label| game.build.assembly().symbol(label).unwrap();
    assert!(address("var.filler") < 0x8000 && address("var.packed") >= 0x8000);
    game.passes_on(Model::Spectrum128);
}

#[test]
fn an_array_that_it_unpacks_stays_high_when_the_variables_go_low() {
    let arrays = format!("var packed[4] = {PACKED}\nvar filler[2000]");
    // It spoils the array, which a new game must fill again.
    let unpack = "ld hl,var.packed : ld de,var.got : call unpack : xor a : ld (var.packed+1),a";
    let mut game = crowded(&arrays, "seen = packed[i] + filler[i]", unpack, 1500);
    let address = |label| game.build.assembly().symbol(label).unwrap();
    assert!(address("var.filler") < 0x8000 && address("var.packed") >= 0x8000);
    game.passes_on(Model::Spectrum128);
}
