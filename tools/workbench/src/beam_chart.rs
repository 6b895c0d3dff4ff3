//! One tick against the beam: the screen, and beside it what ran while each line was scanned.

use std::cmp::Reverse;

use kurbo::{Point, Rect, Size};
use zxkit_emulator::{Picture, Timing};
use zxkit_formats::screen;
use zxkit_playtest::profile::{Activity, Closeup, Profile};

use crate::canvas::{Canvas, Colour, Font, Mark};
use crate::look::{BACKGROUND, BRIGHT, DIM, PANEL, label};

/// For the rows with the most work.
const COLOURS: [Colour; 10] = [
    0x3C9BFF, 0xFFC83C, 0x50E878, 0xFF6E64, 0xC472EE, 0x3CE6E6, 0xFF9A3C, 0xF88AC8, 0xB4D23C,
    0xB08A64,
];
const OTHER_WORK: Colour = 0xD8DAE4;
const WAITING: Colour = 0x666E96;
const IDLE: Colour = 0x30354E;
/// Half clear, so that the bands show through.
const RULE: Colour = 0x9000_0000 | BRIGHT;

/// The height of a line. A band has a pixel for each T-state.
const SCALE: usize = 2;
const MOST_FRAMES: u64 = 4;
const MARGIN: f64 = 16.0;
const TOP: f64 = 60.0;
const SCALE_WIDTH: f64 = 32.0;
const LEGEND_WIDTH: f64 = 290.0;
const LEGEND_LINE: f64 = 20.0;

struct Chart<'p> {
    canvas: Canvas,
    profile: &'p Profile,
    closeup: &'p Closeup,
    timing: Timing,
    /// The rows that have a colour of their own, from the longest.
    legend: Vec<(usize, Colour)>,
    /// How many frames have a band, and where the first is.
    frames: u64,
    bands_left: f64,
}

/// The picture of a profile's closeup, if it has one: the screen, and beside it what ran while the
/// beam was on each line.
pub fn beam_chart(title: &str, profile: &Profile) -> Option<Picture> {
    let (closeup, timing) = (profile.closeup.as_ref()?, Timing::of(profile.model));
    let (tick, frame) = (closeup.tick, u64::from(timing.frame));
    let frames = match profile.counts_frames {
        true => 1,
        false => (tick.began % frame + tick.t_states).div_ceil(frame).min(MOST_FRAMES),
    };
    let bands_left = MARGIN + (closeup.screen.width() * SCALE) as f64 + SCALE_WIDTH;
    let legend_left = bands_left + frames as f64 * (f64::from(timing.line) + MARGIN);
    let height = TOP + f64::from(timing.frame / timing.line) * SCALE as f64 + MARGIN;
    let canvas = Canvas::new(Size::new(legend_left + LEGEND_WIDTH + MARGIN, height), BACKGROUND);
    let legend = legend(profile, closeup);
    let mut chart = Chart { canvas, profile, closeup, timing, legend, frames, bands_left };

    let late = if tick.is_late { ", late" } else { "" };
    let (model, unit) = (profile.model, profile.unit());
    let heading = format!(
        "{title} on the {model}, {unit} {}: {} T-states of work{late}",
        tick.number, tick.work
    );
    chart
        .canvas
        .mark(&label(Point::new(MARGIN, MARGIN), legend_left, &heading, Font::Bold), BRIGHT);
    chart.bands();
    chart.screen();
    chart.legend(legend_left);
    Some(chart.canvas.picture())
}

fn legend(profile: &Profile, closeup: &Closeup) -> Vec<(usize, Colour)> {
    let mut rows: Vec<_> = closeup.stretches.iter().map(|it| it.0).collect();
    let activity = |row: usize| profile.rows[row].activity;
    rows.sort_by_key(|&row| (activity(row) as u8, Reverse(profile.rows[row].in_closeup), row));
    rows.dedup();
    let mut colours = COLOURS.into_iter();
    let coloured = rows.into_iter().filter_map(|row| match activity(row) {
        Activity::Work => Some((row, colours.next()?)),
        Activity::Idle => Some((row, IDLE)),
        _ => Some((row, WAITING)),
    });
    coloured.collect()
}

