//! What the URL's options and the settings ask for, as Microsoft's JDBC driver and jTDS understand them.

use idmtest_messages::msg;
use idmtest_settings::{Section, SettingsError};
use tiberius::{AuthMethod, Config, EncryptionLevel};

use super::url::{SqlServerUrl, parse_port, split_instance};
use crate::Surroundings;
use crate::db::URL_KEY;
use crate::db::options::UrlOptions;
use crate::tls::{Tls, keys};

pub(super) const USUAL_PORT: u16 = 1433;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::db) enum Flavour {
    Microsoft,
    Jtds,
}

#[derive(Clone)]
pub(super) struct Place {
    pub(super) host: String,
    /// SQL Server Browser is asked for its port. If it does not answer, `port` is tried.
    pub(super) instance: Option<String>,
    pub(super) port: Option<u16>,
}

impl Place {
    pub(super) fn shown(&self) -> String {
        match &self.instance {
            Some(instance) => format!("{}\\{instance}", self.host),
            None if self.host.contains(':') => format!("[{}]:{}", self.host, self.port.unwrap_or(USUAL_PORT)),
            None => format!("{}:{}", self.host, self.port.unwrap_or(USUAL_PORT)),
        }
    }
}

pub(super) struct Settings {
    pub(super) place: Place,
    /// All but the place and the certificate.
    pub(super) config: Config,
    pub(super) security: Security,
}

pub(super) struct Security {
    pub(super) tls: Tls,
    pub(super) level: EncryptionLevel,
    pub(super) checks_certificate: bool,
    name_in_certificate: Option<String>,
}

impl Security {
    fn read(
        options: &mut UrlOptions<'_>,
        flavour: Flavour,
        section: &Section,
        tls: Tls,
    ) -> Result<Self, SettingsError> {
        use EncryptionLevel::{NotSupported, Off, Required, Strict};
        let (level, trusts_any) = match flavour {
            Flavour::Microsoft => {
                let on = [("true", Required), ("mandatory", Required), ("yes", Required), ("strict", Strict)];
                // `Off` still encrypts the login, and everything where the server insists.
                let off = [("false", Off), ("optional", Off), ("no", Off)];
                let level = options.take_choice("encrypt", &[&on[..], &off].concat())?.unwrap_or(Required);
                // As with JDBC, nothing in the URL turns off the check of a strict connection.
                (level, level != Strict && options.take_flag("trustServerCertificate")? == Some(true))
            }
            Flavour::Jtds => {
                let modes = [
                    ("off", (NotSupported, false)),
                    ("request", (Required, true)),
                    ("require", (Required, true)),
                    ("authenticate", (Required, false)),
                ];
                options.take_choice("ssl", &modes)?.unwrap_or((NotSupported, false))
            }
        };
        let setting = section.setting(URL_KEY);
        if matches!(level, Off | NotSupported) {
            let option = if flavour == Flavour::Jtds { "ssl=authenticate" } else { "encrypt=true" };
            tls.refuse_any(msg!("sqlserver-encrypt", option = option, setting = setting))?;
        } else if let Some(first) = tls.any_setting().filter(|_| trusts_any && !tls.is_insecure()) {
            return Err(SettingsError(msg!("sqlserver-trusts-any", first = first, setting = setting)));
        }
        let checks_certificate = matches!(level, Required | Strict) && !trusts_any && !tls.is_insecure();
        Ok(Self {
            tls,
            level,
            checks_certificate,
            name_in_certificate: options.take("hostNameInCertificate"),
        })
    }

    /// It claims to be encrypted, yet takes any certificate.
    pub(super) fn is_insecure(&self) -> bool {
        !self.checks_certificate && matches!(self.level, EncryptionLevel::Required | EncryptionLevel::Strict)
    }

    /// Azure's URLs give a wildcard, which stands for whichever of its hosts is reached.
    pub(super) fn name_for<'a>(&'a self, host: &'a str) -> &'a str {
        let covers_host = |name: &str| {
            name.strip_prefix('*').is_some_and(|domain| host.to_lowercase().ends_with(&domain.to_lowercase()))
        };
        self.name_in_certificate.as_deref().filter(|name| !covers_host(name)).unwrap_or(host)
    }
}

