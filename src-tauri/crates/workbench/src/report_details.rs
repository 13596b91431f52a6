//! What a report says beside the results: for whom, by whom, and against which requirements.

use std::path::Path;

use idmtest_engine::mask::{Masker, Secrets};
use idmtest_engine::result::{Coverage, ReportDetails};
use idmtest_messages::{Message, msg};
use idmtest_report::Logo;
use idmtest_settings::SettingsError;
use idmtest_workspace::{Workspace, typed_path};

use crate::profile::Profile;

/// `idm.test.report`, read. A fault in it is a warning: it must not keep anyone from testing.
#[derive(Default)]
pub(crate) struct Letterhead {
    pub(crate) details: ReportDetails,
    pub(crate) logo: Option<Logo>,
    pub(crate) warnings: Vec<Message>,
}

impl Profile {
    pub(crate) fn letterhead(&self, workspace: &Workspace) -> Letterhead {
        let (report, masker) = (self.settings.section("idm.test.report"), Masker::new(&self.secrets));
        let mut warnings = Vec::new();
        let [mut client, mut project, mut author, logo] =
            ["client", "project", "author", "logo"].map(|name| {
                let text = report.filled_text(name).map_err(|SettingsError(problem)| warnings.push(problem));
                text.ok().flatten().map(|text| text.trim().to_owned())
            });
        [&mut client, &mut project, &mut author].into_iter().flatten().for_each(|text| masker.prose(text));
        let logo = logo.and_then(|path| {
            let unusable =
                |problem| msg!("report-no-logo", setting = report.setting("logo"), problem = problem);
            // A workspace written on Windows must work elsewhere.
            let logo = Logo::read(&workspace.root().join(typed_path(&path.replace('\\', "/"), None)));
            logo.map_err(|error| warnings.push(unusable(error.message()))).ok()
        });
        warnings.iter_mut().for_each(|warning| masker.message(warning));
        let details = ReportDetails { client, project, author, logo: logo.as_ref().map(Logo::file_name) };
        Letterhead { details, logo, warnings }
    }
}

/// The copy that a run keeps in its folder.
pub(crate) fn stored_logo(folder: &Path, details: &ReportDetails) -> Option<Logo> {
    let path = folder.join(Path::new(details.logo.as_ref()?).file_name()?);
    path.symlink_metadata().ok().filter(|found| found.is_file()).and_then(|_| Logo::read(&path).ok())
}

pub(crate) fn coverage<'a>(
    workspace: &Workspace,
    claims: impl Iterator<Item = (&'a str, &'a [String])>,
    secrets: &Secrets,
) -> Coverage {
    let mut coverage = Coverage::of(workspace.requirements().map_err(|error| error.message()), claims);
    let masker = Masker::new(secrets);
    for requirement in &mut coverage.requirements {
        [&mut requirement.id].into_iter().chain(&mut requirement.title).for_each(|text| masker.prose(text));
    }
    coverage.list_problem.iter_mut().for_each(|problem| masker.message(problem));
    coverage
}

/// What the reader of the matrix would otherwise be the first to notice.
pub(crate) fn coverage_warnings(coverage: &Coverage) -> impl Iterator<Item = Message> {
    let has_list = coverage.requirements.iter().any(|requirement| requirement.listed);
    let unlisted = coverage.requirements.iter().filter(move |requirement| has_list && !requirement.listed);
    let unlisted = unlisted.filter_map(|requirement| {
        Some(msg!("requirement-unknown", id = &requirement.id, scenario = requirement.scenarios.first()?))
    });
    coverage.list_problem.clone().into_iter().chain(idmtest_engine::result::join(unlisted, 5))
}
