//! Tests of the `zxkit` program as its users meet it. They are one binary, as linking is slow.

mod art;
mod asm;
mod banks;
mod build;
mod clicks;
mod flicker;
mod grammar;
mod handwork;
mod hardware;
mod json;
mod judges;
mod keyboard;
mod machine_128k;
mod manual;
mod messages;
mod models;
mod monkey;
mod new;
mod pattern;
mod plain;
#[cfg(target_os = "linux")]
mod printing;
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
mod watch;
mod window;
