//! Which kinds an author's own assembly names.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use crate::check::Checker;
use crate::model::{KindId, Statement};

/// No more are read than the assembler would look for.
const MOST_FILES: usize = 2000;

impl Checker<'_> {
    /// The kinds whose label of some family, such as the `kind` of `kind.Bat`, the assembly has.
    pub(super) fn kinds_in_assembly(&self, family: &str) -> BTreeSet<KindId> {
        let texts = self.assembly_texts();
        let is_apart = |it: char| !it.is_alphanumeric() && it != '_' && it != '.';
        let words = texts.iter().flat_map(|text| text.split(is_apart));
        let labels = words.filter_map(|word| word.split_once('.'));
        let names = labels.filter(|it| it.0.eq_ignore_ascii_case(family));
        let names: HashSet<_> = names.map(|it| it.1.to_lowercase()).collect();
        let is_named = |&id: &KindId| names.contains(&self.game.kinds[id].name.to_lowercase());
        (0..self.game.kinds.len()).filter(is_named).collect()
    }

    /// Its blocks, its files, and the files that those include.
    fn assembly_texts(&self) -> Vec<String> {
        let blocks = self.game.reach_of_all().into_iter().filter_map(|it| match it.statement {
            Statement::Assembly(block) => Some(*block),
            _ => None,
        });
        let spans: BTreeSet<_> = blocks.chain(self.game.assembly_files.iter().copied()).collect();
        let folder_of = |path: &Path| path.parent().unwrap_or(Path::new("")).to_owned();
        let mut folders: BTreeSet<_> = self.sources.paths().map(folder_of).collect();
        let mut texts: Vec<_> = spans.iter().map(|&it| self.sources.slice(it).to_owned()).collect();
        let (mut tried, mut done) = (HashSet::new(), 0);
        while done < texts.len() && tried.len() < MOST_FILES {
            let names: Vec<_> = texts[done].lines().filter_map(included).collect();
            let paths = folders.iter().flat_map(|folder| names.iter().map(|it| folder.join(it)));
            for path in paths.collect::<Vec<_>>() {
                if tried.insert(path.clone())
                    && let Ok(bytes) = self.files.read(&path)
                {
                    texts.push(zxkit_source::decode(&bytes));
                    folders.insert(folder_of(&path));
                }
            }
            done += 1;
        }
        texts
    }
}

/// The file that a line includes.
fn included(line: &str) -> Option<PathBuf> {
    const KEYWORD: &str = "include";
    let code = line.split(';').next()?;
    let rest = code[code.to_ascii_lowercase().find(KEYWORD)? + KEYWORD.len()..].trim_start();
    let name = match rest.strip_prefix(['"', '\'', '<']) {
        Some(quoted) => quoted.split(['"', '\'', '>']).next(),
        None => rest.split_whitespace().next(),
    };
    Some(name?.replace('\\', "/").into())
}
