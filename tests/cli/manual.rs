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
fn a_copy_of_a_ready_made_enemy_takes_its_place() {
    let (folder, game) = (Folder::new(), example(include_str!("../../docs/enemies.md"), "zx"));
    let test = "test \"slow\" { expect Sentry.speed = 0.25 }";
    let copy = folder.run("zxkit behaviour Guard").succeeds().replace("speed 0.75", "speed 0.25");
    folder.write("guard.zx", copy);
    folder.write("yard.zx", format!("use \"guard.zx\"\n{game}\n{test}"));
    assert!(folder.run("zxkit test yard.zx").succeeds().ends_with("1 passed, 0 failed\n"));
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

#[test]
fn every_template_in_the_manual_can_be_flown() {
    let folder = Folder::new();
    let pages = [include_str!("../../README.md"), include_str!("../../docs/templates.md")];
    for page in pages {
        let blocks = page.split("```").filter_map(|block| block.strip_prefix("pat\n"));
        folder.write("page.pat", blocks.collect::<String>());
        folder.run("zxkit pattern list page.pat").succeeds();
    }
}

#[test]
fn the_manuals_figures_are_the_programs() {
    let (folder, page) = (Folder::new(), include_str!("../../docs/templates.md"));
    folder.write("waves.pat", example(page, "pat"));
    for line in ["zxkit pattern list waves.pat", "zxkit pattern export hop --format basic"] {
        let printed = folder.run(line).succeeds();
        assert!(page.contains(&format!("$ {line}\n{printed}```")), "{printed}");
    }
}

#[test]
fn the_examples_of_tests_pass() {
    let (folder, page) = (Folder::new(), include_str!("../../docs/testing.md"));
    folder.write("bats.zx", example(page, "zx"));
    folder.run("zxkit test bats.zx").succeeds();
    folder.write("bats.zx", example(page, "zx").replace("within 50", "within 30"));
    let message = folder.run("zxkit test bats.zx").fails();
    assert!(page.contains(message.trim_end()), "{message}");

    folder.write("engine.test", example(page, "test"));
    folder.write("engine.asm", include_str!("walker.asm"));
    folder.run("zxkit test engine.asm").succeeds();
}
