//! How much the Z80 can keep moving.

use zxkit_language_tests::screen::{Layout, Look, Work};

/// It prints the source of each largest game into the folder that this names, if it is set.
const FOLDER: &str = "ZXKIT_WORK";

pub fn report() {
    println!("| Rate | Sprites | Spread out | At the top | At the bottom | Piled up |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for (rate, likely) in [(50, 17), (25, 26)] {
        for look in Look::ALL {
            let counts =
                Layout::ALL.map(|layout| most(Work::Sprites { rate, look, layout }, likely));
            println!("| {rate} Hz | {look:?} | {} |", counts.join(" | "));
        }
    }
    println!("\n| Enemies fire | Bullets | With sound |\n| --- | --- | --- |");
    for (is_aimed, name) in [(false, "Straight"), (true, "At the nearer player")] {
        let counts = [false, true].map(|has_sound| most(Work::Bullets { is_aimed, has_sound }, 38));
        println!("| {name} | {} |", counts.join(" | "));
    }
    println!("\n| Guards that steer | Half and half | That route |\n| --- | --- | --- |");
    let counts = [0, 1, 2].map(|routing_halves| most(Work::Guards { routing_halves }, 8));
    println!("| {} |\n", counts.join(" | "));
}

/// The number before the first that fails, looking up or down from a likely one.
fn most(work: Work, likely: usize) -> String {
    let holds = |&count: &usize| work.try_with(count).is_ok();
    let most = (likely..).take_while(holds).last().or_else(|| (1..likely).rev().find(holds));
    let most = most.unwrap_or(0);
    if let Some(folder) = std::env::var_os(FOLDER) {
        let name = format!("{work:?} {most}").replace(|c: char| !c.is_alphanumeric(), "");
        let path = std::path::Path::new(&folder).join(name + ".zx");
        std::fs::write(path, work.source(most)).expect("the folder can be written to");
    }
    most.to_string()
}
