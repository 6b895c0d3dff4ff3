//! A whole program as assembly text.

use std::collections::BTreeSet;

use zxkit_asm::{Assembler, Assembly, Refusal};
use zxkit_source::{Diagnostic, FileId, Files, Sources, Span};

use super::foreign;
use super::runtime_uses::RuntimeUses;
use crate::generate::code::{Label, one_line};
use crate::generate::parts::{Group, PROCEDURES, Part};
use crate::generate::record::Layout;
use crate::generate::sprites::{self, SpriteFrames};
use crate::generate::{Generator, Owner, constants};
use crate::model::Game;
use crate::runtime::{Linked, Name, Symbol, rt};
use crate::{MemoryMap, Section};

/// What the runtime's routines and one script can have on the stack besides a script's own pushes.
const RUNTIME_STACK_BYTES: usize = 128;
/// For authors' own routines.
const ASSEMBLY_STACK_BYTES: usize = 64;

pub struct PartText {
    pub group: Group,
    pub name: String,
    pub is_movable: bool,
    pub known_bytes: usize,
    text: String,
    labels: Vec<Label>,
    needs: BTreeSet<Name>,
    /// By where their code starts in the text.
    owners: Vec<(usize, Owner)>,
    /// The author wrote it.
    is_foreign: bool,
    only_for: Option<Symbol>,
}

impl PartText {
    fn new(part: Part, optimises: bool) -> Self {
        let Part { group, name, code, is_movable, only_for, .. } = part;
        let code = if optimises { code.improved() } else { code };
        let (known_bytes, labels, needs) = (code.known_bytes(), code.labels(), code.needs());
        let (text, owners) = code.text_and_owners();
        Self {
            group,
            name,
            is_movable,
            known_bytes,
            text,
            labels,
            needs,
            owners,
            is_foreign: false,
            only_for,
        }
    }
}

pub struct Listing<'g> {
    game: &'g Game,
    optimises: bool,
    parts: Vec<PartText>,
    sprites: Vec<PartText>,
    is_fastest: bool,
    inline_assembly: BTreeSet<Span>,
    runtime_uses: RuntimeUses,
    /// The game keeps whatever state its tests would need.
    needs_of_tests: BTreeSet<Name>,
    /// But for what the runtime's modules and the plan of the drawing need.
    stack_bytes: usize,
    pub linked: Linked<'static>,
    pub layout: Layout,
    /// Of the text that was last laid out.
    owners: Vec<(usize, Owner)>,
    file: Option<FileId>,
}

pub fn start_of_part(index: usize) -> String {
    format!("part.{index}")
}

