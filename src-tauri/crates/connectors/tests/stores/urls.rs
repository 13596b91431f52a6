use idmtest_connectors::db::{OracleAddress, OracleUrl, SqlServerUrl};
use idmtest_engine::mask;
use proptest::prelude::*;

const HOST: &str = "[a-z][a-z0-9.-]{0,12}[a-z]";

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_braced_value_comes_back_whole_and_is_masked(host in HOST, port in 1..=u16::MAX, password in "[;={}ñ ]{0,8}Z") {
        let location = format!("//{host}\\HR:{port};password={{{}}};encrypt=true", password.replace('}', "}}"));
        let url = SqlServerUrl::parse(&location).unwrap();
        prop_assert_eq!((url.host, url.instance, url.port), (Some(host), Some("HR".into()), Some(port)));
        prop_assert_eq!(url.options, [("password".into(), password), ("encrypt".into(), "true".into())]);
        let shown = mask::url(&format!("jdbc:sqlserver:{location}"));
        prop_assert!(!shown.contains('Z') && shown.ends_with(";encrypt=true"), "{}", shown);
    }

    #[test]
    fn every_form_of_an_oracle_address_names_the_same_place(host in HOST, port in 1..=u16::MAX, password in "[a-c;?/@]{0,8}Z") {
        let descriptor = format!("(DESCRIPTION=(ADDRESS=(PROTOCOL=tcp)(HOST={host})(PORT={port}))(CONNECT_DATA=(SID=hr)))");
        for place in [format!("//{host}:{port}/hr"), format!("{host}:{port}/hr"), format!("{host}:{port}:hr"), descriptor] {
            let location = format!("thin:idm/\"{password}\"@{place}");
            let url = OracleUrl::parse(&location).unwrap();
            prop_assert_eq!(url.password.as_ref(), Some(&password));
            prop_assert_eq!(&url.targets[0].addresses, &[OracleAddress { host: host.clone(), port, is_tcps: false }]);
            prop_assert_eq!(&url.targets[0].service[0].1, "hr");
            let shown = mask::url(&format!("jdbc:oracle:{location}"));
            prop_assert!(!shown.contains('Z'), "{}", shown);
        }
    }

    #[test]
    fn any_text_is_refused_or_names_a_place(text in r#"(//|[@:/;=?&(){}\[\]\\"]|ñ|h|1|DESCRIPTION|ADDRESS|HOST){0,16}"#) {
        let oracle = OracleUrl::parse(&format!("thin:{text}"));
        prop_assert!(oracle.is_none_or(|url| url.alias.is_some() || !url.targets.is_empty()));
        prop_assert!(SqlServerUrl::parse(&text).is_none_or(|url| url.port != Some(0)));
    }
}
