use idmtest_neotl::parse;
use proptest::prelude::*;

use crate::seeded;

const EVERYTHING: &str = include_str!("everything.neotl");

#[test]
fn every_construct_parses() {
    let (file, errors) = parse(EVERYTHING);
    assert!(errors.is_empty() && file.has_suite, "{errors:?}");
    assert_eq!((file.imports.len(), file.definitions.len()), (1, 10));
    assert_eq!(file.definitions[0].heading.description.as_deref(), Some("Two lines"));
}

#[test]
fn a_slip_is_marked_where_it_stands() {
    for (sound, slip, marked, says) in [
        ("TestModule", "TestModul", "TestModul", "expected `import`, `TestSuite`"),
        ("id: module ", "", "\"Module\"", "has no `id`"),
        ("id: case", "id: case id: again", "id", "`id` is given twice"),
        ("\"Step\"", "“Step”", "“", "expected text in quotes"),
        ("one must pass", "one must", "-", "expected `pass`"),
        ("\"200\"", "\"OK\"", "\"OK\"", "a status code"),
        (">= '1'", ">= 'one'", "'one'", "a whole number"),
        ("$.a not empty", "$.a is empty", "is", "`exists`, `empty`"),
        (".length()", ".count()", "count", "`length`, `size`"),
        ("[0,1]", "[a]", "a", "a position"),
        ("/e\\/f/i", "/(/", "/(/", "regular expression"),
        ("[${x}, ", "[${x} ", "{ \"a\": [${x} \"}${y}\"] }", "not valid JSON"),
        ("true() \"}", "true()", "{\"", "never closed"),
        ("once. */", "", "/*", "never closed"),
        ("path: \"a\"", "", "patch", "has no `path`"),
        ("- Assert XQ { query {\" true() \"} }", "", "some", "checks nothing"),
    ] {
        let source = EVERYTHING.replacen(sound, slip, 1);
        let (_, errors) = parse(&source);
        let [error] = errors.as_slice() else { unreachable!("{slip}: {errors:?}") };
        assert!(source[error.at.clone()] == *marked && error.to_string().contains(says), "{slip}: {error:?}");
    }
}

#[test]
fn it_goes_on_at_the_next_definition_and_bounds_its_nesting() {
    let (file, errors) = parse(&EVERYTHING.replace("executes:", "runs:"));
    assert_eq!((errors.len(), file.definitions.len(), file.has_suite), (2, 8, true));
    for opening in ["(", "$[?(", "$[?(!"] {
        let (_, errors) = parse(&format!("Assertion 'A' {{ id: a JSON {{ {}", opening.repeat(100_000)));
        assert_eq!(errors[0].message.key, "neotl-too-deep");
    }
}

#[test]
fn mutated_input_never_panics_and_its_errors_lie_in_the_text() {
    let characters: Vec<char> = EVERYTHING.chars().collect();
    let edit = (0..characters.len(), 0..12_usize, "[\"'{}\\[\\]()$@.?!*/\\\\:=,é\n\r a1-]{0,3}");
    let parses = |edits: Vec<(usize, usize, String)>| {
        let mut text = characters.clone();
        for (at, removed, inserted) in edits {
            // The longest removal stands for a file that ends there.
            let end = if removed == 11 { text.len() } else { (at + removed).min(text.len()) };
            text.splice(at.min(end)..end, inserted.chars());
        }
        let source = String::from_iter(text);
        prop_assert!(parse(&source).1.iter().all(|error| source.get(error.at.clone()).is_some()));
        Ok(())
    };
    seeded(3000).run(&prop::collection::vec(edit, 1..4), parses).unwrap();
}
