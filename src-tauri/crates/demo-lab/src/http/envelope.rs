//! SOAP 1.1 envelopes: reading a request, and writing a reply or a fault.

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use quick_xml::NsReader;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::Event;
use quick_xml::name::{Namespace, ResolveResult};

const SOAP: &str = "http://schemas.xmlsoap.org/soap/envelope/";
const MAX_DEPTH: usize = 32;

#[derive(Default)]
pub struct Element {
    namespace: String,
    name: String,
    text: String,
    children: Vec<Element>,
}

impl Element {
    /// The services qualify every element, so a child in another namespace does not count.
    fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name && child.namespace == self.namespace)
    }

    pub fn child<'a>(&'a self, name: &'a str) -> Result<&'a Self, String> {
        self.named(name).next().ok_or_else(|| format!("{} has no {name}", self.name))
    }

    /// Empty for a child that is missing or nil.
    pub fn text<'a>(&'a self, name: &'a str) -> &'a str {
        self.child(name).map_or("", |child| child.text.trim())
    }

    pub fn dns<'a>(&'a self, name: &'a str) -> Vec<&'a str> {
        self.named(name).flat_map(|list| list.named("dnstring")).map(|item| item.text("dn")).collect()
    }
}

pub fn text_element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", escape(text))
}

/// `operate` takes the operation's name and request, and gives the XML inside `result` or a fault's reason.
pub fn answer(
    namespace: &str,
    xml: &str,
    operate: impl FnOnce(&str, &Element) -> Result<String, String>,
) -> Response {
    let reply = request(xml).and_then(|request| {
        let operation = request.name.strip_suffix("Request").filter(|_| request.namespace == namespace);
        let operation =
            operation.ok_or_else(|| format!("{} is not a request in {namespace}", request.name))?;
        let result = operate(operation, &request)?;
        Ok(format!(
            "<{operation}Response xmlns=\"{namespace}\"><result>{result}</result></{operation}Response>"
        ))
    });
    let (status, body) = match reply {
        Ok(body) => (StatusCode::OK, body),
        Err(reason) => (StatusCode::INTERNAL_SERVER_ERROR, fault(namespace, &reason)),
    };
    let envelope = format!("<s:Envelope xmlns:s=\"{SOAP}\"><s:Body>{body}</s:Body></s:Envelope>");
    (status, [(CONTENT_TYPE, "text/xml; charset=utf-8")], envelope).into_response()
}

fn fault(namespace: &str, reason: &str) -> String {
    format!(
        "<s:Fault><faultcode>s:Server</faultcode><faultstring>Server Error</faultstring><detail>\
         <NrfServiceException xmlns=\"{namespace}\">{}</NrfServiceException></detail></s:Fault>",
        text_element("reason", reason)
    )
}

/// The first element in the envelope's body.
fn request(xml: &str) -> Result<Element, String> {
    let soap_child = |parent: Element, name: &str| {
        parent.children.into_iter().find(|child| child.name == name && child.namespace == SOAP)
    };
    let body = parse(xml).and_then(|document| soap_child(soap_child(document, "Envelope")?, "Body"));
    body.and_then(|body| body.children.into_iter().next())
        .ok_or_else(|| "this is not a SOAP 1.1 request".into())
}

/// A nameless element that holds the document's root.
fn parse(xml: &str) -> Option<Element> {
    let mut reader = NsReader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut open = vec![Element::default()];
    while open.len() <= MAX_DEPTH {
        match reader.read_resolved_event().ok()? {
            (resolved, Event::Start(start)) => {
                let namespace = if let ResolveResult::Bound(Namespace(name)) = resolved { name } else { "" };
                let name = start.local_name().into_inner().into();
                open.push(Element { namespace: namespace.into(), name, ..Element::default() });
            }
            (_, Event::End(_)) => {
                let closed = open.pop()?;
                open.last_mut()?.children.push(closed);
            }
            (_, Event::Text(text)) => open.last_mut()?.text.push_str(&text),
            (_, Event::CData(text)) => open.last_mut()?.text.push_str(&text),
            (_, Event::GeneralRef(name)) => {
                open.last_mut()?.text.push_str(&unescape(&format!("&{};", &*name)).ok()?)
            }
            (_, Event::Eof) => return open.pop().filter(|_| open.is_empty()),
            _ => {}
        }
    }
    None
}
