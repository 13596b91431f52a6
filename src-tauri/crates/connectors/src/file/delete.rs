use idmtest_engine::evidence::{Evidence, FileEvidence};
use idmtest_engine::step::{Attempt, Failure, Field, Step, StepKind, StepSpec, Success, SystemKind};
use idmtest_messages::msg;

use super::{FILE, FOLDER, FileName, evidence};
use crate::Lab;

pub(super) struct FileDelete {
    folder: String,
    file: FileName,
}

impl Step for FileDelete {
    type Lab = Lab;

    const SPEC: StepSpec = StepSpec {
        name: "file.delete",
        kind: StepKind::Action,
        system: SystemKind::Folder,
        summary: "Deletes one file from a folder.",
        details: "The folder's `access` must be `write` or `read-write`. A file that is already gone is fine, \
                  since a driver may have taken it. A subfolder is never deleted, nor a file that \
                  was in the way of the scenario's own `file.write`.\n\n\
                  Where the folder has a `processed-suffix`, such as `.bak`, a `hire.csv` that is gone is looked for \
                  as `hire.csv.bak` and then as `hire.bak`. That a driver renamed a file shows only that it took \
                  the file, not that it provisioned anyone.",
        params: &[FOLDER, FILE],
        capture: "`true`, or `false` if the file was already gone.",
        example: r#"- file.delete:
    folder: hr
    file: "hire-${user.userId}.csv"
"#,
    };

    fn read(params: &Field<'_>) -> Self {
        Self {
            folder: params.required("folder").filled_text(),
            file: FileName::read(&params.required("file")),
        }
    }

    async fn attempt(&self, lab: &Lab, attempt: &mut Attempt<'_>) -> Result<Success, Failure> {
        if lab
            .file_origins
            .clashes(attempt.scenario_id())
            .contains(&super::ClaimedFile::new(&self.folder, &self.file))
        {
            return Err(Failure::setup(msg!("file-not-ours", file = self.file.as_str())));
        }
        let (name, since) = (self.file.clone(), attempt.scenario_started());
        let deleted = lab.folders.within(&self.folder, true, move |folder| folder.delete(&name, since)).await;
        let (folder, file) = (&self.folder, self.file.as_str());
        let present = deleted.as_ref().ok().map(Option::is_some);
        attempt.record(Evidence::File(FileEvidence { present, ..evidence(folder, file, "delete") }));
        let deleted = deleted?;
        let message = match &deleted {
            Some(found) if found == file => msg!("file-deleted", file = file, folder = folder),
            Some(found) => msg!("file-deleted-renamed", file = file, folder = folder, renamed = found),
            None => msg!("file-already-gone", file = file, folder = folder),
        };
        Ok(Success::new(message).capturing(deleted.is_some()))
    }
}
