//! Expressions. They may use every register but IX.

mod assignment;
mod bytes;
mod comparison;
mod condition;
mod distance;
mod place;
mod record;
mod routine;
mod sight;
mod slot;
mod total;
mod value;

pub use record::Record;
pub use slot::Direct;
