//! Calls: which of the source's overloads is meant, or else which types an intrinsic takes.

use super::conversions::{converted, cost, implicit, kept};
use super::members::root_variable;
use super::operators::{meet, numeric, scalar_of};
use super::scopes::find_from;
use super::{Checker, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::intrinsics::{self, Intrinsic, Numbers, Operand, Returns};
use crate::hlsl::syntax::{self, Name, Operator};
use crate::hlsl::typed::{Expression, Function, FunctionId, Kind, Link, Parameter, Use};
use crate::hlsl::types::{Numeric, Scalar, Shape, Type};

fn describe(arguments: &[Expression]) -> String {
    arguments.iter().map(|argument| argument.ty.to_string()).collect::<Vec<_>>().join(", ")
}

pub(super) fn no_match<T>(name: &Name, arguments: &[Expression]) -> Result<T> {
    fail(name.position, 3013, format!("no function '{}' takes ({})", name.text, describe(arguments)))
}

/// The parameters that a call's arguments are for, which leaves out `this`.
fn explicit_parameters(function: &Function) -> &[Parameter] {
    &function.parameters[usize::from(function.is_method)..]
}

impl Checker {
    #[inline(never)]
    pub(super) fn call(&mut self, call: &syntax::Call) -> Result<Expression> {
        let object = call.object.as_ref().map(|object| self.expression(object)).transpose()?;
        let arguments = self.expressions(&call.arguments)?;
        match object {
            Some(object) => self.method_call(object, &call.function, arguments),
            None => self.free_call(&call.function, arguments),
        }
    }

    #[inline(never)]
    fn method_call(&mut self, object: Expression, name: &Name, arguments: Vec<Expression>) -> Result<Expression> {
        let overloads = match &object.ty {
            Type::Object(_) => return self.texture_method(object, name, arguments),
            Type::Structure(structure) => {
                self.overloads.get(format!("{}{}", self.structures[structure.id].path, name.text).as_str())
            }
            _ => None,
        };
        let Some(overloads) = overloads else {
            return fail(name.position, 3088, format!("'{}' has no method '{}'", object.ty, name.text));
        };
        match self.best_overload(overloads, name, &arguments)? {
            Some(id) => self.function_call(id, Some(object), arguments, name.position),
            None => no_match(name, &arguments),
        }
    }

    #[inline(never)]
    fn free_call(&mut self, name: &Name, arguments: Vec<Expression>) -> Result<Expression> {
        let overloads = find_from(&self.overloads, &self.path, &name.text);
        let is_declared = overloads.is_some();
        let chosen = self.best_overload(overloads.map_or(&[], Vec::as_slice), name, &arguments)?;
        let text = name.text.trim_start_matches(':');
        if let Some(id) = chosen {
            let this = self.body.this.map(|this| self.variable(this, name.position));
            return self.function_call(id, this, arguments, name.position);
        }
        if !intrinsics::takes(text, arguments.len()) {
            if is_declared || (0..=4).any(|count| intrinsics::takes(text, count)) {
                return no_match(name, &arguments);
            }
            return fail(name.position, 3004, format!("undeclared identifier '{}'", name.text));
        }
        self.add_weight(2);
        if let Some(function) = intrinsics::texture_function(text) {
            return self.texture_function(function, name, arguments);
        }
        if arguments.iter().any(|argument| argument.ty.numeric().is_none()) {
            return no_match(name, &arguments);
        }
        match intrinsics::find(text) {
            Some(intrinsic) => self.intrinsic(intrinsic, name, arguments),
            None => self.matrix_function(name, arguments),
        }
    }

    fn parameter_type(&self, parameter: &Parameter) -> &Type {
        &self.declarations.variable(parameter.variable).ty
    }

    fn call_cost(&self, id: FunctionId, arguments: &[Expression]) -> Option<u64> {
        let parameters = explicit_parameters(self.declarations.function(id));
        if !parameters.get(arguments.len()..)?.iter().all(|parameter| parameter.default.is_some()) {
            return None;
        }
        let mut total = 0u64;
        for (parameter, argument) in parameters.iter().zip(arguments) {
            let ty = self.parameter_type(parameter);
            if parameter.is_in {
                total = total.saturating_add(cost(&argument.ty, ty)?);
            }
            if parameter.is_out {
                total = total.saturating_add(cost(ty, &argument.ty)?);
            }
        }
        Some(total)
    }

    fn best_overload(
        &self,
        overloads: &[FunctionId],
        name: &Name,
        arguments: &[Expression],
    ) -> Result<Option<FunctionId>> {
        let mut costs: Vec<_> = overloads.iter().filter_map(|&id| Some((self.call_cost(id, arguments)?, id))).collect();
        costs.sort_by_key(|&(cost, _)| cost);
        if matches!(costs[..], [(best, _), (second, _), ..] if best == second) {
            let message = format!("ambiguous call: several functions '{}' take ({})", name.text, describe(arguments));
            return fail(name.position, 3067, message);
        }
        Ok(costs.first().map(|&(_, id)| id))
    }

    fn function_call(
        &mut self,
        id: FunctionId,
        object: Option<Expression>,
        mut arguments: Vec<Expression>,
        position: Position,
    ) -> Result<Expression> {
        let function = self.declarations.function(id);
        let is_method = function.is_method;
        let ty = function.result.clone();
        if is_method {
            match object.filter(|object| object.ty == *self.parameter_type(&function.parameters[0])) {
                Some(object) => arguments.insert(0, object),
                None => return fail(position, 3088, format!("the method '{}' needs an object", function.name)),
            }
        }
        for (index, argument) in arguments.iter().enumerate() {
            let parameter = &self.declarations.function(id).parameters[index];
            let Parameter { is_in, is_out, .. } = *parameter;
            if is_in {
                self.allow(&argument.ty, &self.parameter_type(parameter).clone(), argument.position)?;
            }
            // A method may be called on a value or a constant, which then keeps no change.
            let is_fixed = || root_variable(argument).is_none_or(|root| self.declarations.variable(root).is_const);
            if is_out && !(is_method && index == 0 && is_fixed()) {
                self.write_to(argument)?;
            }
        }
        self.add_weight(self.declarations.function(id).weight);
        self.body.calls += 1;
        self.body.uses.push(Use::Function(id));
        Ok(Expression { kind: Kind::Call { function: id, arguments }, ty, position })
    }

    fn intrinsic(
        &mut self,
        intrinsic: &'static Intrinsic,
        name: &Name,
        arguments: Vec<Expression>,
    ) -> Result<Expression> {
        let position = name.position;
        let Some(common) = common_type(intrinsic, &arguments)? else { return no_match(name, &arguments) };
        let mut checked = Vec::with_capacity(arguments.len());
        for (operand, argument) in intrinsic.operands.iter().zip(arguments) {
            checked.push(match *operand {
                Operand::Output => {
                    self.write_to(&argument)?;
                    self.allow(&Type::Numeric(common), &argument.ty, argument.position)?;
                    argument
                }
                Operand::Fixed(size) => self.convert(argument, &Type::new(Scalar::Float, Shape::of_size(size)))?,
                Operand::Any | Operand::Vector | Operand::Square => self.convert(argument, &Type::Numeric(common))?,
            });
        }
        let ty = match intrinsic.returns {
            Returns::Same => Type::Numeric(common),
            Returns::Each(scalar) => Type::new(scalar, common.shape),
            Returns::Scalar => Type::scalar(common.scalar),
            Returns::Fixed(scalar, size) => Type::new(scalar, Shape::of_size(size)),
            Returns::Nothing => Type::Void,
        };
        Ok(Expression { kind: Kind::Intrinsic { intrinsic, arguments: checked }, ty, position })
    }

    /// `transpose` or `mul`.
    fn matrix_function(&mut self, name: &Name, mut arguments: Vec<Expression>) -> Result<Expression> {
        let position = name.position;
        let first = arguments.remove(0);
        if let Some(second) = arguments.pop() {
            return self.product(first, second, position);
        }
        let Numeric { scalar, shape, .. } = numeric(&first.ty, position)?;
        let Shape::Matrix { rows, columns } = shape else {
            return if shape == Shape::Scalar { Ok(first) } else { no_match(name, &[first]) };
        };
        let components = (0..shape.size()).map(|index| (index % rows * columns + index / rows) as u8).collect();
        let ty = Type::new(scalar, Shape::Matrix { rows: columns, columns: rows });
        Ok(Expression { kind: Kind::Pick { base: Box::new(first), components }, ty, position })
    }

    fn product(&mut self, left: Expression, right: Expression, position: Position) -> Result<Expression> {
        let first = numeric(&left.ty, position)?;
        let second = numeric(&right.ty, position)?;
        let scalar = scalar_of(&left, second.scalar)?.max(scalar_of(&right, first.scalar)?).max(Scalar::Int);
        if first.shape == Shape::Scalar || second.shape == Shape::Scalar {
            let operands = Numeric::new(scalar, meet(first.shape, second.shape, position)?);
            let ty = Type::Numeric(operands);
            let link = Link { operator: Operator::Multiply, operand: converted(right, &ty), operands };
            return Ok(Expression { kind: Kind::Chain(Box::new(left), vec![link]), ty, position });
        }
        // A vector is a row on the left and a column on the right.
        let right_shape = match second.shape {
            Shape::Vector(rows) => Shape::Matrix { rows, columns: 1 },
            matrix => matrix,
        };
        let rows = first.shape.rows();
        let columns = right_shape.columns();
        let inner = first.shape.columns().min(right_shape.rows());
        if first.shape.columns() != right_shape.rows() {
            self.warnings.warn(
                position,
                3206,
                format!("implicit truncation in mul of '{}' and '{}'", left.ty, right.ty),
            );
        }
        let cut = |value: Expression, from: Shape, to: Shape| {
            let ty = Type::new(scalar, to);
            let base = Box::new(converted(value, &Type::new(scalar, from)));
            Box::new(Expression { kind: Kind::Pick { base, components: kept(from, to) }, ty, position })
        };
        let left = cut(left, first.shape, Shape::Matrix { rows, columns: inner });
        let right = cut(right, right_shape, Shape::Matrix { rows: inner, columns });
        let shape = match (first.shape, second.shape) {
            (Shape::Vector(_), Shape::Vector(_)) => Shape::Scalar,
            (Shape::Vector(_), _) | (_, Shape::Vector(_)) => Shape::Vector(rows * columns),
            _ => Shape::Matrix { rows, columns },
        };
        self.add_weight(inner);
        Ok(Expression { kind: Kind::Product { left, right, inner }, ty: Type::new(scalar, shape), position })
    }
}

/// The type of the operands whose size is not fixed, or `None` if the arguments do not suit.
fn common_type(intrinsic: &Intrinsic, arguments: &[Expression]) -> Result<Option<Numeric>> {
    let mut common = Numeric::new(Scalar::Bool, Shape::Scalar);
    for (operand, argument) in intrinsic.operands.iter().zip(arguments) {
        let shape = match (*operand, numeric(&argument.ty, argument.position)?.shape) {
            (Operand::Output, _) => continue,
            (Operand::Fixed(size), _)
                if implicit(&argument.ty, &Type::new(Scalar::Float, Shape::of_size(size))).is_none() =>
            {
                return Ok(None);
            }
            (Operand::Fixed(_), _) => Shape::Scalar,
            (Operand::Vector, Shape::Matrix { rows, columns }) if rows == 1 || columns == 1 => {
                Shape::Vector(rows * columns)
            }
            (Operand::Vector, Shape::Matrix { .. }) => return Ok(None),
            (Operand::Square, shape) if shape.rows() != shape.columns() => return Ok(None),
            (_, shape) => shape,
        };
        common.shape = meet(common.shape, shape, argument.position)?;
        common.scalar = common.scalar.max(scalar_of(argument, common.scalar)?);
    }
    common.scalar = match intrinsic.numbers {
        Numbers::Floats if !common.scalar.is_float() => Scalar::Float,
        _ => common.scalar.max(Scalar::Int),
    };
    Ok(Some(common))
}
