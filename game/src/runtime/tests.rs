use std::collections::BTreeSet;
use std::path::Path;

use super::source::{CORE, Origin, Piece};
use super::*;

const MAIN: File =
    ("core/main.asm", "start: nop\n hook tick\n default end\n call last\n enddefault");
const LAST: File = ("other/last.asm", "last: ret");

/// The lines of a program that needs these names, but for comments and blank ones.
fn linked(files: &[File], names: &[&'static str]) -> Vec<String> {
    let runtime = Runtime::read(&[&[MAIN, LAST], files].concat()).unwrap();
    let mut linked = Linked::core_of(&runtime);
    linked.require(names.iter().copied().map(Name));
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with(';');
    linked.text().lines().map(str::trim).filter(is_code).map(str::to_owned).collect()
}

#[test]
fn a_module_needs_no_declarations_and_comes_last_in_its_section() {
    let files = [
        ("other/a.asm", "a1: ret"),
        ("other/b.asm", " order 1\nb1: ret"),
        ("z/c.asm", " sections core,z\nc1: ret"),
    ];
    let lines = linked(&files, &["a1", "b1", "c1"]);
    assert_eq!(lines[2..], ["c1: ret", "b1: ret", "a1: ret", "last: ret"]);
}

#[test]
fn hooks_go_in_their_order_and_only_with_their_modules() {
    let files = [
        ("x/a.asm", " on tick\n inc a\n endon\na1: ret"),
        ("x/b.asm", " on tick,20\n inc b\n endon\nb1: ret"),
        ("x/c.asm", " on tick,10\n call d1\n endon\nc1: ret"),
        ("x/d.asm", " on tick,30\n inc d\n endon\nd1: ret"),
    ];
    assert_eq!(linked(&files, &[]), ["start: nop", "call last", "last: ret"]);
    assert_eq!(linked(&files, &["b1"])[1..3], ["inc b", "call last"]);
    assert_eq!(linked(&files, &["a1", "b1", "c1"])[1..5], ["call d1", "inc b", "inc d", "inc a"]);
}

#[test]
fn a_hook_links_nothing_without_its_point() {
    let files = [
        ("x/a.asm", " on there\n call b1\n endon\na1: ret"),
        ("x/b.asm", "b1: ret"),
        ("x/c.asm", "c1:\n hook there"),
    ];
    assert!(!linked(&files, &["a1"]).contains(&"b1: ret".to_owned()));
    assert!(linked(&files, &["a1", "c1"]).contains(&"b1: ret".to_owned()));
}

#[test]
fn a_hook_takes_the_place_of_a_default() {
    let lines = linked(&[("x/a.asm", " on end\n halt\n endon\na1: ret")], &["a1"]);
    assert_eq!(lines, ["start: nop", "halt", "last: ret", "a1: ret"]);
}

#[test]
fn a_variant_waits_for_its_module_but_its_else_does_not() {
    let files = [
        ("x/a.asm", "a1:\n iflinked b\n if 1\n call c1\n else\n endif\n else\n call d1\n endif"),
        ("x/b.asm", "b1: ret"),
        ("x/c.asm", "c1: ret"),
        ("x/d.asm", "d1: ret"),
    ];
    assert_eq!(linked(&files, &["a1"])[3..], ["a1:", "call d1", "d1: ret"]);
    let with = ["a1:", "if 1", "call c1", "else", "endif", "b1: ret", "c1: ret", "d1: ret"];
    assert_eq!(linked(&files, &["a1", "b1"])[3..], with);
}

#[test]
fn a_macro_is_linked_apart_from_its_module() {
    let files = [("x/a.asm", "a1: ret\ntwice macro last\n\n dw last,last\n endm")];
    let lines = linked(&files, &["twice"]);
    assert_eq!(lines[..3], ["twice macro last", "dw last,last", "endm"]);
    assert!(!lines.contains(&"a1: ret".to_owned()));
}

#[test]
fn a_comment_or_a_text_links_nothing() {
    let files = [
        ("x/a.asm", "a1: ex af,af' ; it's b1\n db \"b1;\",';',c1"),
        ("x/b.asm", "b1: ret"),
        ("x/c.asm", "c1: ret"),
    ];
    assert_eq!(linked(&files, &["a1"])[5..], ["c1: ret"]);
}

#[test]
fn a_mistake_in_a_module_is_refused_at_its_line() {
    for (text, complaint) in [
        ("\n call lsat", "2: `lsat` is neither defined nor imported"),
        (" spned 4", "1: `spned` is not an instruction, a macro or a module's directive"),
        (" last", "1: `last` is not an instruction, a macro or a module's directive"),
        (" export last", "1: `last` is not a label or a macro of this module"),
        ("last: ret", "1: `last` is in other/last.asm too"),
        (" on tcik\n endon", "1: `tcik` is not a point that a hook can go at"),
        (" hook tick", "1: `tick` is the name of another point too"),
        (" on tick\n hook again\n endon", "2: `again` cannot be inside a hook"),
        (" on end\n endon\n on end\n endon", "3: `end` has a default, and so takes only one hook"),
        (" iflinked lsat\n endif", "1: `lsat` is not a module"),
        (" on tick\n nop", "2: an `endon` is missing"),
        (" on tick\n export a\n endon", "2: `export` cannot be inside another directive"),
        (" endif", "1: this `endif` ends nothing"),
        ("here: hook there", "1: `hook` cannot have a label"),
        (" order first", "1: `first` is not a decimal number"),
        (" fields some", "1: `some` is not one of all, bullets, actors, optional"),
        (" fields all\nA db 1", "2: a field is written as `NAME ds BYTES`"),
    ] {
        let errors = Runtime::read(&[MAIN, LAST, ("x/a.asm", text)]).err().expect(text);
        assert!(errors.len() == 1 && errors[0].to_string().ends_with(complaint), "{errors:?}");
    }
    let errors = Runtime::read(&[MAIN, LAST, ("x/last.asm", "")]).err().unwrap();
    assert_eq!(errors[0].to_string(), "x/last.asm:1: `last` is the name of another module too");
}

#[test]
fn a_symbol_is_found_by_its_text_only_if_it_is_declared() {
    let kind = |name| find(name).map(Symbol::kind);
    assert_eq!([kind("fall"), kind("FALL")], [Some(SymbolKind::Routine), Some(SymbolKind::Field)]);
    assert_eq!(["spawned", "border_colour", "rooms"].map(kind), [Some(SymbolKind::Memory); 3]);
    assert_eq!(["AFRESH", "AREA_TOP"].map(kind), [Some(SymbolKind::Constant); 2]);
    assert_eq!(["enter_next_room", "spend", "Fall"].map(kind), [None; 3]);
    assert!(symbols().iter().all(|&symbol| find(symbol.name) == Some(symbol)));
}

/// No game can do without a screen, rooms, actors or the drawing of them.
#[test]
fn the_core_names_no_feature() {
    let mut named = BTreeSet::new();
    for module in RUNTIME.modules.iter().filter(|module| module.section() == CORE) {
        assert!(module.hooks.is_empty(), "{}", module.path);
        for piece in module.pieces() {
            assert!(!matches!(piece, Piece::Variant { .. }), "{}", module.path);
            let Piece::Line(line) = piece else { continue };
            let names = line.names.iter().chain([&line.operation]);
            let definitions = names.filter_map(|name| RUNTIME.definition(name));
            let ours = definitions
                .filter(|it| it.origin != Origin::Compiler || it.kind == SymbolKind::Field);
            let modules = ours.map(|it| &RUNTIME.modules[it.module]);
            named.extend(modules.filter(|it| it.section() != CORE).map(|it| it.name()));
        }
    }
    assert_eq!(Vec::from_iter(named), ["actors", "draw_order", "room", "screen", "sprites"]);
}

/// Otherwise a game that links the name would fail to assemble.
#[test]
fn the_generator_names_every_import() {
    fn text_of(path: &Path) -> String {
        match path.read_dir() {
            Ok(entries) => entries.map(|entry| text_of(&entry.unwrap().path())).collect(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }
    let generator = text_of(Path::new("src/generate"));
    let words = generator.split("rt::").filter_map(|it| {
        it.trim_start_matches("r#").split(|it: char| !it.is_alphanumeric() && it != '_').next()
    });
    let named: BTreeSet<_> = words.collect();
    let is_import = |it: &&Symbol| {
        it.kind != SymbolKind::Field
            && RUNTIME.definition(it.name).is_some_and(|it| it.origin == Origin::Compiler)
    };
    let imports = symbols().iter().filter(is_import).map(|it| it.name);
    assert_eq!(Vec::from_iter(imports.filter(|it| !named.contains(it))), [""; 0]);
}