/// `location` is what follows `sqlserver:`. Also gives the names of the options that are ignored.
pub(super) fn read(
    location: &str,
    flavour: Flavour,
    section: &Section,
    surroundings: &Surroundings,
) -> Result<(Settings, Vec<String>), SettingsError> {
    let malformed = || section.invalid(URL_KEY, msg!("sqlserver-wanted-url"));
    let mut url = SqlServerUrl::parse(location).ok_or_else(malformed)?;
    let mut options = UrlOptions::new(std::mem::take(&mut url.options), section, &surroundings.secrets);
    options.refuse(cannot_honour)?;
    if flavour == Flavour::Microsoft && url.database.is_some() {
        return Err(malformed());
    }
    let place = read_place(&url, &mut options, flavour).ok_or_else(malformed)?;
    let tls = Tls::read(section, keys::DATABASE, surroundings)?;
    let security = Security::read(&mut options, flavour, section, tls)?;
    if security.checks_certificate {
        let advise = |name| {
            SettingsError(msg!("sqlserver-java-store", setting = section.setting(URL_KEY), name = name))
        };
        let stores = ["trustStore", "serverCertificate"];
        stores.into_iter().find(|name| options.take(name).is_some()).map(advise).map_or(Ok(()), Err)?;
    }
    // The other driver's way to ask for encryption would otherwise be lost.
    options.refuse(|name, value| {
        flavour == Flavour::Jtds && name == "encrypt" && !["false", "no", "optional"].contains(&value)
    })?;

    let mut config = Config::new();
    config.encryption(security.level);
    config.authentication(read_login(&mut options, flavour, section, surroundings)?);
    let application = either(&mut options, ["applicationName", "appName"]);
    config.application_name(application.as_deref().unwrap_or("idmtest"));
    if let Some(database) = either(&mut options, ["databaseName", "database"]).or(url.database) {
        config.database(database);
    }
    if let Some(workstation) = either(&mut options, ["workstationID", "wsid"]) {
        config.client_name(workstation);
    }
    let intents = [("ReadWrite", false), ("ReadOnly", true)];
    config.readonly(options.take_choice("applicationIntent", &intents)?.unwrap_or(false));
    config.multi_subnet_failover(options.take_flag("multiSubnetFailover")?.unwrap_or(false));
    config.lossy_utf16_decoding(true);
    // Ours apply instead.
    config.handshake_timeout(None);
    config.command_timeout(None);
    Ok((Settings { place, config, security }, options.ignored()))
}

fn either(options: &mut UrlOptions<'_>, names: [&str; 2]) -> Option<String> {
    let [first, second] = names.map(|name| options.take(name));
    first.or(second)
}

/// An option outranks the same part before the first `;`.
fn read_place(url: &SqlServerUrl, options: &mut UrlOptions<'_>, flavour: Flavour) -> Option<Place> {
    let (host, named) = split_instance(&either(options, ["serverName", "server"]).unwrap_or_default())?;
    let instance = either(options, ["instanceName", "instance"]).or(named).or_else(|| url.instance.clone());
    let port = match either(options, ["portNumber", "port"]) {
        Some(port) => Some(parse_port(&port)?),
        None => url.port,
    };
    let host = host.or_else(|| url.host.clone()).filter(|host| host != ".");
    // Given both, Microsoft's driver goes by the port and jTDS by the instance.
    let instance = instance.filter(|_| flavour == Flavour::Jtds || port.is_none());
    Some(Place { host: host.unwrap_or_else(|| "localhost".into()), instance, port })
}

fn read_login(
    options: &mut UrlOptions<'_>,
    flavour: Flavour,
    section: &Section,
    surroundings: &Surroundings,
) -> Result<AuthMethod, SettingsError> {
    let in_url = [either(options, ["user", "userName"]), options.take("password")];
    let set = [section.filled_text("username")?, section.text("password")?.filter(|text| !text.is_empty())];
    in_url[1].iter().chain(&set[1]).for_each(|password| surroundings.secrets.add(password));
    // The settings outrank the URL for Microsoft's driver, and not for jTDS.
    let ([user, password], [other_user, other_password]) =
        if flavour == Flavour::Jtds { (in_url, set) } else { (set, in_url) };
    let (user, password) = (user.or(other_user), password.or(other_password).unwrap_or_default());

    options.take_choice("authentication", &[("SqlPassword", ()), ("NotSpecified", ())])?;
    let is_integrated = options.take_flag("integratedSecurity")? == Some(true);
    let schemes = [("nativeAuthentication", false), ("NTLM", true)];
    let is_ntlm = is_integrated && options.take_choice("authenticationScheme", &schemes)? == Some(true);
    let domain = if is_ntlm || flavour == Flavour::Jtds { options.take("domain") } else { None };
    let account = match (user, domain) {
        (Some(user), Some(domain)) => Some(format!("{domain}\\{user}")),
        (Some(user), None) if is_ntlm => Some(user),
        _ if is_integrated && !is_ntlm => None,
        (None, Some(_)) if !is_ntlm => None,
        (Some(user), None) => return Ok(AuthMethod::sql_server(user, password)),
        (None, _) => return Err(section.missing("username")),
    };
    windows_login(account, &password)
        .ok_or_else(|| SettingsError(msg!("sqlserver-windows-only", setting = section.setting(URL_KEY))))
}

/// Without an account, it is that of whoever runs the program.
#[cfg(windows)]
fn windows_login(account: Option<String>, password: &str) -> Option<AuthMethod> {
    Some(account.map_or(AuthMethod::Integrated, |account| AuthMethod::windows(account, password)))
}

#[cfg(not(windows))]
fn windows_login(_: Option<String>, _: &str) -> Option<AuthMethod> {
    None
}

/// Options that protect the connection, choose who logs in, or change where it leads.
fn cannot_honour(name: &str, value: &str) -> bool {
    match name {
        "columnencryptionsetting" => value == "enabled",
        "fips" | "namedpipe" | "usekerberos" => value == "true",
        "sslprotocol" => value == "tlsv1.3",
        "servertype" => !["1", "sqlserver"].contains(&value),
        "accesstoken" | "accesstokencallbackclass" | "clientcertificate" | "clientkey" => true,
        "socketfactoryclass" | "trustmanagerclass" => true,
        // ADO.NET's words for the server and the database.
        "data source" | "initial catalog" => true,
        _ => false,
    }
}
