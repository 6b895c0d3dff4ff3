//! The bundled games.

use std::path::PathBuf;

use zxkit_source::MemoryFiles;

macro_rules! bundle {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_bytes!(concat!("../examples/", $path)))),*]
    };
}

const FILES: &[(&str, &[u8])] = bundle![
    "armada/aliens.png",
    "armada/armada.zx",
    "armada/blast.png",
    "armada/ship.png",
    "armada/title.png",
    "asteroids/asteroids.zx",
    "asteroids/belt.png",
    "caverns/cave.tmx",
    "caverns/caverns.zx",
    "caverns/creatures.png",
    "caverns/miner.png",
    "caverns/tiles.png",
    "caverns/title.png",
    "dogfight/dogfight.zx",
    "fly/fly.zx",
    "guards/guards.zx",
    "guards/logo.png",
    "maze/maze.zx",
    "muncher/muncher.zx",
    "muncher/title.png",
    "nightwatch/bat.png",
    "nightwatch/foes.zx",
    "nightwatch/font.png",
    "nightwatch/grounds.zx",
    "nightwatch/hound.png",
    "nightwatch/keep.zx",
    "nightwatch/knight.png",
    "nightwatch/loading.png",
    "nightwatch/logo.png",
    "nightwatch/murk.png",
    "nightwatch/nightwatch.zx",
    "nightwatch/scenery.png",
    "nightwatch/scenery.zx",
    "nightwatch/screens.zx",
    "nightwatch/sounds.zx",
    "nightwatch/tests.zx",
    "nightwatch/tower.zx",
    "nightwatch/wren.png",
    "nightwatch/wren.zx",
    "orchard/orchard.zx",
    "orchard/picker.png",
    "orchard/tiles.png",
    "orchard/tree.png",
    "orchard/wasp.png",
    "outpost/commander.zx",
    "outpost/outpost.zx",
    "outpost/rules.zx",
    "outpost/scenery.zx",
    "outpost/spy.zx",
    "squadron/blast.png",
    "squadron/enemies.png",
    "squadron/plane.png",
    "squadron/squadron.zx",
    "squadron/title.png",
    "squadron/valley.png",
    "swarm/swarm.zx"
];

/// In lower case, and in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    let main_files = FILES.iter().filter_map(|(path, _)| path.strip_suffix(".zx")?.split_once('/'));
    main_files.filter(|(folder, stem)| folder == stem).map(|(name, _)| name)
}

/// The path of an example's main file in [`files`].
pub fn path(name: &str) -> Option<PathBuf> {
    let name = names().find(|known| known.eq_ignore_ascii_case(name))?;
    Some(format!("{name}/{name}.zx").into())
}

/// Every example's files, each in a folder of its example's name.
pub fn files() -> MemoryFiles {
    FILES.iter().copied().collect()
}

/// The name and the bytes of each of one example's files, the main file first.
pub fn contents(name: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let mut own: Vec<_> = FILES
        .iter()
        .filter_map(|&(path, bytes)| {
            let (folder, file) = path.split_once('/')?;
            let is_part = file.strip_suffix(".zx") != Some(folder);
            folder.eq_ignore_ascii_case(name).then_some((is_part, file, bytes))
        })
        .collect();
    own.sort();
    own.into_iter().map(|(_, file, bytes)| (file, bytes))
}
