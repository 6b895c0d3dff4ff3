//! `zxkit profile`.

use std::collections::BTreeMap;

use crate::support::{DOT, Folder};

/// A report's tables by heading. Each row has its name, and its total, mean, most and closeup.
pub fn tables(report: &str) -> BTreeMap<&str, BTreeMap<&str, [u64; 4]>> {
    const NAME: usize = 52;
    let figures =
        |line: &str| [0..12, 19..28, 28..37, 37..50].map(|at| line[at].trim().parse().unwrap_or(0));
    let tables = report.split("\n\n").skip(1).map(|table| {
        let (heading, rows) = table.split_once('\n').unwrap();
        (&heading[NAME..], rows.lines().map(|line| (&line[NAME..], figures(line))).collect())
    });
    tables.collect()
}

#[track_caller]
fn assert_parts_make_the_whole(report: &str, table_count: usize) {
    let heading = report.lines().next().unwrap();
    let elapsed: u64 = heading.rsplit(' ').nth(1).unwrap().parse().unwrap();
    let mut tables = tables(report);
    tables.remove("routine, with what it calls").unwrap();
    let sums: Vec<_> =
        tables.values().map(|rows| rows.values().map(|it| it[0]).sum::<u64>()).collect();
    assert_eq!(sums, vec![elapsed; table_count], "{report}");
}

#[test]
fn the_parts_sum_to_the_elapsed_time() {
    let folder = Folder::new();
    // Thought has a stack of its own in one, and the other plays a tune in its interrupt.
    for options in ["outpost --all", "muncher --machine 128k --start-in title"] {
        assert_parts_make_the_whole(
            &folder.run(&format!("zxkit profile {options} --frames 60")).succeeds(),
            5,
        );
    }
    folder.run("zxkit build fly --sym fly.sym").succeeds();
    for (options, routine) in [("", "$81"), ("--sym fly.sym", "wait_for_beam")] {
        let report =
            folder.run(&format!("zxkit profile fly.tap --frames 30 --all {options}")).succeeds();
        assert_parts_make_the_whole(&report, 2);
        assert!(report.contains(routine) && !report.contains('@'), "{report}");
    }
}

const BURNER: &str = "actor Burner {
  sprite { \"#\" }
  state calm { wait 6; goto busy }
  state busy {
    asm {
      ld b,200
.burn: djnz .burn
    }
    roll = random(200)
    wait 1
    goto done
  }
  state done { move 0, 0 }
}
var roll
room space { Burner at 128, 96 }";

#[test]
fn work_is_charged_to_its_line_state_and_kind() {
    let folder = Folder::with("burn.zx", BURNER);
    let report = folder.run("zxkit profile burn.zx --frames 40 --all").succeeds();
    let tables = tables(&report);
    let burn = 199 * 13 + 8;
    let [total, _, most, in_worst] = tables["line"]["burn.zx:7  .burn: djnz .burn"];
    assert_eq!([total, most, in_worst], [burn; 3], "{report}");

    let random =
        tables["routine, with what it calls"].iter().filter(|it| it.0.starts_with("random"));
    let random = random.map(|it| it.1[0]).max().unwrap();
    let line = tables["line"]["burn.zx:9  roll = random(200)"][0];
    assert!((random..random + 200).contains(&line), "{report}");
    let busy = tables["state"]["Burner, busy"][0];
    assert!((burn + line..burn + line + 1000).contains(&busy), "{report}");
    let states = tables["state"].iter().filter(|it| it.0.starts_with("Burner"));
    assert_eq!(states.map(|it| it.1[0]).sum::<u64>(), tables["kind"]["Burner"][0]);
}

#[test]
fn the_worst_tick_is_the_one_that_a_budget_fails_in() {
    let folder = Folder::with("burn.zx", BURNER);
    let report = folder.run("zxkit profile burn.zx --frames 40").succeeds();
    let worst = report.lines().nth(1).unwrap().split_once("worst ").unwrap().1;
    let (work, tick) = worst.split_once(" in ").unwrap();
    let budget = work.parse::<u64>().unwrap() - 1;
    folder.write(
        "burn.zx",
        format!("{BURNER}\ntest \"t\" {{ expect at most {budget} T-states; run 20 }}"),
    );
    let message = folder.run("zxkit test burn.zx").fails();
    assert!(message.contains(&format!("after {tick}, the work has taken {work} ")), "{message}");
}

#[test]
fn an_engine_is_profiled_with_its_keys_and_its_own_ticks() {
    let folder = Folder::with("walker.asm", include_str!("walker.asm"));
    folder.write("walk.keys", "run 3 frames\nhold P\nrun 4 frames\nrelease\nrun 3 frames");
    let report = folder
        .run("zxkit profile walker.asm --keys walk.keys --tick-at frame_loop --tick 5")
        .succeeds();
    assert!(report.starts_with("walker on the 48K: 10 frames"), "{report}");
    // 10 + 11 + 7 + 7 + 10 + 10, in the top border.
    assert_eq!(tables(&report)["routine"]["draw_player"], [4 * 55, 4 * 55 / 8, 55, 55], "{report}");
    assert_parts_make_the_whole(&report, 3);
}

#[test]
fn the_picture_has_a_pixel_for_each_t_state_of_the_largest_kind() {
    const FIRST_COLOUR: u32 = 0x3C9BFF;
    const KEY_PIXELS: usize = 13 * 13;
    let folder = Folder::with("burn.zx", BURNER);
    let report = folder.run("zxkit profile burn.zx --frames 40 --picture beam.png").succeeds();
    let picture = folder.picture("beam.png");
    let coloured = picture.pixels().iter().filter(|&&it| it & 0xFF_FFFF == FIRST_COLOUR).count();
    // A line is two pixels high, and a rule may cross the work.
    let (shown, spent) = ((coloured - KEY_PIXELS) as u64 / 2, tables(&report)["kind"]["Burner"][3]);
    assert!((spent - 112..=spent).contains(&shown), "{shown} of {spent}");
}

#[test]
fn what_cannot_be_profiled_is_refused_with_its_cause() {
    let folder = Folder::with("dot.zx", DOT);
    folder.write("empty.sym", "; nothing\n");
    folder.run("zxkit build dot.zx").succeeds();
    for (options, cause) in [
        ("dot.zx --frames 20 --tick 99 --picture out.png", "tick 99 is not reached"),
        ("dot.zx --tick-at start", "ticks of its own"),
        ("dot.zx --start-in spaec", "did you mean `space`?"),
        ("dot.tap --tick-at start", "`--sym FILE`"),
        ("dot.tap --sym empty.sym", "`empty.sym` has no labels"),
    ] {
        let message = folder.run(&format!("zxkit profile {options}")).fails();
        assert!(message.contains(cause), "{options}: {message}");
    }
    assert!(!folder.path("out.png").exists());
}
