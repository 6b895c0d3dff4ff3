//! Maps of cells, and their scenarios: each a start and a goal.

use std::error::Error;
use std::fs;
use std::path::Path;

pub const COLUMNS: usize = 32;
pub const ROWS: usize = 24;

/// A column and a row.
pub type Cell = [usize; 2];

pub struct Map {
    pub name: String,
    pub walls: [[bool; COLUMNS]; ROWS],
    pub scenarios: Vec<Scenario>,
}

pub struct Scenario {
    pub start: Cell,
    pub goal: Cell,
    /// The fewest steps from cell to cell, with no diagonals, if there is a way.
    pub steps: Option<u64>,
}

impl Map {
    /// Every `.map` of a folder, in Moving AI's format, with the scenarios in the `.tsv` beside it.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>, Box<dyn Error>> {
        let entries = fs::read_dir(folder).map_err(|e| format!("{}: {e}", folder.display()))?;
        let mut paths =
            entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("map")));
        paths.sort();
        if paths.is_empty() {
            return Err(format!("{} has no .map files", folder.display()).into());
        }
        let read = |path: &Path| Self::read(path).map_err(|e| format!("{}: {e}", path.display()));
        paths.iter().map(|path| Ok(read(path)?)).collect()
    }

    fn read(path: &Path) -> Result<Self, Box<dyn Error>> {
        let text = fs::read_to_string(path)?;
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let rows: Vec<_> = lines.skip_while(|it| !it.eq_ignore_ascii_case("map")).skip(1).collect();
        if !(1..=ROWS).contains(&rows.len()) || rows.iter().any(|row| row.len() > COLUMNS) {
            return Err(format!("a map is `map`, and up to {ROWS} rows of {COLUMNS} cells").into());
        }
        let is_free =
            |x, y: usize| rows.get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'.');
        let walls = std::array::from_fn(|y| std::array::from_fn(|x| !is_free(x, y)));
        let table = fs::read_to_string(path.with_extension("tsv"));
        let table = table.map_err(|error| format!("its .tsv: {error}"))?;
        let lines = table.lines().map(|line| line.trim_start_matches('\u{feff}').trim());
        let scenarios = lines.filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        let scenarios = scenarios.map(|line| {
            Scenario::parse(line)
                .filter(|it| [it.start, it.goal].iter().all(|&[x, y]| is_free(x, y)))
                .ok_or(format!("`{line}` is not two free cells, and their steps or `none`"))
        });
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, walls, scenarios: scenarios.collect::<Result<_, _>>()? })
    }

    /// The map as a room's `map`, with `#` for a wall.
    pub fn source(&self) -> String {
        let row =
            |row: [bool; COLUMNS]| String::from_iter(row.map(|it| if it { '#' } else { '.' }));
        format!("map {{ \"{}\" }}", self.walls.map(row).join("\"; \""))
    }

    /// Is a square body with this centre clear of every wall?
    pub fn has_room(&self, centre: [i32; 2], size: i32) -> bool {
        let [columns, rows] = centre.map(|at| at - size / 2).map(|at| at / 8..=(at + size - 1) / 8);
        rows.into_iter().all(|y| columns.clone().all(|x| !self.walls[y as usize][x as usize]))
    }
}

impl Scenario {
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(['\t', ' ', ',', ';']).filter(|field| !field.is_empty());
        let mut cell = || Some([fields.next()?.parse().ok()?, fields.next()?.parse().ok()?]);
        let (start, goal) = (cell()?, cell()?);
        let steps = match fields.next()? {
            none if none.eq_ignore_ascii_case("none") => None,
            steps => Some(steps.parse().ok()?),
        };
        Some(Self { start, goal, steps })
    }
}

/// The pixel in the middle of a cell.
pub fn centre(cell: Cell) -> [i32; 2] {
    cell.map(|at| 8 * at as i32 + 4)
}
