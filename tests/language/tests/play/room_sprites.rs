//! Sprites that are packed, and made ready on entering a room.

use fastrand::Rng;
use zxkit_emulator::Model;
use zxkit_game::{SpriteForm, labels};

use crate::canvas::Art;
use crate::support::{Builder, Game, SPRITE_FORMS, run_ticks};

fn compile(text: &str, build: Builder) -> Game {
    Game::compile("game.zx".as_ref(), text, build).unwrap()
}

fn frames(size: (usize, usize), marks: &str, count: usize, random: &mut Rng) -> String {
    (0..count).map(|_| format!("{{\n{}}} ", Art::random(size, marks, random).source())).collect()
}

fn bytes_of(game: &Game, name: &str) -> usize {
    let items = game.build.memory_use().items.iter().filter(|it| it.name == name);
    items.map(|it| it.bytes).sum()
}

/// Three rooms that a script goes round, with every way of keeping a frame.
fn menagerie(seed: u64) -> String {
    let random = &mut Rng::with_seed(seed);
    let mut size = || (random.usize(2..=20), random.usize(2..=18));
    let sizes = [size(), size(), size(), size()];
    let ways = [("##-.", ""), ("#.", ""), ("#....", "outlined"), ("#-", "")];
    let floor = Art::random((8, 8), "#-", random).source();
    let mut text = format!("tile floor \"f\" {{ art {{\n{floor}}}; paper blue }}\n");
    for (kind, (size, (marks, option))) in sizes.into_iter().zip(ways).enumerate() {
        let [right, down] = [(); 2].map(|()| frames(size, marks, 2, random));
        let (ink, speed) = (["", "ink red"][kind % 2], 1 + kind % 3);
        text += &format!(
            "actor K{kind} {{\nsprite right {right} every 2 {option}\nsprite down {down} {option}
                {ink}; speed {speed}; edges open
                repeat 9 {{ move right }}; repeat 3 {{ move down }}
                repeat 9 {{ move left }}; repeat 3 {{ move up }}\n}}\n"
        );
    }
    for (room, [one, other]) in [[0, 1], [2, 1], [3, 2]].into_iter().enumerate() {
        text += &format!(
            "room r{room} {{ fill floor; K{one} at 100, 60; K{other} at 103, 66; K{one} at 250, 2
                wait 30; enter r{} }}\n",
            (room + 1) % 3
        );
    }
    text
}

#[test]
fn packed_frames_look_the_same_as_those_on_the_tape() {
    for seed in 0..4 {
        let text = menagerie(seed);
        let screens = |game: &Game| {
            let mut session = game.start(Model::Spectrum48);
            let screen = |_| {
                session.run_tick().unwrap();
                session.spectrum.screen().to_vec()
            };
            (0..130).map(screen).collect::<Vec<_>>()
        };
        let on_tape = Game::new(&text);
        assert!(!on_tape.has(labels::sprite_cache));
        let expected = screens(&on_tape);
        for (form, build) in SPRITE_FORMS {
            let game = compile(&text, build);
            assert!([labels::mirror_pixels, labels::flip_pixels].iter().all(|it| game.has(it)));
            assert_eq!(game.has(labels::make_compiled), form == SpriteForm::Compiled);
            assert_eq!(game.has(labels::make_preshifted), form == SpriteForm::Preshifted);
            let wrong = screens(&game).iter().zip(&expected).position(|(one, other)| one != other);
            assert_eq!(wrong, None, "the first wrong tick, {form}, with seed {seed}");
        }
    }
}

#[test]
fn the_fullest_room_fills_the_cache_exactly() {
    let random = &mut Rng::with_seed(0);
    for height in [1, 2, 7, 8, 9, 12, 15, 16, 17, 23, 24, 25, 32, 33] {
        let art = frames((random.usize(1..=20), height), "##--..", 2, random);
        let (ink, edges) = (["", "ink red"][height % 2], ["block", "open"][height / 2 % 2]);
        let text = format!(
            "actor A {{ sprite {art}\n{ink}; edges {edges}; speed {}; move right }}
             room only {{ A at 60, 90 }}",
            1 + height % 3
        );
        for (form, build) in SPRITE_FORMS {
            let game = compile(&text, build);
            let mut session = game.start(Model::Spectrum48);
            run_ticks(&mut session, 1);
            let end = session.spectrum.peek_word(game.address(labels::cache_end));
            let used = end - game.address(labels::sprite_cache);
            assert_eq!(used, game.address(labels::SPRITE_CACHE_BYTES), "{height} lines, {form}");
        }
    }
}

/// Two rooms, each with a kind of its own. `habit` is that of the first.
fn two_rooms(sprite: &str, habit: &str) -> Game {
    let text = format!(
        "actor A {{ sprite {sprite}\n{habit} }}
         actor B {{ sprite {{ \"#\" }} }}
         room one {{ A at 64, 90 }}
         room two {{ B at 64, 90 }}"
    );
    compile(&text, SPRITE_FORMS[1].1)
}

#[test]
fn a_room_makes_only_the_shifts_that_its_actors_can_reach() {
    let art = frames((16, 16), "##-.", 1, &mut Rng::with_seed(0));
    let shifts = |habit| {
        let game = two_rooms(&art, habit);
        let mut session = game.start(Model::Spectrum48);
        run_ticks(&mut session, 1);
        session.spectrum.peek(game.address(labels::wanted_shifts))
    };
    assert_eq!(shifts("move up"), 0b0000_0001);
    assert_eq!(shifts("edges bounce; on spawn { heading = up }; move ahead"), 0b0000_0001);
    assert_eq!(shifts("speed 4; move left"), 0b0001_0001);
    assert_eq!(shifts("speed 2; edges bounce; move ahead"), 0b0101_0101);
    assert_eq!(shifts("speed 1.5; move left"), 0b1111_1111);
    assert_eq!(shifts("x = random(200)"), 0b1111_1111);
}

#[test]
fn mirror_images_and_masks_that_can_be_worked_out_are_not_stored() {
    let art = frames((16, 16), "#..", 4, &mut Rng::with_seed(0));
    let bare = bytes_of(&two_rooms(&art, ""), "A, packed");
    assert!(bare <= 4 * 32 + 24, "{bare}");
    for sprite in [format!("right {art}"), format!("down {art}"), format!("right {art} outlined")] {
        let bytes = bytes_of(&two_rooms(&sprite, ""), "A, packed");
        assert!(bytes <= bare + 8, "{bytes} bytes, and {bare} for the ink alone");
    }
}

#[test]
fn a_room_that_starts_again_keeps_its_sprites() {
    let art = frames((16, 16), "##-.", 4, &mut Rng::with_seed(0));
    let game = two_rooms(&art, "move left; wait 2; restart room");
    let mut session = game.start(Model::Spectrum48);
    run_ticks(&mut session, 1);
    let (wanted, entered) =
        (game.address(labels::wanted_shifts), game.address(labels::rooms_entered));
    session.spectrum.poke(wanted, 0);
    run_ticks(&mut session, 10);
    assert!(session.spectrum.peek(entered) > 1);
    assert_eq!(session.spectrum.peek(wanted), 0);
}
