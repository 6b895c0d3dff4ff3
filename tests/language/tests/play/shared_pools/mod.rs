//! A game pays, in memory and in time, for the kinds of one room and not for those of them all.

mod menagerie;

use zxkit_emulator::Model;
use zxkit_game::labels;

use crate::support::{Game, run_ticks, run_to, seeds};

/// Each room has three of one kind of foe and two of the next, so every kind meets two others.
fn many_kinds(kinds: usize, you: &str, foe: &str) -> Game {
    let mut text = format!(
        "var hits: number
        actor You {{ sprite {{ \"##\" }}; travels; {you} }}
        actor Foe {{ sprite {{ \"##\" }}; {foe} }}\n"
    );
    for kind in 0..kinds {
        let (next, you) = ((kind + 1) % kinds, if kind == 0 { "You at 9, 9" } else { "" });
        text += &format!(
            "actor Foe{kind} like Foe {{ }}
            room hall{kind} {{
              Foe{kind} at 50, 50; Foe{kind} at 70, 50; Foe{kind} at 90, 50
              Foe{next} at 110, 50; Foe{next} at 130, 50
              {you}
            }}\n"
        );
    }
    Game::new(&text)
}

fn bytes(game: &Game, is_meant: impl Fn(&str, &str) -> bool) -> usize {
    let items = game.build.memory_use().items.iter();
    items.filter(|it| is_meant(it.group, &it.name)).map(|it| it.bytes).sum()
}

fn bytes_of_records(game: &Game) -> usize {
    bytes(game, |_, name| name.ends_with("records"))
}

fn bytes_of_scripts(game: &Game) -> usize {
    bytes(game, |group, _| group == "scripts")
}

/// From one routine to another in the quickest of a few ticks, where nothing is contended.
fn t_states(game: &Game, from: &str, to: &str) -> u64 {
    let mut session = game.start(Model::Pentagon);
    run_ticks(&mut session, 2);
    let mut tick = || {
        let start = run_to(&mut session.spectrum, game.address(from));
        run_to(&mut session.spectrum, game.address(to)) - start
    };
    (0..4).map(|_| tick()).min().unwrap()
}

const COUNT: &str = "on hit Foe { hits = hits + 1 }";

#[test]
fn kinds_that_are_elsewhere_take_no_records_and_no_time() {
    let you =
        "on hit Foe { remove other }; for each Foe { hits = hits + x }; hits = count(Foe) + Foe.x";
    let [few, many] = [10, 100].map(|kinds| many_kinds(kinds, you, COUNT));
    // The player's, and two pools of three.
    assert_eq!(bytes_of_records(&many), 7 * usize::from(many.address("size.Foe")));
    let [few, many] = [few, many].map(|it| t_states(&it, labels::run_tick, labels::tidy_up));
    assert_eq!(few, many);
}

#[test]
fn a_kind_takes_few_bytes() {
    let cost = |you, foe| {
        let [few, many] = [20, 60].map(|kinds| bytes_of_scripts(&many_kinds(kinds, you, foe)));
        (many - few) / 40
    };
    let costs = [cost(COUNT, ""), cost("on hit Foe { remove other }", ""), cost(COUNT, COUNT)];
    // Foes that hit each other have a roster each.
    assert_eq!(costs, [19, 19, 66]);
}

#[test]
fn testing_a_player_against_a_room_of_foes_is_quick() {
    let game = many_kinds(60, COUNT, "");
    assert_eq!(t_states(&game, "run_bullets_and_hits", labels::tidy_up), 795);
}

#[test]
fn kinds_that_never_meet_have_no_hit_code() {
    let rooms =
        (0..40).map(|it| format!("actor A{it} like B {{ }}\nroom r{it} {{ A{it} at 50, 50 }}\n"));
    let head = "var n\nactor B { sprite { \"##\"; \"##\" }; on hit B { n = n + 1 } }\n";
    let game = Game::new(&rooms.fold(head.to_owned(), |text, room| text + &room));
    assert!(!game.has(labels::test_hit));
    assert_eq!(bytes_of_records(&game), usize::from(game.address("size.B")));
}

#[test]
fn a_test_that_spawns_gives_a_kind_only_the_rooms_that_it_can_be_in() {
    let rooms = (0..20).map(|it| {
        format!(
            "actor A{it} {{ at most 2 }}\nroom r{it} {{ A{it} at 50, 50; exit right to r{} }}\n",
            (it + 1) % 20
        )
    });
    let you = "actor You { travels }\nroom porch { You at 9, 9 }\n";
    let test = "test \"t\" { enter r5; run 2 ticks; spawn A0 at 9, 9; expect count(A0) = 1 }";
    let mut game = Game::new(&rooms.chain([you, test].map(String::from)).collect::<String>());
    game.passes_on(Model::Spectrum48);
    // Its two records in its own room, and in the three that two ticks can lead to.
    let (mut rooms, inspector) = (0, game.build.inspector());
    let at = game.address(labels::room_of_pools);
    for number in 1..=20 {
        let peek = |address| if address == at { number } else { 0 };
        rooms += usize::from(inspector.present_bytes_of("A0.x", peek).len() == 2);
    }
    assert_eq!(rooms, 4);
}

#[test]
fn a_kept_reference_stops_the_sharing_only_if_it_may_be_read_in_a_later_room() {
    for (script, shares) in [
        ("on hit Foe { aim = other; hits = aim.x }", true),
        ("choose aim with least aim.y; if aim { hits = aim.x }", true),
        ("if aim and aim.x > 9 { aim = Foe }; chase aim", true),
        ("procedure look { if not aim { return }; hits = aim.y }; look", true),
        ("hits = aim.x; aim = Foe", false),
        ("aim = Foe; wait 1; hits = aim.x", false),
        ("if aim { wait 1; hits = aim.x }", false),
        ("aim = Foe; repeat 2 { hits = aim.x; wait 1 }", false),
        ("if not aim { hits = aim.x }", false),
        ("var copy: Foe; copy = aim; hits = copy.x", false),
    ] {
        let game = many_kinds(10, &format!("var aim: Foe; {script}"), "");
        assert_eq!(game.has(labels::room_of_pools), shares, "{script}");
    }
}

#[test]
fn kinds_that_are_drawn_in_cells_share_their_stamps() {
    let game = many_kinds(100, "on hit Foe { remove other }", "drawn in cells");
    assert_eq!(game.address(labels::STAMP_COUNT), 6);
}

#[test]
fn the_tools_name_a_record_by_the_room() {
    let test = "test \"t\" { enter hall7; expect Foe = nobody }";
    let rooms = (0..20).map(|it| {
        format!("actor Foe{it} like Foe {{ }}\nroom hall{it} {{ Foe{it} at 50, 50; Foe{it} at 60, 50 }}\n")
    });
    let head = format!("actor Foe {{ var pace = 3 }}\n{test}\n");
    let mut game = Game::new(&rooms.fold(head, |text, room| text + &room));
    let failure = game.verdict_on(Model::Spectrum48).unwrap_err();
    assert!(failure.contains("is Foe7[1]"), "{failure}");

    let session = game.start(Model::Spectrum48);
    let memory: Vec<_> = (0..=u16::MAX).map(|at| session.spectrum.peek(at)).collect();
    let actors = game.build.inspector().actors(&memory);
    let seen: Vec<_> = actors.iter().map(|it| (it.kind, it.view.x, &*it.variables[0].1)).collect();
    assert_eq!(seen, [("Foe0", 50, "3"), ("Foe0", 60, "3")]);
}

/// Assembly that names a pool keeps it where it is.
#[test]
fn random_games_play_alike_with_pools_shared_and_apart() {
    let mut sharing = 0;
    for seed in seeds(8) {
        let [shared, apart] = [false, true].map(|it| Game::new(&menagerie::game(seed, it)));
        assert!(!apart.has(labels::room_of_pools));
        sharing += usize::from(shared.has(labels::room_of_pools));
        let mut sessions = [&shared, &apart].map(|it| it.start(Model::Spectrum48));
        for tick in 1..=menagerie::TICKS {
            sessions.iter_mut().for_each(|it| run_ticks(it, 1));
            let [one, other] = [(&shared, &sessions[0]), (&apart, &sessions[1])]
                .map(|(game, it)| (game.number(it, "story", 0), game.actors(&it.spectrum)));
            assert_eq!(one, other, "seed {seed}, tick {tick}");
        }
    }
    assert!(sharing >= 6, "only {sharing} games share their pools");
}
