use base64::prelude::{BASE64_STANDARD, Engine};
use idmtest_connectors::ldap::Dn;
use idmtest_connectors::ldap::ldif::{Action, parse};
use proptest::prelude::*;

fn folded(line: &str, width: usize, end: &str) -> String {
    let characters: Vec<char> = line.chars().collect();
    characters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(&format!("{end} ")) + end
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn values_survive_any_folding_and_line_ends(
        entries in prop::collection::vec(("[añ#-][añ #:<-]{0,20}[añ]", any::<Vec<u8>>()), 1..4),
        width in 1..80_usize,
        end in "\n|\r\n|\r",
    ) {
        let record = |(text, bytes): &(String, Vec<u8>)| {
            let encoded = format!("SN:: {}", BASE64_STANDARD.encode(bytes));
            let lines = ["dn: cn=a,o=b", &format!("sn: {text}"), "#dn:", &encoded];
            lines.map(|line| folded(line, width, &end)).concat()
        };
        let records = parse(&entries.iter().map(record).collect::<Vec<_>>().join(&end)).unwrap();
        prop_assert_eq!(records.len(), entries.len());
        for (record, (text, bytes)) in records.into_iter().zip(entries) {
            prop_assert_eq!(Some(record.dn), Dn::parse("cn=a,o=b"));
            prop_assert_eq!(record.action, Action::Add(vec![("sn".into(), vec![text.into_bytes(), bytes])]));
        }
    }

    #[test]
    fn any_lines_give_records_or_a_fault_on_one_of_them(
        text in "(dn: cn=a\n|changetype: (add|modify|delete|modrdn)\n|(add|delete): cn\n|cn:[:<]? ?ñ?\n|-\n|#| |\n){0,12}",
    ) {
        match parse(&text) {
            Ok(records) => prop_assert!(records.len() <= text.matches("dn: cn").count()),
            Err(fault) => prop_assert!((1..=text.lines().count()).contains(&fault.line)),
        }
    }
}

#[test]
fn what_ldapsearch_writes_around_an_export_is_skipped() {
    let export = "# extended LDIF\n#\n\ndn: o=a\no: a\n\n# search result\nsearch: 2\nresult: 0 Success\n\n# numEntries: 1\n";
    assert_eq!(parse(export).unwrap().iter().map(|record| record.line).collect::<Vec<_>>(), [4]);
}