/// Nothing calls itself, so at worst each part's routines are all under way at once.
fn scripts_stack_bytes(parts: &[Part]) -> usize {
    let scripts = parts.iter().filter(|part| part.group == Group::Scripts);
    let (procedures, others): (Vec<_>, Vec<_>) = scripts.partition(|it| it.name == PROCEDURES);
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
            let (group, name, labels) = (Group::Scripts, "assembly".to_owned(), Vec::new());
            parts.push(PartText {
                group,
                name,
                is_movable: false,
                known_bytes: 0,
                text,
                labels,
                needs: BTreeSet::new(),
                owners: vec![(0, Owner::default())],
                is_foreign: true,
                only_for: None,
            });
        }
        let (sprites, layout) = (Vec::new(), Layout::new(game, |_| false));
        Self {
            game,
            optimises,
            parts,
            sprites,
            is_fastest: false,
            inline_assembly,
            runtime_uses: RuntimeUses::default(),
            needs_of_tests,
            stack_bytes,
            linked: Linked::core(),
            layout,
            owners: Vec::new(),
            file: None,
        }
    }

    /// Chooses the sprites' forms, to take at most `budget` bytes more than their smallest.
    pub fn choose_sprite_forms(&mut self, frames: &SpriteFrames, budget: usize, sources: &Sources) {
        let mut generator = Generator::new(self.game, sources, self.optimises);
        self.is_fastest = generator.sprites(frames, budget);
        self.sprites = generator.parts.into_iter().map(|part| PartText::new(part, false)).collect();
    }

    /// Whether more memory would be of no use to the sprites.
    pub fn is_fastest(&self) -> bool {
        self.is_fastest
    }

    pub fn parts(&self) -> impl Iterator<Item = &PartText> {
        self.sprites.iter().chain(&self.parts)
    }

    pub fn state_bytes(&self) -> usize {
        self.layout.variable_bytes + self.layout.record_bytes
    }

    /// `homes` has each part's section. Without it, the movable parts are left out.
    pub fn assemble(
        &mut self,
        map: &MemoryMap,
        homes: Option<&[Section]>,
        sources: &mut Sources,
        files: &dyn Files,
    ) -> Result<Assembly, Refusal> {
        let layout = self.link();
        layout.check_reach(self.game).map_err(|error| vec![error])?;
        self.layout = layout;
        let mut text = format!("; {}\n; Made with zxkit.\n", one_line(&self.game.settings.title));
        let stack_bytes =
            (self.stack_bytes + self.linked.stack_bytes()).max(sprites::plan_bytes(self.game));
        text += &constants::all(self.game, map, &self.layout, stack_bytes);
        text += &format!("\n        org ${:04X}\n{}", map.start(Section::Code), self.linked.text());
        text += &format!("{} equ {}\n", rt::WORK_AREA, rt::work_area);
        text += &format!("{} equ {}\n", rt::TABLES_END, rt::low_area);
        match homes {
            Some(homes) => self.owners = self.lay_out(map, homes, &mut text),
            None => self.lay_out_to_measure(&mut text),
        }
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
            return self.assemble(map, homes, sources, files);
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

    /// The address and the owner of each instruction that has one, in what was last assembled.
    pub fn owners(&self, assembly: &Assembly, sources: &Sources) -> Vec<(u16, Owner)> {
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
        let remarks = assembly.remarks().map(|(address, span)| (address, false, span));
        let mut items: Vec<_> = remarks
            .chain(assembly.lines().map(|(address, span)| (address.value, true, span)))
            .collect();
        items.sort_by_key(|&(address, is_instruction, _)| (address, is_instruction));
        let mut owner = Owner::default();
        let owned = items.into_iter().filter_map(|(address, is_instruction, span)| {
            owner = owner_of(span).unwrap_or(owner);
            (is_instruction && owner != Owner::default()).then_some((address, owner))
        });
        owned.collect()
    }

    /// Where each statement starts, in what was last assembled. A comment quotes it there.
    pub fn statements(&self, assembly: &Assembly) -> Vec<(u16, Span)> {
        let ours = assembly.remarks().filter(|(_, comment)| Some(comment.file()) == self.file);
        ours.filter_map(|(address, comment)| Some((address, self.owner_at(comment)?.line?)))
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

    /// A part's text, or nothing if the game has no use for it.
    fn text_of<'p>(&self, part: &'p PartText) -> &'p str {
        if part.only_for.is_none_or(|it| self.linked.uses(it)) { &part.text } else { "" }
    }

    fn lay_out(
        &self,
        map: &MemoryMap,
        homes: &[Section],
        text: &mut String,
    ) -> Vec<(usize, Owner)> {
        let at = |home| self.parts().zip(homes).filter(move |it| *it.1 == home).map(|it| it.0);
        let mut owners = Vec::new();
        for part in at(Section::Code) {
            owners.extend(part.owners.iter().map(|&(start, owner)| (text.len() + start, owner)));
            *text += self.text_of(part);
        }
        if map.region(Section::LowData).bytes > 0 {
            *text += &format!("\n        org ${:04X}\n", map.start(Section::LowData));
            text.extend(at(Section::LowData).map(|part| part.text.as_str()));
        }
        owners
    }

    fn lay_out_to_measure(&self, text: &mut String) {
        for (index, part) in self.parts().enumerate() {
            *text += &format!("{}:\n", start_of_part(index));
            match part.is_movable {
                true => text.extend(part.labels.iter().map(|label| format!("{label}:\n"))),
                false => *text += self.text_of(part),
            }
        }
        *text += &format!("{}:\n", start_of_part(self.parts().count()));
    }
}
