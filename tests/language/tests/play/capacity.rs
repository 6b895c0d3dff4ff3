//! What fits in a 48K, and what is said when a game does not.

use zxkit_language_tests::sixty_rooms;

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
        let refusal = Game::compile("large.zx".as_ref(), &text, zxkit_game::build).err().unwrap();
        let message = refusal.errors[0].render(&refusal.sources);
        assert!(
            message.contains("bytes too large for a 48K") && message.contains(culprit),
            "{message}"
        );
    }
}
