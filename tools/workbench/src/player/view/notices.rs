//! What is written over everything else: the list of keys, a build's errors, and the bottom line.

use std::time::{Duration, Instant};

use kurbo::{Rect, Size};

use super::page::{MARGIN, Page};
use super::{DisplayList, Pane, Part, View};
use crate::canvas::Mark;
use crate::look::{self, ALARM, BRIGHT, DIM, FLYER, GRID};
use crate::player::keys::HELP;

const NOTICE_LASTS: Duration = Duration::from_millis(1500);
const COMPLAINT_LASTS: Duration = Duration::from_secs(6);
const VEIL: u32 = 0x10_171926;
const HELP_WIDTH: f64 = 420.0;
/// How much less margin the bottom line has than a page, above and below.
const SQUEEZE: f64 = MARGIN - 4.0;

const IN_INSPECTOR: [(&str, &str); 6] = [
    ("F1", "keys"),
    ("F2", "close"),
    ("F4", "overlays"),
    ("F5", "pause"),
    ("F6", "step"),
    ("F9", "back"),
];
const IN_DEBUGGER: [(&str, &str); 7] = [
    ("F1", "keys"),
    ("F3", "close"),
    ("F5", "pause"),
    ("F10", "over"),
    ("F11", "into"),
    ("F12", "command"),
    ("Click", "breakpoint"),
];

impl View {
    pub fn tell(&mut self, message: &str) {
        self.notice = Some((message.to_owned(), false, Instant::now()));
    }

    pub fn complain(&mut self, error: &str) {
        let lines = error.lines().map(|line| line.trim_start_matches([' ', '|', '=']));
        let parts: Vec<_> = lines.filter_map(|line| line.split_once(": ")).map(|it| it.1).collect();
        self.notice = Some((parts.join("; "), true, Instant::now()));
    }

    pub(super) fn drop_stale_notice(&mut self) {
        self.notice.take_if(|(_, is_complaint, since)| {
            since.elapsed() > if *is_complaint { COMPLAINT_LASTS } else { NOTICE_LASTS }
        });
    }

    pub(super) fn has_notices(&self) -> bool {
        self.notice.is_some() || self.shows_help || self.fault.is_some()
    }

    /// Gives the y above which they leave the window free, but for the list of keys.
    pub(super) fn draw_notices(&mut self, size: Size, display: &mut DisplayList) -> f64 {
        let mut free = size.to_rect();
        if self.prompt.is_some() || self.notice.is_some() || self.pane.is_some() {
            let height = Page::measure(size.width, |page| self.write_footer(page)) - 2.0 * SQUEEZE;
            let area = Rect { y0: free.y1 - height.min(size.height / 2.0), ..free };
            display.marks.push((Mark::Box(area), GRID));
            self.write_footer(&mut Page::new(display, area.inflate(0.0, SQUEEZE), 0.0));
            free.y1 = area.y0;
        }
        if let Some(errors) = &self.fault {
            let write = |page: &mut Page| {
                for line in errors.lines() {
                    page.line(&[(line, if line.starts_with("error") { ALARM } else { BRIGHT })]);
                }
            };
            let height = Page::measure(size.width, write).min((free.y1 / 2.0).floor());
            let area = Rect { y0: free.y1 - height, ..free };
            display.marks.push((Mark::Box(area), VEIL));
            self.scrolls.draw(Part::Errors, area, display, write);
            free.y1 = area.y0;
        }
        if self.shows_help {
            let width = HELP_WIDTH.min(size.width);
            let height = Page::measure(width, list_keys).min(size.height);
            let corner = (size - Size::new(width, height)).to_vec2() / 2.0;
            let area = Rect::from_origin_size(corner.floor().to_point(), (width, height));
            display
                .marks
                .extend([(Mark::Box(area.inflate(1.0, 1.0)), DIM), (Mark::Box(area), look::PANEL)]);
            self.scrolls.draw(Part::Help, area, display, list_keys);
        }
        free.y1
    }

    fn write_footer(&self, page: &mut Page) {
        let hints = match (&self.prompt, &self.notice, self.pane) {
            (Some(typed), ..) if typed.is_empty() => {
                let commands = "break PLACE, watch PLACE, clear, memory PLACE or code PLACE";
                return page.line(&[("> _ ", BRIGHT), (commands, DIM)]);
            }
            (Some(typed), ..) => return page.line(&[(&format!("> {typed}_"), BRIGHT)]),
            (_, Some((message, is_complaint, _)), _) => {
                return page.line(&[(message, if *is_complaint { ALARM } else { FLYER })]);
            }
            (.., Some(Pane::Debugger)) => &IN_DEBUGGER[..],
            _ => &IN_INSPECTOR[..],
        };
        // F1 tells of those that a narrow window has no room for.
        let mut columns = 0;
        for (key, effect) in hints {
            columns += key.len() + 1 + effect.len();
            if columns <= page.columns() {
                page.write(&format!("{key} "), BRIGHT);
                page.write(&format!("{effect}   "), DIM);
            }
            columns += 3;
        }
        page.end_line();
    }
}

fn list_keys(page: &mut Page) {
    page.heading("Keys", "");
    page.gap();
    for &(keys, effect) in HELP {
        page.line(&[(&format!("{keys:15}"), FLYER), (effect, BRIGHT)]);
    }
}
