//! The bundled games.

use std::fs;
use std::path::Path;

use zxkit_game::examples;
use zxkit_source::Files;

use crate::support::compile;

#[test]
fn every_example_compiles_without_a_warning() {
    for name in examples::names() {
        compile(&examples::path(name).unwrap(), &examples::files()).clean();
    }
}

#[test]
fn every_file_of_every_example_is_bundled() {
    let entries = |path: &Path| fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = entries(Path::new("examples")).filter(|it| it.is_dir()).collect();
    assert_eq!(folders.len(), examples::names().count());
    for file in folders.iter().flat_map(|folder| entries(folder)) {
        let bundled = examples::files().read(file.strip_prefix("examples").unwrap());
        assert!(bundled.is_ok(), "{} is not bundled", file.display());
    }
}
