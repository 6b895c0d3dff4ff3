//! What each statement means. Adding a test of an error is adding a file to `errors`.

use crate::support::{flown, pairs, read, templates};

#[test]
fn moves_give_their_steps() {
    let cases: &[(&str, &[(i8, i8)])] = &[
        ("dx 1, -2 3; dy 0 -1, 127", &[(1, 0), (-2, -1), (3, 127)]),
        ("dx 1; dy 2; dx 3; dy 4", &[(1, 2), (3, 4)]),
        ("speed 1.5; forward 6", &[(2, 0), (1, 0), (2, 0), (1, 0)]),
        ("speed 5; line 6, -8; wait 2", &[(3, -4), (3, -4), (0, 0), (0, 0)]),
        ("heading down; forward 1; turn left 90; forward 1", &[(0, 1), (1, 0)]),
        ("heading up left; forward 1.4", &[(-1, -1)]),
        ("turn right 360 radius 8 over 4", &[(8, 8), (-8, 8), (-8, -8), (8, -8)]),
        ("wave 16 swing 5 over 4", &[(4, -5), (4, 5), (4, 5), (4, -5)]),
        ("svg \"m 9,9 h 2 v -1\"", &[(1, 0), (1, 0), (0, -1)]),
        ("repeat 2 { dx 1; dy 0; wait 1 }", &[(1, 0), (0, 0), (1, 0), (0, 0)]),
        ("play { speed 3; forward 3 }; forward 1", &[(3, 0), (1, 0)]),
        ("duration 2; forward 10", &[(5, 0), (5, 0)]),
        ("forward 4 at 2", &[(2, 0), (2, 0)]),
        ("forward 16 over 4 ticks ease in", &[(1, 0), (3, 0), (5, 0), (7, 0)]),
        ("forward 16 over 4 ease out", &[(7, 0), (5, 0), (3, 0), (1, 0)]),
        ("forward 16 over 4 ease in and out", &[(2, 0), (6, 0), (6, 0), (2, 0)]),
        ("mirror { dx 1 2; dy 3 4 }", &[(-1, 3), (-2, 4)]),
        ("flip { dx 1 2; dy 3 4 }", &[(1, -3), (2, -4)]),
        ("reverse { dx 1 2; dy 3 4 }", &[(-2, -4), (-1, -3)]),
        ("rotate right 90 { dx 1 2; dy 3 4 }", &[(-3, 1), (-4, 2)]),
        ("scale 2, 3 { dx 1 2; dy 3 4 }", &[(2, 9), (4, 12)]),
    ];
    for (statements, steps) in cases {
        assert_eq!(pairs(&flown(statements)), *steps, "{statements}");
        assert_eq!(
            pairs(&flown(&statements.to_uppercase().replace("H 2 V -1", "h 2 v -1"))),
            *steps
        );
    }
}

#[test]
fn a_curve_through_the_corners_of_a_square_is_a_circle() {
    for (x, y) in flown("curve (20, 20), (-20, 20), (-20, -20), home").positions() {
        assert!((f64::from(x).hypot(f64::from(y - 20)) - 20.0).abs() < 0.75, "{x}, {y}");
    }
}

#[test]
fn a_corner_is_not_cut() {
    assert!(flown("speed 3; line (20, 0), (0, 20)").positions().contains(&(20, 0)));
}

#[test]
fn y_up_is_for_the_numbers_of_one_file_and_not_for_words() {
    let net = |text: &str| read(text).unwrap().get("a").unwrap().figures().net;
    assert_eq!(net("y up\ntemplate a { dx 1; dy 2; line 0, 3; heading 90; forward 4 }"), (1, -9));
    assert_eq!(net("y up\ntemplate a { heading down; forward 4; svg \"M0,0 V2\" }"), (0, 6));
    assert_eq!(net("use \"rise.pat\"\ntemplate a { play rise; line 0, 10 }"), (0, 7));
}

#[test]
fn a_path_from_inkscape_is_found_by_label_or_id_and_measured_in_pixels() {
    let arch = flown(r#"svg "art/waves.svg" path "big ARCH""#).figures();
    assert_eq!((arch.net, arch.y), ((80, 0), -9..=9));
    let circle = flown(r#"svg "art\waves.svg" path "path222""#).figures();
    assert_eq!((circle.net, circle.x, circle.y), ((0, 0), -40..=0, -20..=20));
}

#[test]
fn the_longest_template_is_allowed() {
    assert_eq!(flown("repeat 64 { forward 64 }").steps().len(), zxkit_patterns::MAX_STEPS);
}

#[test]
fn a_long_chain_of_templates_resolves_on_a_small_stack() {
    let chain: String =
        (0..999).map(|it| format!("template t{it} = mirror t{}\n", it + 1)).collect();
    let first = || pairs(&templates(&(chain + "template t999 { dx 1; dy 2 }"))[0]);
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(first).unwrap();
    assert_eq!(thread.join().unwrap(), [(-1, 2)]);
}

#[test]
fn copies_of_an_intricate_template_stop_at_the_limit() {
    let copies: String = (0..999).map(|it| format!("template t{it} = coil\n")).collect();
    let text = format!("template coil {{ turn left 36000 radius 50 over 4000 }}\n{copies}");
    assert_eq!(read(&text).unwrap_err().matches("over 5000000 points").count(), 1);
}

#[test]
fn errors_show_the_line_and_the_cause() {
    insta::glob!("errors/*.pat", |path| {
        let text = std::fs::read_to_string(path).unwrap();
        insta::assert_snapshot!(read(&text).expect_err("an error"));
    });
}
