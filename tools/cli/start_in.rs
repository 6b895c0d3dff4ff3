//! `--start-in`, which `run`, `monkey` and `profile` share.

use zxkit_emulator::Error;
use zxkit_game::Build;
use zxkit_playtest::Keys;
use zxkit_source::{Diagnostic, Sources, list_of_choices};
use zxkit_workbench::{Program, Run};

use crate::report::show;

/// More rooms than this would fill the terminal.
const MOST_LISTED: usize = 20;

/// A room's name as the game spells it.
pub fn room_called<'b>(wanted: &str, game: Option<&'b Build>) -> Result<&'b str, Diagnostic> {
    let game = game.ok_or_else(|| Diagnostic::error("only a game's source has rooms"))?;
    game.rooms().find(|room| room.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
        Diagnostic::error(format!("no room is called `{wanted}`"))
            .hint(format!("try {}", list_of_choices(game.rooms().take(MOST_LISTED))))
            .suggest(wanted, game.rooms())
    })
}

/// Keys that do no more than choose the room to start in.
pub fn starting_in(room: Option<&str>) -> Keys {
    let mut keys = Keys::default();
    keys.room = room.map(str::to_owned);
    keys
}

/// A room that travellers only ever walk into need not place them, and then has no player.
pub fn warn_of_missing_travellers(program: &Program, room: Option<&str>) -> Result<(), Error> {
    let (Some(game), Some(room)) = (program.game(), room) else { return Ok(()) };
    let entrance = |room| {
        let mut run = Run::new(program, program.load(game.machine())?, &starting_in(Some(room)))?;
        run.run_to_tick(1)?;
        Ok::<_, Error>(game.inspector().entrance(&run.spectrum().scratch().memory))
    };
    // Travellers cannot go to a screen, and so are not missed there.
    let could_go_there = |place| game.inspector().go_to(room, place).is_some();
    if entrance(room)?.is_none() && entrance(game.first_room())?.is_some_and(could_go_there) {
        let warning = Diagnostic::warning(format!("`{room}` places no actor that `travels`"));
        let hint = "place your player there too: that is ignored when it walks in from next door";
        show(&warning.hint(hint), &Sources::default());
    }
    Ok(())
}
