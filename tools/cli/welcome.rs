//! What `zxkit` alone prints.

use clap::builder::styling::Style;

use crate::report::say_in_colour;

const EXAMPLES: &[(&str, &str)] = &[
    ("nightwatch", "Light a castle's lamps, past enemies that look and search"),
    ("armada", "Shoot down a formation that sways and dives"),
    ("squadron", "Waves of planes on flight paths, for one or two players"),
    ("caverns", "Platforms and ladders, from a Tiled map"),
    ("muncher", "A maze chase on a grid"),
    ("outpost", "Strategy, against a commander that ranks its goals"),
    ("guards", "Stealth, with sight, cover and alarms"),
    ("dogfight", "Two computer teams that pick targets and lead their shots"),
    ("maze", "A hare that flees, and hounds that find the shortest way"),
    ("asteroids", "A ship that feels its way round rocks"),
    ("orchard", "Apples and a wasp: the game that `zxkit new` starts you with"),
    ("fly", "Swat a fly that chases, and then buzzes along a template"),
    ("swarm", "Gather crystals from among twelve drones, at 50 Hz"),
];

const THINGS_TO_TRY: &[(&str, &str)] = &[
    ("zxkit run nightwatch", "Play an example"),
    ("zxkit new mygame", "Start a game of your own"),
    ("zxkit new mines --from caverns", "Or start from an example"),
    ("zxkit run mygame --watch", "Play it, and see each change that you save"),
    ("zxkit build mygame", "Make a tape for a real Spectrum"),
    ("zxkit --help", "List every command"),
];

pub fn print() {
    say_in_colour("zxkit makes ZX Spectrum games from a short text file.");
    table("Examples", EXAMPLES);
    table("Try", THINGS_TO_TRY);
}

fn table(title: &str, rows: &[(&str, &str)]) {
    let (heading, bold) = (Style::new().bold().underline(), Style::new().bold());
    say_in_colour(format!("\n{heading}{title}:{heading:#}"));
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
    for (name, meaning) in rows {
        say_in_colour(format!("  {bold}{name:width$}{bold:#}  {meaning}"));
    }
}
