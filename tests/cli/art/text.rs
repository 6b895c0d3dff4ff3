//! Sources that were saved as Windows-1252.

use crate::support::Folder;

#[test]
fn the_encoding_is_named_wherever_it_would_lose_a_character() {
    let folder = Folder::with("plain.zx", "room r { }");
    folder.write("plain.asm", " org $8000\nspin: jr spin\n");
    folder.write("using.zx", "use \"part.zx\"");
    for (file, text, command) in [
        ("a.zx", &b"game \"Caf\xE9\"\nroom r { }"[..], "build a.zx"),
        ("a.zx", b"room r { print \"\xA35\" at 0, 0 }", "build a.zx"),
        ("a.zx", b"room\xA0r { }", "build a.zx"),
        ("a.zx", b"test \"d\xE9but\" { run 1 tick }\nroom r { }", "test a.zx"),
        ("part.zx", b"game { author \"Jos\xE9\" }\nroom r { }", "build using.zx"),
        ("a.pat", b"template a { svg \"\xFC.svg\" }", "pattern list a.pat"),
        ("a.keys", b"hold \"\xF1\"", "run plain.zx --headless --frames 1 --keys a.keys"),
        ("a.keys", b"start in \"\xF1\"", "run plain.zx --headless --frames 1 --keys a.keys"),
        ("plain.test", b"test \"d\xE9but\" { run 1 frame }", "test plain.asm"),
    ] {
        folder.write(file, text);
        let message = folder.run(&format!("zxkit {command}")).fails();
        assert!(
            message.contains("Windows-1252") && message.contains(&format!("{file}:1:")),
            "{message}"
        );
    }
}

#[test]
fn a_comment_may_be_in_any_encoding() {
    let folder = Folder::with("a.zx", b"game \"Cafe\" // \"caf\xE9\"\r\nroom r { } // \xA9");
    folder.write("b.zx", "game \"Cafe\"\nroom r { }");
    assert_eq!(super::warnings(&folder, "a.zx") + &super::warnings(&folder, "b.zx"), "");
    assert!(folder.read("a.tap") == folder.read("b.tap"));
}
