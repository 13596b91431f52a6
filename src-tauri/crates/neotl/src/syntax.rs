//! A file as written. Places are byte ranges in its text.

use std::ops::Range;
use std::sync::Arc;

use crate::{Condition, Path, Term, Text};

pub type Place = Range<usize>;

/// An id, a variable's name or a path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Name {
    pub text: String,
    pub at: Place,
}

/// After a syntax error it lacks the definition that held it.
#[derive(Debug, Default)]
pub struct File {
    pub imports: Vec<Name>,
    pub definitions: Vec<Definition>,
    /// Even if that has a syntax error.
    pub has_suite: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub title: String,
    pub id: Name,
    pub description: Option<String>,
    /// From its keyword to its closing brace.
    pub at: Place,
}

#[derive(Debug)]
pub struct Definition {
    pub heading: Heading,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Suite { executes: Vec<Name>, defines: Vec<(Name, Term)> },
    Module { executes: Vec<Name>, dependencies: Vec<Name> },
    Case(Vec<Step>),
    Request(Arc<Request>),
    Extractor(Arc<[Extraction]>),
    Generator(Arc<[Extraction]>),
    Assertion(Arc<Assertion>),
    Group(Vec<Expectation>),
}

#[derive(Debug)]
pub struct Step {
    pub heading: Heading,
    pub given: Vec<Given>,
    pub when: Option<Action>,
    pub then: Vec<Expectation>,
}

#[derive(Debug)]
pub enum Given {
    ConformanceClass(String),
    Response { from: Name },
    Values { names: Vec<Name>, from: Name },
    One { item: Name, of: Name, from: Name },
}

#[derive(Debug)]
pub enum Action {
    Request { id: Name, with: Vec<(Name, Term)> },
    Extractor(Name),
    Generator(Name),
}

/// An entry of `then` or of a group.
#[derive(Debug)]
pub enum Expectation {
    Own(Arc<Assertion>),
    Assertion(Name),
    Group(Name),
}

#[derive(Debug, Default)]
pub struct Request {
    pub method: &'static str,
    pub path: Text,
    pub includes_queries: bool,
    pub query: Vec<QueryEntry>,
    pub headers: Vec<(Name, Term)>,
    /// Each with its fallback, if it is optional.
    pub parameters: Vec<(Name, Option<Term>)>,
    pub body: Option<Body>,
}

#[derive(Debug)]
pub enum QueryEntry {
    Pair(Name, Term),
    /// `${names = values}`
    Lists {
        names: Name,
        values: Name,
    },
}

#[derive(Debug)]
pub struct Body {
    pub source: BodySource,
    pub media_type: String,
    pub at: Place,
}

#[derive(Debug)]
pub enum BodySource {
    File(Name),
    Text(Text),
}

#[derive(Debug)]
pub struct Extraction {
    pub variable: Name,
    pub query: Query,
}

#[derive(Debug)]
pub enum Query {
    Path(Path),
    XQuery(String),
}

#[derive(Debug)]
pub struct Assertion {
    pub check: Check,
    /// `otherwise FAIL with`
    pub failure: Option<Text>,
    pub at: Place,
}

#[derive(Debug)]
pub enum Check {
    Http(Vec<HttpCheck>),
    Json {
        condition: Condition,
        written: String,
    },
    Schema(Text),
    /// The body is itself an OpenAPI 3.0 document.
    Specification,
    Html,
    Manual(Vec<Text>),
    Call {
        function: Name,
        parameters: Vec<(Name, Term)>,
    },
    XQuery(String),
}

#[derive(Debug)]
pub enum HttpCheck {
    Status(Term),
    ContentType(Term),
}

impl Check {
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Http(_) => "HTTP",
            Self::Json { .. } => "JSON",
            Self::Schema(_) | Self::Specification => "OpenAPI3",
            Self::Html => "HTML",
            Self::Manual(_) => "Manual",
            Self::Call { .. } | Self::XQuery(_) => "XQ",
        }
    }
}

impl Given {
    /// The variables that it binds.
    pub fn names(&self) -> &[Name] {
        match self {
            Self::ConformanceClass(_) | Self::Response { .. } => &[],
            Self::Values { names, .. } => names,
            Self::One { item, .. } => std::slice::from_ref(item),
        }
    }

    /// The step that it draws on.
    pub fn source(&self) -> Option<&Name> {
        match self {
            Self::ConformanceClass(_) => None,
            Self::Response { from } | Self::Values { from, .. } | Self::One { from, .. } => Some(from),
        }
    }
}

impl Request {
    /// Those that it reads outside its body.
    pub fn variables(&self) -> Vec<&Name> {
        let in_query = self.query.iter().flat_map(|entry| match entry {
            QueryEntry::Pair(_, value) => value.variables(),
            QueryEntry::Lists { names, values } => vec![names, values],
        });
        let in_headers = self.headers.iter().flat_map(|(_, value)| value.variables());
        self.path.variables().chain(in_query).chain(in_headers).collect()
    }

    pub fn writes(&self) -> bool {
        !["GET", "HEAD", "OPTIONS"].contains(&self.method)
    }
}

impl Assertion {
    pub fn variables(&self) -> Vec<&Name> {
        let mut names = match &self.check {
            Check::Http(checks) => checks
                .iter()
                .flat_map(|(HttpCheck::Status(value) | HttpCheck::ContentType(value))| value.variables())
                .collect(),
            Check::Json { condition, .. } => condition.variables(),
            Check::Schema(location) => location.variables().collect(),
            Check::Manual(instructions) => instructions.iter().flat_map(Text::variables).collect(),
            Check::Call { parameters, .. } => {
                parameters.iter().flat_map(|(_, value)| value.variables()).collect()
            }
            Check::Specification | Check::Html | Check::XQuery(_) => Vec::new(),
        };
        names.extend(self.failure.iter().flat_map(Text::variables));
        names
    }

    pub fn needs_response(&self) -> bool {
        match &self.check {
            Check::Http(_) | Check::Schema(_) | Check::Specification | Check::Html => true,
            Check::Json { condition, .. } => condition.reads_body(),
            Check::Manual(_) | Check::Call { .. } | Check::XQuery(_) => false,
        }
    }
}
