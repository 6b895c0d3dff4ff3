//! `zxkit test` on assembly programs and tapes.

use crate::support::{Folder, command_to_see};

/// It waits for Space, and then moves a byte along the top of the screen while P is held.
const ENGINE: &str = "
        org $8000
start:  ld a,$7F
        in a,($FE)
        rra
        jr c,start
loop:   ei
        halt
.tick:  ld a,$DF
        in a,($FE)
        rra
        call nc,walk
        jr loop
walk:   ld hl,(place)
        ld (hl),0
        inc l
        ld (hl),$80
        ld (place),hl
        ret
unused: ret
place:  dw $4000
";

const BEGIN: &str = "run 5 frames; hold Space; run 1 tick; release";

fn folder_with(tests: &str) -> Folder {
    let folder = Folder::with("engine.asm", ENGINE);
    folder.write("engine.test", tests);
    folder
}

fn failure_of(steps: &str) -> String {
    let tests = format!("tick at loop.tick\ntest \"one\" {{ {BEGIN}; {steps} }}");
    folder_with(&tests).run("zxkit test engine.asm").fails()
}

#[test]
fn a_tape_with_symbols_and_its_source_pass_the_same_tests() {
    let folder = folder_with(&format!(
        "tick at loop.tick
         test \"waits\" {{ hold P; run 10 frames; expect word(place) = $4000 }}
         test \"walks\" {{
           {BEGIN}; word(place) = $4000 + 2 * 3
           expect smooth; expect at most 66 T-states in walk
           expect always byte(place + 1) = 64 and not byte(PLACE) > 9
           hold P; run until pixel(9 * 8, 0) within 3 ticks
           expect pixel(64, 0) = 0 and attr(255, 191) = 56
         }}"
    ));
    let said = "ok      waits (10 frames)\nok      walks (4 ticks)\n2 passed, 0 failed\n";
    assert_eq!(folder.run("zxkit test engine.asm --lockstep").succeeds(), said);
    folder.run("zxkit asm engine.asm -o other.tap --sym other.sym").succeeds();
    let line = "zxkit test other.tap --tests engine.test --machine 128k";
    assert_eq!(folder.run(&format!("{line} --sym other.sym")).succeeds(), said);
    assert!(folder.run(line).fails().contains("`--sym`"));
}

#[test]
fn a_wrong_test_fails_and_says_why() {
    for (steps, complaint) in [
        ("hold P; run 3 ticks; expect byte(place) = 4", "is 3"),
        ("hold P; repeat 2 { repeat 3 { run 1 tick } }; expect byte(place) = 4", "is 6"),
        ("repeat 9 { hold P; run 1 tick; expect byte(place) < 5 }", "time 5 of 9"),
        // 16 + 10 + 4 + 10 + 16 + 10, in the top border.
        ("expect at most 65 T-states in walk; hold P; run 1 tick", "a call has taken 66 T-states"),
        ("expect at most 99 T-states in unused; run 1 tick", "no call of this routine"),
        ("expect at most 99 T-states; run 1 tick", "the work has taken"),
        ("byte(walk) = $C7; hold P; run 5 frames; expect byte(0)", "the Spectrum has reset"),
        ("word(walk) = $FE18; hold P; run 1 tick; expect byte(0)", "has hung"),
        ("byte(place) = 256; expect byte(0)", "256 does not fit"),
        ("byte(9) = 0; expect byte(0)", "no RAM"),
        ("expect place > 0", "a label is an address"),
        ("expect byte(plaec)", "did you mean `place`?"),
        ("expect 0 < byte(place) < 9", "expected the end of the statement"),
        ("expect smooth; run 5 frames", "judges ticks"),
        ("run 5 frames", "checks nothing"),
    ] {
        let message = failure_of(steps);
        assert!(message.contains(complaint), "{steps}: {message}");
    }
}

#[test]
fn a_failure_gives_a_command_that_goes_to_its_frame() {
    let folder =
        folder_with("test \"far\" { hold Space, P; run 6 frames; expect byte(place) = 0 }");
    let message = folder.run("zxkit test engine.asm").fails();
    let command = command_to_see(&message);
    folder.run(&format!("{command} --headless --screenshot then.scr")).succeeds();
    let column = folder.read("then.scr").iter().position(|&byte| byte == 0x80).unwrap();
    assert!(column > 0 && message.contains(&format!("is {column}\n")), "{column}: {message}");
}

#[test]
fn no_tests_or_none_of_that_name_is_a_failure() {
    let folder = folder_with("// nothing yet\n");
    assert!(folder.run("zxkit test engine.asm").fails().contains("has no tests"));
    folder.write("engine.test", "test \"one\" { expect byte(start) }");
    assert!(folder.run("zxkit test engine.asm two").fails().contains("no test has `two`"));
    folder.write("lone.asm", ENGINE);
    assert!(folder.run("zxkit test lone.asm").fails().contains("there is no file `lone.test`"));
}
