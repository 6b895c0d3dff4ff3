//! A picture in true colour.

/// Pixels as `0x00RRGGBB`, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    pixels: Vec<u32>,
}

impl Picture {
    pub fn from_fn(width: usize, height: usize, rgb: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        let pixel = |index| {
            let [red, green, blue] = rgb(index % width, index / width);
            u32::from_be_bytes([0, red, green, blue])
        };
        Self { width, pixels: (0..width * height).map(pixel).collect() }
    }

    pub fn from_pixels(width: usize, pixels: Vec<u32>) -> Self {
        Self { width, pixels }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn to_png(&self) -> Vec<u8> {
        let rgb = |pixel: &u32| pixel.to_be_bytes().into_iter().skip(1);
        let data: Vec<u8> = self.pixels.iter().flat_map(rgb).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&data));
        written.expect("the data fits the size, and memory cannot fail to take it");
        file
    }
}
