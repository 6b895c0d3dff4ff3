//! `zxkit monkey` finds a fault of each kind that is planted in a sound game.

use crate::support::{Folder, command_to_see};

/// `plant` runs when the player fires, far enough from where they began.
fn game(plant: &str) -> Folder {
    let folder = Folder::new();
    folder.write(
        "yard.zx",
        format!(
            r#####"game {{ pause H }}
tile wall "#" {{ solid; paper red }}
actor You {{
  sprite {{ "####"; "####" }}
  speed 2
  controls
  if pressed fire and distance((128, 96)) > 40 {{
    {plant}
  }}
}}
room yard {{ map {{ "####"; "####" }}; You at 128, 96 }}"#####
        ),
    );
    folder
}

const PLAY: &str = "zxkit monkey yard.zx --seeds 1-2 --ticks 600";

/// The monkey finds this fault and no other, and its key file shows it again.
fn finds(kind: &str, plant: &str) {
    let folder = game(plant);
    let ran = folder.run(PLAY);
    let said = ran.stdout.clone();
    let message = ran.fails();
    let (first, summary) = said.split_once('\n').unwrap();
    assert!(first.starts_with(&format!("{kind}: seed ")), "{said}");
    assert!(summary.starts_with("1 kind of fault"), "{said}");

    let keys = format!("failures/yard-{}.keys", kind.replace(' ', "-"));
    let again = folder.run(&format!("zxkit monkey yard.zx --keys {keys}"));
    let tick_and_complaint = first.split_once(", ").unwrap().1;
    assert!(again.stdout.starts_with(&format!("{kind}: {tick_and_complaint}\n")), "{again:?}");
    again.fails();
    let command = command_to_see(&message);
    folder.shell(&format!("{command} --headless")).succeeds();
}

fn assembly(lines: &str) -> String {
    format!("asm {{\n{}\n}}", lines.replace('|', "\n"))
}

#[test]
fn a_sound_game_has_no_faults() {
    assert_eq!(game("border red").run(PLAY).succeeds(), "no faults in 2 games of 600 ticks\n");
}

#[test]
fn a_late_tick() {
    finds("late tick", &assembly(" ld bc,8000|.idle: dec bc| ld a,b| or c| jr nz,.idle"));
}

#[test]
fn flicker() {
    // A byte on the last line is wrong for most of a frame.
    let lines = " ld a,255| ld ($57FF),a| ld bc,2400|.idle: dec bc| ld a,b| or c| jr nz,.idle";
    finds("flicker", &assembly(&format!("{lines}| ld ($57FF),a")));
}

#[test]
fn a_hang() {
    finds("hang", &assembly(" jr $"));
}

#[test]
fn a_reset() {
    finds("reset", &assembly(" rst 0"));
}

#[test]
fn a_stack_overflow() {
    let lines = " ld hl,0| ld b,200|.down: push hl| djnz .down| ld b,200|.up: pop hl| djnz .up";
    finds("stack overflow", &assembly(lines));
}

#[test]
fn a_write_into_code() {
    // It does no harm, as that code is not run again.
    finds("write into code", &assembly(" ld hl,start| ld (hl),0"));
}

#[test]
fn an_actor_in_a_wall() {
    finds("actor in a wall", "place at 33, 16");
    game("place at 34, 16").run(PLAY).succeeds();
}

#[test]
fn a_traveller_is_not_in_the_walls_of_a_screen() {
    let folder = Folder::new();
    folder.write(
        "yard.zx",
        r##"tile wall "#" { solid }
        actor You { sprite { "#" }; travels; controls; after 5 { enter over } }
        room yard { You at 128, 96 }
        screen over { fill wall }"##,
    );
    folder.run(PLAY).succeeds();
}

#[test]
fn a_room_that_the_game_lacks_is_refused() {
    let message = game("").run("zxkit monkey yard.zx --start-in yrad").fails();
    assert!(message.contains("did you mean `yard`?"), "{message}");
}
