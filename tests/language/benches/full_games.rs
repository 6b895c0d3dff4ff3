//! How fast and how large a game with the art of a real one can be.
//!
//! `-- 1 2 3` gives the seeds, which are otherwise 1. `-- crowd`, `-- mines` or `-- realm` picks a
//! part. The games are written into the folder `$ZXKIT_WORK`, if that is set.

use std::path::Path;
use std::time::{Duration, Instant};

use zxkit_game::Build;
use zxkit_language_tests::full_games::{Crowd, MINES, Platformer, Project, REALM, longest_entry};
use zxkit_playtest::Session;
use zxkit_source::Sources;

const PARTS: [&str; 3] = ["crowd", "mines", "realm"];
const T_STATES_A_SECOND: f64 = 3_500_000.0;

fn main() {
    let (mut seeds, mut parts) = (Vec::new(), Vec::new());
    for word in std::env::args().skip(1).filter(|word| word != "--bench") {
        match word.parse() {
            Ok(seed) => seeds.push(seed),
            Err(_) if PARTS.contains(&word.as_str()) => parts.push(word),
            Err(_) => {
                eprintln!("`{word}` is neither a seed nor one of {}", PARTS.join(", "));
                std::process::exit(2);
            }
        }
    }
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    for seed in if seeds.is_empty() { vec![1] } else { seeds } {
        println!("Seed {seed}\n");
        if is_wanted("crowd") {
            crowds(seed);
        }
        if is_wanted("mines") || is_wanted("realm") {
            println!(
                "| Game | Its test | Bytes free | Entering a room |\n| --- | --- | --- | --- |"
            );
            let games =
                [("mines", MINES), ("realm", REALM)].into_iter().filter(|it| is_wanted(it.0));
            let built = games.filter(|&(name, game)| platformer(name, game, seed)).count();
            println!();
            if built == 2 {
                build_times(seed);
            }
        }
    }
}

fn crowds(seed: u64) {
    println!("| `crowd` | Rate | Sprites | Entering a room |\n| --- | --- | --- | --- |");
    for (is_for_128k, rate, likely) in
        [(false, 50, 9), (false, 25, 15), (true, 50, 11), (true, 25, 19)]
    {
        let crowd = |sprites| Crowd { sprites, rate, is_for_128k };
        let machine = if is_for_128k { "128K" } else { "48K" };
        // The number before the first that fails, looking up or down from a likely one.
        let holds = |&sprites: &usize| crowd(sprites).is_smooth(seed).is_ok();
        let most = (likely..).take_while(holds).last().or_else(|| (2..likely).rev().find(holds));
        let Some(most) = most else {
            println!("| {machine} | {rate} Hz | None | |");
            continue;
        };
        let project = crowd(most).project(seed);
        keep(&project, &format!("crowd-{machine}-{rate}-seed-{seed}"));
        let entry = entry(&project.build().unwrap().build);
        println!("| {machine} | {rate} Hz | {most} | {entry} |");
    }
    println!();
}

/// Prints its row, and gives whether it builds.
fn platformer(name: &str, game: Platformer, seed: u64) -> bool {
    let project = game.project(seed);
    keep(&project, &format!("{name}-seed-{seed}"));
    let mut game = match project.build() {
        Ok(game) => game,
        Err(refusal) => {
            println!("| `{name}` | {} | | |", refusal.errors[0].message());
            return false;
        }
    };
    let verdict = game.verdict_everywhere().inspect_err(|failure| eprintln!("{failure}"));
    let verdict = if verdict.is_ok() { "Passes" } else { "FAILS" };
    println!(
        "| `{name}` | {verdict} | {} | {} |",
        game.build.memory_use().free,
        entry(&game.build)
    );
    true
}

fn entry(build: &Build) -> String {
    let t_states = longest_entry(build);
    format!("{t_states} T-states, {:.2} s", t_states as f64 / T_STATES_A_SECOND)
}

/// To the tape that `zxkit build` writes, and to the first tick that `--watch` shows.
fn build_times(seed: u64) {
    let [mines, realm] = [MINES, REALM].map(|game| game.project(seed));
    let (before, edited) = (realm.build().unwrap().build, REALM.edited(seed));
    let rebuild = || {
        let (mut sources, files) = (Sources::default(), edited.files());
        let file = sources.load(&files, edited.main_file()).unwrap();
        let build =
            zxkit_game::rebuild(&mut sources, file, &files, before.packed_scenery()).unwrap();
        Session::start(&build, build.models()[0]).unwrap();
    };
    let least = least_time(|| drop(mines.build().unwrap().build.usual_tape()));
    println!("| Work | Time | Beside building `mines` |\n| --- | --- | --- |");
    for (work, time) in [
        ("Building `mines`", least),
        ("Building `realm`", least_time(|| drop(realm.build().unwrap().build.usual_tape()))),
        ("Showing a change to one of its rooms", least_time(rebuild)),
    ] {
        println!("| {work} | {} ms | {:.1} |", time.as_millis(), time.div_duration_f64(least));
    }
    println!();
}

/// Of three runs.
fn least_time(work: impl Fn()) -> Duration {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..3).map(time).min().unwrap()
}

fn keep(project: &Project, name: &str) {
    if let Some(folder) = std::env::var_os("ZXKIT_WORK") {
        project.write_to(&Path::new(&folder).join(name)).expect("the folder can be written to");
    }
}
