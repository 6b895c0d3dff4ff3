//! A line on the terminal while work goes on. Files and pipes get none.

use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

static LINES: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// For so many steps. It is cleared when it is dropped.
pub fn bar(doing: &'static str, steps: u64) -> ProgressBar {
    shown(ProgressBar::new(steps), doing, "{msg} [{bar:30}] {human_pos}/{human_len} {elapsed}")
}

/// For work of no known length.
pub fn during<R>(doing: &'static str, work: impl FnOnce() -> R) -> R {
    let _line = shown(ProgressBar::no_length(), doing, "{msg} {spinner} {elapsed}");
    work()
}

/// Hides the progress line while something is printed.
pub fn suspend<R>(print: impl FnOnce() -> R) -> R {
    LINES.suspend(print)
}

fn shown(bar: ProgressBar, doing: &'static str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = bar.with_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
    let bar = LINES.add(bar.with_message(doing).with_finish(ProgressFinish::AndClear));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
