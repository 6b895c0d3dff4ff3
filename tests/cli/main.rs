//! Tests of the `zxkit` program as its users meet it. They are one binary, as linking is slow.

mod support;
mod window;
