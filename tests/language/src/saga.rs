//! A game that is mostly script, text and music, of which each room has its own.

use std::fmt::Write;

use fastrand::Rng;

pub const CHAPTERS: usize = 60;
pub const VERSES: usize = 8;
/// So many chapters in a row have the same guard and the same tune.
const CHAPTERS_A_BOOK: usize = 4;
const SUMS: usize = 8;
const BEATS: usize = 400;

/// A line that a chapter prints, in the row of this number.
pub fn verse(chapter: usize, row: usize) -> String {
    let mut random = Rng::with_seed((VERSES * chapter + row) as u64);
    let words = ["lamp", "gate", "moor", "king", "crow", "salt", "iron", "mist"];
    let words: Vec<_> = (0..5).filter_map(|_| random.choice(words)).collect();
    format!("{chapter}:{row} {}", words.join(" "))
}

pub fn title(chapter: usize) -> String {
    format!("Chapter {chapter}")
}

/// Statements that work on `total`, and what they make of 0.
fn sums(random: &mut Rng) -> (String, u16) {
    let (mut text, mut total) = (String::new(), 0);
    for _ in 0..SUMS {
        let [more, most, less] = [300..900, 1000..2000, 300..900].map(|it| random.u16(it));
        _ = writeln!(
            text,
            "total = total + {more}; if total > {most} {{ total = total - {less} }}"
        );
        total += more;
        total -= if total > most { less } else { 0 };
    }
    (text, total)
}

fn book(number: usize) -> String {
    let mut random = Rng::with_seed(number as u64);
    let mut voice = |octave| {
        let mut note = |_| format!("{}{octave}", random.char('A'..='G'));
        (0..BEATS).map(&mut note).collect::<Vec<_>>().join(" ")
    };
    let [one, two, three] = [3, 4, 5].map(&mut voice);
    format!(
        r##"tune air{number} {{ beat 3; loops; voice "{one}"; voice "{two}"; voice "{three}" }}
        actor Guard{number} {{
          sprite {{ "#-"; "-#" }}
          state watch {{ wait 2; goto report }}
          state report {{ book = {number} + 100; play fly1 }}
        }}
        "##
    )
}

/// Its declarations, and the steps that test it.
fn chapter(number: usize) -> [String; 2] {
    let (mut random, book) = (Rng::with_seed(number as u64), number / CHAPTERS_A_BOOK);
    let [(riddle, answer), (gift, worth)] = [(); 2].map(|()| sums(&mut random));
    let print = |row| format!("print \"{}\" at 0, {row}\n", verse(number, row));
    let (verses, title) = ((0..VERSES).map(print).collect::<String>(), title(number));
    let player = if number == 0 { "You at 20, 150" } else { "" };
    let declarations = format!(
        r##"procedure riddle{number} {{ total = 0; {riddle} }}
        actor Keeper{number} {{
          sprite {{ "#-"; "-#" }}
          on hit You {{ total = 0; {gift} sound chime; remove }}
        }}
        room chapter{number} "{title}" {{
          {player}
          Keeper{number} at 200, 150; Guard{book} at 128, 100
          on enter {{ riddle{number}; tune air{book}; {verses} }}
        }}
        "##
    );
    // The riddle is first asked in the room before, which does not have it.
    let steps = format!(
        "riddle{number}; expect total = {answer}; total = 0; book = 0
        enter chapter{number} at 20, 150; run 6 ticks; expect total = {answer} and book = {book} + 100
        place You at 200, 150; run 2 ticks; expect total = {worth} and count(Keeper{number}) = 0
        "
    );
    [declarations, steps]
}

/// The game of the first few chapters, or of all. `machine` is `48k` or `128k`.
pub fn text(chapters: usize, machine: &str) -> String {
    let books: String = (0..chapters.div_ceil(CHAPTERS_A_BOOK)).map(book).collect();
    let (rooms, steps): (String, String) = (0..chapters).map(|it| chapter(it).into()).unzip();
    format!(
        r##"game "Saga" {{ machine {machine} }}
        var total: number; var book
        sound chime {{ tone 1320 for 3; tone 1760 for 8 fading }}
        panel bottom 1 {{ print room.title at 0, 23 }}
        actor You {{ sprite {{ "#-"; "-#" }}; travels; controls }}
        {books}{rooms}
        test "each chapter has its own scripts" {{ {steps} }}"##
    )
}
