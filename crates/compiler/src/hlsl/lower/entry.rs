//! An entry point: its parameters are the shader's inputs, outputs and uniforms.

use d3d9_wgpu_sys::{
    D3DDECLUSAGE_COLOR, D3DDECLUSAGE_DEPTH, D3DDECLUSAGE_FOG, D3DDECLUSAGE_PSIZE, D3DDECLUSAGE_TEXCOORD,
};

use super::places::Root;
use super::semantics::Label;
use super::{Budget, Known, Lowering, Target, fail};
use crate::diagnostic::{Position, Result};
use crate::hlsl::typed::{Declarations, Expression, FunctionId, Parameter, Use};
use crate::hlsl::types::{Scalar, Type};
use crate::hlsl::uniforms::Lowered;
use crate::profile::{Model, Profile};
use crate::program::{Input, Lane, Semantic};

/// The most components that a parameter or a result may have.
const MAX_VARYING_SIZE: usize = 1024;

/// The values that a `compile` expression gives to the first `uniform` parameters. The others take their defaults.
pub struct Arguments {
    pub values: Vec<Expression>,
    pub uses: Vec<Use>,
}

/// One register of an input or an output.
struct Varying {
    label: Label,
    scalar: Scalar,
    /// Which components of the parameter it holds, from x on.
    components: Vec<usize>,
}

/// A parameter or a result, as a list of registers.
struct Interface<'a> {
    name: &'a str,
    position: Position,
    varyings: Vec<Varying>,
}

impl<'a> Interface<'a> {
    fn new(name: &'a str, ty: &Type, semantic: Option<&str>, is_centroid: bool, position: Position) -> Result<Self> {
        if ty.size() > MAX_VARYING_SIZE {
            return fail(position, 4506, format!("'{name}' has more components than a shader's inputs or outputs"));
        }
        let mut interface = Interface { name, position, varyings: Vec::new() };
        interface.add(ty, 0, &mut semantic.map(Label::new), is_centroid)?;
        Ok(interface)
    }

    /// The outermost semantic counts on through all that is inside it.
    fn add(&mut self, ty: &Type, offset: usize, label: &mut Option<Label>, is_centroid: bool) -> Result<()> {
        match (ty, &mut *label) {
            (Type::Void, _) => {}
            (Type::Array(array), _) => {
                for element in 0..array.count {
                    self.add(&array.element, offset + element * array.element.size(), label, is_centroid)?;
                }
            }
            (Type::Structure(structure), _) => {
                for field in &structure.fields {
                    let mut own = field.semantic.as_deref().map(Label::new);
                    let label = if label.is_some() { &mut *label } else { &mut own };
                    self.add(&field.ty, offset + field.offset, label, is_centroid || field.is_centroid)?;
                }
            }
            (Type::Numeric(numeric), Some(label)) => {
                for register in 0..numeric.registers() {
                    let held =
                        (0..numeric.shape.size()).filter(|&component| numeric.locate(component).register == register);
                    let mut own = label.clone();
                    own.is_centroid |= is_centroid;
                    let components = held.map(|component| offset + component).collect();
                    self.varyings.push(Varying { label: own, scalar: numeric.scalar, components });
                    label.index += 1;
                }
            }
            (Type::Numeric(_), None) => {
                return fail(self.position, 3502, format!("'{}' or one of its fields has no semantic", self.name));
            }
            (Type::Object(_), _) => {
                return fail(
                    self.position,
                    3502,
                    format!("'{}' holds a '{ty}', which cannot be an input or an output", self.name),
                );
            }
        }
        Ok(())
    }
}

/// Without `arguments`, the `uniform` parameters are uniforms of the shader.
pub fn entry_point(
    declarations: &Declarations,
    id: FunctionId,
    arguments: Option<&Arguments>,
    target: Target,
) -> Result<Lowered> {
    let mut budget = Budget::default();
    let mut lowering = Lowering::new(declarations, target, Known::Constants, &mut budget);
    let id = lowering.variant(id);
    let function = declarations.function(id);
    let position = function.position;
    let mut uses = vec![Use::Function(id)];
    uses.extend(declarations.always_initialized.iter().copied().map(Use::Variable));
    uses.extend(arguments.iter().flat_map(|arguments| &arguments.uses));
    lowering.start(&uses, position)?;

    let mut given = arguments.map(|arguments| arguments.values.iter());
    let mut values = Vec::new();
    for parameter in &function.parameters {
        let variable = declarations.variable(parameter.variable);
        lowering.spend(variable.ty.size(), position)?;
        values.push(if declarations.is_uniform(parameter) {
            match given.as_mut().and_then(|given| given.next().or(parameter.default.as_deref())) {
                Some(value) => lowering.value(value)?,
                None => {
                    let prefix = if parameter.is_uniform { "$" } else { "" };
                    lowering.uniform_lanes(parameter.variable, format!("{prefix}{}", variable.name))
                }
            }
        } else if parameter.is_in {
            lowering.inputs(&interface(declarations, parameter)?, variable.ty.size())
        } else {
            vec![Lane::ZERO; variable.ty.size()]
        });
    }
    let result = lowering.run(id, values, position)?;

    let returned = Interface::new(&function.name, &function.result, function.semantic.as_deref(), false, position)?;
    lowering.outputs(&returned, &result, |_| true)?;
    for parameter in function.parameters.iter().filter(|parameter| parameter.is_out) {
        let lanes = lowering.last_value(parameter)?;
        let root = lowering.root(parameter.variable)?;
        let is_set = |component: usize| {
            parameter.is_in || matches!(&root, Root::Variables(slots) if slots[component].is_assigned.get())
        };
        lowering.outputs(&interface(declarations, parameter)?, &lanes, is_set)?;
    }
    lowering.check_required_output(position)?;
    lowering.finish(position)
}

