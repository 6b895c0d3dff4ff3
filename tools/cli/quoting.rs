//! Quotes the words of a suggested command, so that it can be pasted into the user's shell.

/// `word` as one argument in the shells of this system.
pub fn quoted(word: &str) -> String {
    if cfg!(windows) {
        return for_windows(word);
    }
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), String::from)
}

/// For Command Prompt, PowerShell and Git Bash alike, as there is no telling which is in use.
fn for_windows(word: &str) -> String {
    let is_plain = |it: char| it.is_alphanumeric() || "_-./:=+".contains(it);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    } else if !word.contains('$') {
        return in_double_quotes(word);
    }
    // Two of those shells take `"$8000"` for a variable, and none takes `"$"8000` for one.
    let characters: Vec<char> = word.chars().collect();
    let runs = characters.chunk_by(|&a, &b| is_plain(a) == is_plain(b)).map(String::from_iter);
    runs.map(|run| if run.starts_with(is_plain) { run } else { in_double_quotes(&run) }).collect()
}

/// Windows takes backslashes for escapes only when they come before a quote.
fn in_double_quotes(text: &str) -> String {
    let doubling_last = |part: &str| part.to_owned() + &part[part.trim_end_matches('\\').len()..];
    format!("\"{}\"", text.split('"').map(doubling_last).collect::<Vec<_>>().join("\\\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes_where_any_of_its_shells_needs_them() {
        for (word, shown) in [
            ("jeux/été.zx", "jeux/été.zx"),
            ("lives=3", "lives=3"),
            ("", r#""""#),
            ("it's up & away", r#""it's up & away""#),
            (r"failures\a.keys", r#""failures\a.keys""#),
            (r".\my game\", r#"".\my game\\""#),
            (r#"name="a\""#, r#""name=\"a\\\"""#),
            ("ORG=$8000", r#"ORG="$"8000"#),
            ("costs $5 now", r#"costs" $"5" "now"#),
        ] {
            assert_eq!(for_windows(word), shown);
        }
    }
}
