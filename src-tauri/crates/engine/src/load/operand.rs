//! The values of parameters: which parts are computed, and whether they can be.

use std::collections::HashSet;

use idmtest_messages::msg;
use serde_json::Value;

use super::checker::Checker;
use super::entry::Section;
use crate::mask::{after_scheme, is_secret_name, under_secret_names};
use crate::plan::{CASE, DATE, Description, Operand, VARS};
use crate::step::{ParamType, Segment};
use crate::suggest;
use crate::template::escape::filter_names;
use crate::template::{self, Parsed, Place, Reference, Template, expression};
use crate::yaml::{Entry, Kind, Node, Span};

/// Where a value stands.
#[derive(Clone)]
struct Position {
    path: Vec<Segment>,
    kind: Option<ParamType>,
    /// The nearest secret name above it.
    secret_name: Option<String>,
}

impl Position {
    fn below(&self, segment: Segment) -> Self {
        let mut below = self.clone();
        if let Segment::Key(key) = &segment {
            if is_secret_name(key) {
                below.secret_name = Some(key.clone());
            }
            if let (Some(ParamType::Attributes { holding_dns }), 1) = (self.kind, self.path.len()) {
                below.kind =
                    holding_dns.iter().any(|name| name.eq_ignore_ascii_case(key)).then_some(ParamType::Dn);
            }
            // A pattern is not a DN, whatever it is matched against.
            if key == "matches" && !self.path.is_empty() {
                below.kind = None;
            }
        }
        below.path.push(segment);
        below
    }

    fn place(&self) -> Place {
        match self.kind {
            Some(ParamType::Dn | ParamType::Dns) => Place::Dn,
            Some(ParamType::Filter { holding_dns }) => Place::Filter { holding_dns },
            Some(ParamType::ScimFilter) => Place::ScimFilter,
            Some(ParamType::UrlPath) => Place::Url,
            _ => Place::Plain,
        }
    }
}

/// The parts of `text` that are a whole secret. In `Welcome-${user.lastName}` the reference is not one.
fn whole_secrets<'a>(text: &'a str, position: &Position) -> HashSet<&'a str> {
    match &position.secret_name {
        Some(name) if name.eq_ignore_ascii_case("cookie") => {
            text.split(';').map(|pair| pair.split_once('=').map_or(pair, |(_, value)| value).trim()).collect()
        }
        Some(_) => HashSet::from([after_scheme(text).unwrap_or(text).trim()]),
        None => under_secret_names(text).into_iter().filter_map(|range| text.get(range)).collect(),
    }
}

