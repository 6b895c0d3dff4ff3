//! The tools beside their peers, and how they grow with the work.

mod process;
mod work;

use process::{Desk, Usage};
use zxkit_emulator::{Model, Rule, Timing};
use zxkit_language_tests::PLAIN_GAMES;

pub fn report() {
    let desk = Desk::new();
    println!("| Work | zxkit | Beside | Ratio |\n| --- | --- | --- | --- |");
    probe(&desk);
    build(&desk);
    assemble(&desk);
    grow(&desk, "rooms", 20, work::rooms);
    grow(&desk, "templates", 20, work::templates);
    grow(&desk, "ticks", 500, work::ticks);
    println!();
}

fn plain(name: &str) -> String {
    std::fs::read_to_string(format!("{PLAIN_GAMES}/{name}")).unwrap()
}

/// A tick of `swarm` is a frame. Each runs for one too, and that time is taken off as the cost of starting.
fn probe(desk: &Desk) {
    const FRAMES: u32 = 2000;
    let test = |name, ticks| format!("test \"{name}\" {{ run {ticks} ticks; expect true }}\n");
    let tests = test("brief", 1) + &test("lengthy", FRAMES + 1);
    desk.write("swarm.zx", &(plain("swarm.zx") + &tests));
    desk.run("zxkit build swarm.zx -o swarm.tap");
    desk.run("tap2sna.py swarm.tap swarm.z80");
    let frame = Timing::of(Model::Spectrum48).frame;
    let trace = |frames: u32| format!("trace.py --cmio --max-tstates {} swarm.z80", frames * frame);
    let rules: Vec<_> = Rule::ALL.iter().map(Rule::to_string).collect();
    let unchecked = |test| format!("zxkit test swarm.zx {test} --allow {}", rules.join(","));
    let [our_start, bare, checked, their_start, theirs] = desk.race([
        &unchecked("brief"),
        &unchecked("lengthy"),
        "zxkit test swarm.zx lengthy",
        &trace(1),
        &trace(FRAMES + 1),
    ]);
    let rate = |all: Usage, start: Usage| f64::from(FRAMES) / (all.seconds - start.seconds);
    let theirs = rate(theirs, their_start);
    for (work, ours) in [
        ("The probe, on the plain swarm", bare),
        ("The same, checking the hardware's rules", checked),
    ] {
        let ours = rate(ours, our_start);
        let ratio = ours / theirs;
        println!(
            "| {work} | {ours:.0} frames a second | SkoolKit, {theirs:.0} | {ratio:.1} times as fast |"
        );
    }
}

fn build(desk: &Desk) {
    desk.write("fly.bas", include_str!("fly.bas"));
    ["fly.zx", "fly.pat"].into_iter().for_each(|name| desk.write(name, &plain(name)));
    let lines = ["zxkit build fly.zx -o ours.tap", "zxbc fly.bas -f tap --BASIC --autorun"];
    beside(desk, "Building the plain Fly", "zxbc", lines);
}

fn assemble(desk: &Desk) {
    desk.write("long.asm", &work::assembly(15_000));
    let lines = ["zxkit asm long.asm -o ours.bin", "pasmo long.asm theirs.bin"];
    beside(desk, "Assembling 15,000 lines", "pasmo", lines);
    assert!(desk.read("ours.bin") == desk.read("theirs.bin"));
}

fn beside(desk: &Desk, work: &str, peer: &str, lines: [&str; 2]) {
    let [ours, theirs] = desk.race(lines).map(|used| 1000.0 * used.seconds);
    let ratio = theirs / ours;
    println!("| {work} | {ours:.0} ms | {peer}, {theirs:.0} ms | {ratio:.1} times as fast |");
}

fn grow(desk: &Desk, things: &str, few: usize, game: fn(usize) -> String) {
    desk.write("few.zx", &game(few));
    desk.write("many.zx", &game(10 * few));
    let [small, large] = desk.race(["zxkit test few.zx", "zxkit test many.zx"]);
    println!(
        "| Building and testing {} {things} | {:.0} ms, {:.0} MB | {few} {things}, {:.0} ms | {:.1} times the time |",
        10 * few,
        1000.0 * large.seconds,
        large.megabytes,
        1000.0 * small.seconds,
        large.seconds / small.seconds,
    );
}
