//! What an editor is told of a file of templates that has mistakes in it.

use zxkit_source::{MemoryFiles, Sources, Span};

#[test]
fn templates_around_a_mistake_keep_their_definitions_and_references() {
    let text = "\
use \"rise.pat\"
use \"lost.pat\"
template open {
  line 4, 0
template half =
template all { play open; play half; play rise; play circle; play lost }
";
    let files = MemoryFiles::from_iter([("rise.pat", "template rise { line 0, 3 }")]);
    let mut sources = Sources::default();
    let file = sources.add("test.pat", text);
    let analysis = zxkit_patterns::analyse(&mut sources, file, &files);

    let lines = analysis.diagnostics().iter().map(|it| sources.line_number(it.span().unwrap()));
    assert_eq!(lines.collect::<Vec<_>>(), [3, 5, 2]);
    let own = analysis.definitions().filter(|it| it.extent.file() == file);
    let extents: Vec<_> = own.map(|it| sources.slice(it.extent)).collect();
    assert_eq!(extents[..2], ["template open {\n  line 4, 0", "template half ="]);

    let place =
        |it: Span| format!("{} in {}", sources.slice(it), sources.path(it.file()).display());
    assert_eq!(
        analysis.references().map(|it| place(it.definition)).collect::<Vec<_>>(),
        [
            "open in test.pat",
            "half in test.pat",
            "rise in rise.pat",
            "circle in <templates>/library.pat"
        ]
    );
}
