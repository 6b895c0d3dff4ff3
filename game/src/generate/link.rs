//! Finds what generated code needs of the runtime.
//!
//! The unit of linking is a macro, or all the rest of a file. A hook is what is between
//! `ifdef LINKED_name` and the next `else` or `endif`. It counts only if something else needs the
//! file `name.asm`.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

macro_rules! runtime {
    ($($folder:literal: [$($name:literal),* $(,)?]),* $(,)?) => {
        &[$($(($name, include_str!(concat!("../../runtime/", $folder, "/", $name, ".asm")))),*),*]
    };
}

/// In the order in which they are laid down.
#[rustfmt::skip]
const FILES: &[(&str, &str)] = runtime![
    "core": [
        "spend", "memory", "interrupt", "main", "beam", "controls", "second_player", "mouse", "pause",
        "presses", "any_key",
    ],
    "sound": ["ay", "effects", "beeper", "tunes"],
    "menu": ["menu", "menu_text"],
    "draw": [
        "screen", "draw_order", "sprites", "shifted", "compiled_sprite", "by_stack", "preshifted",
        "shifts", "frame_box", "no_entry", "clipped", "erase", "ink", "bands", "dots", "changed_cells",
        "changed_boxes", "stamps", "stamp_turns", "stamp_drawing", "stamp_time",
    ],
    "scenery": [
        "cells", "cell_centre", "boxes", "scenery", "repaint", "in_room", "on_screen", "set_tile",
        "change_tiles", "change_at", "large_tiles", "lay_tile", "changes", "changed_as_one",
        "writes", "unpack", "room", "requests", "travellers", "first_players", "entry_values",
        "exits", "edge_walls", "edge_guard", "doors", "ladders_below", "step_aside", "probes",
        "pixel_probes", "bare", "touch", "touch_sides", "touch_once", "touch_moved", "touch_beyond",
        "touched", "collect", "fill", "line", "text", "kept_text", "text_under_stamps",
        "print_number", "gauge", "title", "tile_counts",
    ],
    "actors": [
        "actors", "resume", "wait", "spawn", "place_of_actor", "pools", "nearest", "ahead", "looks",
        "facing", "flight", "gap", "hits", "pixel_hits", "blast", "cell_ahead", "leave_turns", "reuse",
        "held", "stand_in", "referrers", "own_spawned", "refusals", "start_formation", "hand_over",
    ],
    "moves": [
        "heading", "head", "chase", "avoid", "zigzag", "own_speed", "stride", "fine_stride", "glide",
        "slide", "sweep", "beyond", "roam", "retire", "try_move", "bounce", "formation", "gravity",
        "floors", "ladders", "grid", "grid_steer", "grid_seek", "play", "wide_step", "after_play",
        "rebound", "fall_bumps",
    ],
    "steering": ["steer", "bearing", "remoteness", "fan", "feeler", "follow_wall"],
    "bullets": [
        "fire", "has_room", "aim", "turn_aim", "lead", "fly", "wall_finder", "target_box", "targets",
        "graze",
    ],
    "sight": ["within", "line_of_sight", "cone", "invisible", "outside"],
    "routes": [
        "fields", "find_field", "build", "survey", "flood", "nodes", "follow", "route", "flee",
        "reachable", "apart",
    ],
    "strategy": [
        "fog", "reveal", "unexplored", "veil", "network", "new_segment", "find_link", "cut_segment",
        "groups", "segment_lines", "segment_pixels", "segment_damage", "spans", "thinking",
        "exact_bearings", "points", "near_points", "base", "rocks", "outline", "arm", "crossing",
        "strays", "weakest",
    ],
    "numbers": [
        "signs", "elements", "compare", "extremes", "multiply", "divide", "scale", "fraction_of", "sine",
        "random", "random_word", "totals", "distance", "sides", "closer", "circle",
        "divide_bytes", "square_root", "long_hand", "stir",
        "total_to_number", "total_signs", "scale_words", "scale_totals", "order_totals",
    ],
];

const HOOK: &str = "LINKED_";

struct Unit {
    /// The file, unless it is a macro.
    file: Option<&'static str>,
    text: String,
}

static UNITS: LazyLock<Vec<Unit>> = LazyLock::new(|| {
    let mut units: Vec<_> = FILES.iter().flat_map(|&(name, text)| split(name, text)).collect();
    units.sort_by_key(|unit| unit.file.is_some());
    units
});

/// The unit that defines each label, constant and macro.
static DEFINED_IN: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
    let definitions = |(index, unit): (usize, &'static Unit)| {
        let most = if unit.file.is_some() { usize::MAX } else { 1 };
        unit.text.lines().filter_map(defined_by).take(most).map(move |name| (name, index))
    };
    UNITS.iter().enumerate().flat_map(definitions).collect()
});

/// A file's macros, each with the comment above it, and then the rest.
fn split(name: &'static str, text: &str) -> Vec<Unit> {
    let (mut units, mut rest) = (Vec::new(), String::new());
    let mut paragraphs = text.trim_end().split("\n\n");
    while let Some(paragraph) = paragraphs.next() {
        let mut text = format!("{paragraph}\n\n");
        if !paragraph.lines().any(|line| words(line).nth(1) == Some("macro")) {
            rest += &text;
            continue;
        }
        while !text.trim_end().ends_with("endm") {
            text += &format!("{}\n\n", paragraphs.next().expect("a macro has an end"));
        }
        units.push(Unit { file: None, text });
    }
    units.push(Unit { file: Some(name), text: rest });
    units
}

