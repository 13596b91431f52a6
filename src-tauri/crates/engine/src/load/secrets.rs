//! The secrets that a file holds or reads, which are masked from the start.

use idmtest_messages::msg;

use super::checker::Checker;
use crate::mask::{is_password_name, is_secret_name};
use crate::template::{self, Parsed, Place, expression};
use crate::yaml::{Kind, Node};

impl Checker<'_> {
    /// Notes a text, as written, that a step's reader knows to be a secret.
    pub(super) fn note_secret(&mut self, written: &str) {
        if self.is_literal {
            return self.secret_literals.push(written.to_owned());
        }
        match template::parse(written, Place::Plain, &|name| self.names.is_bound_anywhere(name)) {
            Parsed::Template(template) => self.secret_references.extend(template.sole_reference().cloned()),
            Parsed::Literal(literal) if !literal.contains(expression::OPENING) => {
                self.secret_literals.push(literal)
            }
            Parsed::Literal(_) => {}
        }
    }

    /// Finds the secrets in a value that is never evaluated.
    pub(super) fn literal_secrets(&mut self, name: &str, node: &Node) {
        match &node.kind {
            Kind::Scalar { .. } if is_secret_name(name) => self.literal_secret(name, node),
            Kind::Scalar { .. } => {}
            Kind::List(items) => items.iter().for_each(|item| self.literal_secrets(name, item)),
            Kind::Map(entries) => {
                entries.iter().for_each(|entry| self.literal_secrets(&entry.key, &entry.value))
            }
        }
    }

    pub(super) fn literal_secret(&mut self, name: &str, node: &Node) {
        let is_password = is_password_name(name);
        let value = node.to_value();
        let is_flag = |text: &&str| ["", "true", "false"].iter().any(|flag| text.eq_ignore_ascii_case(flag));
        let Some(text) = node.text().filter(|text| !is_flag(text) && !value.is_null()) else { return };
        if is_password || value.is_string() {
            self.secret_literals.push(text.to_owned());
        }
        if is_password {
            self.warn(node.span, msg!("literal-password", name = name), Some(msg!("derive-the-password")));
        }
    }
}
