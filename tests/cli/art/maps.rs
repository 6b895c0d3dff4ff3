//! Tiled's maps, and Inkscape's drawings.

use zxkit_formats::screen::{BITMAP_BYTES, COLUMNS};

use super::{attribute, lines, shown, warnings, with_files};

#[test]
fn a_json_map_and_an_old_tileset_are_drawn() {
    let folder = with_files();
    for game in ["json-map.zx", "old-tileset.zx"] {
        let screen = shown(&folder, game);
        assert_eq!([0, 1, 2].map(|column| attribute(&screen, column, 0) >> 3), [2, 2, 0], "{game}");
        assert_eq!([lines(&screen, 0, 0), lines(&screen, 1, 0)], [[0; 8]; 2]);
    }
}

#[test]
fn opacity_and_tint_are_as_tiled_draws_them() {
    const BRIGHT_WHITE: u8 = 0o107;
    const BRIGHT_RED: u8 = 0o102;
    let folder = with_files();
    let tiles = folder.picture("t.png");
    for (name, colours) in [("opacity0", BRIGHT_WHITE), ("tint", BRIGHT_RED)] {
        // Only the first layer shows, and it has each tile once.
        let map = folder.text(&format!("{name}.tmx"));
        let numbers = map.split(r#"csv">"#).nth(1).unwrap().split('<').next().unwrap().split(',');
        let screen = shown(&folder, &format!("{name}.zx"));
        assert!(screen[..BITMAP_BYTES].iter().any(|&byte| byte != 0));
        for (at, number) in numbers.map(|it| it.trim().parse::<usize>().unwrap()).enumerate() {
            let (column, row) = (at % COLUMNS, at / COLUMNS);
            let Some(tile) = number.checked_sub(1) else {
                assert_eq!(lines(&screen, column, row), [0; 8]);
                continue;
            };
            let line = |y: usize| {
                let pixels = &tiles.pixels()[(tile / 4 * 8 + y) * 32 + tile % 4 * 8..][..8];
                pixels.iter().fold(0, |line, pixel| line << 1 | u8::from(pixel & 1 != 0))
            };
            assert_eq!(lines(&screen, column, row), std::array::from_fn(line), "{name}");
            assert_eq!(attribute(&screen, column, row), colours, "{name}");
        }
    }
}

#[test]
fn a_build_tells_what_it_leaves_out_of_a_map_or_a_drawing() {
    let folder = with_files();
    let animation = r#""tiles":[{"id":0,"animation":[{"tileid":0,"duration":50}]}],"margin""#;
    let bat = r#""layers":[{"type":"objectgroup","parallaxx":2,"name":"air",
        "objects":[{"id":7,"type":"Bat","gid":2147483649,"x":40,"y":8}]},"#;
    let map = folder.text("map.json").replace(r#""margin""#, animation);
    folder.write(
        "map.json",
        map.replace(r#""layers":["#, bat)
            .replace(r#""width":2,"height":1,"t"#, r#""width":9,"height":1,"t"#),
    );
    folder.write(
        "a.svg",
        "<svg xmlns='http://www.w3.org/2000/svg'><clipPath id='c'><rect width='3' height='3'/>\
         </clipPath><path id='dive' stroke='red' d='M0,0 l9,9' clip-path='url(#c)'/></svg>",
    );
    let game = r#"world w "map.json"; template dive { svg "a.svg" }; actor Bat { play dive }"#;
    folder.write("a.zx", game);
    let (told, clipped) = (warnings(&folder, "a.zx"), "warning: the path `dive` is clipped");
    for warning in [
        "warning: the animation of tile 0 of `t` is left out",
        "warning: the parallax of layer `air` is left out",
        "warning: object 7 is flipped or rotated, but its actor is not",
        clipped,
    ] {
        assert!(told.contains(warning), "{told}");
    }
    for line in ["zxkit pattern list a.zx", "zxkit pattern import a.svg"] {
        assert!(folder.run(line).stderr.starts_with(clipped), "{line}");
    }
}
