use idmtest_connectors::db::{Dialect, Sql};
use proptest::prelude::*;

/// Pieces of PostgreSQL in which no `?` is a mark.
fn inert() -> impl Strategy<Value = String> {
    (r#"[a-cé?'"\\;$ -]{0,8}"#, 0..7).prop_map(|(text, kind)| match kind {
        0 => format!("'{}'", text.replace('\'', "''")),
        1 => format!("\"{}\"", text.replace('"', "\"\"")),
        2 => format!("E'{}''\\''", text.replace('\\', "\\\\").replace('\'', "\\'")),
        3 => format!("$tag${text}$tag$"),
        4 => format!("--{text}\n"),
        5 => format!("/*{text}/*?*/?*/"),
        _ => "type$1$ date'\\'".into(),
    })
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn only_marks_in_code_are_rewritten(pieces in prop::collection::vec((inert(), 0..3), 0..8)) {
        let (mut text, mut expected, mut marks) = (String::new(), String::new(), 0);
        for (piece, follower) in pieces {
            let (written, rewritten) = match follower {
                0 => (" ", " ".to_owned()),
                1 => ("??", "?".to_owned()),
                _ => ("?", format!("<{marks}>")),
            };
            marks += usize::from(written == "?");
            text += &format!("{piece}{written}");
            expected += &format!("{piece}{rewritten}");
        }
        let sql = Sql::parse(&text, Dialect::Postgres);
        prop_assert_eq!(sql.rewrite(|index| format!("<{index}>")), expected);
        prop_assert_eq!(sql.mark_count(), marks);
    }

    #[test]
    fn any_text_survives_being_read(text in r#"([eé?'"`\\;$()\[\],=/*\n -]|password|values ){0,16}"#) {
        for dialect in Dialect::ALL {
            let sql = Sql::parse(&text, dialect);
            prop_assert_eq!(sql.secret_marks().len(), sql.mark_count());
            prop_assert_eq!(sql.rewrite(|_| "?".into()).replace('?', ""), text.replace('?', ""));
        }
    }
}

#[test]
fn a_mark_is_secret_when_its_column_is() {
    // `!` is a mark that must be hidden.
    for text in [
        "UPDATE t SET name = ?, u.PASSWORD = !, note = ? WHERE id = ?",
        "UPDATE t SET \"Api_Key\" = crypt(!, gen_salt(!)) WHERE id = ?",
        "UPDATE t SET (name, pwd) = (?, !) WHERE id = ?",
        "SELECT * FROM tokens WHERE tokens.id = ? AND ! = secret OR lower(pwd) IN (!, !)",
        "SELECT password FROM t WHERE (id = ? AND token LIKE !) LIMIT ?",
        "INSERT INTO t (a, password, b) VALUES (?, !, ?), (f(?, ?), md5(!), ?) RETURNING ?",
        "INSERT INTO password_history (a, b) VALUES (?, ?)",
        "INSERT INTO t (pwd, a) SELECT !, ? FROM u WHERE (a, b) = (?, ?)",
        "INSERT INTO t (pwd, a) VALUES (!, ?) ON CONFLICT (a) DO UPDATE SET a = (?), pwd = !",
        "CALL set_password(!, !); CALL note(a => ?, pwd => !)",
    ] {
        let expected: Vec<bool> = text.matches(['?', '!']).map(|mark| mark == "!").collect();
        assert_eq!(Sql::parse(&text.replace('!', "?"), Dialect::Postgres).secret_marks(), expected, "{text}");
    }
}
