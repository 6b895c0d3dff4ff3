//! The blend modes of layers, as the W3C's "Compositing and Blending" defines most of them.

use std::array;

use crate::colour::Rgba;

/// Red, green and blue, from 0 to 1.
type Rgb = [f32; 3];

/// In the order of Aseprite's numbers. As text, they have Tiled's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::FromRepr)]
#[strum(serialize_all = "kebab-case")]
pub enum Blend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Add,
    Subtract,
    Divide,
}

impl Blend {
    /// `front`, faded to `opacity`, painted over `back`. Over nothing, every mode is normal.
    pub fn paint(self, front: Rgba, back: Rgba, opacity: u8) -> Rgba {
        if self == Self::Normal {
            return front.over(back, opacity);
        }
        let [above, below] = [front, back].map(|pixel| pixel.0.map(|it| f32::from(it) / 255.0));
        let rgb = |[red, green, blue, _]: [f32; 4]| [red, green, blue];
        let (mixed, share) = (self.mix(rgb(above), rgb(below)), below[3]);
        let level =
            |gun: usize| (255.0 * (mixed[gun] * share + above[gun] * (1.0 - share))).round();
        Rgba([level(0) as u8, level(1) as u8, level(2) as u8, front.0[3]]).over(back, opacity)
    }

    fn mix(self, front: Rgb, back: Rgb) -> Rgb {
        let each = |mix: fn(f32, f32) -> f32| {
            array::from_fn(|gun| mix(front[gun], back[gun]).clamp(0.0, 1.0))
        };
        match self {
            Self::Normal => front,
            Self::Multiply => each(|front, back| front * back),
            Self::Screen => each(screen),
            Self::Overlay => each(|front, back| hard_light(back, front)),
            Self::Darken => each(f32::min),
            Self::Lighten => each(f32::max),
            Self::ColorDodge => each(|front, back| ratio(back, 1.0 - front)),
            Self::ColorBurn => each(|front, back| 1.0 - ratio(1.0 - back, front)),
            Self::HardLight => each(hard_light),
            Self::SoftLight => each(soft_light),
            Self::Difference => each(|front, back| (front - back).abs()),
            Self::Exclusion => each(|front, back| front + back - 2.0 * front * back),
            Self::Hue => lit_like(saturated_like(front, back), back),
            Self::Saturation => lit_like(saturated_like(back, front), back),
            Self::Color => lit_like(front, back),
            Self::Luminosity => lit_like(back, front),
            Self::Add => each(|front, back| front + back),
            Self::Subtract => each(|front, back| back - front),
            Self::Divide => each(|front, back| ratio(back, front)),
        }
    }
}

fn ratio(part: f32, whole: f32) -> f32 {
    if part == 0.0 { 0.0 } else { (part / whole).min(1.0) }
}

fn screen(front: f32, back: f32) -> f32 {
    front + back - front * back
}

fn hard_light(front: f32, back: f32) -> f32 {
    if front <= 0.5 { 2.0 * front * back } else { screen(2.0 * front - 1.0, back) }
}

fn soft_light(front: f32, back: f32) -> f32 {
    let lighter =
        if back <= 0.25 { ((16.0 * back - 12.0) * back + 4.0) * back } else { back.sqrt() };
    back + (2.0 * front - 1.0) * if front <= 0.5 { back * (1.0 - back) } else { lighter - back }
}

fn extremes([red, green, blue]: Rgb) -> (f32, f32) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturated_like(colour: Rgb, model: Rgb) -> Rgb {
    let ((least, most), (model_least, model_most)) = (extremes(colour), extremes(model));
    colour.map(|level| ratio(level - least, most - least) * (model_most - model_least))
}

/// With the model's luminosity, and as much greyer as it must be to stay in range.
fn lit_like(colour: Rgb, model: Rgb) -> Rgb {
    let luminosity = |[red, green, blue]: Rgb| 0.3 * red + 0.59 * green + 0.11 * blue;
    let (wanted, tint) = (luminosity(model), colour.map(|level| level - luminosity(colour)));
    let (least, most) = extremes(tint);
    let kept = ratio(wanted, least.abs()).min(ratio(1.0 - wanted, most.abs()));
    tint.map(|level| wanted + level * kept)
}
