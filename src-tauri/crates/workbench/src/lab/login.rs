//! "How to log in" to a REST service: one choice in the form, which several settings spell out.

use idmtest_messages::{Message, msg};
use idmtest_settings::Settings;

use super::field::{Home, LabField, choice, secret, text};
use super::system::{SystemId, resolved, same_name, written};

pub(super) const LOGIN: &str = "login";
pub(super) const CLIENT_NAME: &str = "oauth-client-name";
const USE_OAUTH: &str = "use-oauth";
const GRANT_TYPE: &str = "authorization-grant-type";

const BASIC: &str = "basic";
const BEARER_TOKEN: &str = "bearer-token";
const API_KEY: &str = "api-key";
const API_KEY_HEADER: &str = "api-key-header";
/// The OAuth choices are named as their grant types are.
const CLIENT_CREDENTIALS: &str = "client_credentials";
const PASSWORD_GRANT: &str = "password";
const OAUTH: [&str; 2] = [CLIENT_CREDENTIALS, PASSWORD_GRANT];

pub(super) fn usual_fields() -> Vec<LabField> {
    let logins = [
        (BASIC, msg!("lab-login-basic")),
        (BEARER_TOKEN, msg!("lab-bearer-token")),
        (API_KEY, msg!("lab-api-key")),
        (CLIENT_CREDENTIALS, msg!("lab-login-oauth")),
        (PASSWORD_GRANT, msg!("lab-login-password-grant")),
    ];
    let of_user = |field: LabField| field.when(LOGIN, PASSWORD_GRANT).of_client().required();
    vec![
        choice(LOGIN, msg!("lab-login"), logins).stored_as(USE_OAUTH),
        text("username", msg!("lab-username")).when(LOGIN, BASIC).help(msg!("lab-no-login-help")),
        secret("password", msg!("lab-password")).when(LOGIN, BASIC),
        secret(BEARER_TOKEN, msg!("lab-bearer-token")).when(LOGIN, BEARER_TOKEN).required(),
        secret(API_KEY, msg!("lab-api-key")).when(LOGIN, API_KEY).required(),
        text(API_KEY_HEADER, msg!("lab-api-key-header")).when(LOGIN, API_KEY).default("X-API-Key"),
        endpoint("token-uri", msg!("lab-token-url"))
            .example("https://login.example.com/oauth2/token")
            .required(),
        oauth(text("client-id", msg!("lab-client-id"))).of_client().required(),
        oauth(secret("client-secret", msg!("lab-client-secret"))).of_client().required(),
        of_user(text("oauth-username", msg!("lab-username")).stored_as("username")),
        of_user(secret("oauth-password", msg!("lab-password")).stored_as("password")),
        oauth(text("scope", msg!("lab-scope"))).of_client().help(msg!("lab-scope-help")),
    ]
}

pub(super) fn advanced_fields() -> Vec<LabField> {
    let methods =
        [("client_secret_basic", msg!("lab-in-header")), ("client_secret_post", msg!("lab-in-body"))];
    vec![
        oauth(choice("client-authentication-method", msg!("lab-client-method"), methods)).of_client(),
        oauth(text(CLIENT_NAME, msg!("lab-client-name"))).help(msg!("lab-client-name-help")),
        endpoint("revocation-uri", msg!("lab-revocation-url")).help(msg!("lab-revocation-url-help")),
    ]
}

fn oauth(field: LabField) -> LabField {
    field.when_any(LOGIN, &OAUTH)
}

fn endpoint(key: &'static str, label: Message) -> LabField {
    oauth(text(key, label)).address().of_provider()
}

/// The choice that a service's settings amount to.
pub(super) fn chosen(id: &SystemId, settings: &Settings) -> &'static str {
    let own = settings.section(&id.key(settings));
    let has = |key| own.unresolved_text(key).is_some();
    if uses_oauth(id, settings) {
        let grant = resolved(settings, &id.key_of(settings, &grant_type()));
        if grant.is_some_and(|grant| same_name(&grant, PASSWORD_GRANT)) {
            PASSWORD_GRANT
        } else {
            CLIENT_CREDENTIALS
        }
    } else if has(BEARER_TOKEN) {
        BEARER_TOKEN
    } else if has(API_KEY) || has(API_KEY_HEADER) {
        API_KEY
    } else {
        BASIC
    }
}

/// What a service's own settings need for `login`: the switch, and no login that contradicts it.
pub(super) fn own_changes(
    id: &SystemId,
    settings: &Settings,
    login: &str,
) -> Vec<(LabField, Option<&'static str>)> {
    let is_oauth = OAUTH.contains(&login);
    let is_set = |field: &LabField| written(settings, &id.key_of(settings, field)).is_some();
    let contradicts = |field: &LabField| match field.when.as_ref().map(|(_, logins)| logins.as_slice()) {
        Some([BASIC]) if is_oauth => false,
        Some([other]) => field.home == Home::System && *other != login && is_set(field),
        _ => false,
    };
    let change = |field: LabField| match field.key {
        LOGIN => (is_oauth != uses_oauth(id, settings))
            .then_some((field, Some(if is_oauth { "true" } else { "false" }))),
        _ => contradicts(&field).then_some((field, None)),
    };
    usual_fields().into_iter().filter_map(change).collect()
}

/// What its OAuth client needs for `login`: the grant type, and no user left over from the other grant.
pub(super) fn client_changes(
    id: &SystemId,
    settings: &Settings,
    login: &'static str,
) -> Vec<(LabField, Option<&'static str>)> {
    let is_left_over = |field: &LabField| {
        login == CLIENT_CREDENTIALS
            && field.when == Some((LOGIN, vec![PASSWORD_GRANT]))
            && written(settings, &id.key_of(settings, field)).is_some()
    };
    let cleared = usual_fields().into_iter().filter(is_left_over).map(|field| (field, None));
    OAUTH.contains(&login).then(|| (grant_type(), Some(login))).into_iter().chain(cleared).collect()
}

pub(super) fn uses_oauth(id: &SystemId, settings: &Settings) -> bool {
    settings.section(&id.key(settings)).boolean(USE_OAUTH).is_ok_and(|on| on == Some(true))
}

fn grant_type() -> LabField {
    text(LOGIN, msg!("lab-login")).stored_as(GRANT_TYPE).of_client()
}
