//! Finding a game's files, and parsing them with the library's.

use std::collections::HashSet;
use std::rc::Rc;

use zxkit_patterns::Definitions;
use zxkit_source::{Analysis, Cursor, Diagnostic, FileId, Files, Parsed, Sources, Span};

use super::vocabulary::Vocabulary;
use super::{MAX_PARTS, Program};
use crate::library;

/// How many files a game may be made of.
const MAX_FILES: usize = 200;
/// How much text they may hold in all. The largest game that fits a Spectrum has far less.
const MAX_KILOBYTES: usize = 1024;

type Tree = (Program, Definitions);

/// Parses `root` and every file that it uses, each once. What cannot be read is left out.
pub fn parse(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    analysis: &mut Analysis,
) -> Tree {
    let (mut tree, mut errors, mut own) = (Tree::default(), Vec::new(), Vocabulary::default());
    let found = find_files(sources, root, files, &mut own, &mut errors).unwrap_or_else(|error| {
        errors = vec![error];
        Vec::new()
    });
    let of_library = parse_phrases(sources, &mut tree.0, analysis, &mut errors);
    own.fall_back_on(&of_library);
    let own = Rc::new(own);
    for file in found {
        if is_assembly(sources, file) {
            tree.0.assembly_files.push(Span::new(file, 0..sources.text(file).len()));
        } else if tree.0.parts <= MAX_PARTS {
            tree.0.files.push(file);
            errors.extend(parse_file(sources, file, &own, &mut tree, analysis));
        }
    }
    let mut added = HashSet::new();
    while tree.0.parts <= MAX_PARTS
        && let Some((name, text)) = tree.0.next_ready_made_parent(&added)
    {
        added.insert(name);
        let file = sources.add(library::path(name), text);
        errors.extend(parse_file(sources, file, &of_library, &mut tree, analysis));
    }
    errors.sort_by_key(|error| error.span().map(Span::file));
    analysis.report(errors);
    super::room::time_formations(&mut tree.0);
    tree
}

/// Fails if the game is past a limit.
fn find_files(
    sources: &mut Sources,
    root: FileId,
    files: &dyn Files,
    vocabulary: &mut Vocabulary,
    errors: &mut Vec<Diagnostic>,
) -> Parsed<Vec<FileId>> {
    let mut seen = HashSet::from([sources.path(root).to_owned()]);
    let (mut found, mut waiting, mut bytes) = (Vec::new(), vec![root], 0);
    while let Some(file) = waiting.pop() {
        found.push(file);
        if is_assembly(sources, file) {
            continue;
        }
        bytes += sources.text(file).len();
        if bytes > MAX_KILOBYTES << 10 {
            let path = sources.path(file).display();
            let message = format!("`{path}` takes the game's text past {MAX_KILOBYTES} KB");
            return Err(Diagnostic::error(message));
        }
        for used in vocabulary.scan(sources, file, errors).into_iter().rev() {
            let path = sources.resolve(file, &used.value);
            if seen.len() >= MAX_FILES {
                let message = format!("a game can have at most {MAX_FILES} files");
                return Err(Diagnostic::error(message).at(used.span));
            }
            if seen.insert(path.clone()) {
                let loaded = sources.load(files, &path);
                waiting.extend(loaded.map_err(|error| errors.push(error.at(used.span))));
            }
        }
    }
    Ok(found)
}

fn is_assembly(sources: &Sources, file: FileId) -> bool {
    sources.path(file).extension().is_some_and(|it| it.eq_ignore_ascii_case("asm"))
}

/// Gives `program` the library's phrases, of which a game pays only for those that it uses.
fn parse_phrases(
    sources: &mut Sources,
    program: &mut Program,
    analysis: &mut Analysis,
    errors: &mut Vec<Diagnostic>,
) -> Rc<Vocabulary> {
    let (mut vocabulary, mut tree) = (Vocabulary::default(), Tree::default());
    for (name, text) in library::phrases() {
        let file = sources.add(library::path(name), text);
        vocabulary.scan(sources, file, errors);
        program.library_files.push(file);
    }
    let vocabulary = Rc::new(vocabulary);
    for &file in &program.library_files {
        errors.extend(parse_file(sources, file, &vocabulary, &mut tree, analysis));
    }
    program.library = tree.0.own;
    vocabulary
}

fn parse_file(
    sources: &Sources,
    file: FileId,
    vocabulary: &Rc<Vocabulary>,
    tree: &mut Tree,
    analysis: &mut Analysis,
) -> Vec<Diagnostic> {
    Cursor::read_file(sources, file, tree, analysis, |(program, templates), cursor| {
        cursor.set_context(vocabulary.clone());
        match Definitions::starts_statement(cursor) {
            true => templates.read_statement(cursor),
            false => program.declaration(cursor),
        }
    })
}
