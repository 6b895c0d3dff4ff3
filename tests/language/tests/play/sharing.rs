//! Kinds that are `like` each other have one copy of their code.

use zxkit_emulator::{Loader, Model};
use zxkit_playtest::Keys;
use zxkit_playtest::profile::{Breakdown, Profiler};
use zxkit_source::{MemoryFiles, Sources};

use crate::support::Game;

/// An enemy with a little of everything: variables, a table, temporaries, looks and handlers.
const FOE: &str = r###"
    var score: number
    tile wall "#" { solid }
    tile spike "^" { deadly }
    actor You { sprite { "#" } }
    actor Foe {
        var health = 3; var rests
        const pauses = 4, 9, 2
        sprite right { "#." } { "##" } every 2; sprite hurt { ".#" }
        body 8, 8; edges bounce
        procedure worth(factor): number { return factor * health }
        on spawn { heading = left }
        on hit You { health = health - 1; score = score + worth(5); goto stunned }
        on touch spike { remove }
        state walking { move ahead; after 7 { goto resting } }
        state resting {
            repeat 3 { rests = rests + 1 }
            wait pauses[rests mod 3 + 1]
            goto walking
        }
        state stunned { show hurt; wait 5; if health = 0 { remove } else { goto walking } }
    }"###;

/// So many kinds of it, each with what `own` gives for its number, and one of each in the room.
fn family(kinds: usize, own: impl Fn(usize) -> String) -> String {
    let actors: String =
        (0..kinds).map(|it| format!("actor Foe{it} like Foe {{ {} }}\n", own(it))).collect();
    let placed: String =
        (0..kinds).map(|it| format!("Foe{it} at {}, {}; ", 20 + 9 * it, 30 + 11 * it)).collect();
    format!("{FOE}\n{actors}room hall {{ {placed}You at 12, 30 }}")
}

/// Art that is different for each number.
fn sprites(number: usize) -> String {
    let row: String =
        (0..8).map(|bit| if (number + 1) >> bit & 1 == 1 { '#' } else { '-' }).collect();
    format!(
        r#"sprite right {{ "{row}" }} {{ "-{row}" }} every 2; sprite hurt {{ "{row}"; "{row}" }}"#
    )
}

/// What a kind has of its own, given its number.
type Difference = fn(usize) -> String;

/// Each with the most bytes of scripts and tables that such a kind takes.
const DIFFERENCES: [(Difference, usize); 7] = [
    (|it| format!("ink {}", ["red", "green", "cyan"][it % 3]), 38),
    (sprites, 40),
    (|it| format!("speed {}", it + 1), 38),
    (|it| format!("on hit You {{ score = {it} }}"), 64),
    (|it| format!("on touch spike {{ score = {it} }}"), 100),
    (|it| format!("procedure worth(factor): number {{ return factor + {it} }}"), 53),
    (|it| format!("state stunned {{ wait {}; goto walking }}", it + 2), 82),
];

fn script_bytes(game: &Game) -> usize {
    let items = game.build.memory_use().items.iter();
    items.filter(|it| it.group == "scripts").map(|it| it.bytes).sum()
}

#[test]
fn a_further_kind_costs_only_its_table_and_what_it_changes() {
    let costs = DIFFERENCES.map(|(own, most)| {
        let [few, many] = [4, 12].map(|kinds| script_bytes(&Game::new(&family(kinds, own))));
        ((many - few) / 8, most)
    });
    assert!(costs.iter().all(|(cost, most)| cost <= most), "{costs:?}");
}

#[test]
fn shared_code_plays_and_looks_as_a_copy_for_each_kind_does() {
    for (own, _) in DIFFERENCES {
        let text = family(4, own);
        let games = Game::both_ways(&text);
        let walking =
            |game: &Game| [0, 3].map(|it| game.address(&format!("actor.Foe{it}.walking_1")));
        let [shared, copies] = games.each_ref().map(walking);
        assert!(shared[0] == shared[1] && copies[0] != copies[1], "{text}");
        let mut sessions = games.each_ref().map(|it| it.start(Model::Spectrum48));
        for tick in 0..60 {
            let [ours, theirs] = [0, 1].map(|it| {
                let (game, session) = (&games[it], &mut sessions[it]);
                session.run_tick().unwrap();
                let screen = Vec::from_iter((0x4000..0x5B00).map(|at| session.spectrum.peek(at)));
                (game.actors(&session.spectrum), game.number(session, "score", 0), screen)
            });
            assert!(ours == theirs, "in tick {tick} of {text}");
        }
    }
}

