//! Sends actors across the maps of a folder, or with no folder across generated ones.

mod generated;
mod map;
mod route;
mod steer;
mod trip;

use std::process::ExitCode;

use map::Map;

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let folder = std::env::args_os().skip(1).find(|argument| argument != "--bench");
    match folder.map_or_else(|| Ok(generated::maps()), |folder| Map::all_in(folder.as_ref())) {
        Ok(maps) => {
            route::report(&maps);
            steer::report(&maps);
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
