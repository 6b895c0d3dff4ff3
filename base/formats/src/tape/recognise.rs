//! Picks the ROM's blocks out of a recording's pulses.

use std::ops::{Range, RangeInclusive};

use super::section::{MILLISECOND, Speed};
use super::{Block, MOST_PULSES, SECOND, SHORTEST_REST, Section, Stretch};
use crate::error::Fault;

const RATES: RangeInclusive<u32> = 8_000..=192_000;
// In T-states. One half of a wave is often longer than the other, so they are taken in pairs.
const PILOT_WAVE: Range<u32> = 3600..5200;
const LONGEST_SYNC_PULSE: u32 = 1200;
const SHORTEST_ONE: u32 = 2565;
const LONGEST_ONE: u32 = 4400;
/// The ROM wants as many.
const FEWEST_PILOT_PULSES: usize = 512;
/// A steady run of this many pulses is a loader's tone.
const FEWEST_TONE_PULSES: usize = 100;
/// Faster waves than these are a hiss, and slower ones a hum.
const TONE_WAVE: Range<u32> = 600..12_000;
/// Bits with no tone before them are known by their pulses, which come in equal pairs.
const FEWEST_BIT_PULSES: usize = 512;
/// A click spoils no more pulses of a pilot tone than this, and noise imitates no more.
const CLICK_PULSES: usize = 16;
const MOST_SAMPLES_A_SECTION: usize = 1 << 22;

struct Sound<'p> {
    /// In samples. Those with odd indexes are high.
    pulses: &'p [u32],
    rate: u32,
}

/// One of the ROM's blocks, and where it lies among the pulses.
struct Found {
    block: Block,
    /// From the start of its pilot tone.
    span: Range<usize>,
    pilot_end: usize,
}

/// Refuses a number of samples a second that cannot be listened to.
pub fn check_rate(rate: u32) -> Result<(), Fault> {
    let (least, most) = RATES.into_inner();
    let fault = || format!("it has {rate} samples a second, not {least} to {most}");
    RATES.contains(&rate).then_some(()).ok_or_else(|| Fault::BadSound(fault()))
}

/// The ROM's blocks, and any other signal between them as it was heard.
pub fn sections(pulses: &[u32], rate: u32) -> Result<Vec<Section>, Fault> {
    let (sound, mut room) = (Sound { pulses, rate }, MOST_PULSES);
    let blocks = sound.blocks();
    let start_of = |index: usize| blocks.get(index).map_or(pulses.len(), |it| it.span.start);
    let mut sections = sound.recording(0..start_of(0), &mut room)?;
    for (index, Found { block, span, .. }) in blocks.iter().enumerate() {
        let gap = span.end..start_of(index + 1);
        let signal = sound.recording(gap.clone(), &mut room)?;
        let pause =
            if signal.is_empty() { sound.t_states(gap) / u64::from(MILLISECOND) } else { 0 };
        sections.push(Section::standard(block, pause.clamp(1, u16::MAX.into()) as u16));
        sections.extend(signal);
    }
    Ok(sections)
}

/// Where the ROM's blocks and any other signals lie, among pulses that are measured in T-states.
pub fn stretches(pulses: &[u32]) -> Vec<Stretch> {
    let sound = Sound { pulses, rate: SECOND as u32 };
    let (mut parts, mut at) = (Vec::new(), 0);
    for Found { block, span, pilot_end } in sound.blocks() {
        parts.extend(sound.signals(at..span.start).map(|span| (span, None)));
        at = span.end;
        parts.push((span, Some((block, pilot_end))));
    }
    parts.extend(sound.signals(at..pulses.len()).map(|span| (span, None)));
    let (mut at, mut end) = (0, 0);
    let timed = |(span, block): (Range<usize>, Option<(Block, usize)>)| {
        let gap = sound.t_states(at..span.start);
        let start = end + gap;
        let rom_block =
            block.map(|(it, pilot_end)| (it, start + sound.t_states(span.start..pilot_end)));
        (at, end) = (span.end, start + sound.t_states(span));
        Stretch { start, end, rom_block, follows_silence: gap >= SHORTEST_REST.into() }
    };
    parts.into_iter().map(timed).collect()
}

