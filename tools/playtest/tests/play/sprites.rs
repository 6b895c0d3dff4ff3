//! Sprites of random art that wander over each other and the scenery, against a model screen.

use fastrand::Rng;
use zxkit_emulator::Model;
use zxkit_formats::screen::{self, HEIGHT, WIDTH};

use crate::support::Game;

const TICKS: usize = 100;

struct Art(Vec<Vec<char>>);

impl Art {
    fn random((width, height): (usize, usize), marks: &str, random: &mut Rng) -> Self {
        let marks: Vec<char> = marks.chars().collect();
        let row = |_| (0..width).map(|_| marks[random.usize(..marks.len())]).collect();
        Self((0..height).map(row).collect())
    }

    fn source(&self) -> String {
        self.0.iter().map(|row| format!("\"{}\"\n", String::from_iter(row))).collect()
    }

    /// Each pixel that is not see-through, and whether it is ink.
    fn pixels(&self, centre: (i32, i32)) -> impl Iterator<Item = (usize, usize, bool)> {
        let left = centre.0 as usize - self.0[0].len() / 2;
        let rows = (centre.1 as usize - self.0.len() / 2..).zip(&self.0);
        let marks = rows.flat_map(move |(y, row)| (left..).zip(row).map(move |(x, m)| (x, y, *m)));
        marks.filter(|&(.., mark)| mark != '.').map(|(x, y, mark)| (x, y, mark == '#'))
    }
}

/// What a pixel may show. Where the front sprites are level with each other, any may win.
#[derive(Clone, Copy)]
struct Pixel {
    front_centre: Option<i32>,
    may_be_ink: bool,
    may_be_paper: bool,
}

impl Pixel {
    fn new(front_centre: Option<i32>, ink: bool) -> Self {
        Self { front_centre, may_be_ink: ink, may_be_paper: !ink }
    }

    fn paint(&mut self, centre: i32, ink: bool) {
        if Some(centre) > self.front_centre {
            *self = Self::new(Some(centre), ink);
        } else if Some(centre) == self.front_centre {
            self.may_be_ink |= ink;
            self.may_be_paper |= !ink;
        }
    }
}

/// A template that sweeps a pixel at a time to either side, and then leaps about.
fn wandering(random: &mut Rng) -> String {
    let sweep = [[1; 8], [-1; 8], [-1; 8], [1; 8]].concat();
    let mut leaps = |most: i32, count| (0..count).map(|_| random.i32(-most..=most)).collect();
    let (dx, dy) = ([sweep, leaps(9, 8)].concat(), [leaps(1, 32), leaps(9, 8)].concat());
    let list = |steps: Vec<i32>| steps.iter().map(|step| format!(" {step}")).collect::<String>();
    format!("dx{}; dy{}", list(dx), list(dy))
}

/// Plays two sprites of each size, which start as near to `place` as they fit.
fn compare_with_model(sizes: &[(usize, usize)], place: (usize, usize), model: Model, seed: u64) {
    let random = &mut Rng::with_seed(seed);
    let tile = Art::random((8, 8), "#-", random);
    let arts: Vec<_> = sizes.iter().map(|&size| Art::random(size, "##--.", random)).collect();
    let mut text = format!("tile floor \"f\" {{ art {{\n{}}} }}\n", tile.source());
    let mut room = String::from("room arena {\nfill floor\n");
    for (kind, (art, (width, height))) in arts.iter().zip(sizes).enumerate() {
        let (art, steps) = (art.source(), wandering(random));
        text += &format!("template path{kind} {{ {steps} }}\n");
        text += &format!("actor K{kind} {{ sprite {{\n{art}}}; play path{kind} }}\n");
        for _ in 0..2 {
            let x = (place.0 + random.usize(..6)).clamp(width / 2, WIDTH - width.div_ceil(2));
            let y = (place.1 + random.usize(..6)).clamp(height / 2, HEIGHT - height.div_ceil(2));
            room += &format!("K{kind} at {x}, {y}\n");
        }
    }
    let game = Game::new(&(text + &room + "}"));

    let scenery = |index: usize| Pixel::new(None, tile.0[index / WIDTH % 8][index % 8] == '#');
    let scenery: Vec<_> = (0..WIDTH * HEIGHT).map(scenery).collect();
    let mut session = game.start(model);
    let colours = session.spectrum.screen()[screen::BITMAP_BYTES..].to_vec();
    let (mut shifts_seen, mut overlaps) = (vec![0_u8; sizes.len()], 0);
    for tick in 1..=TICKS {
        session.run_tick().unwrap();
        let mut expected = scenery.clone();
        for slot in game.build.actors() {
            let kind: usize = slot.kind[1..].parse().unwrap();
            let actor = slot.read(|address| session.spectrum.peek(address)).unwrap();
            shifts_seen[kind] |= 1 << (actor.x % 8);
            for (x, y, ink) in arts[kind].pixels((actor.x, actor.y)) {
                let pixel = &mut expected[y * WIDTH + x];
                overlaps += usize::from(pixel.front_centre.is_some_and(|other| other != actor.y));
                pixel.paint(actor.y, ink);
            }
        }
        let shown = session.spectrum.screen();
        for (index, pixel) in expected.iter().enumerate() {
            let (x, y) = (index % WIDTH, index / WIDTH);
            let ink = shown[screen::line_offset(y) + x / 8] << (x % 8) & 0x80 != 0;
            let right = if ink { pixel.may_be_ink } else { pixel.may_be_paper };
            assert!(right, "sizes {sizes:?}, tick {tick}: pixel {x}, {y} is wrong");
        }
        assert_eq!(shown[screen::BITMAP_BYTES..], colours, "sizes {sizes:?}, tick {tick}");
    }
    assert!(shifts_seen.iter().all(|&seen| seen == 0xFF), "{sizes:?} miss a shift");
    assert!(overlaps > 0, "{sizes:?} never overlap");
}

#[test]
fn every_width_is_drawn_at_every_shift() {
    for width in 1..=24 {
        let sizes = [(width, 1 + width * 7 % 17), (25 - width, 3)];
        compare_with_model(&sizes, (120, 90), Model::Spectrum48, width as u64);
    }
}

#[test]
fn tall_sprites_cross_the_thirds_of_the_screen() {
    for (seed, (height, y)) in (0..).zip([(9, 60), (21, 64), (24, 126), (32, 128)]) {
        compare_with_model(&[(7, height), (10, height - 1)], (40, y), Model::Spectrum128, seed);
    }
}

#[test]
fn a_crowd_is_drawn_in_each_corner() {
    for (seed, corner) in (0..).zip([(0, 0), (255, 0), (0, 191), (255, 191)]) {
        compare_with_model(&[(16, 16), (8, 8), (5, 11), (1, 1)], corner, Model::Spectrum48, seed);
    }
}
