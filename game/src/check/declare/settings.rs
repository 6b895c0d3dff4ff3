//! The game's heading, and the room that its panels leave.

use zxkit_source::{Diagnostic, Parsed, Spanned};

use super::files::unusable;
use crate::check::{Checker, fail};
use crate::model::{Area, Direction};
use crate::syntax::heading::{Panel, PanelPart, Setting};

/// In cells. Twice the largest sprite.
const SMALLEST_AREA: usize = 8;

impl Checker<'_> {
    pub(in crate::check) fn settings(&mut self, default_title: &str) {
        let program = self.program;
        self.game.settings.title = default_title.to_owned();
        if let [first, second, ..] = &program.headings[..] {
            let error = Diagnostic::error("a game has one `game` heading").at(second.span);
            self.note(error.related(first.span, "the first"));
        }
        if let Some(heading) = program.headings.first() {
            let is_single = |it: &&Spanned<Setting>| !matches!(it.value, Setting::Keys { .. });
            self.refuse_repeats(heading.settings.iter().filter(is_single));
            self.refuse_repeats(&heading.colours);
            let settings = &mut self.game.settings;
            settings.title = heading.title.as_deref().unwrap_or(default_title).to_owned();
            settings.colours = settings.colours.with(&heading.colours);
            settings.border = settings.colours.paper;
            for setting in &heading.settings {
                let outcome = self.setting(&setting.value);
                self.report(outcome);
            }
            self.refuse_shared_keys(&heading.settings);
        }
        for panel in &program.panels {
            let outcome = self.make_room_for(panel);
            self.report(outcome);
        }
    }

    /// The settings that name a room wait for the rooms.
    pub(in crate::check) fn written_settings(&self) -> impl Iterator<Item = &Setting> {
        let headings = self.program.headings.iter();
        headings.flat_map(|heading| &heading.settings).map(|setting| &setting.value)
    }

    fn setting(&mut self, setting: &Setting) -> Parsed<()> {
        let settings = &mut self.game.settings;
        match setting {
            Setting::Border(border) => settings.border = *border,
            Setting::Fog(colour) => settings.fog = Some(*colour),
            Setting::FramesATick(frames) => settings.frames_a_tick = *frames,
            Setting::Machine(machine) => settings.machine = *machine,
            Setting::Seed(seed) => settings.seed = *seed,
            Setting::SeedFromTitle => settings.title_stirs_seed = true,
            Setting::RemembersRoutes(routes) => settings.remembered_routes = Some(*routes),
            Setting::Searches(cells) => settings.searched_cells = *cells,
            Setting::Pause(key) => settings.pause_key = Some(*key),
            Setting::Keys { player, keys } => {
                keys.iter().for_each(|&(control, key)| settings.keys[*player][control] = key.value);
            }
            Setting::Font(file) => {
                let font = zxkit_art::read_font(&self.read(file)?).map_err(unusable(file))?;
                self.game.settings.font = Some(font.concat());
                // For its warnings, if it is a picture.
                _ = self.image(file);
            }
            Setting::Author(author) => settings.author = Some(author.clone()),
            Setting::LoadingScreen(file) => {
                let mut screen = self.blank_screen();
                self.paint(file, Area::SCREEN, &mut screen)?;
                self.game.settings.loading_screen = Some(screen);
            }
            Setting::FirstRoom(_) | Setting::Remembers(_) => {}
        }
        Ok(())
    }

    /// The second player's keys count only if some of them are chosen.
    fn refuse_shared_keys(&mut self, written: &[Spanned<Setting>]) {
        let (mut chosen, mut players) = (Vec::new(), 1);
        for setting in written {
            match &setting.value {
                Setting::Pause(key) => chosen.push(Spanned { value: *key, span: setting.span }),
                Setting::Keys { player, keys } => {
                    chosen.extend(keys.iter().map(|&(_, key)| key));
                    players = players.max(player + 1);
                }
                _ => {}
            }
        }
        let settings = &self.game.settings;
        let in_use: Vec<_> =
            settings.keys[..players].concat().into_iter().chain(settings.pause_key).collect();
        for key in chosen {
            if in_use.iter().filter(|&&other| other == key.value).count() > 1 {
                let hint = "unless they are chosen, the keys are Q A O P Space and 4 3 1 2 5";
                self.warn_with_hint(format!("`{}` does two things", key.value), key.span, hint);
            }
        }
    }

    fn make_room_for(&mut self, panel: &Panel) -> Parsed<()> {
        let (whole, (side, cells)) = (self.game.settings.area, panel.place.value);
        let (mut rest, mut own) = (whole, whole);
        let (size, own_size, start, own_start) = match side {
            Direction::Left | Direction::Right => {
                (&mut rest.columns, &mut own.columns, &mut rest.column, &mut own.column)
            }
            _ => (&mut rest.rows, &mut own.rows, &mut rest.row, &mut own.row),
        };
        if *size < cells + SMALLEST_AREA {
            let message = format!("this leaves less than {SMALLEST_AREA} cells to play in");
            return fail(message, panel.place.span);
        }
        (*size, *own_size) = (*size - cells, cells);
        match side {
            Direction::Left | Direction::Up => *start += cells,
            _ => *own_start += *size,
        }
        self.game.settings.area = rest;
        self.panel_pictures(panel, own)
    }

    fn panel_pictures(&mut self, panel: &Panel, area: Area) -> Parsed<()> {
        for part in &panel.parts {
            if let PanelPart::Picture(file) = &part.value {
                let mut screen = self.game.panel.picture.take().unwrap_or(self.blank_screen());
                self.paint(file, area, &mut screen)?;
                self.game.panel.picture = Some(screen);
            }
        }
        Ok(())
    }
}
