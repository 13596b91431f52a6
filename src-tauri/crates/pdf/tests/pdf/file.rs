//! The file itself, its logo, and the work of making it.

use std::fs;
use std::ops::ControlFlow;

use idmtest_pdf::{Kind, PdfError, Progress, is_ours, typeset};
use idmtest_report::{Logo, Report};
use tempfile::TempDir;

use crate::printed::{Printed, in_english, single_spaced};
use crate::sample::{RUN_ID, run};
use crate::{DETAILED, SUMMARY};

#[test]
fn it_is_a4_with_its_metadata_and_every_font_embedded() {
    let info = single_spaced(&DETAILED.tool("pdfinfo", &["report.pdf"]));
    for fact in
        [&format!("Title: Test report {RUN_ID}"), "Author: Identity team", "Creator: idmtest ", "(A4)"]
    {
        assert!(info.contains(fact), "{info}");
    }
    assert!(info.contains("CreationDate:"), "{info}");
    let fonts = DETAILED.tool("pdffonts", &["report.pdf"]);
    assert!(fonts.contains("Inter") && fonts.contains("DejaVuSansMono"), "{fonts}");
    assert!(fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
}

/// A PDF of another make: a plain table of offsets, and an information dictionary.
fn pdf_with(information: &str) -> Vec<u8> {
    let pages = "<</Type/Pages/Kids[4 0 R]/Count 1>>";
    let objects = ["<</Type/Catalog/Pages 2 0 R>>", pages, information, "<</Type/Page/Parent 2 0 R>>"];
    let (mut body, mut table) = ("%PDF-1.4\n".to_owned(), "xref\n0 5\n0000000000 65535 f \n".to_owned());
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", body.len());
        body += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let trailer = "trailer\n<</Size 5/Root 1 0 R/Info 3 0 R>>";
    format!("{body}{table}{trailer}\nstartxref\n{}\n%%EOF\n", body.len()).into()
}

#[test]
fn only_a_pdf_created_by_idmtest_is_ours() {
    assert!(is_ours(SUMMARY.bytes.clone()));
    assert!(is_ours(pdf_with("<</Creator(idmtest)>>")));
    assert!(is_ours(pdf_with("<</Creator<FEFF00690064006D0074006500730074>>>")));
    for other in
        ["<</Creator(Writer)/Title(idmtest)>>", "<</Creator(idmtest-like)>>", "<</Creator 3 0 R>>", "7"]
    {
        assert!(!is_ours(pdf_with(other)), "{other}");
    }
    for junk in ["", "%PDF-1.7", "/Creator (idmtest)"] {
        assert!(!is_ours(junk.into()), "{junk}");
    }
    assert!(!is_ours(SUMMARY.bytes[..200].to_vec()));
    for depth in [15_000, 2_000_000] {
        assert!(!is_ours(pdf_with(&format!("<</Creator{}>>", "[".repeat(depth)))));
    }
    let circular = String::from_utf8(pdf_with("<<>>")).unwrap().replace("Kids[4", "Kids[2");
    assert!(!is_ours(circular.into()));
}

fn with_logo(name: &str, content: &[u8]) -> Printed {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    let (logo, run) = (Logo::read(&folder.path().join(name)).unwrap(), run([]));
    Printed::of(&Report { logo: Some(&logo), ..in_english(&run) }, Kind::Summary)
}

fn svg(size: &str, content: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}">{content}</svg>"#).into()
}

#[test]
fn a_logo_of_any_format_and_shape_fits_on_the_first_page() {
    for (format, width, height) in [("png", "300", "10"), ("jpeg", "10", "300")] {
        let flag = format!("-{format}");
        let arguments = [&flag, "-singlefile", "-r", "40", "-W", width, "-H", height, "report.pdf"];
        let printed = with_logo(&format!("logo.{format}"), &SUMMARY.tool_bytes("pdftoppm", &arguments));
        assert_eq!(printed.warnings, [""; 0]);
        let images = printed.tool("pdfimages", &["-list", "report.pdf"]);
        let first: Vec<_> = images.lines().nth(2).unwrap().split_whitespace().collect();
        assert_eq!([first[0], first[3], first[4]], ["1", width, height]);
    }
    let printed = with_logo("logo.svg", &svg("9000 900", r#"<text y="800" font-size="900">Emblem</text>"#));
    assert!(printed.warnings.is_empty() && printed.pages[0].contains("Emblem"), "{}", printed.pages[0]);
    printed.assert_within_margins();
}

#[test]
fn a_logo_that_cannot_be_drawn_costs_only_a_warning() {
    let folder = TempDir::new().unwrap();
    let other = folder.path().join("other.svg");
    fs::write(&other, svg("90 9", r#"<text y="8">Private</text>"#)).unwrap();
    let nested = |depth| svg("9 9", &("<g>".repeat(depth) + &"</g>".repeat(depth)));
    let logos = [
        ("cut.png", b"\x89PNG\r\n\x1a\n\0\0".to_vec()),
        ("linked.svg", svg("90 9", &format!(r#"<image href="{}" width="90" height="9"/>"#, other.display()))),
        ("deep.svg", nested(9_000)),
        ("deeper.svg", nested(250_000)),
    ];
    for (name, content) in logos {
        let printed = with_logo(name, &content);
        assert!(matches!(&printed.warnings[..], [warning] if warning.contains("no logo")), "{name}");
        assert!(printed.pages[0].contains("Test report") && !printed.text().contains("Private"));
    }
}

#[test]
fn progress_rises_to_its_total_and_can_break_off() {
    let (run, mut seen) = (run([]), Vec::new());
    let mut note = |progress: Progress| {
        seen.push(progress);
        ControlFlow::Continue(())
    };
    typeset(&in_english(&run), Kind::Summary, &mut note).unwrap();
    assert!(seen.len() > 2 && seen.is_sorted_by_key(|progress| progress.done), "{seen:?}");
    assert!(seen.last().is_some_and(|last| last.done == last.total));

    let mut calls = 0;
    let mut cancel = |_| {
        calls += 1;
        if calls < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert!(matches!(typeset(&in_english(&run), Kind::Summary, &mut cancel), Err(PdfError::Cancelled)));
    assert_eq!(calls, 2);
}

#[test]
fn a_panic_while_typesetting_is_an_error() {
    let outcome = typeset(&in_english(&run([])), Kind::Summary, &mut |_| panic!("on the typesetting thread"));
    assert!(matches!(outcome, Err(PdfError::Crashed)));
}
