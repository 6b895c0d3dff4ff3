//! `zxkit test`.

use zxkit_game::examples;

use crate::support::{DOT, Folder};

const TESTS: &str = "
test \"stays\" { run 3 ticks; expect Dot.x = 128 }
test \"drifts\" { run 3 ticks; expect Dot.x = 130 }";

#[test]
fn every_example_passes_its_tests_in_lockstep_on_both_machines() {
    for name in examples::names() {
        for machine in ["48k", "128k"] {
            let line = format!("zxkit test {name} --machine {machine} --lockstep");
            let said = Folder::new().run(&line).succeeds();
            assert!(said.starts_with("ok ") && said.ends_with(" 0 failed\n"), "{line}: {said}");
        }
    }
}

#[test]
fn a_failed_test_shows_the_tick_and_the_value() {
    let folder = Folder::new();
    folder.write("dot.zx", DOT.to_owned() + TESTS);
    let ran = folder.run("zxkit test dot.zx");
    assert_eq!(ran.stdout, "ok      stays (3 ticks)\nFAILED  drifts\n1 passed, 1 failed\n");
    let message = ran.fails();
    assert!(message.contains("after tick 3") && message.contains("is 128"), "{message}");
}

#[test]
fn a_name_chooses_tests_and_choosing_none_is_a_failure() {
    let folder = Folder::new();
    folder.write("dot.zx", DOT.to_owned() + TESTS);
    assert!(folder.run("zxkit test dot.zx STAY").succeeds().ends_with("1 passed, 0 failed\n"));
    assert!(folder.run("zxkit test dot.zx jumps").fails().contains("no test has `jumps`"));
    folder.write("dot.zx", DOT);
    assert!(folder.run("zxkit test dot.zx").fails().contains("this game has no tests"));
}
