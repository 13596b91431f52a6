//! What the tasks need from the system, and how to tell whether it is there.
//!
//! The things themselves are looked for, not their packages, so a copy from any source counts.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use crate::checkout::NPM;
use crate::process::ask;

pub struct Need {
    pub what: &'static str,
    /// Its name on Debian and Ubuntu.
    pub package: &'static str,
    sign: Sign,
}

enum Sign {
    /// On the `PATH`.
    Program(&'static str),
    /// A server's program, which may be off the `PATH`, and the services that its package adds.
    Server(&'static str, &'static str),
    /// Known to pkg-config.
    Library(&'static str),
    File(&'static str),
    /// A file below one of the system's library folders.
    Module(&'static str),
    /// Known to the system's own Python.
    PythonPackage(&'static str),
}

use Sign::{File, Library, Module, Program, PythonPackage, Server};

/// On Linux, another one on the `PATH` would not see the system's packages.
const PYTHON: &str = if cfg!(target_os = "linux") { "/usr/bin/python3" } else { "python3" };

const fn need(what: &'static str, package: &'static str, sign: Sign) -> Need {
    Need { what, package, sign }
}

/// Windows and macOS bring their own TLS and web view, and Rust there already has a C compiler.
const fn on_linux(needs: &'static [Need]) -> &'static [Need] {
    if cfg!(target_os = "linux") { needs } else { &[] }
}

pub const COMPILER: &[Need] = on_linux(&[
    need("a C compiler", "build-essential", Program("cc")),
    need("pkg-config", "pkg-config", Program("pkg-config")),
    need("OpenSSL's development files", "libssl-dev", Library("openssl")),
]);

pub const WEB_VIEW: &[Need] = on_linux(&[
    need("WebKitGTK 4.1's development files", "libwebkit2gtk-4.1-dev", Library("webkit2gtk-4.1")),
    need("librsvg's development files", "librsvg2-dev", Library("librsvg-2.0")),
    need("libxdo's development files", "libxdo-dev", File("/usr/include/xdo.h")),
]);

pub const NODE: &[Need] = &[need("Node.js", "nodejs", Program("node")), need("npm", "npm", Program(NPM))];

pub const DIRECTORY: &[Need] = &[
    need("the OpenLDAP server", "slapd", Server("slapd", "slapd")),
    need("OpenLDAP's client programs", "ldap-utils", Program("ldapmodify")),
];

pub const TEST_TOOLS: &[Need] = &[
    need("the PostgreSQL server", "postgresql", Server("initdb", "postgresql")),
    need("psql", "postgresql-client", Program("psql")),
    need("the MariaDB server", "mariadb-server", Server("mariadbd", "mariadb")),
    need("Tinyproxy", "tinyproxy-bin", Program("tinyproxy")),
    need("pip, with Python 3.11 or later", "python3-pip", Program("pip3")),
    need("the openssl command", "openssl", Program("openssl")),
    need("BaseX", "basex", Program("basex")),
    need("Java 17 or later", "default-jre-headless", Program("java")),
    need("Git", "git", Program("git")),
    need("the Python package junitparser", "python3-junitparser", PythonPackage("junitparser")),
    need("the Python package jsonschema", "python3-jsonschema", PythonPackage("jsonschema")),
];

pub const PDF_READER: &[Need] = &[need("Poppler's PDF tools", "poppler-utils", Program("pdftotext"))];

pub const DOMAIN_CONTROLLER: &[Need] = &[
    need("Samba", "samba", Server("samba", "samba-ad-dc smbd nmbd")),
    need("Samba's schema", "samba-ad-provision", File("/usr/share/samba/setup/ad-schema")),
    need("Samba's directory modules", "samba-dsdb-modules", Module("samba/ldb/samldb.so")),
    need("Samba's file modules", "samba-vfs-modules", Module("samba/vfs/acl_xattr.so")),
    need("Winbind", "winbind", Server("winbindd", "winbind")),
];

pub const WINDOW_DRIVER: &[Need] = on_linux(&[
    need("WebKitWebDriver", "webkit2gtk-driver", Program("WebKitWebDriver")),
    need("Xvfb", "xvfb", Program("Xvfb")),
    need("the Openbox window manager", "openbox", Program("openbox")),
    need("xdotool", "xdotool", Program("xdotool")),
    need("D-Bus", "dbus", Program("dbus-daemon")),
]);

pub const KEYCHAIN: &[Need] =
    on_linux(&[need("GNOME Keyring", "gnome-keyring", Program("gnome-keyring-daemon"))]);

pub const MEMORY_METER: &[Need] = &[need("GNU time", "time", Program("time"))];

/// To build Hurl, to install Robot Framework, and the server that the HTTP requests go to.
pub const PEERS: &[Need] = on_linux(&[
    need("nginx", "nginx-light", Server("nginx", "nginx")),
    need("pip", "python3-pip", Program("pip3")),
    need("Clang", "clang", Program("clang")),
    need("libxml2's development files", "libxml2-dev", Library("libxml-2.0")),
    need("libcurl's development files", "libcurl4-openssl-dev", Library("libcurl")),
]);

pub const WINDOWS_COMPILER: &[Need] = &[
    need("MinGW-w64", "gcc-mingw-w64-x86-64", Program("x86_64-w64-mingw32-gcc")),
    need("NASM", "nasm", Program("nasm")),
    need("zip", "zip", Program("zip")),
];

pub const WINDOWS_PACKERS: &[Need] = &[need("NSIS 3.08 or later", "nsis", Program("makensis"))];

pub const WINE: &[Need] = &[
    need("Wine", "wine", Program("wine")),
    need("Wine's 64-bit loader", "wine64", Module("wine/x86_64-windows")),
    need("unzip", "unzip", Program("unzip")),
];

pub const DEB_TESTS: &[Need] = &[
    need("xdg-open", "xdg-utils", Program("xdg-open")),
    need("gio", "libglib2.0-bin", Program("gio")),
    need("desktop-file-validate", "desktop-file-utils", Program("desktop-file-validate")),
    need("man", "man-db", Program("mandb")),
];

impl Need {
    pub fn is_met(&self) -> bool {
        match self.sign {
            Program(name) => is_on_path(name),
            Server(name, _) => is_on_path(name) || server_folders().any(|folder| folder.join(name).is_file()),
            Library(name) => ask("pkg-config", &["--exists", name]).is_some(),
            File(path) => Path::new(path).exists(),
            Module(path) => {
                let folders = [
                    format!("/usr/lib/{}-linux-gnu", env::consts::ARCH),
                    "/usr/lib64".into(),
                    "/usr/lib".into(),
                ];
                folders.iter().any(|folder| Path::new(folder).join(path).exists())
            }
            PythonPackage(name) => ask(PYTHON, &["-c", &format!("import {name}")]).is_some(),
        }
    }

    pub fn services(&self) -> Option<&'static str> {
        if let Server(_, services) = self.sign { Some(services) } else { None }
    }
}

pub fn is_on_path(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .map(|folder| folder.join(program))
        .any(|file| file.is_file() || file.with_extension(env::consts::EXE_EXTENSION).is_file())
}

fn server_folders() -> impl Iterator<Item = PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    versions.map(|version| version.path().join("bin")).chain(["/usr/sbin".into(), "/usr/libexec".into()])
}
