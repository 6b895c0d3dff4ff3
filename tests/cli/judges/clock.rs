//! A profile's times are those of SkoolKit's contended Z80, from the same snapshot.

use zxkit_emulator::{Model, Spectrum, Timing};
use zxkit_playtest::profile::{Activity, Breakdown, Profiler};
use zxkit_playtest::{Keys, Session};

use crate::support::{Folder, example};

const FRAMES: u64 = 8;

/// When each instruction began, counting from the snapshot, and its address.
fn trace_in_skoolkit(spectrum: &mut Spectrum) -> Vec<(u64, u16)> {
    let (folder, frame) = (Folder::new(), u64::from(Timing::of(spectrum.model()).frame));
    folder.write("game.sna", spectrum.save().unwrap().snapshot().to_sna());
    let (clock, length) = (spectrum.time() % frame, FRAMES * frame);
    let options =
        format!("--state tstates={clock} --max-tstates {length} -I TraceLine={{t}},{{pc}}");
    let trace = folder.run(&format!("trace.py --cmio --verbose {options} game.sna")).succeeds();
    let fields = trace.lines().filter_map(|line| line.split_once(','));
    fields.map(|(time, pc)| (time.parse::<u64>().unwrap() - clock, pc.parse().unwrap())).collect()
}

#[test]
#[ignore = "needs SkoolKit"]
fn each_tick_begins_at_the_same_t_state_in_skoolkit() {
    for name in ["swarm", "guards"] {
        let (build, sources) = example(name);
        for model in [Model::Spectrum48, Model::Spectrum128] {
            let mut session = Session::start(&build, model).unwrap();
            (0..100).for_each(|_| session.run_tick().unwrap());
            let start = session.spectrum.save().unwrap();
            let (began, trace) =
                (session.spectrum.time(), trace_in_skoolkit(&mut session.spectrum));
            let profiler = Profiler::of_game(&build, &sources);
            let profile =
                profiler.run(Spectrum::from_state(&start), &Keys::default(), FRAMES).unwrap();

            let gaps = trace.iter().filter(|it| it.1 == build.between_ticks()).map(|it| it.0);
            let ours: Vec<_> = profile.ticks.iter().map(|tick| tick.began - began).collect();
            assert!(ours.len() >= 5, "{name} on the {model}");
            assert_eq!(ours, gaps.take(ours.len()).collect::<Vec<_>>(), "{name} on the {model}");
        }
    }
}

/// It never waits for the interrupt, so no error in the clock is ever put right.
const RESTLESS: &str = "
        org $8000
start:  di
loop:   call copy
        call poll
        jr loop
copy:   ld hl,$4000
        ld de,$5000
        ld bc,37
        ldir
        ret
poll:   ld b,11
.again: in a,($FE)
        out ($FE),a
        ld ($5800),a
        djnz .again
        ret
";

#[test]
#[ignore = "needs SkoolKit"]
fn each_routine_has_the_same_t_states_in_skoolkit() {
    let folder = Folder::with("restless.asm", RESTLESS);
    folder.run("zxkit asm restless.asm -o restless.tap").succeeds();
    let tape = zxkit_formats::Tape::from_tap(&folder.read("restless.tap")).unwrap();
    let routines = [("start", 0x8000), ("loop", 0x8001), ("copy", 0x8009), ("poll", 0x8015)];
    for model in [Model::Spectrum48, Model::Spectrum128] {
        let mut spectrum = zxkit_emulator::Loader::instant(model, tape.clone()).unwrap();
        spectrum.save().unwrap();
        let (trace, sources) = (trace_in_skoolkit(&mut spectrum), Default::default());
        let profiler = Profiler::of_code(routines.to_vec(), &[], &sources);
        let profile = profiler.run(spectrum, &Keys::default(), FRAMES - 1).unwrap();

        let mut theirs = routines.map(|(name, _)| (name, 0));
        for [(time, pc), (next, _)] in trace.array_windows().filter(|it| it[0].0 < profile.elapsed)
        {
            theirs[routines.partition_point(|it| it.1 <= *pc) - 1].1 += next - time;
        }
        let work = profile.rows_of(Breakdown::Routine).filter(|it| it.activity == Activity::Work);
        let ours: Vec<_> = work.map(|row| (row.name.as_str(), row.total)).collect();
        assert_eq!(ours, theirs, "on the {model}");
    }
}
