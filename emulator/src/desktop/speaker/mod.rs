//! The loudspeaker.

#[cfg(feature = "sound")]
mod device;

use std::any::Any;
use std::sync::mpsc::{SyncSender, sync_channel};

use crate::machine::SAMPLES_A_FRAME;
use crate::{Error, Model, Timing};

/// Frames beyond this are dropped, so the sound never lags far behind the picture.
const QUEUED_FRAMES: usize = 5;
/// How fast the average level follows the signal: a high-pass filter at about 20 Hz.
const DRIFT: f32 = 0.003;

/// The host's sound device, for as long as this is kept.
pub struct Speaker {
    frames: SyncSender<Vec<f32>>,
    /// The beeper's signal never goes below zero, so its average is taken away.
    average: f32,
    _device: Box<dyn Any>,
}

impl Speaker {
    /// At the pace of this model's frames. With no device, or without the feature `sound`, it gives
    /// [`Error::NoSound`].
    pub fn open(model: Model) -> Result<Self, Error> {
        // A frame is not quite a fiftieth of a second, so the rate is not quite 44,100.
        let rate = SAMPLES_A_FRAME as f64 / Timing::of(model).frame_duration().as_secs_f64();
        let (frames, queue) = sync_channel(QUEUED_FRAMES);
        let device = device::open(queue, rate.round() as u32).map_err(Error::NoSound)?;
        Ok(Self { frames, average: 0.0, _device: device })
    }

    /// Queues one frame's [sound](crate::Spectrum::sound). It is dropped if the queue is full.
    pub fn play(&mut self, samples: &[f32]) {
        let centred = samples.iter().map(|sample| {
            self.average += (sample - self.average) * DRIFT;
            sample - self.average
        });
        _ = self.frames.try_send(centred.collect());
    }
}

#[cfg(not(feature = "sound"))]
mod device {
    use std::any::Any;
    use std::sync::mpsc::Receiver;

    pub fn open(_frames: Receiver<Vec<f32>>, _rate: u32) -> Result<Box<dyn Any>, String> {
        Err("this build has no `sound` feature".to_owned())
    }
}
