//! What is written reads back.

use idmtest_connectors::file::Format;
use idmtest_connectors::file::delimited::{Records, line};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TEXT: &str = "[a,;§\"' \t\r\né]{0,5}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_rows_read_back_in_any_format(
        rows in prop::collection::vec(prop::collection::vec(TEXT, 1..4), 0..4),
        delimiter in prop::sample::select(&[',', ';', '\t', ' ', '§'][..]),
        quote in prop::sample::select(&['"', '\''][..]),
        line_ending in prop::sample::select(&["\n", "\r\n"][..]),
    ) {
        let format = Format { delimiter, quote, line_ending, ..Format::default() };
        let text: String = rows.iter().map(|row| line(row, &format)).collect();
        prop_assert_eq!(Records::new(&text, &format).collect::<Result<Vec<_>, _>>(), Ok(rows));
    }

    #[test]
    fn text_with_an_odd_number_of_quotes_is_refused(before in TEXT, after in TEXT) {
        let mut text = format!("{before}\"{after}");
        if text.matches('"').count() % 2 == 0 {
            text.push('"');
        }
        prop_assert!(Records::new(&text, &Format::default()).last().unwrap().is_err());
    }
}
