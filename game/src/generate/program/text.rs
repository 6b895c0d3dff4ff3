//! A whole program as assembly text.

use std::collections::BTreeSet;

use zxkit_asm::{Assembler, Assembly, Refusal};
use zxkit_formats::Address;
use zxkit_source::{Diagnostic, FileId, Files, Sources, Span};

use super::fit::{Fit, Low};
use super::part_text::PartText;
use super::placing::Placer;
use super::runtime_uses::RuntimeUses;
use super::{foreign, overlays};
use crate::generate::code::one_line;
use crate::generate::parts::{Group, PROCEDURE, Part};
use crate::generate::record::Layout;
use crate::generate::sprites::{self, Budget, SpriteForms, SpriteFrames};
use crate::generate::{Generator, Owner, constants};
use crate::model::Game;
use crate::runtime::{Linked, Name, rt};
use crate::{MemoryMap, Section};

/// What the runtime's routines and one script can have on the stack besides a script's own pushes.
const RUNTIME_STACK_BYTES: usize = 128;
/// For authors' own routines.
const ASSEMBLY_STACK_BYTES: usize = 64;

pub struct Listing<'g> {
    pub game: &'g Game,
    optimises: bool,
    parts: Vec<PartText>,
    /// The rooms of each.
    pub overlays: Vec<overlays::Rooms>,
    sprites: Vec<PartText>,
    pub sprite_forms: SpriteForms,
    inline_assembly: BTreeSet<Span>,
    runtime_uses: RuntimeUses,
    /// The game keeps whatever state its tests would need.
    needs_of_tests: BTreeSet<Name>,
    /// But for what the runtime's modules and the plan of the drawing need.
    scripts_stack_bytes: usize,
    /// Of the text that was last laid out.
    pub stack_bytes: usize,
    pub linked: Linked<'static>,
    pub layout: Layout,
    /// Of the text that was last laid out.
    owners: Vec<(usize, Owner)>,
    file: Option<FileId>,
}

/// Nothing calls itself, so at worst each part's routines are all under way at once.
fn scripts_stack_bytes(parts: &[Part]) -> usize {
    let scripts = parts.iter().filter(|part| part.group == Group::Scripts);
    let (procedures, others): (Vec<_>, Vec<_>) =
        scripts.partition(|it| it.name.starts_with(PROCEDURE));
    let deepest = |part: &&Part| 2 * (part.code.most_pushes() + 1);
    RUNTIME_STACK_BYTES
        + procedures.iter().map(deepest).sum::<usize>()
        + 2 * others.iter().map(deepest).max().unwrap_or(0)
}

impl<'g> Listing<'g> {
    pub(in crate::generate) fn new(
        game: &'g Game,
        mut generator: Generator,
        tests: Generator,
    ) -> Self {
        let mut stack_bytes = scripts_stack_bytes(&generator.parts);
        generator.fold_twins();
        let Generator { parts, optimises, mut inline_assembly, sources, .. } = generator;
        inline_assembly.extend(&tests.inline_assembly);
        let needs_of_tests = tests.needs();
        let mut parts: Vec<_> = parts.into_iter().map(|it| PartText::new(it, optimises)).collect();
        parts.sort_by_key(|part| (part.is_movable, part.group));
        let text = foreign::text(game, &inline_assembly, sources);
        if !text.is_empty() {
            stack_bytes += ASSEMBLY_STACK_BYTES;
            parts.push(PartText::foreign(text));
        }
        let overlays = overlays::plan(game, &mut parts);
        let (sprites, layout) = (Vec::new(), Layout::new(game, |_| false));
        Self {
            game,
            optimises,
            parts,
            overlays,
            sprites,
            sprite_forms: SpriteForms::default(),
            inline_assembly,
            runtime_uses: RuntimeUses::default(),
            needs_of_tests,
            scripts_stack_bytes: stack_bytes,
            stack_bytes,
            linked: Linked::core(),
            layout,
            owners: Vec::new(),
            file: None,
        }
    }

    /// Chooses the sprites' forms, to take at most `budget` more than their smallest.
    pub fn choose_sprite_forms(
        &mut self,
        frames: &SpriteFrames,
        budget: Budget,
        sources: &Sources,
    ) {
        let mut generator = Generator::new(self.game, sources, self.optimises);
        self.sprite_forms = generator.sprites(frames, budget);
        self.sprites = generator.parts.into_iter().map(|part| PartText::new(part, false)).collect();
    }

    pub fn parts(&self) -> impl Iterator<Item = &PartText> {
        self.sprites.iter().chain(&self.parts)
    }

    pub fn state_bytes(&self) -> usize {
        self.layout.variable_bytes + self.layout.record_bytes
    }

