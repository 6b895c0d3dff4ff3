//! What reaches the sound device.

use crate::support::{Folder, Window, wait_until};

const SAMPLES_A_SECOND: f64 = 44_100.0;
const FILE_DEVICE: &str = r#"pcm.!default {
    type plug
    slave { format S16_LE; channels 1; rate 44100 }
    slave.pcm { type file; file "heard.raw"; format raw; slave.pcm { type null } }
}"#;

/// Each half of the wave takes 32 + 13 * 132 T-states.
const BEEP: &str = "
        org $8000
        di
flip:   xor $10
        out ($FE),a
        ld b,132
        djnz $
        jr flip";
const BEEP_HZ: f64 = 3_500_000.0 / (2.0 * (32.0 + 13.0 * 132.0));

/// The length in samples of each wave. The device takes samples as fast as it can, so there are
/// long silences between frames, and the waves that they cut are left out.
fn periods(raw: &[u8]) -> Vec<usize> {
    const LOUD: i16 = 500;
    let (mut rises, mut was_low) = (Vec::new(), false);
    for (index, &bytes) in raw.as_chunks().0.iter().enumerate() {
        let sample = i16::from_le_bytes(bytes);
        if sample > LOUD && was_low {
            rises.push(index);
        }
        was_low = sample < -LOUD || was_low && sample <= LOUD;
    }
    rises.windows(2).map(|pair| pair[1] - pair[0]).filter(|&samples| samples < 400).collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_beep_arrives_at_its_pitch() {
    let folder = Folder::with("alsa.conf", FILE_DEVICE);
    folder.write("beep.asm", BEEP);
    let ran = Window::run_to_end(&folder, "zxkit run beep.asm --scale 1 --frames 20");
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
    let periods = periods(&folder.read("heard.raw"));
    assert!(periods.len() > 50, "only {} waves arrived", periods.len());
    let hertz = SAMPLES_A_SECOND * periods.len() as f64 / periods.iter().sum::<usize>() as f64;
    println!("{hertz:.1} Hz arrived, and {BEEP_HZ:.1} Hz was played");
    assert!((hertz / BEEP_HZ - 1.0).abs() < 0.01, "{hertz} Hz");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_sound_device_the_game_plays_on_after_one_warning() {
    let folder = Folder::new();
    let window = Window::open(&folder, "zxkit run fly --scale 1");
    wait_until("the fly buzzes", || window.picture().pixels()[0] == 0x00_00_D7);
    let ran = window.quit();
    let warning = "warning: cannot play sound: there is no sound device; playing in silence\n";
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), warning));
}
