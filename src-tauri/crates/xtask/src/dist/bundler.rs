//! The `.deb` and the `.dmg`, from Tauri's bundler.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::Parts;
use crate::files;
use crate::process::{Failure, Outcome, output, run};
use crate::tasks::is_set;

const TAURI_CLI: &str = "@tauri-apps/cli@2.13.1";
/// Each shell, and where it looks below `/usr/share`.
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/idmtest"),
    ("fish", "fish/vendor_completions.d/idmtest.fish"),
    ("zsh", "zsh/vendor-completions/_idmtest"),
];

pub(super) fn pack(parts: &Parts) -> Outcome<PathBuf> {
    // The bundler takes a second program only under this name.
    files::copy(&parts.programs[0], &parts.stage.join(format!("idmtest-{}", parts.target)))?;
    let in_dist = |package: &Path| parts.dist.join(package.file_name().unwrap_or_default());
    if cfg!(target_os = "macos") {
        let image = bundle(parts, "dmg")?;
        return files::copy(&image, &in_dist(&image)).map(|()| in_dist(&image));
    }
    stage_shared_files(parts)?;
    let deb = bundle(parts, "deb")?;
    // The bundler knows only gzip, which leaves the package half as large again.
    let unpacked = parts.stage.join("unpacked");
    run(Command::new("dpkg-deb").arg("--raw-extract").args([&deb, &unpacked]))?;
    remove_media_plug_in(&unpacked)?;
    run(Command::new("dpkg-deb")
        .args(["--root-owner-group", "-Zxz", "--build"])
        .args([unpacked, in_dist(&deb)]))?;
    Ok(in_dist(&deb))
}

/// The bundler adds one to every package. The app plays nothing.
fn remove_media_plug_in(unpacked: &Path) -> Outcome {
    files::remove(&unpacked.join("usr/lib"))?;
    let checksums = unpacked.join("DEBIAN/md5sums");
    let all = String::from_utf8_lossy(&files::read(&checksums)?).into_owned();
    files::write(
        &checksums,
        &String::from_iter(all.split_inclusive('\n').filter(|line| !line.contains(" usr/lib/"))),
    )
}

fn bundle(parts: &Parts, kind: &str) -> Outcome<PathBuf> {
    let checkout = parts.checkout;
    let (tools, made) = (checkout.target.join("tauri"), checkout.target.join("release/bundle").join(kind));
    run(checkout.npm(&format!("install --no-audit --no-fund --no-save {TAURI_CLI} --prefix")).arg(&tools))?;
    files::remove(&made)?;
    let mut tauri = Command::new(tools.join("node_modules/.bin/tauri"));
    tauri.args(["bundle", "--ci", "--bundles", kind, "--config", "../packaging/bundle.json"]);
    if !is_set("APPLE_SIGNING_IDENTITY") && !is_set("APPLE_CERTIFICATE") {
        // Without even this signature of nobody's, macOS calls a downloaded app damaged.
        tauri.env("APPLE_SIGNING_IDENTITY", "-");
    }
    run(tauri.current_dir(checkout.root.join("src-tauri")).env("CARGO_TARGET_DIR", &checkout.target))?;
    let package =
        files::below(&made, 1).into_iter().find(|file| file.extension().is_some_and(|ending| ending == kind));
    package.ok_or_else(|| Failure::Advice(format!("The bundler left no .{kind} in {}.", made.display())))
}

/// What goes below `/usr/share`, beside the bundler's own launcher and icon.
fn stage_shared_files(parts: &Parts) -> Outcome {
    let (root, share) = (&parts.checkout.root, parts.stage.join("share"));
    for (source, place) in [
        (parts.stage.join("documents"), "doc/idmtest"),
        (root.join("LICENSE"), "doc/idmtest/copyright"),
        (root.join("packaging/linux/mime.xml"), "mime/packages/idmtest.xml"),
        (root.join("icons/icon.svg"), "icons/hicolor/scalable/apps/idmtest-app.svg"),
    ] {
        files::copy(&source, &share.join(place))?;
    }
    let idmtest = |arguments: &[&str]| {
        let mut command = Command::new(&parts.programs[0]);
        command.args(["--locale", "en"]).args(arguments);
        command
    };
    for (shell, place) in COMPLETIONS {
        files::write(&share.join(place), &output(&mut idmtest(&["completions", shell]))?)?;
    }
    let pages = share.join("man/man1");
    files::make_folder(&pages)?;
    run(idmtest(&["man-pages"]).arg(&pages))?;
    files::copy(&root.join("packaging/linux/idmtest-app.1"), &pages.join("idmtest-app.1"))?;
    run(Command::new("gzip").args(["-9", "--no-name", "--recursive"]).arg(pages))
}
