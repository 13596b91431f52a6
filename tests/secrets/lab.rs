//! A lab that gives every secret back through every kind of system, and a workspace that knows them.

use std::collections::BTreeMap;

use axum::http::HeaderValue;
use axum::response::Response;
use fastrand::Rng;
use idmtest_test_lab::{Keyring, Postgres, Slapd, Workspace};
use serde_json::{Value, json};

use crate::awkward;
use crate::forms::{self, FORMS};
use crate::stub::{self, Seen, Stub};

/// The workspace supplies these.
pub const CONFIGURED: [&str; 13] = [
    "file",
    "long",
    "basic",
    "environment",
    "keychain",
    "bind",
    "jdbc",
    "oracle",
    "web",
    "client",
    "child",
    "option",
    "proxy",
];
/// The lab hands these out.
const ISSUED: [&str; 7] = ["access", "refresh", "captured", "computed", "jar", "redirect", "late"];
/// Scenarios spell these out or make them.
const WRITTEN: [&str; 5] = ["literal", "generated", "pin", "body", "broken"];
/// Where the engine cuts a wait's message, a value and a body, and the `max-output` of the command `short`.
pub const LIMITS: [usize; 4] = [300, 1024, 16_384, 200];

#[derive(Clone)]
pub struct Values {
    pub secrets: BTreeMap<&'static str, String>,
    /// One for each form. Nothing says that they are secret, so every output must show them.
    pub decoys: BTreeMap<&'static str, String>,
}

impl Values {
    fn new(seed: u64) -> Self {
        let random = &mut Rng::with_seed(seed);
        let mut secrets = BTreeMap::new();
        secrets.extend(CONFIGURED.into_iter().chain(WRITTEN).map(|name| (name, awkward::secret(random))));
        secrets.extend(ISSUED.map(|name| (name, awkward::token(random))));
        secrets.insert("long", awkward::long_secret(random, 60));
        // Oracle allows no quote in a password, and LDAP no sign in an attribute's name.
        secrets.insert("oracle", secrets["oracle"].replace('"', "!"));
        secrets.insert("attribute", (0..5).map(|_| awkward::word(random)).collect());
        Self { secrets, decoys: FORMS.iter().map(|(name, _)| (*name, awkward::secret(random))).collect() }
    }

    /// Four forms of a secret, and other ones for each name, so that a value stays short enough to be shown.
    fn sample(&self, name: &str) -> String {
        let place = self.secrets.keys().position(|known| *known == name).unwrap();
        let forms = FORMS.iter().cycle().skip(place * 4).take(if name == "long" { 1 } else { 4 });
        forms.map(|(_, form)| form(&self.secrets[name])).collect::<Vec<_>>().join(" | ")
    }

    /// A text that has a secret across the character `limit`.
    fn across(&self, limit: usize) -> String {
        format!("{}{} end", ". ".repeat((limit - 100) / 2), self.secrets["long"])
    }

    fn answer(&self, request: &Seen) -> Response {
        let secret = |name: &str| &self.secrets[name];
        let path: Vec<_> = request.path.split(['/', '?']).skip(1).collect();
        let with_header = |name, value: String| {
            let mut response = stub::json(200, "{}");
            response.headers_mut().insert::<&str>(name, HeaderValue::try_from(value).unwrap());
            response
        };
        match path[..] {
            ["oauth"] => stub::json(
                200,
                json!({ "access_token": secret("access"), "refresh_token": secret("refresh") }),
            ),
            ["refusing"] => {
                let said = format!("{} is not {}", request.header("authorization"), self.sample("client"));
                stub::json(401, json!({ "error": "invalid_client", "error_description": said }))
            }
            ["forms", name] => {
                let forms = FORMS.iter().map(|(form, write)| (form.to_string(), write(secret(name)).into()));
                stub::json(200, Value::Object(forms.collect()))
            }
            ["decoys", place] => {
                let three = FORMS.chunks(3).nth(place.parse().unwrap()).unwrap().iter();
                let forms = three.map(|(form, write)| (form.to_string(), write(&self.decoys[form]).into()));
                stub::json(200, Value::Object(forms.collect()))
            }
            ["sample", name] => {
                let mut response =
                    stub::json(500, json!({ "note": self.sample(name), "try": request.earlier }));
                response.headers_mut().insert("x-echo", forms::url(secret(name)).try_into().unwrap());
                response
            }
            ["issue", name] => stub::json(200, json!({ "id": secret(name) })),
            ["reveal", name] => stub::json(200, json!({ "sessionToken": secret(name) })),
            ["jar"] => with_header("set-cookie", format!("sid={}; Path=/; HttpOnly", secret("jar"))),
            ["redirect"] => {
                with_header("location", format!("/done#access_token={}", forms::url(secret("redirect"))))
            }
            ["across", limit] => stub::json(200, json!({ "note": self.across(limit.parse().unwrap()) })),
            ["text-across", limit] => stub::reply(200, "text/plain", self.across(limit.parse().unwrap())),
            ["huge"] => stub::reply(200, "text/plain", self.across(16 << 20)),
            _ => stub::json(
                200,
                json!({ "path": request.path, "sent": forms::base64(&request.header("authorization")) }),
            ),
        }
    }
}

