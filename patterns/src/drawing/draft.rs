//! Reads a drawing from a file's text, and writes one back without disturbing the rest.

use std::ops::Range;
use std::path::{Path, PathBuf};

use zxkit_source::{
    Analysis, Diagnostic, FileId, Files, Parsed, Sources, Spanned, list_of_choices,
};

use super::Drawing;
use crate::syntax::{Definition, Statement, Waypoint, valid_name};
use crate::{Definitions, Template, Templates};

const POINTS_A_ROW: usize = 6;

/// A file, and the template in it that is being drawn.
#[derive(Clone)]
pub struct Draft {
    file: PathBuf,
    text: String,
    name: String,
    /// Those of all the templates that the file can play.
    names: Vec<String>,
    y_up: bool,
    place: Place,
    drawing: Drawing,
}

/// Where in the text a drawing goes.
#[derive(Clone)]
enum Place {
    /// The file has no such template yet.
    End,
    /// The template is one `curve` or `line`, at `path`.
    Statements { speed: Option<Range<usize>>, path: Range<usize> },
    /// It is anything else, and this is all that follows its name.
    Body(Range<usize>),
}

impl Draft {
    /// `text` is that of the file at `path`. A new template starts as the library's of the same
    /// name, if there is one. With no name, it is the file's only template or a new one. It fails
    /// if the file has errors, or if no template could have that name.
    pub fn open(
        sources: &mut Sources,
        path: &Path,
        text: &str,
        name: Option<&str>,
        files: &dyn Files,
    ) -> Result<Self, Vec<Diagnostic>> {
        let file = sources.add(path, text);
        let mut analysis = Analysis::default();
        let definitions = Definitions::read(sources, file, files, &mut analysis);
        let templates = definitions.resolve(sources, files, &mut analysis);
        let (templates, _) = analysis.into_result(templates)?;
        let y_up = definitions.y_up.get(&file).is_some_and(|it| it.value);
        let name = name.map_or_else(|| only_name(&definitions, file), check_name);
        let name = name.map_err(|error| vec![error])?;
        let traced = || templates.get(name).map(Drawing::traced).unwrap_or_default();
        let (place, drawing) = match definitions.templates.iter().find(|it| it.name.is(name)) {
            None => (Place::End, traced()),
            Some(Definition { name, .. }) if name.span.file() != file => {
                let error = Diagnostic::error(format!("`{}` is in another file", name.text));
                return Err(vec![error.at(name.span).hint("edit this one")]);
            }
            Some(Definition { name, body }) => as_drawn(&body.value, y_up).unwrap_or_else(|| {
                (Place::Body(name.span.range().end..body.span.range().end), traced())
            }),
        };
        Ok(Self {
            file: path.to_owned(),
            text: text.to_owned(),
            name: name.to_owned(),
            names: templates.names().map(str::to_owned).collect(),
            y_up,
            place,
            drawing,
        })
    }

    /// The name that it was opened with, or that was chosen for it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The template as it was opened. A new one has no points.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// Does the drawing only approximate statements, which saving it would replace?
    pub fn is_traced(&self) -> bool {
        matches!(self.place, Place::Body(_))
    }

    /// Is the template in the file yet?
    pub fn is_in_file(&self) -> bool {
        !matches!(self.place, Place::End)
    }

    /// The parts of the file's text that a drawing takes the place of. If they are the same in two
    /// drafts, nothing has been typed between them that saving would lose.
    pub fn replaced_text(&self) -> Vec<&str> {
        let parts = match &self.place {
            Place::End => vec![],
            Place::Statements { speed, path } => speed.iter().chain([path]).collect(),
            Place::Body(body) => vec![body],
        };
        parts.into_iter().flat_map(|part| self.text[part.clone()].lines()).collect()
    }

    /// All of the file, as it was opened.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A draft of a new template in the same file, with a name such as `swoop_2`.
    pub fn beside(&self) -> Self {
        let is_free = |name: &String| !self.names.iter().any(|it| it.eq_ignore_ascii_case(name));
        let name = (2..).map(|copy| format!("{}_{copy}", self.name)).find(is_free);
        let name = name.expect("the file has only so many templates");
        Self { name, place: Place::End, drawing: Drawing::default(), ..self.clone() }
    }

