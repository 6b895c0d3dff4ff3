//! One of Tiled's files as a tree of XML elements, whichever way it was saved.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use roxmltree::{Document, Node, ParsingOptions};

use crate::{ImportError, Imported, refuse};

const DEEPEST: usize = 40;

/// It is displayed as XML.
#[derive(Default)]
pub struct Element {
    pub name: String,
    attributes: BTreeMap<String, String>,
    pub children: Vec<Element>,
    pub text: String,
    /// Where it starts in the text of an XML file.
    pub offset: Option<usize>,
}

impl Element {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn with_children(name: &str, children: Vec<Self>) -> Self {
        Self { children, ..Self::new(name) }
    }

    pub fn from_xml(text: &str) -> Imported<Self> {
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options)
            .map_err(|cause| ImportError(format!("the XML is damaged: {cause}")))?;
        Self::from_node(document.root_element(), 1)
    }

    fn from_node(node: Node, depth: usize) -> Imported<Self> {
        if depth >= DEEPEST {
            refuse!("elements are nested over {DEEPEST} deep");
        }
        let children = node.children().filter(Node::is_element);
        Ok(Self {
            name: node.tag_name().name().to_owned(),
            attributes: node.attributes().map(|it| (it.name().into(), it.value().into())).collect(),
            children: children.map(|it| Self::from_node(it, depth + 1)).collect::<Imported<_>>()?,
            text: node.text().unwrap_or_default().to_owned(),
            offset: Some(node.range().start),
        })
    }

    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }

    pub fn has(&self, attribute: &str) -> bool {
        self.attributes.contains_key(attribute)
    }

    pub fn set(&mut self, attribute: &str, value: impl ToString) {
        self.attributes.insert(attribute.to_owned(), value.to_string());
    }

    pub fn set_if_absent(&mut self, attribute: &str, value: impl ToString) {
        self.attributes.entry(attribute.to_owned()).or_insert_with(|| value.to_string());
    }

    pub fn take(&mut self, attribute: &str) -> Option<String> {
        self.attributes.remove(attribute)
    }

    pub fn number(&self, attribute: &str, range: RangeInclusive<i64>) -> Imported<i64> {
        let element = &self.name;
        let Some(text) = self.get(attribute) else { refuse!("the {element} has no `{attribute}`") };
        match text.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => refuse!(
                "the {element}'s `{attribute}` is {text}, but must be from {} to {}",
                range.start(),
                range.end()
            ),
        }
    }

    /// As [`Self::number`], but 0 if there is no such attribute.
    pub fn number_or_zero(&self, attribute: &str, range: RangeInclusive<i64>) -> Imported<i64> {
        if self.has(attribute) { self.number(attribute, range) } else { Ok(0) }
    }
}

impl Display for Element {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let escaped =
            |it: &str| it.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        write!(formatter, "<{}", self.name)?;
        for (name, value) in &self.attributes {
            write!(formatter, r#" {name}="{}""#, escaped(value))?;
        }
        if self.text.is_empty() && self.children.is_empty() {
            return write!(formatter, "/>");
        }
        write!(formatter, ">{}", escaped(&self.text))?;
        self.children.iter().try_for_each(|child| child.fmt(formatter))?;
        write!(formatter, "</{}>", self.name)
    }
}
