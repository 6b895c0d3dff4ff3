//! Listings, tables and drawings become the templates that they hold.

use proptest::prelude::*;
use zxkit_patterns::export::{self, DataLines, Selection};
use zxkit_patterns::import::{self, Division};
use zxkit_source::{FileId, Parsed, Sources};

use crate::random::statements;
use crate::support::{DRAWING, flown, pairs, templates};

/// Each template's name and steps, or the error.
type Imported = Result<Vec<(String, Vec<(i8, i8)>)>, String>;

fn import(text: &str, read: impl Fn(&Sources, FileId) -> Parsed<String>) -> Imported {
    let mut sources = Sources::default();
    let file = sources.add("pasted", text);
    let text = read(&sources, file).map_err(|error| error.render(&sources))?;
    Ok(templates(&text).iter().map(|it| (it.name().to_owned(), pairs(it))).collect())
}

fn listing(text: &str, division: &Division) -> Imported {
    import(text, |sources, file| import::basic(sources, file, "a", None, division))
}

fn table(text: &str) -> Imported {
    import(text, |sources, file| import::csv(sources, file, "a", false))
}

fn lengths(steps: &[usize]) -> Division {
    Division { steps: steps.to_vec(), ..Division::default() }
}

/// What the samples below all hold, with y down.
fn three_steps() -> Imported {
    Ok(vec![("a".to_owned(), vec![(1, -4), (-2, 5), (10, 0)])])
}

#[test]
fn a_listing_may_be_pasted_in_any_state() {
    for text in [
        "10 DATA 1,-2,10,4,-5,0",
        &"10 DATA 1|,-|2,10,|4,-5,0|".replace('|', &"\n".repeat(200_000)),
        "DATA 1,-2,10\nDATA 4,-5,0\n",
        "  10>data 1 , - 2 ,\r\n10\r\n\r\n  20 Data+4,−5,0\r\n",
        "10 DATA 1,-2\n,10,4,-\n5,\n0",
        "10 DATA 1,-2\n10\n20 DATA\n4,-5,0",
        "10DATA1,-2,10:DATA4,-5,0:REM DATA 7,7",
        "Data for the bee\n\n5 PRINT \"a: DATA 9\"\n10 READ x: DATA 1,-2,10,4,-5,0\nListing 2",
    ] {
        assert_eq!(listing(text, &lengths(&[3])), three_steps(), "{text}");
    }
}

#[test]
fn flags_say_how_the_numbers_divide() {
    let pairs = |steps| Division { pairs: true, ..lengths(steps) };
    assert_eq!(listing("1 DATA 1,4,-2,-5,10,0", &pairs(&[3])), three_steps());
    assert_eq!(listing("1 DATA 3,1,4,-2,-5,10,0", &pairs(&[])), three_steps());
    let some_lines = Division { lines: Some(2..=3), ..lengths(&[3]) };
    let program = "1 DATA \"Bee\",255\n2 DATA 1,-2,10\n3 DATA 4,-5,0\n4 DATA BIN 101";
    assert_eq!(listing(program, &some_lines), three_steps());
    let two = vec![("a1".to_owned(), vec![(1, -4)]), ("a2".to_owned(), vec![(-2, 5), (10, 0)])];
    assert_eq!(listing("1 DATA 1,-2,10,4,-5,0", &lengths(&[1, 2])), Ok(two));
}

#[test]
fn a_doubtful_listing_is_refused_with_its_cause() {
    for (text, steps, cause) in [
        ("1 DATA 1,1,1,1,1,1", &[][..], "`--steps 20`"),
        ("1 DATA 1,2,3,4,5", &[2], "5 numbers do not make templates of 2 steps"),
        ("1 DATA 1,2,l,4", &[2], "`l` is not a number"),
        ("1 DATA 1,2 3,4", &[2], "put a comma between two numbers"),
        ("1 DATA 1,,3,4", &[2], "a number is missing"),
        ("1 DATA 1,2,-\n\n", &[1], "`-` is not a number"),
        ("1 DATA 1,200", &[1], "from -127 to 127, but this is 200"),
        ("1 DATA 1,0.5", &[1], "but this is 0.5"),
        ("1 REM a: 2 x-steps\n2 DATA 1", &[], "2 numbers should follow this, but 1 do"),
        ("1 PRINT 1,2", &[], "has no DATA"),
    ] {
        let error = listing(text, &lengths(steps)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_table_may_come_from_any_spreadsheet() {
    for text in [
        "1,-4\n-2,5\n10,0",
        "a,1,1,-4\na,2,-2,5\na,3,10,0\n",
        "My paths;;\r\n;;\r\nStep;DX (px);DY (px)\r\n0;1,0;-4,0\r\n;;\r\n1;−2;5\r\n2;10;0\r\n",
        "note\tdy\tdx\tName\nx\t-4\t1\ta\n\t5\t-2\t\n\t0\t10\t\n",
        "\"template\",\"step\",\"dx\",\"dy\"\na,3,10,0\na,1,\"1\",-4\na, 2 , -2 , 5\n",
    ] {
        assert_eq!(table(text), three_steps(), "{text}");
    }
}

#[test]
fn a_doubtful_table_is_refused_with_its_cause() {
    for (text, cause) in [
        ("x,y\n1,2", "no columns called `dx` and `dy`"),
        ("dx,dy\n1,", "dy must be a number, but in this row it is empty"),
        ("dx,dy\n1,5,2", "more than the table's 2 cells"),
        ("step,dx,dy\n1,0,0\n3,0,0", "step 2 is missing"),
        ("step,dx,dy\n1,0,0\n1,0,0", "two rows for step 1"),
        ("step,dx,dy\n2,0,0\n3,0,0", "starts at step 2"),
        ("name,dx,dy\na,1,2\na,1,2\nTotal,2,4", "this row is a total"),
    ] {
        let error = table(text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_drawing_gives_a_template_for_each_shape() {
    let imported = import(DRAWING, |sources, file| import::svg(sources, file, "a")).unwrap();
    let [(arch, steps), (circle, _)] = &imported[..] else { panic!("{imported:?}") };
    assert_eq!([arch, circle], ["Big_arch", "path222"]);
    assert_eq!(*steps, pairs(&flown(r#"svg "art/waves.svg" path "Big arch""#)));
}

proptest! {
    #[test]
    fn an_export_imports_as_the_same_steps_however_it_is_wrapped(
        [a, b] in [statements(), statements()],
        (y_up, in_pairs, width) in (any::<bool>(), any::<bool>(), 1..30usize),
    ) {
        let templates = &templates(&format!("template data {{ {a} }}\ntemplate Rem {{ {b} }}"));
        let expected: Imported =
            Ok(templates.iter().map(|it| (it.name().to_owned(), pairs(it))).collect());
        prop_assert_eq!(&table(&export::csv(Selection { templates, y_up: false })), &expected);

        let layout = DataLines { first_line: 1, pairs: in_pairs };
        let text = export::basic(Selection { templates, y_up }, layout).unwrap();
        let pieces: Vec<_> = text.split_inclusive(',').collect();
        let wrapped = pieces.chunks(width).map(<[_]>::concat).collect::<Vec<_>>().join("\n");
        prop_assert_eq!(listing(&wrapped, &Division::default()), expected);
    }
}
