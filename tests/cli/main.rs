//! Tests of the `zxkit` program as its users meet it. They are one binary, as linking is slow.

mod asm;
mod build;
mod flicker;
mod hardware;
mod judges;
mod manual;
mod messages;
mod monkey;
mod pattern;
mod plain;
mod profile;
mod recording;
mod run;
mod sound;
mod support;
mod tape;
mod test;
mod window;
