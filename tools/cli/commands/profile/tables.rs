//! A profile as text.

use std::cmp::Reverse;
use std::fmt::Write;

use zxkit_playtest::profile::{Activity, Breakdown, Profile, Row};

use crate::report::counted;

/// A table lists this many of the rows with the most work in the run, and in the closeup.
const LARGEST: [usize; 2] = [10, 6];
const LATE_TICKS_LISTED: usize = 8;
const WIDEST_NAME: usize = 70;

const TABLES: [(Breakdown, &str); 6] = [
    (Breakdown::Activity, "activity"),
    (Breakdown::Kind, "kind"),
    (Breakdown::State, "state"),
    (Breakdown::Line, "line"),
    (Breakdown::Routine, "routine"),
    (Breakdown::RoutineAndCalls, "routine, with what it calls"),
];

pub fn report(title: &str, profile: &Profile, lists_all: bool) -> String {
    let Profile { model, frames, elapsed, .. } = profile;
    let frames = counted(*frames, "frame");
    let mut text = format!("{title} on the {model}: {frames}, {elapsed} T-states\n");
    summarise_ticks(profile, &mut text);
    for (breakdown, heading) in TABLES {
        table(profile, breakdown, heading, lists_all, &mut text);
    }
    text
}

fn summarise_ticks(profile: &Profile, text: &mut String) {
    let Some(worst) = profile.worst_tick() else { return };
    let (unit, count) = (profile.unit(), profile.ordinary_ticks().count() as u64);
    let mean = profile.ordinary_ticks().map(|tick| tick.work).sum::<u64>() / count;
    let (ticks, number, work) = (counted(count, unit), worst.number, worst.work);
    _ = writeln!(text, "work in {ticks}: mean {mean}, worst {work} in {unit} {number}");
    let late: Vec<_> = profile.ticks.iter().filter(|it| it.is_late).map(|it| it.number).collect();
    if !late.is_empty() {
        let listed: Vec<_> = late.iter().take(LATE_TICKS_LISTED).map(u64::to_string).collect();
        let more = if late.len() > listed.len() { ", ..." } else { "" };
        _ = writeln!(
            text,
            "{}: {}{more}",
            counted(late.len() as u64, "late tick"),
            listed.join(", ")
        );
    }
    let painters = profile.ticks.len() as u64 - count;
    if painters > 0 {
        _ = writeln!(text, "only in the totals: {} that painted a room", counted(painters, "tick"));
    }
}

fn table(
    profile: &Profile,
    breakdown: Breakdown,
    heading: &str,
    lists_all: bool,
    text: &mut String,
) {
    let (mut work, mut pauses): (Vec<_>, Vec<_>) =
        profile.rows_of(breakdown).partition(|row| row.activity == Activity::Work);
    if work.is_empty() && pauses.is_empty() {
        return;
    }
    pauses.sort_by_key(|row| row.activity as u8);
    work.sort_by_key(|row| Reverse(row.in_closeup));
    let in_closeup: Vec<_> =
        work.iter().take(LARGEST[1]).filter(|it| it.in_closeup > 0).map(|it| &it.name).collect();
    work.sort_by_key(|row| (Reverse(row.in_ticks), Reverse(row.total), &row.name));
    let (listed, others): (Vec<_>, Vec<_>) = work.iter().enumerate().partition(|(rank, row)| {
        lists_all || *rank < LARGEST[0] || in_closeup.contains(&&row.name)
    });

    let closeup =
        profile.closeup.as_ref().map(|it| format!("{} {}", profile.unit(), it.tick.number));
    let closeup = closeup.unwrap_or_default();
    _ = writeln!(
        text,
        "\n{:>12} {:>6} {:>8} {:>8} {closeup:>12}  {heading}",
        "total", "share", "mean", "most"
    );
    listed.iter().for_each(|(_, row)| line(profile, &[row], &row.name, text));
    // Rows that overlap have no sum.
    if !others.is_empty() && breakdown != Breakdown::RoutineAndCalls {
        let others: Vec<_> = others.into_iter().map(|it| *it.1).collect();
        line(profile, &others, &format!("({} more)", others.len()), text);
    }
    pauses.iter().for_each(|row| line(profile, &[row], &row.name, text));
}

/// The sum of some rows.
fn line(profile: &Profile, rows: &[&Row], name: &str, text: &mut String) {
    let sum = |figure: fn(&Row) -> u64| rows.iter().map(|row| figure(row)).sum::<u64>();
    let (total, ticks) = (sum(|it| it.total), profile.ordinary_ticks().count() as u64);
    let share = 100.0 * total as f64 / profile.elapsed as f64;
    let [mean, most, closeup] = [
        sum(|it| it.in_ticks).checked_div(ticks),
        (ticks > 0 && rows.len() == 1).then(|| rows[0].most),
        profile.closeup.as_ref().map(|_| sum(|it| it.in_closeup)),
    ]
    .map(|figure| figure.map_or(String::new(), |it| it.to_string()));
    // A line's place is never cut, but its text may be.
    let room = name.find("  ").unwrap_or(name.len()).max(WIDEST_NAME);
    let name: String = name.chars().take(room).collect();
    _ = writeln!(text, "{total:12} {share:5.1}% {mean:>8} {most:>8} {closeup:>12}  {name}");
}
