//! Lowering: runs the typed tree on lanes instead of numbers, which builds a [`Program`].
//!
//! Every value is a list of lanes, so structures, arrays, swizzles and most casts leave nothing behind. A call is
//! inlined by running its body. An object is a literal that numbers it, so that it can be held in variables too.
//!
//! Microsoft's compiler finds most faults of a profile after it has dropped dead code, and sources rely on that. So what
//! cannot be computed becomes a *fault*: a lane that is an error only if an output needs it.

mod arithmetic;
mod calls;
mod entry;
mod expressions;
mod loops;
mod model_1;
mod places;
mod sampling;
mod semantics;
mod statements;
mod variables;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::typed::{Component, Declarations, Expression, FunctionId, Use, VariableId};
use super::types::{self, Dimension};
use super::uniforms::{Described, Lowered};
use crate::diagnostic::{Diagnostic, Position, Result};
use crate::profile::Profile;
use crate::program::{
    Builder, Lane, Operation, Sampler, Scope, Semantic, Uniform, UniformKind, UniformScalar, Variable,
};
pub use entry::{Arguments, entry_point};
use model_1::Model1;
use places::Root;
use variables::Handle;

/// How deeply statements and expressions may nest, with every call inlined.
const MAX_DEPTH: usize = 250;
/// How many components a shader may compute or copy, with every call inlined and every loop unrolled.
const MAX_STEPS: usize = 1 << 22;
/// How many different operations on single floats that may leave.
const MAX_LANES: usize = 1 << 19;
/// Faults are uniforms from this number on.
const FIRST_FAULT: u32 = 1 << 31;

/// What is left of `MAX_STEPS`.
pub struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Budget(MAX_STEPS)
    }
}

impl Budget {
    pub fn spend(&mut self, steps: usize, position: Position) -> Result<()> {
        self.0 = self.0.saturating_sub(steps);
        if self.0 == 0 {
            return Err(too_large(position, MAX_STEPS, "steps"));
        }
        Ok(())
    }
}

#[cold]
fn too_large(position: Position, limit: usize, unit: &str) -> Diagnostic {
    let message = format!("with its calls inlined and its loops unrolled, the code takes more than {limit} {unit}");
    Diagnostic::error(position, 3531, message)
}

#[cold]
fn fail<T>(position: Position, code: u16, message: impl Into<String>) -> Result<T> {
    Err(Diagnostic::error(position, code, message))
}

/// Which variables count as numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Known {
    /// No uniform does.
    Constants,
    /// A `const` uniform is its initial value.
    ConstDefaults,
    /// Every uniform is.
    Defaults,
}

/// What a program is for.
#[derive(Clone, Copy, Default)]
pub struct Target<'a> {
    /// `None` is the CPU.
    pub profile: Option<Profile>,
    /// The profile as the caller spelled it, which `register` may name.
    pub name: &'a str,
    /// The `D3DXSHADER_` flags.
    pub flags: u32,
}

impl Target<'_> {
    /// How closely a source's `vs`, `ps_2` or `ps_2_0` names the profile, if it does. To name none is the least close.
    fn closeness(&self, named: Option<&str>) -> Option<usize> {
        let named = named.unwrap_or_default();
        self.name.get(..named.len())?.eq_ignore_ascii_case(named).then_some(named.len())
    }
}

/// How much the code since the start of a real loop would gain if the loop were unrolled instead.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unrolling {
    Needless,
    /// It samples at a level that neighbouring pixels decide, so they must all take the same turns.
    IfUneven,
    Better,
    Needed,
}

/// Where the lowering is, in calls and loops.
#[derive(Clone, Default)]
struct Context {
    depth: usize,
    /// Where `return` goes, and what it sets.
    function: Option<(Scope, Rc<[Variable]>)>,
    break_scope: Option<Scope>,
    continue_scope: Option<Scope>,
    /// Whether a loop is being unrolled without a known count, until an index passes the end of its array.
    is_seeking_bound: bool,
    /// How many loops around it are being unrolled in the hope that a small array bounds them.
    array_trials: usize,
}

struct Lowering<'a> {
    declarations: &'a Declarations,
    target: Target<'a>,
    known: Known,
    budget: &'a mut Budget,
    /// How much of the builder's effort the budget has paid for.
    effort_paid: usize,
    builder: Builder,
    roots: FxHashMap<VariableId, Root>,
    /// An object's number is its index here, plus one.
    handles: Vec<Handle>,
    uniforms: Vec<Described>,
    /// How many `b#` and `i#` registers the uniforms so far may take.
    booleans_offered: usize,
    integers_offered: usize,
    /// The uniform that stands for a sampler's and a texture's together.
    joined_samplers: FxHashMap<(Sampler, Uniform), Uniform>,
    sampler_dimensions: FxHashMap<Sampler, Dimension>,
    faults: Vec<Diagnostic>,
    /// The calls that are being inlined.
    calls: Vec<FunctionId>,
    context: Context,
    unrolling: Unrolling,
}

