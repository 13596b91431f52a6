//! Work on files, whose failures name the file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use crate::process::{Failure, Outcome};

fn at(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |cause| Failure::File { path: path.to_owned(), cause }
}

pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    fs::read(path).map_err(at(path))
}

pub fn write(path: &Path, content: &str) -> Outcome {
    make_folder(path.parent().unwrap_or(path))?;
    fs::write(path, content).map_err(at(path))
}

/// A file, or a folder with all that is below it.
pub fn copy(from: &Path, to: &Path) -> Outcome {
    if from.is_dir() {
        return fs::read_dir(from)
            .map_err(at(from))?
            .flatten()
            .try_for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
    }
    make_folder(to.parent().unwrap_or(to))?;
    fs::copy(from, to).map(drop).map_err(at(from))
}

pub fn make_folder(path: &Path) -> Outcome {
    fs::create_dir_all(path).map_err(at(path))
}

pub fn remove(path: &Path) -> Outcome {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(at(path)(cause)),
        _ => Ok(()),
    }
}

/// The files down to `depth` levels below a folder, in order of name.
pub fn below(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
}

/// Keeps the age of a folder that `rewrite` leaves as it was, so that Cargo does not build what embeds it again.
pub fn dated_by_content(folder: &Path, rewrite: impl FnOnce() -> Outcome) -> Outcome {
    let entries =
        || WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(walkdir::DirEntry::into_path);
    let content = || Vec::from_iter(entries().map(|path| (fs::read(&path).ok(), path)));
    let (before, dates) = (content(), Vec::from_iter(entries().map(|path| path.metadata()?.modified())));
    rewrite()?;
    if content() == before {
        // A date that cannot be set costs only time.
        entries()
            .zip(dates)
            .for_each(|(path, date)| drop(date.and_then(|date| fs::File::open(path)?.set_modified(date))));
    }
    Ok(())
}
