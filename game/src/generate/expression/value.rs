//! Numbers. One that is known to fit a byte is worked out in A, and any other in HL.

use zxkit_asm::isa::{Operand, Register};

use super::slot::Direct;
use crate::generate::Generator;
use crate::generate::code::Number;
use crate::generate::code::operands::{IntoOperand, own};
use crate::model::{Actor, Arithmetic, Axis, BYTE, ONE, Place, Range, Type, Value};

impl Generator<'_> {
    /// May the value be taken for its low byte?
    pub(super) fn is_byte(&self, value: &Value) -> bool {
        self.optimises && value.is_within(&BYTE)
    }

    /// Loads A with the low byte of a value.
    pub(in crate::generate) fn byte(&mut self, value: &Value) {
        match value {
            Value::Constant(number) => z80!(self.code; Ld A, i32::from(*number as u8)),
            Value::Read(slot) => self.load_byte(slot),
            Value::Arithmetic(operation @ (Arithmetic::Add | Arithmetic::Subtract), sides)
                if self.optimises =>
            {
                self.add_bytes(*operation, sides);
            }
            _ if self.comes_in_a(value) => {}
            _ => {
                self.word(value);
                z80!(self.code; Ld A, L);
            }
        }
    }

    /// Loads A, if the value is of a sort that is always found there. Gives whether it is.
    fn comes_in_a(&mut self, value: &Value) -> bool {
        match value {
            Value::Read(slot) if matches!(slot.of_type, Type::Byte(..)) => self.load_byte(slot),
            Value::Coordinate(place, axis, _) if value.is_within(&BYTE) => {
                self.coordinate(place, *axis)
            }
            Value::Random(below) if let Some(below @ 1..=256) = below.constant() => {
                z80!(self.code; Ld A, below % 256; Call "random_below");
            }
            &Value::Count(head) if self.game.family_size(head) == 0 => z80!(self.code; Xor A),
            &Value::Count(head) => {
                self.code.spend(43 * self.game.family_size(head));
                self.search(head, "count_alive");
            }
            Value::Attribute(place) => self.byte_of_cell(place, "SCENERY_COLOURS", "read_colour"),
            Value::Tile(place) => self.byte_of_cell(place, "TILE_MAP", "read_byte"),
            Value::Truth(condition) => {
                let (holds, known) = (self.code.local("holds"), self.code.local("known"));
                self.jump_if(condition, true, &holds);
                z80!(self.code; Xor A; Jp known);
                self.code.label(&holds);
                z80!(self.code; Ld A, 1);
                self.code.label(&known);
            }
            _ => return false,
        }
        true
    }

    fn add_bytes(&mut self, operation: Arithmetic, [left, right]: &[Value; 2]) {
        let right = self.bytes(left, right);
        match operation {
            Arithmetic::Add => z80!(self.code; Add A, right),
            _ => z80!(self.code; Sub right),
        }
    }

    /// Loads A with the low byte of `left`, and gives an operand for that of `right`.
    pub(in crate::generate) fn bytes(&mut self, left: &Value, right: &Value) -> Operand<Number> {
        self.byte(left);
        match right {
            Value::Constant(number) => i32::from(*number as u8).into_operand(),
            Value::Coordinate(Place::Actor(Actor::Me(_)), axis, _) if right.is_within(&BYTE) => {
                own(&axis.to_string())
            }
            Value::Read(slot) if let Some(direct) = self.direct(slot) => match direct {
                Direct::Own(_) => direct.byte(0),
                Direct::Fixed(label) => {
                    z80!(self.code; Ld Hl, label);
                    Operand::Pointer(Register::Hl)
                }
            },
            _ => {
                z80!(self.code; Push Af);
                self.byte(right);
                z80!(self.code; Ld E, A; Pop Af);
                Register::E.into_operand()
            }
        }
    }

    /// Loads A with a value, or with the nearer end of `limits` if it is outside them.
    pub(in crate::generate) fn clamped_byte(&mut self, value: &Value, limits: Range) {
        let (least, most) = (*limits.start(), *limits.end());
        match value {
            &Value::Constant(number) => z80!(self.code; Ld A, i32::from(number).clamp(least, most)),
            _ if self.optimises && value.is_within(&limits) => self.byte(value),
            Value::Arithmetic(operation @ (Arithmetic::Add | Arithmetic::Subtract), sides)
                if limits == BYTE && sides.iter().all(|side| self.is_byte(side)) =>
            {
                let fits = self.code.local("fits");
                self.add_bytes(*operation, sides);
                z80!(self.code; Jp Nc, fits; Ld A, if *operation == Arithmetic::Add { most } else { least });
                self.code.label(&fits);
            }
            _ => {
                self.word(value);
                z80!(self.code; Ld Bc, format!("{least}*256+{most}"); Call "clamp_to_byte");
            }
        }
    }

    /// Loads HL.
    pub(in crate::generate) fn word(&mut self, value: &Value) {
        if self.comes_in_a(value) {
            return z80!(self.code; Ld L, A; Ld H, 0);
        }
        match value {
            Value::Constant(number) => z80!(self.code; Ld Hl, i32::from(*number)),
            Value::Read(slot) => self.load_word(slot),
            Value::Coordinate(place, axis, _) => self.far_coordinate(place, *axis),
            Value::Distance(places, rounding) => self.distance(places, *rounding),
            Value::Arithmetic(operation, sides) => self.arithmetic(*operation, sides),
            Value::Scale(operands) => self.scale(operands),
            Value::Absolute(inner) => self.call_with(inner, "absolute"),
            Value::Sine(degrees) => self.call_with(degrees, "sine"),
            Value::Random(below) => self.call_with(below, "random_word"),
            Value::Clamped(total) => {
                self.total(total);
                z80!(self.code; Call "total_to_number");
            }
            Value::After(block, value) => {
                self.statements(block);
                self.word(value);
            }
            Value::Count(_) | Value::Attribute(_) | Value::Tile(_) | Value::Truth(_) => {
                unreachable!("these come in A")
            }
        }
    }

    /// Calls a routine with a value in HL.
    pub(in crate::generate) fn call_with(&mut self, value: &Value, routine: &str) {
        self.word(value);
        z80!(self.code; Call routine);
    }

    /// Loads HL with `left` and DE with `right`.
    pub(in crate::generate) fn words(&mut self, left: &Value, right: &Value) {
        self.word(left);
        let direct = if let Value::Read(slot) = right { self.direct(slot) } else { None };
        match (right, direct.filter(|_| self.optimises)) {
            (Value::Constant(number), _) => z80!(self.code; Ld De, i32::from(*number)),
            (_, Some(direct)) if self.is_byte(right) => {
                z80!(self.code; Ld A, direct.byte(0); Ld E, A; Ld D, 0)
            }
            (_, Some(fixed @ Direct::Fixed(_))) => z80!(self.code; Ld De, fixed.byte(0)),
            (_, Some(mine)) => z80!(self.code; Ld E, mine.byte(0); Ld D, mine.byte(1)),
            _ => {
                z80!(self.code; Push Hl);
                self.word(right);
                z80!(self.code; Ex De, Hl; Pop Hl);
            }
        }
    }

    fn arithmetic(&mut self, operation: Arithmetic, [left, right]: &[Value; 2]) {
        if let Some(number) = right.constant().filter(|_| self.optimises)
            && self.with_constant(operation, left, number)
        {
            return;
        }
        self.words(left, right);
        match operation {
            Arithmetic::Add => z80!(self.code; Add Hl, De),
            Arithmetic::Subtract => z80!(self.code; Or A; Sbc Hl, De),
            Arithmetic::Multiply => z80!(self.code; Call "multiply"),
            Arithmetic::Divide => z80!(self.code; Call "divide"),
            Arithmetic::Mod => z80!(self.code; Call "divide"; Ex De, Hl),
            Arithmetic::Min => z80!(self.code; Call "lesser"),
            Arithmetic::Max => z80!(self.code; Call "greater"),
        }
    }

    /// Gives whether there is a quicker way with this constant, which it has then taken.
    fn with_constant(&mut self, operation: Arithmetic, left: &Value, number: i32) -> bool {
        let shifts = (number > 0 && number.count_ones() == 1).then(|| number.ilog2());
        let is_signed = *left.range().start() < 0;
        match (operation, shifts) {
            (Arithmetic::Add | Arithmetic::Subtract, _) => {
                self.word(left);
                match if operation == Arithmetic::Add { number } else { -number } {
                    step @ 0..=3 => (0..step).for_each(|_| z80!(self.code; Inc Hl)),
                    step @ -3..0 => (step..0).for_each(|_| z80!(self.code; Dec Hl)),
                    step => z80!(self.code; Ld De, step; Add Hl, De),
                }
            }
            (Arithmetic::Multiply, Some(shifts)) => {
                self.word(left);
                (0..shifts).for_each(|_| z80!(self.code; Add Hl, Hl));
            }
            (Arithmetic::Divide, Some(shifts @ ..=6)) => {
                self.word(left);
                if is_signed {
                    // Shifting rounds down, and dividing is to round towards zero.
                    let ready = self.code.local("ready");
                    z80!(self.code; Bit 7, H; Jp Z, ready; Ld De, number - 1; Add Hl, De);
                    self.code.label(&ready);
                }
                (0..shifts).for_each(|_| z80!(self.code; Sra H; Rr L));
            }
            (Arithmetic::Mod, Some(..=8)) if !is_signed => {
                self.byte(left);
                z80!(self.code; And number - 1; Ld L, A; Ld H, 0);
            }
            _ => return false,
        }
        true
    }

    fn scale(&mut self, [first, second, third]: &[Value; 3]) {
        self.words(first, second);
        match third.constant() {
            Some(ONE) if self.optimises => return z80!(self.code; Call "scale_by_fraction"),
            Some(number) => z80!(self.code; Ld Bc, number),
            None => {
                z80!(self.code; Push Hl; Push De);
                self.word(third);
                z80!(self.code; Ld B, H; Ld C, L; Pop De; Pop Hl);
            }
        }
        z80!(self.code; Call "scale");
    }

    /// Loads A with what a table of cells has for a place, or with 0 for nobody's.
    fn byte_of_cell(&mut self, place: &Place, table: &str, reader: &str) {
        self.or_zero(place, |it| {
            z80!(it.code; Call "cell_at"; Ld Hl, table; Add Hl, De);
            it.code.directive(reader);
        });
    }

    fn coordinate(&mut self, place: &Place, axis: Axis) {
        match (place, axis) {
            (Place::Actor(actor), _) => self.load_field(actor, &axis.to_string()),
            (_, Axis::X) => self.or_zero(place, |it| z80!(it.code; Ld A, E)),
            (_, Axis::Y) => self.or_zero(place, |it| z80!(it.code; Ld A, D)),
        }
    }

    /// Loads HL, for an actor that may be outside the play area.
    fn far_coordinate(&mut self, place: &Place, axis: Axis) {
        let Place::Actor(actor) = place else {
            self.coordinate(place, axis);
            return z80!(self.code; Ld L, A; Ld H, 0);
        };
        self.pointer(actor);
        if let super::Record::Found = self.record(actor) {
            z80!(self.code; Call "record_to_read");
        }
        z80!(self.code; Call "true_place");
        if axis == Axis::X {
            z80!(self.code; Ex De, Hl);
        }
    }

    /// Has `find` load A from a place in DE. For nobody's place, A is 0.
    fn or_zero(&mut self, place: &Place, find: impl FnOnce(&mut Self)) {
        let nobody = self.code.local("nobody");
        self.place_or_jump(place, &nobody);
        find(self);
        self.code.label(&nobody);
    }
}
