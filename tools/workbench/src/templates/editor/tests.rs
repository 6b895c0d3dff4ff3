//! The editor and a text editor, at work on one file.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use zxkit_patterns::{Draft, Drawing};
use zxkit_source::{Disk, Files, Sources};

use super::{Editor, HostKey, Notice, Store};

const SWOOP: &str = "template swoop {\n  speed 2\n  line (40, 0), (0, 30)\n}\n";

struct File(TempDir);

impl File {
    fn with(text: &str) -> Self {
        let file = Self(TempDir::new().unwrap());
        file.write(text).unwrap();
        file
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("a.pat")
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    fn editor(&self) -> Editor<'_> {
        Editor::new(self.open("swoop", &Disk).unwrap(), self)
    }
}

impl Store for File {
    fn open(&self, name: &str, files: &dyn Files) -> Result<Draft, String> {
        let text = String::from_utf8(files.read(&self.path()).unwrap_or_default()).unwrap();
        let draft = Draft::open(&mut Sources::default(), &self.path(), &text, Some(name), files);
        draft.map_err(|errors| errors[0].message().to_owned())
    }

    fn write(&self, text: &str) -> Result<(), String> {
        fs::write(self.path(), text).map_err(|error| error.to_string())
    }
}

fn speed_up(editor: &mut Editor) {
    editor.press(HostKey::Up);
    editor.refresh();
}

#[test]
fn what_was_typed_stays_and_the_drawing_goes_beside_it() {
    let drawn = SWOOP.replace("swoop", "swoop_3").replace("speed 2", "speed 2.5");
    for typed in ["line (41, 0), (0, 30)", "line (40, 0), (0, 30); wait 9", "forward 5"] {
        let file = File::with(SWOOP);
        let mut editor = file.editor();
        speed_up(&mut editor);
        let typed = SWOOP.replace("line (40, 0), (0, 30)", typed) + "template SWOOP_2 = swoop\n";
        file.write(&typed).unwrap();
        editor.save();
        assert_eq!(editor.notice, Notice::SavedBeside);
        speed_up(&mut editor);
        editor.save();
        assert_eq!(file.text(), format!("{typed}\n{drawn}"));
        assert_eq!(editor.unsaved_text(), None);
    }
}

#[test]
fn typing_elsewhere_in_the_file_is_no_conflict() {
    let file = File::with(SWOOP);
    let mut editor = file.editor();
    speed_up(&mut editor);
    let typed = format!("// Mine.\ntemplate b {{ wait 1 }}\n{SWOOP}").replace('\n', "\r\n");
    file.write(&typed).unwrap();
    editor.save();
    assert_eq!(file.text(), typed.replace("speed 2", "speed 2.25"));
}

#[test]
fn a_new_template_does_not_replace_one_that_has_been_given_its_name() {
    let file = File::with("");
    let mut editor = file.editor();
    editor.gestures.change(|drawing| {
        *drawing = Drawing { points: vec![(0, 0), (9, 9)], ..Drawing::default() }
    });
    editor.refresh();
    file.write(SWOOP).unwrap();
    editor.save();
    assert_eq!(
        file.text(),
        format!("{SWOOP}\ntemplate swoop_2 {{\n  speed 2\n  curve (9, 9)\n}}\n")
    );
}

#[test]
fn an_untouched_drawing_follows_the_text() {
    let file = File::with(SWOOP);
    let mut editor = file.editor();
    let typed = SWOOP.replace("(40, 0)", "(100, 0)");
    file.write(&typed).unwrap();
    editor.follow_file();
    assert_eq!(editor.drawing.points, [(0, 0), (100, 0), (100, 30)]);
    speed_up(&mut editor);
    editor.save();
    assert_eq!(file.text(), typed.replace("speed 2", "speed 2.25"));
}

#[test]
fn a_saved_drawing_that_a_text_editor_writes_over_is_unsaved_again() {
    let file = File::with(SWOOP);
    let mut editor = file.editor();
    speed_up(&mut editor);
    editor.save();
    file.write(SWOOP).unwrap();
    assert_eq!(editor.unsaved_text(), Some(SWOOP.replace("speed 2", "speed 2.25")));
    assert_eq!(editor.notice, Notice::Diverged);
}

#[test]
fn nothing_is_saved_over_a_file_that_is_missing_empty_or_half_written() {
    let whole = format!("template a {{ wait 1 }}\n{SWOOP}");
    for length in [None, Some(0), Some(22), Some(40)] {
        let file = File::with(&whole);
        let mut editor = file.editor();
        speed_up(&mut editor);
        let part = length.map(|length| &whole[..length]);
        fs::remove_file(file.path()).unwrap();
        part.inspect(|part| file.write(part).unwrap());
        editor.save();
        assert!(matches!(editor.notice, Notice::NotSaved(_)), "{part:?}");
        assert_eq!(fs::read_to_string(file.path()).ok().as_deref(), part);
        file.write(&whole).unwrap();
        editor.save();
        assert_eq!(file.text(), whole.replace("speed 2", "speed 2.25"));
    }
}

#[test]
fn a_second_save_makes_a_deleted_file_again() {
    let file = File::with(SWOOP);
    let mut editor = file.editor();
    fs::remove_file(file.path()).unwrap();
    editor.save();
    editor.save();
    assert_eq!(file.text(), SWOOP);
}

#[test]
fn the_flight_comes_back_with_a_file_that_it_uses() {
    let file = File::with("");
    let used = file.0.path().join("b.pat");
    fs::write(&used, "template b { wait 1 }").unwrap();
    file.write(&format!("use \"b.pat\"\n{SWOOP}")).unwrap();
    let mut editor = file.editor();
    fs::write(&used, "template b {").unwrap();
    speed_up(&mut editor);
    assert!(editor.flown.is_err());
    fs::write(&used, "template b { wait 22 }").unwrap();
    editor.follow_file();
    assert!(editor.flown.is_ok());
}
