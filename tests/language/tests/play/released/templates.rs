//! Templates take the steps that they took.

use zxkit_patterns::{Template, Templates};
use zxkit_source::Disk;

use super::stored::assert_unchanged;
use super::{frozen, read};

fn line(template: &Template) -> String {
    let steps = template.steps().iter().map(|step| format!(" {},{}", step.dx, step.dy));
    format!("{}{}\n", template.name(), steps.collect::<String>())
}

#[test]
fn written_templates_take_the_same_steps() {
    let (templates, _) =
        read("templates/shapes.pat", |sources, file| Templates::read(sources, file, &Disk));
    let steps: String = templates.own().iter().map(line).collect();
    assert_unchanged("templates/shapes.steps", "in its steps", &steps);
}

#[test]
fn the_library_keeps_its_templates() {
    // The library may grow, so only the stored names are asked for.
    let stored = std::fs::read_to_string(frozen("templates/library.steps")).unwrap();
    let names = stored.lines().filter_map(|line| line.split(' ').next());
    let steps: String = names.filter_map(|name| Templates::library().get(name)).map(line).collect();
    assert_eq!(steps.lines().count(), 30);
    assert_unchanged("templates/library.steps", "in its steps", &steps);
}