impl Chart<'_> {
    fn write(&mut self, x: f64, y: f64, text: &str, colour: Colour) {
        self.canvas.mark(&label(Point::new(x, y), LEGEND_WIDTH, text, Font::Small), colour);
    }

    /// Where the beam is at a time, which counts from the interrupt before the tick.
    fn place(&self, time: u64) -> Point {
        let [frame, line] = [self.timing.frame, self.timing.line].map(u64::from);
        let band = self.bands_left + (time / frame) as f64 * (line as f64 + MARGIN);
        let y = TOP + (time % frame / line) as f64 * SCALE as f64;
        Point::new(band + (time % line) as f64, y)
    }

    fn paint(&mut self, mut time: u64, length: u64, colour: Colour) {
        let [frame, line] = [self.timing.frame, self.timing.line].map(u64::from);
        let end = (time + length).min(self.frames * frame);
        while time < end {
            let width = (line - time % line).min(end - time);
            let area = Rect::from_origin_size(self.place(time), (width as f64, SCALE as f64));
            self.canvas.mark(&Mark::Box(area), colour);
            time += width;
        }
    }

    fn bands(&mut self) {
        let frame = u64::from(self.timing.frame);
        self.paint(0, self.frames * frame, PANEL);
        for index in 0..self.frames {
            let heading = if index == 0 { "from the interrupt" } else { "the next frame" };
            self.write(self.place(index * frame).x, TOP - LEGEND_LINE, heading, DIM);
        }
        let mut time = self.closeup.tick.began % frame;
        for &(row, length) in &self.closeup.stretches {
            let colour = self.legend.iter().find(|it| it.0 == row).map_or(OTHER_WORK, |it| it.1);
            self.paint(time, length, colour);
            time += length;
        }
    }

    /// Level with the lines in which the beam draws it, and with their numbers.
    fn screen(&mut self) {
        let picture = &self.closeup.screen;
        let top = self.place(self.timing.first_pixel.into()).y;
        let border = ((picture.height() - screen::HEIGHT) / 2 * SCALE) as f64;
        self.canvas.paste(picture, Point::new(MARGIN, top - border), SCALE);
        let right = self.place(self.frames * u64::from(self.timing.frame)).x - MARGIN;
        for line in (0..=screen::HEIGHT).step_by(32) {
            let y = top + (line * SCALE) as f64;
            let left = self.bands_left - SCALE_WIDTH;
            self.canvas.mark(&Mark::Box(Rect::new(left, y, right, y + 1.0)), RULE);
            self.write(left + 7.0, y + 3.0, &format!("{line:3}"), DIM);
        }
    }

    fn legend(&mut self, left: f64) {
        let rows = &self.profile.rows;
        let entry = |&(row, colour): &(usize, _)| (&*rows[row].name, rows[row].in_closeup, colour);
        let mut entries: Vec<_> = self.legend.iter().map(entry).collect();
        let others = self.closeup.tick.t_states - entries.iter().map(|it| it.1).sum::<u64>();
        if others > 0 {
            entries.insert(entries.len().min(COLOURS.len()), ("(other work)", others, OTHER_WORK));
        }
        self.write(left + LEGEND_LINE, TOP - LEGEND_LINE, "T-states", DIM);
        for (index, (name, t_states, colour)) in entries.into_iter().enumerate() {
            let y = TOP + index as f64 * LEGEND_LINE;
            self.canvas.mark(&Mark::Box(Rect::new(left, y, left + 13.0, y + 13.0)), colour);
            self.write(left + LEGEND_LINE, y, &format!("{t_states:8}  {name}"), BRIGHT);
        }
    }
}
