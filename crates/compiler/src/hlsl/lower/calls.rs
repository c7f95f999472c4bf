//! Calls. Arguments are copied in before the body runs, and outputs are copied out after it.

use std::rc::Rc;

use super::places::Place;
use super::{Context, Lowering, Unrolling, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::intrinsics::{Formula, Intrinsic, Needs, Operand};
use crate::hlsl::typed::{Expression, Function, FunctionId, Parameter};
use crate::hlsl::types::{Scalar, Type};
use crate::profile::Profile;
use crate::program::{Lane, Variable};

/// What a parameter starts with, and where its last value goes.
struct Argument {
    lanes: Vec<Lane>,
    destination: Option<Box<Place>>,
}

impl Lowering<'_> {
    /// Of a function and its variants, the one that names the profile most closely. If none does, it is the function.
    pub(super) fn variant(&self, id: FunctionId) -> FunctionId {
        let closeness = |id: &FunctionId| self.target.closeness(self.declarations.function(*id).profile.as_deref());
        self.declarations.function(id).variants.iter().copied().chain([id]).max_by_key(closeness).unwrap_or(id)
    }

    #[inline(never)]
    pub(super) fn call(&mut self, id: FunctionId, arguments: &[Expression], position: Position) -> Result<Vec<Lane>> {
        let called = self.declarations.function(id);
        let id = self.variant(id);
        let function = self.declarations.function(id);
        let mut values = Vec::with_capacity(function.parameters.len());
        let mut destinations = Vec::with_capacity(function.parameters.len());
        for (index, parameter) in function.parameters.iter().enumerate() {
            let default = parameter.default.as_ref().or(called.parameters[index].default.as_ref());
            let Some(given) = arguments.get(index).or(default.map(|default| &**default)) else { continue };
            let Argument { lanes, destination } = self.argument(parameter, given)?;
            values.push(lanes);
            destinations.push(destination.filter(|place| index < arguments.len() && is_kept(function, index, place)));
        }
        let result = self.run(id, values, position)?;
        for ((parameter, argument), destination) in function.parameters.iter().zip(arguments).zip(destinations) {
            if let Some(place) = destination {
                let lanes = self.last_value(parameter)?;
                let lanes = self.convert(lanes, &self.declarations.variable(parameter.variable).ty, &argument.ty);
                self.write(&place, &lanes)?;
            }
        }
        Ok(result)
    }

    #[inline(never)]
    fn argument(&mut self, parameter: &Parameter, given: &Expression) -> Result<Argument> {
        let ty = &self.declarations.variable(parameter.variable).ty;
        let place = self.place(given)?;
        let lanes = if parameter.is_in {
            let lanes = self.read(&place)?;
            self.convert(lanes, &given.ty, ty)
        } else {
            vec![Lane::ZERO; ty.size()]
        };
        Ok(Argument { lanes, destination: parameter.is_out.then_some(place) })
    }

    /// What a parameter held when its function returned.
    pub(super) fn last_value(&mut self, parameter: &Parameter) -> Result<Vec<Lane>> {
        let variable = self.declarations.variable(parameter.variable);
        let place = Place::whole(self.root(parameter.variable)?, variable.ty.size(), variable.position);
        self.read(&place)
    }

    /// Runs a function's body, with a value for each parameter.
    pub(super) fn run(&mut self, id: FunctionId, values: Vec<Vec<Lane>>, position: Position) -> Result<Vec<Lane>> {
        let function = self.declarations.function(id);
        let Some(body) = &function.body else {
            return fail(position, 3510, format!("'{}' is declared, but has no body", function.name));
        };
        if self.calls.contains(&id) {
            return fail(
                position,
                3500,
                format!("'{}' calls itself, and functions cannot be recursive", function.name),
            );
        }
        for (parameter, lanes) in function.parameters.iter().zip(values) {
            self.bind(parameter.variable, lanes)?;
        }
        let result: Rc<[Variable]> = (0..function.result.size()).map(|_| self.builder.variable(Lane::ZERO)).collect();
        let scope = self.builder.begin_scope();
        let inner = Context {
            function: Some((scope, result.clone())),
            break_scope: None,
            continue_scope: None,
            ..self.context
        };
        let outer = std::mem::replace(&mut self.context, inner);
        self.calls.push(id);
        self.block(body, function.position)?;
        self.calls.pop();
        self.context = outer;
        self.builder.end_scope();
        Ok(result.iter().map(|&variable| self.builder.get(variable)).collect())
    }

    #[inline(never)]
    pub(super) fn intrinsic(
        &mut self,
        intrinsic: &Intrinsic,
        arguments: &[Expression],
        call: &Expression,
    ) -> Result<Vec<Lane>> {
        let mut inputs = Vec::with_capacity(arguments.len());
        let mut outputs = Vec::new();
        for (operand, argument) in intrinsic.operands.iter().zip(arguments) {
            match operand {
                Operand::Output => outputs.push((self.place(argument)?, &argument.ty)),
                _ => inputs.push(self.value(argument)?),
            }
        }
        let mut lanes = self.formula(intrinsic, &inputs, call)?;
        let written = lanes.split_off(call.ty.size());
        for ((place, ty), lanes) in outputs.into_iter().zip(written.chunks(inputs[0].len())) {
            let from = arguments[0].ty.numeric().map_or(Type::Void, |numeric| Type::new(Scalar::Float, numeric.shape));
            let lanes = self.convert(lanes.to_vec(), &from, ty);
            self.write(&place, &lanes)?;
        }
        Ok(lanes)
    }

    #[inline(never)]
    fn formula(&mut self, intrinsic: &Intrinsic, inputs: &[Vec<Lane>], call: &Expression) -> Result<Vec<Lane>> {
        let profile = self.target.profile;
        let lack = match intrinsic.needs {
            Needs::Pixels => {
                return self.need_pixels(intrinsic.name, call.position).map(|()| self.compute(intrinsic, inputs));
            }
            Needs::Derivatives if !profile.is_some_and(Profile::has_derivatives) => "ps_2_a or ps_3_0",
            Needs::Cpu if profile.is_some() => "a texture shader",
            Needs::Derivatives => {
                self.wish(Unrolling::IfUneven);
                return Ok(self.compute(intrinsic, inputs));
            }
            Needs::Cpu | Needs::Nothing => return Ok(self.compute(intrinsic, inputs)),
        };
        Ok(vec![self.fault(call.position, 4532, format!("'{}' needs {lack}", intrinsic.name)); call.ty.size()])
    }

    pub(super) fn need_pixels(&self, what: &str, position: Position) -> Result<()> {
        if !self.target.profile.is_some_and(Profile::is_pixel) {
            return fail(position, 4532, format!("'{what}' needs a pixel shader"));
        }
        Ok(())
    }

    fn compute(&mut self, intrinsic: &Intrinsic, inputs: &[Vec<Lane>]) -> Vec<Lane> {
        let builder = &mut self.builder;
        let components = 0..inputs[0].len();
        match intrinsic.formula {
            Formula::Unary(unary) => components.map(|index| builder.unary(unary, inputs[0][index])).collect(),
            Formula::Binary(binary) => {
                components.map(|index| builder.binary(binary, inputs[0][index], inputs[1][index])).collect()
            }
            Formula::Each(formula) => {
                let operands = |index: usize| inputs.iter().map(|input| input[index]).collect::<Vec<_>>();
                components.map(|index| formula(builder, &operands(index))).collect()
            }
            Formula::Whole(formula) => formula(builder, inputs),
        }
    }
}

/// Whether an output is copied back. A method may be called on a constant or a temporary value, which keeps nothing.
fn is_kept(function: &Function, index: usize, place: &Place) -> bool {
    place.is_writable() || !(function.is_method && index == 0)
}
