//! The figures of `docs/performance.md`. An argument picks one part.

mod host;
mod screen;
mod scripts;

const PARTS: [(&str, fn()); 3] =
    [("screen", screen::report), ("scripts", scripts::report), ("host", host::report)];

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |name: &str| wanted.as_ref().is_none_or(|wanted| wanted == name);
    let names = PARTS.map(|(name, _)| name);
    assert!(names.into_iter().any(is_wanted), "the parts are {}", names.join(", "));
    PARTS.into_iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, report)| report());
}
