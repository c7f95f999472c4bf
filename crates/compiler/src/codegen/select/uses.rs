//! Who reads each lane, and from that, which branches are worth keeping.

use rustc_hash::FxHashSet;

use crate::profile::Profile;
use crate::program::{Binary, BranchHint, Lane, Operation, Program, Unary, Uniform, UniformKind, UniformScalar};

/// How deeply Direct3D lets branches nest.
const MAX_BRANCH_DEPTH: u8 = 24;
/// A branch whose arms cost less than this is flattened. The unit is one component of a plain instruction.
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
            let mut cost = |operand| arm_cost(program, lanes, operand, boolean.is_some(), &mut readers);
            is_real = match boolean {
                Some(boolean) if program.bound_booleans.contains(&boolean.uniform) => true,
                None if !profile.has_dynamic_flow() => false,
                _ => hint == BranchHint::Branch || cost(1) + cost(2) >= WORTH_A_BRANCH,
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

/// The cost of what only one operand of these merges needs, counted until it is worth a branch.
fn arm_cost(program: &Program, merges: &[Lane], operand: usize, is_static: bool, readers: &mut [u32]) -> u32 {
    let mut pending: Vec<Lane> = merges.iter().map(|&merge| program.node(merge).operands[operand]).collect();
    let mut released = Vec::new();
    let mut cost = 0;
    while let Some(lane) = pending.pop().filter(|_| cost < WORTH_A_BRANCH) {
        readers[lane.index()] -= 1;
        released.push(lane);
        if readers[lane.index()] > 0 {
            continue;
        }
        let node = program.node(lane);
        cost += match node.operation {
            // What needs its neighbours' values is computed before a branch that they may not take.
            Operation::Unary(Unary::DerivativeAcross | Unary::DerivativeDown) if !is_static => continue,
            Operation::Sample(sample) if !is_static && sample.sampling.takes_derivatives() => continue,
            Operation::Sample(_) | Operation::Exit { .. } => WORTH_A_BRANCH,
            Operation::Unary(Unary::Negate | Unary::Absolute | Unary::Saturate) | Operation::Component(_) => 0,
            Operation::Unary(_) | Operation::Binary(Binary::Power) | Operation::Dot => 3,
            _ => u32::from(!node.operands.is_empty()),
        };
        pending.extend(&node.operands);
    }
    for lane in released {
        readers[lane.index()] += 1;
    }
    cost
}
