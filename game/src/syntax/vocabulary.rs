//! What the parser must know of a game before it reads a script: its phrases, and the names that
//! could be taken for one. A first look at each file finds them, so they can be in any order.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use zxkit_source::{Cursor, Diagnostic, FileId, Sources, Spanned, Token};

use super::phrase::{self, Element, Wording};

/// How many wordings may start with one word. The parser tries them all at once.
const MOST_WORDINGS: usize = 256;

#[derive(Default)]
pub struct Vocabulary {
    /// By their first word. The game's own come before the library's.
    wordings: BTreeMap<String, Vec<Wording>>,
    procedures: HashSet<String>,
    actors: HashSet<String>,
}

impl Vocabulary {
    /// A text that is no game, such as a tape's tests, has an empty one.
    pub fn of(cursor: &Cursor) -> Rc<Self> {
        cursor.context().unwrap_or_default()
    }

    /// Notes what a file declares, and gives the files that it uses. Mistakes are left to the
    /// parser, but for those that take two declarations to see.
    pub fn scan(
        &mut self,
        sources: &Sources,
        file: FileId,
        errors: &mut Vec<Diagnostic>,
    ) -> Vec<Spanned<String>> {
        let (mut cursor, mut uses) = (Cursor::new(sources, file), Vec::new());
        while cursor.peek() != Token::End {
            let is_private = cursor.eat_word("private");
            if cursor.eat_word("use") {
                uses.extend(cursor.text(""));
            } else if cursor.eat_word("procedure") {
                self.procedures.extend(cursor.name("").map(|it| it.key()));
            } else if ["actor", "bullet", "needs"].iter().any(|it| cursor.eat_word(it)) {
                self.actors.extend(cursor.list(|it| Ok(it.name("")?.key())).unwrap_or_default());
            } else if cursor.eat_word("phrase")
                && let Ok((phrase, wordings)) = phrase::heading(&mut cursor, is_private)
                && cursor.peek() == Token::OpenBrace
            {
                errors.extend(self.add(phrase.name.key(), wordings).err());
            }
            while !cursor.at_statement_end() && cursor.peek() != Token::OpenBrace {
                cursor.advance();
            }
            cursor.advance();
        }
        uses
    }

    fn add(&mut self, word: String, wordings: Vec<Wording>) -> Result<(), Diagnostic> {
        let known = self.wordings.entry(word).or_default();
        for new in wordings {
            let can_meet = |old: &Wording| {
                !(old.is_private || new.is_private) || old.phrase.file() == new.phrase.file()
            };
            if let Some(old) = known.iter().find(|old| can_meet(old) && old.reads_like(&new)) {
                let error = Diagnostic::error("there are two ways to read this phrase");
                return Err(error.at(new.phrase).related(old.phrase, "this has the same words"));
            } else if known.len() == MOST_WORDINGS {
                let message = format!("at most {MOST_WORDINGS} wordings can start with one word");
                return Err(Diagnostic::error(message).at(new.phrase));
            }
            known.push(new);
        }
        Ok(())
    }

    /// Adds another's phrases, which give way to its own.
    pub fn fall_back_on(&mut self, other: &Self) {
        for (word, wordings) in &other.wordings {
            self.wordings.entry(word.clone()).or_default().extend(wordings.iter().cloned());
        }
    }

    /// Those that start with `word`, and that `file` can use.
    pub fn wordings(&self, word: &str, file: FileId) -> Vec<&Wording> {
        let all = self.wordings.get(&word.to_lowercase()).into_iter().flatten();
        all.filter(|it| !it.is_private || it.phrase.file() == file).collect()
    }

    /// The first word of each statement that `file` can use.
    pub fn first_words(&self, file: FileId) -> Vec<&str> {
        let words = self.wordings.keys().map(String::as_str).filter(|&word| word != "on");
        words.filter(|word| !self.wordings(word, file).is_empty()).collect()
    }

    /// Each word that can follow `word` at the start of a phrase.
    pub fn second_words(&self, word: &str, file: FileId) -> Vec<&str> {
        let firsts = self.wordings(word, file).into_iter().filter_map(|it| it.parts.first());
        firsts
            .filter_map(|it| if let Element::Word(word) = it { Some(&**word) } else { None })
            .collect()
    }

    pub fn has_procedure(&self, name: &str) -> bool {
        self.procedures.contains(&name.to_lowercase())
    }

    pub fn has_actor(&self, name: &str) -> bool {
        self.actors.contains(&name.to_lowercase())
    }
}
