//! PNG files.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::{Image, check_size};
use crate::colour::Rgba;
use crate::{ImportError, Imported, Size};

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// From the header alone.
pub fn size(bytes: &[u8]) -> Imported<Size> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    let header = decoder.read_header_info().map_err(damaged)?;
    let size = (header.width as usize, header.height as usize);
    check_size(size, 1).map(|()| size)
}

pub fn read(bytes: &[u8]) -> Imported<Image> {
    let (width, height) = size(bytes)?;
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; width * height * channels];
    reader.next_frame(&mut samples).map_err(damaged)?;
    let pixel = |samples: &[u8]| match *samples {
        [grey] => Rgba::opaque([grey; 3]),
        [grey, alpha] => Rgba([grey, grey, grey, alpha]),
        [red, green, blue] => Rgba::opaque([red, green, blue]),
        _ => Rgba([samples[0], samples[1], samples[2], samples[3]]),
    };
    let mut image = Image::new((width, height), samples.chunks(channels).map(pixel).collect());
    if reader.info().animation_control.is_some_and(|animation| animation.num_frames > 1) {
        image.warnings.push("only the first frame of an animated PNG is used".into());
    }
    Ok(image)
}

fn damaged(cause: DecodingError) -> ImportError {
    ImportError(match cause {
        DecodingError::IoError(_) => "the PNG is cut short".into(),
        _ => format!("the PNG is damaged: {cause}"),
    })
}
