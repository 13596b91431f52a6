use reqwest::Method;
use serde_json::json;

use crate::support::{Lab, VAULT, add_person, eventually, json};

#[tokio::test]
async fn the_token_endpoint_checks_the_client_and_the_grant() {
    let lab = Lab::start().await;
    let [id, secret] = lab.client_credentials();
    for (grant, secret, status, error) in [
        ("client_credentials", secret, 200, None),
        ("client_credentials", "wrong", 401, Some("invalid_client")),
        ("password", secret, 400, Some("unsupported_grant_type")),
    ] {
        let in_header = lab.token_request().basic_auth(id, Some(secret)).form(&[("grant_type", grant)]);
        let in_body =
            lab.token_request().form(&[("grant_type", grant), ("client_id", id), ("client_secret", secret)]);
        for request in [in_header, in_body] {
            let answer = json(request).await;
            assert_eq!((answer.0, answer.1["error"].as_str()), (status, error));
        }
    }
}

#[tokio::test]
async fn every_service_refuses_a_missing_or_wrong_login() {
    let lab = Lab::start().await;
    for url in [
        format!("{}/accounts", lab.setting("idm.test.rest.expenses", "base-url")),
        format!("{}/drivers/hr/stop", lab.setting("idm.test.rest.idm", "base-url")),
        lab.setting("idm.test.soap", "url").into(),
        lab.setting("idm.test.soap", "resource-url").into(),
    ] {
        let post = || lab.http.post(&url);
        let user = lab.setting("idm.test.soap", "username");
        for request in [post(), post().bearer_auth("wrong"), post().basic_auth(user, Some("wrong"))] {
            assert_eq!(json(request).await.0, 401, "{url}");
        }
    }
}

#[tokio::test]
async fn an_account_can_be_created_changed_and_deleted() {
    let lab = Lab::start().await;
    let send = async |method, path, body| json(lab.expenses(method, path).await.json(&body)).await;
    assert_eq!(send(Method::POST, "/accounts", json!({ "login": "jo" })).await.0, 201);
    assert_eq!(send(Method::POST, "/accounts", json!({ "login": "jo" })).await.0, 409);
    assert_eq!(send(Method::POST, "/accounts", json!({})).await.0, 400);
    assert_eq!(send(Method::PATCH, "/accounts/jo", json!({ "login": "bo" })).await.0, 400);
    assert_eq!(
        send(Method::PATCH, "/accounts/jo", json!({ "limit": 500 })).await,
        (200, json!({ "login": "jo", "active": true, "roles": [], "limit": 500 }))
    );
    assert_eq!(json(lab.expenses(Method::GET, "/accounts").await).await.1["total"], 4);
    for (method, status) in [(Method::DELETE, 204), (Method::DELETE, 404), (Method::GET, 404)] {
        assert_eq!(json(lab.expenses(method, "/accounts/jo").await).await.0, status);
    }
}

#[tokio::test]
async fn the_xml_report_keeps_names_as_text_and_shows_a_lock() {
    let lab = Lab::start().await;
    assert_eq!(add_person(&mut lab.ldap(VAULT).await, "cn=a&b,ou=users,o=data", &[("sn", "<B>")]).await, 0);
    for (action, status, active) in [("lock", "locked", false), ("unlock", "active", true)] {
        assert_eq!(json(lab.idm(Method::POST, &format!("/users/a%26b/{action}"))).await.0, 204);
        let response = lab.idm(Method::GET, "/users/a%26b").send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "application/xml; charset=utf-8");
        let xml = response.text().await.unwrap();
        for part in
            ["login=\"a&amp;b\"", "<fullName>&lt;B&gt;</fullName>", &format!("<status>{status}</status>")]
        {
            assert!(xml.contains(part), "{xml}");
        }
        eventually(async || lab.badge_is_active("a&b").await, Some(active)).await;
    }
}