/// The label, constant or macro that a line defines, or the memory that it reserves.
fn defined_by(line: &str) -> Option<&str> {
    let mut words = words(line);
    match words.next()? {
        first if line.starts_with(first) => Some(first),
        "reserve" | "reserve_pages" => words.next(),
        _ => None,
    }
}

/// The names in a line, its comment aside.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '$');
    let words = line.split(';').next().unwrap_or_default().split(move |c| !in_name(c));
    words.filter(|word| word.starts_with(char::is_alphabetic))
}

/// The runtime's part in a program.
#[derive(Default)]
pub struct Linked<'t> {
    units: BTreeSet<usize>,
    mentioned: HashSet<&'t str>,
    /// The names that were not linked again, and their values.
    pub borrowed: BTreeMap<&'t str, u16>,
}

/// Links what `texts` mention, except the names that `existing` has values for.
pub fn link<'t>(texts: &[&'t str], existing: &dyn Fn(&str) -> Option<u16>) -> Linked<'t> {
    let mut linked = Linked::default();
    let mut names: Vec<_> = texts.iter().flat_map(|text| hooked_names(text)).collect();
    loop {
        let (active, waiting): (Vec<_>, Vec<_>) = names.into_iter().partition(|(hook, _)| {
            hook.is_none_or(|hook| existing(hook).is_some() || linked.has(&hook[HOOK.len()..]))
        });
        if active.is_empty() {
            return linked;
        }
        names = waiting;
        for (_, name) in active {
            if !linked.mentioned.insert(name) {
                continue;
            } else if let Some(value) = existing(name) {
                linked.borrowed.insert(name, value);
            } else if let Some(&unit) = DEFINED_IN.get(name)
                && linked.units.insert(unit)
            {
                names.extend(hooked_names(&UNITS[unit].text));
            }
        }
    }
}

/// Each name in a text, with the hook that it is inside. Hooks do not nest.
fn hooked_names(text: &str) -> Vec<(Option<&str>, &str)> {
    let (mut hook, mut names) = (None, Vec::new());
    for word in text.lines().flat_map(words) {
        match word {
            "else" | "endif" => hook = None,
            _ if word.starts_with(HOOK) => hook = Some(word),
            _ => {}
        }
        names.push((hook, word));
    }
    names
}

impl<'t> Linked<'t> {
    fn units(&self) -> impl Iterator<Item = &'static Unit> {
        self.units.iter().map(|&unit| &UNITS[unit])
    }

    fn has(&self, file: &str) -> bool {
        self.units().any(|unit| unit.file == Some(file))
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.mentioned.contains(name)
    }

    /// A name from each file that has memory of its own.
    pub fn stateful_names(&self) -> impl Iterator<Item = &'t str> {
        let reserves = |line: &&str| words(line).next().is_some_and(|it| it.starts_with("reserve"));
        let files = self.units().filter(|unit| unit.file.is_some());
        files.filter_map(move |unit| unit.text.lines().filter(reserves).find_map(defined_by))
    }

    /// The macros, and then the files.
    pub fn text(&self) -> String {
        let files = self.units().filter_map(|unit| unit.file);
        let mut text: String = files.map(|file| format!("{HOOK}{file} equ 1\n")).collect();
        for unit in self.units() {
            text.extend(unit.file.map(|file| format!("\n; ---- Runtime: {file}.asm ----\n\n")));
            text += &unit.text;
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use std::fs::read_dir;
    use std::path::PathBuf;

    use super::*;

    #[test]
    fn every_file_is_listed_once() {
        let paths = |folder: PathBuf| read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let files = paths("runtime".into()).flat_map(paths);
        let mut found: Vec<_> = files.map(|path| path.file_stem().unwrap().to_owned()).collect();
        let mut listed: Vec<_> = FILES.iter().map(|&(name, _)| name).collect();
        found.sort();
        listed.sort();
        assert_eq!(found, listed);
    }

    #[test]
    fn a_hook_waits_for_its_file_but_its_else_does_not() {
        let text = " ifdef LINKED_sine\n call multiply\n else\n call sides\n endif";
        let alone = link(&[text], &|_| None);
        assert!(alone.has("sides") && !alone.has("multiply"));
        assert!(link(&[text, "sine"], &|_| None).has("multiply"));
    }

    #[test]
    fn no_name_is_defined_in_two_places() {
        for (index, unit) in UNITS.iter().enumerate().filter(|(_, unit)| unit.file.is_some()) {
            for name in unit.text.lines().filter_map(defined_by) {
                assert_eq!(DEFINED_IN[name], index, "{name}");
            }
        }
    }

    #[test]
    fn no_two_files_have_one_name() {
        let names: HashSet<_> = FILES.iter().map(|(name, _)| name).collect();
        assert_eq!(names.len(), FILES.len());
    }

    #[test]
    fn every_hook_names_a_file() {
        let hooks = FILES.iter().flat_map(|(_, text)| hooked_names(text)).filter_map(|it| it.0);
        for hook in hooks {
            assert!(FILES.iter().any(|(name, _)| hook[HOOK.len()..] == **name), "{hook}");
        }
    }
}
