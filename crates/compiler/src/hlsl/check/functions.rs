//! Functions and methods: their signatures, prototypes and bodies.

use std::sync::Arc;

use super::declarations::{Initialized, numbers};
use super::scopes::find_from;
use super::{Body, Checker, fail};
use crate::diagnostic::Result;
use crate::hlsl::lower::Known;
use crate::hlsl::syntax::{self, Compile, Declarator, Modifiers, Name};
use crate::hlsl::typed::{Expression, Function, FunctionId, Parameter, Statement, Use};
use crate::hlsl::types::Type;

/// The most functions of one name.
const MAX_OVERLOADS: usize = 256;
const MAX_PARAMETERS: usize = 256;

/// A function whose signature is checked, and whose body is not yet.
struct Declared {
    id: FunctionId,
    /// What the signature's default arguments refer to.
    uses: Vec<Use>,
}

impl Checker {
    pub(super) fn function(&mut self, function: &syntax::Function) -> Result<()> {
        let name = self.qualified(&function.name.text);
        let Some((owner, _)) = function.name.text.rsplit_once("::") else {
            let declared = self.signature(function, name, None)?;
            return self.body(function, declared);
        };
        // A method that is defined outside its structure.
        let is_method = self.overloads.get(&name).is_some_and(|ids| self.declarations.function(ids[0]).is_method);
        let this = self.types.find(&self.path, owner).filter(|_| is_method).cloned();
        let length = self.path.len();
        self.path = self.inner_path(owner, function.name.position)?;
        let declared = self.signature(function, name, this)?;
        self.body(function, declared)?;
        self.path.truncate(length);
        Ok(())
    }

    /// A method may call any other, so all signatures come before the first body.
    pub(super) fn methods(&mut self, ty: &Type, structure: usize, methods: &[syntax::Function]) -> Result<()> {
        let outer_path = std::mem::replace(&mut self.path, self.structures[structure].path.clone());
        let mut signatures = Vec::new();
        for method in methods {
            let this = (!method.result.modifiers.is_static).then(|| ty.clone());
            signatures.push(self.signature(method, self.qualified(&method.name.text), this)?);
        }
        for (method, declared) in methods.iter().zip(signatures) {
            self.body(method, declared)?;
        }
        self.path = outer_path;
        Ok(())
    }

    #[inline(never)]
    fn signature(&mut self, function: &syntax::Function, name: Arc<str>, this: Option<Type>) -> Result<Declared> {
        let position = function.name.position;
        let modifiers = function.result.modifiers;
        // The compilers of 2004 took `shared`, which means nothing.
        if modifiers.is_uniform || modifiers.is_typedef {
            return fail(position, 3047, format!("the function '{name}' cannot be uniform or a typedef"));
        }
        let result = self.specified(&function.result)?.packed(self.default_packing);
        if result == Type::Void && function.semantic.is_some() {
            return fail(position, 3076, format!("'{name}' returns nothing, so it cannot have a semantic"));
        }
        if function.parameters.len() > MAX_PARAMETERS {
            return fail(position, 3000, format!("'{name}' has more than {MAX_PARAMETERS} parameters"));
        }
        let is_method = this.is_some();
        let mut parameters = Vec::from_iter(this.map(|ty| self.this_parameter(ty, &function.name)));
        let mut uses = Vec::new();
        for parameter in &function.parameters {
            parameters.push(self.parameter(parameter, &mut uses)?);
        }
        let semantic = function.semantic.as_ref().map(|semantic| semantic.text.clone());
        let declared = Function {
            name,
            result,
            semantic,
            parameters,
            is_method,
            profile: function.profile.as_ref().map(|profile| profile.text.clone()),
            variants: Vec::new(),
            body: None,
            uses: uses.clone(),
            weight: 0,
            position,
        };
        let id = self.overload(declared, function.body.is_some())?;
        Ok(Declared { id, uses: self.declarations.function(id).uses.clone() })
    }

