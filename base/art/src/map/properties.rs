//! Custom properties.

use std::collections::{BTreeMap, HashMap};

use tiled::{Color, PropertyValue};

use super::objects::Placed;
use super::rooms::Extent;

/// Custom properties by name. The members of a class are `name.member`, and the items of a list
/// `name.0` and so on. A reference or colour that is not set is left out.
pub type Properties = BTreeMap<String, Value>;

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A tick box.
    Bool(bool),
    /// A whole number, or an enum that is saved as one.
    Int(i32),
    /// A number that may have a fraction.
    Float(f32),
    /// A string, a file's name, or a colour as `#rrggbb`.
    Text(String),
    /// A reference to an object, which may be a hidden one.
    Object {
        /// Its [`MapObject::id`](super::MapObject::id).
        id: u32,
        /// Its centre, in pixels from the map's left edge.
        x: i32,
        /// Its centre, in pixels from the map's top edge.
        y: i32,
    },
}

pub struct Resolver {
    centres: HashMap<u32, (i32, i32)>,
    pub warnings: Vec<String>,
}

impl Resolver {
    pub fn new(objects: &[Placed], extent: &Extent) -> Self {
        let centre = |placed: &Placed| (placed.object.id(), extent.pixel(placed.centre));
        Self { centres: objects.iter().map(centre).collect(), warnings: Vec::new() }
    }

    /// Merges sets of properties, the later overriding the earlier.
    pub fn resolve<'a>(
        &mut self,
        sets: impl IntoIterator<Item = &'a tiled::Properties>,
        owner: &str,
    ) -> Properties {
        let mut resolved = Properties::new();
        let known_warnings = self.warnings.len();
        for (name, value) in sets.into_iter().flatten() {
            self.add(name.clone(), value, owner, &mut resolved);
        }
        // The crate keeps properties in no fixed order.
        self.warnings[known_warnings..].sort();
        resolved
    }

    fn add(&mut self, name: String, value: &PropertyValue, owner: &str, resolved: &mut Properties) {
        let value = match value {
            &PropertyValue::BoolValue(value) => Value::Bool(value),
            &PropertyValue::IntValue(value) => Value::Int(value),
            &PropertyValue::FloatValue(value) => Value::Float(value),
            PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => {
                Value::Text(text.clone())
            }
            PropertyValue::ColorValue(Color { red, green, blue, .. }) => {
                Value::Text(format!("#{red:02x}{green:02x}{blue:02x}"))
            }
            PropertyValue::ObjectValue(0) => return,
            &PropertyValue::ObjectValue(id) => {
                let Some(&(x, y)) = self.centres.get(&id) else {
                    self.warnings.push(format!(
                        "`{name}` of {owner} refers to object {id}, which is not in the map"
                    ));
                    return;
                };
                Value::Object { id, x, y }
            }
            PropertyValue::ListValue(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.add(format!("{name}.{index}"), item, owner, resolved);
                }
                return;
            }
            PropertyValue::ClassValue { properties, .. } => {
                for (member, value) in properties {
                    self.add(format!("{name}.{member}"), value, owner, resolved);
                }
                return;
            }
        };
        resolved.insert(name, value);
    }
}
