//! Games too deep or too large to write out.

use std::path::Path;

use zxkit_source::MemoryFiles;

use crate::support::{Outcome, compile, compile_text};

/// A line for each number from 1, in which `@` is that number and `^` is the next.
fn lines(count: usize, pattern: &str) -> String {
    let line = |n: usize| pattern.replace('@', &n.to_string()).replace('^', &(n + 1).to_string());
    (1..=count).map(|n| line(n) + "\n").collect()
}

fn nest(depth: usize, open: &str, middle: &str, close: &str) -> String {
    format!("{}{middle}{}", open.repeat(depth), close.repeat(depth))
}

fn game(declarations: &str) -> Outcome {
    compile_text(&format!("{declarations}\nroom r {{ A at 100, 100 }}"))
}

fn with_actor(declarations: &str) -> Outcome {
    game(&format!("{declarations}\nactor A"))
}

fn script(statements: &str) -> Outcome {
    game(&format!("var n; var list[4]; actor A {{ {statements} }}"))
}

/// Nineteen declarations of one pattern, a last one, and a script that uses them.
fn inlined(pattern: &str, last: &str, statements: &str) -> Outcome {
    game(&format!("{}{last}\nvar n; actor A {{ {statements} }}", lines(19, pattern)))
}

fn room_of_tiles(count: usize) -> String {
    let letters: Vec<_> = ('一'..).take(count).collect();
    let tiles = letters.iter().zip(1..).map(|(letter, n)| format!("tile t{n} \"{letter}\"\n"));
    let rows = letters.chunks(32).map(|row| format!("\"{}\"\n", String::from_iter(row)));
    format!("{}room full {{ map {{ {} }} }}", String::from_iter(tiles), String::from_iter(rows))
}

fn first_errors<const N: usize>(cases: [(&str, Outcome); N]) -> String {
    let first = |(name, outcome): (&str, Outcome)| {
        assert!(outcome.result.is_err(), "{name} compiles");
        format!("{name:24}{}\n", outcome.summary().lines().next().unwrap())
    };
    cases.map(first).concat()
}

#[test]
fn depth() {
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    insta::assert_snapshot!(small_stack.spawn(deep_games_errors).unwrap().join().unwrap());
}

fn deep_games_errors() -> String {
    const DEEP: usize = 20_000;
    let value = |value: String| script(&format!("n = {value}"));
    let deep_call = nest(45, "if n { ", &format!("n = {}", nest(45, "abs(", "p^()", ")")), " }");
    let deep_calls = lines(15, &format!("procedure p@(): byte {{ {deep_call} }}"));
    let deep_constants = lines(100, &format!("const c@ = {}", nest(40, "1 + (", "c^", ")")));
    let deep_blocks =
        lines(15, &format!("procedure p@ {{ {} }}", nest(90, "repeat n { ", "p^", " }")));
    let places = nest(24, "A[", "1", "] = (1, 1)");
    let cases = [
        ("brackets", value(nest(DEEP, "(", "1", ")"))),
        ("signs", value(nest(DEEP, "- ", "n", ""))),
        ("nots", value(nest(DEEP, "not ", "n", ""))),
        ("a long sum", value(nest(DEEP, "n + ", "1", ""))),
        ("fields", value(nest(DEEP, "", "A", ".x"))),
        ("elements", value(nest(DEEP, "list[", "1", "]"))),
        ("calls", value(nest(DEEP, "abs(", "1", ")"))),
        ("places in places", value(format!("{places} + nothing"))),
        ("blocks", script(&nest(DEEP, "if n { ", "", " }"))),
        ("else ifs", script(&nest(DEEP, "if n {} else ", "{}", ""))),
        ("states", script(&nest(DEEP, "state s { ", "", " }"))),
        ("open braces", script(&nest(DEEP, "{", "", ""))),
        ("likes", with_actor(&(lines(17, "actor K@ like K^") + "actor K18"))),
        ("constants", with_actor(&(lines(1000, "const c@ = c^") + "const c1001 = 1"))),
        ("deep constants", with_actor(&(deep_constants + "const c101 = 1"))),
        ("deep blocks", with_actor(&(deep_blocks + "var n; procedure p16 {}"))),
        ("calls downwards", with_actor(&(lines(21, "procedure p@ { p^ }") + "procedure p22 {}"))),
        ("calls upwards", with_actor(&(lines(21, "procedure p^ { p@ }") + "procedure p1 {}"))),
        (
            "a thousand calls",
            with_actor(&(lines(999, "procedure p@ { p^ }") + "procedure p1000 {}")),
        ),
        ("deep calls", with_actor(&format!("var n\n{deep_calls}procedure p16(): byte {{}}"))),
        ("phrases", game(&(lines(999, "phrase p@ { p^ }") + "phrase p1000 {}; actor A { p1 }"))),
        (
            "calls that wait",
            game(
                &(lines(999, "procedure p@ { p^ }") + "procedure p1000 { wait 1 }; actor A { p1 }"),
            ),
        ),
    ];
    first_errors(cases)
}

