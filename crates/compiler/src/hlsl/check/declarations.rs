//! Variables, their initial values, and annotations.

use std::sync::Arc;

use super::specifiers::array_of;
use super::{Checker, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::lower::Known;
use crate::hlsl::syntax::{self, Declaration, Declarator, ExpressionKind, Modifiers};
use crate::hlsl::typed::{Component, Expression, Kind, Statement, Storage, Use, Variable, VariableId};
use crate::hlsl::types::{Object, Scalar, Type};

/// A variable outside any function that is not `static`: a shader's uniform, and an effect's parameter.
#[derive(Clone, Debug)]
pub struct Global {
    pub name: Arc<str>,
    pub ty: Type,
    pub semantic: Option<Arc<str>>,
    pub annotations: Vec<Annotation>,
    pub is_shared: bool,
    pub is_const: bool,
    /// One for each component of the type, if it has an initializer.
    pub initial: Option<Vec<Component>>,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub struct Annotation {
    pub name: Arc<str>,
    pub value: Constant,
}

/// A value that is known without running anything.
#[derive(Clone, Debug)]
pub struct Constant {
    pub ty: Type,
    pub components: Vec<Component>,
}

/// A declarator's type and its initial value, which has that type.
pub(super) struct Initialized {
    pub ty: Type,
    pub value: Option<Expression>,
}

pub(super) fn numbers(components: &[Component]) -> Option<Arc<[f64]>> {
    let number = |component: &Component| match component {
        Component::Number(number) => Some(*number),
        _ => None,
    };
    components.iter().map(number).collect()
}

impl Checker {
    pub(super) fn global_declaration(&mut self, declaration: &Declaration) -> Result<()> {
        let specifier = &declaration.specifier;
        let modifiers = specifier.modifiers;
        let base = self.declared_base(declaration)?;
        if modifiers.is_static && (modifiers.is_extern || modifiers.is_uniform) {
            return fail(specifier.position, 3007, "a variable cannot be both static and uniform or extern");
        }
        for declarator in &declaration.declarators {
            if modifiers.is_typedef {
                self.typedef(&base, declarator)?;
            } else if modifiers.is_static && !has_states(declarator) {
                self.static_variable(&base, declarator, modifiers)?;
            } else {
                self.uniform(&base, declarator, modifiers)?;
            }
        }
        Ok(())
    }

    /// `is_yielding` is for a `for` loop's variables.
    #[inline(never)]
    pub(super) fn local_declaration(&mut self, declaration: &Declaration, is_yielding: bool) -> Result<Statement> {
        let modifiers = declaration.specifier.modifiers;
        let base = self.declared_base(declaration)?;
        if modifiers.is_extern || modifiers.is_uniform || modifiers.is_shared {
            return fail(declaration.specifier.position, 3047, "a local variable cannot be uniform, extern or shared");
        }
        let mut statements = Vec::new();
        for declarator in &declaration.declarators {
            if modifiers.is_typedef {
                self.typedef(&base, declarator)?;
            } else if modifiers.is_static && !modifiers.is_const {
                self.static_variable(&base, declarator, modifiers)?;
            } else {
                statements.extend(self.local_variable(&base, declarator, modifiers, is_yielding)?);
            }
        }
        Ok(Statement::Block(statements))
    }

    fn declared_base(&mut self, declaration: &Declaration) -> Result<Type> {
        let specifier = &declaration.specifier;
        let is_anonymous =
            matches!(&specifier.base, syntax::BaseType::Structure(structure) if structure.name.is_none());
        if is_anonymous && declaration.declarators.is_empty() {
            return fail(specifier.position, 3000, "a structure without a name must declare a variable");
        }
        if specifier.modifiers.is_in || specifier.modifiers.is_out {
            return fail(specifier.position, 3000, "only a parameter can be 'in' or 'out'");
        }
        let base = self.specified(specifier)?;
        Ok(if specifier.modifiers.is_typedef { base } else { base.packed(self.default_packing) })
    }

    fn typedef(&mut self, base: &Type, declarator: &Declarator) -> Result<()> {
        let ty = self.with_dimensions(base.clone(), &declarator.dimensions, declarator.name.position)?;
        self.declare_type(&declarator.name, ty)
    }

    /// Adds a local variable that no name stands for yet.
    pub(super) fn add_variable(&mut self, declarator: &Declarator, ty: Type, modifiers: Modifiers) -> VariableId {
        self.declarations.variables.push(Variable {
            name: declarator.name.text.clone(),
            ty,
            storage: Storage::Local,
            is_const: modifiers.is_const,
            is_written: false,
            constant: None,
            default: None,
            registers: declarator.registers.clone(),
            position: declarator.name.position,
        });
        VariableId(self.declarations.variables.len() - 1)
    }

    pub(super) fn bind(&mut self, id: VariableId, is_yielding: bool) -> Result<&mut Variable> {
        let Variable { name, position, .. } = self.declarations.variable(id);
        let name = if self.variables.is_in_block() { name.clone() } else { self.qualified(name) };
        if !self.variables.declare(name.clone(), id, is_yielding) {
            return fail(*position, 3003, format!("redefinition of '{name}'"));
        }
        let variable = &mut self.declarations.variables[id.0];
        variable.name = name;
        Ok(variable)
    }

    fn local_variable(
        &mut self,
        base: &Type,
        declarator: &Declarator,
        modifiers: Modifiers,
        is_yielding: bool,
    ) -> Result<Option<Statement>> {
        let name = &declarator.name;
        let dependencies = self.body.reads.len() + self.body.calls;
        let Initialized { ty, value } = self.initialized(base, declarator)?;
        let mut constant = None;
        match &value {
            None if modifiers.is_const && !modifiers.is_static => {
                return fail(name.position, 3012, format!("the constant '{}' needs a value", name.text));
            }
            Some(value) if modifiers.is_const && self.body.reads.len() + self.body.calls == dependencies => {
                constant = self.constant_numbers(value, &[]);
            }
            _ => {}
        }
        let variable = self.add_variable(declarator, ty, modifiers);
        let statement = constant.is_none().then_some(Statement::Declare { variable, initializer: value });
        self.bind(variable, is_yielding)?.constant = constant;
        Ok(statement)
    }

    /// What does not fold is left to the shader, which may have the loops or samplers that it needs.
    fn constant_numbers(&mut self, value: &Expression, uses: &[Use]) -> Option<Arc<[f64]>> {
        if value.ty.has_objects() {
            return None;
        }
        numbers(&self.evaluate(value, uses, Known::Constants).ok()??)
    }

    #[inline(never)]
    pub(super) fn static_variable(&mut self, base: &Type, declarator: &Declarator, modifiers: Modifiers) -> Result<()> {
        let calls = self.body.calls;
        let (Initialized { ty, value }, uses) = self.standalone(|checker| checker.initialized(base, declarator))?;
        let id = self.add_variable(declarator, ty, modifiers);
        // Whatever depends on another variable waits for the shader, so that a chain of them is computed once.
        let is_closed = uses.iter().all(|used| matches!(used, Use::Function(_)));
        let constant = match &value {
            Some(value) if modifiers.is_const && is_closed => self.constant_numbers(value, &uses),
            _ => None,
        };
        if constant.is_none() && !modifiers.is_const && self.body.calls != calls {
            self.declarations.always_initialized.push(id);
        }
        let variable = self.bind(id, false)?;
        variable.constant = constant;
        variable.storage = Storage::Static { initializer: value, uses };
        Ok(())
    }

    #[inline(never)]
    fn uniform(&mut self, base: &Type, declarator: &Declarator, modifiers: Modifiers) -> Result<()> {
        let annotations = self.annotations(&declarator.annotations)?;
        let (Initialized { ty, value }, uses) = self.standalone(|checker| checker.initialized(base, declarator))?;
        let initial = value.map(|value| self.initial_value(&value, &uses, declarator)).transpose()?;
        let id = self.add_variable(declarator, ty.clone(), modifiers);
        let global = self.globals.len();
        let variable = self.bind(id, false)?;
        variable.storage = Storage::Uniform { global };
        variable.default = initial.as_deref().filter(|_| !ty.has_objects()).and_then(numbers);
        let name = variable.name.clone();
        self.globals.push(Global {
            name,
            ty,
            semantic: declarator.semantic.as_ref().map(|semantic| semantic.text.clone()),
            annotations,
            is_shared: modifiers.is_shared,
            is_const: modifiers.is_const,
            initial,
            position: declarator.name.position,
        });
        self.global_variables.push(id);
        if !declarator.registers.is_empty() {
            self.declarations.bound.push(id);
        }
        Ok(())
    }

    fn initial_value(&mut self, value: &Expression, uses: &[Use], declarator: &Declarator) -> Result<Vec<Component>> {
        match self.evaluate(value, uses, Known::Defaults)? {
            Some(components) => Ok(components),
            None => {
                fail(value.position, 3011, format!("the initial value of '{}' must be constant", declarator.name.text))
            }
        }
    }

    pub fn annotations(&mut self, declarations: &[Declaration]) -> Result<Vec<Annotation>> {
        let mut annotations = Vec::new();
        for declaration in declarations {
            let base = self.declared_base(declaration)?;
            for declarator in &declaration.declarators {
                let name = &declarator.name;
                let (Initialized { ty, value }, uses) =
                    self.standalone(|checker| checker.initialized(&base, declarator))?;
                let Some(value) = value else {
                    return fail(name.position, 3012, format!("the annotation '{}' needs a value", name.text));
                };
                let components = self.initial_value(&value, &uses, declarator)?;
                annotations.push(Annotation { name: name.text.clone(), value: Constant { ty, components } });
            }
        }
        Ok(annotations)
    }

    /// The first dimension may be left open, for the initializer to decide.
    pub(super) fn initialized(&mut self, base: &Type, declarator: &Declarator) -> Result<Initialized> {
        let position = declarator.name.position;
        if *base == Type::Void {
            return fail(position, 3038, format!("'{}' cannot be void", declarator.name.text));
        }
        let Some(initializer) = &declarator.initializer else {
            let ty = self.with_dimensions(base.clone(), &declarator.dimensions, position)?;
            return Ok(Initialized { ty, value: None });
        };
        let mut parts = Vec::new();
        self.flatten(initializer, &mut parts)?;
        let ty = if let [None, inner @ ..] = &declarator.dimensions[..] {
            let element = self.with_dimensions(base.clone(), inner, position)?;
            let count = total_size(&parts).div_ceil(element.size().max(1));
            array_of(element, count, position)?
        } else {
            self.with_dimensions(base.clone(), &declarator.dimensions, position)?
        };
        let value = match (&initializer.kind, parts.pop()) {
            (ExpressionKind::List(_), last) | (_, last @ None) => {
                parts.extend(last);
                self.join(parts, &ty, initializer.position)?
            }
            (_, Some(only)) => self.convert(only, &ty)?,
        };
        Ok(Initialized { ty, value: Some(value) })
    }

    /// Appends the expressions of an initializer, whose inner braces mean nothing.
    fn flatten(&mut self, initializer: &syntax::Expression, parts: &mut Vec<Expression>) -> Result<()> {
        if let ExpressionKind::List(list) = &initializer.kind {
            return list.iter().try_for_each(|inner| self.flatten(inner, parts));
        }
        parts.push(self.expression(initializer)?);
        Ok(())
    }

    /// An expression, or a list in braces as an array of floats.
    pub fn expression_or_list(&mut self, expression: &syntax::Expression) -> Result<Expression> {
        if !matches!(expression.kind, ExpressionKind::List(_)) {
            return self.expression(expression);
        }
        let mut parts = Vec::new();
        self.flatten(expression, &mut parts)?;
        let ty = array_of(Type::scalar(Scalar::Float), total_size(&parts), expression.position)?;
        self.join(parts, &ty, expression.position)
    }

    /// An object that the source spells out.
    #[inline(never)]
    pub(super) fn object(&mut self, expression: &syntax::Expression) -> Result<Expression> {
        let position = expression.position;
        let (object, component) = match &expression.kind {
            ExpressionKind::String(text) => (Object::String, Component::String(text.clone())),
            ExpressionKind::SamplerState(states) => (Object::Sampler(None), Component::SamplerState(states.clone())),
            ExpressionKind::StateBlock(states) => (Object::StateBlock, Component::StateBlock(states.clone())),
            ExpressionKind::Assembly(tokens) => (Object::VertexShader, Component::Assembly(tokens.clone())),
            ExpressionKind::Compile(compile) => {
                let is_pixel = compile.profile.text.starts_with(['p', 'P']);
                (if is_pixel { Object::PixelShader } else { Object::VertexShader }, Component::Compile(compile.clone()))
            }
            _ => return fail(position, 3000, "a list in braces can only be an initial value"),
        };
        Ok(Expression { kind: Kind::Object(Arc::new(component)), ty: Type::Object(object), position })
    }
}

/// A sampler with states is an effect's parameter even if it is `static`.
fn has_states(declarator: &Declarator) -> bool {
    matches!(declarator.initializer, Some(syntax::Expression { kind: ExpressionKind::SamplerState(_), .. }))
}

pub(super) fn total_size(parts: &[Expression]) -> usize {
    parts.iter().fold(0, |total, part| total.saturating_add(part.ty.size()))
}