impl<'a> Lowering<'a> {
    fn new(declarations: &'a Declarations, target: Target<'a>, known: Known, budget: &'a mut Budget) -> Self {
        Lowering {
            declarations,
            target,
            known,
            budget,
            effort_paid: 0,
            builder: Builder::default(),
            roots: FxHashMap::default(),
            handles: Vec::new(),
            uniforms: Vec::new(),
            booleans_offered: 0,
            integers_offered: 0,
            joined_samplers: FxHashMap::default(),
            sampler_dimensions: FxHashMap::default(),
            faults: Vec::new(),
            calls: Vec::new(),
            context: Context::default(),
            unrolling: Unrolling::Needless,
        }
    }

    fn spend(&mut self, steps: usize, position: Position) -> Result<()> {
        if self.builder.size() > MAX_LANES {
            return Err(too_large(position, MAX_LANES, "operations"));
        }
        let effort = self.builder.effort();
        self.budget.spend(steps + effort - std::mem::replace(&mut self.effort_paid, effort), position)
    }

    /// Goes one level deeper. Whoever goes on after an error restores the context.
    fn enter(&mut self, position: Position) -> Result<()> {
        self.context.depth += 1;
        if self.context.depth > MAX_DEPTH {
            return Err(too_large(position, MAX_DEPTH, "levels of nesting"));
        }
        Ok(())
    }

    fn leave(&mut self) {
        self.context.depth -= 1;
    }

    #[cold]
    fn fault(&mut self, position: Position, code: u16, message: impl Into<String>) -> Lane {
        let uniform = Uniform(FIRST_FAULT + self.faults.len() as u32);
        self.faults.push(Diagnostic::error(position, code, message));
        self.builder.uniform(UniformScalar { uniform, row: 0, component: 0, kind: UniformKind::Float })
    }

    fn wish(&mut self, unrolling: Unrolling) {
        self.unrolling = self.unrolling.max(unrolling);
    }

    /// `position` is where errors of the back end are shown.
    fn finish(mut self, position: Position) -> Result<Lowered> {
        let reserved = self.reservations()?;
        let Lowering { mut builder, mut faults, uniforms, target, .. } = self;
        let is_staged = target.model_1() == Some(Model1::Staged);
        if is_staged {
            builder.saturate_coordinates();
        }
        let program = builder.finish();
        let needed = if faults.is_empty() { Vec::new() } else { program.needed() };
        for lane in needed {
            if let Operation::Uniform(scalar) = program.node(lane).operation
                && let Some(index) = scalar.uniform.0.checked_sub(FIRST_FAULT)
            {
                return Err(faults.swap_remove(index as usize));
            }
        }
        let mut lowered =
            Lowered { program, profile: target.profile, uniforms, reserved, flags: target.flags, position };
        if is_staged {
            lowered.program.follows_projection_flags = true;
            model_1::bind_samplers_to_stages(&mut lowered);
        }
        Ok(lowered)
    }
}

/// The value of an expression that refers to `uses`, or `None` if it depends on more than is `known`.
pub fn evaluate(
    declarations: &Declarations,
    expression: &Expression,
    uses: &[Use],
    known: Known,
    budget: &mut Budget,
) -> Result<Option<Vec<Component>>> {
    let mut lowering = Lowering::new(declarations, Target::default(), known, budget);
    lowering.start(uses, expression.position)?;
    let lanes = lowering.value(expression)?;
    let component = |(lane, kind): (Lane, types::Kind)| match kind {
        types::Kind::Object(_) if lane != Lane::ZERO => lowering.component_of(lane),
        _ => lowering.builder.constant(lane).map(Component::Number),
    };
    Ok(lanes.into_iter().zip(expression.ty.kinds()).map(component).collect())
}

/// A program for the CPU whose outputs are the components of a numeric expression, four to each.
pub fn formula(declarations: &Declarations, expression: &Expression, uses: &[Use]) -> Result<Lowered> {
    let position = expression.position;
    let mut budget = Budget::default();
    let mut lowering = Lowering::new(declarations, Target::default(), Known::Constants, &mut budget);
    lowering.start(uses, position)?;
    for (index, lanes) in lowering.value(expression)?.chunks(4).enumerate() {
        let Ok(index) = u8::try_from(index) else {
            return fail(position, 3059, "an expression over parameters can have 1024 components at most");
        };
        lowering.builder.output(Semantic::texcoord(index), lanes);
    }
    lowering.finish(position)
}
