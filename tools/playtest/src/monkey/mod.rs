//! Random play, watched for the faults that no game should have.

mod memory;
mod random_keys;

use zxkit_emulator::{Breach, Picture, Spectrum, TvFrame};
use zxkit_game::{ActorSlot, Build, MemoryMap};

use crate::smooth::{Flicker, Smoothness};
use crate::{Error, Keys, Session};
pub use memory::MemoryGuard;
pub use random_keys::random_keys;

/// What can go wrong with any game. It is displayed in the form `late tick`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum FaultKind {
    /// A tick has missed its frame.
    #[strum(to_string = "late tick")]
    LateTick,
    /// A frame shows a picture half drawn.
    Flicker,
    /// A tick has gone on for ten seconds.
    Hang,
    /// The program has jumped to address 0.
    Reset,
    /// The stack has reached the last word of its room.
    #[strum(to_string = "stack overflow")]
    StackOverflow,
    /// An instruction has changed that the program has no reason to change.
    #[strum(to_string = "write into code")]
    WriteIntoCode,
    /// An actor is inside scenery that should have stopped it.
    #[strum(to_string = "actor in a wall")]
    ActorInWall,
    /// A [`Rule`](zxkit_emulator::Rule) of the hardware has been broken.
    #[strum(to_string = "broken rule")]
    BrokenRule,
    /// The game has left out what its text asks for, having no room for it.
    Shortage,
}

/// Something that has gone wrong, and how to see it again.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fault {
    /// What sort of thing.
    pub kind: FaultKind,
    /// The one that it happened in, counting from 1.
    pub tick: u64,
    /// What has happened, in words.
    pub complaint: String,
    /// The screen then, or the frame that flickered.
    pub picture: Picture,
    /// As many of the keys as it takes to show it again.
    pub keys: Keys,
    /// For a broken rule of the hardware.
    pub breach: Option<Breach>,
}

impl Fault {
    /// The tick to stop after, to look into it. One that wrecks the program may never end.
    pub fn last_whole_tick(&self) -> u64 {
        use FaultKind::{ActorInWall, Flicker, LateTick, Shortage};
        self.tick.saturating_sub(u64::from(!matches!(
            self.kind,
            LateTick | Flicker | ActorInWall | Shortage
        )))
    }
}

/// Plays `keys` on a Spectrum that has just loaded the game, and gives the first fault of each
/// kind. A fault that wrecks the program ends the play. Rules of the hardware are judged if the
/// Spectrum is checking them. It has a mouse only if the keys use one.
pub fn find_faults(
    build: &Build,
    keys: &Keys,
    mut spectrum: Spectrum,
) -> Result<Vec<Fault>, Error> {
    if !keys.use_the_mouse() {
        spectrum.unplug_mouse();
    }
    let guard = MemoryGuard::new(build);
    let mut played = Keys::default();
    (played.model, played.room) = (Some(spectrum.model()), keys.room.clone());
    let session = Session::replaying(build, keys, spectrum);
    let (smoothness, flicker, faults) = Default::default();
    let mut watch = FaultFinder {
        actors: build.actors(),
        map: build.memory_map(),
        session,
        guard,
        smoothness,
        flicker,
        played,
        faults,
    };
    watch.play().map(|()| watch.faults)
}

struct FaultFinder<'b> {
    actors: Vec<ActorSlot<'b>>,
    map: &'b MemoryMap,
    session: Session,
    guard: MemoryGuard<'b>,
    smoothness: Option<Smoothness>,
    /// One from the last tick. The next tells whether too much work was its cause.
    flicker: Option<(u64, Flicker)>,
    played: Keys,
    faults: Vec<Fault>,
}

impl FaultFinder<'_> {
    fn play(&mut self) -> Result<(), Error> {
        while self.session.has_keys_left() && self.survives_tick()? {}
        self.report_flicker();
        Ok(())
    }

    fn survives_tick(&mut self) -> Result<bool, Error> {
        let reached = self.session.reach_gap();
        self.played.push_tick(&mut self.session.spectrum);
        let ran = reached.and_then(|()| {
            if self.smoothness.is_none() {
                self.guard.mark_stack(&mut self.session.spectrum);
                self.smoothness = Some(Smoothness::watch(&mut self.session));
            }
            self.session.run_tick()
        });
        // Damage to memory is the cause of any crash or broken rule that follows it.
        let damage = self.guard.damage(&self.session.spectrum);
        if let (None, Some(breach)) = (&damage, self.session.breach()) {
            self.report(FaultKind::BrokenRule, breach.complaint.clone());
        }
        let wreck = match (damage, ran) {
            (Some(damage), _) => damage,
            (None, Err(error @ Error::Hang { .. })) => (FaultKind::Hang, error.to_string()),
            (None, Err(error @ Error::Reset)) => (FaultKind::Reset, error.to_string()),
            (None, ran) => {
                ran?;
                self.judge_smoothness();
                self.judge_walls();
                if let Some(shortage) = self.session.shortage(true) {
                    self.report(
                        FaultKind::Shortage,
                        format!("{}: {}", shortage.complaint, shortage.remedy),
                    );
                }
                return Ok(true);
            }
        };
        self.report(wreck.0, wreck.1);
        Ok(false)
    }

    fn judge_smoothness(&mut self) {
        let Some(smoothness) = &mut self.smoothness else { return };
        let lateness = smoothness.lateness(&self.session);
        let flicker = smoothness.judge_frames(&mut self.session, u64::MAX).err();
        if let Some(complaint) = lateness {
            self.flicker = None;
            return self.report(FaultKind::LateTick, complaint);
        }
        self.report_flicker();
        self.flicker = flicker.map(|flicker| (self.session.ticks(), flicker));
    }

    fn judge_walls(&mut self) {
        let peek = |address| self.session.spectrum.peek(address);
        let mut in_walls = self.actors.iter().filter(|actor| actor.is_in_a_wall(self.map, peek));
        if let Some((actor, view)) = in_walls.find_map(|actor| Some((actor, actor.read(peek)?))) {
            let (kind, index, x, y) = (actor.kind, actor.index, view.x, view.y);
            let complaint = format!("`{kind}[{index}]` is inside a wall, at {x}, {y}");
            self.report(FaultKind::ActorInWall, complaint);
        }
    }

    fn report_flicker(&mut self) {
        if let Some((tick, flicker)) = self.flicker.take() {
            self.add(FaultKind::Flicker, tick, flicker.to_string(), &flicker.frame);
        }
    }

    fn report(&mut self, kind: FaultKind, complaint: String) {
        let frame = TvFrame::still(self.session.spectrum.screen());
        self.add(kind, self.session.ticks(), complaint, &frame);
    }

    fn add(&mut self, kind: FaultKind, tick: u64, complaint: String, frame: &TvFrame) {
        if self.faults.iter().all(|fault| fault.kind != kind) {
            let (picture, keys) =
                (frame.picture(self.session.spectrum.border()), self.played.clone());
            let breach = self.session.breach().filter(|_| kind == FaultKind::BrokenRule);
            self.faults.push(Fault {
                kind,
                tick,
                complaint,
                picture,
                keys,
                breach: breach.cloned(),
            });
        }
    }
}
