//! What to write in place of the words that people bring from BASIC, or from a test.

use zxkit_source::{Diagnostic, Name};

const ADVICE: [(&[&str], &str); 12] = [
    (&["phrase", "private"], "a phrase is declared outside any actor or room"),
    (&["let"], "leave it out, as in `lives = 3`"),
    (&["rem"], "a comment starts with `//`"),
    (&["dim"], "declare an array as in `var doors[8]`"),
    (&["gosub"], "declare a `procedure`, and call it by its name"),
    (&["next", "endif"], "a block goes between `{` and `}`"),
    (&["pause"], "`wait 50` waits for 50 ticks"),
    (&["beep"], "declare `sound ping { tone 880 for 5 }`, and play it with `sound ping`"),
    (&["rnd"], "`random(6)` is a whole number from 0 to 5"),
    (&["int"], "dividing whole numbers gives a whole number, and so does storing in one"),
    (&["inkey"], "ask `pressed fire`, or `pressed Q`"),
    (
        &["run", "hold", "release", "expect", "guide"],
        "a test's steps go in the test itself or in a `repeat` there, and nowhere else",
    ),
];

/// The error for a name that a script does not know, with advice if it is a habit.
pub fn unknown<'a>(
    name: &Name,
    kind: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Diagnostic {
    let error = name.unknown(kind, known);
    match ADVICE.iter().find(|(words, _)| words.iter().any(|word| name.is(word))) {
        Some(&(_, advice)) => error.hint(advice),
        None => error,
    }
}