    fn this_parameter(&mut self, ty: Type, method: &Name) -> Parameter {
        let declarator = Declarator {
            name: Name { text: "this".into(), position: method.position },
            dimensions: Vec::new(),
            semantic: None,
            registers: Vec::new(),
            annotations: Vec::new(),
            initializer: None,
        };
        let variable = self.add_variable(&declarator, ty, Modifiers::default());
        Parameter {
            variable,
            is_in: true,
            is_out: true,
            is_uniform: false,
            is_centroid: false,
            semantic: None,
            default: None,
        }
    }

    fn parameter(&mut self, parameter: &syntax::Parameter, uses: &mut Vec<Use>) -> Result<Parameter> {
        let syntax::Parameter { specifier, declarator } = parameter;
        let modifiers = specifier.modifiers;
        let name = &declarator.name;
        if modifiers.is_out && (modifiers.is_uniform || modifiers.is_const) {
            return fail(
                name.position,
                3046,
                format!("'{}' is an output, so it cannot be uniform or const", name.text),
            );
        }
        let base = self.specified(specifier)?.packed(self.default_packing);
        let (Initialized { ty, value }, used) = self.standalone(|checker| checker.initialized(&base, declarator))?;
        let variable = self.add_variable(declarator, ty, modifiers);
        if let Some(value) = value.as_ref().filter(|_| modifiers.is_uniform) {
            let default = self.evaluate(value, &used, Known::Defaults)?;
            self.declarations.variables[variable.0].default = default.as_deref().and_then(numbers);
        }
        uses.extend(used);
        Ok(Parameter {
            variable,
            is_in: modifiers.is_in || !modifiers.is_out,
            is_out: modifiers.is_out,
            is_uniform: modifiers.is_uniform,
            is_centroid: modifiers.is_centroid,
            semantic: declarator.semantic.as_ref().map(|semantic| semantic.text.clone()),
            default: value.map(Arc::new),
        })
    }

    /// Adds a function to those of its name, unless it repeats a prototype, whose place it then takes.
    fn overload(&mut self, mut function: Function, has_body: bool) -> Result<FunctionId> {
        let declarations = &mut self.declarations;
        let overloads = self.overloads.entry(function.name.clone()).or_default();
        let type_of = |parameter: &Parameter| &declarations.variable(parameter.variable).ty;
        let has_same_parameters = |id: &&FunctionId| {
            declarations.function(**id).parameters.iter().map(type_of).eq(function.parameters.iter().map(type_of))
        };
        let name = &function.name;
        let Some(&first) = overloads.iter().find(has_same_parameters) else {
            if overloads.len() == MAX_OVERLOADS {
                return fail(
                    function.position,
                    3003,
                    format!("more than {MAX_OVERLOADS} functions are named '{name}'"),
                );
            }
            let id = FunctionId(declarations.functions.len());
            overloads.push(id);
            declarations.functions.push(function);
            return Ok(id);
        };
        let redefinition = || fail(function.position, 3003, format!("redefinition of '{name}'"));
        let Function { result, variants, .. } = declarations.function(first);
        if *result != function.result || variants.len() == MAX_OVERLOADS {
            return redefinition();
        }
        let has_same_profile = |id: &FunctionId| declarations.function(*id).profile == function.profile;
        let Some(id) = variants.iter().copied().chain([first]).find(has_same_profile) else {
            let id = FunctionId(declarations.functions.len());
            declarations.functions[first.0].variants.push(id);
            declarations.functions.push(function);
            return Ok(id);
        };
        let earlier = &mut declarations.functions[id.0];
        if has_body && earlier.body.is_some() {
            return redefinition();
        }
        if has_body {
            for (parameter, prototype) in function.parameters.iter_mut().zip(&earlier.parameters) {
                parameter.default = parameter.default.take().or_else(|| prototype.default.clone());
            }
            function.uses.append(&mut earlier.uses);
            function.variants.append(&mut earlier.variants);
            *earlier = function;
        }
        Ok(id)
    }

