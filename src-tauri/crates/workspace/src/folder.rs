//! Finding a workspace's scenarios and profiles.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use idmtest_engine::load::{imports_of, is_neotl};
use idmtest_engine::text;
use walkdir::WalkDir;

use crate::WorkspaceError;
use crate::names::is_scenario;

#[derive(Clone, Debug)]
pub struct Workspace {
    root: PathBuf,
}

impl Workspace {
    /// Takes the folder, or a `.idmtest` file in it, whose content is not read.
    pub fn open(path: &Path) -> Result<Self, WorkspaceError> {
        let mut root = dunce::canonicalize(path).map_err(|_| WorkspaceError::NoFolder(path.to_owned()))?;
        if root.is_file() && root.to_string_lossy().to_ascii_lowercase().ends_with(".idmtest") {
            root.pop();
        }
        if !root.join("scenarios").is_dir() {
            return Err(WorkspaceError::NoScenariosFolder(root));
        }
        Ok(Self { root })
    }

    /// The real path, with links resolved.
    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn name(&self) -> String {
        self.root.file_name().unwrap_or(self.root.as_os_str()).to_string_lossy().into_owned()
    }

    pub fn scenario_path(&self, id: &str) -> PathBuf {
        self.root.join("scenarios").join(id)
    }

    /// The `/`-separated paths below `scenarios/`, in the order in which they run.
    pub fn scenario_ids(&self) -> Result<Vec<String>, WorkspaceError> {
        let folder = self.root.join("scenarios");
        let is_visible =
            |path: &Path| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let mut ids = Vec::new();
        for entry in WalkDir::new(&folder)
            .follow_links(true)
            .into_iter()
            .filter_entry(|entry| is_visible(entry.path()))
        {
            let path = match entry {
                Ok(entry) if entry.file_type().is_file() => entry.into_path(),
                Ok(_) => continue,
                Err(error) => match error.path().map(Path::to_owned) {
                    // A broken link is listed, and fails alone when it is read.
                    Some(link) if link.is_symlink() => link,
                    path => return Err(WorkspaceError::reading(&path.unwrap_or(folder))(error.into())),
                },
            };
            if let (true, Ok(below)) = (is_scenario(&path) && is_visible(&path), path.strip_prefix(&folder)) {
                ids.push(below.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"));
            }
        }
        ids.sort();
        self.drop_imported_files(&mut ids);
        Ok(ids)
    }

    /// Of the NeoTL files, keeps the suites. One that cannot be read may be a suite too, unless it is imported.
    fn drop_imported_files(&self, ids: &mut Vec<String>) {
        let (mut parts, mut broken, mut imported) = (HashSet::new(), Vec::new(), HashSet::new());
        for id in ids.iter().filter(|id| is_neotl(id)) {
            let parsed = text::read_file(&self.scenario_path(id)).map(|text| idmtest_neotl::parse(&text));
            let (file, is_sound) = parsed.map(|(file, errors)| (file, errors.is_empty())).unwrap_or_default();
            imported.extend(imports_of(&format!("scenarios/{id}"), &file));
            match (file.has_suite, is_sound) {
                (true, _) => {}
                (false, true) => drop(parts.insert(id.clone())),
                (false, false) => broken.push(id.clone()),
            }
        }
        parts.extend(broken.into_iter().filter(|id| imported.contains(&format!("scenarios/{id}"))));
        ids.retain(|id| !parts.contains(id));
    }

    pub fn profiles(&self) -> Vec<String> {
        let files = std::fs::read_dir(self.root.join("config")).into_iter().flatten().flatten();
        let name = |file: String| Some(file.strip_prefix("application-")?.strip_suffix(".yml")?.to_owned());
        let mut names: Vec<String> =
            files.filter_map(|file| name(file.file_name().into_string().ok()?)).collect();
        names.sort();
        names
    }

    /// The settings of all profiles, if there are any.
    pub fn shared_settings_file(&self) -> Option<String> {
        Some("config/application.yml".to_owned()).filter(|file| self.root.join(file).is_file())
    }

    /// The settings files of a profile, lowest layer first, relative to the workspace.
    pub fn settings_files(&self, profile: &str) -> Result<Vec<String>, WorkspaceError> {
        if profile.trim().is_empty() || profile.contains(['/', '\\']) || profile.contains("..") {
            return Err(WorkspaceError::MalformedProfileName(profile.to_owned()));
        }
        let exists = |file: &String| self.root.join(file).is_file();
        let own = format!("config/application-{profile}.yml");
        if exists(&own) {
            Ok(self.shared_settings_file().into_iter().chain([own]).collect())
        } else if exists(&format!("config/application-{profile}.yaml")) {
            Err(WorkspaceError::ProfileEndsInYaml(profile.to_owned()))
        } else {
            Err(WorkspaceError::UnknownProfile { name: profile.to_owned(), known: self.profiles() })
        }
    }

    /// Whether `secrets.env` is in a Git repository's index. False where Git is not installed.
    pub fn git_tracks_secrets(&self) -> bool {
        self.root.join("secrets.env").exists() && crate::git::tracks(&self.root, "secrets.env")
    }
}
