//! Finds the library's files and the runtime's modules. It checks the modules, and writes their
//! names as Rust constants.

#[allow(unused, reason = "the linker uses the rest")]
#[path = "src/runtime/source/mod.rs"]
mod source;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use source::{File, Runtime};

const RUNTIME: &str = "runtime";
const LIBRARY: &str = "library";

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("library.rs"), list(LIBRARY, &files_of(LIBRARY, "zx")?))?;
    let files = files_of(RUNTIME, "asm")?;
    match Runtime::read(&files) {
        Ok(runtime) => {
            fs::write(out.join("files.rs"), list(RUNTIME, &files))?;
            fs::write(out.join("rt.rs"), constants(&runtime))?;
            fs::write(out.join("labels.rs"), labels(&runtime))?;
        }
        Err(errors) => errors.iter().for_each(|it| println!("cargo::error=game/{RUNTIME}/{it}")),
    }
    Ok(())
}

fn files_of(folder: &str, extension: &str) -> io::Result<Vec<File>> {
    // Of a folder, cargo watches all that is in it.
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    find(Path::new(folder), extension, &mut files)?;
    files.sort();
    Ok(files)
}

fn find(folder: &Path, extension: &str, files: &mut Vec<File>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        // Editors keep hidden copies beside a file.
        let is_hidden = path.file_name().is_some_and(|it| it.to_string_lossy().starts_with('.'));
        if path.is_dir() {
            find(&path, extension, files)?;
        } else if path.extension().is_some_and(|it| it == extension) && !is_hidden {
            let parts: Vec<_> = path.iter().skip(1).map(|it| it.to_string_lossy()).collect();
            files.push((parts.join("/").leak(), fs::read_to_string(&path)?.leak()));
        }
    }
    Ok(())
}

fn list(folder: &str, files: &[File]) -> String {
    let entry = |(path, _): &File| {
        let text = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/{folder}/", {path:?})"#);
        format!("({path:?}, include_str!({text})),\n")
    };
    format!("&[\n{}]\n", files.iter().map(entry).collect::<String>())
}

fn constants(runtime: &Runtime) -> String {
    let (mut text, mut symbols) = (String::new(), String::new());
    for (name, definition) in runtime.interface() {
        let (constant, path) = (name.replace('.', "_"), runtime.modules[definition.module].path);
        _ = writeln!(text, "/// From `{RUNTIME}/{path}`.");
        if let Some(it) = runtime.macro_of(definition) {
            let count = it.parameters.len();
            _ = writeln!(text, "pub const r#{constant}: Macro<{count}> = Macro({name:?});");
        } else {
            let value =
                format!("Symbol {{ name: {name:?}, kind: SymbolKind::{:?} }}", definition.kind);
            _ = writeln!(text, "pub const r#{constant}: Symbol = {value};");
            _ = write!(symbols, "r#{constant}, ");
        }
    }
    text + &format!("pub(super) const BY_NAME: &[Symbol] = &[{symbols}];\n")
}

fn labels(runtime: &Runtime) -> String {
    let constant =
        |name: &String| format!("pub const r#{}: &str = {name:?};\n", name.replace('.', "__"));
    runtime.labels().iter().map(constant).collect()
}
