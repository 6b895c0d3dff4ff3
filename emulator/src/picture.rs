//! A picture in true colour.

/// A picture in true colour, of at least one pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    pixels: Vec<u32>,
}

impl Picture {
    /// With the red, green and blue that `rgb` gives for each x and y. It panics if a side is 0.
    pub fn from_fn(width: usize, height: usize, rgb: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        let pixel = |index| {
            let [red, green, blue] = rgb(index % width, index / width);
            u32::from_be_bytes([0, red, green, blue])
        };
        Self::from_pixels(width, (0..width * height).map(pixel).collect())
    }

    /// The reverse of [`Self::pixels`]. It panics unless they make one or more whole rows.
    pub fn from_pixels(width: usize, pixels: Vec<u32>) -> Self {
        let is_whole = !pixels.is_empty() && pixels.len().is_multiple_of(width);
        assert!(is_whole, "a picture is one or more whole rows");
        Self { width, pixels }
    }

    /// In pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// In pixels.
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Each as `0x00RRGGBB`, row by row from the top left.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The contents of a PNG file.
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
