//! A map's files, checked before the `tiled` crate sees them.
//!
//! That crate trusts what it reads: a short layer makes it panic, and it allocates and recurses as
//! far as a file tells it to.

use std::io::{self, Cursor};
use std::ops::RangeInclusive;
use std::path::Path;

use roxmltree::{Document, Node, ParsingOptions};

use super::layer_data;
use crate::{Image, ImportError, Imported, Size, check_file_size, refuse};

const DEEPEST: usize = 40;
const MOST_TILES: i64 = 1 << 16;
const LARGEST_TILE: i64 = 2048;

type ReadFile<'a> = &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>;

pub(super) struct Files<'a> {
    read_file: ReadFile<'a>,
    /// The map's output chunk size in tiles, which authors set to the size of a room.
    pub chunk_size: Option<Size>,
    tiles: i64,
    places: usize,
}

impl<'a> Files<'a> {
    pub fn new(read_file: ReadFile<'a>) -> Self {
        Self { read_file, chunk_size: None, tiles: 0, places: 0 }
    }

    pub fn map(&mut self, path: &Path) -> Imported<tiled::Map> {
        tiled::Loader::with_reader(self).load_tmx_map(path).map_err(|fault| match fault {
            tiled::Error::ResourceLoadingError { err, .. } => ImportError(err.to_string()),
            _ => ImportError(format!("the map or a file that it uses is damaged: {fault}")),
        })
    }

    pub fn image(&mut self, path: &Path) -> Imported<Image> {
        self.read(path, |_, bytes| Image::read(bytes))
    }

    fn read<T>(
        &mut self,
        path: &Path,
        parse: impl FnOnce(&mut Self, &[u8]) -> Imported<T>,
    ) -> Imported<T> {
        let name = path.display();
        let bytes = (self.read_file)(path)
            .map_err(|cause| ImportError(format!("cannot read {name}: {cause}")))?;
        parse(self, &bytes).map_err(|cause| ImportError(format!("{name}: {cause}")))
    }

    /// The same XML in a form that is safe to load.
    fn checked(&mut self, bytes: &[u8]) -> Imported<String> {
        check_file_size(bytes)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = text.trim_start();
        if malformed {
            refuse!("this is not UTF-8 text, as Tiled saves it");
        }
        if text.starts_with('{') {
            refuse!("this is JSON: save it in Tiled's XML format (.tmx, .tsx or .tx)");
        }
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options)
            .map_err(|cause| ImportError(format!("the XML is damaged: {cause}")))?;

        let root = document.root_element();
        let (mut checked, mut copied) = (String::new(), root.range().start);
        for node in root.descendants().filter(Node::is_element) {
            let line = || document.text_pos_at(node.range().start).row;
            let replacement = self
                .check(node)
                .map_err(|cause| ImportError(format!("line {}: {cause}", line())))?;
            if let Some(replacement) = replacement.filter(|_| node.range().start >= copied) {
                checked.extend([&text[copied..node.range().start], &replacement]);
                copied = node.range().end;
            }
        }
        Ok(checked + &text[copied..root.range().end])
    }

    /// Checks an element, and gives whatever must take its place.
    fn check(&mut self, node: Node) -> Imported<Option<String>> {
        if node.ancestors().nth(DEEPEST).is_some() {
            refuse!("elements are nested over {DEEPEST} deep");
        }
        let in_map = node.document().root_element().has_tag_name("map");
        match node.tag_name().name() {
            "map" => {
                number(node, "tilewidth", 1..=LARGEST_TILE)?;
                number(node, "tileheight", 1..=LARGEST_TILE)?;
            }
            "chunksize" => {
                let side =
                    |name| number(node, name, 1..=LARGEST_TILE).map_or(16, |side| side as usize);
                self.chunk_size = Some((side("width"), side("height")));
            }
            "tileset" if !node.has_attribute("source") => {
                number(node, "columns", 0..=MOST_TILES)?;
                number(node, "tilewidth", 0..=LARGEST_TILE)?;
                number(node, "tileheight", 0..=LARGEST_TILE)?;
                self.tiles += number(node, "tilecount", 0..=MOST_TILES)?;
                if self.tiles > MOST_TILES {
                    refuse!("the tilesets have over {MOST_TILES} tiles in all");
                }
            }
            "tileset" if node.has_attribute("tilecount") => {
                refuse!("a tileset has both `source` and `tilecount`")
            }
            "object" if !in_map && node.has_attribute("template") => {
                refuse!("only the objects of a map can use a template")
            }
            "data" => return layer_data::as_csv(node, &mut self.places).map(Some),
            // The crate rejects a colour that is not set, and terrain is only for editing.
            "property"
                if node.attribute("type") == Some("color")
                    && node.attribute("value") == Some("") =>
            {
                return Ok(Some(String::new()));
            }
            "wangsets" => return Ok(Some(String::new())),
            _ => {}
        }
        Ok(None)
    }
}

impl tiled::ResourceReader for &mut Files<'_> {
    type Resource = Cursor<String>;
    type Error = ImportError;

    fn read_from(&mut self, path: &Path) -> Imported<Self::Resource> {
        self.read(path, Files::checked).map(Cursor::new)
    }
}

pub fn number(node: Node, attribute: &str, range: RangeInclusive<i64>) -> Imported<i64> {
    let element = node.tag_name().name();
    let Some(text) = node.attribute(attribute) else {
        refuse!("the {element} has no `{attribute}`")
    };
    match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => refuse!(
            "the {element}'s `{attribute}` is {text}, but must be from {} to {}",
            range.start(),
            range.end()
        ),
    }
}
