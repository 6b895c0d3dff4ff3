//! Saving a drawing changes its own template, and nothing else in the file.

use std::path::Path;

use zxkit_patterns::{Draft, Drawing, Templates};
use zxkit_source::{MemoryFiles, Sources};

fn open(text: &str, name: &str) -> Draft {
    let files = MemoryFiles::default();
    Draft::open(&mut Sources::default(), Path::new("a.pat"), text, Some(name), &files).unwrap()
}

fn triangle() -> Drawing {
    Drawing { points: vec![(50, 50), (80, 40), (60, 70), (50, 50)], is_curved: true, speed: 1.5 }
}

#[test]
fn a_new_template_goes_at_the_end_in_the_files_own_line_ends_and_directions() {
    let text = "\u{FEFF}y up // as PLOT\r\ntemplate a { wait 1 }";
    let added =
        "\r\n\r\ntemplate b {\r\n  speed 1.5\r\n  curve (30, 10), (-20, -30), home\r\n}\r\n";
    assert_eq!(open(text, "b").text_with(&triangle()), format!("{text}{added}"));
}

#[test]
fn a_drawn_template_keeps_its_layout_and_comments() {
    let file = |speed: &str, path: &str| {
        format!(
            "// é\ntemplate A {{ // one\n\tspeed {speed} // two\n\t{path} // three\n}} over 9\n"
        )
    };
    let draft = open(&file("3", "line 4, 5, // inside\n 6, 7"), "a");
    assert_eq!(draft.drawing().points, [(0, 0), (4, 5), (10, 12)]);
    let saved = draft.text_with(&triangle());
    assert_eq!(saved, file("1.5", "// inside\n\tcurve (30, -10), (-20, 30), home"));
    assert_eq!(open(&saved, "a").drawing().points, [(0, 0), (30, -10), (10, 20), (0, 0)]);
}

#[test]
fn any_other_template_is_replaced_but_for_its_comments() {
    let draft = open("template a {\n  forward 9 // out\n  wait 3\n} // end\ntemplate b = a\n", "a");
    assert!(draft.is_traced());
    let body = "{\n  // out\n  speed 1.5\n  curve (30, -10), (-20, 30), home\n}";
    assert_eq!(draft.text_with(&triangle()), format!("template a {body} // end\ntemplate b = a\n"));
}

#[test]
fn a_tracing_stays_within_a_pixel_and_a_half_of_its_template() {
    for template in Templates::library().own() {
        let draft = open("", template.name());
        let traced = draft.flown(draft.drawing(), &MemoryFiles::default()).unwrap();
        let line = |&[from, to]: &[(f64, f64); 2]| kurbo::Line::new(from, to);
        let path: Vec<_> = template.path().array_windows().map(line).collect();
        for point in traced.path() {
            let is_near = |it| {
                kurbo::ParamCurveNearest::nearest(it, point.into(), 0.0).distance_sq < 1.5 * 1.5
            };
            assert!(path.iter().any(is_near), "{} at {point:?}", template.name());
        }
    }
}

#[test]
fn a_name_must_be_one_word() {
    let files = MemoryFiles::default();
    for name in ["", "9lives", "two words", "é", "a = hop; template b"] {
        let opened =
            Draft::open(&mut Sources::default(), Path::new("a.pat"), "", Some(name), &files);
        assert!(opened.err().unwrap()[0].message().starts_with("a template cannot be called"));
    }
    assert_eq!(open("", "_Fly__2").name(), "_Fly__2");
}
