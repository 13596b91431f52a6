//! The grammar of `jdbc:oracle:thin:` URLs. The library's own drops what it does not know, and knows no SID form.

const USUAL_PORT: u16 = 1521;
const MAX_DEPTH: usize = 8;
/// The parts of `CONNECT_DATA` that say which database is meant.
const SERVICE_KEYS: [&str; 4] = ["SERVICE_NAME", "SID", "INSTANCE_NAME", "SERVER"];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct OracleUrl {
    pub user: Option<String>,
    pub password: Option<String>,
    /// A name from `tnsnames.ora`, in place of targets.
    pub alias: Option<String>,
    pub targets: Vec<OracleTarget>,
    /// What follows `?`, and whatever else a descriptor holds.
    pub options: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OracleTarget {
    pub addresses: Vec<OracleAddress>,
    pub service: Vec<(&'static str, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OracleAddress {
    pub host: String,
    pub port: u16,
    pub is_tcps: bool,
}

impl OracleUrl {
    /// `location` is what follows `jdbc:oracle:`.
    pub fn parse(location: &str) -> Option<Self> {
        let (_, rest) = location.split_once(':').filter(|(driver, _)| driver.eq_ignore_ascii_case("thin"))?;
        let (login, place) = idmtest_engine::mask::oracle_login(rest)?;
        let (user, password) = login.split_once('/').unwrap_or((login, ""));
        let password = password.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(password);
        let [user, password] = [user, password].map(|part| (!part.is_empty()).then(|| part.to_owned()));
        Self { user, password, ..Self::default() }.at(place.strip_prefix('@')?)
    }

    /// Adds what follows the `@`.
    pub(super) fn at(mut self, place: &str) -> Option<Self> {
        let place = place.trim();
        let query = if place.starts_with('(') {
            let (node, rest) = Node::parse(place, MAX_DEPTH)?;
            self.read_descriptions(node)?;
            if rest.is_empty() { rest } else { rest.strip_prefix('?')? }
        } else {
            let (place, query) = place.split_once('?').unwrap_or((place, ""));
            match is_name(place) {
                true => self.alias = Some(place.into()),
                false => self.targets.push(sid_form(place).or_else(|| easy_connect(place))?),
            }
            query
        };
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').filter(|(name, _)| is_name(name.trim()))?;
            self.options.push((name.trim().into(), value.trim().trim_matches('"').into()));
        }
        (self.alias.is_some() || !self.targets.is_empty()).then_some(self)
    }

    fn read_descriptions(&mut self, node: Node) -> Option<()> {
        match node.key.as_str() {
            "DESCRIPTION_LIST" => {
                node.children.into_iter().try_for_each(|child| self.read_descriptions(child))
            }
            "DESCRIPTION" => {
                let mut target = OracleTarget::default();
                node.children.into_iter().try_for_each(|child| self.read_part(child, &mut target))?;
                let is_named = target.service.iter().any(|(key, _)| SERVICE_KEYS[..2].contains(key));
                (is_named && !target.addresses.is_empty()).then(|| self.targets.push(target))
            }
            _ => node.children.is_empty().then(|| self.options.push((node.key, node.value))),
        }
    }

    fn read_part(&mut self, node: Node, target: &mut OracleTarget) -> Option<()> {
        match (node.key.as_str(), SERVICE_KEYS.into_iter().find(|key| *key == node.key)) {
            (_, Some(key)) => target.service.push((key, is_name(&node.value).then_some(node.value)?)),
            ("ADDRESS_LIST" | "CONNECT_DATA" | "SECURITY", _) => {
                node.children.into_iter().try_for_each(|child| self.read_part(child, target))?;
            }
            ("ADDRESS", _) => {
                let (mut host, mut port, mut protocol) = (None, None, "tcp".to_owned());
                for Node { key, value, .. } in node.children {
                    match key.as_str() {
                        "HOST" => host = Some(value),
                        "PORT" => port = Some(value),
                        "PROTOCOL" => protocol = value,
                        _ => self.options.push((key, value)),
                    }
                }
                target.addresses.push(address(&protocol, &host?, port.as_deref())?);
            }
            _ => self.options.push((node.key, node.value)),
        }
        Some(())
    }
}

impl OracleTarget {
    /// The library would otherwise sleep for a second after a failure.
    pub fn descriptor(&self) -> String {
        let address = |OracleAddress { host, port, is_tcps }: &OracleAddress| {
            format!(
                "(ADDRESS=(PROTOCOL={})(HOST={host})(PORT={port}))",
                if *is_tcps { "tcps" } else { "tcp" }
            )
        };
        let addresses: String = self.addresses.iter().map(address).collect();
        let service: String = self.service.iter().map(|(key, value)| format!("({key}={value})")).collect();
        format!("(DESCRIPTION=(RETRY_DELAY=0){addresses}(CONNECT_DATA={service}))")
    }
}

/// `(KEY=value)` or `(KEY=(…)(…))`.
struct Node {
    key: String,
    value: String,
    children: Vec<Node>,
}

impl Node {
    fn parse(text: &str, depth: usize) -> Option<(Self, &str)> {
        let (key, rest) = text.strip_prefix('(')?.split_once('=').filter(|(key, _)| is_name(key.trim()))?;
        let (mut rest, mut value, mut children) = (rest.trim_start(), "", Vec::new());
        while rest.starts_with('(') {
            let (child, after) = Self::parse(rest, depth.checked_sub(1)?)?;
            children.push(child);
            rest = after;
        }
        if children.is_empty() {
            (value, rest) = match rest.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"')?,
                None => rest.split_at(rest.find(')')?),
            };
        }
        let node = Self { key: key.trim().to_uppercase(), value: value.trim().into(), children };
        Some((node, rest.trim_start().strip_prefix(')')?.trim_start()))
    }
}

