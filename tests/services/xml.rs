//! XML as `response.xml` shows it.

use idmtest_connectors::http::xml::Element;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const DOCUMENT: &str =
    "<?xml version='1.0'?><a:r xmlns:a='urn:a' k='&lt;'>é<b>&#65;</b><![CDATA[x]]><!-- c --><b/></a:r>";

fn data(xml: &str) -> Value {
    Element::parse(xml).map(|root| root.to_data()).into()
}

#[test]
fn a_document_becomes_plain_data() {
    let documents = [
        (
            r#"<x:desk xmlns:x="urn:x" floor="3"><seat>A</seat><x:seat>B</x:seat><lamp/><seat>C</seat></x:desk>"#,
            json!({ "desk": { "@floor": "3", "seat": ["A", "B", "C"], "lamp": "" } }),
        ),
        ("<?xml version='1.0'?>\n<!-- c --><r xmlns='urn:r'>\n 007 <?pi x?></r>\n", json!({ "r": "007" })),
        ("<r>a &amp; b<!-- c -->&#33; <![CDATA[<i>]]></r>", json!({ "r": "a & b! <i>" })),
        ("<r> one <b>2</b>\n <c/> three </r>", json!({ "r": { "b": "2", "c": "", "#text": "one three" } })),
        ("<r xmlns:i='urn:i' i:nil='a&lt;b'> t </r>", json!({ "r": { "@nil": "a<b", "#text": "t" } })),
        ("<r>\u{A0}a\r\nb</r>", json!({ "r": "\u{A0}a\nb" })),
    ];
    for (xml, expected) in documents {
        assert_eq!(data(xml), expected, "{xml}");
    }
}

#[test]
fn a_document_that_is_malformed_too_deep_or_has_a_doctype_is_null() {
    let nested = |levels| "<a>".repeat(levels) + &"</a>".repeat(levels);
    assert!(data(&nested(90)).is_object());
    let refused = [
        "",
        " ",
        "text",
        "<r>",
        "<r></s>",
        "<r/><r/>",
        "<r/>x",
        "</r>",
        "<r>&nbsp;</r>",
        "<r>a & b</r>",
        "<p:r/>",
        "<r a=1/>",
        "<r a='1' a='2'/>",
        "<1/>",
        "<r>\u{1}</r>",
        "<!DOCTYPE r><r/>",
        "<!DOCTYPE r [<!ENTITY e 'x'>]><r>&e;</r>",
        &nested(91),
        &nested(100_000),
    ];
    for xml in refused {
        assert_eq!(data(xml), Value::Null, "{xml:.60}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn escaped_text_reads_back(text in "[a-c<>&\"' é😀\\]]{0,12}") {
        let escaped: String = text.chars().map(|character| format!("&#{};", u32::from(character))).collect();
        let expected = json!({ "r": { "@a": text, "t": text.trim() } });
        prop_assert_eq!(data(&format!("<r a='{escaped}'><t>{escaped}</t></r>")), expected);
    }

    #[test]
    fn a_document_that_is_cut_short_is_null(length in 0..DOCUMENT.chars().count()) {
        prop_assert!(data(DOCUMENT).is_object());
        prop_assert_eq!(data(&DOCUMENT.chars().take(length).collect::<String>()), Value::Null);
    }
}
