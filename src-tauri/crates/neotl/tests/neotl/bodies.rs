use idmtest_neotl::{BodyFormat, MediaType, Text};
use serde_json::{Value, json};

use crate::{seeded, variables};

#[test]
fn any_text_comes_out_of_a_json_body_as_it_went_in() {
    let body = Text::of_file(r#"{ "q\"": ${v}, "in": "<${v}>", "$ref": "$v ${ v }" }"#);
    let round_trip = |text: String| {
        let filled = BodyFormat::Json.fill(&body, &variables(json!({ "v": text }))).unwrap();
        let expected = json!({ "q\"": text, "in": format!("<{text}>"), "$ref": "$v ${ v }" });
        assert_eq!(serde_json::from_str::<Value>(&filled).unwrap(), expected);
        Ok(())
    };
    seeded(200).run(&"[\"\\\\${}a\n\u{0}é]{0,8}", round_trip).unwrap();
}

#[test]
fn a_value_stays_one_value_in_xml_and_csv() {
    let fill = |format: BodyFormat, body| {
        format.fill(&Text::of_file(body), &variables(json!({ "v": "<a,\"b\">&" }))).unwrap()
    };
    assert_eq!(fill(BodyFormat::Xml, "<p>${v}</p>"), "<p>&lt;a,&quot;b&quot;&gt;&amp;</p>");
    assert_eq!(fill(BodyFormat::Csv, "${v},\"${v}\""), r#""<a,""b"">&","<a,""b"">&""#);
}

#[test]
fn only_the_parameters_that_are_named_are_compared() {
    let accepts = |wanted, found| MediaType::new(wanted).accepts(&MediaType::new(found));
    assert!(accepts("application/json", "Application/JSON; charset=UTF-8"));
    assert!(accepts("a/b;version=3.0", "a/b; charset=x; version=\"3.0\""));
    assert!(!accepts("a/b;version=3.0", "a/b") && !accepts("application/json", "application/json-seq"));
}
