//! The host's sound device, through rodio.

use std::any::Any;
use std::num::NonZero;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, Source};

use crate::machine::SAMPLES_A_FRAME;

/// Plays `frames` for as long as the result is kept.
pub fn open(frames: Receiver<Vec<f32>>, rate: u32) -> Result<Box<dyn Any>, String> {
    // ALSA would print a page of its own complaints beside our one line.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();

    let mut sink = DeviceSinkBuilder::from_default_device()
        // An underrun is a click, and not worth a message each time.
        .and_then(|builder| builder.with_error_callback(|_| {}).open_sink_or_fallback())
        .map_err(|_| "there is no sound device")?;
    sink.log_on_drop(false);
    let rate = NonZero::new(rate).expect("a frame has samples");
    sink.mixer().add(Stream { frames, playing: Vec::new().into_iter(), rate });
    Ok(Box::new(sink))
}

struct Stream {
    frames: Receiver<Vec<f32>>,
    playing: std::vec::IntoIter<f32>,
    rate: SampleRate,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        while self.playing.len() == 0 {
            // A whole frame of silence lets the queue get ahead again.
            let frame = self.frames.try_recv().unwrap_or_else(|_| vec![0.0; SAMPLES_A_FRAME]);
            self.playing = frame.into_iter();
        }
        self.playing.next()
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
