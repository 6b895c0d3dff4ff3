//! Which names of tiles the scripts and the tests may use. Tiles are numbered before those are
//! checked, so this goes by their words, and may take in a variable that has a tile's name.

use std::collections::{BTreeSet, HashSet};

use zxkit_source::{Sources, Span, Spanned, Token, tokenise};

use crate::check::declare::catalogue::{Catalogue, with_qualities};
use crate::syntax::Program;
use crate::syntax::room::Part;

pub struct Mentions {
    /// Of tiles and of qualities, in lower case.
    pub names: BTreeSet<String>,
    /// Whether there may be a `tile(P) =` or a `change`.
    pub may_lay_tiles: bool,
}

impl Mentions {
    pub fn find(program: &Program, sources: &Sources, catalogue: &Catalogue) -> Self {
        let worlds = program.worlds.iter().map(|it| it.name.span);
        let declared: HashSet<_> =
            program.tiles.iter().map(|it| it.name.span).chain(worlds).collect();
        let parts = program.rooms.iter().flat_map(|room| &room.parts);
        let fills: HashSet<_> = parts
            .filter_map(|it| if let Part::Fill(name) = &it.value { Some(name.span) } else { None })
            .collect();
        let tokens = program.files.iter().flat_map(|&file| tokenise(sources, file));
        let words: HashSet<_> = words_outside(tokens, &declared)
            .into_iter()
            .filter(|span| !fills.contains(span))
            .map(|span| sources.slice(span).to_ascii_lowercase())
            .collect();
        let names = with_qualities(catalogue.by_name.keys()).filter(|&it| words.contains(it));
        Self {
            names: names.map(str::to_owned).collect(),
            may_lay_tiles: words.contains("tile") || words.contains("change"),
        }
    }
}

/// The words that are no part of the declarations of some names.
fn words_outside(
    tokens: impl Iterator<Item = Spanned<Token>>,
    declared: &HashSet<Span>,
) -> Vec<Span> {
    let (mut words, mut depth, mut is_inside) = (Vec::new(), 0_usize, false);
    for Spanned { value, span } in tokens {
        match value {
            Token::OpenBrace => depth += 1,
            Token::CloseBrace => depth = depth.saturating_sub(1),
            Token::Word if declared.contains(&span) => {
                words.pop(); // its keyword
                is_inside = true;
            }
            Token::Word => {
                // A declaration has no word after its name but in its braces.
                is_inside &= depth > 0;
                words.extend((!is_inside).then_some(span));
            }
            _ => {}
        }
    }
    words
}