impl Sound<'_> {
    fn blocks(&self) -> Vec<Found> {
        let mut blocks = Vec::new();
        let (mut at, mut tone) = (0, 0..0);
        while at < self.pulses.len() {
            let sync = (at..).find(|&it| !PILOT_WAVE.contains(&self.wave(it))).unwrap_or(at) + 1;
            if sync - at > CLICK_PULSES {
                let goes_on = !tone.is_empty() && at < tone.end + CLICK_PULSES;
                tone = if goes_on { tone.start } else { at }..sync;
            }
            let block = (sync - at > FEWEST_PILOT_PULSES).then(|| self.block(at, sync)).flatten();
            at = sync;
            if let Some((block, end)) = block {
                blocks.push(Found { block, span: tone.start..end, pilot_end: sync - 1 });
                (at, tone) = (end, 0..0);
            }
        }
        blocks
    }

    fn samples(&self, pulses: Range<usize>) -> u64 {
        self.pulses[pulses].iter().copied().map(u64::from).sum()
    }

    fn t_states(&self, pulses: Range<usize>) -> u64 {
        self.samples(pulses) * SECOND / u64::from(self.rate)
    }

    /// Beyond the end there is one long silence.
    fn pulse(&self, at: usize) -> u32 {
        let length = if at < self.pulses.len() { self.t_states(at..at + 1) } else { SECOND };
        length.min(SECOND) as u32
    }

    fn wave(&self, at: usize) -> u32 {
        self.pulse(at) + self.pulse(at + 1)
    }

    /// The block after a pilot tone, and where it ends, if it is whole and at the ROM's speed.
    fn block(&self, start: usize, pilot_end: usize) -> Option<(Block, usize)> {
        let sync =
            (pilot_end - 1..pilot_end + 2).find(|&at| self.pulse(at) < LONGEST_SYNC_PULSE)?;
        let pilot = (self.t_states(start..sync) / (sync - start) as u64) as u16;
        // The next block's pilot tone may follow at once, and is a quarter slower than ones are.
        let longest_byte = 16 * u32::from(pilot) * 9 / 10;
        let (mut bytes, mut end) = (Vec::new(), sync + 2);
        // For a 0 and for a 1: the time that they took, and how many pulses that was.
        let mut totals = [(0, 0); 2];
        while let Some((waves, next)) = self.byte(end)
            && waves.iter().sum::<u32>() < longest_byte
        {
            let bits = waves.map(|wave| u8::from(wave >= SHORTEST_ONE));
            for (bit, wave) in bits.into_iter().zip(waves) {
                let (time, count) = &mut totals[usize::from(bit)];
                (*time, *count) = (*time + u64::from(wave), *count + 2);
            }
            bytes.push(bits.into_iter().fold(0, |byte, bit| byte << 1 | bit));
            end = next;
        }
        let mean = |bit: usize| match totals[bit] {
            (_, 0) => Speed::ROM.bits[bit],
            (time, count) => (time / count) as u16,
        };
        let speed = Speed { pilot, bits: [mean(0), mean(1)], ..Speed::ROM };
        let fits = (2..=u16::MAX.into()).contains(&bytes.len()) && speed.is_like_roms();
        Some((Block(bytes), end)).filter(|(block, _)| fits && block.checksum_holds())
    }

    /// The waves of a byte's bits, and where they end.
    fn byte(&self, start: usize) -> Option<([u32; 8], usize)> {
        let mut waves: [u32; 8] = std::array::from_fn(|bit| self.wave(start + 2 * bit));
        let mut end = start + 16;
        // A block's very last pulse may run on into the silence.
        if waves[7] > LONGEST_ONE {
            (waves[7], end) = (2 * self.pulse(start + 14), end - 1);
        }
        waves.iter().all(|&wave| wave <= LONGEST_ONE).then_some((waves, end))
    }

    /// Whether these pulses are more than noise.
    fn has_signal(&self, mut pulses: Range<usize>) -> bool {
        let (mut steady, mut bits) = (0, 0);
        pulses.any(|at| {
            let (wave, next) = (self.wave(at), self.wave(at + 2));
            let is_steady = TONE_WAVE.contains(&wave) && wave.abs_diff(next) < wave / 5;
            steady = if is_steady { steady + 1 } else { 0 };
            let [before, own, after] = [0, 1, 2].map(|offset| self.pulse(at + offset));
            let is_paired = own.abs_diff(before).min(own.abs_diff(after)) <= own / 4;
            bits = if is_paired && TONE_WAVE.contains(&(2 * own)) { bits + 1 } else { 0 };
            steady >= FEWEST_TONE_PULSES || bits >= FEWEST_BIT_PULSES
        })
    }

    /// The runs of these pulses, between long silences, that are more than noise.
    fn signals(
        &self,
        Range { mut start, end }: Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> {
        let silences = (start..end).filter(|&at| self.pulse(at) >= SHORTEST_REST).chain([end]);
        let runs = silences.map(move |at| std::mem::replace(&mut start, at + 1)..at);
        runs.filter(|run| self.has_signal(run.clone()))
    }

    /// These pulses as they were heard, unless they are only noise. Their samples come out of
    /// `room`.
    fn recording(&self, pulses: Range<usize>, room: &mut u64) -> Result<Vec<Section>, Fault> {
        if !self.has_signal(pulses.clone()) {
            return Ok(Vec::new());
        }
        *room = room.checked_sub(self.samples(pulses.clone())).ok_or(Fault::TooManyPulses)?;
        let period = ((SECOND as u32 + self.rate / 2) / self.rate) as u16;
        let samples = |at: usize| std::iter::repeat_n(at % 2 == 1, self.pulses[at] as usize);
        let mut levels = pulses.flat_map(samples);
        let section = || {
            let part: Vec<bool> = levels.by_ref().take(MOST_SAMPLES_A_SECTION).collect();
            (!part.is_empty()).then(|| Section::recording(period, &part))
        };
        Ok(std::iter::from_fn(section).collect())
    }
}
