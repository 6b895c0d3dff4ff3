//! Checks what the modules say of each other.

use std::collections::HashSet;

use zxkit_asm::isa::Mnemonic;

use super::module::Mention;
use super::{Error, Origin, Piece, Runtime, SymbolKind};

/// Those of the assembler's directives that a module may use.
const DIRECTIVES: &[&str] =
    &["db", "dw", "ds", "equ", "=", "assert", "if", "else", "endif", "rept", "endr"];

pub fn references(runtime: &Runtime) -> Vec<Error> {
    let (mut errors, mut points) = (Vec::new(), HashSet::new());
    let mut complain = |path, (name, line): Mention, complaint: &str| {
        errors.push(Error { path, line, message: format!("`{name}` {complaint}") });
    };
    for (index, module) in runtime.modules.iter().enumerate() {
        let path = module.path;
        if runtime.module_called(module.name()) != Some(index) {
            complain(path, (module.name(), 1), "is the name of another module too");
        }
        for &export in &module.exports {
            let definition = runtime.definitions.get(export.0);
            if !definition.is_some_and(|it| it.module == index && it.origin != Origin::Compiler) {
                complain(path, export, "is not a label or a macro of this module");
            }
        }
        for piece in module.pieces() {
            match piece {
                Piece::Line(line) => {
                    for name in line.names.iter().filter(|it| runtime.definition(it).is_none()) {
                        complain(path, (name, line.number), "is neither defined nor imported");
                    }
                    if !line.operation.is_empty() && !is_operation(runtime, line.operation) {
                        let complaint = "is not an instruction, a macro or a module's directive";
                        complain(path, (line.operation, line.number), complaint);
                    }
                }
                &Piece::Variant { module, .. } if runtime.module_called(module.0).is_none() => {
                    complain(path, module, "is not a module");
                }
                Piece::Variant { .. } => {}
                Piece::Point { name, default } => {
                    if !points.insert(name.0) {
                        complain(path, *name, "is the name of another point too");
                    } else if default.is_some() && runtime.hooks_at(name.0).count() > 1 {
                        complain(path, *name, "has a default, and so takes only one hook");
                    }
                }
            }
        }
    }
    for module in &runtime.modules {
        for hook in &module.hooks {
            if !points.contains(hook.point.0) {
                complain(module.path, hook.point, "is not a point that a hook can go at");
            }
            // Else a hook could be put inside itself.
            for piece in Piece::all(&hook.code) {
                if let Piece::Point { name, .. } = piece {
                    complain(module.path, *name, "cannot be inside a hook");
                }
            }
        }
    }
    errors
}

fn is_operation(runtime: &Runtime, word: &str) -> bool {
    word.parse::<Mnemonic>().is_ok()
        || DIRECTIVES.contains(&word)
        || runtime.definition(word).is_some_and(|it| it.kind == SymbolKind::Macro)
}
