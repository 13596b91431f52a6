//! All that typst can reach: the templates, their words, one batch's data and the logo. Nothing is on disk.

use std::thread;

use idmtest_messages::{Locale, Message};
use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::ecow::EcoVec;
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World};
use typst_layout::PagedDocument;

use crate::PdfError;
use crate::batches::WORKERS;
use crate::fonts::Fonts;

macro_rules! templates {
    ($($name:literal),*) => {
        [$((concat!($name, ".typ"), include_str!(concat!("../templates/", $name, ".typ")))),*]
    };
}

const TEMPLATES: [(&str, &str); 9] =
    templates!("body", "chapters", "cover", "evidence", "lists", "margins", "scenario", "style", "timeline");

/// A thread for libraries that read files by recursion. Only the stack that is used takes memory.
pub fn worker() -> thread::Builder {
    thread::Builder::new().name("pdf".into()).stack_size(256 << 20)
}

/// Empties typst's cache when dropped. It is global, and would otherwise keep every page.
pub struct CacheGuard;

impl Drop for CacheGuard {
    fn drop(&mut self) {
        comemo::evict(0);
    }
}

pub struct Typesetter {
    library: LazyHash<Library>,
    sources: Vec<Source>,
    locale: Locale,
    pub fonts: Fonts,
}

impl Typesetter {
    pub fn new(locale: Locale, fonts: Fonts) -> Result<Self, PdfError> {
        let source = |(name, text): (&str, &str)| Ok(Source::new(file_id(name)?, text.to_owned()));
        let sources = TEMPLATES.into_iter().map(source).collect::<Result<_, PdfError>>()?;
        Ok(Self { library: LazyHash::new(Library::default()), sources, locale, fonts })
    }

    pub fn set(&self, template: &str, data: String, logo: Option<&[u8]>) -> Result<PagedDocument, PdfError> {
        let (data, logo) = (Bytes::from_string(data), logo.map(|logo| Bytes::new(logo.to_vec())));
        let job = Job { typesetter: self, main: file_id(template)?, data, logo };
        let document = typst::compile(&job).output.map_err(first_error);
        // What the latest batches used stays: the templates, the fonts and the icons.
        comemo::evict(WORKERS);
        document
    }
}

pub fn first_error(errors: EcoVec<SourceDiagnostic>) -> PdfError {
    PdfError::Failed(errors.first().map(|error| error.message.to_string()).unwrap_or_default())
}

fn file_id(name: &str) -> Result<FileId, PdfError> {
    let path = VirtualPath::new(name).map_err(|error| PdfError::Failed(error.to_string()))?;
    Ok(RootedPath::new(VirtualRoot::Project, path).intern())
}

struct Job<'a> {
    typesetter: &'a Typesetter,
    main: FileId,
    data: Bytes,
    logo: Option<Bytes>,
}

impl World for Job<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &self.typesetter.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        self.typesetter.fonts.store.book()
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        self.typesetter
            .sources
            .iter()
            .find(|source| source.id() == id)
            .cloned()
            .ok_or(FileError::AccessDenied)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        let word = |key: &str| {
            let message = Message { key: key.to_owned().into(), args: Default::default() };
            Bytes::from_string(message.render(self.typesetter.locale))
        };
        let found = match id.vpath().get_without_slash() {
            "data.json" => Some(self.data.clone()),
            "logo" => self.logo.clone(),
            path => path.strip_prefix("words/").map(word),
        };
        found.ok_or(FileError::AccessDenied)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.typesetter.fonts.store.font(index)
    }

    fn today(&self, _offset: Option<Duration>) -> Option<Datetime> {
        None
    }
}
