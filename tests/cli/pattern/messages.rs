//! What `zxkit pattern` says of bad templates and options.

use super::folder_with_the_fly;
use crate::support::FLY_TEMPLATES;

#[test]
fn a_faulty_template_is_shown_and_nothing_is_written() {
    let folder = folder_with_the_fly();
    for (statements, cause) in [
        ("dx 1 1 1; dy 0 0", "`dx` has 3 numbers, but `dy` has 2"),
        ("dx 200; dy 0", "a step must be from -127 to 127"),
        ("play a", "`a` includes itself"),
        ("repeat 4000 { repeat 4000 { forward 9 } }", "longer than the limit of 4096 steps"),
    ] {
        folder.write("bad.pat", format!("template a {{ {statements} }}"));
        for command in ["list", "edit", "show -o out.png", "export --format csv -o out.csv"] {
            let message = folder.run(&format!("zxkit pattern {command} bad.pat")).fails();
            assert!(message.contains(cause) && message.contains("bad.pat:1:"), "{message}");
        }
    }
    assert_eq!(folder.names(), ["bad.pat", "fly.pat"]);
}

#[test]
fn each_slip_on_the_command_line_is_named() {
    let folder = folder_with_the_fly();
    for (line, status, cause) in [
        ("list lost.pat", 1, "there is no file `lost.pat`"),
        ("list fly.pat swop", 1, "did you mean `swoop`?"),
        ("edit fly.pat", 1, "add a new name, or `fly1`, `fly2` or `fly3`"),
        ("edit nowhere/new.pat", 1, "its folder does not exist"),
        ("export fly.pat --format c -o fly.pat", 1, "it is one of the inputs"),
        ("export --format tap", 1, "name fewer templates"),
        ("export fly.pat --format c --pairs", 2, "--pairs is for --format basic or tap"),
        ("import a.csv --steps 2", 2, "are for DATA"),
        ("show -o sheet.jpg", 2, "`.png`, `.gif` or `.svg`"),
    ] {
        let ran = folder.run(&format!("zxkit pattern {line}"));
        assert!(ran.status == Some(status) && ran.stderr.contains(cause), "{line}: {ran:?}");
    }
    assert_eq!(folder.names(), ["fly.pat"]);
    assert_eq!(folder.text("fly.pat"), FLY_TEMPLATES);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_show_offers_a_picture() {
    assert!(folder_with_the_fly().run("zxkit pattern show").fails().contains("-o sheet.png"));
}
