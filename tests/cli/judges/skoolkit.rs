//! Tapes load from a cold boot in SkoolKit, and play there as they do here.

use zxkit_emulator::{Model, Timing};
use zxkit_playtest::Session;

use super::games::{TICKS, each_case};

#[test]
#[ignore = "needs SkoolKit"]
fn a_tape_loads_in_real_time_and_plays() {
    let setups = [(Model::Spectrum48, "48"), (Model::Spectrum128, "128")];
    let files = [&["game.tap"][..], &["packed.tzx", "packed.tap"]];
    each_case(&setups, files, |game, &(model, machine), file| {
        let (folder, build) = (&game.folder, &game.build);
        let (start, gap) = (build.assembly().entry(), build.between_ticks());
        let (address, first_room) = build.title_skip();
        // From the first gap between ticks, for half a frame short of the time, and on to a gap.
        let frame = u64::from(Timing::of(model).frame);
        let time = TICKS * frame - frame / 2;
        // The tape does not wait for the Spectrum, as a real one would not.
        let deck = format!("-c machine={machine} -c fast-load=0 -c pause=0");
        for line in [
            format!("tap2sna.py {deck} --start {start} {file} loaded.szx"),
            format!(
                "trace.py --cmio --poke {address},{first_room} --stop {gap} loaded.szx first.szx"
            ),
            format!("trace.py --cmio --max-tstates {time} first.szx later.szx"),
            format!("trace.py --cmio --stop {gap} later.szx last.szx"),
        ] {
            folder.run(&line).succeeds();
        }
        let peeks = folder.run("snapinfo.py --peek 16384-23295 last.szx").succeeds();
        let value = |line: &str| line.split_whitespace().nth(2).unwrap().parse().unwrap();
        let theirs: Vec<u8> = peeks.lines().map(value).collect();

        let mut session = Session::start(build, model).unwrap();
        let end = session.spectrum.time() + time;
        while session.spectrum.time() < end {
            session.run_tick().unwrap();
        }
        assert!(theirs == session.spectrum.screen(), "the screens differ");
    });
}
