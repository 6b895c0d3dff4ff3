//! Reads templates that list their steps.

use std::collections::HashSet;

use zxkit_source::{Cursor, Diagnostic, FileId, Name, Parsed, Token};

use crate::Step;

/// A named list of steps.
#[derive(Clone, Debug)]
pub struct Template {
    pub name: Name,
    pub steps: Vec<Step>,
}

/// The templates of one or more files.
#[derive(Default)]
pub struct Definitions {
    pub templates: Vec<Template>,
    y_up: HashSet<FileId>,
}

impl Definitions {
    /// Reads a `template` or a `y up`.
    pub fn read_statement(&mut self, cursor: &mut Cursor) -> Parsed<()> {
        let file = cursor.span().file();
        if cursor.eat_word("y") {
            self.y_up.insert(file);
            return cursor.expect_word("up");
        }
        cursor.expect_word("template")?;
        let name = cursor.name("the template's name")?;
        let mut axes = [Vec::new(), Vec::new()];
        cursor.block(|cursor| {
            let axis = cursor.choice("`dx` or `dy`", &[("dx", 0), ("dy", 1)])?;
            while cursor.at_number() {
                axes[axis].push(cursor.whole_in("a step", -127..=127)?.value as i8);
                cursor.eat(Token::Comma);
            }
            Ok(())
        })?;
        if axes[0].len() != axes[1].len() || axes[0].is_empty() {
            return Err(Diagnostic::error("`dx` and `dy` need as many steps").at(name.span));
        }
        let down = if self.y_up.contains(&file) { -1 } else { 1 };
        let steps = axes[0].iter().zip(&axes[1]).map(|(&dx, &dy)| Step { dx, dy: dy * down });
        self.templates.push(Template { name, steps: steps.collect() });
        Ok(())
    }
}
