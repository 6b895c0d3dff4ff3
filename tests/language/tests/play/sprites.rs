//! Sprites of random art that wander over each other and the scenery, against a model screen.

use std::collections::BTreeSet;

use fastrand::Rng;
use zxkit_emulator::Model;
use zxkit_formats::screen::BITMAP_BYTES;

use crate::canvas::{Art, Canvas};
use crate::support::{Builder, Game, SPRITE_FORMS, run_ticks};

const TICKS: usize = 60;

#[derive(Clone, Copy)]
struct Scene<'s> {
    sizes: &'s [(usize, usize)],
    /// Two sprites of each size start as near to this as they can.
    place: (i32, i32),
    model: Model,
    edges: &'s str,
    /// The cells that a panel takes from each side.
    margin: i32,
    has_ink: bool,
    /// How much memory is kept from the sprites.
    ballast: usize,
    build: Builder,
}

const PLAIN: Scene = Scene {
    sizes: &[(16, 16), (8, 8), (5, 11), (1, 1)],
    place: (120, 90),
    model: Model::Spectrum48,
    edges: "block",
    margin: 0,
    has_ink: false,
    ballast: 0,
    build: zxkit_game::build,
};

/// A template that sweeps a pixel at a time to either side, and then leaps about and back.
fn wandering(random: &mut Rng) -> String {
    let sweep = [[1; 8], [-1; 8], [-1; 8], [1; 8]].concat();
    let mut leaps = |most: i32, count| {
        let out: Vec<_> = (0..count / 2).map(|_| random.i32(-most..=most)).collect();
        out.iter().copied().chain(out.iter().map(|step| -step)).collect()
    };
    let (dx, dy) = ([sweep, leaps(12, 12)].concat(), [leaps(1, 32), leaps(12, 12)].concat());
    let list = |steps: Vec<i32>| steps.iter().map(|step| format!(" {step}")).collect::<String>();
    format!("dx{}; dy{}", list(dx), list(dy))
}

impl Scene<'_> {
    fn area(&self) -> [std::ops::Range<i32>; 2] {
        [256, 192].map(|size| 8 * self.margin..size - 8 * self.margin)
    }

    fn ink(&self, kind: usize) -> Option<u8> {
        (self.has_ink && kind != 1).then_some(kind as u8 + 1)
    }

    fn text(&self, arts: &[Art], random: &mut Rng) -> String {
        let tile = Art::random((8, 8), "#-", random).source();
        let mut text =
            format!("tile floor \"f\" {{ art {{\n{tile}}}; paper yellow; ink black }}\n");
        for side in ["top", "bottom", "left", "right"].iter().filter(|_| self.margin > 0) {
            text += &format!("panel {side} {} {{ }}\n", self.margin);
        }
        for (index, start) in (0..self.ballast).step_by(4096).enumerate() {
            text += &format!("var ballast{index}[{}]\n", (self.ballast - start).min(4096));
        }
        let mut room = String::from("room arena {\nfill floor\n");
        for (kind, (art, &(width, height))) in arts.iter().zip(self.sizes).enumerate() {
            let (art, steps, edges) = (art.source(), wandering(random), self.edges);
            let ink = self.ink(kind).map_or("", |ink| {
                ["ink blue", "", "ink magenta", "ink green"][usize::from(ink) - 1]
            });
            text += &format!("template path{kind} {{ {steps} }}\n");
            text += &format!(
                "actor K{kind} {{ sprite {{\n{art}}}; edges {edges}\n{ink}\nplay path{kind} }}\n"
            );
            for _ in 0..2 {
                let [across, down] = self.area();
                let [x, y] = [(self.place.0, across, width), (self.place.1, down, height)].map(
                    |(at, area, size)| {
                        let (at, size) = (at + random.i32(-3..=3), size as i32);
                        if edges == "block" {
                            at.clamp(area.start + size / 2, area.end - (size + 1) / 2)
                        } else {
                            at
                        }
                    },
                );
                room += &format!("K{kind} at {x}, {y}\n");
            }
        }
        text + &room + "}"
    }

    /// Gives the forms that the frames took.
    fn compare_with_model(&self, seed: u64) -> BTreeSet<String> {
        let (random, sizes) = (&mut Rng::with_seed(seed), self.sizes);
        let arts: Vec<_> = sizes.iter().map(|&size| Art::random(size, "##--.", random)).collect();
        let game = Game::compile("game.zx".as_ref(), &self.text(&arts, random), self.build);
        let game = game.unwrap();
        let mut session = game.start(self.model);
        let scenery = session.spectrum.screen().to_vec();
        let (mut shifts_seen, mut overlaps, mut clipped) = (vec![0_u8; sizes.len()], 0, 0);
        for tick in 1..=TICKS {
            session.run_tick().unwrap();
            let mut canvas = Canvas::new(&scenery, self.area());
            for slot in game.build.actors() {
                let kind: usize = slot.kind[1..].parse().unwrap();
                let actor = slot.read(|address| session.spectrum.peek(address)).unwrap();
                shifts_seen[kind] |= 1 << (actor.x & 7);
                canvas.paint(&arts[kind], (actor.x, actor.y), self.ink(kind));
            }
            let difference = canvas.first_difference(session.spectrum.screen());
            assert_eq!(difference, None, "sizes {sizes:?}, seed {seed}, tick {tick}");
            (overlaps, clipped) = (overlaps + canvas.overlaps, clipped + canvas.clipped);
        }
        assert!(shifts_seen.iter().all(|&seen| seen == 0xFF), "{sizes:?} miss a shift");
        assert!(overlaps > 0, "{sizes:?} never overlap");
        assert_eq!(clipped > 0, self.edges != "block");
        let items = game.build.memory_use().items.iter().filter(|item| item.group == "sprites");
        items.filter_map(|item| Some(item.name.split_once(", ")?.1.to_owned())).collect()
    }
}

