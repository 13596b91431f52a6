//! Finds the scenario names that an expression reads, without running it.

use std::collections::HashSet;
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use boa_engine::ast::expression::literal::PropertyDefinition;
use boa_engine::ast::expression::operator::unary::UnaryOp;
use boa_engine::ast::expression::{Expression, Identifier};
use boa_engine::ast::function::{FormalParameterList, FunctionBody};
use boa_engine::ast::scope::Scope;
use boa_engine::ast::visitor::{VisitWith, Visitor};
use boa_engine::ast::{Script, Spanned};
use boa_engine::interner::{Interner, Sym};
use boa_engine::parser::Parser;
use boa_engine::{JsResult, Source};
use idmtest_engine::scripts::{Misstep, Position, ScriptError};

use crate::errors::{engine_fault, position, syntax};
use crate::evaluate::fresh_context;

static BUILT_INS: LazyLock<Option<HashSet<String>>> = LazyLock::new(|| built_ins().ok());

fn built_ins() -> JsResult<HashSet<String>> {
    let mut context = fresh_context()?;
    let mut keys = context.global_object().own_property_keys(&mut context)?;
    keys.extend(context.intrinsics().constructors().object().prototype().own_property_keys(&mut context)?);
    let names = keys.iter().map(ToString::to_string).filter(|name| name != "__proto__");
    Ok(names.chain(["arguments".to_owned()]).collect())
}

pub fn parse(source: &str) -> Result<(Script, Interner), Misstep> {
    let mut interner = Interner::default();
    let script = Parser::new(Source::from_bytes(source)).parse_script(&Scope::new_global(), &mut interner);
    Ok((script.map_err(|error| syntax(error, source))?, interner))
}

pub fn roots(source: &str) -> Result<Vec<String>, ScriptError> {
    let (script, interner) = parse(source).map_err(|misstep| misstep.error)?;
    Ok(placed_roots(&script, &interner)?.into_iter().map(|(name, _)| name).collect())
}

/// Each where it is first read.
pub fn placed_roots(script: &Script, interner: &Interner) -> Result<Vec<(String, Position)>, ScriptError> {
    let built_ins = BUILT_INS.as_ref().ok_or_else(engine_fault)?;
    let mut uses = Uses::default();
    let ControlFlow::Continue(()) = uses.visit_script(script);
    let Uses { read, own: mut seen } = uses;
    Ok(read
        .into_iter()
        .filter(|name| seen.insert(name.sym()))
        .filter_map(|name| Some((interner.resolve(name.sym())?.to_string(), position(name.span().start()))))
        .filter(|(name, _)| !built_ins.contains(name))
        .collect())
}

#[derive(Default)]
struct Uses {
    read: Vec<Identifier>,
    /// Declared or assigned anywhere in the expression.
    own: HashSet<Sym>,
}

impl Uses {
    fn unnamed(&mut self, parameters: &FormalParameterList, body: &FunctionBody) -> ControlFlow<Infallible> {
        self.visit_formal_parameter_list(parameters)?;
        self.visit_function_body(body)
    }
}

impl<'ast> Visitor<'ast> for Uses {
    type BreakTy = Infallible;

    fn visit_expression(&mut self, node: &'ast Expression) -> ControlFlow<Infallible> {
        match node {
            Expression::Identifier(name) => self.read.push(*name),
            Expression::Unary(unary) if unary.op() == UnaryOp::TypeOf && is_bare_name(unary.target()) => {}
            // In `{ total: () => 1 }` the parser names the function after its key, which declares nothing.
            Expression::ArrowFunction(function) => self.unnamed(function.parameters(), function.body())?,
            Expression::FunctionExpression(function) if !function.has_binding_identifier() => {
                self.unnamed(function.parameters(), function.body())?;
            }
            _ => node.visit_with(self)?,
        }
        ControlFlow::Continue(())
    }

    fn visit_property_definition(&mut self, node: &'ast PropertyDefinition) -> ControlFlow<Infallible> {
        match node {
            PropertyDefinition::IdentifierReference(name) => self.read.push(*name),
            _ => node.visit_with(self)?,
        }
        ControlFlow::Continue(())
    }

    /// Reads never get here, nor do properties, keys and labels: what is left binds a name.
    fn visit_identifier(&mut self, node: &'ast Identifier) -> ControlFlow<Infallible> {
        self.own.insert(node.sym());
        ControlFlow::Continue(())
    }
}

fn is_bare_name(node: &Expression) -> bool {
    match node {
        Expression::Parenthesized(inner) => is_bare_name(inner.expression()),
        _ => matches!(node, Expression::Identifier(_)),
    }
}
