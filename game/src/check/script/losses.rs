//! What is said of a number that cannot be kept as it is written.

use zxkit_source::{Parsed, Span};

use super::fractions::{Fraction, excess, is_far_off};
use super::typed::Overflow;
use super::{Scope, Typed, limits};
use crate::check::{Checker, fail_with_hint};
use crate::model::{ANY_NUMBER, Arithmetic, Location, ONE, Range, Slot, Type, Value};

const DECLARE_A_FRACTION: &str = "declare the variable with `: fraction`";

impl Checker<'_> {
    pub(in crate::check) fn lint_rounding(&mut self, written: f64, parts: i32, span: Span) {
        let one = f64::from(ONE);
        let used = f64::from(parts) / one;
        if !is_far_off(written, parts) {
            return;
        }
        let hint = match [f64::floor, f64::ceil].map(|round| round(written.abs() * one) / one) {
            [0.0, least] => format!(
                "write {}, the smallest there is, or make the change only every few ticks",
                least.copysign(written)
            ),
            sizes => {
                let [less, more] = sizes.map(|it| it.copysign(written));
                format!("write {less} or {more}")
            }
        };
        self.warn_with_hint(format!("fractions are in 64ths, so this is {used}"), span, hint);
    }
}

impl Scope<'_, '_> {
    /// An operand as it is in 16 bits, with a warning if that spoils a constant.
    pub(super) fn rounded(&mut self, typed: Typed, span: Span) -> Typed {
        self.lint_fraction(&typed, span);
        let Typed::Overflow(Overflow { narrow, cause: (exact, span), .. }) = typed else {
            return typed;
        };
        self.checker.warn(format!("in 16 bits this is {}, not {exact}", exact as i16), span);
        Typed::Number(narrow)
    }

    pub(super) fn lint_fraction(&mut self, typed: &Typed, span: Span) {
        if let Typed::Fraction(Fraction { ratio: Some(ratio), long, .. }) = typed
            && let Some(parts) = long.constant()
        {
            self.checker.lint_rounding(ratio.number(), parts, span);
        }
    }

    /// For a fraction that stands where a whole number is wanted.
    pub(super) fn lint_count(&mut self, fraction: &Fraction, span: Span) {
        if let Some(parts) = fraction.long.constant().filter(|parts| parts % ONE != 0) {
            let used = parts / ONE;
            let hint = match used {
                0 => format!("write a whole number, such as {}", parts.signum()),
                _ => format!("write {used} or {}", used + parts.signum()),
            };
            let message = format!("a whole number is wanted here, so this is {used}");
            self.checker.warn_with_hint(message, span, hint);
        }
    }

    pub(super) fn check_stored_fraction(
        &mut self,
        fraction: &Fraction,
        of_type: Type,
        span: Span,
    ) -> Parsed<()> {
        let Some(parts) = fraction.long.constant() else { return Ok(()) };
        let is_whole_type = of_type != Type::Fraction;
        if is_whole_type && parts % ONE != 0 {
            // The likes of `64 * 0.1` are whole in 64ths, so the author may be counting on it.
            if fraction.is_plain || fraction.ratio.is_none_or(|it| it.is_in_parts()) {
                return fail_with_hint("this is not a whole number", span, DECLARE_A_FRACTION);
            }
            self.lint_count(fraction, span);
        }
        let (number, larger) =
            if is_whole_type { (parts / ONE, "digits 7") } else { (parts, "number") };
        if !ANY_NUMBER.contains(&number) && !matches!(of_type, Type::Byte(..)) {
            let hint = format!("declare it with `: {larger}`");
            self.checker.warn_with_hint(out_of_range(&ANY_NUMBER, of_type), span, hint);
        }
        Ok(())
    }

    /// Looks for a store of a whole number that is sure to lose what it is for.
    pub(super) fn check_change(&mut self, slot: &Slot, typed: &Typed, span: Span) -> Parsed<()> {
        let old = slot.read();
        let hint = |usual: &str, otherwise: &str| {
            if is_declared(slot) { usual } else { otherwise }.to_owned()
        };
        match typed {
            Typed::Fraction(fraction) => {
                let hint = hint(DECLARE_A_FRACTION, "count in a `fraction`, and store that here");
                match excess(fraction.long.clone(), &old).constant() {
                    Some(1..ONE) => {
                        let message = "this variable holds whole numbers, so the fraction is lost";
                        return fail_with_hint(message, span, hint);
                    }
                    Some(parts) if (1 - ONE..0).contains(&parts) => {
                        let message = "this variable holds whole numbers, so this takes away 1";
                        self.checker.warn_with_hint(message, span, hint);
                    }
                    _ => {}
                }
            }
            Typed::Number(value) if slot.of_type != Type::Number && *value.range().end() <= 0 => {
                let Some(negated) = negated_in(value) else { return Ok(()) };
                let least = *slot.of_type.range().start();
                let message =
                    format!("this variable cannot be negative, so this always stores {least}");
                let hint =
                    hint("declare it with `: number`", "give it a value that is not negative");
                if negated.is_same(&old) {
                    return fail_with_hint(message, span, hint);
                }
                self.checker.warn_with_hint(message, span, hint);
            }
            _ => {}
        }
        Ok(())
    }
}

/// The `n` of `-n`, `n * -1` or `-n * 2`.
fn negated_in(value: &Value) -> Option<&Value> {
    let Value::Arithmetic(operation, sides) = value else { return None };
    match (operation, &**sides) {
        (Arithmetic::Subtract, [Value::Constant(0), inner])
        | (Arithmetic::Multiply | Arithmetic::Divide, [inner, Value::Constant(..=-1)])
        | (Arithmetic::Multiply, [Value::Constant(..=-1), inner]) => Some(inner),
        (Arithmetic::Multiply | Arithmetic::Divide, [inner, Value::Constant(1..)]) => {
            negated_in(inner)
        }
        _ => None,
    }
}

/// Did the author choose its type?
fn is_declared(slot: &Slot) -> bool {
    matches!(slot.location, Location::Variable(_))
}

pub fn out_of_range(limits: &Range, of_type: Type) -> String {
    let one = if of_type == Type::Fraction { ONE } else { 1 };
    format!("this variable holds from {} to {}", limits.start() / one, limits.end() / one)
}

/// What to write, for a constant that a variable cannot hold.
pub fn how_to_hold(number: i32, slot: &Slot) -> String {
    let (limits, one) = (limits(slot), if slot.of_type == Type::Fraction { ONE } else { 1 });
    let nearest = number.clamp(*limits.start(), *limits.end()) / one;
    let larger = match slot.of_type {
        _ if !is_declared(slot) => None,
        Type::Digits(_) if number > 0 => {
            Some(number.ilog10() + 1).filter(|&digits| digits <= 7).map(|it| format!("digits {it}"))
        }
        _ => ANY_NUMBER.contains(&number).then(|| "number".to_owned()),
    };
    match larger {
        Some(larger) => {
            format!("declare it with `: {larger}`, or write {nearest}, which is what is stored")
        }
        None => format!("write {nearest}, which is what is stored"),
    }
}
