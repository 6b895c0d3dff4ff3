//! Scripts: expressions, statements, and the states, handlers and tests that they make up.

mod actors;
mod assignment;
mod bullets;
mod contacts;
mod doubts;
mod expression;
mod finish;
mod flow;
mod functions;
mod lookup;
mod loops;
mod moves;
mod operators;
mod others;
mod places;
mod procedures;
mod scope;
mod states;
mod tests;
mod typed;
mod watchers;
mod world;

pub use assignment::limits;
pub use lookup::is_reserved;
pub use procedures::ProcedureStatus;
pub use scope::Scope;
pub use typed::Typed;
