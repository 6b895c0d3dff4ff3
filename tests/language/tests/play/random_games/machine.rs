//! A running game, read by the names that its runtime gives to things.

use zxkit_emulator::{Address, Spectrum};
use zxkit_game::inspect::{Actor, Inspector};
use zxkit_game::{ActorSlot, Build, labels};

pub struct Machine<'b> {
    pub build: &'b Build,
    pub spectrum: Spectrum,
    /// Those that the present room has.
    pub records: Vec<Record<'b>>,
    text: &'b str,
    /// The room that they were listed for, in a game whose pools move.
    room_of_pools: Option<u8>,
}

pub struct Record<'b> {
    pub slot: ActorSlot<'b>,
    pub address: u16,
    pub is_bullet: bool,
    /// As a script would write it.
    pub name: String,
}

impl<'b> Machine<'b> {
    pub fn new(build: &'b Build, text: &'b str, spectrum: Spectrum) -> Self {
        let mut machine = Self { build, spectrum, records: Vec::new(), text, room_of_pools: None };
        machine.list_records();
        machine
    }

    /// Lists the records again if the pools have been laid out for another room, and says so.
    pub fn follow_pools(&mut self) -> bool {
        let room = self.linked(labels::room_of_pools).map(|at| self.spectrum.peek(at));
        let have_moved = std::mem::replace(&mut self.room_of_pools, room) != room;
        if have_moved {
            self.list_records();
        }
        have_moved
    }

    fn list_records(&mut self) {
        let record = |slot: ActorSlot<'b>| {
            Some(Record {
                address: slot.address(|at| self.spectrum.peek(at))?,
                is_bullet: self.text.contains(&format!("bullet {} ", slot.kind)),
                name: format!("{}[{}]", slot.kind, slot.index),
                slot,
            })
        };
        self.records = self.build.actors().into_iter().filter_map(record).collect();
    }

    /// Is it the record of the game's own script, or of a room's?
    pub fn is_script(&self, record: u16) -> bool {
        let is_of_script = |name: &str| name == "kind.game" || name.starts_with("kind.room.");
        let mut tables = self.build.assembly().symbols().filter(|it| is_of_script(it.0));
        tables.any(|(_, table)| {
            self.spectrum.peek_word(table + self.symbol(labels::KIND_POOL)) == record
                && self.spectrum.peek(table + self.symbol(labels::KIND_POOL_SIZE)) > 0
        })
    }

    /// For what is linked only into the games that need it.
    pub fn linked(&self, name: &str) -> Option<u16> {
        self.build.assembly().symbol(name)
    }

    pub fn symbol(&self, name: &str) -> u16 {
        self.linked(name).unwrap_or_else(|| panic!("no `{name}`"))
    }

    pub fn byte(&self, name: &str) -> u8 {
        self.spectrum.peek(self.symbol(name))
    }

    pub fn word(&self, name: &str) -> u16 {
        self.spectrum.peek_word(self.symbol(name))
    }

    pub fn label_before(&self, address: u16) -> &str {
        let place = self.build.with_bank(self.stored(address));
        let earlier = self.build.labels().filter(|it| it.1 <= place && it.1.may_share_bank(place));
        earlier.max_by_key(|it| (it.1, it.0)).map_or("", |it| it.0)
    }

    pub fn stored(&self, address: u16) -> Address {
        self.build.overlays().stored(address.into(), |at| self.spectrum.peek(at))
    }

    /// The room, the variables and every actor, in the author's words.
    pub fn trace(&self, inspector: &Inspector) -> String {
        let memory = self.spectrum.scratch().memory;
        let variables = [inspector.variables(&memory), inspector.script_variables(&memory)];
        let variable = |(name, value)| format!("\n{name} = {value}");
        let variables: String = variables.into_iter().flatten().map(variable).collect();
        let actor = |it: Actor| {
            format!(
                "\n{}[{}] {:?} {:?}",
                it.kind,
                it.index,
                (it.view.x, it.view.y, it.view.state),
                it.variables
            )
        };
        let actors: String = inspector.actors(&memory).into_iter().map(actor).collect();
        format!("{:?}{variables}{actors}", inspector.room(&memory))
    }

    pub fn record_at(&self, address: u16) -> Option<&Record<'b>> {
        self.records.iter().find(|it| it.address == address)
    }

    pub fn is_alive(&self, record: &Record) -> bool {
        self.spectrum.peek(record.address) != 0
    }

    pub fn live_records(&self) -> impl Iterator<Item = &Record<'b>> {
        self.records.iter().filter(|it| self.is_alive(it))
    }

    pub fn is_paused(&self) -> bool {
        self.linked(labels::paused).is_some_and(|at| self.spectrum.peek(at) != 0)
    }

    /// Is the room that has been asked for to be entered in this way?
    pub fn arrives(&self, how: &str) -> bool {
        u16::from(self.byte(labels::arrival)) == self.symbol(how)
    }
}
