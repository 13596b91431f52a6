//! Many small scenarios in one run, each with the outcome that it must have.

use crate::{Run, Workspace};

/// Its steps are YAML list entries without their dashes, one to a line. It has the fixture `user`.
pub struct Case {
    steps: String,
    status: &'static str,
    loads: bool,
    says: Vec<String>,
}

impl Case {
    pub fn passes(steps: impl Into<String>) -> Self {
        Self { steps: steps.into(), status: "PASSED", loads: true, says: Vec::new() }
    }

    /// Its last step is a finding.
    pub fn finding(steps: impl Into<String>, says: &str) -> Self {
        Self { status: "FINDING", ..Self::passes(steps) }.saying(says)
    }

    /// Its last step is a setup problem.
    pub fn setup_problem(steps: impl Into<String>, says: &str) -> Self {
        Self { status: "SETUP_PROBLEM", ..Self::passes(steps) }.saying(says)
    }

    /// It is refused before its first step.
    pub fn invalid(steps: impl Into<String>, says: &str) -> Self {
        Self { loads: false, ..Self::setup_problem(steps, says) }
    }

    /// Adds a text that its last step's message must contain.
    #[must_use]
    pub fn saying(mut self, text: &str) -> Self {
        self.says.push(text.into());
        self
    }

    /// Its `wait` went on to the deadline.
    #[must_use]
    pub fn retried(self) -> Self {
        self.saying("(last observed value after retrying)")
    }

    /// Its `wait` ended at once.
    #[must_use]
    pub fn not_retried(self) -> Self {
        self.saying("(not retried: waiting cannot change this)")
    }

    /// The id of the scenario made of the case at `index`.
    pub fn id(index: usize) -> String {
        format!("{index:03}.yaml")
    }

    fn steps(&self) -> impl Iterator<Item = &str> {
        self.steps.lines().map(str::trim).filter(|line| !line.is_empty())
    }

    fn fault(&self, scenario: &serde_json::Value) -> Option<String> {
        let ran = scenario["steps"].as_array().unwrap();
        let message = ran.last().map_or(&scenario["failureDetail"], |step| &step["message"]);
        let message = message.as_str().unwrap_or_default();
        let holds = scenario["status"] == self.status
            && ran.len() == if self.loads { self.steps().count() } else { 0 }
            && self.says.iter().all(|text| message.contains(text));
        let (Self { steps, status, says, .. }, found, count) = (self, &scenario["status"], ran.len());
        (!holds)
            .then(|| format!("{steps}\n  wanted {status} {says:?}\n  got {found} at step {count}: {message}"))
    }
}

impl Workspace {
    /// Runs the cases in order, and panics with all that did not end as they must.
    #[track_caller]
    pub fn check(&self, cases: impl IntoIterator<Item = Case>) -> Run {
        let cases: Vec<Case> = cases.into_iter().collect();
        for (index, case) in cases.iter().enumerate() {
            let steps: String = case.steps().map(|step| format!("  - {step}\n")).collect();
            let yaml = format!(
                "name: Case {index}\nfixtures: {{ user: {{ generate: random-user }} }}\nsteps:\n{steps}"
            );
            self.clone().scenario(&Case::id(index), yaml);
        }
        let run = self.run();
        let faults =
            cases.iter().enumerate().filter_map(|(index, case)| case.fault(run.scenario(&Case::id(index))));
        let faults: Vec<String> = faults.collect();
        assert!(faults.is_empty(), "{}", faults.join("\n\n"));
        run
    }
}
