//! PNG files.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::{Image, check_size};
use crate::colour::Rgba;
use crate::{ImportError, Imported};

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub fn read(bytes: &[u8]) -> Imported<Image> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = (header.width as usize, header.height as usize);
    check_size((width, height), 1)?;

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
    Ok(Image::new((width, height), samples.chunks(channels).map(pixel).collect()))
}

fn damaged(cause: DecodingError) -> ImportError {
    ImportError(match cause {
        DecodingError::IoError(_) => "the PNG is cut short".into(),
        _ => format!("the PNG is damaged: {cause}"),
    })
}
