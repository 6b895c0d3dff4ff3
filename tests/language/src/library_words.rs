//! The words that the library's phrases add to the language, read from their headings.

use std::collections::BTreeSet;

use zxkit_game::library;

/// Each word alone. Each phrase is there too as `^ word` if it is a statement, as `on word` if it is
/// an event, and as `word (` if it is a function. What follows a dot is there only as `. word`.
pub fn library_words() -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for text in library::names().filter_map(library::text) {
        for heading in text.split("\nphrase ").skip(1).map(|it| it.split_once('{').unwrap().0) {
            let (wording, gives_value) = match heading.split_once("):") {
                Some((wording, _)) => (wording, true),
                None => (heading, false),
            };
            let outside_brackets = wording.split(['(', ')']).step_by(2);
            let own = outside_brackets.flat_map(|it| it.split([' ', '\n', '[', ']', '.', ',']));
            let own: Vec<_> = own.filter(|it| !it.is_empty()).map(String::from).collect();
            words.insert(match &*own[0] {
                name if gives_value => format!("{name} ("),
                "on" => format!("on {}", own[1]),
                name => format!("^ {name}"),
            });
            words.extend(own);
        }
        let in_groups = text.split("\nasm const ").skip(1).filter_map(|it| {
            it.split([' ', ':', '[', '\n']).next()?.split_once('.').map(|it| format!(". {}", it.1))
        });
        words.extend(in_groups);
    }
    words
}
