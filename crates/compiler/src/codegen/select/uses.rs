//! Who reads each lane, and from that, which branches are worth keeping.

use rustc_hash::FxHashSet;

use super::length;
use crate::profile::Profile;
use crate::program::{Binary, BranchHint, Lane, Operation, Program, Unary, Uniform, UniformKind, UniformScalar};

/// How deeply Direct3D lets branches nest.
const MAX_BRANCH_DEPTH: u8 = 24;
/// A branch on a computed value is flattened if its arms cost less. The unit is one component of a plain instruction.
const WORTH_A_BRANCH: u32 = 24;

#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub all: u32,
    /// Those that add it to something, and so can take a product's factors instead.
    pub in_sums: u32,
}

/// By [`Lane::index`].
pub fn count(program: &Program, needed: &[Lane], profile: Profile) -> Vec<Uses> {
    let mut uses = vec![Uses::default(); program.nodes.len()];
    for lane in program.outputs.iter().flat_map(|output| &output.lanes).chain(&program.clips) {
        uses[lane.index()].all += 1;
    }
    for &lane in needed.iter().rev() {
        let node = program.node(lane);
        let own = uses[lane.index()];
        let is_sum = match node.operation {
            Operation::Binary(Binary::Add) => true,
            Operation::Binary(Binary::Less | Binary::GreaterOrEqual) => profile.is_pixel(),
            Operation::Unary(Unary::Negate) => own.all == own.in_sums,
            _ => false,
        };
        for operand in read_by(program, lane) {
            uses[operand.index()].all += 1;
            uses[operand.index()].in_sums += u32::from(is_sum);
        }
    }
    uses
}

/// A lane's operands. An exit stands for what its loop reads.
fn read_by(program: &Program, lane: Lane) -> impl Iterator<Item = Lane> {
    let node = program.node(lane);
    let by_loop = match node.operation {
        Operation::Exit { repetition, variable } => {
            let repetition = &program.loops[repetition as usize];
            let variable = repetition.variables[variable as usize];
            Some([variable.initial, variable.next, repetition.leaves_at_top, repetition.leaves_at_bottom])
        }
        _ => None,
    };
    node.operands.iter().copied().chain(by_loop.into_iter().flatten())
}

/// Whether two lanes are merges of one branch or exits of one loop.
pub fn end_together(program: &Program, first: Lane, second: Lane) -> bool {
    match (program.node(first).operation, program.node(second).operation) {
        (Operation::Merge { branch: first, .. }, Operation::Merge { branch: second, .. })
        | (Operation::Exit { repetition: first, .. }, Operation::Exit { repetition: second, .. }) => first == second,
        _ => false,
    }
}

/// The lane under a `Not`, and whether there was one.
pub fn without_not(program: &Program, lane: Lane) -> (Lane, bool) {
    let node = program.node(lane);
    if node.operation == Operation::Unary(Unary::Not) { (node.operands[0], true) } else { (lane, false) }
}

/// A `b#` register, counted from its uniform's first.
#[derive(Clone, Copy)]
pub struct BooleanRegister {
    pub uniform: Uniform,
    pub register: u16,
}

pub fn boolean_register(program: &Program, lane: Lane) -> Option<BooleanRegister> {
    match program.node(lane).operation {
        Operation::Uniform(UniformScalar { uniform, kind: UniformKind::Boolean { register }, .. }) => {
            Some(BooleanRegister { uniform, register: register? })
        }
        _ => None,
    }
}

