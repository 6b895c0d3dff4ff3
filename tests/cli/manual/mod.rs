//! The manual works as it is printed.

#[cfg_attr(not(unix), expect(dead_code))]
mod page;
#[cfg(unix)]
mod reader;
#[cfg(unix)]
mod walk;

use crate::support::Folder;
use page::Page;

#[test]
fn the_readme_lists_every_page() {
    let readme = Page::read("README.md").text;
    let (_, table) = readme.split_once("\n## Manual\n").unwrap();
    for Page { path, .. } in Page::all() {
        assert!(table.contains(&format!("]({path}) |")), "{path}");
    }
}

#[test]
fn a_copy_of_a_ready_made_enemy_takes_its_place() {
    let (folder, page) = (Folder::new(), Page::read("docs/enemies.md"));
    let (game, test) = (page.first_block("zx"), "test \"slow\" { expect Sentry.speed = 0.25 }");
    let copy = folder.run("zxkit behaviour Guard").succeeds().replace("speed 0.75", "speed 0.25");
    folder.write("guard.zx", copy);
    folder.write("yard.zx", format!("use \"guard.zx\"\n{game}\n{test}"));
    assert!(folder.run("zxkit test yard.zx").succeeds().ends_with("1 passed, 0 failed\n"));
}

#[test]
fn the_assemblers_example_draws_stripes_in_the_border() {
    let folder = Folder::with("stripes.asm", Page::read("docs/assembler.md").first_block("asm"));
    folder.run("zxkit run stripes.asm --headless --frames 5 --screenshot out.png").succeeds();
    let picture = folder.picture("out.png");
    let left_edge = picture.pixels().iter().step_by(picture.width());
    assert_eq!(left_edge.collect::<std::collections::HashSet<_>>().len(), 8);
}