fn interface<'a>(declarations: &'a Declarations, parameter: &Parameter) -> Result<Interface<'a>> {
    let variable = declarations.variable(parameter.variable);
    Interface::new(
        &variable.name,
        &variable.ty,
        parameter.semantic.as_deref(),
        parameter.is_centroid,
        variable.position,
    )
}

fn is_one_of(semantic: Semantic, usage: d3d9_wgpu_sys::D3DDECLUSAGE, count: u8) -> bool {
    semantic == Semantic::new(usage, semantic.index) && semantic.index < count
}

fn can_read(profile: Option<Profile>, input: Input) -> bool {
    match (profile, input) {
        (None, _) => [Semantic::POSITION, Semantic::POINT_SIZE].map(Input::Semantic).contains(&input),
        (Some(profile), _) if !profile.is_pixel() => true,
        (Some(Profile { model: Model::V3_0, .. }), _) => input != Input::Semantic(Semantic::POSITION),
        (_, Input::Semantic(semantic)) => is_interpolated(semantic),
        _ => false,
    }
}

/// Whether shader models 1 and 2 pass it from vertices to pixels.
fn is_interpolated(semantic: Semantic) -> bool {
    is_one_of(semantic, D3DDECLUSAGE_COLOR, 2) || is_one_of(semantic, D3DDECLUSAGE_TEXCOORD, 8)
}

fn can_write(profile: Option<Profile>, semantic: Semantic) -> bool {
    match profile {
        None => semantic == Semantic::DIFFUSE,
        Some(profile) if profile.is_pixel() => {
            is_one_of(semantic, D3DDECLUSAGE_COLOR, 4) || is_one_of(semantic, D3DDECLUSAGE_DEPTH, 1)
        }
        Some(Profile { model: Model::V3_0, .. }) => true,
        Some(_) => {
            let is_scalar = is_one_of(semantic, D3DDECLUSAGE_FOG, 1) || is_one_of(semantic, D3DDECLUSAGE_PSIZE, 1);
            is_scalar || semantic == Semantic::POSITION || is_interpolated(semantic)
        }
    }
}

impl Lowering<'_> {
    fn inputs(&mut self, interface: &Interface, size: usize) -> Vec<Lane> {
        let profile = self.target.profile;
        let is_pixel = profile.is_some_and(Profile::is_pixel);
        let mut lanes = vec![Lane::ZERO; size];
        for Varying { label, scalar, components } in &interface.varyings {
            let input = label.meaning(is_pixel).filter(|&input| can_read(profile, input));
            if let Some(Input::Semantic(semantic)) = input.filter(|_| is_pixel && label.is_centroid) {
                self.builder.set_centroid(semantic);
            }
            for (index, &component) in components.iter().enumerate() {
                lanes[component] = match input {
                    Some(Input::Facing) if *scalar == Scalar::Bool => {
                        let side = self.builder.input(Input::Facing, 0);
                        self.builder.greater_or_equal(side, Lane::ZERO)
                    }
                    Some(input) => self.builder.input(input, index as u8),
                    None => {
                        let message =
                            format!("{} has no input '{label}', which '{}' reads", self.target.name, interface.name);
                        self.fault(interface.position, 4502, message)
                    }
                };
            }
        }
        lanes
    }

    /// What an `out` parameter never gets is left unwritten, so that a fog factor or a coordinate's w keeps its default.
    fn outputs(&mut self, interface: &Interface, lanes: &[Lane], is_set: impl Fn(usize) -> bool) -> Result<()> {
        let position = interface.position;
        for Varying { label, components, .. } in &interface.varyings {
            let Some(last) = components.iter().rposition(|&component| is_set(component)) else { continue };
            let semantic = match label.meaning(false) {
                Some(Input::Semantic(semantic)) if can_write(self.target.profile, semantic) => semantic,
                _ => return fail(position, 4502, format!("{} has no output '{label}'", self.target.name)),
            };
            if self.builder.program().outputs.iter().any(|output| output.semantic == semantic) {
                return fail(position, 4504, format!("two outputs have the semantic '{label}'"));
            }
            let needs_four = match self.target.profile {
                Some(profile) if profile.is_pixel() => is_one_of(semantic, D3DDECLUSAGE_COLOR, 4),
                Some(_) => semantic == Semantic::POSITION,
                None => false,
            };
            if needs_four && components.len() != 4 {
                return fail(position, 4529, format!("the output '{label}' must have four components"));
            }
            let is_scalar = [D3DDECLUSAGE_FOG, D3DDECLUSAGE_PSIZE, D3DDECLUSAGE_DEPTH]
                .iter()
                .any(|&usage| is_one_of(semantic, usage, 1));
            let is_general =
                self.target.profile.is_some_and(|profile| !profile.is_pixel() && profile.model == Model::V3_0);
            if is_scalar && !is_general && components.len() != 1 {
                return fail(position, 4540, format!("the output '{label}' must be a scalar"));
            }
            let written = if needs_four { components } else { &components[..=last] };
            let lanes: Vec<Lane> = written.iter().map(|&component| lanes[component]).collect();
            self.builder.output(semantic, &lanes);
        }
        Ok(())
    }

    fn check_required_output(&self, position: Position) -> Result<()> {
        let has = |semantic| self.builder.program().outputs.iter().any(|output| output.semantic == semantic);
        match self.target.profile {
            Some(profile) if !profile.is_pixel() && !has(Semantic::POSITION) => {
                fail(position, 4541, "a vertex shader must write POSITION")
            }
            Some(profile) if !profile.is_pixel() => Ok(()),
            _ if !has(Semantic::DIFFUSE) => fail(position, 4530, "a pixel or texture shader must write COLOR0"),
            _ => Ok(()),
        }
    }
}
