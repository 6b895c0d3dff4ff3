//! `zxkit new`.

use zxkit_game::examples;

use crate::support::Folder;

#[test]
fn a_new_game_passes_its_tests_and_its_tape_plays() {
    let folder = Folder::new();
    assert!(folder.run("zxkit new g").succeeds().contains("  zxkit run g --watch\n"));
    assert!(folder.run("zxkit test g").succeeds().ends_with("3 passed, 0 failed\n"));
    folder.run("zxkit build g -o g.tap").succeeds();
    folder.run("zxkit run g.tap --headless --frames 100 --screenshot g.png").succeeds();
    let picture = folder.picture("g.png");
    assert!(picture.pixels().iter().collect::<std::collections::HashSet<_>>().len() >= 8);
}

#[test]
fn its_pictures_are_the_ones_that_the_game_uses() {
    let folder = Folder::new();
    folder.run("zxkit new g").succeeds();
    folder.run("zxkit build g -o before.tap").succeeds();
    folder.write("g/tiles.png", folder.read("g/tree.png"));
    folder.run("zxkit build g -o after.tap").succeeds();
    assert_ne!(folder.read("before.tap"), folder.read("after.tap"));
}

#[test]
fn every_example_can_be_copied() {
    let folder = Folder::new();
    for name in examples::names() {
        let copy = format!("games/my.{name}");
        folder.run(&format!("zxkit new {copy} --from {}", name.to_uppercase())).succeeds();
        let mut files = examples::contents(name);
        assert_eq!(folder.read(&format!("{copy}/my.{name}.zx")), files.next().unwrap().1);
        files.for_each(|(file, bytes)| assert_eq!(folder.read(&format!("{copy}/{file}")), bytes));
    }
    // It has several `.zx` files, and so is found by the folder's name.
    folder.run("zxkit build games/my.outpost -o copy.tap").succeeds();
    folder.run("zxkit build outpost").succeeds();
    assert_eq!(folder.read("copy.tap"), folder.read("outpost.tap"));
}

#[test]
fn a_folder_that_is_there_is_used_unless_a_file_would_be_lost() {
    let folder = Folder::with("g/notes.txt", "mine");
    folder.run("zxkit new g/.").succeeds();
    assert!(folder.path("g/g.zx").is_file());

    folder.write("h/wasp.png", "mine");
    assert!(folder.run("zxkit new h").fails().contains("wasp.png` is there already"));
    assert_eq!(folder.text("h/wasp.png"), "mine");
    assert_eq!(folder.path("h").read_dir().unwrap().count(), 1);
}

#[test]
fn a_failure_leaves_nothing_behind() {
    let folder = Folder::with("file", "mine");
    // The folder's name is just short enough, and its game's is not.
    let long = format!("deep/{}", "x".repeat(254));
    for (arguments, cause) in [
        ("Keep --from nightwatch", "the example has another `Keep.zx`"),
        ("g.zx", "the name of a file"),
        (".g", "hidden"),
        ("file", "cannot write `file`"),
        (&long, "cannot write"),
    ] {
        let message = folder.run(&format!("zxkit new {arguments}")).fails();
        assert!(message.contains(cause), "{message}");
        assert_eq!(folder.names(), ["file"]);
    }
}
