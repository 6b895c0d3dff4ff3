use crate::support::compile_text;

#[test]
fn the_manuals_games_compile_without_a_warning() {
    let pages = [
        include_str!("../../../docs/language.md"),
        include_str!("../../../docs/strategy.md"),
        include_str!("../../../docs/enemies.md"),
    ];
    let blocks = pages.into_iter().flat_map(|page| page.split("```").skip(1).step_by(2));
    let games: Vec<_> = blocks.filter_map(|block| block.strip_prefix("zx")).collect();
    assert!(!games.is_empty());
    for game in games {
        compile_text(game).clean();
    }
}
