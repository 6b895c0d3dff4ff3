//! A whole program as assembly text.

use std::collections::BTreeSet;

use zxkit_asm::{Assembler, Assembly, Refusal};
use zxkit_source::{Diagnostic, FileId, Files, Sources, Span};

use super::foreign;
use crate::generate::code::one_line;
use crate::generate::parts::{Group, PROCEDURES, Part};
use crate::generate::record::Layout;
use crate::generate::sprites::{self, SpriteFrames};
use crate::generate::{Generator, Owner, link, memory};
use crate::model::Game;
use crate::{MemoryMap, Section};

/// What the runtime's routines and one script can have on the stack besides a script's own pushes.
const RUNTIME_STACK_BYTES: usize = 128;
/// Laying one goes through its cells, and through those of each that it covers.
const LARGE_TILES_STACK_BYTES: usize = 40;
/// For authors' own routines.
const ASSEMBLY_STACK_BYTES: usize = 64;

pub struct Written {
    pub group: Group,
    pub name: String,
    pub is_movable: bool,
    pub known_bytes: usize,
    text: String,
    labels: Vec<String>,
    /// By where their code starts in the text.
    owners: Vec<(usize, Owner)>,
    /// The author wrote it, so what it mentions is not linked.
    is_foreign: bool,
}

impl Written {
    fn new(part: Part, optimises: bool) -> Self {
        let Part { group, name, code, is_movable } = part;
        let code = if optimises { code.improved() } else { code };
        let (known_bytes, labels) = (code.known_bytes(), code.labels());
        let (text, owners) = code.text_and_owners();
        Self { group, name, is_movable, known_bytes, text, labels, owners, is_foreign: false }
    }
}

pub struct Listing<'g> {
    game: &'g Game,
    optimises: bool,
    parts: Vec<Written>,
    sprites: Vec<Written>,
    is_fastest: bool,
    inline_assembly: BTreeSet<Span>,
    /// The game keeps whatever state its tests would need.
    tests: String,
    stack_bytes: usize,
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
    pub(in crate::generate) fn new(game: &'g Game, generator: Generator, tests: Generator) -> Self {
        let Generator { parts, optimises, mut inline_assembly, sources, .. } = generator;
        inline_assembly.extend(&tests.inline_assembly);
        let tests = tests.text();
        let mut stack_bytes = scripts_stack_bytes(&parts);
        if parts.iter().any(|part| part.code.labels().iter().any(|it| it == "large_tiles")) {
            stack_bytes += LARGE_TILES_STACK_BYTES;
        }
        let mut parts: Vec<_> = parts.into_iter().map(|it| Written::new(it, optimises)).collect();
        parts.sort_by_key(|part| (part.is_movable, part.group));
        let text = foreign::text(game, &inline_assembly, sources);
        if !text.is_empty() {
            stack_bytes += ASSEMBLY_STACK_BYTES;
            let (group, name, labels) = (Group::Scripts, "assembly".to_owned(), Vec::new());
            parts.push(Written {
                group,
                name,
                is_movable: false,
                known_bytes: 0,
                text,
                labels,
                owners: vec![(0, Owner::default())],
                is_foreign: true,
            });
        }
        stack_bytes = stack_bytes.max(sprites::plan_bytes(game));
        let (sprites, layout) = (Vec::new(), Layout::new(game, |_| false));
        Self {
            game,
            optimises,
            parts,
            sprites,
            is_fastest: false,
            inline_assembly,
            tests,
            stack_bytes,
            layout,
            owners: Vec::new(),
            file: None,
        }
    }

    /// Chooses the sprites' forms, to take at most `budget` bytes more than their smallest.
    pub fn choose_sprite_forms(&mut self, frames: &SpriteFrames, budget: usize, sources: &Sources) {
        let mut generator = Generator::new(self.game, sources, self.optimises);
        self.is_fastest = generator.sprites(frames, budget);
        self.sprites = generator.parts.into_iter().map(|part| Written::new(part, false)).collect();
    }

    /// Whether more memory would be of no use to the sprites.
    pub fn is_fastest(&self) -> bool {
        self.is_fastest
    }

    pub fn parts(&self) -> impl Iterator<Item = &Written> {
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
        let (runtime, layout) = self.link();
        layout.check_reach(self.game).map_err(|error| vec![error])?;
        self.layout = layout;
        let mut text = format!("; {}\n; Made with zxkit.\n", one_line(&self.game.settings.title));
        text += &memory::constants(self.game, map, &self.layout, self.stack_bytes);
        text += &format!("\n        org ${:04X}\n{runtime}", map.start(Section::Code));
        text += "WORK_AREA equ work_area\n";
        text += "TABLES_END equ low_area\n";
        match homes {
            Some(homes) => self.owners = self.lay_out(map, homes, &mut text),
            None => self.lay_out_to_measure(&mut text),
        }
        let file = sources.add("<generated>", &text);
        self.file = Some(file);
        self.assembler(file, &text).assemble(sources, file, files).map_err(|mut refusal| {
            refusal.errors = foreign::point_at_authors_text(
                refusal.errors,
                file,
                &self.inline_assembly,
                sources,
            );
            refusal
        })
    }

    /// The assembler's warnings, of what was last assembled.
    pub fn warnings(&self, assembly: &Assembly, sources: &Sources) -> Vec<Diagnostic> {
        let (warnings, file) = (assembly.warnings().to_vec(), self.file.expect("it is assembled"));
        foreign::point_at_authors_text(warnings, file, &self.inline_assembly, sources)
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

    fn link(&self) -> (String, Layout) {
        let mut texts = vec!["on_interrupt start work_area"];
        texts.extend(self.parts().filter(|part| !part.is_foreign).map(|part| part.text.as_str()));
        // What a test needs depends on the hooks that the game sets off.
        let with_tests = link::link(&[&texts[..], &[&self.tests]].concat(), &|_| None);
        texts.extend(with_tests.stateful_names());
        let linked = link::link(&texts, &|_| None);
        (linked.text(), Layout::new(self.game, |name| with_tests.mentions(name)))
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
            *text += &part.text;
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
                false => *text += &part.text,
            }
        }
        *text += &format!("{}:\n", start_of_part(self.parts().count()));
    }
}
