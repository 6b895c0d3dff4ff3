//! `print` and panels, read back from the screen.

use zxkit_emulator::Model;
use zxkit_formats::screen;
use zxkit_playtest::Session;

use crate::player::row;
use crate::support::{Game, hold};

fn after_a_tick(game: &Game) -> Session {
    let mut session = game.start(Model::Spectrum48);
    session.run_tick().unwrap();
    session
}

#[test]
fn text_and_numbers_are_printed_where_and_how_they_are_asked_for() {
    let text = r#"
        var n: number = -32768; var zero; var score: digits 6 = 1050; var wide: digits 7 = 9999999
        room only {
          on enter {
            print "Say ""hi""; // or not" at 0, 0
            print n, " ", zero, " ", -(n + 1), " ", zero + 100 at 1, 1
            print score, "/", wide, "/", score - wide, "/", score + 999999 at 0, 2
            print "MIDDLE" at centre, 3
            print "!" at 5, 4 ink red paper blue bright
            print n at 29, 5
            print "FAR" at -(n + 1), n + 32767 + 999
          }
        }"#;
    for game in Game::both_ways(text) {
        let session = after_a_tick(&game);
        let expected = [
            r#"Say "hi"; // or not"#,
            " -32768 0 32767 100",
            "001050/9999999/0000000/999999",
            "             MIDDLE",
            "     !",
            "                             -32",
            "",
        ];
        assert_eq!((0..7).map(|it| row(&session.spectrum, it)).collect::<Vec<_>>(), expected);
        assert_eq!(row(&session.spectrum, 23), format!("{:>32}", "FAR"));
        assert_eq!(session.spectrum.screen()[screen::attribute_offset(32) + 5], 0b0100_1010);
    }
}

#[test]
fn a_panel_keeps_itself_up_to_date() {
    let game = Game::new(
        r#"
        var gold: number = 1000; var score: digits 4
        panel top 1 { print "GOLD ", gold, "!" at 0, 0; print score at 28, 0 }
        room first { gold = gold / 10 - 2; score = score + 4000; on key Enter { enter over } }
        screen over { on key Space { enter second } }
        room second {}"#,
    );
    let mut session = game.start(Model::Spectrum48);
    assert_eq!(row(&session.spectrum, 0), "GOLD 1000!                  0000");
    for (key, expected) in [
        ("Q", "GOLD 98!                    4000"),
        ("Q", "GOLD 7!                     8000"),
        ("Q", "GOLD -2!                    9999"),
        ("Enter", ""),
        ("Q", ""),
        ("Space", "GOLD -2!                    9999"),
    ] {
        hold(&mut session, [key]);
        session.run_tick().unwrap();
        assert_eq!(row(&session.spectrum, 0), expected);
    }
}

#[test]
fn a_procedure_in_a_print_may_print() {
    let game = Game::new(
        r#"
        procedure noisy(): byte { print "ELSEWHERE" at 9, 1; return 7 }
        room only { on enter { print "A", noisy(), "B" at 0, 0 } }"#,
    );
    let session = after_a_tick(&game);
    assert_eq!([0, 1].map(|it| row(&session.spectrum, it)), ["A7B", "         ELSEWHERE"]);
}

#[test]
fn a_gauge_grows_and_shrinks() {
    let game = Game::new(
        r#"
        var n: number = 3
        panel top 1 { print "[", "*" times n, "]" at 0, 0 }
        room only { if pressed up { n = n * 20 } else { n = n / 10 - 2 } }"#,
    );
    let mut session = game.start(Model::Spectrum48);
    assert_eq!(row(&session.spectrum, 0), "[***]");
    for (key, expected) in [("Q", &*format!("[{}", "*".repeat(31))), ("A", "[****]"), ("A", "[]")] {
        hold(&mut session, [key]);
        session.run_tick().unwrap();
        assert_eq!(row(&session.spectrum, 0), expected);
    }
}

#[test]
fn a_panel_shows_each_rooms_title() {
    let game = Game::new(
        r#"
        panel top 2 { print room.title, "!" at 0, 0; print room.title at centre, 1 }
        room first "The Cellar" { enter second }
        room second "Loft" { enter third }
        room third {}"#,
    );
    let mut session = game.start(Model::Spectrum48);
    for expected in [
        ["The Cellar!", "           The Cellar"],
        ["Loft      !", "              Loft"],
        ["          !", ""],
    ] {
        assert_eq!([0, 1].map(|it| row(&session.spectrum, it)), expected);
        session.run_tick().unwrap();
    }
}

#[test]
fn text_that_is_printed_where_a_stamp_is_goes_under_it() {
    let screen = |script: &str| {
        let crate_art = ["\"################\""; 8].join("; ");
        let game = Game::new(&format!(
            "actor Crate {{ sprite {{ {crate_art} }}; drawn in cells }}\nroom store {{ {script} }}"
        ));
        let mut session = game.start(zxkit_emulator::Model::Spectrum48);
        crate::support::run_ticks(&mut session, 8);
        session.spectrum.screen().to_vec()
    };
    let text = "print \"ABCD\" at 9, 5";
    let stamp_first = screen(&format!("Crate at 88, 44; after 3 {{ {text} }}"));
    assert!(
        stamp_first
            == screen(&format!("on enter {{ {text} }}; after 3 {{ spawn Crate at 88, 44 }}"))
    );
    assert!(stamp_first != screen(text));
}
