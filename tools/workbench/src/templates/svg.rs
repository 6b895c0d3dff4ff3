//! A sheet as SVG.

use kurbo::{Point, Size};

use super::Sheet;
use crate::canvas::{Colour, Font, Mark, PEN};
use crate::look::BACKGROUND;

impl Sheet {
    /// The text of an SVG file.
    pub fn to_svg(&self) -> String {
        let Size { width, height } = self.size;
        let background = (Mark::Box(self.size.to_rect()), BACKGROUND);
        let marks = [&background].into_iter().chain(&self.marks);
        let elements: String = marks.map(|(mark, colour)| element(mark, *colour) + "\n").collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"monospace\" \
             stroke=\"none\">\n{elements}</svg>\n"
        )
    }
}

fn element(mark: &Mark, colour: Colour) -> String {
    let fill = format!(r##"fill="#{colour:06x}""##);
    let stroke = format!(r##"fill="none" stroke="#{colour:06x}" stroke-width="{PEN}""##);
    let circle =
        |Point { x, y }, radius| format!(r#"circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#);
    match *mark {
        Mark::Box(area) => {
            let (Point { x, y }, Size { width, height }) = (area.origin(), area.size());
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {fill}/>"#)
        }
        Mark::Lines(ref points) => {
            let points: Vec<_> =
                points.iter().map(|it| format!("{:.1},{:.1}", it.x, it.y)).collect();
            format!(r#"<polyline points="{}" {stroke} stroke-linejoin="bevel"/>"#, points.join(" "))
        }
        Mark::Dot { centre, radius } => format!("<{} {fill}/>", circle(centre, radius)),
        Mark::Ring { centre, radius } => format!("<{} {stroke}/>", circle(centre, radius)),
        // Names and figures have no characters that XML reserves.
        Mark::Text { corner, ref text, font } => {
            // A monospaced letter is three fifths as wide as its font's size.
            let size = font.cell().width / 0.6;
            let (x, y) = (corner.x, corner.y + 0.8 * font.cell().height);
            let weight = if font == Font::Bold { "bold" } else { "normal" };
            let style = format!(r#"font-size="{size:.1}" font-weight="{weight}" {fill}"#);
            format!(r#"<text x="{x}" y="{y:.1}" {style}>{text}</text>"#)
        }
    }
}
