//! Where variables get their lanes: uniforms from registers, and `static` variables when the shader starts.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::places::{Root, Slot};
use super::{Known, Lowering};
use crate::constant_table::RegisterSet;
use crate::diagnostic::{Position, Result};
use crate::hlsl::syntax::Register;
use crate::hlsl::typed::{Component, Storage, Use, Variable, VariableId};
use crate::hlsl::types::{Kind, Object, Scalar, Shape, Type};
use crate::hlsl::uniforms::{Described, FLOW_REGISTERS, Reservation, table_type};
use crate::profile::Profile;
use crate::program::{Lane, Uniform, UniformKind, UniformScalar};

/// What an object is.
pub(super) enum Handle {
    Spelled(Arc<Component>),
    Uniform { uniform: Uniform, component: usize, register: u16 },
}

/// The set, other than the float registers, that a uniform of this type can be in.
fn own_set(ty: &Type) -> Option<RegisterSet> {
    match ty.innermost().0 {
        Type::Numeric(numeric) if numeric.scalar == Scalar::Bool => Some(RegisterSet::Bool),
        Type::Numeric(numeric) if numeric.scalar.is_integer() && !matches!(numeric.shape, Shape::Matrix { .. }) => {
            Some(RegisterSet::Int4)
        }
        Type::Object(Object::Sampler(_)) => Some(RegisterSet::Sampler),
        _ => None,
    }
}

