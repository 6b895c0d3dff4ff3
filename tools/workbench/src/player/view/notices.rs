//! What is written over everything else: the list of keys, a build's errors, and the bottom line.

use std::time::{Duration, Instant};

use kurbo::{Rect, Vec2};

use super::page::{LINE, MARGIN, Page};
use super::{Layout, Pane, View};
use crate::canvas::{Font, Mark, Marks};
use crate::look::{self, ALARM, BRIGHT, DIM, FLYER, GRID};
use crate::player::keys::HELP;

const NOTICE_LASTS: Duration = Duration::from_millis(1500);
const COMPLAINT_LASTS: Duration = Duration::from_secs(6);
const VEIL: u32 = 0x10_171926;
const HELP_WIDTH: f64 = 420.0;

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

    pub(super) fn draw_notices(&self, layout: &Layout, marks: &mut Marks) {
        self.draw_footer(layout.footer, marks);
        if let Some(errors) = &self.fault {
            let height =
                (LINE * errors.lines().count() as f64 + 2.0 * MARGIN).min(layout.footer.y0 / 2.0);
            let area = Rect { y0: layout.footer.y1 - height, ..layout.footer };
            marks.push((Mark::Box(area), VEIL));
            let mut page = Page::new(marks, area);
            for line in errors.lines() {
                page.line(&[(line, if line.starts_with("error") { ALARM } else { BRIGHT })]);
            }
        }
        if self.shows_help {
            let height = LINE * (HELP.len() + 2) as f64 + 2.0 * MARGIN;
            let window = layout.footer.union_pt((0.0, 0.0));
            let area = Rect::from_center_size(window.center(), (HELP_WIDTH, height)).round();
            marks
                .extend([(Mark::Box(area.inflate(1.0, 1.0)), DIM), (Mark::Box(area), look::PANEL)]);
            let mut page = Page::new(marks, area);
            page.heading("Keys", "");
            page.gap();
            HELP.iter().for_each(|&(keys, effect)| {
                page.line(&[(&format!("{keys:15}"), FLYER), (effect, BRIGHT)])
            });
        }
    }

    fn draw_footer(&self, area: Rect, marks: &mut Marks) {
        let corner = area.origin() + Vec2::new(MARGIN, 5.0);
        let text = |text: &str, colour| {
            vec![(look::label(corner, area.width() - MARGIN, text, Font::Small), colour)]
        };
        let words = match (&self.prompt, &self.notice, self.pane) {
            (Some(typed), ..) if typed.is_empty() => look::help(
                corner,
                &[("> _", "break PLACE, watch PLACE, clear, memory PLACE or code PLACE")],
            ),
            (Some(typed), ..) => text(&format!("> {typed}_"), BRIGHT),
            (_, Some((message, is_complaint, _)), _) => {
                text(message, if *is_complaint { ALARM } else { FLYER })
            }
            (.., Some(Pane::Inspector)) => look::help(corner, &IN_INSPECTOR),
            (.., Some(Pane::Debugger)) => look::help(corner, &IN_DEBUGGER),
            (.., None) => return,
        };
        marks.push((Mark::Box(area), GRID));
        marks.extend(words);
    }
}
