//! Making a preshader from the compiler's [`Program`].
//!
//! Each lane becomes one or a few instructions of width 1. Neighbours that do the same to consecutive numbers are
//! joined as they come, which finds most of the source's vectors again.

use std::collections::BTreeMap;

use d3d9_wgpu_sys::D3DDECLUSAGE_PSIZE;
use rustc_hash::FxHashMap;

use super::Operation::*;
use super::*;
use crate::codegen::RegisterSets;
use crate::program::{self, Binary, Input, Lane, Program, Unary, Uniform, UniformScalar};

struct Lowering<'a> {
    preshader: Preshader,
    first_registers: &'a BTreeMap<Uniform, RegisterSets>,
    literals: FxHashMap<u64, Address>,
    temporaries: u32,
}

impl Preshader {
    /// Computes the lanes of the program's outputs, one after another, into [`Bank::Output`] from `first_output` on.
    ///
    /// `table` and `first_registers` are the layout of its uniforms. An input with the semantic `PSIZE` is the second
    /// register of [`Bank::Input`], and any other is the first. `None` if the program has a loop, samples a texture, or
    /// is too large to be written.
    pub fn from_program(
        program: &Program,
        table: ConstantTable,
        first_registers: &BTreeMap<Uniform, RegisterSets>,
        first_output: u32,
    ) -> Option<Self> {
        let needed = program.needed();
        let results: Vec<Lane> = program.outputs.iter().flat_map(|output| &output.lanes).copied().collect();
        let mut uses = vec![0_u32; program.nodes.len()];
        for lane in needed.iter().flat_map(|&lane| &program.node(lane).operands).chain(&results) {
            uses[lane.index()] += 1;
        }
        let output = |position: u32| Address { bank: Bank::Output, offset: 4 * first_output + position };
        let only_use = |(lane, _): &(Lane, Address)| uses[lane.index()] == 1;
        let outputs: FxHashMap<Lane, Address> =
            results.iter().copied().zip((0..).map(output)).filter(only_use).collect();

        let preshader = Self { table, ..Self::default() };
        let mut lowering = Lowering { preshader, first_registers, literals: FxHashMap::default(), temporaries: 0 };
        let mut places = vec![output(0); program.nodes.len()];
        for lane in needed {
            let node = program.node(lane);
            let operands: ArrayVec<Address, 9> = node.operands.iter().map(|lane| places[lane.index()]).collect();
            places[lane.index()] = match lowering.node(node.operation, &operands)? {
                Lowered::At(address) => address,
                Lowered::By(instruction) => lowering.emit(instruction, outputs.get(&lane).copied()),
            };
        }
        for (lane, result) in results.iter().zip((0..).map(output)) {
            if places[lane.index()] != result {
                lowering.emit(scalar(Move, &[places[lane.index()]]), Some(result));
            }
        }

        let mut preshader = lowering.preshader;
        preshader.literals.resize(preshader.literals.len().next_multiple_of(4), 0.0);
        let fits = lowering.temporaries <= MAX_BANK_SIZE && output(results.len() as u32).offset <= MAX_BANK_SIZE;
        (fits && preshader.write().is_some()).then_some(preshader)
    }
}

enum Lowered {
    At(Address),
    /// The last instruction, whose result has no place yet.
    By(Instruction),
}

fn scalar(operation: Operation, operands: &[Address]) -> Instruction {
    let result = Address { bank: Bank::Temporary, offset: 0 };
    Instruction {
        operation,
        width: 1,
        scalar_first: false,
        operands: operands.iter().map(|&a| a.into()).collect(),
        result,
    }
}

/// Whether `next` is `distance` numbers after `first`, in the same register.
fn follows(first: Address, distance: u32, next: Address) -> bool {
    next == Address { offset: first.offset + distance, ..first } && first.offset % 4 + distance < 4
}

fn is_one_vector(addresses: &[Address]) -> bool {
    (0..).zip(addresses).all(|(distance, &address)| follows(addresses[0], distance, address))
}

