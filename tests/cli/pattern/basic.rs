//! DATA lines as text and on tape, and the tape's program on the real ROM.

use zxkit_emulator::{Key, Loader, Model, Spectrum};
use zxkit_formats::Tape;
use zxkit_patterns::Templates;

use super::{folder_with_the_fly, steps};
use crate::support::{FLY_TEMPLATES, Folder};

/// The ROM's routine that PLOT calls with x in C and y in B, and the one that ends a program.
const PLOT_SUB: u16 = 0x22E5;
const REPORT: u16 = 0x1303;
const ERR_NR: u16 = 23610;
const OK: u8 = 0xFF;

/// The numbers after `word` on each line that has it.
fn numbers_after(word: &str, text: &str) -> Vec<i32> {
    let lists = text.lines().filter_map(|line| Some(line.split_once(word)?.1));
    lists.flat_map(|list| list.split(',')).map(|number| number.trim().parse().unwrap()).collect()
}

#[test]
fn the_fly_gives_its_120_numbers_in_the_listings_order() {
    let text = folder_with_the_fly().run("zxkit pattern export fly.pat --format basic").succeeds();
    let listing = ["dx ", "dy "].map(|axis| numbers_after(axis, FLY_TEMPLATES)).concat();
    assert_eq!(listing.len(), 120);
    assert_eq!(numbers_after("DATA", &text), listing);
}

#[test]
fn flags_choose_the_first_line_the_direction_and_pairs() {
    let folder = Folder::with("a.pat", "template a { dx 1 2; dy -3 4 }");
    let line = "zxkit pattern export a.pat --format basic --first-line 9996 --y down --pairs";
    let expected = "\
9996 REM y grows downwards
9997 REM a: 2 pairs of dx,dy after the length
9998 DATA 2
9999 DATA 1,-3,2,4
";
    assert_eq!(folder.run(line).succeeds(), expected);
    let message = folder.run(&line.replace("9996", "9997")).fails();
    assert!(message.contains("give a lower `--first-line`"), "{message}");
}

#[test]
fn every_layout_imports_as_the_same_steps() {
    let folder = folder_with_the_fly();
    for (format, file) in [("basic", "a.bas"), ("tap", "a.tap"), ("tap --data-only", "a.tap")] {
        for flags in ["", "--pairs", "--y down --first-line 1"] {
            let export =
                format!("zxkit pattern export fly.pat --format {format} {flags} -o {file}");
            folder.run(&export).succeeds();
            folder.run(&format!("zxkit pattern import {file} -o back.pat")).succeeds();
            assert_eq!(steps(&folder, "back.pat"), steps(&folder, "fly.pat"), "{export}");
        }
    }
}

#[test]
fn the_magazines_two_lines_need_only_the_length() {
    let folder = folder_with_the_fly();
    let [xs, ys] = ["dx ", "dy "].map(|axis| format!("{:?}", numbers_after(axis, FLY_TEMPLATES)));
    let listing = format!("10 DIM x(60)\n500 data {xs}\n510 DATA {ys}\n").replace(['[', ']'], "");
    folder.write("fly.txt", listing.replace(" 2, ", " 2,\n"));
    assert!(folder.run("zxkit pattern import fly.txt").fails().contains("`--steps 20`"));
    folder.run("zxkit pattern import fly.txt --steps 20 -o back.pat").succeeds();
    assert_eq!(steps(&folder, "back.pat"), steps(&folder, "fly.pat"));
}

/// The points that the tape's program plots. It starts by itself while the loader is still typing,
/// so they are taken from a second RUN.
fn plotted(folder: &Folder) -> Vec<(i32, i32)> {
    let tape = Tape::from_tap(&folder.read("plot.tap")).unwrap();
    let mut spectrum = Loader::instant(Model::Spectrum48, tape).unwrap();
    [PLOT_SUB, REPORT].into_iter().for_each(|address| spectrum.set_breakpoint(address, true));
    assert!(!run_to_ok(&mut spectrum).is_empty());
    for key in ["", "R", ""] {
        hold(&mut spectrum, key);
        spectrum.run_frames(10).unwrap();
    }
    run_to_ok(&mut spectrum)
}

fn hold(spectrum: &mut Spectrum, key: &str) {
    *spectrum.input() = Key::named(key).into_iter().collect();
}

/// Keeps tapping Enter, and gives each point that is plotted before the report `0 OK`.
fn run_to_ok(spectrum: &mut Spectrum) -> Vec<(i32, i32)> {
    let mut points = Vec::new();
    loop {
        assert!(spectrum.frame() < 30_000, "the program never ended");
        hold(spectrum, if spectrum.frame() % 20 < 5 { "Enter" } else { "" });
        match spectrum.run().unwrap() {
            Some(PLOT_SUB) => {
                let [x, y] = spectrum.registers().bc.to_le_bytes();
                points.push((x.into(), y.into()));
            }
            Some(_) => break,
            None => {}
        }
    }
    assert_eq!(spectrum.peek(ERR_NR), OK);
    points
}

#[test]
fn the_tape_plots_each_position_on_the_real_rom() {
    let folder = folder_with_the_fly();
    for flags in ["", "--pairs", "--y down --first-line 1"] {
        folder
            .run(&format!("zxkit pattern export fly.pat --format tap {flags} -o plot.tap"))
            .succeeds();
        let points = plotted(&folder);
        assert_eq!(points.len(), 3 * 21);
        for (name, points) in ["fly1", "fly2", "fly3"].into_iter().zip(points.chunks(21)) {
            let offsets: Vec<_> =
                points.iter().map(|(x, y)| (x - points[0].0, points[0].1 - y)).collect();
            assert_eq!(offsets, Templates::library().get(name).unwrap().positions(), "{flags}");
        }
    }
}

#[test]
fn the_tape_turns_pages_and_shrinks_a_path_that_is_larger_than_the_screen() {
    let folder = Folder::new();
    let circle = |it| format!("template c{it} {{ turn left 360 radius {} over 12 }}\n", 40 * it);
    folder.write("plot.pat", (1..=6).map(circle).collect::<String>());
    folder.run("zxkit pattern export plot.pat --format tap").succeeds();
    let points = plotted(&folder);
    assert_eq!(points.len(), 6 * 13);
    for circle in points.chunks(13) {
        assert_eq!((circle[0], circle[6].1 - circle[0].1), (circle[12], 76));
    }
}
