//! `expect smooth` on programs that are made to flicker, to tear, and to do neither.

use crate::support::Folder;

const PROGRAM: &str = include_str!("block.asm");

/// How the block is moved, after how many turns of a loop of 26 T-states, and whether that is
/// smooth. The beam reaches its first line after about 1,100 turns and leaves its last after 1,240.
const CASES: [(&str, u32, bool); 8] = [
    ("ERASE_THEN_DRAW", 1, true),
    ("ERASE_THEN_DRAW", 900, true),
    ("ERASE_THEN_DRAW", 1060, false),
    ("ERASE_THEN_DRAW", 1150, false),
    ("ERASE_THEN_DRAW", 1400, true),
    ("LINE_BY_LINE", 1, true),
    ("LINE_BY_LINE", 1150, false),
    ("LINE_BY_LINE", 1400, true),
];

fn is_smooth(folder: &Folder, method: &str, delay: u32, machine: &str) -> bool {
    folder.write("block.asm", format!("{method} equ 1\nDELAY equ {delay}\n{PROGRAM}"));
    folder.write("block.test", "tick at tick\ntest \"smooth\" { expect smooth; run 20 ticks }");
    let ran = folder.run(&format!("zxkit test block.asm --machine {machine}"));
    ran.status == Some(0) || {
        let message = ran.fails();
        assert!(message.contains("half drawn"), "{message}");
        false
    }
}

#[test]
fn only_drawing_that_the_beam_catches_fails() {
    for (method, delay, smooth) in CASES {
        for machine in ["48", "128"] {
            let verdict = is_smooth(&Folder::new(), method, delay, machine);
            assert_eq!(verdict, smooth, "{method} {delay} on a {machine}K");
        }
    }
}
