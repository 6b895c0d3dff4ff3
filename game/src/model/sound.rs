//! Sound effects and tunes.

pub struct Sound {
    pub name: String,
    /// One for each TV frame.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub hertz: f64,
    pub is_noise: bool,
    /// From 0 to 15.
    pub volume: u8,
}

pub struct Tune {
    pub name: String,
    pub frames_a_beat: u8,
    pub loops: bool,
    /// What each of up to three voices does on each beat. All are as long.
    pub voices: Vec<Vec<Beat>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beat {
    Rest,
    Hold,
    /// In semitones above C0.
    Note(u8),
}

pub fn hertz(semitones: u8) -> f64 {
    const A4: f64 = 57.0;
    440.0 * ((f64::from(semitones) - A4) / 12.0).exp2()
}
