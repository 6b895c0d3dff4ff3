//! A model of the screen, and random art to paint on it.

use std::ops::Range;

use fastrand::Rng;
use zxkit_formats::screen::{self, BITMAP_BYTES, COLUMNS, HEIGHT, WIDTH};

pub struct Art(Vec<Vec<char>>);

impl Art {
    pub fn random((width, height): (usize, usize), marks: &str, random: &mut Rng) -> Self {
        let marks: Vec<char> = marks.chars().collect();
        let row = |_| (0..width).map(|_| marks[random.usize(..marks.len())]).collect();
        Self((0..height).map(row).collect())
    }

    pub fn source(&self) -> String {
        self.0.iter().map(|row| format!("\"{}\"\n", String::from_iter(row))).collect()
    }

    /// Each pixel of its box, with its mark.
    pub fn marks(&self, (x, y): (i32, i32)) -> impl Iterator<Item = (i32, i32, char)> {
        let left = x - self.0[0].len() as i32 / 2;
        let rows = (y - self.0.len() as i32 / 2..).zip(&self.0);
        rows.flat_map(move |(y, row)| (left..).zip(row).map(move |(x, mark)| (x, y, *mark)))
    }
}

/// What a pixel or a cell may show. Where the front sprites are level, any of them may win.
#[derive(Clone)]
struct Layered<T> {
    front_centre: Option<i32>,
    choices: Vec<T>,
}

impl<T> Layered<T> {
    fn paint(&mut self, centre: i32, value: T) {
        if Some(centre) > self.front_centre {
            *self = Self { front_centre: Some(centre), choices: vec![value] };
        } else if Some(centre) == self.front_centre {
            self.choices.push(value);
        }
    }
}

/// What is painted over a screen.
pub struct Canvas<'s> {
    scenery: &'s [u8],
    area: [Range<i32>; 2],
    pixels: Vec<Layered<bool>>,
    inks: Vec<Layered<u8>>,
    pub overlaps: usize,
    pub clipped: usize,
}

impl<'s> Canvas<'s> {
    pub fn new(scenery: &'s [u8], area: [Range<i32>; 2]) -> Self {
        let pixels = vec![Layered { front_centre: None, choices: Vec::new() }; WIDTH * HEIGHT];
        let inks =
            vec![Layered { front_centre: None, choices: Vec::new() }; screen::BYTES - BITMAP_BYTES];
        Self { scenery, area, pixels, inks, overlaps: 0, clipped: 0 }
    }

    pub fn paint(&mut self, art: &Art, centre: (i32, i32), ink: Option<u8>) {
        let depth = centre.1.clamp(self.area[1].start, self.area[1].end - 1);
        for (x, y, mark) in art.marks(centre) {
            if !self.area[0].contains(&x) || !self.area[1].contains(&y) {
                self.clipped += 1;
                continue;
            }
            let (x, y) = (x as usize, y as usize);
            ink.into_iter().for_each(|ink| self.inks[y / 8 * COLUMNS + x / 8].paint(depth, ink));
            if mark != '.' {
                let pixel = &mut self.pixels[y * WIDTH + x];
                self.overlaps += usize::from(pixel.front_centre.is_some_and(|it| it != depth));
                pixel.paint(depth, mark == '#');
            }
        }
    }

    /// A dot is behind every sprite.
    pub fn paint_dot(&mut self, (x, y): (i32, i32)) {
        let (x, y) = (x as usize & !1, y as usize & !1);
        for offset in [0, 1, WIDTH, WIDTH + 1] {
            self.pixels[y * WIDTH + x + offset].paint(-1, true);
        }
    }

    pub fn first_difference(&self, shown: &[u8]) -> Option<String> {
        let is_ink = |screen: &[u8], x: usize, y| {
            screen[screen::line_offset(y) + x / 8] << (x % 8) & 0x80 != 0
        };
        let pixel = self.pixels.iter().enumerate().find_map(|(index, pixel)| {
            let (x, y) = (index % WIDTH, index / WIDTH);
            let is_right = match &pixel.choices[..] {
                [] => is_ink(shown, x, y) == is_ink(self.scenery, x, y),
                choices => choices.contains(&is_ink(shown, x, y)),
            };
            (!is_right).then(|| format!("pixel {x}, {y} is wrong"))
        });
        pixel.or(self.inks.iter().enumerate().find_map(|(cell, ink)| {
            let [shown, beneath] = [shown, self.scenery].map(|it| it[BITMAP_BYTES + cell]);
            let is_right = match &ink.choices[..] {
                [] => shown == beneath,
                choices => choices.iter().any(|ink| shown == beneath & !7 | ink),
            };
            (!is_right).then(|| {
                format!("the colours of cell {}, {} are wrong", cell % COLUMNS, cell / COLUMNS)
            })
        }))
    }
}
