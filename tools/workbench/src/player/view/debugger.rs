//! The debugger: registers, code, memory, the stack, and where the run will stop.

use kurbo::Rect;
use zxkit_emulator::{Address, Timing};
use zxkit_formats::Registers;

use super::disassembly::{instruction_at, instructions_back};
use super::page::{LINE, MARGIN, Page};
use super::{DisplayList, Layout, Part, Scrolls, Target, timeline};
use crate::Run;
use crate::look::{ALARM, BRIGHT, DIM, FLYER, START, TICKS, TRAIL};
use crate::run::Stop;

const INSTRUCTIONS_BEFORE: usize = 5;
/// How many instructions, rows of memory and words of the stack a column has, however short it is.
const LEAST_CODE: usize = 12;
const LEAST_MEMORY: usize = 8;
const LEAST_STACK: usize = 4;
const STACK_WIDTH: f64 = 190.0;
/// Narrower than this, there is no room for the stack beside the memory.
const WIDE: f64 = 600.0;

#[derive(Default)]
pub struct Debugger {
    pub stop: Option<Stop>,
    /// Where the code is shown from, if not round PC.
    pub code: Option<Address>,
    /// Where memory is shown from, if not from HL.
    pub memory: Option<Address>,
    shown_memory: Address,
    shown_bytes: i16,
}

impl Debugger {
    pub fn scroll(&mut self, pages: isize) {
        self.shown_memory =
            self.shown_memory.plus((self.shown_bytes * pages as i16).cast_unsigned());
        self.memory = Some(self.shown_memory);
    }

    pub(super) fn draw(
        &mut self,
        run: &mut Run,
        layout: &Layout,
        scrolls: &mut Scrolls,
        display: &mut DisplayList,
    ) {
        let registers = run.spectrum.registers();
        self.shown_memory = self.memory.unwrap_or(registers.hl.into());
        let wide = layout.below.filter(|it| it.width() >= WIDE);
        let stack = wide.map(|below| Rect { x0: below.x1 - STACK_WIDTH, ..below });
        scrolls.draw(Part::Side, layout.side, display, |page| {
            if layout.below.is_none() {
                timeline::draw(run, page);
            }
            list_registers(&registers, run, page);
            self.list_stops(run, page);
            if stack.is_none() {
                page.heading("Stack", "");
                (0..LEAST_STACK).fold(registers.sp, |sp, _| list_word(sp, run, page));
                page.gap();
            }
            self.list_code(run.spectrum.resolve(registers.pc), run, page);
            if layout.below.is_none() {
                page.gap();
                self.list_memory(LEAST_MEMORY, run, page);
            }
        });
        let Some(below) = layout.below else { return };
        let mut page = Page::new(display, below, 0.0);
        timeline::draw(run, &mut page);
        let y0 = page.row().y0 - MARGIN;
        let memory = Rect { y0, x1: stack.map_or(below.x1, |it| it.x0), ..below };
        scrolls.draw(Part::Below, memory, display, |page| self.list_memory(1, run, page));
        if let Some(stack) = stack {
            scrolls.draw(Part::Stack, Rect { y0, ..stack }, display, |page| {
                let mut sp = registers.sp;
                page.heading("Stack", "");
                page.fill(LEAST_STACK, |page| sp = list_word(sp, run, page));
            });
        }
    }

    fn list_code(&self, pc: Address, run: &Run, page: &mut Page) {
        page.heading("Code", &run.describe(pc));
        let mut address =
            self.code.unwrap_or_else(|| instructions_back(pc, INSTRUCTIONS_BEFORE, run));
        page.fill(LEAST_CODE, |page| {
            address = address.plus(list_instruction(run.spectrum.resolve(address), pc, run, page));
        });
    }

    fn list_stops(&self, run: &Run, page: &mut Page) {
        let name = |address: Address| run.describe(address);
        for (word, stops) in [("break", &run.stops.breakpoints), ("watch", &run.stops.watchpoints)]
        {
            page.values("", &Vec::from_iter(stops.keys().map(|place| (word, place.clone()))));
        }
        match self.stop {
            Some(Stop::Breakpoint(_)) => page.line(&[("Stopped at a breakpoint.", ALARM)]),
            Some(Stop::Interrupt(handler)) => {
                page.line(&[(&format!("An interrupt is entering {}.", name(handler)), ALARM)])
            }
            Some(Stop::Write(write)) => {
                page.line(&[(
                    &format!("{} went from {} to {},", name(write.address), write.old, write.new),
                    ALARM,
                )]);
                page.line(&[(&format!("written by {}.", name(write.by)), ALARM)]);
            }
            Some(Stop::SteppedOver) | None => {}
        }
        page.gap();
    }

