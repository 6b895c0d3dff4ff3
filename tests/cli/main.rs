//! Tests of the `zxkit` program as its users meet it. They are one binary, as linking is slow.

mod asm;
mod build;
mod flicker;
mod grammar;
mod hardware;
mod json;
mod judges;
mod keyboard;
mod manual;
mod messages;
mod monkey;
mod new;
mod pattern;
mod plain;
mod profile;
mod recording;
mod run;
mod sound;
mod start_in;
mod support;
mod system;
mod tape;
mod terminal;
mod test;
mod window;
