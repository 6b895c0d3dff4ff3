//! From the colours of paint programs to the Spectrum's.

use std::cmp::Reverse;
use std::fmt;

use zxkit_formats::screen::Colour;

/// A game's own ink and paper, which settle what a picture leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    /// What a blank cell gets as its ink, if that shows on its paper.
    pub ink: Colour,
    /// What transparent scenery becomes, and the first choice for any paper.
    pub paper: Colour,
    /// Decides for a cell that has nothing but black in it.
    pub bright: bool,
}

impl Default for Colours {
    /// White on black.
    fn default() -> Self {
        Self { ink: Colour::White, paper: Colour::Black, bright: false }
    }
}

/// One of the fifteen colours that the Spectrum shows. It is displayed as `bright red`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade {
    /// The nearest of the eight.
    pub colour: Colour,
    /// False for black.
    pub bright: bool,
}

impl Shade {
    /// At either brightness, the nearest colour has each gun lit that is more than half way there.
    pub(crate) fn nearest([red, green, blue]: [u8; 3]) -> Self {
        const LEVELS: [u8; 2] = [0xD7, 0xFF];
        let (mut bits, mut distances) = ([0; 2], [0; 2]);
        for (index, lit) in LEVELS.into_iter().enumerate() {
            for (bit, level) in [(2, red), (4, green), (1, blue)] {
                let is_lit = level > lit / 2;
                let gap = u32::from(if is_lit { level.abs_diff(lit) } else { level });
                bits[index] |= bit * u8::from(is_lit);
                distances[index] += gap * gap;
            }
        }
        let bright = distances[1] < distances[0];
        Self { colour: Colour::from_bits(bits[usize::from(bright)]), bright }
    }
}

impl fmt::Display for Shade {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name: &str = self.colour.into();
        write!(formatter, "{}{name}", if self.bright { "bright " } else { "" })
    }
}

/// A pixel of a picture file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub fn opaque([red, green, blue]: [u8; 3]) -> Self {
        Self([red, green, blue, 255])
    }

    /// Its colour, unless it is more transparent than not.
    pub fn rgb(self) -> Option<[u8; 3]> {
        let [red, green, blue, alpha] = self.0;
        (alpha >= 128).then_some([red, green, blue])
    }

    pub fn shade(self) -> Option<Shade> {
        self.rgb().map(Shade::nearest)
    }

    pub fn colour(self) -> Option<Colour> {
        self.shade().map(|shade| shade.colour)
    }

    /// This pixel, faded to `opacity`, painted over `back`.
    pub fn over(self, back: Self, opacity: u8) -> Self {
        let front_share = u32::from(self.0[3]) * u32::from(opacity) / 255;
        let back_share = u32::from(back.0[3]) * (255 - front_share) / 255;
        let alpha = front_share + back_share;
        let mix = |gun: usize| {
            (u32::from(self.0[gun]) * front_share + u32::from(back.0[gun]) * back_share)
                / alpha.max(1)
        };
        Self([mix(0), mix(1), mix(2), alpha].map(|level| level as u8))
    }
}

/// One level from 0 to 255, as a share of another.
pub fn faded(level: u8, by: u8) -> u8 {
    (u16::from(level) * u16::from(by) / 255) as u8
}

/// How many pixels there are of each colour, normal and bright.
#[derive(Default)]
pub struct Census([[usize; 2]; 8]);

impl FromIterator<Shade> for Census {
    fn from_iter<Shades: IntoIterator<Item = Shade>>(shades: Shades) -> Self {
        let mut census = Self::default();
        for shade in shades {
            census.0[shade.colour as usize][usize::from(shade.bright)] += 1;
        }
        census
    }
}

impl Census {
    pub fn count(&self, colour: Colour) -> usize {
        self.0[colour as usize].iter().sum()
    }

    pub fn has(&self, colour: Colour) -> bool {
        self.count(colour) > 0
    }

    /// The colours present, the commonest first and of equals the darkest.
    pub fn colours(&self) -> Vec<Colour> {
        let mut colours: Vec<_> = Colour::ALL.into_iter().filter(|&c| self.has(c)).collect();
        colours.sort_by_key(|&colour| Reverse(self.count(colour)));
        colours
    }

    pub fn shades(&self) -> Vec<Shade> {
        let both = |colour| [false, true].map(|bright| Shade { colour, bright });
        let present = |shade: &Shade| self.0[shade.colour as usize][usize::from(shade.bright)] > 0;
        self.colours().into_iter().flat_map(both).filter(present).collect()
    }

    /// Whether most pixels of these colours are bright. Black has no say.
    pub fn mostly_bright(&self, colours: &[Colour]) -> Option<bool> {
        let lit = colours.iter().filter(|&&colour| colour != Colour::Black);
        let votes = |bright: usize| lit.clone().map(|&c| self.0[c as usize][bright]).sum::<usize>();
        (votes(0) + votes(1) > 0).then(|| votes(1) > votes(0))
    }
}

#[cfg(test)]
mod tests {
    use zxkit_formats::screen::distance;

    use super::*;

    #[test]
    fn the_nearest_shade_is_the_one_that_a_search_of_the_palette_finds() {
        let levels = || (0..=255).step_by(17).chain([107, 108, 127, 128, 215, 234, 235, 236]);
        let pairs = levels().flat_map(|red| levels().map(move |green| (red, green)));
        for rgb in pairs.flat_map(|(red, green)| levels().map(move |blue| [red, green, blue])) {
            let all = (0..16).map(|it| Shade { colour: Colour::from_bits(it), bright: it > 8 });
            let found = all.min_by_key(|it| distance(it.colour.rgb(it.bright), rgb));
            assert_eq!(Some(Shade::nearest(rgb)), found, "{rgb:?}");
        }
    }
}
