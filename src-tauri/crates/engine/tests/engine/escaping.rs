//! Inserted values are escaped for DNs and URLs, and on request for other places.

use serde_json::json;

use crate::toy::{codes, resolved};

fn inserted(param: &str, template: &str, value: &str) -> Result<String, String> {
    let found = resolved(
        &json!({ "x": value }).to_string(),
        param,
        &json!(template.replace("X", "${f.x}")).to_string(),
    )?;
    Ok(found.as_str().unwrap().to_owned())
}

#[test]
fn a_value_inside_a_dn_is_escaped_and_whole_parts_are_not() {
    for (template, value, expected) in [
        ("cn=X,ou=users", "Doe, Jo", r"cn=Doe\, Jo,ou=users"),
        ("cn=X,ou=users", "a,ou=admins", r"cn=a\,ou=admins,ou=users"),
        ("cn=X,ou=users", r#"#a+"<>; "#, r#"cn=\#a\+\"\<\>\;\ ,ou=users"#),
        ("cn=Dr X", "#1", "cn=Dr #1"),
        ("cn=X", r"Doe\, Jo\2C a\z", r"cn=Doe\, Jo\2C a\\z"),
        (r"cn=a\,X", "b,c", r"cn=a\,b\,c"),
        ("X", "cn=a,ou=b", "cn=a,ou=b"),
        ("X,ou=c", "cn=a,ou=b", "cn=a,ou=b,ou=c"),
        ("cn=a,X", "ou=b,o=c", "cn=a,ou=b,o=c"),
        ("ou=usersX", ",o=data", "ou=users,o=data"),
        ("cn=${f.x|raw}", "a,ou=b", "cn=a,ou=b"),
    ] {
        assert_eq!(inserted("dn", template, value).as_deref(), Ok(expected));
    }
}

#[test]
fn among_attributes_only_those_that_hold_dns_are_escaped() {
    let found = resolved(
        "{ x: 'Doe, Jo' }",
        "attributes",
        "{ Member: { add: ['cn=${f.x}'], matches: 'cn=${f.x}' }, description: 'cn=${f.x}' }",
    );
    assert_eq!(
        found,
        Ok(
            json!({ "Member": { "add": [r"cn=Doe\, Jo"], "matches": "cn=Doe, Jo" }, "description": "cn=Doe, Jo" })
        )
    );
}

#[test]
fn a_value_inside_a_url_is_escaped_for_its_segment_or_query() {
    for (template, value, expected) in [
        ("/users/X", "Zoë a?b#c", "/users/Zo%C3%AB%20a%3Fb%23c"),
        ("/users/X", "a@b.c/groups", "/users/a@b.c/groups"),
        ("/users/X", "a%20b 100%", "/users/a%20b%20100%25"),
        ("/users/X", "?all=true", "/users/%3Fall=true"),
        ("/users?q=X&n=1", "a+b&c=d/e", "/users?q=a%2Bb%26c%3Dd%2Fe&n=1"),
        ("/Xusers", "", "/users"),
        ("/users?X", "a=1&b=2", "/users?a=1&b=2"),
        ("/usersX", "?a=1", "/users?a=1"),
        ("X&b=2", "/users?a=1", "/users?a=1&b=2"),
    ] {
        assert_eq!(inserted("path", template, value).as_deref(), Ok(expected));
    }
}

#[test]
fn a_value_cannot_climb_out_of_its_path() {
    for value in ["..", "a/../..", "%2E%2e", ".", ""] {
        assert!(inserted("path", "/users/X", value).unwrap_err().contains("another path"), "{value}");
    }
}

#[test]
fn other_text_is_escaped_only_on_request() {
    for (filter, expected) in [
        ("", r#"<a,"*">\"#),
        ("|json", r#"<a,\"*\">\\"#),
        ("|xml", r"&lt;a,&quot;*&quot;&gt;\"),
        ("|url", "%3Ca%2C%22%2A%22%3E%5C"),
        ("|dn", r#"\<a\,\"*\"\>\\"#),
        ("|filter", r#"<a,"\2a">\5c"#),
    ] {
        assert_eq!(inserted("value", &format!("${{f.x{filter}}}"), r#"<a,"*">\"#).as_deref(), Ok(expected));
    }
    assert_eq!(resolved("{ x: [a, 1] }", "value", "'${f.x|json}'"), Ok(json!(r#"["a",1]"#)));
    assert_eq!(codes("steps:\n  - set: { a: 1 }\n  - toy.do: { value: '${a|jsno}' }\n"), ["unknown-escape"]);
}

#[test]
fn a_value_inside_an_ldap_filter_is_escaped_and_whole_clauses_are_not() {
    for (template, value, expected) in [
        ("(cn=X*)", r"a*(b)\2a", r"(cn=a\2a\28b\29\5c2a*)"),
        ("cn>=X", "a)", r"cn>=a\29"),
        ("(member=cn=X,ou=x)", "Doe, Jo (ext)", r"(member=cn=Doe\5c, Jo \28ext\29,ou=x)"),
        ("(Member:1.2:=mail=X)", "a+b", r"(Member:1.2:=mail=a\5c+b)"),
        (r"(boss=CN=a\5c,X)", "b,c", r"(boss=CN=a\5c,b\5c,c)"),
        ("(member=X)", r"cn=Doe\, Jo,ou=x", r"(member=cn=Doe\5c, Jo,ou=x)"),
        ("(info=a=X)", "b,c", "(info=a=b,c)"),
        ("X", "(cn=a*)", "(cn=a*)"),
        ("(&(a=b)X)", "(cn=a*)", "(&(a=b)(cn=a*))"),
        ("(!(X))", "cn=a*", "(!(cn=a*))"),
        ("(cn=${f.x|raw})", "a*", "(cn=a*)"),
    ] {
        assert_eq!(inserted("ldapFilter", template, value).as_deref(), Ok(expected));
    }
    assert_eq!(resolved("{ x: true }", "ldapFilter", "'(a=${f.x})'"), Ok(json!("(a=TRUE)")));
    for template in ["(cn=X*)", "(&(a=b)X)", "(cn=${f.x|raw}*)"] {
        assert!(inserted("ldapFilter", template, " ").unwrap_err().contains("is blank"), "{template}");
    }
    assert!(resolved("{ x: [a] }", "ldapFilter", "'(a=${f.x})'").unwrap_err().contains("one value"));
}
