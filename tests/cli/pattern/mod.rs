//! `zxkit pattern`.

mod basic;
mod messages;
mod sheets;
mod windows;

use crate::support::{FLY_TEMPLATES, Folder};

fn folder_with_the_fly() -> Folder {
    Folder::with("fly.pat", FLY_TEMPLATES)
}

/// Every step of a file's templates, with their names.
fn steps(folder: &Folder, file: &str) -> String {
    folder.run(&format!("zxkit pattern export {file} --format csv")).succeeds()
}

#[test]
fn list_gives_the_figures_in_screen_directions() {
    let expected = "\
template  ticks        x         y     net  top speed  bytes
fly2         20  0 to 40  -31 to 0  35,-31        5.4     20
";
    assert_eq!(folder_with_the_fly().run("zxkit pattern list fly.pat FLY2").succeeds(), expected);
}

#[test]
fn the_librarys_fly_is_the_listings() {
    let folder = folder_with_the_fly();
    assert_eq!(steps(&folder, "fly1 fly2 fly3"), steps(&folder, "fly.pat"));
}

#[test]
fn csv_goes_out_and_comes_back() {
    let folder = folder_with_the_fly();
    folder.run("zxkit pattern export fly.pat --format csv -o fly.csv").succeeds();
    assert!(folder.text("fly.csv").starts_with("template,step,dx,dy\nfly1,1,1,0\n"));
    assert!(folder.text("fly.csv").ends_with("\nfly3,20,1,-1\n"));
    folder.run("zxkit pattern import fly.csv -o back.pat").succeeds();
    assert_eq!(steps(&folder, "back.pat"), folder.text("fly.csv"));
}

#[test]
fn bin_is_a_byte_a_step_unless_a_step_is_long() {
    let folder =
        Folder::with("two.pat", "template near { dx 1 -7; dy 0 7 }\ntemplate far { dx 8; dy -1 }");
    folder.run("zxkit pattern export two.pat near --format bin").succeeds();
    assert_eq!(folder.read("two.bin"), [0x89, 0xF1]);
    let printed = folder.run("zxkit pattern export two.pat --format bin").succeeds();
    assert_eq!(folder.read("two.bin"), [1, 0, -7, 7, 8, -1].map(i8::cast_unsigned));
    assert!(printed.ends_with("far: 1 step from byte 4\n"), "{printed}");
}
