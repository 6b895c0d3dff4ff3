//! Finds the pulses in sound, whatever its volume, its offset and the channel that it is on.

/// In seconds: how fast an offset is followed, and how fast a loud sound is forgotten.
const SETTLING: f32 = 0.003;
const FADING: f32 = 0.02;
/// To make an edge, the signal must pass zero by this much of its recent peak.
const HYSTERESIS: f32 = 0.15;
/// And by this much of full scale.
const QUIETEST: f32 = 0.004;

#[derive(Clone, Copy, Default)]
struct Channel {
    offset: f32,
    /// The last sample, without the offset.
    value: f32,
    peak: f32,
}

pub struct Edges {
    channels: Vec<Channel>,
    next: usize,
    /// Channels are never mixed, as one is often the other upside down.
    chosen: usize,
    settling: f32,
    fading: f32,
    /// The lengths in samples of the pulses that are over. The first is low.
    pulses: Vec<u32>,
    length: u32,
}

impl Edges {
    pub fn new(rate: u32, channels: usize) -> Self {
        let [settling, fading] = [SETTLING, FADING].map(|seconds| 1.0 / (seconds * rate as f32));
        let channels = vec![Channel::default(); channels];
        Self { channels, next: 0, chosen: 0, settling, fading, pulses: Vec::new(), length: 0 }
    }

    /// Takes a sample from -1 to 1, of each channel in turn.
    pub fn hear(&mut self, sample: f32) {
        let sample = if sample.is_finite() { sample } else { 0.0 };
        let channel = &mut self.channels[self.next];
        channel.value = sample - channel.offset;
        channel.offset += channel.value * self.settling;
        // With a floor, since numbers that fade to almost nothing are slow to work with.
        channel.peak = channel.value.abs().max(channel.peak * (1.0 - self.fading)).max(QUIETEST);
        if self.channels[self.next].peak > 3.0 * self.channels[self.chosen].peak {
            self.chosen = self.next;
        }
        self.next += 1;
        if self.next == self.channels.len() {
            self.next = 0;
            self.follow(self.channels[self.chosen]);
        }
    }

    pub fn into_pulses(mut self) -> Vec<u32> {
        self.pulses.push(self.length);
        self.pulses
    }

    fn follow(&mut self, Channel { value, peak, .. }: Channel) {
        let is_high = self.pulses.len() % 2 == 1;
        if (if is_high { -value } else { value }) > QUIETEST.max(peak * HYSTERESIS) {
            self.pulses.push(std::mem::take(&mut self.length));
        }
        self.length += 1;
    }
}