impl Checker<'_> {
    /// Checks a parameter, and adds the paths of its computed parts to `computed`.
    pub(super) fn parameter(
        &mut self,
        param: &Entry,
        kind: Option<ParamType>,
        computed: &mut HashSet<Vec<Segment>>,
    ) -> Operand {
        let position =
            Position { path: Vec::new(), kind, secret_name: None }.below(Segment::Key(param.key.clone()));
        if let Some(ParamType::Checks { binding }) = kind {
            computed.insert(position.path);
            self.checks(param, binding);
            return Operand::Literal(param.value.to_value());
        }
        self.operand(&param.value, &position, computed)
    }

    /// A value that no step's reader looks at.
    pub(super) fn named_operand(&mut self, param: &Entry) -> (String, Operand) {
        (param.key.clone(), self.parameter(param, None, &mut HashSet::new()))
    }

    fn operand(&mut self, node: &Node, position: &Position, computed: &mut HashSet<Vec<Segment>>) -> Operand {
        let mut below = |node, segment| self.operand(node, &position.below(segment), computed);
        match &node.kind {
            Kind::List(items) => Operand::List(
                items.iter().enumerate().map(|(index, item)| below(item, Segment::Index(index))).collect(),
            ),
            Kind::Map(entries) => Operand::Map(
                entries
                    .iter()
                    .map(|entry| (entry.key.clone(), below(&entry.value, Segment::Key(entry.key.clone()))))
                    .collect(),
            ),
            Kind::Scalar { text, .. } => {
                let operand = self.scalar(node, text, position);
                if !matches!(&operand, Operand::Literal(value) if value.as_str().is_none_or(|literal| literal == text))
                {
                    computed.insert(position.path.clone());
                }
                operand
            }
        }
    }

    fn scalar(&mut self, node: &Node, text: &str, position: &Position) -> Operand {
        if self.is_literal {
            return Operand::Literal(node.to_value());
        }
        if let Some(expression) = self.expression(text, node.span, None) {
            return expression;
        }
        self.likely_slips(node, text, position);
        let template =
            match template::parse(text, position.place(), &|name| self.names.is_bound_anywhere(name)) {
                Parsed::Template(template) => template,
                Parsed::Literal(literal) => {
                    position.secret_name.iter().for_each(|name| self.literal_secret(name, node));
                    return Operand::Literal(if literal == text { node.to_value() } else { literal.into() });
                }
            };
        self.references(&template, node.span);
        let secrets = whole_secrets(text, position);
        let is_secret = |reference: &&Reference| secrets.contains(reference.written.as_str());
        self.secret_references.extend(template.references().filter(is_secret).cloned());
        if position.kind == Some(ParamType::Sql) {
            for reference in template.quoted_references() {
                let span = self.narrow(node.span, &reference.written);
                self.warn(
                    span,
                    msg!("reference-in-sql-string", reference = &reference.written),
                    Some(msg!("use-sql-params")),
                );
            }
        }
        Operand::Template(template)
    }

    /// Warns of values that load, but seldom mean what they say. Either can make a check pass on nothing.
    fn likely_slips(&mut self, node: &Node, text: &str, position: &Position) {
        if let ([_, .., Segment::Key(key)], true) =
            (position.path.as_slice(), text.is_empty() && node.is_null())
        {
            self.warn(node.span, msg!("blank-value", key = key), Some(msg!("quote-or-write-null")));
        }
        if let Some((written, name)) =
            template::near_reference(text, &|name| self.names.is_bound_anywhere(name))
        {
            let help = msg!("write-a-reference", name = name);
            self.warn(
                self.narrow(node.span, written),
                msg!("reference-without-dollar", name = name),
                Some(help),
            );
        }
    }

    pub(super) fn references(&mut self, template: &Template, span: Span) {
        for reference in template.references() {
            if let Some(miss) = self.names.foreseen_miss(reference) {
                self.warn(self.narrow(span, &reference.written), msg!("step-will-fail"), Some(miss));
            }
            match reference.root().split_once('|') {
                Some((name, filter)) if self.names.is_bound_anywhere(name) => {
                    let help = suggest::advice(filter, filter_names());
                    self.error(
                        self.narrow(span, &reference.written),
                        msg!("unknown-escape", name = filter),
                        Some(help),
                    );
                }
                _ => self.read(reference.root(), &reference.written, span),
            }
            if let Some(key) = reference.first_key() {
                self.read_key(reference.root(), key, &reference.written, span);
            }
        }
    }

    /// `None` if `text` holds no expression. `extra` is a name that exists only inside it.
    fn expression(&mut self, text: &str, span: Span, extra: Option<&str>) -> Option<Operand> {
        let compiled = expression::body(text).transpose()?.and_then(|source| {
            let (aliased, columns) = expression::with_case_alias(source);
            let roots = self.loader.scripts.roots(&aliased).map_err(|error| error.message())?;
            Ok((source.to_owned(), roots, columns))
        });
        let (source, mut roots, columns): (_, Vec<String>, _) = compiled.unwrap_or_else(|problem| {
            self.error(span, problem, Some(msg!("expression-outline")));
            Default::default()
        });
        roots.retain(|root| root != DATE || self.names.is_authors(DATE));
        roots.iter_mut().filter(|root| *root == expression::CASE_ALIAS).for_each(|root| *root = CASE.into());
        columns.into_iter().for_each(|column| self.read_column_in_expression(column, span));
        for root in roots.iter().filter(|root| Some(root.as_str()) != extra) {
            self.read(root, root, span);
        }
        if roots.iter().any(|root| root == VARS) {
            self.warn_of_misspelt_vars(&source, span);
        }
        Some(Operand::Expression { source, roots })
    }

    fn checks(&mut self, param: &Entry, binding: &str) {
        let checks = match &param.value.kind {
            Kind::List(items) => items.as_slice(),
            _ => std::slice::from_ref(&param.value),
        };
        if checks.is_empty() {
            self.error(param.value.span, msg!("empty-value", name = &param.key), Some(msg!("check-outline")));
        }
        for check in checks {
            if check.text().and_then(|text| self.expression(text, check.span, Some(binding))).is_none() {
                self.error(
                    check.span,
                    msg!("check-not-expression", name = &param.key),
                    Some(msg!("check-outline")),
                );
            }
        }
    }

    pub(super) fn description(&mut self, node: &Node, section: Section) -> Option<Description> {
        let Value::String(text) = node.to_value() else {
            self.wrong_kind("description", node, msg!("kind-text"), Some(msg!("put-in-quotes")));
            return None;
        };
        if self.is_literal {
            return Some(Description { written: text, template: None });
        }
        if text.contains(expression::OPENING) {
            self.error(node.span, msg!("expression-in-description"), Some(msg!("set-then-refer")));
        }
        Some(match template::parse(&text, Place::Plain, &|name| self.names.is_bound_anywhere(name)) {
            Parsed::Literal(written) => Description { written, template: None },
            Parsed::Template(template) => {
                // A cleanup entry's description never affects the scenario.
                if section != Section::Cleanup {
                    self.references(&template, node.span);
                }
                Description { written: text, template: Some(template) }
            }
        })
    }
}
