//! The grammars for VS Code have the words that the languages have.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;
use zxkit_language_tests::library_words::library_words;

type Words = BTreeSet<String>;

fn is_word(text: &&str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|it| it.is_ascii_lowercase() || it == '_')
}

/// Those of the rules that are like `(?i)\b(one|two)\b`.
fn coloured(grammar: &str) -> Words {
    let grammar: Value = serde_json::from_str(grammar).unwrap();
    let rules = grammar["patterns"].as_array().unwrap().iter();
    let lists = rules.filter_map(|rule| rule["match"].as_str()?.strip_prefix(r"(?i)\b("));
    lists.flat_map(|list| list.split(')').next().unwrap().split('|')).map(String::from).collect()
}

/// Each word that stands alone in quotation marks, in a Rust file or in a folder of them.
fn quoted_in(path: impl AsRef<Path>) -> Words {
    if let Ok(entries) = path.as_ref().read_dir() {
        return entries.flat_map(|entry| quoted_in(entry.unwrap().path())).collect();
    }
    std::fs::read_to_string(path).unwrap().split('"').filter(is_word).map(String::from).collect()
}

fn without(mut words: Words, others: &[&str]) -> Words {
    others.iter().for_each(|other| assert!(words.remove(*other), "{other}"));
    words
}

#[test]
fn the_grammar_of_games_agrees_with_the_language() {
    let coloured = coloured(include_str!("../../editors/vscode/zx.tmLanguage.json"));
    // `statement` is only part of a message, and `then` is known only to be advised against. The
    // rest mean something only among a routine's arguments or in `128k`, and are common names elsewhere.
    let others = ["statement", "then", "a", "bc", "de", "hl", "k"];
    let mut keywords = without(quoted_in("game/src/syntax"), &others);
    keywords.extend(quoted_in("game/src/check/script/functions.rs"));
    keywords.extend(library_words().into_iter().filter(|it| !it.contains(' ')));
    let missing: Vec<_> = keywords.difference(&coloured).collect();
    assert!(missing.is_empty(), "editors/vscode/zx.tmLanguage.json lacks {missing:?}");

    // Colours, qualities, types and values are names to the parser.
    let manual = include_str!("../../docs/language.md").split('`').skip(1).step_by(2);
    keywords.extend(manual.flat_map(|code| code.split([' ', ',', ':'])).map(String::from));
    let unknown: Vec<_> = coloured.difference(&keywords).collect();
    assert!(unknown.is_empty(), "the language lacks {unknown:?}");
}

#[test]
fn the_grammar_of_templates_agrees_with_the_language() {
    let coloured = coloured(include_str!("../../editors/vscode/pat.tmLanguage.json"));
    let parts_of_messages = ["easing", "number", "numbers"];
    let keywords = without(quoted_in("patterns/src/syntax"), &parts_of_messages);
    assert_eq!(without(coloured, &["template", "y"]), keywords);
}
