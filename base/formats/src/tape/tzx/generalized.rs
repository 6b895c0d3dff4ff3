//! The generalized data block: symbols, each of which is a few pulses, and the order that they
//! come in.

use crate::fields::Fields;
use crate::tape::signal::{Place, Polarity};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Symbol {
    /// Of its first pulse.
    polarity: Polarity,
    /// There is at least one.
    pulses: Vec<u16>,
}

/// It is played as it is stored, since a few bytes can stand for any number of pulses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Generalized {
    pilot_alphabet: Vec<Symbol>,
    /// Each is a symbol, and how often it is played, which is at least once.
    pilot: Vec<(u8, u16)>,
    data_alphabet: Vec<Symbol>,
    /// Each symbol takes the fewest bits that can number the alphabet.
    data: Vec<u8>,
    data_symbols: usize,
    pub pulse_count: u64,
    pub t_states: u64,
}

impl Generalized {
    /// Reads what follows the block's pause, or says what is wrong with it.
    pub fn read(fields: Fields) -> Result<Self, &'static str> {
        let mut block = Self::with_tables(fields).ok_or("it is too short for its symbols")?;
        let mut uses = [[0; 256]; 2];
        for &(symbol, repeats) in &block.pilot {
            uses[0][usize::from(symbol)] += u64::from(repeats);
        }
        match block.symbol_bits() {
            0 => uses[1][0] = block.data_symbols as u64,
            _ => (0..block.data_symbols).for_each(|index| uses[1][block.data_symbol(index)] += 1),
        }
        for (alphabet, uses) in [&block.pilot_alphabet, &block.data_alphabet].into_iter().zip(uses)
        {
            if uses[alphabet.len()..].iter().any(|&times| times > 0) {
                return Err("it uses a symbol that it does not define");
            }
            for (Symbol { pulses, .. }, times) in alphabet.iter().zip(uses) {
                let length: u64 = pulses.iter().copied().map(u64::from).sum();
                block.pulse_count += times * pulses.len() as u64;
                block.t_states = block.t_states.saturating_add(times.saturating_mul(length));
            }
        }
        Ok(block)
    }

    pub fn next_pulse(&self, place: &mut Place) -> Option<(u32, Polarity)> {
        let (symbol, repeats) = match self.pilot.get(place.index) {
            Some(&(symbol, repeats)) => (&self.pilot_alphabet[usize::from(symbol)], repeats),
            None => {
                let index =
                    Some(place.index - self.pilot.len()).filter(|&it| it < self.data_symbols);
                (&self.data_alphabet[self.data_symbol(index?)], 1)
            }
        };
        let polarity = if place.pulses == 0 { symbol.polarity } else { Polarity::Usual };
        let length = symbol.pulses[place.pulses];
        place.pulses += 1;
        if place.pulses == symbol.pulses.len() {
            (place.pulses, place.repeats) = (0, place.repeats + 1);
        }
        if place.repeats == repeats {
            (place.repeats, place.index) = (0, place.index + 1);
        }
        Some((length.into(), polarity))
    }

    fn with_tables(mut fields: Fields) -> Option<Self> {
        let (runs, pilot_shape) = (fields.number(4)?, [fields.byte()?, fields.byte()?]);
        let (data_symbols, data_shape) = (fields.number(4)?, [fields.byte()?, fields.byte()?]);
        let mut block = Self { data_symbols, ..Self::default() };
        if runs > 0 {
            block.pilot_alphabet = alphabet(&mut fields, pilot_shape)?;
            let runs = (0..runs).map(|_| Some((fields.byte()?, fields.word()?)));
            block.pilot = runs.collect::<Option<_>>()?;
            block.pilot.retain(|&(_, repeats)| repeats > 0);
        }
        if data_symbols > 0 {
            block.data_alphabet = alphabet(&mut fields, data_shape)?;
            let bits = data_symbols.checked_mul(block.symbol_bits())?;
            block.data = fields.bytes(bits.div_ceil(8))?.to_vec();
        }
        Some(block)
    }

    fn symbol_bits(&self) -> usize {
        self.data_alphabet.len().next_power_of_two().ilog2() as usize
    }

    fn data_symbol(&self, index: usize) -> usize {
        let bits = self.symbol_bits();
        let byte = |at: usize| usize::from(self.data.get(at).copied().unwrap_or_default());
        let (at, skipped) = (index * bits / 8, index * bits % 8);
        (byte(at) << 8 | byte(at + 1)) >> (16 - skipped - bits) & ((1 << bits) - 1)
    }
}

fn alphabet(fields: &mut Fields, [most_pulses, size]: [u8; 2]) -> Option<Vec<Symbol>> {
    let symbol = |_| {
        let polarity = match fields.byte()? & 3 {
            0 => Polarity::Usual,
            1 => Polarity::NoEdge,
            level => Polarity::Forced { high: level == 3 },
        };
        let mut row = Fields(fields.bytes(2 * usize::from(most_pulses))?);
        // A zero ends a symbol early. In the first place it still makes the edge, as in Fuse.
        let mut pulses = vec![row.word().unwrap_or(0)];
        pulses.extend(std::iter::from_fn(|| row.word().filter(|&length| length > 0)));
        Some(Symbol { polarity, pulses })
    };
    // A size of 0 means 256.
    (0..=size.wrapping_sub(1)).map(symbol).collect()
}
