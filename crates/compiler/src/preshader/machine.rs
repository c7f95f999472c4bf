//! Running a preshader. All memory is taken when the machine is made, and numbers are doubles, as in Microsoft's.

use std::array;
use std::ops::Range;

use super::noise::noise;
use super::{Address, Bank, Instruction, Operand, Operation, Preshader};

type Lanes = [f64; 4];

/// What an x86 gives for an argument outside a function's domain.
const UNDEFINED: f64 = f64::from_bits(0xfff8 << 48);

/// A preshader with the contents of its banks.
#[derive(Clone, Debug)]
pub struct Machine {
    instructions: Vec<Instruction>,
    memory: Memory,
}

#[derive(Clone, Debug)]
struct Memory {
    /// The banks, one after another, and then a register of padding so that any operand can be read four wide.
    numbers: Vec<f64>,
    banks: [Range<usize>; 7],
}

/// How many numbers each bank needs, in whole registers.
fn bank_sizes(preshader: &Preshader) -> [usize; 7] {
    let mut sizes = [0; 7];
    let mut include = |bank: Bank, end: usize| sizes[bank.index()] = end.next_multiple_of(4).max(sizes[bank.index()]);
    include(Bank::Literal, preshader.literals.len());
    include(Bank::Input, 8);
    include(Bank::Output, 4);
    for constant in &preshader.table.constants {
        include(Bank::Constant, 4 * (usize::from(constant.register_index) + usize::from(constant.register_count)));
    }
    for instruction in &preshader.instructions {
        include(instruction.result.bank, (instruction.result.offset + instruction.result_width()) as usize);
        for (position, operand) in instruction.operands.iter().enumerate() {
            let width = if position == 0 && instruction.scalar_first { 1 } else { instruction.width };
            match operand.index {
                Some(index) => include(index.bank, index.offset as usize + 1),
                None => include(operand.start.bank, (operand.start.offset + width) as usize),
            }
        }
    }
    sizes
}

impl Machine {
    /// How many numbers a machine for `preshader` holds.
    pub fn size_for(preshader: &Preshader) -> usize {
        bank_sizes(preshader).iter().sum()
    }

    /// All but the literals start as 0.
    pub fn new(preshader: &Preshader) -> Self {
        let mut end = 0;
        let banks = bank_sizes(preshader).map(|size| {
            end += size;
            end - size..end
        });
        let mut numbers = vec![0.0; end + 4];
        numbers[..preshader.literals.len()].copy_from_slice(&preshader.literals);
        Self { instructions: preshader.instructions.clone(), memory: Memory { numbers, banks } }
    }

    /// [`Bank::Output`] has at least one register.
    #[inline]
    pub fn bank(&self, bank: Bank) -> &[f64] {
        &self.memory.numbers[self.memory.banks[bank.index()].clone()]
    }

    /// [`Bank::Constant`] has room for all of the table, and [`Bank::Input`] for at least two registers.
    #[inline]
    pub fn bank_mut(&mut self, bank: Bank) -> &mut [f64] {
        &mut self.memory.numbers[self.memory.banks[bank.index()].clone()]
    }

    pub fn run(&mut self) {
        for instruction in &self.instructions {
            let result = self.memory.compute(instruction);
            let start = self.memory.locate(instruction.result);
            let width = instruction.result_width() as usize;
            for (lane, number) in self.memory.numbers[start..start + 4].iter_mut().enumerate() {
                *number = if lane < width { result[lane] } else { *number };
            }
        }
    }
}

impl Memory {
    #[inline]
    fn locate(&self, address: Address) -> usize {
        self.banks[address.bank.index()].start + address.offset as usize
    }

    #[inline(always)]
    fn read(&self, operand: &Operand) -> Lanes {
        match operand.index {
            Some(index) => self.read_indexed(operand.start, index),
            None => {
                let lanes = &self.numbers[self.locate(operand.start)..][..4];
                array::from_fn(|lane| lanes[lane])
            }
        }
    }

    /// An index wraps at the power of two that holds the bank, and what lies between reads as 0.
    #[inline(never)]
    fn read_indexed(&self, start: Address, index: Address) -> Lanes {
        let bank = &self.numbers[self.banks[start.bank.index()].clone()];
        let registers = self.numbers[self.locate(index)].round_ties_even() as i32;
        let first = start.offset.wrapping_add_signed(registers.wrapping_mul(4)) as usize;
        let mask = bank.len().next_power_of_two() - 1;
        array::from_fn(|lane| bank.get(first.wrapping_add(lane) & mask).copied().unwrap_or(0.0))
    }

    #[inline(always)]
    fn compute(&self, instruction: &Instruction) -> Lanes {
        let operands = &instruction.operands;
        let width = instruction.width as usize;
        let first = self.read(&operands[0]);
        let first = if instruction.scalar_first { [first[0]; 4] } else { first };
        let costly =
            |function: fn(f64) -> f64| array::from_fn(|lane| if lane < width { function(first[lane]) } else { 0.0 });
        let choose = |takes_second: fn(f64) -> bool| {
            let second = self.read(&operands[1]);
            let third = self.read(&operands[2]);
            array::from_fn(|lane| if takes_second(first[lane]) { second[lane] } else { third[lane] })
        };
        let second = || self.read(&operands[1]);

        match instruction.operation {
            Operation::Move => first,
            Operation::Negate => first.map(|x| -x),
            Operation::Reciprocal => first.map(f64::recip),
            Operation::Fraction => costly(|x| x - x.floor()),
            Operation::Exp2 => costly(f64::exp2),
            Operation::Log2 => costly(|x| if x == 0.0 { 0.0 } else { x.abs().log2() }),
            Operation::ReciprocalSqrt => costly(|x| x.abs().sqrt().recip()),
            Operation::Sine => costly(f64::sin),
            Operation::Cosine => costly(f64::cos),
            Operation::ArcSine => costly(|x| if x.abs() > 1.0 { UNDEFINED } else { x.asin() }),
            Operation::ArcCosine => costly(|x| if x.abs() > 1.0 { UNDEFINED } else { x.acos() }),
            Operation::ArcTangent => costly(f64::atan),
            Operation::Minimum => pair(first, second(), f64::min),
            Operation::Maximum => pair(first, second(), f64::max),
            Operation::Less => pair(first, second(), |a, b| f64::from(a < b)),
            Operation::GreaterOrEqual => pair(first, second(), |a, b| f64::from(a >= b)),
            Operation::Add => pair(first, second(), |a, b| a + b),
            Operation::Multiply => pair(first, second(), |a, b| a * b),
            Operation::ArcTangent2 => pair(first, second(), f64::atan2),
            Operation::Divide => [0.0; 4],
            Operation::Compare => choose(|x| x >= 0.0),
            Operation::Select => choose(|x| x != 0.0),
            Operation::Dot => [pair(first, second(), |a, b| a * b)[..width].iter().fold(0.0, |sum, x| sum + x); 4],
            Operation::Noise => [noise(&first[..width]); 4],
            Operation::ScatteredDot => {
                let (left, right) = operands.split_at(operands.len() / 2);
                [left.iter().zip(right).fold(0.0, |sum, (a, b)| sum + self.read(a)[0] * self.read(b)[0]); 4]
            }
        }
    }
}

#[inline(always)]
fn pair(first: Lanes, second: Lanes, function: impl Fn(f64, f64) -> f64) -> Lanes {
    array::from_fn(|lane| function(first[lane], second[lane]))
}
