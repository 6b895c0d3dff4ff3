//! What a layer, and the groups that it is in, do to the pixels of its tiles.

use std::array;

use tiled::{Color, LayerData};

use crate::blend::Blend;
use crate::colour::{Rgba, faded};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    /// What red, green, blue and alpha are multiplied by. The last includes the opacity.
    tint: [u8; 4],
    blend: Blend,
}

impl Look {
    pub const PLAIN: Self = Self { tint: [255; 4], blend: Blend::Normal };

    /// That of `layer`, in a group that has this look.
    pub fn of_child(self, layer: &LayerData) -> Self {
        let mut tint = (layer.tint_color)
            .map_or([255; 4], |Color { red, green, blue, alpha }| [red, green, blue, alpha]);
        tint[3] = (f32::from(tint[3]) * layer.opacity).round() as u8;
        Self {
            tint: array::from_fn(|at| faded(tint[at], self.tint[at])),
            blend: layer.blend_mode.parse().unwrap_or(Blend::Normal),
        }
    }

    pub fn is_invisible(self) -> bool {
        self.tint[3] == 0
    }

    pub fn is_faint(self) -> bool {
        (1..255).contains(&self.tint[3])
    }

    pub fn is_blended(self) -> bool {
        self.blend != Blend::Normal
    }

    pub fn paint(self, pixel: Rgba, back: Rgba) -> Rgba {
        let tinted = Rgba(array::from_fn(|at| faded(pixel.0[at], self.tint[at])));
        self.blend.paint(tinted, back, 255)
    }
}
