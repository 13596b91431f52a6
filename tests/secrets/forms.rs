//! The ways in which servers and programs write a value.

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE, BASE64_URL_SAFE_NO_PAD};
use serde_json::Value;

pub type Form = (&'static str, fn(&str) -> String);

pub const FORMS: &[Form] = &[
    ("plain", str::to_owned),
    ("base64", base64),
    ("base64-after-one", |text| BASE64_STANDARD_NO_PAD.encode(format!("x{text} and more"))),
    ("base64-after-two", |text| BASE64_URL_SAFE.encode(format!("xy{text}!"))),
    ("base64-after-a-word", |text| format!("id{}", BASE64_URL_SAFE_NO_PAD.encode(text))),
    ("base64-wrapped", |text| wrapped(&base64(text), 10, "\r\n")),
    ("basic-login", |text| format!("Basic {}", base64(&format!("tester:{text}")))),
    ("ldif-folded", |text| wrapped(text, 7, "\n ")),
    ("url", url),
    ("url-lower-case", |text| escaped_bytes(text, "", |byte| format!("%{byte:02x}"))),
    ("url-every-byte", |text| text.bytes().map(|byte| format!("%{byte:02X}")).collect()),
    ("form", |text| escaped_bytes(text, "*-._ ", |byte| format!("%{byte:02X}")).replace(' ', "+")),
    ("json", json),
    ("json-ascii", json_ascii),
    ("xml", xml),
    ("xml-decimal", |text| escaped(text, |sign| format!("&#{};", u32::from(sign)))),
    ("xml-hex", |text| escaped(text, |sign| format!("&#x{:X};", u32::from(sign)))),
    ("html", html),
    ("cdata", |text| format!("<![CDATA[{}]]>", text.replace("]]>", "]]]]><![CDATA[>"))),
    ("dn", |text| {
        escaped(text, |sign| if "\"+,;<>\\=#".contains(sign) { format!("\\{sign}") } else { sign.into() })
    }),
    ("filter", |text| escaped_bytes(text, " ", |byte| format!("\\{byte:02x}"))),
    ("debug", |text| text.escape_default().to_string()),
    ("sql", |text| format!("'{}'", text.replace('\'', "''"))),
    ("csv", csv),
    ("json-in-json", |text| json(&format!("{{\"a\":\"{}\"}}", json_ascii(text)))),
    ("url-in-json", |text| json_ascii(&format!("https://lab.test/?a={}&b=1", url(text)))),
    ("url-in-xml", |text| {
        xml(&format!("/a?b=1&c={}", escaped_bytes(text, "&'/", |byte| format!("%{byte:02X}"))))
    }),
    ("url-in-url", |text| url(&url(text))),
    ("xml-in-json", |text| json_ascii(&xml(&xml(text)))),
    ("json-in-xml", |text| xml(&json(text))),
    ("json-in-base64", |text| BASE64_URL_SAFE_NO_PAD.encode(format!("{{\"a\":\"{}\"}}", json_ascii(text)))),
    ("base64-in-url", |text| url(&base64(text))),
    ("base64-in-json", |text| json_ascii(&wrapped(&base64(text), 12, "\n"))),
];

pub fn base64(text: &str) -> String {
    BASE64_STANDARD.encode(text)
}

pub fn url(text: &str) -> String {
    escaped_bytes(text, "-._~", |byte| format!("%{byte:02X}"))
}

pub fn csv(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

fn json(text: &str) -> String {
    let quoted = Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

/// As PHP and .NET write it.
fn json_ascii(text: &str) -> String {
    escaped(&json(text), |sign| match sign {
        '/' => "\\/".into(),
        _ if sign.is_ascii() && !"<>&'+".contains(sign) => sign.into(),
        _ => sign.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04X}")).collect(),
    })
}

fn xml(text: &str) -> String {
    let names = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&apos;")];
    names.iter().fold(text.to_owned(), |text, (sign, name)| text.replace(sign, name))
}

fn html(text: &str) -> String {
    let signs =
        "é eacute ñ ntilde ß szlig € euro λ lambda / sol @ commat % percnt \\ bsol + plus ( lpar } rcub";
    let signs: Vec<_> = signs.split(' ').collect();
    signs.chunks(2).fold(xml(text), |text, pair| text.replace(pair[0], &format!("&{};", pair[1])))
}

fn escaped(text: &str, escape: impl Fn(char) -> String) -> String {
    text.chars().map(|sign| if sign.is_ascii_alphanumeric() { sign.into() } else { escape(sign) }).collect()
}

fn escaped_bytes(text: &str, kept: &str, escape: impl Fn(u8) -> String) -> String {
    escaped(text, |sign| {
        if kept.contains(sign) { sign.into() } else { sign.to_string().bytes().map(&escape).collect() }
    })
}

fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    characters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(line_break)
}
