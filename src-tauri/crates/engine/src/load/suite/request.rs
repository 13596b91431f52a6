//! A step's request: its parameters, and the file of its body.

use std::sync::Arc;

use idmtest_messages::{Message, msg};
use idmtest_neotl::syntax::{self, BodySource, Content, Name};
use idmtest_neotl::{MediaType, Piece, Term, Text};

use super::index::{Linker, Names, REQUEST};
use super::sources::beside;
use super::steps::Written;
use crate::plan::{Body, RequestCall};
use crate::{suggest, text};

impl<'a> Linker<'a> {
    /// Adds its parameters to `bound`.
    pub(super) fn request(
        &mut self,
        written: &Written<'a>,
        id: &'a Name,
        with: &'a [(Name, Term)],
        bound: &mut Names<'a>,
    ) -> Option<RequestCall> {
        let (source, definition) = self.find(REQUEST, written.source, id)?;
        let Content::Request(request) = &definition.content else { return None };
        let body = request.body.as_ref().and_then(|body| self.body(source, body));
        let in_body =
            body.iter().filter_map(|body| if let Body::Template(_, text) = body { Some(text) } else { None });
        let declared = request.parameters.iter().map(|(name, _)| name);
        let taken = declared.chain(request.variables()).chain(in_body.flat_map(Text::variables));
        let taken: Vec<&str> = taken.map(|name| name.text.as_str()).collect();

        // What the author wrote, as against what a response may have supplied.
        let mut trusted = self.defines.clone();
        written
            .step
            .given
            .iter()
            .flat_map(syntax::Given::names)
            .for_each(|name| _ = trusted.remove(name.text.as_str()));
        let given = with.iter().map(|(name, value)| (written.source, name, value, true));
        let fallbacks = request
            .parameters
            .iter()
            .filter_map(|(name, value)| Some((source, name, value.as_ref()?, false)));
        let mut arguments = Vec::new();
        for (source, name, value, is_given) in given.chain(fallbacks) {
            if !is_given && bound.contains(name.text.as_str()) {
                continue;
            }
            self.require_bound(source, value.variables(), bound, Some(&written.id));
            if !taken.contains(&name.text.as_str()) {
                let help = suggest::advice(&name.text, Names::from_iter(taken.iter().copied()));
                self.warn(
                    source,
                    &name.at,
                    msg!("neotl-unused-parameter", name = &name.text, request = &id.text),
                    Some(help),
                );
            }
            match value.variables().iter().all(|used| trusted.contains(used.text.as_str())) {
                true => trusted.insert(&name.text),
                false => trusted.remove(name.text.as_str()),
            };
            bound.insert(&name.text);
            arguments.push((name.text.clone(), value.clone()));
        }
        let missing = taken.iter().find(|name| !bound.contains(*name)).map(|name| (*name).to_owned());
        if let Some(name) = missing.as_ref().filter(|_| self.is_whole) {
            self.warn(
                written.source,
                &id.at,
                msg!("neotl-parameter-missing", name = name),
                Some(msg!("neotl-add-with", name = name)),
            );
        }
        self.doubt_path(source, &definition.heading.id, request, bound);
        let follows_link = !names_its_server(&request.path)
            && request.path.variables().any(|name| !trusted.contains(name.text.as_str()));
        Some(RequestCall { request: Arc::clone(request), body, arguments, missing, follows_link })
    }

    /// A path that is not sent as its author meant. A write to it could reach a whole collection.
    fn doubt_path(&mut self, source: usize, id: &Name, request: &syntax::Request, bound: &Names<'_>) {
        let written = request.path.written();
        let (path, query) = written.split_once('?').unwrap_or((&written, ""));
        let is_in_name = |sign: char| sign.is_alphanumeric() || sign == '_';
        let mut bare = path.split('$').skip(1).filter_map(|rest| rest.split(|sign| !is_in_name(sign)).next());
        let doubt = match bare.find(|name| bound.contains(name)) {
            Some(name) => msg!("neotl-bare-variable", name = name),
            None if !query.is_empty() && !request.includes_queries => msg!("neotl-query-dropped"),
            None => return,
        };
        let note = if request.writes() { Self::error } else { Self::warn };
        note(self, source, &id.at, doubt, None);
    }

    fn body(&mut self, source: usize, body: &syntax::Body) -> Option<Body> {
        let format = MediaType::new(&body.media_type).body_format();
        let text = match &body.source {
            BodySource::Text(text) => text,
            BodySource::File(path) => {
                let read = self.body_file(source, &path.text, format);
                return read.map_err(|problem| self.error(source, &path.at, problem, None)).ok();
            }
        };
        if format.is_none() && text.variables().next().is_some() {
            self.warn(
                source,
                &body.at,
                msg!("neotl-not-replaced", kind = &body.media_type),
                Some(msg!("neotl-replaced-in")),
            );
        }
        Some(format.map_or_else(|| Body::Text(text.written()), |format| Body::Template(format, text.clone())))
    }

    fn body_file(
        &mut self,
        source: usize,
        written: &str,
        format: Option<idmtest_neotl::BodyFormat>,
    ) -> Result<Body, Message> {
        let own = &self.sources[source].path;
        let folder = &own[..own.rfind('/').map_or(0, |at| at + 1)];
        let path = beside(own, written).filter(|path| path.starts_with(folder));
        let path = path.ok_or_else(|| msg!("neotl-body-elsewhere", path = written))?;
        self.uses.insert(path.clone());
        let file = self.library.locate_beside(&path)?;
        match format {
            Some(format) => {
                text::read_file(&file).map(|content| Body::Template(format, Text::of_file(&content)))
            }
            None => text::read_bytes(&file).map(|bytes| Body::Bytes(bytes.into())),
        }
        .map_err(|error| msg!("problem-at", place = path, problem = error.message()))
    }
}

/// Whether its scheme, host and port are all written out.
fn names_its_server(path: &Text) -> bool {
    matches!(path.0.first(), Some(Piece::Literal(start)) if start.split_once("://").is_some_and(|(_, rest)| rest.contains('/')))
}
