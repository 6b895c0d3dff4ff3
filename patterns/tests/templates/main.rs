//! Templates from their text to their steps, and in and out of other forms.

mod analysis;
mod drafts;
mod drawings;
mod import;
mod language;
mod library;
mod player;
mod properties;
mod random;
mod support;
