//! Sprites of 16x16 pixels, as rows in the game language.

use fastrand::Rng;

/// How much a crowd's art costs to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A shape with a rim of paper, as most sprites are.
    Outlined,
    /// See-through pixels in every byte, so that none can simply be stored.
    Ragged,
    /// Four kinds of outlined shape, each with two frames.
    Varied,
}

impl Look {
    pub const ALL: [Self; 3] = [Self::Outlined, Self::Varied, Self::Ragged];

    /// The `sprite` of each kind.
    pub fn sprites(self) -> Vec<String> {
        let random = &mut Rng::with_seed(1);
        match self {
            Self::Outlined => vec![outlined(random)],
            Self::Ragged => vec![block(|_, _| ['#', '-', '.'][random.usize(..3)])],
            Self::Varied => (0..4).map(|_| outlined(random) + &outlined(random)).collect(),
        }
    }
}

/// A disc with random markings.
pub fn outlined(random: &mut Rng) -> String {
    block(|x, y| match (f64::from(x) - 7.5).hypot(f64::from(y) - 7.5) {
        8.2.. => '.',
        7.0.. => '-',
        _ => ['#', '#', '-'][random.usize(..3)],
    })
}

fn block(mut pixel: impl FnMut(u8, u8) -> char) -> String {
    let row = |y| format!("\"{}\"\n", String::from_iter((0..16).map(|x| pixel(x, y))));
    format!("{{\n{}}} ", String::from_iter((0..16).map(row)))
}
