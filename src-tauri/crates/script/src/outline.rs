//! What a program's text shows of it: the names that it reads and the steps that it calls.

use std::convert::Infallible;
use std::ops::ControlFlow;

use boa_engine::ast::Spanned;
use boa_engine::ast::expression::access::{PropertyAccess, PropertyAccessField};
use boa_engine::ast::expression::literal::{ObjectMethodDefinition, PropertyDefinition};
use boa_engine::ast::expression::{Call, Expression, Identifier};
use boa_engine::ast::function::{AsyncFunctionDeclaration, AsyncGeneratorDeclaration, ClassElement};
use boa_engine::ast::property::MethodDefinitionKind::{Async, AsyncGenerator};
use boa_engine::ast::statement::Finally;
use boa_engine::ast::visitor::{VisitWith, Visitor};
use boa_engine::interner::{Interner, Sym};
use idmtest_engine::scripts::{Misstep, Outline, Position, WrittenCall};

use crate::errors::position;
use crate::roots::{parse, placed_roots};

pub fn outline(source: &str) -> Result<Outline, Misstep> {
    let (script, interner) = parse(source)?;
    let roots = placed_roots(&script, &interner).map_err(|error| Misstep { error, at: Position::START })?;
    let mut reader = Reader { interner: &interner, outline: Outline { roots, ..Outline::default() } };
    let ControlFlow::Continue(()) = reader.visit_script(&script);
    Ok(reader.outline)
}

struct Reader<'a> {
    interner: &'a Interner,
    outline: Outline,
}

impl Reader<'_> {
    fn text(&self, name: Sym) -> String {
        self.interner.resolve(name).map(|text| text.to_string()).unwrap_or_default()
    }

    fn callee(&self, function: &Expression) -> Option<(String, Identifier)> {
        match function {
            Expression::Identifier(name) => Some((self.text(name.sym()), *name)),
            Expression::PropertyAccess(PropertyAccess::Simple(access)) => {
                match (access.target(), access.field()) {
                    (Expression::Identifier(owner), PropertyAccessField::Const(name)) => {
                        Some((format!("{}.{}", self.text(owner.sym()), self.text(name.sym())), *owner))
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn params(&self, arguments: &[Expression]) -> Option<Vec<(String, Option<String>)>> {
        let [Expression::ObjectLiteral(object)] = arguments else { return None };
        let param = |property: &PropertyDefinition| match property {
            PropertyDefinition::IdentifierReference(name) => Some((self.text(name.sym()), None)),
            PropertyDefinition::Property(name, value) => {
                let text = if let Expression::Literal(literal) = value { literal.as_string() } else { None };
                Some((self.text(name.literal()?.sym()), text.map(|text| self.text(text))))
            }
            _ => None,
        };
        object.properties().iter().map(param).collect()
    }

    fn asynchronous(&mut self, place: &impl Spanned) -> ControlFlow<Infallible> {
        self.outline.asynchronous.get_or_insert(position(place.span().start()));
        ControlFlow::Continue(())
    }
}

impl<'ast> Visitor<'ast> for Reader<'_> {
    type BreakTy = Infallible;

    fn visit_call(&mut self, node: &'ast Call) -> ControlFlow<Infallible> {
        if let Some((name, first)) = self.callee(node.function()) {
            let call =
                WrittenCall { name, at: position(first.span().start()), params: self.params(node.args()) };
            self.outline.calls.push(call);
        }
        node.visit_with(self)
    }

    fn visit_finally(&mut self, node: &'ast Finally) -> ControlFlow<Infallible> {
        let first = self.outline.calls.len();
        node.visit_with(self)?;
        self.outline.in_finally.extend(first..self.outline.calls.len());
        ControlFlow::Continue(())
    }

    fn visit_expression(&mut self, node: &'ast Expression) -> ControlFlow<Infallible> {
        match node {
            Expression::AsyncArrowFunction(_)
            | Expression::AsyncFunctionExpression(_)
            | Expression::AsyncGeneratorExpression(_)
            | Expression::ImportCall(_)
            | Expression::Await(_) => self.asynchronous(node),
            Expression::Identifier(name) if self.text(name.sym()) == "Promise" => self.asynchronous(node),
            _ => node.visit_with(self),
        }
    }

    fn visit_object_method_definition(
        &mut self,
        node: &'ast ObjectMethodDefinition,
    ) -> ControlFlow<Infallible> {
        if matches!(node.kind(), Async | AsyncGenerator) {
            self.asynchronous(node.body())
        } else {
            node.visit_with(self)
        }
    }

    fn visit_class_element(&mut self, node: &'ast ClassElement) -> ControlFlow<Infallible> {
        match node {
            ClassElement::MethodDefinition(method) if matches!(method.kind(), Async | AsyncGenerator) => {
                self.asynchronous(method.body())
            }
            _ => node.visit_with(self),
        }
    }

    fn visit_async_function_declaration(
        &mut self,
        node: &'ast AsyncFunctionDeclaration,
    ) -> ControlFlow<Infallible> {
        self.asynchronous(&node.name())
    }

    fn visit_async_generator_declaration(
        &mut self,
        node: &'ast AsyncGeneratorDeclaration,
    ) -> ControlFlow<Infallible> {
        self.asynchronous(&node.name())
    }
}