#[test]
fn every_width_is_drawn_at_every_shift() {
    for width in 1..=32 {
        let sizes = [(width, 1 + width * 7 % 17), (33 - width, 3)];
        Scene { sizes: &sizes, ..PLAIN }.compare_with_model(width as u64);
    }
}

#[test]
fn every_form_that_a_room_makes_is_drawn_at_every_shift() {
    let sizes = [(1, 1), (8, 8), (9, 17), (16, 16), (15, 9), (23, 24), (34, 15), (3, 33)];
    for (seed, sizes) in (0..).zip(sizes.chunks(2)) {
        for (_, build) in SPRITE_FORMS {
            let has_ink = seed % 2 == 1;
            Scene { sizes, build, has_ink, place: (60, 62), ..PLAIN }.compare_with_model(seed);
        }
    }
}

#[test]
fn the_largest_sprites_are_drawn_in_every_form_and_clipped() {
    let builders = SPRITE_FORMS.map(|it| it.1).into_iter().chain([PLAIN.build]);
    for (seed, build) in (0..).zip(builders) {
        let sizes = [(64, 64), (41 + 4 * seed as usize, 6)];
        let scene = Scene { sizes: &sizes, build, has_ink: seed != 1, ..PLAIN };
        scene.compare_with_model(seed);
        let place = [(16, 16), (240, 16), (16, 176), (240, 176)][seed as usize % 4];
        Scene { place, margin: 2, edges: "open", ..scene }.compare_with_model(seed);
    }
}

#[test]
fn a_sprite_as_high_as_the_play_area_is_clipped_at_either_end() {
    let sizes = [(64, 64), (7, 50)];
    Scene { sizes: &sizes, place: (128, 96), margin: 8, edges: "open", has_ink: true, ..PLAIN }
        .compare_with_model(0);
}

#[test]
fn the_largest_stamp_is_drawn_and_rubbed_out_in_every_form() {
    let random = &mut Rng::with_seed(0);
    let (tile, art) = (Art::random((8, 8), "#-", random), Art::random((64, 64), "##--.", random));
    let text = format!(
        "tile floor \"f\" {{ art {{\n{}}}; paper yellow; ink black }}
         actor Idol {{ sprite {{\n{}}}; drawn in cells; ink red; wait 3; remove }}
         room shrine {{ fill floor; Idol at 95, 61 }}",
        tile.source(),
        art.source()
    );
    for build in SPRITE_FORMS.map(|it| it.1).into_iter().chain([PLAIN.build]) {
        let game = Game::compile("game.zx".as_ref(), &text, build).unwrap();
        let mut session = game.start(Model::Spectrum48);
        session.run_tick().unwrap();
        let stamped = session.spectrum.screen().to_vec();
        run_ticks(&mut session, 8);
        let bare = session.spectrum.screen();
        assert!(bare[..BITMAP_BYTES].chunks(256).all(|line| line.iter().all(|&it| it == line[0])));
        let mut canvas = Canvas::new(bare, PLAIN.area());
        canvas.paint(&art, (95, 61), Some(2));
        assert_eq!(canvas.first_difference(&stamped), None);
    }
}

#[test]
fn tall_sprites_cross_the_thirds_of_the_screen() {
    for (seed, (height, y)) in (0..).zip([(9, 60), (21, 64), (24, 126), (32, 128)]) {
        let sizes = [(7, height), (10, height - 1)];
        Scene { sizes: &sizes, place: (40, y), model: Model::Spectrum128, ..PLAIN }
            .compare_with_model(seed);
    }
}

#[test]
fn a_crowd_is_drawn_in_each_corner() {
    for (seed, place) in (0..).zip([(0, 0), (255, 0), (0, 191), (255, 191)]) {
        Scene { place, has_ink: seed % 2 == 0, ..PLAIN }.compare_with_model(seed);
    }
}

#[test]
fn sprites_are_clipped_at_every_edge_of_the_screen_and_of_a_smaller_area() {
    let sizes = [(32, 32), (16, 16), (9, 5), (2, 1)];
    for margin in [0, 2] {
        let [left, top, right, bottom] =
            [8 * margin, 8 * margin, 256 - 8 * margin, 192 - 8 * margin];
        for (seed, place) in (0..).zip([(left, top), (right, top), (left, bottom), (right, bottom)])
        {
            let scene =
                Scene { sizes: &sizes, place, margin, edges: "open", has_ink: seed != 1, ..PLAIN };
            scene.compare_with_model(seed);
            Scene { build: SPRITE_FORMS[3].1, ..scene }.compare_with_model(seed);
        }
    }
}

#[test]
fn less_memory_gives_smaller_forms_that_look_the_same() {
    let sizes = [(32, 32), (17, 30), (24, 9), (7, 16)];
    let forms = [0, 9_000, 14_000, 17_000, 18_500].map(|ballast| {
        Scene { sizes: &sizes, ballast, place: (120, 60), has_ink: true, ..PLAIN }
            .compare_with_model(ballast as u64)
    });
    assert!(forms[0].contains("compiled") && forms[4].contains("unshifted"), "{forms:?}");
    assert!(forms.iter().any(|it| it.contains("preshifted")), "{forms:?}");
}
