//! Using a number or an address that may differ between the kinds that run some code.

use zxkit_asm::isa::{Operand, Register};

use crate::generate::actors::FINE;
use crate::generate::code::operands::own;
use crate::generate::code::{Number, high, low};
use crate::generate::{Context, Generator, labels};
use crate::model::{KindId, ONE, Variation};
use crate::runtime::rt;

pub enum Varied {
    Known(Number),
    /// At this offset from IX.
    InRecord(Number),
}

impl Varied {
    /// One that is only a byte.
    pub fn byte(&self) -> Operand<Number> {
        match self {
            Self::Known(number) => Operand::Value(number.clone()),
            Self::InRecord(offset) => own(offset),
        }
    }

    /// The low byte and the high one of a word.
    pub fn halves(&self) -> [Operand<Number>; 2] {
        match self {
            Self::Known(number) => [low(number), high(number)].map(Operand::Value),
            Self::InRecord(offset) => [own(offset), own(offset.clone() + 1)],
        }
    }
}

/// What a label stands for in the code that is written on trial.
pub struct StandIn {
    pub kind: KindId,
    pub variation: Variation,
    pub value: String,
}

impl Generator<'_> {
    /// Where the running kind's code finds one.
    pub(in crate::generate) fn varied(&mut self, variation: Variation) -> Varied {
        let ((id, kind), value) = (self.me(), self.value_of(variation));
        if !self.context.is_shared {
            return Varied::Known(value);
        } else if self.shares_all {
            let label = label!("varied.{}.{}", kind.name, variation.name(self.game));
            let stand_in = StandIn { kind: id, variation, value: value.to_string() };
            self.stand_ins.insert(label.to_string(), stand_in);
            return Varied::Known(label.into());
        }
        match kind.variations.iter().find(|it| it.0 == variation) {
            Some((_, location)) => Varied::InRecord(location.into()),
            None => Varied::Known(value),
        }
    }

    /// Loads BC, DE or HL. It keeps the flags.
    pub(in crate::generate) fn load_varied(&mut self, pair: Register, variation: Variation) {
        use Register::{B, Bc, C, D, De, E, H, L};
        let (into_low, into_high) = match pair {
            Bc => (C, B),
            De => (E, D),
            _ => (L, H),
        };
        match self.varied(variation) {
            Varied::Known(number) => z80!(self.code; Ld pair, number),
            in_record => {
                let [low, high] = in_record.halves();
                z80!(self.code; Ld into_low, low; Ld into_high, high);
            }
        }
    }

    /// What to call to reach a routine. It may load HL, but keeps the flags.
    pub(in crate::generate) fn varied_routine(&mut self, variation: Variation) -> Number {
        match self.varied(variation) {
            Varied::Known(address) => address,
            Varied::InRecord(_) => {
                self.load_varied(Register::Hl, variation);
                rt::call_hl.into()
            }
        }
    }

    /// The offset and the value of each byte that a kind's actors have for its variations.
    pub(in crate::generate) fn variation_bytes(&mut self, id: KindId) -> Vec<[Number; 2]> {
        let context = Context { me: Some(id), ..Context::default() };
        let (outer, mut bytes) = (std::mem::replace(&mut self.context, context), Vec::new());
        for (variation, location) in &self.game.kinds[id].variations {
            let (offset, value) = (Number::from(location), self.value_of(*variation));
            let word = [[offset.clone(), low(&value)], [offset + 1, high(&value)]];
            bytes.extend(word.into_iter().take(variation.bytes()));
        }
        self.context = outer;
        bytes
    }

    /// It writes any routine that it names.
    fn value_of(&mut self, variation: Variation) -> Number {
        let kind = self.me().1;
        let speed = |index| kind.each_properties().nth(index).map_or(0, |it| it.speed);
        match variation {
            Variation::Speed(index) => (speed(index) / ONE).into(),
            Variation::FineSpeed(index) => (speed(index) * FINE).into(),
            Variation::Look(look) if kind.has_look_tables() => labels::look(kind, look).into(),
            Variation::Look(look) => {
                labels::frame(&self.game.frames[kind.looks[look].facings[0][0]]).into()
            }
            Variation::State(state) => labels::state(kind, state).into(),
            Variation::Upkeep(state) => self.upkeep_routine(state).into(),
            Variation::OnSpawn => self.on_spawn_routine().into(),
            Variation::Procedure(id) => self.procedure(id).into(),
        }
    }
}
