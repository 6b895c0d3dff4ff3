//! A sprite's frames from a file: cutting them out, and picking those that it plays.

use zxkit_art::{Art, Grid, Image, Tag, Transparency as Clear};
use zxkit_source::{Name, Parsed, Span, Spanned};

use super::files::{FileName, grid, unusable};
use super::looks::MAX_FRAMES;
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::Look;
use crate::syntax::sprite::{SpriteOption, Transparency};

/// What Aseprite gives each frame, in milliseconds, until its author chooses.
const UNSET_DURATION: u16 = 100;
const MILLISECONDS_A_FRAME: u32 = 20;
/// Far more than a sprite can have, as `frames` may pick again from a tag's.
const MOST_PICKED: usize = 1024;

type SpriteOptions<'p> = &'p [Spanned<SpriteOption>];

impl Checker<'_> {
    /// `has_pace` tells whether `look` has an `every`.
    pub(super) fn frames_from_file(
        &mut self,
        file: &FileName,
        options: SpriteOptions,
        look: &Look,
        has_pace: bool,
    ) -> Parsed<Vec<Art>> {
        let (image, sheet) = (self.image(file)?, self.cut(file, options)?);
        // `size` may cut each of the file's frames into several.
        let each = sheet.len() / image.frames();
        let (mut picked, mut chosen_tag) = (Vec::from_iter(0..sheet.len()), None);
        for option in options {
            picked = match &option.value {
                SpriteOption::Frames(spans) => pick(&picked, spans)?,
                SpriteOption::Tag(name) => {
                    let tag = *chosen_tag.insert(find_tag(&image, name)?);
                    let frames = played(tag, look).into_iter();
                    let spans = frames.map(|at| [at * each + 1, (at + 1) * each]);
                    pick(
                        &picked,
                        &Vec::from_iter(spans.map(|value| Spanned { value, span: name.span })),
                    )?
                }
                _ => continue,
            };
        }
        // A list of frames overrides the file's own order and timing.
        if !options.iter().any(|it| matches!(it.value, SpriteOption::Frames(_))) {
            self.warn_of_tags(&image, chosen_tag, look, file.span);
            let frames = chosen_tag.map_or(0..image.frames(), |tag| tag.frames.clone());
            let durations = image.durations().get(frames).unwrap_or_default();
            self.warn_of_durations(durations, look, has_pace, file.span);
        }
        Ok(picked.into_iter().take(MAX_FRAMES + 1).map(|at| sheet[at].clone()).collect())
    }

    fn cut(&mut self, file: &FileName, options: SpriteOptions) -> Parsed<Vec<Art>> {
        let (mut size, mut from, mut spacing) = (None, None, None);
        let (mut clear, mut masks) = (Clear::Auto, None);
        for option in options {
            match &option.value {
                SpriteOption::Size(sides) => size = Some(*sides),
                SpriteOption::From(place) => from = Some(*place),
                SpriteOption::Spacing(gaps) => spacing = Some(*gaps),
                SpriteOption::Transparency(Transparency::Solid) => clear = Clear::SolidPaper,
                SpriteOption::Transparency(Transparency::Key(key)) => clear = Clear::Key(*key),
                SpriteOption::Transparency(Transparency::MaskBeside) => clear = Clear::MaskBeside,
                SpriteOption::Transparency(Transparency::MaskFile(file)) => masks = Some(file),
                _ => {}
            }
        }
        if size.is_none() && from.or(spacing).is_some() {
            let message = "`from` and `spacing` need the size of a frame";
            return fail_with_hint(message, file.span, "add it, as in `size 16, 16`");
        }
        let in_pairs = matches!(clear, Clear::MaskBeside);
        let grid =
            size.and_then(|size| grid(size, from, spacing)).map(|it| Grid { in_pairs, ..it });
        let image = self.sheet(file, grid)?;
        let masks = masks.map(|masks| self.sheet(masks, grid)).transpose()?;
        let clear = masks.as_deref().map_or(clear, Clear::Mask);

        let divides = |[width, height]: [usize; 2]| {
            image.width() % width == 0 && image.height() % height == 0
        };
        let sheet =
            image.sprites(size.map(Into::into), clear, self.art_colours()).map_err(|cause| {
                match size.is_none_or(divides) {
                    true => unusable(file)(cause),
                    false => unusable(file)(cause)
                        .hint("for a margin or gaps, add `from 1, 1` or `spacing 1`"),
                }
            })?;
        if sheet[0].has_doubtful_mask {
            self.warn_with_hint(
                "this mask can be read both ways: the part under the ink is taken as solid",
                file.span,
                "draw what is solid in black, and what is see-through in red",
            );
        }
        Ok(sheet.into_iter().map(|sprite| sprite.art).collect())
    }

    fn warn_of_tags(&mut self, image: &Image, chosen: Option<&Tag>, look: &Look, span: Span) {
        if let Some(Tag { name, passes: Some(_), .. }) = chosen.filter(|_| !look.plays_once) {
            let message = format!("tag `{name}` is set to stop repeating, but this sprite loops");
            self.warn_with_hint(message, span, "add `once`");
        }
        let frames = chosen.map_or(0..image.frames(), |tag| tag.frames.clone());
        let is_inside = |tag: &&Tag| {
            let is_beside = chosen.is_some() && tag.frames == frames;
            frames.start <= tag.frames.start && tag.frames.end <= frames.end && !is_beside
        };
        let is_plain = |tag: &Tag| tag.played_once().eq(tag.frames.clone());
        if let Some(Tag { name, .. }) =
            image.tags().iter().filter(is_inside).find(|it| !is_plain(it))
        {
            let message = format!("the direction and the repeats of tag `{name}` are left out");
            self.warn_with_hint(message, span, format!("only `tag \"{name}\"` plays them"));
        }
    }

    fn warn_of_durations(&mut self, durations: &[u16], look: &Look, has_pace: bool, span: Span) {
        let [first, _, ..] = *durations else { return };
        let tick = MILLISECONDS_A_FRAME * u32::from(self.game.settings.frames_a_tick);
        let in_ticks = |duration: u16| ((u32::from(duration) + tick / 2) / tick).max(1);
        let (ticks, shown) = (in_ticks(first), look.ticks_a_frame);
        if durations.iter().any(|&other| in_ticks(other) != ticks) {
            let message = format!(
                "these frames have different durations, but each is shown for {shown} ticks"
            );
            self.warn_with_hint(message, span, "list a long one twice, as in `frames 1, 1, 2`");
        } else if !has_pace && ![0, UNSET_DURATION].contains(&first) && ticks != u32::from(shown) {
            let message =
                format!("these frames last {first} ms, but each is shown for {shown} ticks");
            self.warn_with_hint(message, span, format!("add `every {ticks}`"));
        }
    }
}

fn find_tag<'i>(image: &'i Image, name: &Spanned<String>) -> Parsed<&'i Tag> {
    let (name, tags) = (Name { text: name.value.clone(), span: name.span }, image.tags());
    let found = tags.iter().find(|tag| name.is(&tag.name));
    found.ok_or_else(|| name.unknown("tag", tags.iter().map(|tag| &*tag.name)))
}

/// A tag's frames in the order in which a look shows them.
fn played(tag: &Tag, look: &Look) -> Vec<usize> {
    match look.plays_once {
        true => tag.played_once().take(MOST_PICKED).collect(),
        false => tag.looped().take(MOST_PICKED).collect(),
    }
}

fn pick(frames: &[usize], spans: &[Spanned<[usize; 2]>]) -> Parsed<Vec<usize>> {
    let mut picked = Vec::new();
    for &Spanned { value: [first, last], span } in spans.iter().take(MOST_PICKED) {
        let Some(some) = frames.get(first - 1..last) else {
            return fail(format!("the last frame is number {}", frames.len()), span);
        };
        picked.extend_from_slice(some);
    }
    Ok(picked)
}
