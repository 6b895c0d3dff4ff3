//! Scripts: expressions, statements, and the states, handlers and tests that they make up.

mod actors;
mod assignment;
mod bullets;
mod changes;
mod contacts;
mod doubts;
mod expression;
mod fighting;
mod finish;
mod flow;
mod functions;
mod goals;
mod lookup;
mod loops;
mod moves;
mod operators;
mod others;
mod places;
mod procedures;
mod routes;
mod scope;
mod sight;
mod states;
mod steering;
mod strategy;
mod tests;
mod typed;
mod watchers;
mod world;

pub use assignment::limits;
pub use lookup::is_reserved;
pub use procedures::ProcedureStatus;
pub use scope::Scope;
pub use typed::Typed;
