//! Deciding which routines are shared, and what actors keep in their records to make that so.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use zxkit_source::Sources;

use super::common_ancestor;
use super::twins::{self, Temporary};
use super::varied::StandIn;
use crate::generate::Generator;
use crate::generate::parts::Part;
use crate::model::{Game, KindId, MOST_BYTES_OF_AN_ACTOR, SharedRoutine, Slot, Type};

/// The variations that a family's records have, by its first ancestor, and then their names, with
/// their sizes.
type Choice = BTreeMap<KindId, BTreeMap<String, usize>>;

/// Writes the scripts once on trial, with no short cut that suits only one kind, and notes in
/// `game` which routines come out the same. The rest keep their short cuts.
pub fn plan_sharing(game: &mut Game, sources: &Sources) {
    if game.kinds_in_play().all(|id| game.relatives(id).next().is_none()) {
        return;
    }
    share_parameters(game);
    let mut generator = Generator::new(game, sources, true);
    generator.shares_all = true;
    generator.scripts();
    let Generator { parts, stand_ins, .. } = generator;
    let trial = Trial { temporaries: twins::temporaries(game, &parts), parts, stand_ins };
    let (choice, twins) = trial.choose(game);
    game.shared_routines = trial.routines(game, &twins);
    trial.share_temporaries(game, &twins);
    trial.add_variations(game, &choice);
}

/// Gives the procedures of one name in a family the same parameters and result, so that the same
/// code can call any of them.
fn share_parameters(game: &mut Game) {
    let (mut firsts, mut originals) = (HashMap::new(), HashMap::new());
    for procedure in game.procedures.iter().filter(|it| game.can_vary(it)) {
        let family = procedure.me.map(|kind| game.first_ancestor(kind));
        for (index, Slot { location, of_type, .. }) in procedure.passed.iter().enumerate() {
            let sort = (of_type.bytes(), matches!(of_type, Type::Actor(_)));
            let label = location.label().to_owned();
            let first = firsts.entry((family, procedure.name(), index, sort));
            originals.insert(label.clone(), first.or_insert(label).clone());
        }
    }
    for global in &mut game.globals {
        if let Some(original) = originals.remove(&global.label) {
            global.is_temporary = false;
            global.same_as = Some(original).filter(|it| *it != global.label);
        }
    }
}

struct Trial {
    parts: Vec<Part>,
    stand_ins: BTreeMap<String, StandIn>,
    temporaries: HashMap<String, Temporary>,
}

impl Trial {
    /// The variations that are worth their room, and the twins that there are with them.
    fn choose(&self, game: &Game) -> (Choice, Vec<Vec<usize>>) {
        let mut choice = self.needed(game, &self.twins(game, |_| true));
        let without = self.twins_with(game, &Choice::new());
        if choice.is_empty() {
            return (choice, without);
        }
        for (&family, variations) in &mut choice {
            let most = if game.kinds[family].is_bullet() { 0 } else { MOST_BYTES_OF_AN_ACTOR };
            let variables = game.family(family).map(|id| game.kinds[id].variable_bytes());
            let mut room = most.saturating_sub(variables.max().unwrap_or(0));
            variations.retain(|_, bytes| room.checked_sub(*bytes).map(|it| room = it).is_some());
        }
        // With some left out, others may be of no use.
        let with = self.twins_with(game, &choice);
        let mut choice = self.needed(game, &with);
        choice.retain(|&family, variations| {
            // A byte is in each record, and its patch takes two in each kind's table.
            let copies: usize = game.family(family).map(|id| game.kinds[id].pool + 2).sum();
            let cost = copies * variations.values().sum::<usize>();
            self.saving(game, &with, family) > self.saving(game, &without, family) + cost
        });
        let twins = self.twins_with(game, &choice);
        (choice, twins)
    }

    fn twins_with(&self, game: &Game, choice: &Choice) -> Vec<Vec<usize>> {
        self.twins(game, |StandIn { kind, variation, .. }| {
            let chosen = choice.get(&game.first_ancestor(*kind));
            chosen.is_some_and(|it| it.contains_key(&variation.name(game)))
        })
    }

