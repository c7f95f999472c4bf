//! Moving a shader's arithmetic on uniforms to a preshader.
//!
//! A lane is *steady* if it depends only on literals and uniforms. Each steady lane that the rest of the shader reads
//! becomes a number in one new uniform, which the preshader fills. That saves the GPU the work for every vertex and
//! pixel, and some shaders have constants enough for their profile only afterwards.

use crate::codegen::Plan;
use crate::constant_table::RegisterSet;
use crate::hlsl::types::{Scalar, Shape, Type};
use crate::hlsl::{Described, Lowered};
use crate::preshader;
use crate::program::{Lane, Node, Operation, Output, Program, Unary, Uniform, UniformKind, UniformScalar};

/// No identifier has a space.
const NAME: &str = "preshader outputs";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Steadiness {
    Varying,
    /// The shader reads it at no cost: a literal, or a uniform as it is or through a modifier.
    Free,
    Computed,
}

fn steadiness(lowered: &Lowered, needed: &[Lane]) -> Vec<Steadiness> {
    let program = &lowered.program;
    // The application may set a uniform that has a `register` directly on the device.
    let is_the_effects = |scalar: UniformScalar| {
        let described = &lowered.uniforms[scalar.uniform.0 as usize];
        described.global.is_some() && described.requests.is_empty()
    };
    let mut found = vec![Steadiness::Varying; program.nodes.len()];
    for &lane in needed {
        let node = program.node(lane);
        let all = |wanted: fn(Steadiness) -> bool| node.operands.iter().all(|operand| wanted(found[operand.index()]));
        found[lane.index()] = match node.operation {
            _ if !all(|operand| operand != Steadiness::Varying) => Steadiness::Varying,
            Operation::Literal(_) => Steadiness::Free,
            Operation::Uniform(scalar) if is_the_effects(scalar) => Steadiness::Free,
            Operation::IndexedUniform { scalar, .. } if is_the_effects(scalar) => Steadiness::Computed,
            Operation::Unary(Unary::Negate | Unary::Not) if all(|operand| operand == Steadiness::Free) => {
                Steadiness::Free
            }
            Operation::Unary(_) | Operation::Binary(_) | Operation::Select | Operation::Merge { .. } => {
                Steadiness::Computed
            }
            Operation::Dot | Operation::Noise => Steadiness::Computed,
            _ => Steadiness::Varying,
        };
    }
    found
}

/// The lanes to hoist, in groups that the shader probably reads as one vector.
fn groups(program: &Program, needed: &[Lane], steadiness: &[Steadiness]) -> Vec<Vec<Lane>> {
    let mut is_wanted: Vec<bool> = steadiness.iter().map(|&lane| lane == Steadiness::Computed).collect();
    let mut take = |lanes: &[Lane]| -> Vec<Lane> {
        lanes.iter().copied().filter(|lane| std::mem::take(&mut is_wanted[lane.index()])).collect()
    };
    let varying = needed.iter().filter(|lane| steadiness[lane.index()] == Steadiness::Varying);
    let varying = varying.map(|&lane| program.node(lane));

    let mut groups = Vec::new();
    for dot in varying.clone().filter(|node| node.operation == Operation::Dot) {
        groups.extend(dot.operands.chunks(dot.operands.len() / 2).map(&mut take));
    }
    for output in &program.outputs {
        groups.extend(output.lanes.chunks(4).map(&mut take));
    }
    groups.retain(|group| !group.is_empty());

    let mut others = take(&program.clips);
    for node in varying {
        others.extend(take(&node.operands));
    }
    for repetition in &program.loops {
        let variables = repetition.variables.iter().filter(|variable| needed.binary_search(&variable.exit).is_ok());
        others.extend(variables.flat_map(|variable| take(&[variable.initial, variable.next])));
        others.extend(take(&[repetition.leaves_at_top, repetition.leaves_at_bottom]));
    }
    // The components of a vector were made one after another, by the same operation.
    others.sort();
    let runs = others.chunk_by(|&a, &b| program.node(a).operation == program.node(b).operation);
    groups.extend(runs.flat_map(|run| run.chunks(4)).map(<[Lane]>::to_vec));
    groups
}

/// Puts the groups in as few registers as keeps each whole.
fn registers(mut groups: Vec<Vec<Lane>>) -> Vec<Vec<Lane>> {
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let mut registers: Vec<Vec<Lane>> = Vec::new();
    // For each size of group, the first register that may have room for it.
    let mut candidates = [0; 5];
    for group in groups {
        let candidate = &mut candidates[group.len()];
        while registers.get(*candidate).is_some_and(|register| register.len() + group.len() > 4) {
            *candidate += 1;
        }
        match registers.get_mut(*candidate) {
            Some(register) => register.extend(group),
            None => registers.push(group),
        }
    }
    registers
}

/// The shader's tokens with a preshader in them. `None` if there is nothing to hoist, or the result would not fit.
pub fn with_preshader(lowered: &Lowered) -> Option<Vec<u32>> {
    let profile = lowered.profile?;
    let needed = lowered.program.needed();
    let registers = registers(groups(&lowered.program, &needed, &steadiness(lowered, &needed)));
    if registers.is_empty() || registers.len() > profile.float_constants().into() {
        return None;
    }

    let mut shader = lowered.clone();
    let uniform = Uniform(shader.uniforms.len() as u32);
    shader.uniforms.push(Described {
        name: NAME.to_owned(),
        ty: Type::array(Type::new(Scalar::Float, Shape::Vector(4)), registers.len()),
        global: None,
        default: None,
        requests: Default::default(),
        order: usize::MAX,
        position: Default::default(),
    });
    for (row, register) in (0..).zip(&registers) {
        for (component, lane) in (0..).zip(register) {
            let operation = Operation::Uniform(UniformScalar { uniform, row, component, kind: UniformKind::Float });
            shader.program.nodes[lane.index()] = Node { operation, operands: Default::default() };
        }
    }
    let plan = Plan::new(&shader.program, profile).ok()?;
    let mut layout = shader.layout(plan.usage()).ok()?;
    let outputs = layout.table.constants.iter().position(|constant| constant.name == NAME)?;
    let outputs = layout.table.constants.remove(outputs);
    debug_assert_eq!(outputs.register_set, RegisterSet::Float4);

    let mut cpu = lowered.clone();
    let padded = |register: &Vec<Lane>| register.iter().copied().chain([Lane::ZERO; 3]).take(4).collect::<Vec<_>>();
    let lanes = registers.iter().take(outputs.register_count.into()).flat_map(padded).collect();
    cpu.profile = None;
    cpu.program.outputs = vec![Output { semantic: lowered.program.outputs.first()?.semantic, lanes }];
    cpu.program.clips.clear();
    let preshader = cpu.preshader(preshader::SHADER_VERSION, outputs.register_index.into())?;
    plan.emit(&layout.first_registers, &[layout.table.to_comment()?, preshader.to_comment()?].concat()).ok()
}
