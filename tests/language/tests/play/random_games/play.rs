//! Plays a game a tick at a time, and tells the checks what happens on the way.

use std::collections::{BTreeMap, HashMap};

use zxkit_emulator::{Address, Loader, Model, Rule};
use zxkit_game::{Build, labels};

use super::checks::memory::Memory;
use super::checks::references::{self, References};
use super::checks::tiles::GoneTiles;
use super::checks::walls::Walls;
use super::checks::{Verdict, lists};
use super::machine::Machine;

/// Ten seconds, as in a game's own tests.
const MOST_FRAMES_A_TICK: u64 = 500;
const EXCUSE: &str = "excused = 1";

#[derive(Clone, Copy)]
enum Stop {
    Reset,
    BetweenTicks,
    Leaving,
    ActorIsDue,
    ActorIsFilled,
    BulletIsFilled,
    TileIsWrittenOver,
    TileIsTaken,
    TileIsSet,
    Excuse,
}

/// How often each thing has happened that gives the checks work to do.
pub type Tally = BTreeMap<&'static str, u64>;
const REUSES: &str = "uses a record again that was referred to";
const TAKINGS: &str = "takes a tile";
const EXITS: &str = "takes an exit";
const RETURNS: &str = "comes back to where tiles were taken";
pub const NEW_POOLS: &str = "lays out its pools for another room";
pub const EVENTS: [&str; 4] = [REUSES, TAKINGS, EXITS, RETURNS];

pub struct Play<'b> {
    pub machine: Machine<'b>,
    pub tally: Tally,
    stops: HashMap<u16, Stop>,
    /// Where each is stored. Another room's script may run at the same address.
    excuses: Vec<Address>,
    limits: Vec<(&'b str, usize)>,
    remembers: bool,
    references: References,
    tiles: GoneTiles,
    walls: Walls,
    memory: Option<Memory<'b>>,
    /// The record that is about to hold a new actor, and not the same one afresh.
    newcomer: Option<u16>,
    /// A script that writes on a large tile takes the rest of it, which is not to collect it.
    is_writing: bool,
    has_left: bool,
}

impl<'b> Play<'b> {
    /// Loads the game. Its first tick only brings up its first room or its title.
    pub fn new(build: &'b Build, text: &'b str, model: Model) -> Self {
        let mut spectrum = Loader::instant(model, build.tape()).unwrap();
        spectrum.check_rules(Rule::ALL);
        let mut machine = Machine::new(build, text, spectrum);
        let routines = [
            (labels::bring_to_life, Stop::ActorIsDue),
            (labels::start_afresh, Stop::ActorIsFilled),
            (labels::launch__fill, Stop::BulletIsFilled),
            (labels::lay_cell__laid, Stop::TileIsWrittenOver),
            (labels::take_tile, Stop::TileIsTaken),
            (labels::set_tile, Stop::TileIsSet),
        ];
        // A routine that is linked must still have the label inside it.
        let is_linked = |name: &str| machine.linked(name.split('.').next().unwrap()).is_some();
        let linked = routines.into_iter().filter(|it| is_linked(it.0));
        let linked = linked.map(|(name, stop)| (machine.symbol(name), stop));
        let excuses = build.statements().iter().filter(|it| text.get(it.1.range()) == Some(EXCUSE));
        let excuses: Vec<_> = excuses.map(|it| it.0).collect();
        let running = excuses.iter().map(|&it| (build.overlays().running(it).value, Stop::Excuse));
        let stops: HashMap<_, _> = (running.chain(linked))
            .chain([(0, Stop::Reset), (build.between_ticks(), Stop::BetweenTicks)])
            .chain([(build.scene_changes(), Stop::Leaving)])
            .collect();
        stops.keys().for_each(|&address| machine.spectrum.set_breakpoint(address, true));
        Self {
            references: References::new(&machine),
            machine,
            tally: Tally::new(),
            stops,
            excuses,
            limits: lists::limits(text),
            remembers: !text.contains("remembers 0 changes"),
            tiles: GoneTiles::default(),
            walls: Walls::default(),
            memory: None,
            newcomer: None,
            is_writing: false,
            has_left: false,
        }
    }

