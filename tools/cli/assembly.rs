//! Assembles a source, and makes tapes and snapshots of what comes out.

use std::path::Path;

use zxkit_asm::{Assembler, Assembly, Dialect, Memory};
use zxkit_emulator::Spectrum;
use zxkit_formats::screen::{self, Colour};
use zxkit_formats::{BANK_BYTES, Load, Medium, Model, Registers, Snapshot, Tape};
use zxkit_source::{Diagnostic, Sources};

use crate::inputs::{Inputs, extension, stem};
use crate::report::{Outcome, note};

/// How assembly is read.
#[derive(clap::Args)]
pub struct AssemblyOptions {
    /// Whose rules an .asm file follows where assemblers disagree [default: sjasmplus]
    #[arg(long, ignore_case = true, value_parser = ["sjasmplus", "pasmo"])]
    dialect: Option<String>,
    /// Give an .asm file a constant, which is 1 if it has no value
    #[arg(short = 'D', long, value_name = "NAME[=VALUE]", value_parser = constant)]
    define: Vec<String>,
}

fn constant(text: &str) -> Result<String, &'static str> {
    let is_plain = !text.is_empty() && !text.starts_with('=') && !text.contains(char::is_control);
    is_plain.then(|| text.to_owned()).ok_or("write NAME or NAME=VALUE")
}

fn equate(constant: &str) -> String {
    let (name, value) = constant.split_once('=').unwrap_or((constant, "1"));
    format!("{name} equ {value}\n")
}

impl AssemblyOptions {
    pub fn assemble(
        &self,
        path: &Path,
        inputs: &Inputs,
        sources: &mut Sources,
    ) -> Outcome<Assembly> {
        let file = zxkit_asm::load(sources, inputs, path)?;
        let dialect = self.dialect.as_deref().and_then(|name| name.parse::<Dialect>().ok());
        let mut assembler = Assembler::default().dialect(dialect.unwrap_or_default());
        if !self.define.is_empty() {
            let equates: String = self.define.iter().map(|it| equate(it)).collect();
            assembler = assembler.prelude(sources.add("--define", &equates));
        }
        let assembly = assembler.assemble(sources, file, inputs).map_err(Vec::from)?;
        assembly.messages().iter().for_each(note);
        inputs.warn_of(assembly.warnings(), sources);
        if assembly.bytes().is_empty() && !assembly.memory().uses_other_pages() {
            return Err(Diagnostic::error(format!("`{}` makes no bytes", path.display())).into());
        }
        Ok(assembly)
    }

    /// The options that have another command read it in the same way.
    pub fn options(&self) -> Vec<(&'static str, Option<String>)> {
        let dialect = ("dialect", self.dialect.as_deref().map(str::to_lowercase));
        let constants = self.define.iter().map(|constant| ("define", Some(constant.clone())));
        [dialect].into_iter().chain(constants).collect()
    }

    pub fn refuse_unless_for_assembly(&self, program: &Path) -> Result<(), Diagnostic> {
        if extension(program) != "asm" && (self.dialect.is_some() || !self.define.is_empty()) {
            return Err(Diagnostic::error("`--dialect` and `--define` are for an .asm file"));
        }
        Ok(())
    }
}

/// The origin and the bytes of a program that needs no paging.
pub fn program_in(memory: &Memory) -> Result<(u16, Vec<u8>), Diagnostic> {
    if memory.uses_other_pages() {
        let error =
            Diagnostic::error("this program fills pages of a 128K that only a snapshot holds");
        return Err(error.hint("make a `.sna` or `.z80` file of it with `zxkit asm`"));
    }
    Ok(memory.program())
}

/// What a program is run from: a tape, or a snapshot if it fills pages that no tape of ours holds.
pub fn medium_of(assembly: &Assembly, named_after: &Path) -> Outcome<Medium> {
    let (memory, entry) = (assembly.memory(), assembly.entry());
    Ok(match memory.uses_other_pages() {
        true => snapshot_of(memory, entry)?.into(),
        false => tape_of(memory, entry, named_after)?.into(),
    })
}

/// A tape that loads and starts a program. What it puts on the screen is loaded first.
pub fn tape_of(memory: &Memory, entry: u16, named_after: &Path) -> Outcome<Tape> {
    let (origin, bytes) = program_in(memory)?;
    let (screen, above) = memory.page(5).split_at(screen::BYTES);
    let mut above = [above, memory.page(2), memory.page(0)].into_iter().flatten();
    let code_start =
        above.position(Option::is_some).map(|at| screen::ADDRESS + (screen::BYTES + at) as u16);
    let tape = match code_start {
        Some(address) if (screen::ADDRESS..address).contains(&origin) => {
            let paper = screen::attribute(Colour::Black, Colour::White, false);
            let blank = |at| if at < screen::BITMAP_BYTES { 0 } else { paper };
            let picture =
                screen.iter().enumerate().map(|(at, byte)| byte.unwrap_or(blank(at))).collect();
            let picture = Load { address: screen::ADDRESS, bytes: picture, entry: None };
            let code = Load {
                address,
                bytes: bytes[usize::from(address - origin)..].to_vec(),
                entry: Some(entry),
            };
            Tape::with_loader(&stem(named_after), address, Some((&picture, Colour::White)), &code)
        }
        _ => Tape::machine_code(&stem(named_after), origin, &bytes, entry),
    };
    Ok(tape.map_err(|error| Diagnostic::error(error.to_string()).hint("start with `org $8000`"))?)
}

/// A Spectrum that has been switched on in 48 BASIC, with the program in it and about to start.
pub fn snapshot_of(memory: &Memory, entry: u16) -> Outcome<Snapshot> {
    const BOOT_FRAMES: u64 = 100;
    const BASIC_ROM: u8 = 0x10;
    /// Where sjasmplus has the stack, and where it does when the program is there.
    const STACKS: [u16; 2] = [0x5D58, 0x4002];
    if memory.program().0 < screen::ADDRESS && !memory.program().1.is_empty() {
        let error =
            Diagnostic::error("this program lies over the ROM, which a snapshot cannot hold");
        return Err(error.hint("start with `org $8000`").into());
    }
    let mut spectrum = Spectrum::new(Model::Spectrum48);
    spectrum.run_frames(BOOT_FRAMES)?;
    let booted = spectrum.save()?.snapshot();
    let mut snapshot =
        Snapshot { ram: booted.ram, border: booted.border, ..Snapshot::blank(Model::Spectrum48) };
    snapshot.ram[5 * BANK_BYTES..][..screen::BITMAP_BYTES].fill(0);
    for (page, bank) in (0..).zip(snapshot.ram.chunks_mut(BANK_BYTES)) {
        bank.iter_mut().zip(memory.page(page)).for_each(|(old, new)| *old = new.unwrap_or(*old));
    }
    if memory.is_128k() {
        (snapshot.model, snapshot.paging) = (Model::Spectrum128, BASIC_ROM | memory.top_page());
    }
    let is_free =
        |&top: &u16| memory.page(5)[usize::from(top - screen::ADDRESS) - 2..][..2] == [None; 2];
    let sp = STACKS.into_iter().find(is_free).unwrap_or(STACKS[1]);
    let Registers { iy, i, interrupt_mode, .. } = booted.registers;
    snapshot.registers =
        Registers { pc: entry, bc: entry, sp, iy, i, interrupt_mode, ..Registers::default() };
    Ok(snapshot)
}
