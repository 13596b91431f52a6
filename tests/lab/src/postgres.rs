use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::process::{input, locate, output_of, read_text, signal, start_server};
use crate::{Certificates, free_port, wait_until};

/// A new cluster's folders (without content) and files. `initdb` is slow, so it runs once in a test
/// program; the copy is kept in memory so that nothing outlives the program.
static TEMPLATE: LazyLock<Vec<(PathBuf, Option<Vec<u8>>)>> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    let (password, data) = (folder.path().join("password"), folder.path().join("data"));
    fs::write(&password, Postgres::PASSWORD).unwrap();
    account::hand_over(folder.path());
    account::hand_over(&password);
    output_of(
        server_program("initdb", folder.path())
            .args(["--no-sync", "--no-locale", "--encoding=UTF8", "--wal-segsize=1", "--auth=scram-sha-256"])
            .args(["--username", Postgres::USER, "--pwfile=password", "data"]),
    );
    let read = |entry: walkdir::DirEntry| {
        let content = entry.file_type().is_file().then(|| fs::read(entry.path()).unwrap());
        (entry.path().strip_prefix(&data).unwrap().to_owned(), content)
    };
    WalkDir::new(&data).into_iter().map(Result::unwrap).map(read).collect()
});

/// A PostgreSQL server of the test's own, in UTC, with an empty database and a superuser who needs a password.
pub struct Postgres {
    server: Child,
    port: u16,
    folder: TempDir,
}

impl Postgres {
    pub const DATABASE: &str = "postgres";
    pub const USER: &str = "tester";
    pub const PASSWORD: &str = "Otter-5826-gooseberry";

    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        for (name, content) in TEMPLATE.iter() {
            let path = folder.path().join(name);
            match content {
                Some(bytes) => fs::write(&path, bytes).unwrap(),
                None => fs::create_dir_all(&path).unwrap(),
            }
            account::hand_over(&path);
        }
        let (server, port) = start_server(&folder.path().join("server.log"), "ready to accept", || {
            let port = free_port();
            let mut command = server_program("postgres", folder.path());
            command.args(["-D", ".", "-h", "127.0.0.1", "-p", &port.to_string(), "-k", ""]);
            command.args(["--fsync=off", "--shared_buffers=8MB", "--autovacuum=off", "--timezone=UTC"]);
            (command, port)
        });
        Self { server, port, folder }
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn jdbc_url(&self) -> String {
        format!("jdbc:postgresql://127.0.0.1:{}/{}", self.port, Self::DATABASE)
    }

    /// Settings that make this server the database `name`, with the password as a literal.
    pub fn settings(&self, name: &str) -> String {
        let (url, user, password) = (self.jdbc_url(), Self::USER, Self::PASSWORD);
        format!("idm.test.databases.{name}:\n  jdbc-url: {url}\n  username: {user}\n  password: {password}\n")
    }

    /// Runs statements through `psql`. Rows come back one to a line, with `|` between columns.
    #[track_caller]
    pub fn sql(&self, statements: &str) -> String {
        let rows = output_of(
            Command::new(locate("psql", &program_folders()))
                .envs([("PGPASSWORD", Self::PASSWORD), ("PGCLIENTENCODING", "UTF8")])
                .args(["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--set=ON_ERROR_STOP=1"])
                .args(["-h", "127.0.0.1", "-p", &self.port.to_string(), Self::DATABASE, Self::USER])
                .stdin(input(statements.as_bytes())),
        );
        rows.trim_end_matches('\n').to_owned()
    }

    /// Offers TLS from now on, with the server certificate of `certificates`.
    pub fn offer_tls(&self, certificates: &Certificates) {
        for (name, file) in
            [("server.crt", certificates.certificate_file()), ("server.key", certificates.key_file())]
        {
            let copy = self.folder.path().join(name);
            fs::copy(file, &copy).unwrap();
            account::hand_over(&copy);
        }
        self.sql("ALTER SYSTEM SET ssl = on; SELECT pg_reload_conf()");
        wait_until("PostgreSQL offers TLS", || self.sql("SHOW ssl") == "on");
    }

    /// How many logins were refused for a wrong user or password.
    pub fn refused_logins(&self) -> usize {
        self.log().matches("password authentication failed").count()
    }

    pub fn log(&self) -> String {
        read_text(&self.folder.path().join("server.log"))
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // Unlike a kill, this also ends the server's children and frees its shared memory.
        signal(&self.server, "QUIT");
        self.server.wait().ok();
    }
}

/// Debian keeps each version's programs off the `PATH`. The newest comes first.
fn program_folders() -> Vec<PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten();
    let mut folders: Vec<_> = versions.map(|version| version.unwrap().path().join("bin")).collect();
    folders.sort_by(|a, b| b.cmp(a));
    folders
}

fn server_program(name: &str, folder: &Path) -> Command {
    let mut command = Command::new(locate(name, &program_folders()));
    account::run_as_owner(command.current_dir(folder));
    command
}

/// PostgreSQL refuses to run as root, so root's servers belong to `nobody`.
#[cfg(unix)]
mod account {
    use std::os::unix::fs::{PermissionsExt, chown};
    use std::os::unix::process::CommandExt;

    use super::*;

    static OTHER_USER: LazyLock<Option<(u32, u32)>> = LazyLock::new(|| {
        let id = |arguments: &[&str]| output_of(Command::new("id").args(arguments)).trim().parse().unwrap();
        (id(&["-u"]) == 0).then(|| (id(&["-u", "nobody"]), id(&["-g", "nobody"])))
    });

    pub fn hand_over(path: &Path) {
        fs::set_permissions(path, fs::Permissions::from_mode(0o700)).unwrap();
        if let Some((user, group)) = *OTHER_USER {
            chown(path, Some(user), Some(group)).unwrap();
        }
    }

    pub fn run_as_owner(command: &mut Command) {
        if let Some((user, group)) = *OTHER_USER {
            command.uid(user).gid(group);
        }
    }
}

#[cfg(not(unix))]
mod account {
    pub fn hand_over(_: &std::path::Path) {}
    pub fn run_as_owner(_: &mut std::process::Command) {}
}