pub struct Lab {
    pub values: Values,
    pub workspace: Workspace,
    pub web: Stub,
    _servers: (Slapd, Postgres, Keyring),
}

impl Lab {
    pub fn start(seed: u64) -> Self {
        let values = Values::new(seed);
        let answering = values.clone();
        let web = Stub::start(move |request| answering.answer(request));
        let (slapd, postgres, keyring) = (Slapd::start(), Postgres::start(), Keyring::start());
        let secret = |name: &str| values.secrets[name].as_str();
        let stored =
            ["file", "long", "attribute"].map(|name| format!("NOTE_{name}={}\n", secret(name))).concat();
        let workspace = Workspace::new(env!("CARGO_BIN_EXE_idmtest"))
            .keyring(&keyring)
            .settings(slapd.settings())
            .settings(format!("{:#}", profile(&values, &web, &postgres)))
            .secrets(format!("{stored}WEB_LOGIN={}\n", secret("basic")))
            .env("LAB_API_TOKEN", secret("environment"))
            .env("LAB_GATEWAY", format!("https://tester:{}@gateway.test", forms::url(secret("proxy"))))
            .file("requirements.csv", format!("id,title\nREQ-1,{}\n", forms::csv(secret("file"))));
        workspace
            .clone()
            .stdin(secret("keychain"))
            .idmtest(&["secrets", "set", "--profile", "lab", "STORED"])
            .assert_code(0);
        workspace.idmtest(&["commands", "approve", "--yes", "--profile", "lab"]).assert_code(0);
        let workspace = fill(&values, &slapd, &postgres, workspace);
        Self { values, workspace, web, _servers: (slapd, postgres, keyring) }
    }
}

fn profile(values: &Values, web: &Stub, postgres: &Postgres) -> Value {
    let secret = |name: &str| values.secrets[name].as_str();
    let with_login = web.url.replace("://", &format!("://tester:{}@", forms::url(secret("web"))));
    let client = json!({ "client-id": "tester", "client-secret": secret("client") });
    json!({
        "idm.test": {
            "report": { "client": format!("Client {}", secret("bind")), "project": "Project ${STORED}" },
            "ldap": { "user-dn": format!("cn=reader,ou=users,{}", Slapd::BASE_DN), "password": secret("bind") },
            "databases": {
                "hr.jdbc-url": format!("{}?user=reader&password={}", postgres.jdbc_url(), forms::url(secret("jdbc"))),
                "unused.jdbc-url": format!("jdbc:oracle:thin:reader/\"{}\"@db.test:1521:hr", secret("oracle")),
            },
            "rest": {
                "web": { "base-url": with_login },
                "basic": { "base-url": web.url, "username": "tester", "password": "${WEB_LOGIN}" },
                "oauth": { "base-url": web.url, "use-oauth": true, "oauth-client-name": "good" },
                "refused": { "base-url": web.url, "use-oauth": true, "oauth-client-name": "bad" },
            },
            "files.feed": { "path": "feed", "clock-skew": "1h" },
            "commands": {
                "show": {
                    "executable": "sh",
                    "args": ["-c", "cat \"feed/$0.txt\"; echo \"$LOGIN_SECRET $2\" >&2; exit 3", "{name}", "--password", secret("option")],
                    "params": { "name": "[a-z]+" },
                    "env": { "LOGIN_SECRET": secret("child") },
                },
                "unlock": { "executable": "echo", "args": ["--password", "{pin}"], "params": { "pin": ".+" } },
                "short": { "executable": "cat", "args": ["feed/across.txt"], "max-output": format!("{}B", LIMITS[3]) },
            },
        },
        "spring.security.oauth2.client": {
            "registration": { "good": client, "bad": client },
            "provider": {
                "good.token-uri": format!("{}/oauth", web.url),
                "bad.token-uri": format!("{}/refusing", web.url),
            },
        },
    })
}

/// Gives each secret an entry, a row and two files, and makes the accounts that the profile logs in as.
fn fill(values: &Values, slapd: &Slapd, postgres: &Postgres, workspace: Workspace) -> Workspace {
    let quoted = |text: &str| format!("'{}'", text.replace('\'', "''"));
    let entry = |name: &str, attribute: &str, value: &str| {
        let (base, value) = (Slapd::BASE_DN, forms::base64(value));
        format!(
            "dn: cn={name},ou=users,{base}\nobjectClass: person\ncn: {name}\nsn: x\n{attribute}:: {value}\n\n"
        )
    };
    let mut ldif = entry("reader", "userPassword", &values.secrets["bind"]);
    let mut sql = format!(
        "CREATE ROLE reader LOGIN SUPERUSER PASSWORD {}; CREATE TABLE notes (name text, note text);",
        quoted(&values.secrets["jdbc"])
    );
    let mut workspace = workspace.file("feed/across.txt", values.across(LIMITS[3]));
    for name in values.secrets.keys() {
        let sample = values.sample(name);
        ldif += &entry(name, "description", &sample);
        sql += &format!("INSERT INTO notes VALUES ('{name}', {});", quoted(&sample));
        workspace = workspace
            .file(&format!("feed/{name}.csv"), format!("note\n{}\n", forms::csv(&sample)))
            .file(&format!("feed/{name}.txt"), sample);
    }
    slapd.modify(&ldif);
    postgres.sql(&sql);
    workspace
}
