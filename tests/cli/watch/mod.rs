//! `run --watch`. That a change runs nothing is shown by the next run, which would have included it.

mod dependencies;

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use idmtest_test_lab::{Run, Running, Slapd, Workspace, wait_until};
use serde_json::Value;

use crate::{TRIVIAL, workspace};

const FAILING: &str = "name: Does not load\nsteps: 7\n";

struct Watched {
    workspace: Workspace,
    running: Running,
    runs: Vec<PathBuf>,
    saves: usize,
}

impl Watched {
    fn start(workspace: Workspace, options: &[&str]) -> Self {
        let running = workspace.spawn(&[&["run", "--profile", "lab", "--watch"], options].concat());
        Self { workspace, running, runs: Vec::new(), saves: 0 }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.workspace.path().join(name)
    }

    /// By rename, so that however slow the machine is, no half of a file is seen.
    fn save(&self, name: &str, text: impl AsRef<[u8]>) {
        let (path, scratch) = (self.path(name), self.path(".saving"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&scratch, text).unwrap();
        fs::rename(scratch, path).unwrap();
    }

    fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.workspace.read(name);
        assert!(text.contains(old), "{old} is not in {name}");
        self.save(name, text.replace(old, new));
    }

    fn edited(&mut self) -> String {
        self.saves += 1;
        format!("name: Edit {}\nsteps:\n  - set: {{ a: 1 }}\n", self.saves)
    }

    #[track_caller]
    fn runs(&mut self, ids: &[&str]) {
        let next = || self.workspace.run_folders().into_iter().find(|run| !self.runs.contains(run));
        wait_until(&format!("{ids:?} have run"), || {
            next().is_some_and(|run| run.join("results.json").exists())
        });
        let run = next().unwrap();
        let results: Vec<Value> =
            serde_json::from_slice(&fs::read(run.join("results.json")).unwrap()).unwrap();
        let ran: Vec<_> = results.iter().map(|result| result["sourceName"].as_str().unwrap()).collect();
        assert_eq!(ran, ids, "{}", self.running.output());
        self.runs.push(run);
    }

    #[track_caller]
    fn runs_nothing(&mut self) {
        let text = self.edited();
        self.save("scenarios/marker.yaml", text);
        self.runs(&["marker.yaml"]);
    }

    fn interrupt(self) -> Run {
        self.running.interrupt();
        self.running.finish()
    }
}

fn two_scenarios() -> Watched {
    let workspace = workspace().scenario("a.yaml", TRIVIAL).scenario("hr/b.yaml", format!("{TRIVIAL}# b\n"));
    let mut watched = Watched::start(workspace, &[]);
    watched.runs(&["a.yaml", "hr/b.yaml"]);
    watched
}

#[test]
fn a_save_reruns_that_scenario_and_ctrl_c_tells_how_they_all_stand() {
    let mut watched = two_scenarios();
    watched.save("scenarios/a.yaml", FAILING);
    watched.runs(&["a.yaml"]);
    watched.replace("scenarios/hr/b.yaml", "# b", "# again");
    watched.runs(&["hr/b.yaml"]);
    watched.interrupt().assert_code(1).assert_says("Watching 2 scenarios, 1 passing");

    two_scenarios().interrupt().assert_code(0);
}

#[test]
fn what_leaves_a_scenario_as_it_was_runs_nothing() {
    let mut watched = two_scenarios();
    watched.save("scenarios/a.yaml", format!("\u{feff}{}", TRIVIAL.replace('\n', "\r\n")));
    for scratch in
        ["scenarios/.a.yaml.swp", "scenarios/a.yaml~", ".git/x.yaml", "README.md", "reports/x.yaml"]
    {
        watched.save(scratch, FAILING);
    }
    watched.save("scenarios/empty.yaml", "");
    watched.runs_nothing();
    fs::remove_file(watched.path("scenarios/empty.yaml")).unwrap();
    fs::rename(watched.path("scenarios/hr"), watched.path("scenarios/people")).unwrap();
    watched.runs_nothing();
    fs::remove_file(watched.path("scenarios/a.yaml")).unwrap();
    watched.runs_nothing();

    watched.replace("scenarios/people/b.yaml", "# b", "# moved");
    watched.runs(&["people/b.yaml"]);
    watched.interrupt().assert_code(0);
}