#[test]
fn size() {
    let family = lines(200, "actor K@ like A");
    let digits = format!("({})", nest(60, "d + ", "d", ""));
    let tune = format!("tune t {{ voice \"{}\" }}", "C4 ".repeat(4097));
    let states = lines(255, "state s@ {}");
    let long_path = "template t { repeat 100 { line 20, 0; line -20, 0 } }";
    let paces = lines(20, "play t at 1.@1");
    let formation = "formation A at 99, 99 spacing 1, 1 { row 64 B, 64 B, 1 B }";
    let stamp = "sprite { \"#\" }; drawn in cells";
    let guns = lines(90, "fire B up every @");
    let cases = [
        ("text", script(&"n = 1\n".repeat(200_000))),
        ("declarations", with_actor(&lines(2001, "const c@ = 1"))),
        ("an actor's parts", script(&lines(2001, "const c@ = 1"))),
        ("statements", script(&"n = 1\n".repeat(50_001))),
        (
            "loops over a family",
            game(&format!("actor A {{ {} }}\n{family}", nest(9, "for each A { ", "", " }"))),
        ),
        ("inlined statements", inlined("phrase p@ { p^; p^; p^ }", "phrase p20 {}", "p1")),
        (
            "inlined blocks",
            inlined("", "procedure p(b: statements) { b; b }", &nest(40, "p { ", "", " }")),
        ),
        (
            "inlined values",
            inlined(
                "phrase p@(): byte { return p^() + p^() + p^() }",
                "phrase p20(): byte { return n }",
                "n = p1()",
            ),
        ),
        (
            "inlined arguments",
            inlined(
                "",
                "phrase p(a: number): number { return a + a }",
                &format!("n = {}", nest(40, "p(", "n", ")")),
            ),
        ),
        (
            "inlined conditions",
            inlined(
                "",
                "phrase p(a: condition): condition { return a or a }",
                &format!("n = {}", nest(40, "p(", "n", ")")),
            ),
        ),
        (
            "inlined terms",
            inlined(
                "",
                "procedure p(b: statements) { b; b }",
                &nest(12, "p { ", &format!("n = {}", nest(90, "n + ", "1", "")), " }"),
            ),
        ),
        ("wordings", with_actor(&lines(5, "phrase p w@ [a] [b] [c] [d] [e] [f] {}"))),
        ("waypoints", script(&format!("patrol {}home", "home to ".repeat(64)))),
        ("actors", with_actor(&lines(256, "actor K@"))),
        ("rooms", with_actor(&lines(256, "room r@ {}"))),
        ("tiles in a room", with_actor(&room_of_tiles(256))),
        ("tiles that are named", with_actor(&lines(256, "tile t@; var n@ = total(t@)"))),
        ("sounds", with_actor(&lines(256, "sound s@ { rest for 1 }"))),
        ("tunes", with_actor(&lines(256, "tune t@ { voice \"C4\" }"))),
        ("beats", with_actor(&tune)),
        ("states", script(&lines(256, "state s@ {}"))),
        ("states and paths", script(&format!("on spawn {{ spawn A along hop }}\n{states}"))),
        ("sprites", script(&lines(65, "sprite s@ { \"#\" }"))),
        ("frames", script(&format!("sprite {}", "{ \"#\" }".repeat(33)))),
        ("choices", script(&format!("play one of {}hop", "hop,\n".repeat(64)))),
        ("steps", game(&format!("{long_path}\nactor A {{\n{paces}}}"))),
        ("tables", with_actor(&lines(7, "var t@[4096]: number"))),
        ("terms", script(&format!("var d: digits 7; d = {digits} + {digits}"))),
        ("placements", with_actor(&format!("room crowd {{ {} }}", lines(65, "A at 9, @")))),
        ("members", with_actor(&format!("actor B; room sky {{ {formation} }}"))),
        ("a family", with_actor(&lines(4, "actor K@ like A { at most 64; spawn K@ }"))),
        ("stamps", with_actor(&lines(4, &format!("actor K@ {{ {stamp}; at most 64; spawn K@ }}")))),
        ("a record", game(&format!("bullet B; actor A {{ var list[40]\n{guns}}}"))),
        ("files", chain_of_files(201)),
        ("objects", map_of_objects(4097)),
    ];
    insta::assert_snapshot!(first_errors(cases));
}

