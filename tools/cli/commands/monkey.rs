use std::path::PathBuf;

use zxkit_emulator::{Model, Spectrum};
use zxkit_playtest::{Fault, Keys, find_faults, random_keys};
use zxkit_source::Sources;
use zxkit_workbench::Program;

use crate::evidence::{Evidence, command_line};
use crate::hardware::{Allowed, Places};
use crate::inputs::{Inputs, stem};
use crate::machine::Wish;
use crate::options::{Seeds, any_model};
use crate::parallel;
use crate::report::{Failure, Outcome, counted, note, say};
use crate::start_in::{room_called, warn_of_missing_travellers};

/// Play a game at random, and report the faults that no game should have
#[derive(clap::Args)]
#[command(after_help = "Examples:
  zxkit monkey caverns
  zxkit monkey tag.zx --seeds 1-100 --ticks 3000 --start-in yard
  zxkit monkey tag.zx --keys failures/tag-hang.keys")]
pub struct Arguments {
    /// A .zx file, a folder with one, or an example's name
    game: PathBuf,
    /// Play one game for this seed, or for each of these
    #[arg(long, value_name = "N|FIRST-LAST", default_value = "1-4")]
    seeds: Seeds,
    /// How long each game lasts
    #[arg(long, value_name = "N", default_value_t = 15_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    ticks: u32,
    /// The room or the screen to start in [default: the first room]
    #[arg(long, value_name = "ROOM")]
    start_in: Option<String>,
    /// Press the keys of a key file, and no random ones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seeds", "ticks", "start_in"])]
    keys: Option<PathBuf>,
    /// Which Spectrum [default: the key file's, or the game's]
    #[arg(long, ignore_case = true, value_parser = any_model())]
    machine: Option<Model>,
    #[command(flatten)]
    evidence: Evidence,
    #[command(flatten)]
    allowed: Allowed,
}

impl Arguments {
    pub fn run(self, sources: &mut Sources) -> Outcome {
        let inputs = Inputs::default();
        let (build, path) = inputs.game(&self.game, sources)?;
        let program = Program::of_game(build, sources);
        let build = program.game().expect("it was made of one");
        let given = self.keys.as_deref().map(|path| inputs.keys(path, Some(build), sources));
        let given = given.transpose()?;
        let key_file = given.as_ref().and_then(|keys| keys.model);
        let loaded =
            program.load(Wish { option: self.machine, key_file }.for_game(build)?)?.save()?;
        let room =
            room_called(self.start_in.as_deref().unwrap_or(build.first_room()), Some(build))?;
        warn_of_missing_travellers(&program, self.start_in.as_deref())?;
        let play = |keys: &Keys| {
            let mut spectrum = Spectrum::from_state(&loaded);
            spectrum.check_rules(&self.allowed.rules());
            find_faults(build, keys, spectrum)
        };

        let mut found: Vec<Fault> = Vec::new();
        let mut report = |faults: Vec<Fault>, seed: Option<u16>| {
            for fault in faults {
                if found.iter().all(|earlier| earlier.kind != fault.kind) {
                    let seed = seed.map_or(String::new(), |seed| format!("seed {seed}, "));
                    say(format!("{}: {seed}tick {}: {}", fault.kind, fault.tick, fault.complaint));
                    if let Some(breach) = &fault.breach {
                        Places::of_game(build).explain(breach, &breach.complaint, sources);
                    }
                    self.keep_evidence(&fault, &stem(&path), &inputs);
                    found.push(fault);
                }
            }
        };
        let played = if let Some(keys) = &given {
            report(play(keys)?, None);
            "these keys".to_owned()
        } else {
            let seeds: Vec<_> = self.seeds.0.clone().collect();
            let play_at_random = |&seed: &u16| {
                let mut keys = random_keys(build, seed.into(), self.ticks);
                keys.room = Some(room.to_owned());
                play(&keys)
            };
            let mut outcome = Ok(());
            parallel::in_order("Playing", &seeds, play_at_random, |&seed, faults| match faults {
                Ok(faults) => report(faults, Some(seed)),
                Err(error) => outcome = Err(error),
            });
            outcome?;
            format!(
                "{} of {}",
                counted(seeds.len() as u64, "game"),
                counted(self.ticks.into(), "tick")
            )
        };
        if found.is_empty() {
            say(format!("no faults in {played}"));
            return Ok(());
        }
        say(format!("{} of fault in {played}", counted(found.len() as u64, "kind")));
        Err(Failure(Vec::new()))
    }

    fn keep_evidence(&self, fault: &Fault, game: &str, inputs: &Inputs) {
        let name = format!("{game} {}", fault.kind);
        self.evidence.keep("screenshot", &name, "png", &fault.picture.to_png(), inputs);
        let keep_keys =
            || self.evidence.keep("keys", &name, "keys", fault.keys.to_string().as_bytes(), inputs);
        if let Some(keys) = self.keys.clone().or_else(keep_keys) {
            let options = [
                ("machine", self.machine.map(|it| it.name().to_owned())),
                ("keys", Some(keys.to_string_lossy().into_owned())),
                ("tick", Some(fault.last_whole_tick().to_string())),
            ];
            note(format!("  to see it: {}\n", command_line("run", &self.game, &options)));
        }
    }
}
