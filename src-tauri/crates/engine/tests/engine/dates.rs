//! `date()`, and the people that a profile or a locale shapes.

use idmtest_engine::date::date;
use idmtest_engine::fixture::{AWKWARD_USER, Generator, KeyPattern, LOCALES, RANDOM_USER};

use crate::toy::{codes, resolved};

#[test]
fn a_date_is_counted_and_written_in_its_zone() {
    let at =
        |offset, format| date("2030-03-30T23:30:00Z".parse().unwrap(), Some("Europe/Madrid"), offset, format);
    for (offset, format, text) in [
        ("", "iso", "2030-03-31T00:30:00+01:00"),
        ("+1d", "ISO", "2030-04-01T00:30:00+02:00"),
        ("+1d", "generalized", "20300331223000Z"),
        ("-1mo", "dd/MM/yyyy", "28/02/2030"),
        ("+1y 2w", "d MMM yy 'at' H:mm", "14 Apr 31 at 0:30"),
        ("+90m", "yyyy-MM-ddTHH:mm:ss.SSSXXX", "2030-03-31T03:00:00.000+02:00"),
        ("0", "filetime", "135456174000000000"),
    ] {
        assert_eq!(at(offset, format).unwrap(), text);
    }
    for (offset, format) in [("30", "iso"), ("+1M", "iso"), ("+99999y", "iso"), ("", "isoo"), ("", "yyy")] {
        assert!(at(offset, format).is_err(), "{offset} {format}");
    }
}

#[test]
fn expressions_have_it() {
    assert_eq!(resolved("{}", "value", "js:{ date('+1y', 'yyyy') - date('now', 'yyyy') }").unwrap(), 1);
    assert!(
        resolved("{}", "value", "js:{ date(f.typo) }").unwrap_err().contains("`undefined` is not an offset")
    );
}

#[test]
fn every_name_gives_a_plain_address() {
    let kinds = LOCALES.map(|locale| (RANDOM_USER, Some(locale))).into_iter().chain([(AWKWARD_USER, None)]);
    for ((generator, locale), seed) in kinds.flat_map(|kind| (0..150).map(move |seed| (kind, seed))) {
        let person = Generator::new(seed).generate(generator, locale).unwrap();
        let email = person["email"].as_str().unwrap();
        assert!(
            email.chars().all(|letter| letter.is_ascii_alphanumeric() || "@.-".contains(letter)),
            "{email}"
        );
    }
    for (keys, code) in [("locale: xx", "fixture-no-locale"), ("count: 0", "fixture-bad-count")] {
        assert_eq!(
            codes(&format!(
                "fixtures: {{ u: {{ generate: random-user, {keys} }} }}\nsteps: [toy.do: {{ value: 1 }}]"
            )),
            [code]
        );
    }
}

#[test]
fn a_pattern_numbers_the_people_of_a_run() {
    let generator =
        Generator::new(1_234_567).with_patterns(vec![KeyPattern::new("employee-id", "ZT{run}{n}").unwrap()]);
    let ids = [(); 2].map(|()| generator.generate(RANDOM_USER, None).unwrap()["employeeId"].clone());
    assert_eq!(ids, ["ZT2345671", "ZT2345672"]);
    for (key, pattern) in [("password", "{n}"), ("userId", "ZT{run}"), ("userId", "{n}{name}")] {
        assert!(KeyPattern::new(key, pattern).is_err(), "{key} {pattern}");
    }
}
