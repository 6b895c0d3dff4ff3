//! From the colours of paint programs to the Spectrum's.

use std::cmp::Reverse;
use std::fmt;

use zxkit_formats::screen::{Colour, distance};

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
    pub(crate) fn nearest(rgb: [u8; 3]) -> Self {
        let shade = |number: u8| Self { colour: Colour::from_bits(number), bright: number > 8 };
        let off = |shade: &Self| distance(shade.colour.rgb(shade.bright), rgb);
        (0..16).map(shade).min_by_key(off).expect("there are shades")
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