#[test]
fn new_files_and_folders_run_if_they_match() {
    let mut watched = Watched::start(workspace().scenario("a.yaml", TRIVIAL), &["--scenario", "hr/**"]);
    watched.running.wait_for_output("Watching 0 scenarios");
    watched.save("scenarios/a.yaml", FAILING);
    watched.save("scenarios/hr/deep/b.yaml", TRIVIAL);
    watched.runs(&["hr/deep/b.yaml"]);

    fs::remove_dir_all(watched.path("scenarios/hr")).unwrap();
    for name in ["one", "two"] {
        watched.save(&format!(".unpacked/{name}.yaml"), format!("{TRIVIAL}# {name}\n"));
    }
    fs::rename(watched.path(".unpacked"), watched.path("scenarios/hr")).unwrap();
    watched.runs(&["hr/one.yaml", "hr/two.yaml"]);
    watched.replace("scenarios/hr/two.yaml", "# two", "# owt");
    watched.runs(&["hr/two.yaml"]);
}

#[test]
fn linked_folders_and_files_are_watched() {
    let workspace = workspace().file("../shared/a.yaml", TRIVIAL).file("../single/b.yaml", TRIVIAL);
    symlink("../../shared", workspace.path().join("scenarios/shared")).unwrap();
    symlink("../../single/b.yaml", workspace.path().join("scenarios/b.yaml")).unwrap();
    let mut watched = Watched::start(workspace, &[]);
    watched.runs(&["b.yaml", "shared/a.yaml"]);
    for (file, id) in [("../shared/a.yaml", "shared/a.yaml"), ("../single/b.yaml", "b.yaml")].repeat(2) {
        let text = watched.edited();
        watched.save(file, text);
        watched.runs(&[id]);
    }
}

/// A write through a hard link elsewhere is as silent as one by another computer on a network drive.
#[cfg(target_os = "linux")]
#[test]
fn a_change_that_the_system_does_not_announce_is_found_with_a_warning() {
    use std::io::Write;

    let workspace = workspace().scenario("a.yaml", TRIVIAL);
    let link = workspace.home().join("a.yaml");
    fs::hard_link(workspace.path().join("scenarios/a.yaml"), &link).unwrap();
    let mut watched = Watched::start(workspace, &[]);
    watched.runs(&["a.yaml"]);
    // The look that a run's own folder prompts may find a change first, and then nothing is amiss.
    while !watched.running.output().contains("not announced") {
        fs::File::options().append(true).open(&link).unwrap().write_all(b"# more\n").unwrap();
        watched.runs(&["a.yaml"]);
        let runs = watched.runs.len();
        assert!(runs < 200, "{}", watched.running.output());
        std::thread::sleep(std::time::Duration::from_millis(50) * runs as u32);
    }
}

const ENTRY: &str = "cn=waiting,ou=users,dc=test,dc=com";
const WAITS: &str = "name: Waits
steps:
  - ldap.create: { dn: 'cn=waiting,ou=users', attributes: { cn: waiting, sn: x } }
  - ldap.verify: { dn: 'cn=waiting,ou=users', expect: { sn: released }, wait: { timeout: 1h, poll: 50ms } }
cleanup:
  - ldap.delete: { dn: 'cn=waiting,ou=users' }
";

fn waiting(slapd: &Slapd) -> Watched {
    let workspace =
        workspace().settings(slapd.settings()).scenario("a.yaml", TRIVIAL).scenario("b.yaml", WAITS);
    let watched = Watched::start(workspace, &["--verbose"]);
    watched.running.wait_for_output("attempt 1:");
    watched.save("scenarios/a.yaml", FAILING);
    watched.save("scenarios/c.yaml", FAILING);
    watched
}

#[test]
fn saves_during_a_run_wait_for_its_end_and_make_one_rerun() {
    let slapd = Slapd::start();
    let mut watched = waiting(&slapd);
    watched.running.wait_for_output("attempt 20:");
    assert_eq!(watched.workspace.run_folders().len(), 1);
    slapd.modify(&format!("dn: {ENTRY}\nchangetype: modify\nreplace: sn\nsn: released\n"));
    watched.runs(&["a.yaml", "b.yaml"]);
    watched.runs(&["a.yaml", "c.yaml"]);
    assert!(slapd.entry(ENTRY).is_none());
    watched.interrupt().assert_says("2 scenarios: 2 passed");
}

#[test]
fn ctrl_c_during_a_run_cleans_up_and_starts_no_other() {
    let slapd = Slapd::start();
    let run = waiting(&slapd).interrupt();
    run.assert_code(1).assert_status("b.yaml", "STOPPED");
    assert!(slapd.entry(ENTRY).is_none() && run.workspace.run_folders().len() == 1);
}
