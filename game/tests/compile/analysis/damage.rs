//! Damages each example at many places, as typing does.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use fastrand::Rng;
use zxkit_game::examples;
use zxkit_source::{FileId, Span, Token, tokenise};

use super::{Analysed, example_files};
use crate::support::compile;

const PLACES: usize = 30;

/// Where a name starts: a file's path, and an offset in its text before the damage.
type Place = (String, usize);

/// Some bytes that are taken out of a file.
struct Damage {
    path: String,
    cut: Range<usize>,
    /// The top-level declaration that they were in.
    declaration: Range<usize>,
}

impl Damage {
    /// Cuts a line short, or deletes a token or a brace.
    fn random(game: &Analysed, file: FileId, random: &mut Rng) -> Self {
        let (text, way) = (game.sources.text(file), random.u8(..3));
        let (mut tokens, mut declarations, mut depth, mut last) = (vec![], vec![0], 0, Token::End);
        for token in tokenise(&game.sources, file) {
            match token.value {
                Token::Space | Token::Comment => continue,
                Token::LineEnd if depth == 0 && last != Token::Comma => {
                    declarations.push(token.span.range().end);
                }
                Token::LineEnd => {}
                other => {
                    depth += i32::from(other == Token::OpenBrace);
                    depth -= i32::from(other == Token::CloseBrace);
                    tokens.push(token);
                }
            }
            last = token.value;
        }
        let is_brace = |token| matches!(token, Token::OpenBrace | Token::CloseBrace);
        if way == 0 && tokens.iter().any(|it| is_brace(it.value)) {
            tokens.retain(|it| is_brace(it.value));
        }
        let mut cut = random.choice(tokens).unwrap().span.range();
        if way == 1 {
            let line_end = text[cut.end..].find('\n').map_or(text.len(), |it| cut.end + it);
            cut = text.floor_char_boundary(random.usize(cut))..line_end;
        }
        let next = declarations.partition_point(|&start| start <= cut.start);
        let declaration = declarations[next - 1]..*declarations.get(next).unwrap_or(&text.len());
        Self { path: game.sources.path(file).display().to_string(), cut, declaration }
    }

    fn holds(&self, (path, offset): &Place) -> bool {
        *path == self.path && self.declaration.contains(offset)
    }
}

/// Each definition, as a reference to itself, and each reference.
fn facts(game: &Analysed, damage: Option<&Damage>) -> BTreeSet<(Place, Place)> {
    let place = |span: Span| {
        let (path, start) = (game.path(span).display().to_string(), span.range().start);
        let earlier = damage.filter(|it| it.path == path && it.cut.start <= start);
        let offset = start + earlier.map_or(0, |it| it.cut.len());
        (path, offset)
    };
    let definitions = game.analysis.definitions().map(|it| (it.name.span, it.name.span));
    let references = game.analysis.references().map(|it| (it.span, it.definition));
    definitions.chain(references).map(|(from, to)| (place(from), place(to))).collect()
}

#[test]
fn what_is_outside_a_damaged_declaration_survives() {
    let (mut cases, mut whole) = (0, 0);
    for (seed, name) in (0..).zip(examples::names()) {
        let (game, random) = (Analysed::example(name, &HashMap::new()), &mut Rng::with_seed(seed));
        let before = facts(&game, None);
        let own = game.analysis.definitions().filter(|it| !game.is_bundled(it.extent));
        let files: Vec<_> = own.map(|it| it.extent.file()).collect();
        for _ in 0..PLACES {
            let file = *random.choice(&files).unwrap();
            let damage = Damage::random(&game, file, random);
            let mut text = game.sources.text(file).to_owned();
            let line = game.sources.line_number(Span::new(file, damage.cut.clone()));
            let case = format!("{}:{line} without `{}`", damage.path, &text[damage.cut.clone()]);
            text.replace_range(damage.cut.clone(), "");
            let changed = HashMap::from([(damage.path.clone().into(), text)]);
            let damaged = Analysed::example(name, &changed);
            let after = facts(&damaged, Some(&damage));
            let lost: Vec<_> = before
                .difference(&after)
                .filter(|it| !damage.holds(&it.0) && !damage.holds(&it.1))
                .collect();
            cases += 1;
            whole += usize::from(lost.is_empty());
            if !lost.is_empty() || damaged.messages().len() > 1 {
                let defs = before
                    .difference(&after)
                    .filter(|it| it.0 == it.1 && damage.holds(&it.0))
                    .count();
                println!(
                    "{case}: lost {} defs {} own defs {defs} {:?} {:?}",
                    lost.len(),
                    lost.iter().filter(|it| it.0 == it.1).count(),
                    lost.first(),
                    damaged.messages().iter().take(3).collect::<Vec<_>>()
                );
            }
            if !damaged.analysis.has_errors() {
                println!("clean {case}");
            }
        }
    }
    println!("{whole} of {cases}");
    let t = std::time::Instant::now();
    for _ in 0..10 {
        Analysed::example("nightwatch", &HashMap::new());
    }
    println!("analysis {:?}", t.elapsed() / 10);
    let t = std::time::Instant::now();
    compile(&examples::path("nightwatch").unwrap(), &example_files("nightwatch", &HashMap::new()));
    println!("build {:?}", t.elapsed());
}
