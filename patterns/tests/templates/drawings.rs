//! What Inkscape puts in a drawing besides plain paths.

use zxkit_patterns::{Templates, import};
use zxkit_source::{MemoryFiles, Sources};

use crate::support::pairs;

const CLONE: &str = include_str!("files/clone.svg");

fn drawing(content: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" viewBox="0 0 100 100"
        xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" stroke="red">{content}</svg>"#
    )
}

fn flying(drawing: &str, path: &str) -> Templates {
    let mut sources = Sources::default();
    let file = sources.add("a.pat", &format!(r#"template a {{ svg "a.svg" path "{path}" }}"#));
    Templates::read(&mut sources, file, &MemoryFiles::from_iter([("a.svg", drawing)])).unwrap()
}

#[test]
fn a_clone_is_found_by_its_label_and_by_its_id() {
    let steps = |path| pairs(&flying(CLONE, path).own()[0]);
    let mirrored: Vec<_> = steps("Entry left").into_iter().map(|(dx, dy)| (-dx, dy)).collect();
    assert_eq!([steps("Entry right"), steps("use200")], [mirrored.clone(), mirrored]);
}

#[test]
fn clones_of_clones_groups_and_symbols_have_their_transforms() {
    let text = drawing(
        r##"<symbol id="stamp"><path d="M0,0 h5"/></symbol>
        <g id="pair"><path id="one" d="M0,0 h5"/><path d="M0,0 v5"/></g>
        <use id="twice" href="#one" transform="scale(2)"/>
        <use id="turned" href="#twice" transform="rotate(90)" x="7"/>
        <use id="both" inkscape:label="Wing" href="#pair" transform="scale(-1)"/>
        <use id="stamped" href="#stamp" transform="scale(3)"/>"##,
    );
    for (path, net) in [
        ("twice", (20, 0)),
        ("turned", (0, 20)),
        ("Wing 1", (-10, 0)),
        ("both 2", (0, -10)),
        ("stamped", (30, 0)),
    ] {
        let templates = flying(&text, path);
        let add = |(x, y), (dx, dy)| (x + dx, y + dy);
        assert_eq!(pairs(&templates.own()[0]).into_iter().fold((0, 0), add), net, "{path}");
        assert!(templates.warnings().is_empty(), "{path}");
    }
}

#[test]
fn clips_masks_and_text_draw_warnings() {
    let text = drawing(
        r#"<clipPath id="c"><rect width="3" height="9"/></clipPath>
        <mask id="m"><rect width="3" height="9" fill="white"/></mask><text>Stage 1</text>
        <path id="cut" d="M0,0 l5,5" clip-path="url(#c)"/><path id="whole" d="M0,0 l5,5"/>
        <g mask="url(#m)"><path id="veiled" d="M0,0 l5,5"/></g>"#,
    );
    assert_eq!(["cut", "whole", "veiled"].map(|it| flying(&text, it).warnings().len()), [1, 0, 1]);
    let mut sources = Sources::default();
    let file = sources.add("a.svg", &text);
    let warnings = import::svg_warnings(&sources, file).unwrap();
    assert_eq!(
        Vec::from_iter(warnings.iter().map(|it| it.message())),
        [
            "the path `cut` is clipped or masked, but is flown whole",
            "the path `veiled` is clipped or masked, but is flown whole",
            "the drawing's text is left out",
        ]
    );
}