    fn list_memory(&mut self, least: usize, run: &Run, page: &mut Page) {
        let first = run.spectrum.resolve(self.shown_memory);
        let mut from = self.memory.map_or("at HL".to_owned(), |_| run.describe(first));
        if let Some(region) = run.program.game().and_then(|it| it.memory_map().region_at(first)) {
            let speed = if region.is_contended() { ", contended" } else { "" };
            from += &format!(" ({}{speed})", region.section);
        }
        page.heading("Memory", &from);
        let width = if page.columns() >= 71 { 16 } else { 8 };
        let mut start = first.moved_to(first.value - first.value % width);
        // A page's turn passes over no row.
        self.shown_bytes = (page.room() / LINE).max(1.0) as i16 * width as i16;
        page.fill(least, |page| {
            page.write(&format!("{:04X}  ", start.value), DIM);
            let addresses = (0..width).map(|offset| run.spectrum.resolve(start.plus(offset)));
            for address in addresses.clone() {
                let is_watched =
                    run.stops.watchpoints.values().flatten().any(|it| it.matches(address));
                let byte = run.spectrum.peek(address);
                let colour = match byte {
                    _ if is_watched => ALARM,
                    _ if address == first => FLYER,
                    0 => TRAIL,
                    _ => BRIGHT,
                };
                page.write(&format!("{byte:02X} "), colour);
            }
            let character = |byte| if matches!(byte, b' '..=b'~') { char::from(byte) } else { '.' };
            page.line(&[(
                &String::from_iter(addresses.map(|it| character(run.spectrum.peek(it)))),
                DIM,
            )]);
            start = start.plus(width);
        });
    }
}

fn list_registers(registers: &Registers, run: &Run, page: &mut Page) {
    let Registers { af, bc, de, hl, alternates, ix, iy, sp, pc, i, r, .. } = *registers;
    let timing = Timing::of(run.spectrum.model());
    let clock = run.spectrum.time() % u64::from(timing.frame);
    let line = (clock as i64 - i64::from(timing.first_pixel)).div_euclid(timing.line.into());
    page.heading("Registers", &format!("T-state {clock}, beam at y = {line}"));
    for (names, values) in [
        (["AF ", "BC ", "DE ", "HL "], [af, bc, de, hl]),
        (["AF'", "BC'", "DE'", "HL'"], alternates),
        (["IX ", "IY ", "SP ", "PC "], [ix, iy, sp, pc]),
    ] {
        page.values(
            "",
            &Vec::from_iter(names.into_iter().zip(values.map(|it| format!("{it:04X}")))),
        );
    }
    for (name, bit) in [("S ", 7), ("Z ", 6), ("H ", 4), ("P/V ", 2), ("N ", 1), ("C   ", 0)] {
        page.write(name, if af >> bit & 1 == 1 { START } else { TRAIL });
    }
    let interrupts = if registers.interrupts_enabled { "EI" } else { "DI" };
    page.values(
        "",
        &[
            ("I", format!("{i:02X}")),
            ("R", format!("{r:02X}")),
            ("IM", format!("{}  {interrupts}", registers.interrupt_mode)),
        ],
    );
    page.gap();
}

/// Gives its length.
fn list_instruction(address: Address, pc: Address, run: &Run, page: &mut Page) -> u16 {
    let stored = run.program.stored(address, &run.spectrum);
    if let Some(label) = run.program.label_at(stored) {
        page.line(&[(label, TICKS[2]), (":", TICKS[2])]);
    }
    // An assembly line says no more than its instruction, but a game's line stands for several.
    let line = run.program.line_at(stored);
    if let (Some(line), Some(_)) = (line, run.program.game()) {
        page.line(&[(&format!("{}: {}", line.number, line.text), START)]);
    }
    let (instruction, row) = (instruction_at(address, run), page.row());
    if address == pc {
        page.highlight(TRAIL);
    }
    let has_breakpoint = run.stops_at(address);
    let number =
        line.filter(|_| run.program.game().is_none()).map(|it| format!(" line {}", it.number));
    page.line(&[
        (
            &format!("{}{:04X}  ", if has_breakpoint { '*' } else { ' ' }, address.value),
            if has_breakpoint { ALARM } else { DIM },
        ),
        (&format!("{:30}", instruction.text), if address == pc { FLYER } else { BRIGHT }),
        (&number.unwrap_or_default(), DIM),
    ]);
    page.target(row, Target::Code(address));
    instruction.length
}

/// Gives the address of the next word.
fn list_word(sp: u16, run: &Run, page: &mut Page) -> u16 {
    let word = run.spectrum.peek_word(sp);
    let name = Some(run.describe(word)).filter(|it| !it.starts_with('$'));
    page.line(&[(&format!("{word:04X} "), BRIGHT), (&name.unwrap_or_default(), DIM)]);
    sp.wrapping_add(2)
}
