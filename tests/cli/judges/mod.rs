//! Our output, judged by programs that share no code with zxkit.

mod assemblers;
mod banks;
mod clock;
mod converters;
mod exports;
mod fuse;
mod games;
mod models;
mod skoolkit;
