//! `--json`.

use serde_json::{Value, json};

use crate::support::{DOT, Folder};

fn answer(folder: &Folder, line: &str, status: i32) -> Value {
    let ran = folder.run(&format!("zxkit {line} --json"));
    assert_eq!(ran.status, Some(status), "{ran:?}");
    let answer: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(answer["ok"], status == 0);
    answer
}

#[test]
fn a_build_gives_the_figures_that_it_would_print() {
    let folder = Folder::new();
    let build = &answer(&folder, "build fly", 0)["build"];
    let said = folder.run("zxkit build fly").succeeds();
    assert!(said.starts_with(&format!("fly.tap: {} bytes", build["bytes"])), "{build}");
    assert!(said.contains(&format!(" {}  free ", build["free"])), "{build}");
    assert!(said.contains(&format!(" {} s.", build["load_seconds"].as_u64().unwrap() % 60)));
    let mut memory = build["memory"].as_array().unwrap().iter();
    assert!(memory.any(|it| it["group"] == "scripts" && it["name"] == "Fly"), "{build}");
    let snapshot = &answer(&folder, "build fly -o fly.z80", 0)["build"];
    assert_eq!([&snapshot["output"], &snapshot["load_seconds"]], [&json!("fly.z80"), &Value::Null]);
}

#[test]
fn an_error_has_its_place_in_characters_however_the_file_was_saved() {
    let folder = Folder::new();
    let text = DOT.replace("controls", "print \"£\" at 0, 0; play swop");
    for text in [format!("\u{FEFF}{}", text.replace('\n', "\r\n")), text] {
        folder.write("dot.zx", text);
        for (command, key, nothing) in
            [("build", "build", json!(null)), ("test", "tests", json!([]))]
        {
            let rendered = folder.run(&format!("zxkit {command} dot.zx")).fails();
            let error = json!({
                "severity": "error", "message": "no template is called `swop`",
                "file": "dot.zx", "line": 5, "column": 27, "rendered": rendered.trim_end(),
            });
            let expected = json!({ "ok": false, "messages": [error], key: nothing });
            assert_eq!(answer(&folder, &format!("{command} dot.zx"), 1), expected);
        }
    }
    let error = &answer(&folder, "build lost.zx", 1)["messages"][0];
    assert_eq!(error["message"], "there is no file `lost.zx`");
    assert!(error["file"].is_null() && error["line"].is_null());
}

#[test]
fn a_warning_is_no_failure() {
    let folder = Folder::with("dot.zx", DOT.replace("controls", "remove; controls"));
    assert_eq!(answer(&folder, "build dot.zx", 0)["messages"][0]["severity"], "warning");
}

#[test]
fn each_test_has_its_verdict_and_a_failure_its_evidence() {
    let folder = Folder::new();
    let tests =
        "test \"\"\"stays\"\"\" { expect Dot.x = 128 }\ntest \"drifts\" { expect Dot.x = 9 }";
    folder.write("dot.zx", format!("{DOT}{tests}"));
    let tests = &answer(&folder, "test dot.zx --seeds 3-4", 1)["tests"];
    let passed =
        json!({ "name": "\"stays\"", "ok": true, "runs": 2, "failed_seeds": [], "failure": null });
    assert_eq!(tests[0], passed);
    assert_eq!(tests[1]["failed_seeds"], json!([3, 4]));
    let failure = &tests[1]["failure"];
    assert_eq!(failure["error"]["line"], 9);
    assert!(folder.path(failure["screenshot"].as_str().unwrap()).is_file());
    assert!(failure["command"].as_str().unwrap().starts_with("zxkit run dot.zx --test drifts"));
    answer(&folder, "test dot.zx stays", 0);
}