/// `host:port:SID`
fn sid_form(place: &str) -> Option<OracleTarget> {
    let (server, sid) = place.trim_start_matches("//").rsplit_once(':').filter(|(_, sid)| is_name(sid))?;
    let (host, port) = server.rsplit_once(':')?;
    Some(OracleTarget {
        addresses: vec![address("tcp", host, Some(port))?],
        service: vec![("SID", sid.into())],
    })
}

/// `protocol://host,host:port/service:server/instance`, where a port also serves the hosts before it.
fn easy_connect(place: &str) -> Option<OracleTarget> {
    let (protocol, place) = place.split_once("://").unwrap_or(("tcp", place.trim_start_matches("//")));
    let (servers, rest) = place.split_once('/')?;
    let (mut addresses, mut port) = (Vec::new(), None);
    for server in servers.rsplit([',', ';']) {
        let own = server.rsplit_once(':').filter(|_| !server.ends_with(']'));
        port = own.map(|(_, port)| port).or(port);
        addresses.push(address(protocol, own.map_or(server, |(host, _)| host), port)?);
    }
    addresses.reverse();
    let (rest, instance) = rest.split_once('/').unwrap_or((rest, ""));
    let (name, server) = rest.split_once(':').unwrap_or((rest, ""));
    let parts = [("SERVICE_NAME", name), ("SERVER", server), ("INSTANCE_NAME", instance)];
    let given = parts.into_iter().filter(|(key, value)| *key == "SERVICE_NAME" || !value.is_empty());
    let service = given.map(|(key, value)| is_name(value).then(|| (key, value.to_owned())));
    Some(OracleTarget { addresses, service: service.collect::<Option<_>>()? })
}

fn address(protocol: &str, host: &str, port: Option<&str>) -> Option<OracleAddress> {
    let is_tcps = protocol.eq_ignore_ascii_case("tcps");
    let host = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
    let is_host = is_name(host) || host.parse::<std::net::Ipv6Addr>().is_ok();
    let port = port.map_or(Some(USUAL_PORT), |port| port.parse().ok().filter(|port| *port != 0))?;
    (is_host && (is_tcps || protocol.eq_ignore_ascii_case("tcp"))).then(|| OracleAddress {
        host: host.into(),
        port,
        is_tcps,
    })
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|one| one.is_ascii_alphanumeric() || "._-$#+".contains(one))
}
