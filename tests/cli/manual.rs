//! The examples in the manual work as they are printed.

use crate::support::Folder;

/// The first block of code in `language` on a page.
fn example<'p>(page: &'p str, language: &str) -> &'p str {
    page.split("```").skip(1).step_by(2).find_map(|block| block.strip_prefix(language)).unwrap()
}

#[test]
fn the_readmes_game_passes_its_test() {
    let folder = Folder::new();
    folder.write("tag.zx", example(include_str!("../../README.md"), "zx"));
    assert!(folder.run("zxkit test tag.zx").succeeds().ends_with("1 passed, 0 failed\n"));
}

#[test]
fn the_assemblers_example_draws_stripes_in_the_border() {
    let folder = Folder::new();
    folder.write("stripes.asm", example(include_str!("../../docs/assembler.md"), "asm"));
    folder.run("zxkit run stripes.asm --headless --frames 5 --screenshot out.png").succeeds();
    let picture = folder.picture("out.png");
    let left_edge = picture.pixels().iter().step_by(picture.width());
    assert_eq!(left_edge.collect::<std::collections::HashSet<_>>().len(), 8);
}
