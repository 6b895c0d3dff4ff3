//! `machine 128k`: what goes into banks, and that it comes out again.

use fastrand::Rng;
use zxkit_emulator::{Address, Loader, Model, Rule};
use zxkit_formats::screen;
use zxkit_game::{Section, labels};
use zxkit_language_tests::saga;
use zxkit_playtest::Session;
use zxkit_source::MemoryFiles;

use crate::player::row;
use crate::support::{Game, run_ticks};
use crate::unpack::random_data;

const MODELS_WITH_BANKS: [Model; 3] = [Model::Spectrum128, Model::Plus2A, Model::Pentagon];

fn checked_session(game: &Game, model: Model) -> Session {
    let mut spectrum = Loader::instant(model, game.build.tape()).unwrap();
    spectrum.check_rules(Rule::ALL);
    spectrum.expect_steady_timing();
    Session::attach(&game.build, spectrum).unwrap()
}

fn enter(game: &Game, session: &mut Session, room: &str) {
    let pokes = game.build.inspector().go_to(room, [20, 150]).unwrap();
    pokes.into_iter().for_each(|(address, value)| session.spectrum.poke(address, value));
}

/// What the AY's three voices are to do. The interrupt may have come while another bank was in.
fn voices(game: &Game, session: &Session) -> [u16; 3] {
    let address = |voice: u16| Address::new(game.address(labels::voices) + 2 * voice, Some(0));
    [0, 1, 2].map(|voice| session.spectrum.peek_word(address(voice)))
}

#[test]
fn a_saga_that_is_twice_the_size_of_a_48k_plays_every_chapter() {
    let mut game = Game::new(&saga::text(saga::CHAPTERS, "128k"));
    let bytes_of = |group: &str| {
        let items = game.build.memory_use().items.iter();
        items.filter(|it| it.group == group).map(|it| it.bytes).sum::<usize>()
    };
    let [scripts, text, sounds] = ["scripts", "text", "sounds"].map(bytes_of);
    assert!(scripts > 32_768 && text > 12_000 && sounds > 18_000, "{}", game.build.memory_use());

    let mut session = checked_session(&game, Model::Spectrum128);
    for chapter in (0..saga::CHAPTERS).rev() {
        enter(&game, &mut session, &format!("chapter{chapter}"));
        run_ticks(&mut session, 2);
        for nth in 0..saga::VERSES {
            assert_eq!(row(&session.spectrum, nth), saga::verse(chapter, nth));
        }
        assert_eq!(row(&session.spectrum, 23), saga::title(chapter));
    }
    assert!(session.spectrum.breach().is_none(), "{:?}", session.spectrum.breach());
    MODELS_WITH_BANKS.into_iter().for_each(|model| game.passes_on(model));
}

#[test]
fn overlays_that_a_room_has_together_never_overlap() {
    let game = Game::new(&saga::text(12, "128k"));
    let (overlays, map) = (game.build.overlays().all(), game.build.memory_map());
    // One for each chapter, and one for each book.
    assert_eq!(overlays.len(), 12 + 3);
    let area = map.region(Section::Overlays);
    assert!(!area.is_contended());
    assert!(3 * area.bytes < overlays.iter().map(|it| it.addresses.len()).sum());
    for (index, one) in overlays.iter().enumerate() {
        let [start, end] = [one.addresses.start, one.addresses.end].map(usize::from);
        assert!(area.range().start <= start && end <= area.range().end, "{}", one.name);
        assert_eq!(map.region_at(one.stored_at).unwrap().section, Section::Bank);
        for other in &overlays[..index] {
            let meet = one.rooms.iter().any(|room| other.rooms.contains(room));
            let overlap = one.addresses.clone().any(|it| other.addresses.contains(&it));
            assert!(!(meet && overlap), "{} and {}", one.name, other.name);
        }
    }
}

#[test]
fn the_inspector_knows_a_template_that_an_overlay_plays() {
    let paths = ["48k", "128k"].map(|machine| {
        let game = Game::new(&saga::text(8, machine));
        let mut session = game.start(Model::Spectrum128);
        enter(&game, &mut session, "chapter6");
        run_ticks(&mut session, 8);
        let actors = game.build.inspector().actors(&session.spectrum.scratch().memory);
        let guard = actors.into_iter().find(|it| it.kind == "Guard1").unwrap();
        guard.template.map(|it| (it.name.to_owned(), it.steps_taken, it.path)).unwrap()
    });
    assert_eq!(paths[0], paths[1]);
}

/// Most interrupts come while a picture is being unpacked, and some of those with its bank in.
#[test]
fn a_tune_keeps_time_while_pictures_come_out_of_banks() {
    let mut random = Rng::with_seed(1);
    let pictures = [(); 2].map(|()| Vec::from_iter((0..screen::BYTES).map(|_| random.u8(..128))));
    let notes: Vec<_> = (0..500).map(|_| format!("{}4", random.char('A'..='G'))).collect();
    let heard = |machine: &str, model: Model| {
        let text = format!(
            r#"game {{ machine {machine} }}
            tune air {{ beat 1; voice "{}"; voice "C2 . E2"; voice "G5 -" }}
            room one {{ picture "0.scr"; on enter {{ tune air; enter two }} }}
            room two {{ picture "1.scr"; on enter {{ enter one }} }}"#,
            notes.join(" ")
        );
        let [first, second] = pictures.clone();
        let files = [("game.zx", text.into_bytes()), ("0.scr", first), ("1.scr", second)];
        let files = MemoryFiles::from_iter(files);
        let game = Game::load("game.zx".as_ref(), &files, zxkit_game::build).unwrap();
        let mut session = checked_session(&game, model);
        for nth in [1, 0, 1] {
            session.run_tick().unwrap();
            assert!(session.spectrum.screen() == pictures[nth], "{machine} on a {model}");
        }
        let mut session = checked_session(&game, model);
        let frame = |_| {
            session.spectrum.run_frames(1).unwrap();
            voices(&game, &session)
        };
        let heard: Vec<_> = (0..320).map(frame).skip_while(|it| it[0] == 0).take(300).collect();
        assert!(session.spectrum.breach().is_none(), "{:?}", session.spectrum.breach());
        heard
    };
    let expected = heard("48k", Model::Spectrum128);
    assert_eq!(expected.len(), 300);
    for model in MODELS_WITH_BANKS {
        assert_eq!(heard("128k", model), expected, "on a {model}");
    }
}

