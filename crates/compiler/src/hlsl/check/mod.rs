//! The checker: from the syntax tree to the typed tree.
//!
//! It sees every function once, whether or not a shader calls it. Where it needs a value, such as an array's size, it
//! lowers the expression and takes what that folds to.

mod calls;
mod conversions;
mod declarations;
mod expressions;
mod functions;
mod members;
mod operators;
mod scopes;
mod specifiers;
mod statements;
mod textures;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::lower::{self, Budget, Known};
use super::syntax::{self, Item};
use super::typed::{Component, Declarations, Expression, FunctionId, Use, VariableId};
use super::types::{Packing, Type};
use crate::diagnostic::{Diagnostic, Diagnostics, Position, Result};
pub use declarations::{Annotation, Constant, Global};
use scopes::Scopes;

/// The most letters in the path of a name.
const MAX_PATH: usize = 512;

pub(super) struct Checker {
    pub declarations: Declarations,
    pub globals: Vec<Global>,
    /// By the index in `globals`.
    pub global_variables: Vec<VariableId>,
    /// Those that the caller has not taken yet.
    pub warnings: Diagnostics,
    default_packing: Packing,
    variables: Scopes<VariableId>,
    types: Scopes<Type>,
    /// By their names with paths.
    overloads: FxHashMap<Arc<str>, Vec<FunctionId>>,
    /// The path of the namespace or structure that is being checked, with `::` at its end unless it is empty.
    path: String,
    /// By a structure's number.
    structures: Vec<StructureNames>,
    /// For all of the source's constant expressions together.
    budget: Budget,
    body: Body,
}

struct StructureNames {
    /// What its methods' names start with.
    path: String,
    fields: FxHashMap<Arc<str>, usize>,
}

/// What is known of the function or the initializer that is being checked.
#[derive(Default)]
struct Body {
    result: Option<Type>,
    this: Option<VariableId>,
    uses: Vec<Use>,
    /// Each mention of a variable that is not constant, in order.
    reads: Vec<VariableId>,
    /// By variable, how many `writes` there had been at its last.
    last_writes: FxHashMap<VariableId, usize>,
    writes: usize,
    calls: usize,
    returns: usize,
    /// Those that leave the innermost loop or `switch`.
    breaks: usize,
    is_in_loop: bool,
    can_break: bool,
    weight: usize,
}

#[cold]
fn fail<T>(position: Position, code: u16, message: impl Into<String>) -> Result<T> {
    Err(Diagnostic::error(position, code, message))
}

impl Checker {
    pub fn new(default_packing: Packing) -> Self {
        Checker {
            declarations: Declarations::default(),
            globals: Vec::new(),
            global_variables: Vec::new(),
            warnings: Diagnostics::default(),
            default_packing,
            variables: Scopes::default(),
            types: Scopes::default(),
            overloads: FxHashMap::default(),
            path: String::new(),
            structures: Vec::new(),
            budget: Budget::default(),
            body: Body::default(),
        }
    }

    pub fn items(&mut self, items: &[Item]) -> Result<()> {
        for item in items {
            match item {
                Item::Declaration(declaration) => self.global_declaration(declaration)?,
                Item::Function(function) => self.function(function)?,
                Item::Technique(_) => {}
                Item::Namespace { name, items } => {
                    let length = self.path.len();
                    self.path = self.inner_path(&name.text, name.position)?;
                    self.items(items)?;
                    self.path.truncate(length);
                }
            }
        }
        Ok(())
    }

    /// Checks something outside any function, and gives what it refers to as well.
    pub fn standalone<T>(&mut self, check: impl FnOnce(&mut Self) -> Result<T>) -> Result<(T, Vec<Use>)> {
        let outer = std::mem::take(&mut self.body);
        let checked = check(self);
        let inner = std::mem::replace(&mut self.body, outer);
        self.body.calls += inner.calls + inner.writes;
        Ok((checked?, inner.uses))
    }

    /// The value of an expression that refers to `uses`, if it follows from what is `known`.
    pub fn evaluate(&mut self, expression: &Expression, uses: &[Use], known: Known) -> Result<Option<Vec<Component>>> {
        lower::evaluate(&self.declarations, expression, uses, known, &mut self.budget)
    }

    /// The value of a scalar that the language needs to be constant. `what` names it in a message.
    fn constant_number(&mut self, expression: &syntax::Expression, code: u16, what: &str) -> Result<f64> {
        let (typed, uses) = self.standalone(|checker| checker.expression(expression))?;
        match self.evaluate(&typed, &uses, Known::ConstDefaults)?.as_deref() {
            Some(&[Component::Number(number)]) => Ok(number),
            _ => fail(expression.position, code, format!("{what} must be a constant scalar")),
        }
    }

    /// The name that something declared here has from outside.
    fn qualified(&self, name: &Arc<str>) -> Arc<str> {
        if self.path.is_empty() { name.clone() } else { format!("{}{name}", self.path).into() }
    }

    /// The path of a namespace or a structure that is declared here.
    fn inner_path(&self, name: &str, position: Position) -> Result<String> {
        if self.path.len() + name.len() > MAX_PATH {
            return fail(
                position,
                3000,
                format!("the names of namespaces and structures here exceed {MAX_PATH} letters"),
            );
        }
        Ok(format!("{}{name}::", self.path))
    }

    fn open_scope(&mut self) {
        self.variables.open();
        self.types.open();
    }

    fn close_scope(&mut self) {
        self.variables.close();
        self.types.close();
    }
}
