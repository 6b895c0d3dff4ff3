//! Sources of any size, for the tools to work on.

use fastrand::Rng;

const CAST: &str = r####"
var knocks: number
tile wall "#" { solid; paper red }
actor You { sprite { ".##."; "#--#"; "#--#"; ".##." }; speed 2; travels; controls }
actor Bat { sprite { "#..#"; ".##." }; edges bounce; on hit You { knocks = knocks + 1 }; move 1, 1 }
"####;

/// A game whose test visits each of its rooms.
pub fn rooms(count: usize) -> String {
    let mut random = Rng::with_seed(1);
    let room = |index| {
        let mut ledge = |_| {
            let wall = ".".repeat(random.usize(..20)) + &"#".repeat(random.usize(1..12));
            [&wall, "", ""].map(|row| format!("\"{row:.<32}\"\n")).concat()
        };
        let map: String = (0..6).map(&mut ledge).collect();
        let you = if index == 0 { "You at 128, 180" } else { "" };
        format!(
            "room r{index} {{\nmap {{\n{map}}}\nBat at {}, 160; exit right to r{}\n{you} }}\n",
            random.u8(8..248),
            (index + 1) % count,
        )
    };
    let rooms: String = (0..count).map(room).collect();
    let visit =
        |index| format!("enter r{index} at 128, 180; run 10 ticks; expect room = r{index}\n");
    let visits: String = (0..count).map(visit).collect();
    format!("{CAST}{rooms}test \"every room\" {{ expect smooth\n{visits} }}")
}

/// A game whose test waits for each of its templates to be flown.
pub fn templates(count: usize) -> String {
    let template = |index| {
        let (heading, radius) = (index * 37 % 360, 6 + index % 5);
        format!(
            "template t{index} {{ speed 2; heading {heading}; forward 10; turn left 180 radius {radius} }}\n"
        )
    };
    let templates: String = (0..count).map(template).collect();
    let plays: String = (0..count).map(|index| format!("play t{index}\n")).collect();
    format!(
        "{CAST}{templates}actor Moth {{ sprite {{ \"#.#\"; \".#.\" }}\n{plays}remove }}
        room only {{ You at 128, 180; Moth at 128, 96 }}
        test \"every template\" {{ expect smooth; run until count(Moth) = 0 within {} ticks }}",
        30 * count
    )
}

/// A game whose test judges every one of so many ticks.
pub fn ticks(count: usize) -> String {
    let bats: String = (1..=6).map(|it| format!("Bat at {}, {}\n", 35 * it, 25 * it)).collect();
    format!(
        "{CAST}room only {{ You at 128, 96\n{bats} }}
        test \"every tick\" {{ expect smooth; expect always count(Bat) = 6; run {count} ticks }}"
    )
}

/// Routines with comments, constants and tables, which refer to those before and after them.
pub fn assembly(lines: usize) -> String {
    const LINES_A_ROUTINE: usize = 25;
    let count = lines / LINES_A_ROUTINE;
    let routine = |n| {
        let (other, byte) = ((n * 7 + 1) % count, n % 200);
        format!(
            "
; Adds up table {n}, and passes the sum on.
LENGTH_{n} equ end_{n}-table_{n}
routine_{n}:
        push bc
        ld hl,table_{n}
        ld b,LENGTH_{n}
        xor a
loop_{n}:
        add a,(hl)              ; the carry is lost
        inc hl
        djnz loop_{n}
        cp {byte}+2*3
        jr nc,done_{n}
        ld (ix+{}),a
        bit {},(iy-3)
        ld de,(table_{other}+1)
        sbc hl,de
        call nz,routine_{other}
done_{n}:
        pop bc
        ret
table_{n}:
        db {byte},$1F,%1010,'z',{byte}/2
end_{n}: dw routine_{other}
",
            n % 100,
            n % 8
        )
    };
    format!("        org $6000{}", (0..count).map(routine).collect::<String>())
}