    /// The file's text with `drawing` as the template, which needs two points or more.
    pub fn text_with(&self, drawing: &Drawing) -> String {
        let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| self.text.contains(end));
        let mut text = self.text.clone();
        let mut put = |range: Range<usize>, new: String| {
            text.replace_range(range, &new.replace('\n', line_end.unwrap_or("\n")));
        };
        match &self.place {
            Place::End => {
                let gap = match self.text.trim_start_matches('\u{FEFF}') {
                    "" => "",
                    text if text.ends_with(['\n', '\r']) => "\n",
                    _ => "\n\n",
                };
                put(self.text.len()..self.text.len(), format!("{gap}{}", self.template(drawing)));
            }
            Place::Body(body) => put(body.clone(), self.body(drawing, &self.comments(body, "  "))),
            Place::Statements { speed, path } => {
                let row = self.text[..path.start].rsplit(['\n', '\r']).next().unwrap_or("");
                let indent = &row[..row.len() - row.trim_start().len()];
                let new_speed = format!("speed {}", drawing.speed);
                let is_new_speed = drawing.speed != self.drawing.speed;
                let mut before = self.comments(path, indent);
                if is_new_speed && speed.is_none() {
                    before += &format!("{new_speed}\n{indent}");
                }
                put(path.clone(), before + &self.path(drawing, indent));
                if let Some(speed) = speed.clone().filter(|_| is_new_speed) {
                    put(speed, new_speed);
                }
            }
        }
        text
    }

    /// The template as `drawing` would make it, or else the first error that the file would then
    /// have.
    pub fn flown(&self, drawing: &Drawing, files: &dyn Files) -> Result<Template, String> {
        let mut sources = Sources::default();
        let file = sources.add(&self.file, &self.text_with(drawing));
        let templates = Templates::read(&mut sources, file, files);
        let templates = templates.map_err(|errors| errors[0].message().to_owned())?;
        Ok(templates.get(&self.name).expect("it has just been written").clone())
    }

    /// The drawing as a `template` statement.
    pub fn template(&self, drawing: &Drawing) -> String {
        format!("template {}{}\n", self.name, self.body(drawing, ""))
    }

    fn body(&self, drawing: &Drawing, comments: &str) -> String {
        format!(" {{\n  {comments}speed {}\n  {}\n}}", drawing.speed, self.path(drawing, "  "))
    }

    fn path(&self, drawing: &Drawing, indent: &str) -> String {
        let down = if self.y_up { -1 } else { 1 };
        let waypoint = |&[from, to]: &[(i32, i32); 2]| match to == drawing.points[0] {
            true => "home".to_owned(),
            false => format!("({}, {})", to.0 - from.0, (to.1 - from.1) * down),
        };
        let waypoints: Vec<_> = drawing.points.array_windows().map(waypoint).collect();
        let rows: Vec<_> = waypoints.chunks(POINTS_A_ROW).map(|row| row.join(", ")).collect();
        let keyword = if drawing.is_curved { "curve" } else { "line" };
        format!("{keyword} {}", rows.join(&format!(",\n{indent}{} ", " ".repeat(keyword.len()))))
    }

    /// The comments in a part that is to be replaced, each with the start of a new row after it.
    fn comments(&self, part: &Range<usize>, indent: &str) -> String {
        let comments = self.text[part.clone()].split(['\n', '\r']).filter_map(|row| {
            let is_unquoted = |at: &usize| row[..*at].matches('"').count().is_multiple_of(2);
            row.match_indices("//").map(|(at, _)| at).find(is_unquoted).map(|at| &row[at..])
        });
        comments.map(|comment| format!("{comment}\n{indent}")).collect()
    }
}

/// The name is written into the file, where anything but one word would be read as more.
fn check_name(name: &str) -> Parsed<&str> {
    if name == valid_name(name) {
        return Ok(name);
    }
    Err(Diagnostic::error(format!("a template cannot be called `{}`", name.escape_debug()))
        .hint("a name has A to Z, `_` and, after the first, digits"))
}

fn only_name(definitions: &Definitions, file: FileId) -> Parsed<&str> {
    let names = definitions.templates.iter().map(|definition| &definition.name);
    let names: Vec<_> = names.filter(|name| name.span.file() == file).map(|it| &*it.text).collect();
    match names[..] {
        [] => Ok("drawn"),
        [only] => Ok(only),
        _ => Err(Diagnostic::error("the file has several templates")
            .hint(format!("add a new name, or {}", list_of_choices(names)))),
    }
}

/// The points of a template that is a speed, perhaps, and one `curve` or `line` in whole pixels.
fn as_drawn(body: &Statement, y_up: bool) -> Option<(Place, Drawing)> {
    let statements = match body {
        Statement::Timed(_, inner) => return as_drawn(&inner.value, y_up),
        Statement::Block(statements) => statements,
        _ => return None,
    };
    let (speed, speed_place, path) = match &statements[..] {
        [path] => (1.0, None, path),
        [Spanned { value: Statement::Speed(speed), span }, path] => {
            (*speed, Some(span.range()), path)
        }
        _ => return None,
    };
    let (Statement::Curve(waypoints) | Statement::Line(waypoints)) = &path.value else {
        return None;
    };
    let mut points = vec![(0, 0)];
    for waypoint in waypoints {
        let (x, y) = points[points.len() - 1];
        points.push(match waypoint {
            Waypoint::Home => (0, 0),
            Waypoint::Offset(by) if *by != by.round() => return None,
            Waypoint::Offset(by) => (x + by.x as i32, y + if y_up { -by.y } else { by.y } as i32),
        });
    }
    let is_curved = matches!(path.value, Statement::Curve(_));
    let place = Place::Statements { speed: speed_place, path: path.span.range() };
    Some((place, Drawing { points, is_curved, speed }))
}
