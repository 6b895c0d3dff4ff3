//! Expressions. They may use every register but IX.

mod condition;
mod distance;
mod place;
mod record;
mod slot;
mod total;
mod value;

pub use record::Record;
