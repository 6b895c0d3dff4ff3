//! Imports pictures and maps that the tests make themselves.

mod aseprite;
mod cells;
mod files;
mod fonts;
mod map_faults;
mod map_forms;
mod map_looks;
mod map_objects;
mod maps;
mod pictures;
mod sprites;
mod tiled;
