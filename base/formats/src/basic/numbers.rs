//! The five bytes in which the ROM keeps a number.

/// The ROM's own reading of digits may be this far out, as a part of the value.
const READING_ERROR: f64 = 4e-9;
/// Half of the last bit of the smallest mantissa.
const PRECISION: f64 = 1.0 / (1_u64 << 32) as f64;

pub fn value(bytes: [u8; 5]) -> f64 {
    match bytes {
        [0, 0, low, high, _] => u16::from_le_bytes([low, high]).into(),
        [0, _, low, high, _] => f64::from(u16::from_le_bytes([low, high])) - 65536.0,
        // The sign takes the place of the mantissa's top bit, which is always set.
        [exponent, mantissa @ ..] => {
            let size = f64::from(u32::from_be_bytes(mantissa) | 1 << 31);
            let sign = if mantissa[0] < 0x80 { 1.0 } else { -1.0 };
            sign * size * 2_f64.powi(i32::from(exponent) - 160)
        }
    }
}

/// Whether the ROM would make this value of the text.
pub fn is_written_as(value: f64, text: &str) -> bool {
    let text = text.replace(' ', "");
    let written = match text.strip_prefix("BIN") {
        Some(bits) => u16::from_str_radix(&format!("0{bits}"), 2).ok().map(f64::from),
        None => text.parse().ok(),
    };
    written.is_some_and(|written| (written - value).abs() <= value.abs() * READING_ERROR)
}

/// The fewest digits that give it, and all of a whole number's.
pub fn digits(value: f64) -> String {
    let rounded = (0..10).filter_map(|places| format!("{value:.places$e}").parse::<f64>().ok());
    let mut near = rounded.filter(|it| (it - value).abs() < value.abs() * PRECISION);
    match near.next().unwrap_or(value) {
        _ if value.fract() == 0.0 && value.abs() < 1e10 => value.to_string(),
        value if (1e-5..1e10).contains(&value.abs()) => value.to_string(),
        value => format!("{value:e}"),
    }
}
