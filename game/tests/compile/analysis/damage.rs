//! Damages each example at many places, as typing does.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use fastrand::Rng;
use zxkit_game::examples;
use zxkit_source::{FileId, Sources, Span, Token, tokenise};

use super::{Analysed, example_files};

/// In each example.
const PLACES: usize = 20;

/// Where a name starts: a file's path, and an offset in its text before the damage.
type Place = (String, usize);
/// Each reference, and each definition as a reference to itself.
type Facts = BTreeSet<(Place, Place)>;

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

fn facts(game: &Analysed, damage: Option<&Damage>) -> Facts {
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

/// The facts that the damage cost, but for those about the damaged declaration itself, or about a
/// file that is no longer used.
fn lost<'f>(before: &'f Facts, damaged: &Analysed, damage: &Damage) -> Vec<&'f (Place, Place)> {
    let after = facts(damaged, Some(damage));
    let is_read = |path: &str| damaged.sources.paths().any(|it| it.display().to_string() == path);
    let is_outside = |place: &Place| !damage.holds(place) && is_read(&place.0);
    before
        .iter()
        .filter(|it| is_outside(&it.0) && is_outside(&it.1) && !after.contains(it))
        .collect()
}

/// The checker leaves a statement at a name that has lost its meaning, so the rest of that
/// statement can lose its references. No definition is ever lost.
#[test]
fn what_is_outside_a_damaged_declaration_survives() {
    let (mut cases, mut with_losses) = (0, Vec::new());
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
            if !damaged.analysis.has_errors() {
                let (files, mut sources) = (example_files(name, &changed), Sources::default());
                let root = sources.load(&files, &examples::path(name).unwrap()).unwrap();
                let built = zxkit_game::rebuild(&mut sources, root, &files, &Default::default());
                assert_eq!(built.err(), None, "{case} drew no error");
            }
            let lost = lost(&before, &damaged, &damage);
            assert!(lost.iter().all(|(from, to)| from != to), "{case} lost definitions: {lost:?}");
            if !lost.is_empty() {
                let is_used = before.iter().any(|it| !damage.holds(&it.0) && damage.holds(&it.1));
                let is_use = game.sources.text(file)[damage.declaration.clone()].starts_with("use");
                assert!(is_used || is_use, "{case} lost references: {lost:?}");
                with_losses.push(format!("{case} lost {}", lost.len()));
            }
            cases += 1;
        }
    }
    assert!(with_losses.len() * 25 < cases, "of {cases}: {with_losses:#?}");
}
