//! Java's regular expressions.

use idmtest_engine::pattern::{Pattern, PatternError};

#[test]
fn a_pattern_matches_a_whole_value_as_java_would() {
    for (pattern, matching, other) in [
        ("a|ab", "ab", "abc"),
        ("a+", "aa", "aa\n"),
        ("(?i)a", "A", "b"),
        ("a", "a", "A"),
        ("a.b[.]", "a-b.", "a\rb."),
        ("[+--][a~~b][].]", ",~]", "a~]"),
        ("(?s).+", "a\nb", ""),
        (r"\Qa.b\E+", "a.bb", "axb"),
        (r"a\hb", "a\tb", "a0b"),
        (r"\<a\>", "<a>", "a"),
        (r"[\p{XDigit}-]+", "0aF-", "g"),
        (r"\P{Lower}\p{L}", "Aé", "aé"),
        (r"\w+\d", "a_1", "é1"),
        (r"(?U)\w+", "é", "-"),
        (r"[\w.\-]+\R", "a.-\r\n", "a"),
        ("a*+b|c*+c", "aab", "cc"),
        (r"(?<x>a)\k<x>(?!c).", "aab", "aac"),
    ] {
        let compiled = Pattern::new(pattern).unwrap();
        assert!(compiled.matches(matching).unwrap() && !compiled.matches(other).unwrap(), "{pattern}");
    }
}

#[test]
fn a_malformed_pattern_is_refused_and_a_runaway_one_is_stopped() {
    for pattern in ["(", "a)|(b", "[a", "a\\", r"\p{Nonsense}"] {
        assert!(matches!(Pattern::new(pattern), Err(PatternError::Invalid { .. })), "{pattern}");
    }
    let runaway = Pattern::new(r"(a+)+\1b").unwrap().matches(&"a".repeat(60));
    assert!(!matches!(runaway, Ok(true)));
}
