//! Tests of the `zxkit` program as its users meet it. They are one binary, as linking is slow.

mod build;
mod judges;
mod manual;
mod messages;
mod pattern;
mod run;
mod sound;
mod support;
mod test;
mod window;
