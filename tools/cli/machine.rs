//! Chooses the Spectrum that a program runs on.

use zxkit_emulator::Model;
use zxkit_formats::Medium;
use zxkit_game::Build;
use zxkit_playtest::Error;
use zxkit_source::{Diagnostic, list_of_choices};
use zxkit_workbench::Program;

use crate::report::warn;

/// Which Spectrum the user has named, and where.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    /// With `--machine`.
    pub option: Option<Model>,
    pub key_file: Option<Model>,
}

impl Wish {
    pub fn of_option(option: Option<Model>) -> Self {
        Self { option, key_file: None }
    }

    pub fn for_program(self, program: &Program) -> Result<Model, Diagnostic> {
        program.game().map_or_else(|| Ok(self.for_medium(program.medium())), |it| self.for_game(it))
    }

    pub fn for_game(self, game: &Build) -> Result<Model, Diagnostic> {
        match self.option {
            Some(model) if !game.models().contains(&model) => {
                let choices = list_of_choices(game.models().iter().map(|it| it.name()));
                let hint = format!("leave out `--machine`, or make it {choices}");
                Err(Diagnostic::error(Error::Needs128K.to_string()).hint(hint))
            }
            Some(model) => Ok(model),
            None => Ok(self.by_key_file(game.machine())),
        }
    }

    /// A tape for the 128K may be tried on a 48K, to see what it says there.
    pub fn for_medium(self, medium: &Medium) -> Model {
        let Medium::Tape(_) = medium else {
            return self.option.or(self.key_file).unwrap_or(medium.model());
        };
        let least = medium.model();
        if self.option.is_some_and(|model| !least.and_larger().contains(&model)) {
            warn("this tape is for a 128K, and on a 48K will only say so");
        }
        self.option.unwrap_or_else(|| self.by_key_file(least))
    }

    /// Keys that were saved before a game outgrew the 48K are still worth pressing.
    fn by_key_file(self, least: Model) -> Model {
        match self.key_file {
            Some(model) if !least.and_larger().contains(&model) => {
                warn(format!(
                    "the key file is for a {model}, but this needs a {least} and runs on one"
                ));
                least
            }
            model => model.unwrap_or(least),
        }
    }
}
