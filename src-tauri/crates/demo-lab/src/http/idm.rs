//! The identity manager's own API: its drivers, a report on each user, and the help desk's lock.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use quick_xml::escape::escape;
use serde_json::{Value, json};

use super::envelope::text_element;
use super::{Failure, Lab};
use crate::manager::{Driver, DriverState, Person};

pub fn routes() -> Router<Lab> {
    Router::new()
        .route("/drivers", get(list_drivers))
        .route("/drivers/{name}", get(read_driver))
        .route("/drivers/{name}/{action}", post(control_driver))
        .route("/users/{login}", get(report))
        .route("/users/{login}/{action}", post(lock_or_unlock))
}

async fn list_drivers(State(lab): State<Lab>) -> Json<Value> {
    Json(json!({ "drivers": lab.drivers().map(Driver::state).collect::<Vec<_>>() }))
}

async fn read_driver(State(lab): State<Lab>, Path(name): Path<String>) -> Result<Json<DriverState>, Failure> {
    Ok(Json(driver(&lab, &name)?.state()))
}

async fn control_driver(
    State(lab): State<Lab>,
    Path((name, action)): Path<(String, String)>,
) -> Result<Json<DriverState>, Failure> {
    let driver = driver(&lab, &name)?;
    match action.as_str() {
        "start" | "stop" => driver.set_running(action == "start"),
        "resync" => {
            let refusal = Failure(StatusCode::CONFLICT, format!("{name} sends nothing out of the vault"));
            lab.resync(driver).then_some(()).ok_or(refusal)?;
        }
        _ => return Err(Failure::not_found("action", &action)),
    }
    Ok(Json(driver.state()))
}

async fn report(State(lab): State<Lab>, Path(login): Path<String>) -> Result<impl IntoResponse, Failure> {
    let person = user(&lab, &login)?;
    let status = match (person.left, person.enabled) {
        (true, _) => "terminated",
        (false, false) => "locked",
        (false, true) => "active",
    };
    let list = |item: &str, names: &[String]| {
        let items: String = names.iter().map(|name| text_element(item, name)).collect();
        format!("<{item}s>{items}</{item}s>")
    };
    let content = [
        text_element("fullName", &person.full_name()),
        text_element("department", person.department.as_deref().unwrap_or_default()),
        text_element("status", status),
        list("role", &person.roles),
        list("resource", &person.resources),
    ];
    let xml =
        format!("<identity login=\"{}\">\n  {}\n</identity>\n", escape(person.login()), content.join("\n  "));
    Ok(([(CONTENT_TYPE, "application/xml; charset=utf-8")], xml))
}

async fn lock_or_unlock(
    State(lab): State<Lab>,
    Path((login, action)): Path<(String, String)>,
) -> Result<StatusCode, Failure> {
    let person = user(&lab, &login)?;
    let enabled = match action.as_str() {
        "lock" => false,
        "unlock" if person.left => return Err(Failure(StatusCode::CONFLICT, format!("{login} has left"))),
        "unlock" => true,
        _ => return Err(Failure::not_found("action", &action)),
    };
    let changed = lab.systems.vault.update(&person.dn, |entry| Person::set_enabled(entry, enabled));
    changed
        .map(|()| StatusCode::NO_CONTENT)
        .map_err(|refusal| Failure(StatusCode::CONFLICT, refusal.to_string()))
}

fn driver<'a>(lab: &'a Lab, name: &str) -> Result<&'a Driver, Failure> {
    lab.drivers().find(|driver| driver.name == name).ok_or_else(|| Failure::not_found("driver", name))
}

fn user(lab: &Lab, login: &str) -> Result<Person, Failure> {
    Person::find(&lab.systems.vault, login).ok_or_else(|| Failure::not_found("user", login))
}
