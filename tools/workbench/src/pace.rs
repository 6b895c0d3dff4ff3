//! Keeps a loop to the wall clock.

use std::time::{Duration, Instant};

/// After a longer stall than this, the lost time is not made up.
const MOST_LAG: Duration = Duration::from_millis(200);

pub struct Pace {
    period: Duration,
    next: Instant,
}

impl Pace {
    pub fn new(period: Duration) -> Self {
        Self { period, next: Instant::now() }
    }

    /// Sleeps until the next beat, and gives how many beats have come: more than one if the host
    /// has fallen behind.
    pub fn wait(&mut self) -> u32 {
        let now = Instant::now();
        std::thread::sleep(self.next.saturating_duration_since(now));
        if now > self.next + MOST_LAG {
            self.next = now;
        }
        let beats =
            1 + now.saturating_duration_since(self.next).div_duration_f64(self.period) as u32;
        self.next += self.period * beats;
        beats
    }
}
