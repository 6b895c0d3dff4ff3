//! Art, as rows in the text or as files beside it.

use std::ops::Range;
use std::rc::Rc;

use zxkit_art::{Art, Cell, Grid, Image};
use zxkit_formats::screen;
use zxkit_source::{Diagnostic, Parsed, Span, Spanned};

use crate::check::{Checker, fail};
use crate::model::Area;
use crate::syntax::Rows;

pub type FileName = Spanned<String>;

impl Checker<'_> {
    pub(super) fn read(&self, name: &FileName) -> Parsed<Vec<u8>> {
        let path = self.sources.resolve(name.span.file(), &name.value);
        self.files.read(&path).map_err(|error| Diagnostic::unreadable(&path, &error).at(name.span))
    }

    pub(super) fn image(&mut self, name: &FileName) -> Parsed<Rc<Image>> {
        let path = self.sources.resolve(name.span.file(), &name.value);
        if !self.known.images.contains_key(&path) {
            let image = Image::read(&self.read(name)?).map_err(unusable(name))?;
            for warning in image.warnings() {
                self.warn(format!("`{}`: {warning}", name.value), name.span);
            }
            self.known.images.insert(path.clone(), image.into());
        }
        Ok(self.known.images[&path].clone())
    }

    /// A picture, without all that is round and between the frames of any `grid`.
    pub(super) fn sheet(&mut self, name: &FileName, grid: Option<Grid>) -> Parsed<Rc<Image>> {
        let image = self.image(name)?;
        grid.map_or(Ok(image.clone()), |it| image.packed(it).map(Rc::new).map_err(unusable(name)))
    }

    /// A picture's cells in reading order, and how many there are to a row.
    pub(super) fn cells(
        &mut self,
        name: &FileName,
        grid: Option<Grid>,
    ) -> Parsed<(Vec<Cell>, usize)> {
        // Many tiles may be cut from one picture.
        let key = (self.sources.resolve(name.span.file(), &name.value), grid);
        if !self.known.cells.contains_key(&key) {
            let cells = self.sheet(name, grid)?.cells(self.art_colours());
            self.known.cells.insert(key.clone(), cells);
        }
        let cells = self.known.cells[&key].clone();
        cells.warnings.into_iter().for_each(|warning| self.warn(warning, name.span));
        Ok((cells.cells, cells.columns))
    }

    /// Paints a picture on a whole screen: in `area`, unless it is as large as the screen.
    pub(super) fn paint(&mut self, name: &FileName, area: Area, on: &mut [u8]) -> Parsed<()> {
        let (cells, columns) = self.cells(name, None)?;
        let rows = cells.len() / columns;
        let is_whole = (columns, rows) == (screen::COLUMNS, screen::ROWS);
        let area = if is_whole { Area::SCREEN } else { area };
        if columns > area.columns || rows > area.rows {
            let [size, room] = [(columns, rows), (area.columns, area.rows)]
                .map(|(columns, rows)| format!("{} by {}", 8 * columns, 8 * rows));
            return fail(
                format!("this picture is {size}, but there is room for {room}"),
                name.span,
            );
        }
        for (index, cell) in cells.iter().enumerate() {
            let (column, top) = (area.column + index % columns, 8 * (area.row + index / columns));
            on[screen::attribute_offset(top) + column] = cell.attribute;
            for (line, &pixels) in cell.lines.iter().enumerate() {
                on[screen::line_offset(top + line) + column] = pixels;
            }
        }
        Ok(())
    }

    pub(super) fn blank_screen(&self) -> Vec<u8> {
        let mut blank = vec![0; screen::BITMAP_BYTES];
        blank.resize(screen::BYTES, self.game.settings.colours.attribute());
        blank
    }

    pub(super) fn art_colours(&self) -> zxkit_art::Colours {
        let crate::model::Colours { ink, paper, bright } = self.game.settings.colours;
        zxkit_art::Colours { ink, paper, bright }
    }
}

/// Where frames of `size` lie, if `from` or `spacing` is given.
pub fn grid(
    size: [usize; 2],
    from: Option<[usize; 2]>,
    spacing: Option<[usize; 2]>,
) -> Option<Grid> {
    from.or(spacing).map(|_| Grid {
        first: from.unwrap_or_default().into(),
        size: size.into(),
        spacing: spacing.unwrap_or_default().into(),
        in_pairs: false,
    })
}

pub fn unusable(name: &FileName) -> impl Fn(zxkit_art::ImportError) -> Diagnostic {
    move |cause| Diagnostic::error(format!("cannot use `{}`: {cause}", name.value)).at(name.span)
}

pub fn art(rows: &Rows, span: Span) -> Parsed<Art> {
    let texts: Vec<&str> = rows.iter().map(|row| row.value.as_str()).collect();
    Art::from_rows(&texts).map_err(|fault| {
        let error = Diagnostic::error(fault.to_string());
        match fault {
            zxkit_art::Error::Empty => error.at(span),
            zxkit_art::Error::Ragged { row, .. } => error.at(rows[row].span),
            zxkit_art::Error::UnknownPixel { row, column, .. } => error
                .at(character_span(&rows[row], column))
                .hint("`#` is ink, `-` is paper and `.` is see-through"),
        }
    })
}

/// Where character number `column` of a quoted text is.
pub fn character_span(row: &Spanned<String>, column: usize) -> Span {
    characters_span(row, column..column + 1)
}

pub fn characters_span(row: &Spanned<String>, columns: Range<usize>) -> Span {
    let written_length = |character: char| if character == '"' { 2 } else { character.len_utf8() };
    let mut lengths = row.value.chars().map(written_length);
    let start = row.span.range().start + 1 + lengths.by_ref().take(columns.start).sum::<usize>();
    Span::new(row.span.file(), start..start + lengths.take(columns.len()).sum::<usize>())
}