    fn twins(&self, game: &Game, is_in_record: impl Fn(&StandIn) -> bool) -> Vec<Vec<usize>> {
        let meaning = |it: &StandIn| match is_in_record(it) {
            true => format!("{} of {}", it.variation.name(game), game.first_ancestor(it.kind)),
            false => it.value.clone(),
        };
        let stand_ins = self.stand_ins.iter().map(|(label, it)| (label.as_str(), meaning(it)));
        twins::find(game, &self.parts, &self.temporaries, &stand_ins.collect())
    }

    /// The variations in which some of these twins do differ.
    fn needed(&self, game: &Game, twins: &[Vec<usize>]) -> Choice {
        let (routines, mut choice) = (self.routines(game, twins), Choice::new());
        let stand_ins = |part: usize| {
            self.parts[part].code.labels_used().filter_map(|it| self.stand_ins.get(it.name()))
        };
        let value =
            |it: &StandIn| routines.get(&it.value).map_or(&it.value, |it| &it.original).clone();
        for set in twins {
            let pairs = set[1..].iter().flat_map(|&twin| stand_ins(set[0]).zip(stand_ins(twin)));
            for (StandIn { kind, variation, .. }, _) in
                pairs.filter(|it| value(it.0) != value(it.1))
            {
                let chosen = choice.entry(game.first_ancestor(*kind)).or_default();
                chosen.insert(variation.name(game), variation.bytes());
            }
        }
        choice
    }

    /// The bytes of a family's that folding these twins would leave out.
    fn saving(&self, game: &Game, twins: &[Vec<usize>], family: KindId) -> usize {
        let dropped = twins.iter().flat_map(|set| &set[1..]).map(|&it| &self.parts[it]);
        dropped.filter(|it| game.is_a(it.kinds[0], family)).map(|it| it.code.known_bytes()).sum()
    }

    fn routines(&self, game: &Game, twins: &[Vec<usize>]) -> BTreeMap<String, SharedRoutine> {
        let mut routines = BTreeMap::new();
        for set in twins {
            let ancestor = common_ancestor(game, &self.parts, set);
            let labels = |part: usize| self.parts[part].code.global_labels();
            for (label, first) in set.iter().flat_map(|&twin| labels(twin).zip(labels(set[0]))) {
                let original = first.to_string();
                routines.insert(label.to_string(), SharedRoutine { ancestor, original });
            }
        }
        routines
    }

    /// No routine runs within itself, so none runs within its twin.
    fn share_temporaries(&self, game: &mut Game, twins: &[Vec<usize>]) {
        let originals = twins.iter().flat_map(|set| set.iter().map(|&twin| (twin, set[0])));
        let (originals, mut firsts): (HashMap<_, _>, _) = (originals.collect(), HashMap::new());
        for global in &mut game.globals {
            if let Some(Temporary { part, place }) = self.temporaries.get(&global.label)
                && let Some(original) = originals.get(part)
            {
                let first = firsts.entry((original, place)).or_insert(global.label.clone());
                global.same_as = Some(first.clone()).filter(|it| *it != global.label);
            }
        }
    }

    /// They come before a kind's variables, so that they are in the same places in all its family.
    fn add_variations(&self, game: &mut Game, choice: &Choice) {
        let label =
            |game: &Game, id: KindId, name: &str| format!("own.{}.{name}", game.kinds[id].name);
        for (&family, variations) in choice {
            for id in
                (0..game.kinds.len()).filter(|&it| game.is_a(it, family)).collect::<BTreeSet<_>>()
            {
                let slots = variations.iter().map(|(name, &bytes)| {
                    let of_type = if bytes == 1 { Type::BYTE } else { Type::Number };
                    (Slot::global(label(game, id, name), of_type), vec![0; bytes])
                });
                let slots: Vec<_> = slots.collect();
                game.kinds[id].variables.splice(..0, slots);
            }
        }
        for &StandIn { kind, variation, .. } in self.stand_ins.values() {
            let name = variation.name(game);
            if choice.get(&game.first_ancestor(kind)).is_some_and(|it| it.contains_key(&name)) {
                let location = label(game, kind, &name).into();
                game.kinds[kind].variations.push((variation, location));
            }
        }
    }
}
