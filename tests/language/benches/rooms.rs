//! Builds a platform game of 60 full rooms, plays every room, and says where the memory went.

use zxkit_emulator::Model;
use zxkit_language_tests::sixty_rooms;
use zxkit_playtest::{Session, run_test};
use zxkit_source::{MemoryFiles, Sources};

fn main() {
    let mut sources = Sources::default();
    let file = sources.add("rooms.zx", &sixty_rooms::text());
    let build = zxkit_game::build(&mut sources, file, &MemoryFiles::default());
    let build = build.unwrap_or_else(|errors| panic!("{}", errors[0].render(&sources)));
    println!("{}", build.memory_use());

    let items = build.memory_use().items.iter();
    let rooms: Vec<_> =
        items.filter(|it| it.group == "rooms" && it.name != "tiles").map(|it| it.bytes).collect();
    let (mean, most) = (rooms.iter().sum::<usize>() / rooms.len(), rooms.iter().max().unwrap());
    println!("{} rooms take {mean} bytes each on average, and at most {most}", rooms.len());

    for test in build.tests(&mut sources).unwrap() {
        for &model in Model::ALL {
            match run_test(&test, Session::start(&build, model).unwrap()).outcome {
                Ok(end) => println!("{model:?}: {} up to {end}", test.name.value),
                Err(failure) => panic!("{}", failure.diagnostic.render(&sources)),
            }
        }
    }
}
