//! Delimited text files.

mod claim;
mod delete;
pub mod delimited;
mod folder;
mod format;
mod name;
mod selection;
mod verify;
mod write;

pub(crate) use claim::{ClaimedFile, Origins};
pub use folder::{Folder, Folders, Search};
pub use format::Format;
use idmtest_engine::evidence::FileEvidence;
use idmtest_engine::step::{Catalog, Param, ParamType};
pub use name::FileName;

use crate::Lab;

pub(crate) fn add_steps(catalog: &mut Catalog<Lab>) {
    catalog.add::<write::FileWrite>();
    catalog.add::<verify::FileVerify>();
    catalog.add::<delete::FileDelete>();
}

const FOLDER: Param = Param::required(
    "folder",
    ParamType::Connection,
    "The folder's name under `idm.test.files` in the profile.",
);
const FILE: Param =
    Param::required("file", ParamType::Text, "The file's name, with no path and no wildcard.");

fn evidence(folder: &str, file: &str, operation: &str) -> FileEvidence {
    FileEvidence {
        folder: folder.into(),
        file: file.into(),
        operation: operation.into(),
        ..Default::default()
    }
}