#[test]
fn a_profile_tells_apart_the_kinds_that_share_a_line() {
    let text = "var sum: number
        actor Foe {
            var turns = 1
            on hit Foe { repeat 20 * turns { sum = sum + 1 } }
            repeat 10 * turns { sum = sum + 1 }
            blast 20
            tell Far { repeat 5 { sum = sum + 1 } }
        }
        actor Idle like Foe with turns = 0 { }
        actor Busy like Foe with turns = 3 { }
        actor Far like Foe with turns = 0 { }
        room hall { Far at 200, 50; Idle at 50, 50; Busy at 60, 50 }";
    let mut sources = Sources::default();
    let file = sources.add("game.zx", text);
    let build = zxkit_game::build(&mut sources, file, &MemoryFiles::default()).unwrap();
    let address = |label| build.assembly().symbol(label).unwrap();
    assert_eq!(address("actor.Idle.main_1"), address("actor.Busy.main_1"));
    assert_eq!(address("hit.Idle.1"), address("hit.Busy.1"));

    let spectrum = Loader::instant(Model::Spectrum48, build.tape()).unwrap();
    let profile = Profiler::of_game(&build, &sources).run(spectrum, &Keys::default(), 40).unwrap();
    let most = |table, name: &str| {
        profile.rows_of(table).find(|it| it.name.starts_with(name)).map_or(0, |it| it.most)
    };
    // Only `Busy` goes round either loop, though it is `Idle`'s blast that sets off the first.
    let loops = most(Breakdown::Line, "game.zx:4") + most(Breakdown::Line, "game.zx:5");
    let [idle, busy] = ["Idle", "Busy"].map(|it| most(Breakdown::Kind, it));
    assert!(loops > 5000 && (busy - idle).abs_diff(loops) < loops / 10, "{idle} {busy} {loops}");
    assert_eq!(most(Breakdown::Kind, "Foe"), 0);
    assert!(most(Breakdown::Routine, "actor.Foe") > 0);
}

#[test]
fn a_shared_line_has_one_place_for_a_breakpoint() {
    let text = family(4, sprites);
    let game = Game::new(&text);
    let places = game.build.statements().iter().filter(|it| &text[it.1.range()] == "move ahead");
    assert_eq!(places.count(), 1);
}

#[test]
fn the_munchers_ghosts_share_all_but_their_aim() {
    let game = Game::example("muncher");
    let [stalker, coward] = ["Stalker", "Coward"].map(|kind| {
        ["actor.KIND.hunt_4", "actor.KIND.flee_5", "procedure.KIND.aim"]
            .map(|label| game.address(&label.replace("KIND", kind)))
    });
    assert!(stalker[..2] == coward[..2] && stalker[2] != coward[2]);
}

#[test]
fn assembly_reaches_a_variable_by_any_kinds_name() {
    crate::support::passes_its_tests(
        "actor Foe { var steps; asm { inc (ix+var.Foe.steps) } }
        actor Bat like Foe { on spawn { asm { ld (ix+var.Bat.steps),10 } } }
        actor Rat like Foe { }
        room hall { Bat at 9, 9; Rat at 30, 9 }
        test \"it counts\" { run 3 ticks; expect Bat.steps = 13 and Rat.steps = 3 }",
    );
}

#[test]
fn inherited_statements_do_not_count_against_the_limit() {
    let statements = "n = 1; ".repeat(450);
    let kinds: String = (0..120).map(|it| format!("actor Foe{it} like Foe {{ }}\n")).collect();
    let text = format!("var n\nactor Foe {{ {statements} }}\n{kinds}room hall {{ Foe7 at 9, 9 }}");
    assert!(Game::new(&text).has("actor.Foe7.main_1"));
}
