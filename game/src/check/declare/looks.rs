//! Looks: the sprites of a kind, gathered by name and by the way that they face.

use zxkit_art::Art;
use zxkit_source::{Name, Parsed, Span, Spanned};

use super::files::art;
use crate::check::{Checker, fail, fail_with_hint};
use crate::model::{Direction, Frame, FrameId, KindId, Look};
use crate::syntax::body::Body;
use crate::syntax::property::Property;
use crate::syntax::sprite::{MAX_SPRITE_SIZE, Source, Sprite, SpriteOption};

pub const MAX_FRAMES: usize = 32;
const MAX_LOOKS: usize = 64;
const TICKS_A_FRAME: u8 = 6;
/// The name of the look of sprites that have none.
const USUAL: &str = "usual";

type WrittenSprite<'p> = Spanned<&'p Sprite>;

impl Checker<'_> {
    /// A later body's look replaces an earlier one's of the same name. Gives the first look added.
    pub(super) fn add_looks(
        &mut self,
        kind: KindId,
        bodies: &[&Body],
        state: Option<&Name>,
    ) -> Option<usize> {
        let unnamed = state.map_or(USUAL, |state| &state.text);
        let mut first = None;
        for body in bodies {
            let mut groups: Vec<(&str, Vec<WrittenSprite>)> = Vec::new();
            for property in &body.properties {
                let Property::Sprite(sprite) = &property.value else { continue };
                let names = &mut self.known.kind_info[kind].look_names;
                match (&sprite.name, state) {
                    (Some(name), _) => _ = names.declare(name),
                    (None, Some(state)) => _ = names.include(state),
                    (None, None) => {}
                }
                let name = sprite.name.as_ref().map_or(unnamed, |name| &name.text);
                let written = Spanned { value: sprite, span: property.span };
                match groups.iter_mut().find(|(other, _)| other.eq_ignore_ascii_case(name)) {
                    Some((_, group)) => group.push(written),
                    None => groups.push((name, vec![written])),
                }
            }
            for (name, group) in groups {
                let look = self.look(kind, name, &group);
                let Some(look) = self.report(look) else { continue };
                let looks = &mut self.game.kinds[kind].looks;
                let same = looks.iter().position(|it| it.name.eq_ignore_ascii_case(name));
                first = first.or(Some(same.unwrap_or(looks.len())));
                match same {
                    Some(index) => looks[index] = look,
                    None if looks.len() == MAX_LOOKS => {
                        self.error(
                            format!("an actor can have at most {MAX_LOOKS} sprites"),
                            group[0].span,
                        );
                        return None;
                    }
                    None => looks.push(look),
                }
            }
        }
        first
    }

    fn look(&mut self, kind: KindId, name: &str, sprites: &[WrittenSprite]) -> Parsed<Look> {
        let mut look = Look {
            name: name.to_owned(),
            facings: Vec::new(),
            ticks_a_frame: TICKS_A_FRAME,
            plays_once: false,
            only_when_moving: false,
        };
        let mut facings: [Option<Vec<Art>>; 4] = Default::default();
        // An option of animation on one of its sprites applies to them all.
        let options = || sprites.iter().flat_map(|sprite| &sprite.value.options);
        for option in options() {
            match option.value {
                SpriteOption::Every(ticks) => look.ticks_a_frame = ticks,
                SpriteOption::Once => look.plays_once = true,
                SpriteOption::Moving => look.only_when_moving = true,
                _ => {}
            }
        }
        let has_pace = options().any(|option| matches!(option.value, SpriteOption::Every(_)));
        for sprite in sprites {
            let frames = self.frames_of(sprite, &look, has_pace)?;
            if facings.iter().flatten().any(|others| others.len() != frames.len()) {
                return fail("a sprite needs as many frames each way that it faces", sprite.span);
            }
            let facing = sprite.value.facing.map_or(0, Direction::index);
            if facings[facing].replace(frames).is_some() {
                let hint = "give each a name, or for an animation put the blocks one after another";
                return fail_with_hint("this is the second such sprite", sprite.span, hint);
            }
        }
        let turns = sprites.iter().any(|sprite| sprite.value.facing.is_some());
        if self.game.kinds[kind].is_bullet() && (turns || facings[0].iter().any(|it| it.len() > 1))
        {
            return fail("a bullet's sprite has one frame, and does not turn", sprites[0].span);
        }
        let label = format!("sprite.{}.{name}", self.game.kinds[kind].name);
        let facings =
            if turns { all_facings(facings) } else { facings.into_iter().flatten().collect() };
        for frames in facings {
            look.facings.push(frames.into_iter().map(|art| self.frame(art, &label)).collect());
        }
        Ok(look)
    }

    fn frame(&mut self, art: Art, label: &str) -> FrameId {
        let frames = &mut self.game.frames;
        *self.known.frames.entry(art).or_insert_with_key(|art| {
            frames.push(Frame { art: art.clone(), label: format!("{label}.{}", frames.len() + 1) });
            frames.len() - 1
        })
    }

    fn frames_of(
        &mut self,
        sprite: &WrittenSprite,
        look: &Look,
        has_pace: bool,
    ) -> Parsed<Vec<Art>> {
        let Sprite { source, options, .. } = sprite.value;
        self.refuse_repeats(options);
        let mut frames = match source {
            Source::Rows(blocks) => {
                blocks.iter().map(|rows| art(&rows.value, rows.span)).collect::<Parsed<_>>()?
            }
            Source::File(file) => self.frames_from_file(file, options, look, has_pace)?,
        };
        for option in options {
            match option.value {
                SpriteOption::Every(_) | SpriteOption::Once | SpriteOption::Moving => {}
                SpriteOption::Outlined => frames = frames.iter().map(Art::outlined).collect(),
                _ if matches!(source, Source::File(_)) => {}
                _ => return fail("this is for a sprite from a file", option.span),
            }
        }
        fits(&frames, sprite.span).map(|()| frames)
    }
}

fn fits(frames: &[Art], span: Span) -> Parsed<()> {
    let most = MAX_SPRITE_SIZE;
    if let Some(art) = frames.iter().find(|art| art.width().max(art.height()) > most) {
        let (width, height) = (art.width(), art.height());
        let message =
            format!("a sprite is at most {most} by {most}, but this is {width} by {height}");
        return fail_with_hint(message, span, "to cut a sheet into frames, add `size 16, 16`");
    } else if frames.len() > MAX_FRAMES {
        let message = format!("a sprite has at most {MAX_FRAMES} frames");
        return fail_with_hint(message, span, "pick some, as in `frames 1 to 4`");
    }
    Ok(())
}

/// A direction that has no art is the mirror image of its opposite.
fn all_facings([right, left, down, up]: [Option<Vec<Art>>; 4]) -> Vec<Vec<Art>> {
    let pair = |one: Option<Vec<Art>>, other: Option<Vec<Art>>, turn: fn(&Art) -> Art| {
        let turned = |frames: &Option<Vec<Art>>| Some(frames.as_ref()?.iter().map(turn).collect());
        Some([one.clone().or(turned(&other))?, other.or(turned(&one))?])
    };
    match (pair(right, left, Art::mirrored), pair(down, up, Art::flipped)) {
        (Some(sideways), upright) => {
            sideways.into_iter().chain(upright.into_iter().flatten()).collect()
        }
        (None, Some([down, up])) => vec![down.clone(), down.clone(), down, up],
        (None, None) => Vec::new(),
    }
}
