//! Every page is followed from top to bottom. Its commands are a Unix shell's.

use rayon::prelude::*;

use super::page::Page;
use super::reader::Reader;
use crate::support::Folder;

#[test]
fn every_block_and_command_works() {
    let mut pages = Page::all();
    pages.push(Page::read("README.md"));
    pages.par_iter().for_each(|page| {
        let mut reader = Reader::new();
        provide(&reader.folder, &page.path);
        reader.follow(page);
    });
}

/// The files that a page supposes its reader to have already. The tutorial has none.
fn provide(folder: &Folder, page: &str) {
    let run = |line| _ = folder.run(line).succeeds();
    if ["docs/profiling.md", "docs/testing.md", "docs/window.md"].contains(&page) {
        folder.write("tag.zx", Page::read("README.md").first_block("zx"));
    }
    if ["docs/assembler.md", "docs/profiling.md", "docs/testing.md"].contains(&page) {
        folder.write("engine.asm", include_str!("../walker.asm"));
    }
    match page {
        "README.md" => folder.write("magazine.txt", format!("10 DATA {}", ["1"; 40].join(","))),
        "docs/profiling.md" => {
            run("zxkit asm engine.asm -o engine.tap --sym engine.sym");
            run("zxkit build fly -o bought.tap");
            folder.write("start.keys", "hold Space\nrun 10 frames");
        }
        "docs/tapes.md" => {
            run("zxkit build fly -o fly.tzx");
            run("zxkit build fly -o other.tzx");
            run("zxkit build fly -o cassette.wav");
            folder.write("front.scr", [0x38; 6912]);
        }
        _ => {}
    }
}
