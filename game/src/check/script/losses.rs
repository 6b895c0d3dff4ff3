//! What is said of a number that cannot be kept as it is written.

use crate::model::{ONE, Range, Type};

pub fn out_of_range(limits: &Range, of_type: Type) -> String {
    let one = if of_type == Type::Fraction { ONE } else { 1 };
    format!("this variable holds from {} to {}", limits.start() / one, limits.end() / one)
}