impl Instruction {
    /// Makes it one wider, if that does what `next` does.
    fn absorb(&mut self, next: &Self) -> bool {
        let is_alike = self.operation == next.operation && !self.operation.gives_a_scalar();
        // Microsoft's compiler gives the others only a width of 1, so its runtime may know no other.
        let can_widen = !matches!(self.operation, Reciprocal | ReciprocalSqrt);
        if !is_alike || !can_widen || !follows(self.result, self.width, next.result) {
            return false;
        }
        let repeats_first = self.operands.len() == 2 && self.operands[0] == next.operands[0];
        let scalar_first = if self.width == 1 { repeats_first } else { self.scalar_first };
        let continues = |(position, (own, other)): (usize, (&Operand, &Operand))| {
            let distance = if position == 0 && scalar_first { 0 } else { self.width };
            let reads_result = (0..self.width).any(|lane| follows(self.result, lane, other.start));
            own.index.is_none() && other.index.is_none() && follows(own.start, distance, other.start) && !reads_result
        };
        let joins = self.operands.iter().zip(&next.operands).enumerate().all(continues);
        if joins {
            self.width += 1;
            self.scalar_first = scalar_first;
        }
        joins
    }
}

impl Lowering<'_> {
    fn emit(&mut self, mut instruction: Instruction, result: Option<Address>) -> Address {
        let result = result.unwrap_or_else(|| {
            self.temporaries += 1;
            Address { bank: Bank::Temporary, offset: self.temporaries - 1 }
        });
        instruction.result = result;
        if !self.preshader.instructions.last_mut().is_some_and(|last| last.absorb(&instruction)) {
            self.preshader.instructions.push(instruction);
        }
        result
    }

    fn compute(&mut self, operation: Operation, operands: &[Address]) -> Address {
        self.emit(scalar(operation, operands), None)
    }

    /// A fraction is rounded to a float, so that it equals a uniform that was set from the same digits.
    fn literal(&mut self, value: f64) -> Address {
        let value = if value.fract() == 0.0 { value } else { f64::from(value as f32) };
        *self.literals.entry(value.to_bits()).or_insert_with(|| {
            self.preshader.literals.push(value);
            Address { bank: Bank::Literal, offset: self.preshader.literals.len() as u32 - 1 }
        })
    }

    fn uniform(&self, scalar: UniformScalar) -> Option<Address> {
        let register = u32::from(self.first_registers.get(&scalar.uniform)?.floats) + u32::from(scalar.row);
        Some(Address { bank: Bank::Constant, offset: 4 * register + u32::from(scalar.component) })
    }

    fn node(&mut self, operation: program::Operation, operands: &[Address]) -> Option<Lowered> {
        use program::Operation as Source;

        Some(match operation {
            Source::Literal(bits) => Lowered::At(self.literal(f64::from_bits(bits))),
            Source::Uniform(scalar) => Lowered::At(self.uniform(scalar)?),
            Source::Input { input, component } => {
                let is_size =
                    matches!(input, Input::Semantic(semantic) if u32::from(semantic.usage) == D3DDECLUSAGE_PSIZE);
                Lowered::At(Address { bank: Bank::Input, offset: 4 * u32::from(is_size) + u32::from(component) })
            }
            Source::IndexedUniform { scalar: start, .. } => {
                let mut instruction = scalar(Move, &[self.uniform(start)?]);
                instruction.operands[0].index = Some(operands[0]);
                Lowered::By(instruction)
            }
            Source::Unary(unary) => Lowered::By(self.unary(unary, operands[0])),
            Source::Binary(binary) => Lowered::By(self.binary(binary, operands[0], operands[1])),
            Source::Select | Source::Merge { .. } => {
                Lowered::By(scalar(Compare, &[self.compute(Negate, &operands[..1]), operands[2], operands[1]]))
            }
            Source::Dot => Lowered::By(self.dot(operands)),
            Source::Noise => {
                self.temporaries = self.temporaries.next_multiple_of(4);
                let point: Vec<Address> = operands.iter().map(|&operand| self.compute(Move, &[operand])).collect();
                Lowered::By(Instruction { width: point.len() as u32, ..scalar(Noise, &point[..1]) })
            }
            Source::Sample(_) | Source::Component(_) | Source::Carried { .. } | Source::Exit { .. } => return None,
        })
    }

    fn dot(&mut self, operands: &[Address]) -> Instruction {
        let (left, right) = operands.split_at(operands.len() / 2);
        if is_one_vector(left) && is_one_vector(right) {
            Instruction { width: left.len() as u32, ..scalar(Dot, &[left[0], right[0]]) }
        } else if left.len() == 2 {
            scalar(Add, &[0, 1].map(|lane| self.compute(Multiply, &[left[lane], right[lane]])))
        } else {
            scalar(ScatteredDot, operands)
        }
    }

    fn floor(&mut self, x: Address) -> Instruction {
        let fraction = self.compute(Fraction, &[x]);
        scalar(Add, &[x, self.compute(Negate, &[fraction])])
    }

    fn unary(&mut self, unary: Unary, x: Address) -> Instruction {
        match unary {
            Unary::Negate => scalar(Negate, &[x]),
            Unary::Absolute => scalar(Maximum, &[x, self.compute(Negate, &[x])]),
            Unary::Saturate => {
                let zero = self.literal(0.0);
                scalar(Minimum, &[self.literal(1.0), self.compute(Maximum, &[zero, x])])
            }
            Unary::Floor => self.floor(x),
            Unary::Truncate => {
                let floor = self.floor(x);
                let floor = self.emit(floor, None);
                let negated = self.compute(Negate, &[x]);
                let excess = self.compute(Fraction, &[negated]);
                scalar(Compare, &[x, floor, self.compute(Add, &[x, excess])])
            }
            Unary::Fraction => scalar(Fraction, &[x]),
            Unary::Reciprocal => scalar(Reciprocal, &[x]),
            Unary::ReciprocalSquareRoot => scalar(ReciprocalSqrt, &[x]),
            Unary::SquareRoot => scalar(Reciprocal, &[self.compute(ReciprocalSqrt, &[x])]),
            Unary::Log2 => scalar(Log2, &[x]),
            Unary::Exp2 => scalar(Exp2, &[x]),
            Unary::Sine => scalar(Sine, &[x]),
            Unary::Cosine => scalar(Cosine, &[x]),
            Unary::DerivativeAcross | Unary::DerivativeDown => scalar(Move, &[self.literal(0.0)]),
            Unary::Not => scalar(GreaterOrEqual, &[self.literal(0.0), x]),
        }
    }

    fn binary(&mut self, binary: Binary, a: Address, b: Address) -> Instruction {
        // Only the first operand can serve for a whole vector, and a literal most often does.
        let either_order = if b.bank == Bank::Literal { [b, a] } else { [a, b] };
        match binary {
            Binary::Add => scalar(Add, &either_order),
            Binary::Multiply | Binary::And => scalar(Multiply, &either_order),
            Binary::Divide => scalar(Multiply, &[self.compute(Reciprocal, &[b]), a]),
            Binary::Minimum => scalar(Minimum, &either_order),
            Binary::Maximum | Binary::Or => scalar(Maximum, &either_order),
            Binary::Less => scalar(Less, &[a, b]),
            Binary::GreaterOrEqual => scalar(GreaterOrEqual, &[a, b]),
            Binary::Equal => scalar(Multiply, &[[a, b], [b, a]].map(|pair| self.compute(GreaterOrEqual, &pair))),
            Binary::NotEqual => scalar(Add, &[[a, b], [b, a]].map(|pair| self.compute(Less, &pair))),
            Binary::Power => {
                let logarithm = self.compute(Log2, &[a]);
                let exponent = self.compute(Multiply, &[logarithm, b]);
                let power = self.compute(Exp2, &[exponent]);
                // Here the logarithm of 0 is 0, which would make every power of 0 be 1.
                let square = self.compute(Multiply, &[a, a]);
                let zero = self.literal(0.0);
                let of_zero = self.compute(GreaterOrEqual, &[zero, b]);
                scalar(Compare, &[self.compute(Negate, &[square]), of_zero, power])
            }
        }
    }
}
