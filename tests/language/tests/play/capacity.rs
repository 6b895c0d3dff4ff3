//! What fits in a 48K, and what is said when a game does not.

use zxkit_language_tests::{saga, sixty_rooms};

use crate::support::{Game, passes_its_tests};

#[test]
fn sixty_full_rooms_fit_and_are_smooth() {
    passes_its_tests(&sixty_rooms::text());
}

#[test]
fn the_memory_report_accounts_for_every_byte() {
    // From the first table to the vector table, and from the program to the scenery.
    let all = (0x8000 - 0x5B00) + (0xE000 - 0x8181);
    for name in zxkit_game::examples::names() {
        let game = Game::example(name);
        let memory = game.build.memory_use();
        assert_eq!(
            memory.items.iter().map(|it| it.bytes).sum::<usize>() + memory.free
                - memory.lent_to_sprites,
            all,
            "{name}"
        );
    }
}

#[test]
fn a_game_that_is_too_large_is_told_its_largest_things() {
    let table = |name: &str, length| format!("var {name}[{length}]: number = 1 kept\n");
    let tables = [("huge", 4096), ("vast", 4095), ("large", 4094), ("big", 4000)]
        .map(|it| table(it.0, it.1));
    let variables: String = (0..2).map(|it| format!("var list{it}[4096]: digits 7\n")).collect();
    let sums = "total = total * 3 + random(total) / 7\n".repeat(4000);
    for (text, culprit) in [
        (tables.concat() + "room hall { }", "variables  huge 8192; vast 8190"),
        (variables + "room hall { }", "32768  variables  the game's 32768"),
        (
            format!("var total: number\nactor Clerk {{\n{sums}}}\nroom hall {{ Clerk at 9, 9 }}"),
            "scripts    Clerk ",
        ),
    ] {
        let message = refusal_of(&text);
        assert!(
            message.contains("bytes too large for a 48K") && message.contains(culprit),
            "{message}"
        );
    }
}

fn refusal_of(text: &str) -> String {
    let refusal = Game::compile("large.zx".as_ref(), text, zxkit_game::build).err().unwrap();
    refusal.errors[0].render(&refusal.sources)
}

#[test]
fn a_game_that_is_too_large_is_told_whether_banks_would_hold_it() {
    let free = Game::new(&saga::text(24, "128k")).build.memory_use().free;
    let message = refusal_of(&saga::text(24, "48k"));
    let advice = format!("`machine 128k` in its heading would hold it, with {free} bytes free");
    for expected in [&advice, "too large for a 48K", "room.chapter10 ", "sounds     air0 1203"] {
        assert!(message.contains(expected), "{message}");
    }

    let variables: String = (0..2).map(|it| format!("var list{it}[4096]: digits 7\n")).collect();
    let message = refusal_of(&(variables + "room hall { }"));
    assert!(message.contains("`machine 128k` would not hold it"), "{message}");
    assert!(message.contains("too large for what a 128K has outside its banks"), "{message}");
}

#[test]
fn a_game_that_overfills_the_banks_is_told_what_is_in_them() {
    let voices = format!("voice \"{}\"\n", "C4 ".repeat(4000)).repeat(3);
    let tunes = |count| (0..count).map(|it| format!("tune air{it} {{ {voices} }}\n"));
    let game = |count| {
        format!("game {{ machine 128k }}\nroom hall {{ }}\n{}", String::from_iter(tunes(count)))
    };
    assert!(Game::new(&game(5)).build.memory_use().free_in_banks < Some(5 * (16_384 - 12_003)));
    let message = refusal_of(&game(6));
    assert!(message.contains("12004 bytes too large for a 128K's banks"), "{message}");
    assert!(
        message.contains("72018  sounds     air0 12003") && !message.contains("would"),
        "{message}"
    );
}

#[test]
fn what_is_free_for_anything_can_be_filled_to_the_byte() {
    let art = "\"#.#.#.#.#.#.#.#.\"\n".repeat(16);
    for machine in ["48k", "128k"] {
        let padded = |bytes: usize| {
            format!(
                "game {{ machine {machine} }}
                 actor You {{ sprite {{ {art} }}; controls; on key Z {{ asm {{ ds {bytes} }} }} }}
                 room hall {{ You at 99, 99 }}"
            )
        };
        let memory = Game::new(&padded(0)).build.memory_use().clone();
        assert!(memory.items.iter().any(|it| it.name == "You, compiled"), "{memory}");
        let full = Game::new(&padded(memory.free_for_code)).build.memory_use().clone();
        assert_eq!((full.free, full.free_for_code), (memory.free - memory.free_for_code, 0));
        assert!(refusal_of(&padded(memory.free_for_code + 1)).contains("is 1 byte too large"));
    }
}

#[test]
fn the_fullest_and_the_slowest_room_are_named() {
    let art = |size: usize| format!("\"{}\"\n", "#-".repeat(size / 2)).repeat(size);
    let ants: String = (1..=12).map(|it| format!("Ant at {}, 40\n", 16 * it)).collect();
    let game = Game::new(&format!(
        "actor Ant {{ sprite {{ {} }}; move 0, 1 }}
         actor Seed {{ var husk[40] }}
         room bare {{ }}
         room nest {{ {ants} }}
         room store {{ {} }}",
        art(8),
        "Seed at 9, 9\n".repeat(30)
    ));
    let memory = game.build.memory_use();
    let (fullest, slowest) = (memory.fullest_room.clone().unwrap(), memory.slowest_room.clone());
    let records = 30 * usize::from(game.address("size.Seed"));
    assert_eq!((&*fullest.name, fullest.bytes()), ("store", records));
    assert_eq!(slowest.map(|it| (it.name, it.t_states_a_tick)), Some(("nest".to_owned(), 69_888)));
    assert!(memory.to_string().contains(&format!("store, which needs {records} bytes")));
}

#[test]
fn a_game_that_is_short_of_fast_memory_has_its_variables_in_slow() {
    let padded = |machine: &str, bytes: usize| {
        Game::new(&format!(
            "game {{ machine {machine} }}
             var hits; var list[2000] = 3
             bullet Shot {{ speed 4 }}
             actor Gun {{ sprite {{ \"#\" }}; fire Shot right every 10; on key Z {{ asm {{ ds {bytes} }} }} }}
             actor Butt {{ sprite {{ \"###\"; \"###\" }}; on hit Shot {{ hits = hits + 1; list[2000] = hits }} }}
             room range {{ Gun at 20, 99; Butt at 60, 99 }}
             test \"it plays\" {{
               expect list[2000] = 3; expect smooth; run 55 ticks; expect hits = 5 and list[2000] = 5
             }}"
        ))
    };
    for machine in ["48k", "128k"] {
        let roomy = padded(machine, 0);
        let mut full = padded(machine, roomy.build.memory_use().free_for_code);
        let is_low = |game: &Game| {
            [game.address("var.list") < 0x8000, game.build.memory_use().has_slow_variables]
        };
        assert_eq!([is_low(&roomy), is_low(&full)], [[false; 2], [true; 2]]);
        assert_eq!(full.verdict_everywhere(), Ok(()));
    }
}