    pub fn tick(&mut self) -> Verdict {
        let ran = self.run_to_gap();
        let machine = &mut self.machine;
        // Damage to memory is the cause of whatever else goes wrong.
        self.memory.get_or_insert_with(|| Memory::new(machine)).check(machine)?;
        ran.and_then(|()| self.check())
    }

    pub fn check(&mut self) -> Verdict {
        let machine = &self.machine;
        if let Some(breach) = machine.spectrum.breach() {
            let places = breach.instructions.iter().map(|it| machine.label_before(it.0.value));
            let (complaint, places) = (&breach.complaint, Vec::from_iter(places));
            return Err(format!("a rule of the hardware is broken: {complaint}, in {places:?}"));
        }
        references::check_scripts(machine)?;
        self.references.check_targets(machine)?;
        lists::check_pools(machine, &self.limits)?;
        lists::check_turns(machine)?;
        lists::check_draw_order(machine)?;
        self.tiles.check(machine)?;
        self.walls.check(machine)?;
        let is_back =
            std::mem::take(&mut self.has_left) && self.tiles.here(machine).next().is_some();
        self.count(RETURNS, is_back);
        Ok(())
    }

    fn count(&mut self, event: &'static str, has_happened: bool) {
        *self.tally.entry(event).or_default() += u64::from(has_happened);
    }

    fn run_to_gap(&mut self) -> Verdict {
        let give_up = self.machine.spectrum.frame() + MOST_FRAMES_A_TICK;
        while self.machine.spectrum.frame() < give_up {
            let address = self.machine.spectrum.run().map_err(|error| error.to_string())?;
            if address.is_some() && self.machine.follow_pools() {
                self.references = References::new(&self.machine);
                self.count(NEW_POOLS, self.memory.is_some());
            }
            match address.map(|it| self.stops[&it]) {
                Some(Stop::BetweenTicks) => return Ok(()),
                Some(stop) => self.follow(stop)?,
                None => {}
            }
        }
        let at = self.machine.spectrum.registers().pc;
        Err(format!("the tick never ends, and is now in `{}`", self.machine.label_before(at)))
    }

    fn follow(&mut self, stop: Stop) -> Verdict {
        let registers = self.machine.spectrum.registers();
        let (machine, record, cell) = (&self.machine, registers.ix, registers.de);
        match stop {
            Stop::Reset => return Err("the Spectrum has reset".to_owned()),
            Stop::BetweenTicks => {}
            Stop::Leaving => {
                self.tiles.note_leaving(machine, self.remembers);
                self.walls.note_leaving(machine);
                self.has_left = true;
                self.count(EXITS, machine.arrives(labels::BY_EXIT));
                // A new game would wipe the evidence.
                references::check_scripts(&self.machine)?;
            }
            Stop::ActorIsDue => {
                self.walls.note_birth(record);
                self.newcomer = (machine.spectrum.peek(record) == 0).then_some(record);
                self.count(
                    REUSES,
                    self.newcomer.is_some() && self.references.to(machine, record) > 0,
                );
            }
            Stop::ActorIsFilled if self.newcomer.take() != Some(record) => {}
            Stop::ActorIsFilled | Stop::BulletIsFilled => {
                self.references.check_birth(machine, record)?
            }
            Stop::TileIsWrittenOver => self.is_writing = true,
            Stop::TileIsTaken if self.is_writing => {}
            Stop::TileIsTaken => {
                self.tiles.note_taking(machine, cell);
                self.count(TAKINGS, true);
            }
            Stop::TileIsSet => {
                self.tiles.note_writing(machine, cell, registers.af.to_be_bytes()[0]);
                self.is_writing = false;
            }
            Stop::Excuse if self.excuses.contains(&machine.stored(registers.pc)) => {
                self.walls.note_excuse(machine)
            }
            Stop::Excuse => {}
        }
        Ok(())
    }
}
