use idmtest_connectors::ldap::Dn;
use proptest::prelude::*;

fn name(values: &[String], separator: &str, attribute: &str, escape: impl Fn(&str) -> String) -> Dn {
    let parts: Vec<_> = values.iter().map(|value| format!("{attribute}{}", escape(value))).collect();
    Dn::parse(&parts.join(separator)).unwrap()
}

fn in_hex(value: &str) -> String {
    value.bytes().map(|byte| format!("\\{byte:02x}")).collect()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_spelling_of_a_name_is_equal_and_no_other_name_is(values in prop::collection::vec(r#"[a-cñ ,+;="\\#<>]{1,6}"#, 1..4)) {
        let usual = name(&values, ",", "cn=", |value| ldap3::dn_escape(value).into());
        prop_assert_eq!(usual.depth(), values.len());
        prop_assert_eq!(&usual, &name(&values, " , ", "CN = ", |value| in_hex(&value.to_uppercase())));
        prop_assert_eq!(&usual, &name(&values, ";", "cn=", |value| format!("{value:?}")));
        prop_assert_ne!(&usual, &name(&values, ",", "cn=", |value| in_hex(&format!("{value} "))));
        prop_assert_ne!(&usual, &name(&values, ",", "ou=", in_hex));
    }

    #[test]
    fn a_relative_name_leads_back_to_its_entry(own in prop::collection::vec("[a, ]{1,2}", 0..4), top in prop::collection::vec("[a,]", 0..3)) {
        let named = |values: &[String]| name(values, ", ", "ou=", |value| ldap3::dn_escape(value).into());
        let (full, base) = (named(&[own, top.clone()].concat()), named(&top));
        let captured = Dn::parse(full.relative_to(&base).as_str()).unwrap();
        prop_assert_eq!(&Dn::parse(&captured.below(&base)).unwrap(), &full);
        prop_assert_eq!(Dn::parse(full.rdn()).unwrap().depth() + full.parent().depth(), full.depth());
        prop_assert!(full.ends_with(&full.parent()));
    }

    #[test]
    fn any_text_is_refused_or_kept_as_written(text in r#"[a1ñ ,+="\\]{0,12}"#) {
        if let Some(dn) = Dn::parse(&text).filter(|dn| dn.depth() > 0) {
            prop_assert_eq!(dn.as_str(), text);
        }
    }
}

#[test]
fn the_parts_of_one_name_have_no_order_and_ordinary_text_is_no_name() {
    assert_eq!(Dn::parse("cn=a+sn=b,o=c").unwrap(), Dn::parse("SN=B + CN=A,o=c").unwrap());
    for text in ["ana", "cn=", "cn=a,", "cn=Doe, Jo", "cn=\"a", "cn=a\\", "cn=\\ff", "urn:x=A", "a b=c"] {
        assert_eq!(Dn::parse(text), None, "{text}");
    }
}
