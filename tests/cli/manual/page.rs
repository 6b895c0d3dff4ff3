//! A page of the manual, as the blocks and the commands in it.

use std::path::Path;

pub struct Page {
    /// From the top of the repository.
    pub path: String,
    pub text: String,
}

/// What is between two fences. The first gives a language, and may name a file: `zx tag.zx` is
/// that file, `zx >> tag.zx` goes on its end, and `diff tag.zx` changes it.
pub struct Block<'p> {
    pub language: &'p str,
    pub file: Option<&'p str>,
    pub is_appended: bool,
    pub text: &'p str,
}

impl Page {
    pub fn read(path: &str) -> Self {
        let text = std::fs::read_to_string(repository().join(path)).unwrap();
        Self { path: path.to_owned(), text: text.replace("\r\n", "\n") }
    }

    /// Every page under `docs`.
    pub fn all() -> Vec<Self> {
        let entries = repository().join("docs").read_dir().unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let pages = names.filter(|name| name.ends_with(".md"));
        pages.map(|name| Self::read(&format!("docs/{name}"))).collect()
    }

    pub fn blocks(&self) -> Vec<Block<'_>> {
        self.text.split("```").skip(1).step_by(2).map(Block::new).collect()
    }

    pub fn first_block(&self, language: &str) -> &str {
        self.blocks().iter().find(|block| block.language == language).unwrap().text
    }

    /// The `zxkit` commands in its sentences and tables.
    pub fn mentions(&self) -> impl Iterator<Item = String> {
        let prose = self.text.split("```").step_by(2);
        let code = prose.flat_map(|part| part.split('`').skip(1).step_by(2));
        code.map(|code| code.replace('\n', " ")).filter(|code| code.starts_with("zxkit "))
    }
}

impl<'p> Block<'p> {
    fn new(fenced: &'p str) -> Self {
        let (fence, text) = fenced.split_once('\n').unwrap();
        let mut words = fence.split(' ');
        let (language, file) = (words.next().unwrap(), words.next_back());
        Self { language, file, is_appended: words.eq([">>"]), text }
    }
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}
