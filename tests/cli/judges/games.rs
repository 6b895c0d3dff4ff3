//! The games that outside emulators are given, and which of their set-ups get which.

use std::path::Path;

use zxkit_game::{Build, examples};
use zxkit_language_tests::full_games::Project;
use zxkit_source::{Disk, Sources};

use crate::support::{Folder, example};
use crate::tape::striped_screen;

/// Long enough for enemies to make some random choices. Armada's ranks are then at rest: the pace of
/// their ripple depends on the very T-state at which the game began.
pub const TICKS: u64 = 270;

/// It has the longest loader.
const PICTURED: &str = r##"game "Pictured" { loading screen "front.scr"; border blue }
actor Dot { sprite { "#" }; controls }
room space { Dot at 128, 96 }
"##;

pub struct Game {
    pub name: &'static str,
    pub folder: Folder,
    pub build: Build,
}

impl Game {
    pub fn example(name: &'static str) -> Self {
        Self { name, folder: Folder::new(), build: example(name).0 }
    }

    pub fn with_loading_screen() -> Self {
        let (name, folder, mut sources) = ("pictured.zx", Folder::new(), Sources::default());
        folder.write(name, PICTURED);
        folder.write("front.scr", striped_screen());
        let file = sources.load(&Disk, &folder.path(name)).unwrap();
        let build = zxkit_game::build(&mut sources, file, &Disk).unwrap();
        Self { name, folder, build }
    }

    pub fn generated(name: &'static str, project: &Project) -> Self {
        let folder = Folder::new();
        project.write_to(&folder.path("")).unwrap();
        Self { name, folder, build: project.build().unwrap().build }
    }

    /// Builds it as `file`, which is compressed if its name says so.
    pub fn write(&self, file: &str) {
        let stem = Path::new(file).file_stem().unwrap();
        let options = if stem == "packed" { "--compress" } else { "" };
        if !self.folder.path(file).exists() {
            self.folder.run(&format!("zxkit build {} -o {file} {options}", self.name)).succeeds();
        }
    }
}

/// Judges every example and every set-up at least once, with the `plain` files in turn. A small
/// game is judged from every file. `ZXKIT_EVERY_TAPE=1` gives each example every set-up, and its
/// `packed` files too.
pub fn each_case<S: std::fmt::Debug>(
    setups: &[S],
    [plain, packed]: [&[&str]; 2],
    judge: impl Fn(&Game, &S, &str),
) {
    let judge = |game: &Game, setup, file| {
        println!("{} from {file} on {setup:?}", game.name);
        game.write(file);
        judge(game, setup, file);
    };
    let (is_full, files) =
        (std::env::var_os("ZXKIT_EVERY_TAPE").is_some(), [plain, packed].concat());
    let (mut next_setup, mut turn) = (setups.iter().cycle(), 0);
    for game in examples::names().map(Game::example) {
        let (count, files) = if is_full { (setups.len(), &files[..]) } else { (1, plain) };
        for setup in next_setup.by_ref().take(count) {
            judge(&game, setup, files[turn % files.len()]);
            turn += 1;
        }
    }
    let (game, count) = (Game::with_loading_screen(), setups.len().saturating_sub(turn));
    for file in files.iter().cycle().take(count.max(files.len())) {
        judge(&game, next_setup.next().unwrap(), file);
    }
}
