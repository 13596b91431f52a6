use idmtest_connectors::ldap::values::identifier::{GuidOrder, guid_bytes, guid_text, sid_bytes, sid_text};
use idmtest_connectors::ldap::values::time::Moment;
use jiff::Timestamp;
use proptest::prelude::*;

/// 1900 to 2200.
const SECONDS: std::ops::Range<i64> = -2_208_988_800..7_258_118_400;

fn at(seconds: i64, nanoseconds: i128) -> Option<Moment> {
    Some(Moment::At(i128::from(seconds) * 1_000_000_000 + nanoseconds))
}

/// `YYYYMMDDHHMMSS` in UTC.
fn digits(seconds: i64) -> String {
    Timestamp::from_second(seconds).unwrap().to_string().replace(['-', 'T', ':', 'Z'], "")
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_spelling_of_a_generalized_time_is_the_same_instant(seconds in SECONDS, east in -1439..1440_i64, millis in 0..1000_i128) {
        let zone = format!("{}{:02}{:02}", if east < 0 { '-' } else { '+' }, east.abs() / 60, east.abs() % 60);
        let local = digits(seconds + east * 60);
        prop_assert_eq!(Moment::stored(&format!("{}Z", digits(seconds))), at(seconds, 0));
        prop_assert_eq!(Moment::stored(&format!("{local},{millis:03}{zone}")), at(seconds, millis * 1_000_000));
        let (minute, hour) = (seconds - seconds.rem_euclid(60), seconds - seconds.rem_euclid(3600));
        prop_assert_eq!(Moment::stored(&format!("{}.25{zone}", &local[..12])), at(minute + 15, 0));
        prop_assert_eq!(Moment::stored(&format!("{}.5-02", &digits(seconds)[..10])), at(hour + 9000, 0));
    }

    #[test]
    fn a_filetime_keeps_its_last_tick(seconds in SECONDS, ticks in 0..10_000_000_i64) {
        let stored = (seconds + 11_644_473_600) * 10_000_000 + ticks;
        prop_assert_eq!(Moment::stored(&stored.to_string()), at(seconds, i128::from(ticks) * 100));
    }

    #[test]
    fn only_text_with_a_zone_is_a_generalized_time(text in "20[0-3]{8,13}[.,]?[0-9ñ]{0,40}[-+Zñ]?[0-2]{0,5}") {
        prop_assert!(Moment::generalized(&text).is_none() || text.contains(['Z', '+', '-']));
    }

    #[test]
    fn a_guid_comes_back_from_its_text(bytes: [u8; 16], order in prop::sample::select(&[GuidOrder::Windows, GuidOrder::Straight][..])) {
        let text = guid_text(&bytes, order).unwrap();
        for spelling in [format!("{{{}}}", text.to_uppercase()), text, hex::encode(bytes)] {
            prop_assert_eq!(guid_bytes(&spelling, order), Some(bytes.to_vec()));
        }
    }

    #[test]
    fn a_sid_comes_back_from_its_text(authority: [u8; 6], parts in prop::collection::vec(any::<[u8; 4]>(), 0..16)) {
        let bytes = [&[1, parts.len() as u8][..], &authority, &parts.concat()].concat();
        prop_assert_eq!(sid_text(&bytes[..bytes.len() - 1]), None);
        prop_assert_eq!(sid_bytes(&sid_text(&bytes).unwrap()), Some(bytes));
    }
}

#[test]
fn the_ends_of_each_range_are_told_apart() {
    assert_eq!(["0", "9223372036854775807"].map(Moment::stored), [Some(Moment::Never); 2]);
    assert_eq!(Moment::stored("9223372036854775806").unwrap().timestamp(), None);
    assert_eq!(Moment::stored("20161231235960Z"), Moment::stored("2017010100Z"));
    for text in ["-1", "2026023012Z", "2026010124Z", "2026010112.Z", "2026010112+1", "2026010112Z0", ""] {
        assert_eq!(Moment::stored(text), None, "{text}");
    }
}
