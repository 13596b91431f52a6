use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::process::{input, locate, output_of, read_text, start_server};
use crate::{Certificates, free_port};

/// Keeps its files small and its start quick.
const SMALL: [&str; 4] = [
    "--innodb-log-file-size=4M",
    "--innodb-buffer-pool-size=8M",
    "--innodb-flush-log-at-trx-commit=0",
    "--skip-name-resolve",
];

/// A new server's folders (without content) and files, made once in a test program.
static TEMPLATE: LazyLock<Vec<(PathBuf, Option<Vec<u8>>)>> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("data");
    output_of(program("mariadb-install-db", &data).arg("--skip-test-db"));
    let read = |entry: walkdir::DirEntry| {
        let content = entry.file_type().is_file().then(|| fs::read(entry.path()).unwrap());
        (entry.path().strip_prefix(&data).unwrap().to_owned(), content)
    };
    WalkDir::new(&data).into_iter().map(Result::unwrap).map(read).collect()
});

/// A MariaDB server of the test's own, in UTC, with an empty database and a superuser who needs a password.
pub struct MariaDb {
    server: Child,
    port: u16,
    folder: TempDir,
}

impl MariaDb {
    pub const DATABASE: &str = "hr";
    pub const USER: &str = "tester";
    pub const PASSWORD: &str = "Heron-4417-mulberry";

    pub fn start() -> Self {
        Self::start_with(&[])
    }

    /// It offers TLS, with the server certificate of `certificates`.
    pub fn start_with_tls(certificates: &Certificates) -> Self {
        Self::start_with(&[
            format!("--ssl-cert={}", certificates.certificate_file().display()),
            format!("--ssl-key={}", certificates.key_file().display()),
        ])
    }

    fn start_with(arguments: &[String]) -> Self {
        let folder = TempDir::new().unwrap();
        let (data, first) = (folder.path().join("data"), folder.path().join("first.sql"));
        for (name, content) in TEMPLATE.iter() {
            match content {
                Some(bytes) => fs::write(data.join(name), bytes).unwrap(),
                None => fs::create_dir_all(data.join(name)).unwrap(),
            }
        }
        let (database, user, password) = (Self::DATABASE, Self::USER, Self::PASSWORD);
        let statements = format!(
            "CREATE DATABASE IF NOT EXISTS {database} CHARACTER SET utf8mb4;\n\
             GRANT ALL ON *.* TO {user} IDENTIFIED BY '{password}' WITH GRANT OPTION;\n"
        );
        fs::write(&first, statements).unwrap();
        let (server, port) = start_server(&folder.path().join("server.log"), "ready for connections", || {
            let port = free_port();
            let mut command = program("mariadbd", &data);
            command.args(["--bind-address=127.0.0.1", &format!("--port={port}"), "--socket=socket"]);
            command.args(["--pid-file=pid", "--default-time-zone=+00:00"]).args(arguments);
            command.arg(format!("--init-file={}", first.display()));
            (command, port)
        });
        Self { server, port, folder }
    }

    pub fn jdbc_url(&self) -> String {
        format!("jdbc:mysql://127.0.0.1:{}/{}", self.port, Self::DATABASE)
    }

    /// Settings that make this server the database `name`, with the password as a literal.
    pub fn settings(&self, name: &str) -> String {
        let (url, user, password) = (self.jdbc_url(), Self::USER, Self::PASSWORD);
        format!("idm.test.databases.{name}:\n  jdbc-url: {url}\n  username: {user}\n  password: {password}\n")
    }

    /// Runs statements through its own client. Rows come back one to a line, with `|` between columns.
    #[track_caller]
    pub fn sql(&self, statements: &str) -> String {
        let rows = output_of(
            Command::new(locate("mariadb", &[]))
                .env("MYSQL_PWD", Self::PASSWORD)
                .args(["--no-defaults", "--batch", "--skip-column-names", "--default-character-set=utf8mb4"])
                .args(["-h", "127.0.0.1", "-P", &self.port.to_string(), "-u", Self::USER, Self::DATABASE])
                .stdin(input(statements.as_bytes())),
        );
        rows.trim_end_matches('\n').replace('\t', "|")
    }

    /// How many logins were refused for a wrong user or password.
    pub fn refused_logins(&self) -> usize {
        read_text(&self.folder.path().join("server.log")).matches("Access denied for user").count()
    }
}

impl Drop for MariaDb {
    fn drop(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }
}

fn program(name: &str, data: &Path) -> Command {
    let mut command = Command::new(locate(name, &["/usr/sbin".into()]));
    command.arg("--no-defaults").arg(format!("--datadir={}", data.display())).args(SMALL);
    // A server that starts clears the temporary tables of any other out of a shared folder.
    command.arg(format!("--tmpdir={}", data.parent().unwrap().display()));
    // The server runs as root only if it is told to.
    if cfg!(unix) && output_of(Command::new("id").arg("-u")).trim() == "0" {
        command.arg("--user=root");
    }
    command
}
