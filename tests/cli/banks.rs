//! Tests and profiles of a 128K program with two routines at one address.

use crate::profile::tables;
use crate::support::Folder;

const PROGRAM: &str = include_str!("../../emulator/tests/engines/banks.asm");

#[test]
fn a_test_reads_writes_and_times_the_bank_that_a_label_is_in() {
    let folder = Folder::with("banks.asm", PROGRAM);
    let tests = "tick at slow
        test \"counters\" {
          run 3 ticks
          expect byte(ones) = 4 and byte(tens) = 30 and byte(49408) = 30
          expect word(ones - 1) = 1024
          byte(ones) = 100
          run 1 tick
          expect byte(ones) = 101 and byte(tens) = 40
        }
        test \"time\" { expect at most 31 T-states in quick; run 3 ticks }";
    folder.write("banks.test", tests);
    for options in ["", "--lockstep", "--machine plus2a"] {
        folder.run(&format!("zxkit test banks.asm --allow contended-code {options}")).succeeds();
    }
    folder.write("banks.test", tests.replace("in quick", "in slow"));
    let message = folder.run("zxkit test banks.asm --allow contended-code").fails();
    assert!(message.contains("a call has taken 262 T-states"), "{message}");
}

#[test]
fn a_broken_rule_is_shown_at_the_line_in_the_bank_that_ran() {
    let folder = Folder::with(
        "banks.asm",
        PROGRAM.replace("ld hl,tens", "ld i,a\n ld hl,tens").replace("or $10", "or $50"),
    );
    folder.write("banks.test", "test \"snow\" { run 3 frames; expect byte(ones) > 0 }");
    let message = folder.run("zxkit test banks.asm").fails();
    assert!(message.contains("snow on the screen") && message.contains("ld i,a"), "{message}");
}

#[test]
fn a_profile_has_a_row_for_each_of_the_two_routines() {
    let folder = Folder::with("banks.asm", PROGRAM);
    folder.run("zxkit asm banks.asm -o banks.sna").succeeds();
    for (program, names) in [
        ("banks.asm --tick-at slow", ["quick", "slow"]),
        ("banks.sna", ["$C000-$C004 in bank 1", "$C000-$C008 in bank 3"]),
    ] {
        let report = folder.run(&format!("zxkit profile {program} --frames 10 --all")).succeeds();
        let tables = tables(&report);
        assert_eq!(names.map(|name| tables["routine"][name][2]), [31, 262], "{report}");
        if program.contains(".asm") {
            let most = |text| tables["line"].iter().find(|it| it.0.ends_with(text)).unwrap().1[2];
            assert_eq!(["ld hl,ones", "ld hl,tens"].map(most), [10, 10]);
        }
    }
}
