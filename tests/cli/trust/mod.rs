//! `idmtest trust`, and the file that it shares with the Java tool.
//!
//! keytool wrote `new-java.p12` (AES) and, with `-J-Dkeystore.pkcs12.legacy`, `old-java.p12` (RC2). Each holds
//! an entry aliased as the Java tool does, one aliased `mine`, and one as in Java's own store.

mod servers;

use std::fs;
use std::path::{Path, PathBuf};

use idmtest_test_lab::{Certificates, Run, Slapd, Workspace};

use crate::workspace;

const JAVA_STORES: [&[u8]; 2] = [include_bytes!("old-java.p12"), include_bytes!("new-java.p12")];

fn store(workspace: &Workspace) -> PathBuf {
    fs::create_dir_all(workspace.home().join(".idmtest")).unwrap();
    workspace.home().join(".idmtest/truststore.p12")
}

fn openssl(workspace: &Workspace, arguments: &str, files: &[(&str, &Path)]) -> String {
    let mut command = workspace.command("openssl");
    command.args(arguments.split(' '));
    for (flag, file) in files {
        command.arg(flag).arg(file);
    }
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn fingerprint(workspace: &Workspace, file: &Path) -> String {
    let said = openssl(workspace, "x509 -noout -fingerprint -sha256", &[("-in", file)]);
    said.split_once('=').unwrap().1.trim().to_owned()
}

fn import(workspace: &Workspace, file: &Path) -> Run {
    workspace.idmtest(&["trust", "import", file.to_str().unwrap()])
}

fn over_ldaps(slapd: &Slapd) -> Workspace {
    workspace().settings(slapd.settings().replace(&slapd.url(), &slapd.ldaps_url()))
}

fn doctor(workspace: &Workspace) -> Run {
    workspace.idmtest(&["doctor", "--profile", "lab"])
}

#[test]
fn an_imported_authority_is_trusted_until_it_is_removed() {
    let slapd = Slapd::start_ldaps();
    let workspace = over_ldaps(&slapd);
    let fingerprint = fingerprint(&workspace, &slapd.ca_file());
    doctor(&workspace).assert_code(1).assert_says("is not trusted");

    import(&workspace, &slapd.ca_file()).assert_code(0).assert_says("now trusted: CN=lab-authority");
    import(&workspace, &slapd.ca_file()).assert_code(0).assert_says("already trusted");
    doctor(&workspace).assert_code(0);
    workspace.idmtest(&["trust", "list"]).assert_says(&fingerprint).assert_says("You trust 1 certificate");

    workspace.idmtest(&["trust", "remove", &fingerprint]).assert_code(0).assert_says("no longer trusted");
    workspace.idmtest(&["trust", "remove", &fingerprint]).assert_code(2);
    doctor(&workspace).assert_code(1);
}

#[test]
fn a_store_that_another_program_wrote_is_trusted() {
    let slapd = Slapd::start_ldaps();
    let workspace = over_ldaps(&slapd);
    let files = [("-in", &*slapd.ca_file()), ("-out", &*store(&workspace))];
    openssl(&workspace, "pkcs12 -export -nokeys -passout pass:changeit", &files);
    doctor(&workspace).assert_code(0);
}

#[test]
fn a_store_of_an_old_or_a_new_java_keeps_every_entry_and_its_alias() {
    let certificates = Certificates::issue();
    for bytes in JAVA_STORES {
        let workspace = workspace();
        fs::write(store(&workspace), bytes).unwrap();
        let listed = workspace.idmtest(&["trust", "list"]);
        listed
            .assert_says("CN=old-vault")
            .assert_says("CN=added-with-keytool")
            .assert_says("1 public authority");
        assert!(!listed.stdout.contains("CN=public-authority"));
        workspace.idmtest(&["trust", "refresh"]).assert_code(0).assert_says("You trust 2 certificates");
        assert_eq!(fs::read(store(&workspace)).unwrap(), bytes);

        import(&workspace, &certificates.ca_file()).assert_code(0);

        workspace.idmtest(&["trust", "list", "--all"]).assert_says("CN=public-authority");
        let read =
            openssl(&workspace, "pkcs12 -nokeys -passin pass:changeit", &[("-in", &store(&workspace))]);
        let sha256 = fingerprint(&workspace, &certificates.ca_file()).replace(':', "").to_lowercase();
        for alias in ["mine", "publicauthority [jdk]", &format!("idmtest-{sha256}")] {
            assert!(read.contains(&format!("friendlyName: {alias}\n")), "{alias} is not in {read}");
        }
        assert_eq!(read.matches("BEGIN CERTIFICATE").count(), 4);
    }
}

#[test]
fn files_are_read_as_people_save_them() {
    let certificates = Certificates::issue();
    let [authority, server] = [certificates.ca_file(), certificates.certificate_file()]
        .map(|file| fs::read_to_string(file).unwrap());
    let chain = format!("\u{feff}The lab's chain\n{server}\n{authority}").replace('\n', "\r\n");
    let workspace = workspace()
        .file("chain.txt", chain)
        .file("cut.pem", format!("{authority}{}", server.get(..200).unwrap()))
        .file("notes.txt", "no certificate");
    openssl(&workspace, "x509 -outform der -out ca.cer", &[("-in", &certificates.ca_file())]);

    for (file, cause) in
        [("cut.pem", "number 2"), ("notes.txt", "holds no certificate"), ("gone", "cannot be read")]
    {
        import(&workspace, Path::new(file)).assert_code(2).assert_says(cause);
    }
    assert!(!store(&workspace).exists());
    import(&workspace, Path::new("ca.cer")).assert_says("now trusted: CN=lab-authority");
    import(&workspace, Path::new("chain.txt"))
        .assert_says("now trusted: CN=lab-server")
        .assert_says("already trusted: CN=lab-authority");
}

#[test]
fn a_store_that_cannot_be_read_or_holds_a_key_is_left_as_it_is() {
    let (workspace, certificates) = (workspace(), Certificates::issue());
    let (store, authority) = (store(&workspace), certificates.ca_file());
    let refuses = |cause: &str| {
        let before = fs::read(&store).unwrap();
        import(&workspace, &authority).assert_code(2).assert_says("truststore.p12").assert_says(cause);
        assert_eq!(fs::read(&store).unwrap(), before);
    };
    fs::write(&store, JAVA_STORES[1].split_at(500).0).unwrap();
    refuses("damaged");
    openssl(
        &workspace,
        "pkcs12 -export -nokeys -passout pass:other",
        &[("-in", &authority), ("-out", &store)],
    );
    refuses("`changeit`");
    let files = [
        ("-in", &*certificates.certificate_file()),
        ("-inkey", &*certificates.key_file()),
        ("-out", &*store),
    ];
    openssl(&workspace, "pkcs12 -export -passout pass:changeit", &files);
    refuses("private key");
}

#[test]
fn only_an_encrypted_connection_reads_the_store() {
    let slapd = Slapd::start_ldaps();
    let workspace = workspace().settings(slapd.settings());
    fs::write(store(&workspace), "damaged").unwrap();
    doctor(&workspace).assert_code(0);
    let workspace = workspace.settings(format!("idm.test.ldap.url: {}", slapd.ldaps_url()));
    doctor(&workspace).assert_code(1).assert_says("truststore.p12 cannot be read");
}

#[test]
fn imports_at_the_same_time_lose_nothing() {
    let (workspace, issued) = (workspace(), [Certificates::issue(), Certificates::issue()]);
    let files = issued.iter().flat_map(|one| [one.ca_file(), one.certificate_file()]);
    let started: Vec<_> =
        files.map(|file| workspace.spawn(&["trust", "import", file.to_str().unwrap()])).collect();
    for running in started {
        running.finish().assert_code(0);
    }
    workspace.idmtest(&["trust", "list"]).assert_says("You trust 4 certificates");
}
