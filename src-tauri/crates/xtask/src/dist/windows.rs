//! The installer and the portable zip, which hold the same files.
//!
//! Tauri's bundler downloads its own NSIS and a plug-in, so it cannot work offline. One script of ours serves on
//! Windows and on Linux, and what is shipped is thus what was tested.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Parts, VERSION};
use crate::files;
use crate::process::{Outcome, run};

const SIGNER_VARIABLE: &str = "IDMTEST_SIGN_WITH";

/// Gives the installer.
pub(super) fn pack(parts: &Parts) -> Outcome<PathBuf> {
    let (root, folder) = (&parts.checkout.root, parts.stage.join("idmtest"));
    let signer = env::var_os(SIGNER_VARIABLE).filter(|program| !program.is_empty());
    let sign = |file: &Path| signer.iter().try_for_each(|signer| run(Command::new(signer).arg(file)));

    files::copy(&parts.stage.join("documents"), &folder)?;
    for program in &parts.programs {
        let copy = folder.join(program.file_name().unwrap_or_default());
        files::copy(program, &copy).and_then(|()| sign(&copy))?;
    }
    if parts.target.ends_with("gnu") {
        // Only Microsoft's linker can build it in.
        const LOADER: &str = "WebView2Loader.dll";
        files::copy(&parts.programs[1].with_file_name(LOADER), &folder.join(LOADER))?;
    }
    files::write(&parts.stage.join("remove.nsh"), &removal(&folder))?;

    let processor = if parts.target.starts_with("aarch64") { "arm64" } else { "x64" };
    let [installer, archive] = ["setup.exe", "portable.zip"]
        .map(|kind| parts.dist.join(format!("idmtest_{VERSION}_{processor}-{kind}")));
    let mut nsis = Command::new("makensis");
    nsis.args(["-V2", "-WX", "-INPUTCHARSET", "UTF8", &format!("-DVERSION={VERSION}")]);
    for (name, path) in
        [("STAGE", &parts.stage), ("ICON", &root.join("icons").join("icon.ico")), ("OUTPUT", &installer)]
    {
        nsis.arg(format!("-D{name}={}", path.display()));
    }
    nsis.args(signer.iter().map(|signer| format!("-DSIGNER={}", signer.display())));
    run(nsis.arg(root.join("packaging/windows/installer.nsi")))?;
    sign(&installer)?;

    files::remove(&archive)?;
    run(archiver().current_dir(&parts.stage).arg(archive).arg("idmtest"))?;
    Ok(installer)
}

/// Names each file, since a user may have installed into a folder that holds their own.
fn removal(folder: &Path) -> String {
    let (mut lines, mut folders) = (String::new(), Vec::new());
    let installed = |path: &Path| Path::new("$INSTDIR").join(path).display().to_string().replace('/', "\\");
    for file in files::below(folder, usize::MAX).iter().filter_map(|file| file.strip_prefix(folder).ok()) {
        lines += &format!("Delete \"{}\"\n", installed(file));
        folders.extend(file.ancestors().skip(1).filter(|above| *above != Path::new("")).map(installed));
    }
    folders.sort();
    folders.dedup();
    folders.iter().rev().fold(lines, |lines, folder| lines + &format!("RMDir \"{folder}\"\n"))
}

fn archiver() -> Command {
    // The `tar` on the `PATH` may be Git's, which writes no zip.
    let (program, options) = match env::var_os("SystemRoot").filter(|_| cfg!(windows)) {
        Some(windows) => (Path::new(&windows).join(r"System32\tar.exe"), "-acf"),
        None => ("zip".into(), "-qrX"),
    };
    let mut command = Command::new(program);
    command.arg(options);
    command
}
