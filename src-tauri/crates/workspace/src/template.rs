//! The files of a new workspace.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use crate::WorkspaceError;

pub const STARTER_FILES: [(&str, &str); 6] = [
    ("scenarios/example.yaml", include_str!("../template/scenarios/example.yaml")),
    ("config/application-lab.yml", include_str!("../template/config/application-lab.yml")),
    ("secrets.env.example", include_str!("../template/secrets.env.example")),
    ("drivers/README.md", include_str!("../template/drivers/README.md")),
    ("README.md", include_str!("../template/README.md")),
    (".gitignore", "secrets.env\nreports/\n"),
];

#[derive(Clone, Debug)]
pub struct WrittenFile {
    pub name: String,
    /// False if it was there already, and so left alone.
    pub created: bool,
}

/// Writes each file below `folder` unless it exists.
pub fn write_missing<'a>(
    folder: &Path,
    files: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<Vec<WrittenFile>, WorkspaceError> {
    let write = |(name, text): (&str, &str)| {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(folder);
        std::fs::create_dir_all(parent).map_err(WorkspaceError::writing(parent))?;
        let created = match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => true,
            Err(error) if error.kind() == ErrorKind::AlreadyExists => false,
            Err(error) => return Err(WorkspaceError::writing(&path)(error)),
        };
        Ok(WrittenFile { name: name.to_owned(), created })
    };
    files.into_iter().map(write).collect()
}