    #[inline(never)]
    fn body(&mut self, function: &syntax::Function, Declared { id, uses }: Declared) -> Result<()> {
        let Some(statements) = &function.body else { return Ok(()) };
        let declared = self.declarations.function(id);
        let variables: Vec<_> = declared.parameters.iter().map(|parameter| parameter.variable).collect();
        let this = declared.is_method.then(|| variables[0]);
        let result = declared.result.clone();
        let outer =
            std::mem::replace(&mut self.body, Body { result: Some(result.clone()), this, uses, ..Body::default() });
        self.open_scope();
        for variable in variables {
            self.bind(variable, false)?;
        }
        let statements = self.statements(statements)?;
        self.close_scope();
        let body = std::mem::replace(&mut self.body, outer);
        if result != Type::Void && (body.returns == 0 || can_end(&statements)) {
            let name = &function.name;
            return fail(name.position, 3507, format!("not every path through '{}' returns a value", name.text));
        }
        let declared = &mut self.declarations.functions[id.0];
        declared.body = Some(statements);
        declared.uses = body.uses;
        declared.weight = body.weight;
        Ok(())
    }

    /// The function that a shader starts with. Of several with the name, it is the last that `suits`.
    pub fn entry_point(&self, name: &Name, suits: impl Fn(&Function) -> bool) -> Result<FunctionId> {
        let overloads = find_from(&self.overloads, "", &name.text).map_or(&[][..], Vec::as_slice);
        let defined = || overloads.iter().rev().copied().filter(|&id| self.declarations.function(id).body.is_some());
        match defined().find(|&id| suits(self.declarations.function(id))).or_else(|| defined().next()) {
            Some(id) => Ok(id),
            None => fail(name.position, 3501, format!("the entry point '{}' is not defined", name.text)),
        }
    }

    /// The function of a `compile` expression, and the values of its first `uniform` parameters.
    pub fn compile_expression(&mut self, compile: &Compile) -> Result<(FunctionId, Vec<Expression>)> {
        let given = compile.arguments.len();
        let takes_them = |function: &Function| {
            let uniforms = || function.parameters.iter().filter(|parameter| self.declarations.is_uniform(parameter));
            uniforms().count() >= given && uniforms().skip(given).all(|parameter| parameter.default.is_some())
        };
        let id = self.entry_point(&compile.function, takes_them)?;
        let function = self.declarations.function(id);
        let uniforms = function.parameters.iter().filter(|parameter| self.declarations.is_uniform(parameter));
        let types: Vec<Type> =
            uniforms.map(|parameter| self.declarations.variable(parameter.variable).ty.clone()).collect();
        if !takes_them(function) {
            let message = format!("'{}' has {} uniform parameters, and gets {given}", function.name, types.len());
            return fail(compile.function.position, 3013, message);
        }
        let mut arguments = Vec::new();
        for (argument, ty) in compile.arguments.iter().zip(&types) {
            let argument = self.expression(argument)?;
            arguments.push(self.convert(argument, ty)?);
        }
        Ok((id, arguments))
    }
}

/// Whether the end of these statements is surely reached on some path. Loops, `switch` and constant conditions are taken
/// not to end.
fn can_end(statements: &[Statement]) -> bool {
    statements.iter().all(|statement| match statement {
        Statement::Return(_) | Statement::Discard(_) | Statement::Loop(_) | Statement::Switch { .. } => false,
        Statement::Block(inner) => can_end(inner),
        Statement::If { arms, .. } if arms.iter().any(|arm| arm.is_constant) => false,
        Statement::If { arms, otherwise, .. } => can_end(otherwise) || arms.iter().any(|arm| can_end(&arm.body)),
        _ => true,
    })
}
