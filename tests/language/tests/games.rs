//! Each `games/SUBJECT/NAME.zx` is a test, called `games::SUBJECT::NAME`. The game's own tests must
//! pass on every model where it runs, with the optimiser on and off. Files that it uses go in a
//! folder below it.

use std::fs::read_dir;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use zxkit_language_tests::support::{Builder, Game};
use zxkit_source::Disk;

const BUILDERS: [(&str, Builder); 2] =
    [("on", zxkit_game::build), ("off", zxkit_game::build_unoptimised)];

fn main() -> ExitCode {
    let inside = |folder| read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = inside(PathBuf::from("games"))
        .flat_map(|it| if it.is_dir() { inside(it).collect() } else { vec![it] });
    let mut games: Vec<_> =
        files.filter(|it| it.extension().is_some_and(|it| it == "zx")).collect();
    assert!(!games.is_empty(), "there are no games");
    games.sort();
    let test = |path: PathBuf| Trial::test(name(&path), move || passes_both_ways(&path));
    libtest_mimic::run(&Arguments::from_args(), games.into_iter().map(test).collect()).exit_code()
}

fn name(path: &Path) -> String {
    Vec::from_iter(path.with_extension("").iter().map(|part| part.to_string_lossy())).join("::")
}

fn passes_both_ways(path: &Path) -> Result<(), Failed> {
    for (optimiser, build) in BUILDERS {
        let mut game = Game::load(path, &Disk, build).map_err(|errors| format!("{errors:?}"))?;
        game.verdict_everywhere()
            .map_err(|failure| format!("with the optimiser {optimiser}, {failure}"))?;
    }
    Ok(())
}
