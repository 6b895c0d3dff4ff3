//! Writes the text of a game at random. `grammar.txt` explains its own notation.

use std::sync::LazyLock;

use fastrand::Rng;

use super::maps::{LAYOUTS, PlayArea};

pub const GRAMMAR: &str = include_str!("grammar.txt");
/// These take much memory, so seeds have them in turn.
const LARGE_THEMES: [&str; 7] =
    ["nodes", "routes", "steering", "sight", "fog", "nodes", "sight steering"];
const SMALL_THEMES: [&str; 9] =
    ["formations", "files", "title", "lines", "menu", "goals", "phrases", "sets", "colours"];
/// Pictures and maps that will never change.
const FROZEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/play/released/v1");

struct Production {
    name: &'static str,
    flags: Vec<&'static str>,
    choices: Vec<String>,
}

static RULES: LazyLock<Vec<Production>> = LazyLock::new(|| {
    let mut rules: Vec<Production> = Vec::new();
    for line in GRAMMAR.lines().filter(|it| !it.is_empty() && !it.starts_with("//")) {
        if let Some(line) = line.strip_prefix("  ") {
            let block = &mut rules.last_mut().unwrap().choices[0];
            *block += if block.is_empty() { "" } else { "\n" };
            *block += line;
            continue;
        }
        let (head, choices) = line.split_once(" =").unwrap();
        let mut words = head.split(' ');
        let choices = choices.trim().split(" | ").map(String::from).collect();
        rules.push(Production { name: words.next().unwrap(), flags: words.collect(), choices });
    }
    rules
});

/// Beyond the `deepest` name within a name, the first choice is taken.
pub fn invent(seed: u64, deepest: usize, random: &mut Rng) -> String {
    let layout = random.choice(&LAYOUTS).unwrap();
    let themes = SMALL_THEMES.into_iter().filter(|_| random.u8(..4) == 0);
    let large = LARGE_THEMES[seed as usize % LARGE_THEMES.len()].split(' ');
    let locals = (seed % 2 == 1).then_some("locals");
    // These seeds' twins have banks, or share no code. The last drafts have to be smaller.
    let relatives = (matches!(seed % 8, 0 | 3 | 7) && deepest > 2).then_some("relatives");
    let flags: Vec<_> =
        themes.chain(large).chain(locals).chain(relatives).chain([layout.name]).collect();
    let mut writer = Writer { random, layout, deepest, text: String::new() };
    writer.expand("<GAME>\n", &flags, 0);
    writer.text
}

struct Writer<'w> {
    random: &'w mut Rng,
    layout: &'w PlayArea,
    deepest: usize,
    text: String,
}

impl Writer<'_> {
    fn expand(&mut self, mut text: &'static str, flags: &[&'static str], depth: usize) {
        let starts_name = |text: &str, at: usize| text[at + 1..].starts_with(char::is_uppercase);
        while let Some((at, _)) = text.match_indices('<').find(|it| starts_name(text, it.0)) {
            self.text += &text[..at];
            let (inside, rest) = text[at + 1..].split_once('>').unwrap();
            let mut words = inside.split(' ');
            let (name, mut flags) = (words.next().unwrap(), flags.to_vec());
            for word in words {
                match word.strip_prefix('!') {
                    Some(flag) => flags.retain(|&it| it != flag),
                    None => flags.push(word),
                }
            }
            self.choose(name, &flags, depth);
            text = rest;
        }
        self.text += text;
    }

    fn choose(&mut self, name: &str, flags: &[&'static str], depth: usize) {
        match name {
            "FROZEN" => self.text += &FROZEN.replace('\\', "/"),
            "MAP" => self.text += &self.layout.map(self.random),
            "START" => self.text += &self.layout.start(self.random),
            _ => {
                let holds = |it: &&str| match it.strip_prefix('!') {
                    Some(flag) => !flags.contains(&flag),
                    None => flags.contains(it),
                };
                let rules = RULES.iter().filter(|it| it.name == name && it.flags.iter().all(holds));
                let choices: Vec<_> = rules.flat_map(|it| &it.choices).collect();
                assert!(!choices.is_empty(), "the grammar has no {name} for {flags:?}");
                let index =
                    if depth > self.deepest { 0 } else { self.random.usize(..choices.len()) };
                self.expand(choices[index], flags, depth + 1);
            }
        }
    }
}
