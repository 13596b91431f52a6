//! The page of a large run: writing it with `idmtest report`, and using it in WebKitGTK's own browser.

use std::fs;
use std::iter::repeat_with;
use std::path::Path;

use idmtest_test_lab::{Window, Workspace};

use crate::pdf::write_run;
use crate::table::Row;
use crate::window::WHEN_SHOWN;
use crate::{REPETITIONS, costed};

const SCENARIOS: usize = 5000;

pub fn rows(program: &Path) -> [Row; 6] {
    let workspace = Workspace::empty(program);
    workspace.idmtest(&["demo", "--broken", "."]).assert_code(1);
    write_run(&workspace.run_folders().pop().unwrap(), &workspace.path().join("large"), SCENARIOS);
    let write = || costed(program, &workspace, &["report", "large", "--html", "--out", "large.html"]);
    let costs: Vec<_> = repeat_with(write).skip(1).take(REPETITIONS).collect();
    let page = workspace.path().join("large.html");
    let megabytes = fs::metadata(&page).unwrap().len() as f64 / 1e6;

    let browser = Window::of_browser(&workspace, "about:blank");
    let visits: Vec<_> = repeat_with(|| visit(&browser, &page)).skip(1).take(REPETITIONS).collect();
    let times = |at: usize| visits.iter().map(move |visit| visit[at]);
    [
        Row::new(
            "HTML report of 5,000 scenarios",
            "s",
            None,
            costs.iter().map(|cost| cost.milliseconds / 1000.0),
        ),
        Row::new("  peak memory", "MB", None, costs.iter().map(|cost| cost.megabytes)),
        Row::new("  size", "MB", None, [megabytes].into_iter()),
        Row::new("  opens", "ms", Some(3000.0), times(0)),
        Row::new("  from a keystroke to its matches", "ms", Some(200.0), times(1)),
        Row::new("  expand all", "ms", Some(500.0), times(2)),
    ]
}

/// How long it took to open, to search and to expand all. The page takes the times, so WebDriver adds none.
fn visit(browser: &Window, page: &Path) -> Vec<f64> {
    browser.go_to("about:blank");
    browser.go_to(&format!("file://{}", page.display()));
    let times = browser.script(&format!(
        "{WHEN_SHOWN}
        const [range, search, expand] = ['range', 'search', 'expand'].map((id) => document.getElementById(id));
        const timed = async (act, holds) => {{
            const start = Date.now();
            act();
            return await whenShown(holds) - start;
        }};
        const type = (text, count) => timed(
            () => Object.assign(search, {{ value: text }}).dispatchEvent(new Event('input')),
            () => range.value.endsWith(` of ${{count}}`),
        );
        const opened = await whenShown(() => range.value.endsWith(' of {SCENARIOS}')) - performance.timeOrigin;
        // A search at once would wait for the index, which is made while the reader looks at the page.
        await type('copy-4321', 1);
        const searched = await type('copy-10', 100);
        const isExpanded = () => !document.querySelector('.shown:not([open]), .shown .step:not([open])');
        return [opened, searched, await timed(() => expand.click(), isExpanded)];"
    ));
    serde_json::from_value(times).unwrap()
}
