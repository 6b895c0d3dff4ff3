//! Definitions and references in games that have no mistakes.

use std::collections::{BTreeMap, HashMap};

use zxkit_game::examples;
use zxkit_source::{Sort, Span};

use super::Analysed;

fn every_name() -> Analysed {
    let game = Analysed::text(include_str!("every_name.zx"));
    assert!(!game.analysis.has_errors(), "{}", game.rendered());
    game
}

#[test]
fn each_definition_has_its_sort_its_lines_and_its_parent() {
    let game = every_name();
    let own = game.analysis.definitions().filter(|it| !game.is_bundled(it.extent));
    let outline = own.map(|it| {
        let (first, text) = (game.sources.line_number(it.extent), game.sources.slice(it.extent));
        format!("{first}-{} {}\n", first + text.lines().count() - 1, game.describe(it.name.span))
    });
    insta::assert_snapshot!(outline.collect::<String>());
}

#[test]
fn each_use_leads_to_its_definition() {
    let game = every_name();
    let lines = (1..).zip(include_str!("every_name.zx").lines());
    let listing = lines.map(|(number, line)| match game.meanings(number).join(", ") {
        meanings if meanings.is_empty() => format!("{line}\n"),
        meanings => format!("{line}  // {meanings}\n"),
    });
    insta::assert_snapshot!(listing.collect::<String>());
}

/// A use that was missed, or that leads to the wrong definition, is left with an unknown name.
#[test]
fn everything_in_an_example_can_be_renamed_by_its_references() {
    for name in examples::names() {
        let game = Analysed::example(name, &HashMap::new());
        let mut texts = HashMap::new();
        let renamed = names_to_change(&game);
        for (&span, number) in renamed.iter().rev() {
            let old = || game.sources.text(span.file()).to_owned();
            let text = texts.entry(game.path(span).to_owned()).or_insert_with(old);
            text.replace_range(span.range(), &format!("renamed_{number}"));
        }
        let after = Analysed::example(name, &texts);
        assert!(renamed.len() > 10, "{name}");
        assert_eq!(after.rendered(), "", "{name}");
        assert_eq!(after.analysis.references().count(), game.analysis.references().count());
    }
}

/// Each name's span, with a number that it shares with all that references join it to.
fn names_to_change(game: &Analysed) -> BTreeMap<Span, usize> {
    let analysis = &game.analysis;
    let mut groups: BTreeMap<_, _> =
        analysis.definitions().map(|it| it.name.span).zip(0..).collect();
    for reference in analysis.references() {
        let group = groups[&reference.definition];
        let merged = *groups.entry(reference.span).or_insert(group);
        groups.values_mut().filter(|it| **it == merged).for_each(|it| *it = group);
    }
    // A Tiled map may name actors, their variables and tiles, and no reference leads into it.
    let has_map = analysis.definitions().any(|it| it.sort == Sort::World);
    let is_fixed = |&span: &Span| {
        game.is_bundled(span)
            || analysis.definition(span).is_some_and(|it| match it.sort {
                Sort::Game | Sort::Test | Sort::World => true,
                Sort::Actor | Sort::Variable | Sort::Tile => has_map,
                _ => it.name.is("title"),
            })
    };
    let fixed: Vec<_> = groups.iter().filter(|it| is_fixed(it.0)).map(|it| *it.1).collect();
    groups.retain(|_, group| !fixed.contains(group));
    groups
}
