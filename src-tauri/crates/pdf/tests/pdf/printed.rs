//! A PDF as poppler's tools read it.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::Command;

use idmtest_engine::result::RunRecord;
use idmtest_messages::Locale;
use idmtest_pdf::Kind;
use idmtest_report::Report;
use regex::Regex;
use tempfile::TempDir;

pub struct Printed {
    folder: TempDir,
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
    /// The text of each page, with single spaces for line breaks.
    pub pages: Vec<String>,
}

pub fn in_english(run: &RunRecord) -> Report<'_> {
    Report { run, locale: Locale::English, logo: None }
}

pub fn summary(run: &RunRecord) -> Printed {
    Printed::of(&in_english(run), Kind::Summary)
}

pub fn detailed(run: &RunRecord) -> Printed {
    Printed::of(&in_english(run), Kind::Detailed)
}

pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Printed {
    /// With no fonts but the built-in ones, whatever this computer has.
    pub fn of(report: &Report, kind: Kind) -> Self {
        Self::with_fonts(report, kind, TempDir::new().unwrap().path())
    }

    pub fn with_fonts(report: &Report, kind: Kind, fonts: &Path) -> Self {
        let mut go_on = |_| ControlFlow::Continue(());
        let pdf = idmtest_pdf::typeset_with_fonts(report, kind, Some(fonts), &mut go_on).unwrap();
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("report.pdf"), &pdf.bytes).unwrap();
        let text = idmtest_test_lab::pdf_text(folder.path().join("report.pdf"));
        let pages: Vec<_> = text.split_terminator('\u{c}').map(single_spaced).collect();
        assert_eq!(pages.len(), pdf.pages);
        let warnings = pdf.warnings.iter().map(ToString::to_string).collect();
        Self { folder, bytes: pdf.bytes, warnings, pages }
    }

    pub fn tool(&self, program: &str, arguments: &[&str]) -> String {
        String::from_utf8_lossy(&self.tool_bytes(program, arguments)).into_owned()
    }

    pub fn tool_bytes(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = Command::new(program).args(arguments).current_dir(&self.folder).output().unwrap();
        assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    pub fn text(&self) -> String {
        self.pages.join(" ")
    }

    /// For finding a value however it was wrapped.
    pub fn unspaced(&self) -> String {
        self.text().replace(' ', "")
    }

    /// Its lines as a reader sees them, with single spaces between columns.
    pub fn lines(&self) -> Vec<String> {
        self.tool("pdftotext", &["-layout", "report.pdf", "-"]).lines().map(single_spaced).collect()
    }

    #[track_caller]
    pub fn assert_says(&self, texts: &[&str]) {
        let all = self.text();
        texts.iter().for_each(|text| assert!(all.contains(text), "{text:?} is not in:\n{all}"));
    }

    /// Each bookmark's title and page.
    pub fn bookmarks(&self) -> Vec<(String, usize)> {
        self.in_xml(r#"<item page="(?<page>\d+)">(?<text>[^<]*)"#)
    }

    /// The text of each link and the page that it leads to.
    pub fn links(&self) -> Vec<(String, usize)> {
        self.in_xml(r#"<a href="[^"]*#(?<page>\d+)">(?:<b>)?(?<text>[^<]*)"#)
    }

    fn in_xml(&self, pattern: &str) -> Vec<(String, usize)> {
        let xml = self.tool("pdftohtml", &["-xml", "-i", "-stdout", "report.pdf"]);
        let pattern = Regex::new(pattern).unwrap();
        let found = pattern.captures_iter(&xml);
        found.map(|found| (found["text"].trim().to_owned(), found["page"].parse().unwrap())).collect()
    }

    #[track_caller]
    pub fn assert_within_margins(&self) {
        let boxes = self.tool("pdftotext", &["-bbox", "report.pdf", "-"]);
        let word = Regex::new(r#"<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">.*"#).unwrap();
        assert!(word.is_match(&boxes));
        for found in word.captures_iter(&boxes) {
            let [left, top, right, bottom] = found.extract().1.map(|edge| edge.parse::<f64>().unwrap());
            let is_in_foot = top > 797.0 && bottom < 815.0;
            let is_inside = left > 56.0 && right < 539.5 && top > 36.0 && (bottom < 781.0 || is_in_foot);
            assert!(is_inside, "{}", &found[0]);
        }
    }
}
