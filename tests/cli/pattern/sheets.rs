//! The contact sheets that show templates as pictures.

use crate::support::Folder;

const FLYER: [u8; 4] = [0xFF, 0xE0, 0x3C, 0xFF];

fn sheet(name: &str) -> Folder {
    let folder = Folder::with("a.pat", "template dash { speed 4; forward 80 }");
    folder.run(&format!("zxkit pattern show a.pat -o {name}")).succeeds();
    folder
}

#[test]
fn the_svg_has_the_figures_and_the_png_has_its_dots() {
    let (svg, png) = (sheet("a.svg").text("a.svg"), sheet("a.png").picture("a.png"));
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let elements = |tag| svg.descendants().filter(move |node| node.has_tag_name(tag));
    let texts: Vec<_> = elements("text").filter_map(|node| node.text()).collect();
    let figures = ["20 ticks, 20 bytes", "x 0 to 80, y 0 to 0", "net 80,0, top speed 4.0"];
    assert_eq!((texts[0], &texts[1..]), ("dash", &figures[..]));

    let dots: Vec<_> = elements("circle").filter(|it| !it.has_attribute("stroke")).collect();
    assert_eq!(dots.len(), 21);
    for dot in dots {
        let [x, y] =
            ["cx", "cy"].map(|it| dot.attribute(it).unwrap().parse::<f64>().unwrap() as usize);
        assert_eq!(
            format!("#{:06x}", png.pixels()[y * png.width() + x]),
            dot.attribute("fill").unwrap()
        );
    }
}

#[test]
fn the_gif_flies_the_path_at_true_speed() {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let file = sheet("a.gif").read("a.gif");
    let frames = options.read_info(&file[..]).unwrap().into_iter().map(Result::unwrap);
    let front = |frame: gif::Frame| {
        assert_eq!(frame.delay, 4, "two ticks are 4/100 of a second");
        let rows = frame.buffer.as_chunks().0.chunks(frame.width.into());
        rows.filter_map(|row| row.iter().rposition(|&pixel| pixel == FLYER)).max().unwrap()
    };
    let fronts: Vec<_> = frames.take(11).map(front).collect();
    let stride = (fronts[10] - fronts[0]) / 10;
    assert!(stride > 40, "{fronts:?}");
    assert!(fronts.array_windows().all(|[a, b]| (b - a).abs_diff(stride) <= 1), "{fronts:?}");
}
