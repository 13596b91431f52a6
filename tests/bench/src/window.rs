//! How quick the real window is in a large workspace. The page takes the times, so WebDriver adds none.

use std::fs;
use std::path::Path;
use std::time::UNIX_EPOCH;

use idmtest_test_lab::{Window, Workspace};
use walkdir::WalkDir;

use crate::table::Row;
use crate::{REPETITIONS, milliseconds};

const SCENARIOS: usize = 1000;
const PER_FOLDER: usize = 50;

/// Gives the time of the frame after the one in which `holds()` is first true.
pub const WHEN_SHOWN: &str = "const whenShown = async (holds) => {
    const frame = () => new Promise(requestAnimationFrame);
    do await frame(); while (!holds());
    await frame();
    return Date.now();
};";

const IS_USABLE: &str = "() => document.querySelector('[role=treeitem]') &&
    [...document.querySelectorAll('button')].some((button) => button.innerText.trim() === 'Run all' && !button.disabled)";

pub fn rows(program: &Path, app: &Path) -> [Row; 2] {
    let workspace = large_workspace(program);
    let launches = std::iter::repeat_with(|| launch(&workspace, app).1).skip(1).take(REPETITIONS);
    let launches = Row::new("window usable, 1,000 scenarios", "ms", Some(1500.0), launches);

    let (window, _) = launch(&workspace, app);
    // The lab's status comes once every scenario has been read.
    window.expect("Built-in systems");
    window.fill("Filter", "new-hire");
    window.edit("new-hire.yaml");
    let keystrokes = std::iter::repeat_with(|| keystroke(&window)).skip(1).take(REPETITIONS);
    [launches, Row::new("  from a keystroke to its problem", "ms", Some(100.0), keystrokes)]
}

/// The demo, with copies of its scenarios under other names.
fn large_workspace(program: &Path) -> Workspace {
    let workspace = Workspace::empty(program);
    workspace.idmtest(&["demo", workspace.path().to_str().unwrap(), "--no-run"]);
    let files = WalkDir::new(workspace.path().join("scenarios")).sort_by_file_name().into_iter().flatten();
    let originals: Vec<_> = files.filter_map(|file| fs::read_to_string(file.path()).ok()).collect();
    assert!(originals.len() > 10, "the demo was not written");
    let copies = originals.iter().cycle().take(SCENARIOS - originals.len()).enumerate();
    copies.fold(workspace, |workspace, (number, yaml)| {
        let id = format!("site-{:02}/case-{number:04}.yaml", number / PER_FOLDER);
        workspace.scenario(&id, yaml.replacen("name: ", &format!("name: Case {number}, "), 1))
    })
}

/// If the page is ready before WebDriver is, the time is too long, never too short.
fn launch(workspace: &Workspace, app: &Path) -> (Window, f64) {
    let window = Window::of_app(workspace, app, &["."]);
    let script = format!("{WHEN_SHOWN} return whenShown({IS_USABLE})");
    // The web view starts on an empty page, which takes the script with it.
    let shown = (0..100).find_map(|_| window.try_script(&script).ok()).unwrap();
    let launched = milliseconds(window.launched().duration_since(UNIX_EPOCH).unwrap());
    (window, shown.as_f64().unwrap() - launched)
}

/// Turns `name` into `xname` and back, timing until the mistake is both underlined and listed.
fn keystroke(window: &Window) -> f64 {
    let has_problem = "() => document.querySelector('.cm-lintRange') && document.querySelector('.pane-problems').textContent.includes('xname')";
    window.script(&format!(
        "{WHEN_SHOWN} await whenShown(() => !({has_problem})());
        window.delay = new Promise((resolve) => addEventListener('keydown', async (key) => {{
            const pressed = Date.now() - (performance.now() - key.timeStamp);
            resolve(await whenShown({has_problem}) - pressed);
        }}, {{ capture: true, once: true }}));"
    ));
    window.type_text("x");
    let delay = window.script("return window.delay").as_f64().unwrap();
    window.press("Backspace");
    delay
}