#[test]
fn a_sound_is_the_same_from_a_bank() {
    let heard = ["48k", "128k"].map(|machine| {
        let game = Game::new(&format!(
            "game {{ machine {machine} }}
             sound siren {{ tone 300 to 3000 for 20; noise 900 for 5 fading }}
             room hall {{ on enter {{ sound siren }} }}"
        ));
        let mut session = game.start(Model::Spectrum128);
        let mut periods = Vec::new();
        session.spectrum.set_breakpoint(game.address(labels::write_third_voice), true);
        for _ in 0..100 {
            if session.spectrum.run().unwrap() == Some(game.address(labels::write_third_voice)) {
                periods.push(session.spectrum.registers().de);
            }
        }
        periods
    });
    assert!(heard[0].len() >= 25, "{:?}", heard[0]);
    assert_eq!(heard[0], heard[1]);
}

#[test]
fn random_pictures_come_out_of_every_bank() {
    const PICTURES: usize = 12;
    let picture = |seed| random_data(screen::BYTES, &mut Rng::with_seed(seed as u64));
    let noise = |seed| {
        let (mut random, mut bytes) = (Rng::with_seed(seed as u64), picture(seed));
        bytes[..3800].fill_with(|| random.u8(..));
        bytes
    };
    let pictures: Vec<_> =
        (0..PICTURES).map(|it| if it < 3 { picture(it) } else { noise(it) }).collect();
    let room = |it| format!("room hall{it} {{ picture \"{it}.scr\" }}\n");
    let text = format!("game {{ machine 128k }}\n{}", (0..PICTURES).map(room).collect::<String>());
    let named = (0..).zip(&pictures).map(|(it, bytes)| (format!("{it}.scr"), bytes.clone()));
    let files = MemoryFiles::from_iter(named.chain([("game.zx".to_owned(), text.into_bytes())]));
    let hasty = |sources: &mut _, root, files: &dyn zxkit_source::Files| {
        zxkit_game::rebuild(sources, root, files, &Default::default())
    };
    let game = Game::load("game.zx".as_ref(), &files, hasty).unwrap();
    let banks = game.build.memory_map().regions().iter().filter(|it| it.section == Section::Bank);
    assert_eq!(banks.filter(|it| it.bytes > 0).count(), 5);
    let mut session = checked_session(&game, Model::Plus2A);
    for (index, picture) in pictures.iter().enumerate() {
        enter(&game, &mut session, &format!("hall{index}"));
        session.run_tick().unwrap();
        assert!(session.spectrum.screen() == picture, "picture {index}");
    }
}

#[test]
fn an_authors_own_packed_data_and_tune_need_no_bank() {
    let packed = zx0::Compressor::new().compress(&[7, 8, 9, 7, 8, 9, 7, 8]).output;
    let packed: Vec<_> = packed.iter().map(u8::to_string).collect();
    let mut game = Game::new(&format!(
        "game {{ machine 128k }}
         var list[8]; var first[300] = 5
         tune air {{ voice \"C4\" }}
         room hall {{ on enter {{ tune air; asm {{
                 ld hl,.packed
                 ld de,var.list
                 call unpack
                 ld hl,.tune
                 jp start_tune
         .packed: db {}
         .tune:  db 1,2,0,2,TUNE_LOOPS
         }} }} }}
         test \"it unpacks\" {{
           run 1 tick; expect list[1] = 7 and list[6] = 9 and list[8] = 8 and first[300] = 5
         }}",
        packed.join(",")
    ));
    game.passes_on(Model::Spectrum128);
    let mut session = game.start(Model::Spectrum128);
    run_ticks(&mut session, 4);
    assert_eq!(voices(&game, &session).map(|it| it > 0), [false, true, false]);
}

#[test]
fn a_rooms_scripts_may_be_larger_than_a_bank() {
    let sums = |count: usize| {
        "total = total + 300; if total > 9000 { total = total - 9000 }\n".repeat(count)
    };
    // In one routine, and in several.
    let procedures: String =
        (0..5).map(|it| format!("procedure part{it} {{ {} }}\n", sums(142))).collect();
    for (declarations, script) in
        [(String::new(), sums(710)), (procedures, "part0; part1; part2; part3; part4".to_owned())]
    {
        let mut game = Game::new(&format!(
            "game {{ machine 128k }}
             var total: number
             {declarations}
             room hall {{ on enter {{ {script} }} }}
             room yard {{ on enter {{ {} }} }}
             room shed {{ on enter {{ {} }} }}
             test \"they add up\" {{
               run 1 tick; expect total = 6000
               enter yard; run 1 tick; enter shed; run 1 tick; expect total = 8100
             }}",
            sums(3),
            sums(4)
        ));
        let scripts = game.build.memory_use().items.iter();
        let of_hall =
            scripts.filter(|it| it.name == "room.hall" || it.name.starts_with("procedure"));
        assert!(of_hall.map(|it| it.bytes).sum::<usize>() > 16_384, "{}", game.build.memory_use());
        game.passes_on(Model::Spectrum128);
    }
}
