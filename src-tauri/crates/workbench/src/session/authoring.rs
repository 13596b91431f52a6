//! The calls that make the editor know scenarios. None reads or writes the file: the page sends its text, and
//! positions in it count UTF-16 units.

use std::cell::LazyCell;

use idmtest_engine::step::SystemKind;

use super::Session;
use crate::Problem;
use crate::authoring::{
    CheckRequest, Completions, Explanation, NewCheck, NewStep, Review, StepChoices, StepDraft,
};

calls! {
    AuthoringRequest, AuthoringReplies;
    /// The path only says what kind of file the text is.
    reads fn review_text(path: String, text: String) -> Review;
    reads fn complete_text(text: String, offset: usize) -> Option<Completions>;
    reads fn explain_text(text: String, offset: usize) -> Option<Explanation>;
    reads fn step_choices(text: String, cursor: usize) -> StepChoices;
    reads fn draft_step(text: String, step: NewStep) -> StepDraft;
    reads fn draft_check(text: String, check: CheckRequest) -> NewCheck;
}

impl Session {
    fn review_text(&self, path: String, text: String) -> Result<Review, Problem> {
        Ok(self.workbench.review(self.workspace().ok().as_ref(), &path, &text))
    }

    fn complete_text(&self, text: String, offset: usize) -> Result<Option<Completions>, Problem> {
        Ok(self.workbench.complete(&text, offset, &self.connection_names()))
    }

    fn explain_text(&self, text: String, offset: usize) -> Result<Option<Explanation>, Problem> {
        Ok(self.workbench.explain(&text, offset))
    }

    fn step_choices(&self, text: String, cursor: usize) -> Result<StepChoices, Problem> {
        Ok(self.workbench.step_choices(&text, cursor, &self.connection_names()))
    }

    fn draft_step(&self, text: String, step: NewStep) -> Result<StepDraft, Problem> {
        self.workbench.draft_step(&text, step)
    }

    fn draft_check(&self, text: String, check: CheckRequest) -> Result<NewCheck, Problem> {
        self.workbench.new_check(&text, &check)
    }

    /// With no profile, or one that does not load, there are none to offer; the Lab view says why.
    fn connection_names(&self) -> impl Fn(SystemKind) -> Vec<(String, Option<String>)> {
        let settings = LazyCell::new(|| self.workbench.settings(&self.workspace()?, &self.profile_name()?));
        move |kind| {
            settings.as_ref().map(|settings| crate::lab::connection_names(settings, kind)).unwrap_or_default()
        }
    }
}
