use idmtest_engine::scripts::{ScriptError, Scripts};
use idmtest_messages::Locale;
use idmtest_script::InProcess;

use crate::error;

#[test]
fn a_text_that_does_not_compile_says_why_without_positions() {
    for (source, cause) in [
        ("1 +", "it ends too early; look for a missing bracket, quote or value"),
        ("user name", "`name` is not expected here"),
        ("a ? b ; c", "`:` is expected instead of `;`"),
        ("'open", "it ends too early; look for a missing bracket, quote or value"),
        ("return 1", "`return` is not expected here"),
    ] {
        assert_eq!(InProcess.roots(source), Err(error(source)), "{source}");
        assert_eq!(error(source).to_string(), ScriptError::Syntax(cause.into()).to_string());
    }
    for source in ["/(/", "let a; let a", "import x from 'y'", "1 = 2"] {
        assert!(matches!(InProcess.roots(source), Err(ScriptError::Syntax(_))), "{source}");
    }
}

#[test]
fn a_failure_says_why_without_a_stack() {
    for (source, cause) in [
        ("nobody.name", "nobody is not defined"),
        ("(() => { throw new Error('no manager') })()", "no manager"),
        ("throw 'no manager'", "no manager"),
        ("throw 7", "7"),
        ("throw new RangeError()", "RangeError"),
        ("'a'.repeat(-1)", "`repeat` needs a count of zero or more, and not a huge one"),
        ("({ get a() { throw new Error('in a getter') } })", "in a getter"),
    ] {
        assert_eq!(error(source).to_string(), ScriptError::Thrown(cause.into()).to_string());
    }
}

#[test]
fn the_commonest_slips_are_put_in_plain_words() {
    for (source, words) in [
        ("({}).typo.name.first", "near `.name` is missing or null"),
        ("var a = {};\n'é😀' + [1].map(n => a.rows.length)", "near `.length` is missing or null"),
        ("({}).rows.map(String)", "near `.rows` is missing or null"),
        ("JSON.parse('<html>')", "is not JSON"),
        ("var rows = null; rows[0]", "something that is missing or null"),
        ("'a'.toUppercase()", "not a function"),
    ] {
        let text = error(source).to_string();
        assert!(text.contains(words), "{source}: {text}");
    }
}

#[test]
fn our_own_words_inside_a_failure_are_translated_with_it() {
    for (source, english) in [
        ("1 +", "too early"),
        ("({}).a.b", "is missing"),
        ("'a'.repeat(-1)", "needs a count"),
        ("containsAll([], [new Date()])", "a Date"),
        ("[/a/]", "regular expression"),
    ] {
        let message = error(source).message();
        assert!(message.to_string().contains(english), "{message}");
        assert!(!message.render(Locale::Spanish).contains(english), "{source}");
    }
}

#[test]
fn bad_json_is_a_failure_and_not_a_compile_error() {
    assert!(matches!(error("JSON.parse('{')"), ScriptError::Thrown(_)));
}
