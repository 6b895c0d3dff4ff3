//! A map's files, each of which reaches the `tiled` crate as XML that has been put in order.

use std::collections::HashMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use super::element::Element;
use super::json;
use super::normalise::{Normaliser, Tally};
use crate::{Image, ImportError, Imported, Size, check_file_size, image, refuse};

type ReadFile<'a> = &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>;

pub(super) struct Files<'a> {
    read_file: ReadFile<'a>,
    picture_sizes: HashMap<PathBuf, Option<Size>>,
    has_map: bool,
    pub tally: Tally,
}

impl<'a> Files<'a> {
    pub fn new(read_file: ReadFile<'a>) -> Self {
        Self { read_file, picture_sizes: HashMap::new(), has_map: false, tally: Tally::default() }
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

    /// A picture that cannot be read is no fault until a tile of it is drawn.
    pub fn picture_size(&mut self, path: &Path) -> Option<Size> {
        let read = || image::size(&(self.read_file)(path).ok()?).ok();
        *self.picture_sizes.entry(path.to_owned()).or_insert_with(read)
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

    fn xml(&mut self, path: &Path, bytes: &[u8]) -> Imported<String> {
        check_file_size(bytes)?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = text.trim_start();
        if malformed {
            refuse!("this is not UTF-8 text, as Tiled saves it");
        }
        let mut root =
            if text.starts_with('{') { json::read(text) } else { Element::from_xml(text) }?;
        if !std::mem::replace(&mut self.has_map, true) && root.name != "map" {
            refuse!("this is a `{}`, and not a map of Tiled's", root.name);
        }
        Normaliser::new(self, path, text).element(&mut root)?;
        Ok(root.to_string())
    }
}

impl tiled::ResourceReader for &mut Files<'_> {
    type Resource = Cursor<String>;
    type Error = ImportError;

    fn read_from(&mut self, path: &Path) -> Imported<Self::Resource> {
        self.read(path, |files, bytes| files.xml(path, bytes)).map(Cursor::new)
    }
}