/// The branches that stay, by number. The others compute both arms and select.
pub fn real_branches(program: &Program, needed: &[Lane], uses: &[Uses], profile: Profile) -> FxHashSet<u32> {
    let mut real = FxHashSet::default();
    if !profile.has_static_flow() {
        return real;
    }
    let mut readers: Vec<u32> = uses.iter().map(|uses| uses.all).collect();
    // At most how many branches each lane will be inside.
    let mut depths = vec![MAX_BRANCH_DEPTH; program.nodes.len()];
    for lane in program.outputs.iter().flat_map(|output| &output.lanes).chain(&program.clips) {
        depths[lane.index()] = 0;
    }
    for lanes in needed.chunk_by(|&first, &second| end_together(program, first, second)).rev() {
        let depth = lanes.iter().map(|lane| depths[lane.index()]).min().unwrap_or(0);
        let node = program.node(lanes[0]);
        let mut is_real = false;
        if let Operation::Merge { branch, hint } = node.operation
            && depth < MAX_BRANCH_DEPTH
        {
            let (tested, _) = without_not(program, node.operands[0]);
            let boolean = boolean_register(program, tested);
            is_real = match boolean {
                Some(boolean) if program.bound_booleans.contains(&boolean.uniform) => true,
                None if !profile.has_dynamic_flow() => false,
                _ if hint == BranchHint::Branch => true,
                Some(_) => is_long(program, lanes, uses, &mut readers),
                None => {
                    let mut cost = |operand| arm_cost(program, lanes, operand, &mut readers);
                    cost(1) + cost(2) >= WORTH_A_BRANCH
                }
            };
            if is_real {
                real.insert(branch);
            }
        }
        for (position, operand) in lanes.iter().flat_map(|&lane| read_by(program, lane).enumerate()) {
            let known = &mut depths[operand.index()];
            *known = (*known).min(depth + u8::from(is_real && position > 0));
        }
    }
    real
}

/// Whether a branch on a `b#` register is longer than Microsoft's compiler would flatten.
fn is_long(program: &Program, merges: &[Lane], uses: &[Uses], readers: &mut [u32]) -> bool {
    let mut lanes = Vec::new();
    for operand in [1, 2] {
        visit_arm(program, merges, operand, readers, |lane| {
            lanes.push(lane);
            if lanes.len() < length::ENOUGH_LANES { Visit::Operands } else { Visit::Nothing }
        });
    }
    lanes.sort();
    lanes.len() >= length::ENOUGH_LANES || length::instructions(program, &lanes, uses) > length::MAX_FLATTENED
}

/// The cost of one arm of a branch on a computed value, counted until it is worth the branch.
fn arm_cost(program: &Program, merges: &[Lane], operand: usize, readers: &mut [u32]) -> u32 {
    let mut cost = 0;
    visit_arm(program, merges, operand, readers, |lane| {
        let node = program.node(lane);
        cost += match node.operation {
            // What needs its neighbours' values is computed before a branch that they may not take.
            Operation::Unary(Unary::DerivativeAcross | Unary::DerivativeDown) => return Visit::Others,
            Operation::Sample(sample) if sample.sampling.takes_derivatives() => return Visit::Others,
            Operation::Sample(_) | Operation::Exit { .. } => WORTH_A_BRANCH,
            Operation::Unary(Unary::Negate | Unary::Absolute | Unary::Saturate) | Operation::Component(_) => 0,
            Operation::Unary(_) | Operation::Binary(Binary::Power) | Operation::Dot => 3,
            _ => u32::from(!node.operands.is_empty()),
        };
        if cost < WORTH_A_BRANCH { Visit::Operands } else { Visit::Nothing }
    });
    cost
}

/// What is visited after a lane.
enum Visit {
    Operands,
    /// The rest of the arm, without the lane's operands.
    Others,
    Nothing,
}

/// Visits the lanes that only one operand of these merges needs. `readers` is left as it was.
fn visit_arm(
    program: &Program,
    merges: &[Lane],
    operand: usize,
    readers: &mut [u32],
    mut visit: impl FnMut(Lane) -> Visit,
) {
    let mut pending: Vec<Lane> = merges.iter().map(|&merge| program.node(merge).operands[operand]).collect();
    let mut released = Vec::new();
    while let Some(lane) = pending.pop() {
        readers[lane.index()] -= 1;
        released.push(lane);
        if readers[lane.index()] > 0 {
            continue;
        }
        match visit(lane) {
            Visit::Operands => pending.extend(&program.node(lane).operands),
            Visit::Others => {}
            Visit::Nothing => break,
        }
    }
    for lane in released {
        readers[lane.index()] += 1;
    }
}
