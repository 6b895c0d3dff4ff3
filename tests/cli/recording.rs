//! Key files, GIFs, and runs that follow a test.

use zxkit_emulator::Picture;

use crate::support::{DOT, Folder};

fn dot() -> Folder {
    let folder = Folder::new();
    let test =
        r#"test "it jumps" { run 3; Dot.x = 50; hold P; run 4; release; expect Dot.x = 58 }"#;
    folder.write("dot.zx", format!("{DOT}{test}"));
    folder
}

fn last_row(folder: &Folder, options: &str) -> String {
    folder.run(&format!("zxkit run dot.zx --headless --trace dot.csv {options}")).succeeds();
    folder.text("dot.csv").lines().last().unwrap().rsplit_once(',').unwrap().0.to_owned()
}

#[test]
fn a_key_file_is_read_as_people_type_it_and_written_plainly() {
    let folder = dot();
    let typed = "\u{FEFF}// mine\r\nMACHINE 128K\r\nStart in SPACE\r\n\r\nrun 2 ticks; HOLD p,\r\n a\r\n\
                 run 5 Ticks\r\nrelease\r\nmouse 3, -4, left\r\nrun 1 tick";
    folder.write("typed.keys", typed);
    assert_eq!(last_row(&folder, "--keys typed.keys --save-keys plain.keys"), "8,Dot,1,138,106");
    let plain = "machine 128k\nstart in SPACE\nrun 2 ticks\nhold A, P\nrun 5 ticks\n\
                 release A, P\nmouse 3, -4, left\nrun 1 tick\n";
    assert_eq!(folder.text("plain.keys"), plain);
}

#[test]
fn a_wrong_key_file_is_told_why() {
    let folder = dot();
    folder.run("zxkit build dot.zx").succeeds();
    for (program, text, cause) in [
        ("dot.zx", "hold Spcae", "did you mean `Space`?"),
        ("dot.zx", "start in spice", "did you mean `space`?"),
        ("dot.zx", "run 5", "expected `ticks` or `frames`"),
        ("dot.zx", "hold P\nmachine 48k", "before the steps"),
        ("dot.tap", "run 5 ticks", "use these keys with the `.zx` file"),
    ] {
        folder.write("wrong.keys", text);
        let message =
            folder.run(&format!("zxkit run {program} --headless --keys wrong.keys")).fails();
        assert!(message.contains(cause) && message.contains("wrong.keys:"), "{message}");
    }
}

#[test]
fn a_run_does_what_a_test_does_up_to_a_tick() {
    let folder = dot();
    assert_eq!(last_row(&folder, "--test jumps --tick 2"), "2,Dot,1,128,96");
    assert_eq!(last_row(&folder, "--test jumps --tick 6"), "6,Dot,1,56,96");
    assert_eq!(last_row(&folder, "--test jumps --tick 20"), "20,Dot,1,58,96");
    let message = folder.run("zxkit run dot.zx --headless --test hops --tick 1").fails();
    assert!(message.contains("try `it jumps`"), "{message}");
}

#[test]
fn a_gif_lasts_as_long_as_the_run_and_ends_on_its_last_picture() {
    let folder = dot();
    folder.write("dot.keys", "run 20 ticks; hold P");
    let files = "--record dot.gif --screenshot dot.png";
    folder
        .run(&format!("zxkit run dot.zx --headless --keys dot.keys --frames 60 {files}"))
        .succeeds();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut shown, mut hundredths) = (vec![[0; 3]; 320 * 240], 0);
    for frame in options.read_info(&folder.read("dot.gif")[..]).unwrap() {
        let frame = frame.unwrap();
        hundredths += frame.delay;
        let pixels =
            shown[320 * usize::from(frame.top)..].iter_mut().zip(frame.buffer.as_chunks::<4>().0);
        pixels.filter(|it| it.1[3] != 0).for_each(|(pixel, &[rgb @ .., _])| *pixel = rgb);
    }
    assert_eq!(hundredths, 120);
    assert!(Picture::from_fn(320, 240, |x, y| shown[320 * y + x]) == folder.picture("dot.png"));
}
