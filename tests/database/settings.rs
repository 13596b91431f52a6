use idmtest_test_lab::closed_port;

use crate::{ANSWERS, workspace};

#[test]
fn settings_that_cannot_work_stop_the_run_before_it_starts() {
    let host = format!("127.0.0.1:{}", closed_port());
    let at = |url: &str| format!("hr: {{ jdbc-url: '{}', username: a }}", url.replace("HOST", &host));
    for (settings, says) in [
        (at("jdbc:postgresql://HOST/hr").replace("hr:", "hrs:"), "did you mean `hrs`"),
        ("hr: { username: a }".into(), "IDM_TEST_DATABASES_HR_JDBCURL) is not set"),
        (at("jdbc:postgresql://HOST/hr").replace("username", "label"), "`idm.test.databases.hr.username`"),
        (at("postgres://a:Kite-6120@HOST/hr"), "must be a JDBC URL"),
        (at("jdbc:postgresql://a:Kite-6120@HOST/hr"), "no login before it"),
        (at("jdbc:postgresql://HOST,HOST/hr"), "with one host"),
        (at("jdbc:postgresql://HOST/hr?sslmode=always&password=Kite-6120"), "`sslmode` must be one of"),
        (at("jdbc:postgresql://HOST/hr?host=elsewhere"), "the option `host`"),
        (at("jdbc:mysql://a:Kite-6120@HOST/hr"), "no login before it"),
        (at("jdbc:mysql:loadbalance://HOST,HOST/hr"), "with one host"),
        (at("jdbc:mysql://HOST/hr?password=Kite-6120&useSSL=maybe"), "`useSSL` must be one of"),
        (at("jdbc:mysql://HOST/hr?socksProxyHost=x"), "the option `socksProxyHost`"),
        (at("jdbc:mysql://HOST/hr?serverTimezone=Mars"), "must be a time zone"),
        (at("jdbc:mysql://HOST/hr?allowPublicKeyRetrieval=false"), "only on an encrypted connection"),
        (at("jdbc:mariadb://HOST/hr?serverSslCert=ca.pem"), "idm.test.databases.hr.tls.ca-file"),
        (
            at("jdbc:mysql://HOST/hr?useSSL=false").replace("a }", "a, tls: { insecure: true } }"),
            "is not encrypted",
        ),
        (at("jdbc:mysql://HOST/hr").replace("a }", "a, tls: { min-version: '1.3' } }"), "tls.min-version"),
        (at("jdbc:sqlite:hr.db").replace("a }", "a, tls: { insecure: true } }"), "tls.insecure"),
        (at("jdbc:postgresql://HOST/hr?gssEncMode=require"), "the option `gssEncMode`"),
        (at("jdbc:db2://HOST/hr"), "a jdbc:db2: database, which is not supported"),
        (at("jdbc:jtds:sybase://HOST/hr"), "a jdbc:jtds:sybase: database"),
        (at("jdbc:oracle:oci:a/Kite-6120@HOST:hr"), "of the form jdbc:oracle:thin:"),
        (
            at("jdbc:oracle:thin:a/Kite-6120@HOST:hr?oracle.net.encryption_client=REQUIRED"),
            "encryption_client",
        ),
        (
            at("jdbc:sqlserver://HOST;password=Kite-6120;columnEncryptionSetting=Enabled"),
            "columnEncryptionSetting",
        ),
        (at("jdbc:sqlserver://HOST/hr;password=Kite-6120"), "of the form jdbc:sqlserver:"),
        (at("jdbc:h2:mem:test"), "a database in memory"),
        (at("jdbc:derby:memory:test"), "a database in memory"),
        (at("jdbc:sqlite::memory:"), "a database in memory"),
        (at("jdbc:sqlite:"), "a database in memory"),
        (at("jdbc:sqlite:file:hr.db?mode=memory"), "a database in memory"),
        (at("jdbc:sqlite:hr.db"), "there is no database file at"),
    ] {
        let workspace = workspace().settings(format!("idm.test.databases: {{ {settings} }}"));
        let run = workspace.scenario("a.yaml", format!("name: A\nsteps:\n  - {ANSWERS}")).run();
        run.assert_code(2).assert_says(says).assert_no_leak("Kite-6120");
        assert!(!run.workspace.path().join("hr.db").exists());
    }
}