#[test]
fn no_more_than_fifty_errors_are_told() {
    for mistake in ["n = = 1\n", "n = nothing\n"] {
        assert_eq!(script(&mistake.repeat(10_000)).diagnostics().len(), 50);
    }
}

fn chain_of_files(count: usize) -> Outcome {
    let file = |n: usize| (format!("{n}.zx"), format!("use \"{}.zx\"", n + 1));
    compile(Path::new("1.zx"), &(1..=count).map(file).collect::<MemoryFiles>())
}

fn map_of_objects(count: usize) -> Outcome {
    let map = format!(
        r#"<map version="1.10" orientation="orthogonal" width="32" height="24" tilewidth="8"
           tileheight="8"><objectgroup id="1">{}</objectgroup></map>"#,
        lines(count, r#"<object id="@" x="8" y="8"/>"#)
    );
    let files = [("game.zx", "world w \"w.tmx\""), ("w.tmx", &map)];
    compile(Path::new("game.zx"), &MemoryFiles::from_iter(files))
}

#[test]
fn goals() {
    let goals: String = (1..=256).map(|it| format!("goal g{it} priority 1 {{ }}\n")).collect();
    let outcome = compile_text(&format!("room hall {{ decide {{\n{goals}}} }}"));
    insta::assert_snapshot!(outcome.rendered());
}

#[test]
fn too_many_named_tiles_are_listed_by_the_places_that_they_take() {
    let tile = |(name, cells): (&str, usize)| {
        let art = format!("\"{}\"\n", "#".repeat(64)).repeat(cells);
        format!("tile {name} {{ art {{ {art} }} }}\nvar n_{name} = total({name})\n")
    };
    let tiles = [("a", 8), ("b", 64), ("c", 56), ("d", 48), ("e", 40), ("f", 32), ("g", 16)];
    let outcome = compile_text(&(String::from_iter(tiles.map(tile)) + "room r { }"));
    let listed = ": 64 for `b`, 56 for `c`, 48 for `d`, 40 for `e`, 32 for `f`, and no more for \
                  each of 2 others.";
    let rendered = outcome.rendered();
    assert!(rendered.contains("`r` needs places for 264 cells"), "{rendered}");
    assert!(rendered.contains(listed), "{rendered}");
}
