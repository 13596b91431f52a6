use idmtest_connectors::db::{Dialect, Place, Sql};
use proptest::prelude::*;

/// Pieces of SQL in which no `?` is a mark.
fn inert(dialect: Dialect, text: &str) -> Vec<String> {
    let doubled = |quote: &str| text.replace(quote, &quote.repeat(2));
    let escaped = |quote: char| text.replace('\\', "\\\\").replace(quote, &format!("\\{quote}"));
    let (string, name) = (format!("'{}'", doubled("'")), format!("\"{}\"", doubled("\"")));
    let (backticked, nested) = (format!("`{}`", doubled("`")), format!("/*{text}/*?*/?*/"));
    let (line, flat) = (format!("--{text}\n"), format!("/* {text}/*?*/"));
    match dialect {
        Dialect::Postgres => {
            let own = [format!("E'{}''\\''", escaped('\'')), format!("$tag${text}$tag$")];
            [string, name, line, nested, "type$1$ date'\\'".into()].into_iter().chain(own).collect()
        }
        Dialect::Sqlite => vec![string, name, line, flat, backticked, format!("[{}]", text.replace(']', ""))],
        Dialect::MySql => vec![
            format!("'{}''x'", escaped('\'')),
            format!("\"{}\"", escaped('"')),
            format!("-- {text}\n"),
            format!("#{text}\n"),
            "(1--1)".into(),
            flat,
            backticked,
        ],
        Dialect::SqlServer => {
            vec![format!("N{string}"), name, line, nested, format!("[{}]", doubled("]")), "#t.*".into()]
        }
        Dialect::Oracle => {
            let own = [
                format!("q'[{}]'", text.replace(']', "]x")),
                format!("NQ'ñ{text}ñ'"),
                format!("Q'<{text}>'"),
            ];
            [format!("seq{string}"), name, line, flat].into_iter().chain(own).collect()
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn only_marks_in_code_are_rewritten(
        pieces in prop::collection::vec((r#"[a-cé?'"`\\;$#\[\] -]{0,8}"#, any::<prop::sample::Index>(), 0..3), 0..8),
    ) {
        for dialect in Dialect::ALL {
            let (mut text, mut expected, mut marks) = (String::new(), String::new(), 0);
            for (inside, kind, follower) in &pieces {
                let piece = kind.get(&inert(dialect, inside)).clone();
                let (written, rewritten) = match follower {
                    0 => (" ", " ".to_owned()),
                    1 => ("??", "?".to_owned()),
                    _ => ("?", format!("<{marks}>")),
                };
                marks += usize::from(written == "?");
                text += &format!("{piece}{written}");
                expected += &format!("{piece}{rewritten}");
            }
            let sql = Sql::parse(&text, dialect);
            prop_assert_eq!(sql.rewrite(|index| format!("<{index}>")), expected, "{:?}", dialect);
            prop_assert_eq!(sql.mark_count(), marks);
        }
    }

    #[test]
    fn any_text_survives_being_read(text in r#"([eqé?'"`\\;$#@!()\[\],=/*\n -]|password|values |begin ){0,16}"#) {
        for dialect in Dialect::ALL {
            let sql = Sql::parse(&text, dialect);
            prop_assert_eq!(sql.secret_marks().len(), sql.mark_count());
            prop_assert_eq!(sql.places().len(), sql.mark_count());
            prop_assert_eq!(sql.statements().iter().map(Sql::mark_count).sum::<usize>(), sql.mark_count());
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

#[test]
fn each_statement_is_written_as_its_server_takes_it() {
    let cases: [(Dialect, &str, &[&str]); 9] = [
        (
            Dialect::SqlServer,
            "SELECT [a?] FROM t WHERE a=?AND?<b",
            &["SELECT [a?] FROM t WHERE a=@P1 AND @P2<b"],
        ),
        (Dialect::Oracle, "SELECT ?, q'[;']' FROM t; -- end", &["SELECT :1, q'[;']' FROM t"]),
        (Dialect::Oracle, "SELECT 4\n/\n2 FROM t\n/\n", &["SELECT 4\n/\n2 FROM t"]),
        (
            Dialect::Oracle,
            "DELETE t WHERE a = ?; BEGIN p(?); q; END;",
            &["DELETE t WHERE a = :1", "BEGIN p(:1); q; END;"],
        ),
        (
            Dialect::Oracle,
            "DECLARE n INT; BEGIN p; END;\r\n/\r\nDROP TABLE t;",
            &["DECLARE n INT; BEGIN p; END;", "DROP TABLE t"],
        ),
        (
            Dialect::Oracle,
            "CREATE OR REPLACE PROCEDURE p IS BEGIN q; END;",
            &["CREATE OR REPLACE PROCEDURE p IS BEGIN q; END;"],
        ),
        (Dialect::Oracle, "CREATE TABLE t (type INT);", &["CREATE TABLE t (type INT)"]),
        (
            Dialect::MySql,
            "DO '\\';'; # ;\nBEGIN NOT ATOMIC DO ?; END",
            &["DO '\\';'", "# ;\nBEGIN NOT ATOMIC DO ?; END"],
        ),
        (Dialect::MySql, "/*!40101 SET a = ? */;", &["/*!40101 SET a = ? */"]),
    ];
    for (dialect, text, expected) in cases {
        let statements = Sql::parse(text, dialect).statements();
        let written: Vec<_> =
            statements.iter().map(|sql| sql.with_placeholders().trim().to_owned()).collect();
        assert_eq!(written, expected, "{text}");
    }
}

#[test]
fn the_words_around_a_mark_name_its_column() {
    use Place::{Beside, Inserted, Listed, Positional, Typed, Unknown};
    let cases: [(&str, &[Place<'_>]); 7] = [
        (
            "UPDATE t SET a = ? WHERE t.`b c` <=> ? OR ? != t.d OR ? = f(e)",
            &[Beside("a"), Beside("b c"), Beside("d"), Unknown],
        ),
        (
            "SELECT ? FROM t WHERE a NOT IN (?, ?) LIMIT ?, ?",
            &[Unknown, Listed("a"), Listed("a"), Typed, Typed],
        ),
        (
            "DELETE FROM t WHERE a BETWEEN ? AND ? AND (b, c) = (?, ?)",
            &[Beside("a"), Beside("a"), Unknown, Unknown],
        ),
        ("INSERT INTO t (a, `b`) VALUES (f(1, ?), ?), (?, 1)", &[Typed, Inserted("b"), Inserted("a")]),
        (
            "INSERT t VALUES (1, ?) ON DUPLICATE KEY UPDATE a = VALUES(a), b = f(?), c = ?",
            &[Positional(1), Typed, Beside("c")],
        ),
        ("CALL hr.hire(?, f(?))", &[Typed, Typed]),
        ("SELECT 1 FROM t WHERE a LIKE ? AND lower(b) = ?", &[Unknown, Unknown]),
    ];
    for (text, expected) in cases {
        assert_eq!(Sql::parse(text, Dialect::MySql).places(), expected, "{text}");
    }
}
