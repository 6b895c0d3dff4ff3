//! The templates that any file can play.

use zxkit_patterns::{Table, Templates};

use crate::support::{pairs, read, templates};

#[test]
fn there_are_thirty_templates_of_a_byte_a_step_that_fit_the_screen() {
    assert_eq!(Templates::library().own().len(), 30);
    for template in Templates::library().own() {
        let (name, figures) = (template.name(), template.figures());
        assert_eq!(Table::new(template.steps()).bytes().len(), figures.ticks, "{name}");
        assert!(figures.x.count() <= 256 && figures.y.count() <= 192, "{name}");
    }
}

#[test]
fn dives_loops_and_patrols_come_back_to_their_place() {
    let names = "dive dive_loop dive_wide sway circle orbit eight clover pendulum bob square star";
    for name in names.split(' ') {
        assert_eq!(Templates::library().get(name).unwrap().figures().net, (0, 0), "{name}");
    }
}

#[test]
fn any_file_can_build_on_the_library() {
    let hop = Templates::library().get("hop").unwrap();
    assert_eq!(pairs(&templates("template twice { repeat 2 HOP }")[0]), pairs(hop).repeat(2));
}

#[test]
fn an_authors_template_hides_the_librarys() {
    assert_eq!(pairs(read("template dive { dx 1; dy 2 }").unwrap().get("dive").unwrap()), [(1, 2)]);
}