    /// Without a `fit`, it is only to be measured, and the movable parts are left out.
    pub fn assemble(
        &mut self,
        map: &MemoryMap,
        fit: Option<&Fit>,
        sources: &mut Sources,
        files: &dyn Files,
    ) -> Result<Assembly, Refusal> {
        let layout = self.link();
        layout.check_reach(self.game).map_err(|error| vec![error])?;
        self.layout = layout;
        let mut text = format!("; {}\n; Made with zxkit.\n", one_line(&self.game.settings.title));
        if map.has_banks() {
            text += "\n        device zxspectrum128\n";
        }
        self.stack_bytes = (self.scripts_stack_bytes + self.linked.stack_bytes())
            .max(sprites::plan_bytes(self.game));
        text += &constants::all(self.game, map, &self.layout, self.stack_bytes);
        let state_is_low = fit.is_some_and(|it| it.low == Low::State);
        text += &constants::equates("Its memory", [(rt::STATE_IS_LOW, u8::from(state_is_low))]);
        text += &constants::equates("Its sprites' forms", self.sprite_forms.constants.clone());
        text += &format!("\n        org ${:04X}\n{}", map.start(Section::Code), self.linked.text());
        text += &format!("{} equ {}\n", rt::WORK_AREA, rt::work_area);
        text += &format!("{} equ {}\n", rt::TABLES_END, rt::low_area);
        let mut placer = Placer::new(self, map, text);
        match fit {
            Some(fit) => placer.place(fit),
            None => placer.place_to_measure(),
        }
        let Placer { text, owners, .. } = placer;
        self.owners = owners;
        let file = sources.add("<generated>", &text);
        self.file = Some(file);
        let mut refusal = match self.assembler(file, &text).assemble(sources, file, files) {
            Ok(assembly) => return Ok(assembly),
            Err(refusal) => refusal,
        };
        let errors = &mut refusal.errors;
        foreign::point_at_authors_text(errors, file, &self.inline_assembly, sources);
        foreign::point_at_labels(errors, file, &self.game.assembly_names, sources);
        if self.runtime_uses.learn(errors, file, sources) {
            return self.assemble(map, fit, sources, files);
        }
        foreign::explain_clashes(errors, file, sources);
        self.runtime_uses.explain(errors, file, &self.game.assembly_names, sources);
        Err(refusal)
    }

    /// The assembler's warnings, of what was last assembled.
    pub fn warnings(&self, assembly: &Assembly, sources: &Sources) -> Vec<Diagnostic> {
        let (mut warnings, file) =
            (assembly.warnings().to_vec(), self.file.expect("it is assembled"));
        foreign::point_at_authors_text(&mut warnings, file, &self.inline_assembly, sources);
        warnings
    }

    /// The stored address and the owner of each instruction that has one, in what was last assembled.
    pub fn owners(&self, assembly: &Assembly, sources: &Sources) -> Vec<(Address, Owner)> {
        let generated = self.file.expect("it has been assembled");
        let original = foreign::originals(generated, &self.inline_assembly, sources);
        let owner_of = |span: Span| {
            let authors = if span.file() == generated { original(span) } else { Some(span) };
            match authors {
                Some(_) => Some(Owner { line: authors, ..Owner::default() }),
                None => self.owner_at(span),
            }
        };
        // A macro's instructions are written above all the parts, and go with what precedes them.
        let mut owner = Owner::default();
        let owned = assembly.remarks_and_lines().filter_map(|(address, span, is_instruction)| {
            owner = owner_of(span).unwrap_or(owner);
            (is_instruction && owner != Owner::default()).then_some((address, owner))
        });
        owned.collect()
    }

    /// Where each statement starts, in what was last assembled. A comment quotes it there.
    pub fn statements(&self, assembly: &Assembly) -> Vec<(Address, Span)> {
        let remarks = assembly.remarks_and_lines().filter(|&(.., is_instruction)| !is_instruction);
        let ours = remarks.filter(|(_, comment, _)| Some(comment.file()) == self.file);
        ours.filter_map(|(address, comment, _)| Some((address, self.owner_at(comment)?.line?)))
            .collect()
    }

    fn owner_at(&self, generated: Span) -> Option<Owner> {
        let after = self.owners.partition_point(|&(start, _)| start <= generated.range().start);
        self.owners[..after].last().map(|&(_, owner)| owner)
    }

    /// One that keeps the author's assembly from upsetting the rest of `text`.
    fn assembler(&self, file: FileId, text: &str) -> Assembler {
        let foreign = self.parts.iter().find(|part| part.is_foreign);
        let lines =
            foreign.and_then(|part| text.find(&part.text).map(|at| at..at + part.text.len()));
        Assembler::default().generated().guest(Span::new(file, lines.unwrap_or_default()))
    }

    /// Gives the records that the game and its tests need.
    fn link(&mut self) -> Layout {
        let mut linked = Linked::core();
        linked.require(self.parts().flat_map(|part| &part.needs).copied());
        linked.require(self.runtime_uses.symbols());
        // What a test needs depends on the hooks that the game sets off.
        let mut with_tests = linked.clone();
        with_tests.require(self.needs_of_tests.iter().copied());
        linked.keep_state_of(&with_tests);
        self.linked = linked;
        Layout::new(self.game, |field| with_tests.uses(field))
    }
}