impl Lowering<'_> {
    /// Gives their initial values to the variables that outlive a call, as far as `uses` leads to them.
    pub(super) fn start(&mut self, uses: &[Use], position: Position) -> Result<()> {
        let declarations = self.declarations;
        let mut pending = uses.to_vec();
        let mut seen = FxHashSet::default();
        let mut variables = Vec::new();
        while let Some(used) = pending.pop() {
            self.spend(1, position)?;
            match used {
                _ if !seen.insert(used) => {}
                Use::Function(id) => {
                    pending.extend(&declarations.function(id).uses);
                    pending.push(Use::Function(self.variant(id)));
                }
                Use::Variable(id) => {
                    variables.push(id);
                    if let Storage::Static { uses, .. } = &declarations.variable(id).storage {
                        pending.extend(uses);
                    }
                }
            }
        }
        variables.sort();
        for id in variables {
            let variable = declarations.variable(id);
            let lanes = match &variable.storage {
                Storage::Static { initializer: Some(initializer), .. } => self.value(initializer)?,
                Storage::Static { initializer: None, .. } => vec![Lane::ZERO; variable.ty.size()],
                Storage::Uniform { .. } if variable.is_written => self.outer_lanes(id),
                Storage::Uniform { .. } | Storage::Local => continue,
            };
            self.bind(id, lanes)?;
        }
        Ok(())
    }

    /// Starts a variable's life with these lanes.
    pub(super) fn bind(&mut self, id: VariableId, lanes: Vec<Lane>) -> Result<()> {
        let variable = self.declarations.variable(id);
        self.spend(lanes.len(), variable.position)?;
        let root = if variable.is_written {
            let slot = |lane| Slot { variable: self.builder.variable(lane), is_assigned: false.into() };
            Root::Variables(lanes.into_iter().map(slot).collect())
        } else {
            Root::Lanes(lanes.into())
        };
        self.roots.insert(id, root);
        Ok(())
    }

    pub(super) fn root(&mut self, id: VariableId) -> Result<Root> {
        if let Some(root) = self.roots.get(&id) {
            return Ok(root.clone());
        }
        let variable = self.declarations.variable(id);
        if let Some(numbers) = &variable.constant {
            return Ok(Root::Constants(numbers.clone()));
        }
        self.spend(variable.ty.size(), variable.position)?;
        let root = Root::Lanes(self.outer_lanes(id).into());
        self.roots.insert(id, root.clone());
        Ok(root)
    }

    /// The lanes of a variable that the lowered code does not declare.
    #[inline(never)]
    fn outer_lanes(&mut self, id: VariableId) -> Vec<Lane> {
        let variable = self.declarations.variable(id);
        let size = variable.ty.size();
        let takes_default = self.known == Known::Defaults || (self.known == Known::ConstDefaults && variable.is_const);
        if let Some(numbers) = variable.constant.as_ref().or(variable.default.as_ref().filter(|_| takes_default)) {
            return numbers.iter().map(|&number| self.builder.literal(number)).collect();
        }
        match variable.storage {
            Storage::Uniform { .. } if self.known == Known::Defaults && !variable.ty.has_objects() => {
                vec![Lane::ZERO; size]
            }
            Storage::Uniform { .. } => self.uniform_lanes(id, variable.name.to_string()),
            _ => vec![self.fault(variable.position, 3011, format!("'{}' has no value here", variable.name)); size],
        }
    }

    /// Makes a global or an entry point's parameter one of the program's uniforms.
    pub(super) fn uniform_lanes(&mut self, id: VariableId, name: String) -> Vec<Lane> {
        let variable = self.declarations.variable(id);
        let requests = self.requests(variable);
        let has_own_set = self.offer_flow_registers(&variable.ty, &requests);
        let uniform = Uniform(self.uniforms.len() as u32);
        if has_own_set && requests.contains_key(&RegisterSet::Bool) && !requests.contains_key(&RegisterSet::Float4) {
            self.builder.bind_booleans(uniform);
        }
        if self.target.model_1().is_some() && own_set(&variable.ty).is_none() {
            self.builder.clamp_uniform(uniform);
        }
        self.uniforms.push(Described {
            name,
            ty: variable.ty.clone(),
            global: if let Storage::Uniform { global } = variable.storage { Some(global) } else { None },
            default: variable.default.clone(),
            requests,
            order: id.0,
            position: variable.position,
        });
        let mut lanes = Vec::with_capacity(variable.ty.size());
        for (index, (kind, location)) in variable.ty.kinds().into_iter().zip(variable.ty.locations()).enumerate() {
            // No profile has a register that far, so the layout refuses it.
            let row = location.register.min(i16::MAX as usize) as u16;
            let kind = match kind {
                Kind::Number(Scalar::Bool) => UniformKind::Boolean { register: has_own_set.then_some(index as u16) },
                Kind::Number(Scalar::Int | Scalar::Uint) => {
                    // A loop's count is the x of an `i#` register.
                    UniformKind::Integer { register: (has_own_set && location.component == 0).then_some(row) }
                }
                Kind::Number(_) => UniformKind::Float,
                Kind::Object(_) => {
                    lanes.push(self.object(Handle::Uniform { uniform, component: index, register: row }));
                    continue;
                }
            };
            lanes.push(self.builder.uniform(UniformScalar { uniform, row, component: location.component as u8, kind }));
        }
        lanes
    }

    /// Whether flow control may read the uniform from `b#` or `i#` registers.
    fn offer_flow_registers(&mut self, ty: &Type, requests: &BTreeMap<RegisterSet, u32>) -> bool {
        let (set, offered) = match own_set(ty).filter(|_| self.target.profile.is_some_and(Profile::has_static_flow)) {
            Some(set @ RegisterSet::Bool) => (set, &mut self.booleans_offered),
            Some(set @ RegisterSet::Int4) => (set, &mut self.integers_offered),
            _ => return false,
        };
        let is_offered = ty.size() <= FLOW_REGISTERS
            && (requests.contains_key(&set) || (requests.is_empty() && *offered + ty.size() <= FLOW_REGISTERS));
        *offered += if is_offered { ty.size() } else { 0 };
        is_offered
    }

    /// The registers that the source asks for in this profile. One that names the profile more closely wins.
    fn requests(&self, variable: &Variable) -> BTreeMap<RegisterSet, u32> {
        let closeness =
            |register: &Register| self.target.closeness(register.profile.as_ref().map(|profile| &*profile.text));
        let mut registers: Vec<_> =
            variable.registers.iter().filter_map(|register| Some((closeness(register)?, register))).collect();
        registers.sort_by_key(|&(closeness, _)| closeness);
        let floats = (!variable.ty.has_objects()).then_some(RegisterSet::Float4);
        let sets = [floats, own_set(&variable.ty)].into_iter().flatten().filter(|_| self.target.profile.is_some());
        sets.filter_map(|set| {
            Some((set, registers.iter().rfind(|(_, register)| register.letter == set.letter())?.1.index))
        })
        .collect()
    }

    pub(super) fn reservations(&mut self) -> Result<Vec<Reservation>> {
        for &id in &self.declarations.bound {
            let variable = self.declarations.variable(id);
            self.budget.spend(variable.ty.innermost().0.size(), variable.position)?;
        }
        let globals = self.declarations.bound.iter().map(|&id| self.declarations.variable(id));
        let globals = globals.map(|variable| (&variable.ty, self.requests(variable)));
        let parameters = self.uniforms.iter().filter(|described| described.global.is_none());
        let parameters = parameters.map(|described| (&described.ty, described.requests.clone()));
        let mut reservations = Vec::new();
        for (ty, requests) in globals.chain(parameters) {
            for (set, first) in requests {
                let end = first.saturating_add(table_type(ty).registers(set));
                reservations.push(Reservation { set, registers: first as usize..end as usize });
            }
        }
        Ok(reservations)
    }

    pub(super) fn object(&mut self, handle: Handle) -> Lane {
        self.handles.push(handle);
        self.builder.literal(self.handles.len() as f64)
    }

    /// `None` for `NULL`, and for a choice among objects that is made while the shader runs.
    pub(super) fn handle(&self, lane: Lane) -> Option<&Handle> {
        self.handles.get((self.builder.constant(lane)? as usize).checked_sub(1)?)
    }

    pub(super) fn component_of(&self, lane: Lane) -> Option<Component> {
        Some(match *self.handle(lane)? {
            Handle::Spelled(ref component) => (**component).clone(),
            Handle::Uniform { uniform, component, .. } => {
                Component::Global { index: self.uniforms[uniform.0 as usize].global?, component }
            }
        })
    }
}
