//! Turns a [`Program`] into bytecode, in two steps, since a uniform gets registers only if the code reads it.
//!
//! ```text
//! let plan = Plan::new(&program, profile)?;
//! // Lay out the uniforms of `plan.usage()`, and write the constant table.
//! let tokens = plan.emit(&registers, &comment)?;
//! ```
//!
//! | Pass | Decides |
//! |---|---|
//! | `select` | The profile's instructions for each lane, as a `graph` of single components |
//! | `place` | The arm or loop that each is computed in |
//! | `vectorize` | Which share a register, and which an instruction |
//! | `components` | The component of each |
//! | `linearize` | The instructions in order, as `code` |
//! | `retarget` | Which copies are not needed |
//! | `legalize` | What the profile's `rules` ask for besides, and the registers of `literals` |
//! | `allocate` | The registers of temporaries |
//! | `encode` | The tokens |
//!
//! Each takes time in proportion to the program, since every search has a bound.

mod allocate;
mod code;
mod components;
mod encode;
mod forms;
mod graph;
mod groups;
mod interface;
mod legalize;
mod linearize;
mod literals;
mod liveness;
mod place;
mod retarget;
mod rules;
mod select;
#[cfg(test)]
mod tests;
mod vectorize;

use std::collections::BTreeMap;

use d3d9_wgpu_shader::bytecode::MAX_INSTRUCTIONS;

use crate::diagnostic::{Diagnostic, Position, Result};
use crate::profile::Profile;
use crate::program::{Operation, Program, Uniform};
use code::{Code, Register};
use graph::{Id, Turns};
use interface::Interface;
use linearize::Layout;
use rules::MAX_TEMPORARIES;

const TOO_MANY_TEMPORARIES: u16 = 4505;
const TOO_MANY_CONSTANTS: u16 = 4507;
const TOO_COMPLEX: u16 = 4500;
const UNSUPPORTED: u16 = 4532;

fn refusal(code: u16, message: String) -> Diagnostic {
    Diagnostic::error(Position::default(), code, message)
}

fn too_many_constants(profile: Profile) -> Diagnostic {
    let count = profile.float_constants();
    refusal(
        TOO_MANY_CONSTANTS,
        format!("the uniforms and literals need more than the {count} constant registers of {profile}"),
    )
}

/// A number for each kind of register that a uniform can be in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegisterSets {
    pub floats: u16,
    pub booleans: u16,
    pub integers: u16,
    pub samplers: u16,
}

/// A shader whose instructions are chosen, and whose uniforms have no registers yet.
pub struct Plan {
    profile: Profile,
    follows_projection_flags: bool,
    code: Code,
    interface: Interface,
    usage: BTreeMap<Uniform, RegisterSets>,
}

impl Plan {
    /// An error has no position. It names what the profile lacks, such as a semantic or a kind of sample.
    pub fn new(program: &Program, profile: Profile) -> Result<Self> {
        let mut graph = select::select(program, profile)?;
        let padding = forms::Padding::new(&mut graph);
        let blocks = place::place(&graph)?;
        let vectors = vectorize::vectorize(&graph, &blocks, padding, profile);
        let order = vectors.groups.source_order(&graph);
        let components = components::assign(&graph, &vectors, &order, profile);
        let layout = Layout { graph: &graph, blocks: &blocks, vectors: &vectors, components: &components, profile };

        let mut code = write(layout, &order)?;
        if code.as_ref().is_none_or(|code| code.temporaries > profile.portable_temporaries()) {
            let thrifty = write(layout, &vectors.groups.thrifty_order(&graph))?;
            code = code.into_iter().chain(thrifty).min_by_key(|code| code.temporaries);
        }
        let message = || format!("the shader needs more than {MAX_TEMPORARIES} temporary registers at once");
        let code = code.ok_or_else(|| refusal(TOO_MANY_TEMPORARIES, message()))?;
        let interface = Interface::new(program, &code, profile)?;
        let usage = usage(program, &code);
        Ok(Self { profile, follows_projection_flags: program.follows_projection_flags, code, interface, usage })
    }

    /// For each uniform that is read, one more than the last register of each kind that is, counted from its first.
    pub fn usage(&self) -> &BTreeMap<Uniform, RegisterSets> {
        &self.usage
    }

    /// `first_registers` has each uniform of [`Self::usage`]. Literals take the registers that those leave free.
    ///
    /// `comment` follows the version token as it is: the constant table, with its comment token.
    pub fn emit(&self, first_registers: &BTreeMap<Uniform, RegisterSets>, comment: &[u32]) -> Result<Vec<u32>> {
        encode::encode(self, first_registers, comment)
    }
}

/// `None` if this order needs too many temporaries.
fn write(layout: Layout<'_>, order: &[Id]) -> Result<Option<Code>> {
    let mut code = linearize::linearize(layout, order);
    retarget::retarget(&mut code, layout.profile);
    legalize::legalize(&mut code, layout.profile)?;
    // The copies that allocation removes are never half of a shader.
    if code.steps.len() > 2 * MAX_INSTRUCTIONS {
        return Err(refusal(TOO_COMPLEX, format!("the shader has more than {MAX_INSTRUCTIONS} instructions")));
    }
    Ok(allocate::allocate(code, layout.profile))
}

fn usage(program: &Program, code: &Code) -> BTreeMap<Uniform, RegisterSets> {
    let mut reach: BTreeMap<Uniform, u16> = BTreeMap::new();
    for node in &program.nodes {
        if let Operation::IndexedUniform { scalar, rows } = node.operation {
            reach.entry(scalar.uniform).and_modify(|most| *most = rows.max(*most)).or_insert(rows);
        }
    }
    let mut usage: BTreeMap<Uniform, RegisterSets> = BTreeMap::new();
    for source in code.steps.iter().flat_map(|step| &step.sources) {
        let (count, last) = match source.register {
            Register::Uniform { uniform, .. } if source.index.is_some() => {
                (&mut usage.entry(uniform).or_default().floats, reach[&uniform].saturating_sub(1))
            }
            Register::Uniform { uniform, row } => (&mut usage.entry(uniform).or_default().floats, row),
            Register::Boolean { uniform, register } => (&mut usage.entry(uniform).or_default().booleans, register),
            Register::Turns(Turns::Uniform { uniform, register }) => {
                (&mut usage.entry(uniform).or_default().integers, register)
            }
            Register::Sampler(sampler, _) => (&mut usage.entry(sampler.uniform).or_default().samplers, sampler.element),
            _ => continue,
        };
        *count = last.saturating_add(1).max(*count);
    }
    usage
}
