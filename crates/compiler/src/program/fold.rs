//! Arithmetic on lanes, which leaves no operation where a constant or a simpler lane gives the same.
//!
//! As in Microsoft's compiler, the rules are those of real numbers: 0 times anything is 0, and the opposite of `<` is
//! `>=`. The four components of a vector are folded one by one, so the rules treat all constants but 0 and 1 alike.

use arrayvec::ArrayVec;

use super::{Binary, Builder, Lane, Operation, Unary};

/// The highest constant whole power that is computed by multiplying, and so keeps a negative base's sign.
const MAX_MULTIPLIED_POWER: f64 = 16.0;
/// Larger constants are added one by one, since adding a large float and taking it away is a known way to round.
const MAX_MERGED_TERM: f64 = 256.0;

impl Builder {
    /// The operand of `lane`, if it is the result of `unary`.
    fn under(&self, unary: Unary, lane: Lane) -> Option<Lane> {
        let node = self.program.node(lane);
        (node.operation == Operation::Unary(unary)).then(|| node.operands[0])
    }

    /// The other operand and the constant, if `lane` is the result of `binary` with a constant.
    fn with_constant(&self, binary: Binary, lane: Lane) -> Option<(Lane, f64)> {
        let node = self.program.node(lane);
        if node.operation != Operation::Binary(binary) {
            return None;
        }
        Some((node.operands[0], self.constant(node.operands[1])?))
    }

    pub fn unary(&mut self, unary: Unary, operand: Lane) -> Lane {
        if let Some(value) = self.constant(operand) {
            return self.literal(unary.apply(value));
        }
        self.simplify_unary(unary, operand).unwrap_or_else(|| self.intern(Operation::Unary(unary), &[operand]))
    }

    fn simplify_unary(&mut self, unary: Unary, operand: Lane) -> Option<Lane> {
        let facts = self.facts(operand);
        let inner = self.program.node(operand).clone();
        Some(match (unary, inner.operation) {
            (Unary::Negate | Unary::Reciprocal | Unary::Not, Operation::Unary(first)) if first == unary => {
                inner.operands[0]
            }
            (Unary::Absolute, _) if facts.is_not_negative => operand,
            (Unary::Saturate, _) if facts.is_saturated() => operand,
            (Unary::Floor | Unary::Truncate, _) if facts.is_whole => operand,
            (Unary::Fraction, _) if facts.is_whole => Lane::ZERO,
            (Unary::Truncate, _) if facts.is_not_negative => self.unary(Unary::Floor, operand),
            (
                Unary::Absolute | Unary::ReciprocalSquareRoot | Unary::SquareRoot | Unary::Log2,
                Operation::Unary(Unary::Negate | Unary::Absolute),
            ) => self.unary(unary, inner.operands[0]),
            (Unary::Reciprocal, Operation::Unary(Unary::SquareRoot)) => {
                self.unary(Unary::ReciprocalSquareRoot, inner.operands[0])
            }
            (Unary::Saturate, Operation::Binary(Binary::Maximum)) if inner.operands[1] == Lane::ZERO => {
                self.unary(unary, inner.operands[0])
            }
            (Unary::Not, Operation::Binary(comparison)) => {
                self.binary(comparison.opposite()?, inner.operands[0], inner.operands[1])
            }
            _ => return None,
        })
    }

    pub fn binary(&mut self, binary: Binary, mut left: Lane, mut right: Lane) -> Lane {
        match (self.constant(left), self.constant(right)) {
            (Some(left), Some(right)) => return self.literal(binary.apply(left, right)),
            (Some(_), None) if binary.is_commutative() => std::mem::swap(&mut left, &mut right),
            _ => {}
        }
        let simplified = match self.constant(right) {
            Some(constant) => self.simplify_with_constant(binary, left, constant),
            None => self.simplify_binary(binary, left, right),
        };
        simplified.unwrap_or_else(|| self.intern(Operation::Binary(binary), &[left, right]))
    }

    fn simplify_with_constant(&mut self, binary: Binary, left: Lane, right: f64) -> Option<Lane> {
        let facts = self.facts(left);
        Some(match (binary, right) {
            (Binary::Add | Binary::Or, 0.0) | (Binary::Multiply | Binary::Divide | Binary::And, 1.0) => left,
            (Binary::Multiply | Binary::And, 0.0) => Lane::ZERO,
            (Binary::Or, _) | (Binary::Power, 0.0) => Lane::ONE,
            (Binary::Multiply, -1.0) => self.negate(left),
            (Binary::Multiply, _) => {
                let (inner, factor) = self.with_constant(binary, left)?;
                let factor = self.literal(factor * right);
                self.multiply(inner, factor)
            }
            (Binary::Divide, _) if !facts.is_whole => {
                let factor = self.literal(right.recip());
                self.multiply(left, factor)
            }
            (Binary::Add, _) => {
                let is_mergeable =
                    |&(_, term): &(Lane, f64)| facts.is_whole || term.abs().max(right.abs()) <= MAX_MERGED_TERM;
                let (inner, term) = self.with_constant(binary, left).filter(is_mergeable)?;
                let term = self.literal(term + right);
                self.add(inner, term)
            }
            (Binary::Maximum, ..=0.0) if facts.is_not_negative => left,
            (Binary::Minimum, 1.0..) if facts.is_at_most_one => left,
            (Binary::Minimum, 1.0) => {
                let (inner, _) = self.with_constant(Binary::Maximum, left).filter(|&(_, least)| least == 0.0)?;
                self.unary(Unary::Saturate, inner)
            }
            (Binary::Maximum, 0.0) => {
                let (inner, _) = self.with_constant(Binary::Minimum, left).filter(|&(_, most)| most == 1.0)?;
                self.unary(Unary::Saturate, inner)
            }
            (Binary::Power, 0.5) => self.unary(Unary::SquareRoot, left),
            (Binary::Power, -0.5) => self.unary(Unary::ReciprocalSquareRoot, left),
            (Binary::Power, 5.0..) if facts.is_not_negative => return None,
            (Binary::Power, _) if right.fract() == 0.0 && right.abs() <= MAX_MULTIPLIED_POWER => {
                let power = self.whole_power(left, right.abs() as u32);
                if right < 0.0 { self.unary(Unary::Reciprocal, power) } else { power }
            }
            (Binary::Less | Binary::GreaterOrEqual | Binary::Equal | Binary::NotEqual, _) if facts.is_truth_value() => {
                let when_true = self.literal(binary.apply(1.0, right));
                let when_false = self.literal(binary.apply(0.0, right));
                self.select(left, when_true, when_false)
            }
            (Binary::Less, ..=0.0) if facts.is_not_negative => Lane::ZERO,
            (Binary::GreaterOrEqual, ..=0.0) if facts.is_not_negative => Lane::ONE,
            _ => return None,
        })
    }

    fn simplify_binary(&mut self, binary: Binary, left: Lane, right: Lane) -> Option<Lane> {
        Some(match binary {
            Binary::Minimum | Binary::Maximum | Binary::And | Binary::Or if left == right => left,
            Binary::Less | Binary::NotEqual if left == right => Lane::ZERO,
            Binary::GreaterOrEqual | Binary::Equal if left == right => Lane::ONE,
            Binary::Add if self.under(Unary::Negate, right) == Some(left) => Lane::ZERO,
            Binary::Divide if left == Lane::ZERO => Lane::ZERO,
            Binary::Divide if left == Lane::ONE => self.unary(Unary::Reciprocal, right),
            Binary::Power if self.constant(left) == Some(2.0) => self.unary(Unary::Exp2, right),
            Binary::Less | Binary::GreaterOrEqual if self.facts(right).is_truth_value() => {
                let left = self.constant(left)?;
                let when_true = self.literal(binary.apply(left, 1.0));
                let when_false = self.literal(binary.apply(left, 0.0));
                self.select(right, when_true, when_false)
            }
            _ => return None,
        })
    }

    /// By squaring. `exponent` is at least 1.
    fn whole_power(&mut self, base: Lane, exponent: u32) -> Lane {
        let mut power = base;
        for bit in (0..exponent.ilog2()).rev() {
            power = self.multiply(power, power);
            if exponent >> bit & 1 != 0 {
                power = self.multiply(power, base);
            }
        }
        power
    }

    /// `then` if `condition` is not 0. Both sides are computed.
    pub fn select(&mut self, condition: Lane, then: Lane, otherwise: Lane) -> Lane {
        let condition = self.truth(condition);
        if let Some(opposite) = self.under(Unary::Not, condition) {
            return self.select(opposite, otherwise, then);
        }
        // A side that selects on the same condition has made its choice.
        let decided = |side: Lane, operand: usize| {
            let node = self.program.node(side);
            if node.operation == Operation::Select && node.operands[0] == condition {
                node.operands[operand]
            } else {
                side
            }
        };
        let then = decided(then, 1);
        let otherwise = decided(otherwise, 2);
        match (condition, then, otherwise) {
            (Lane::ZERO, ..) => otherwise,
            (Lane::ONE, ..) => then,
            _ if then == otherwise => then,
            (_, Lane::ONE, Lane::ZERO) => condition,
            (_, Lane::ZERO, Lane::ONE) => self.not(condition),
            _ => self.intern(Operation::Select, &[condition, then, otherwise]),
        }
    }

    /// The sum of the products of two lists of one length.
    pub fn dot(&mut self, left: &[Lane], right: &[Lane]) -> Lane {
        let mut sum = Lane::ZERO;
        for (left, right) in left.chunks(4).zip(right.chunks(4)) {
            let part = self.short_dot(left, right);
            sum = self.add(sum, part);
        }
        sum
    }

    fn short_dot(&mut self, left: &[Lane], right: &[Lane]) -> Lane {
        let pairs = || left.iter().copied().zip(right.iter().copied());
        let varying: ArrayVec<(Lane, Lane), 4> = pairs()
            .filter(|&(left, right)| left != Lane::ZERO && right != Lane::ZERO)
            .filter(|&(left, right)| self.constant(left).is_none() || self.constant(right).is_none())
            .collect();
        let constant: f64 =
            pairs().filter_map(|(left, right)| Some(self.constant(left)? * self.constant(right)?)).sum();
        let constant = self.literal(constant);
        let product = match varying[..] {
            [] => Lane::ZERO,
            [(left, right)] => self.multiply(left, right),
            _ => {
                let operands: ArrayVec<Lane, 8> =
                    varying.iter().map(|pair| pair.0).chain(varying.iter().map(|pair| pair.1)).collect();
                self.intern(Operation::Dot, &operands)
            }
        };
        self.add(product, constant)
    }

    /// 1 unless `value` is 0.
    pub fn truth(&mut self, value: Lane) -> Lane {
        if self.facts(value).is_truth_value() { value } else { self.not_equal(value, Lane::ZERO) }
    }

    pub fn not(&mut self, value: Lane) -> Lane {
        let value = self.truth(value);
        self.unary(Unary::Not, value)
    }

    pub fn and(&mut self, left: Lane, right: Lane) -> Lane {
        let left = self.truth(left);
        let right = self.truth(right);
        self.binary(Binary::And, left, right)
    }

    pub fn or(&mut self, left: Lane, right: Lane) -> Lane {
        let left = self.truth(left);
        let right = self.truth(right);
        self.binary(Binary::Or, left, right)
    }

    pub fn negate(&mut self, value: Lane) -> Lane {
        self.unary(Unary::Negate, value)
    }

    pub fn add(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::Add, left, right)
    }

    pub fn subtract(&mut self, left: Lane, right: Lane) -> Lane {
        let right = self.negate(right);
        self.add(left, right)
    }

    pub fn multiply(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::Multiply, left, right)
    }

    pub fn divide(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::Divide, left, right)
    }

    pub fn minimum(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::Minimum, left, right)
    }

    pub fn maximum(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::Maximum, left, right)
    }

    pub fn less(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::Less, left, right)
    }

    pub fn less_or_equal(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::GreaterOrEqual, right, left)
    }

    pub fn greater(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::Less, right, left)
    }

    pub fn greater_or_equal(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::GreaterOrEqual, left, right)
    }

    pub fn equal(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::Equal, left, right)
    }

    pub fn not_equal(&mut self, left: Lane, right: Lane) -> Lane {
        self.binary(Binary::NotEqual, left, right)
    }

    /// `from + amount * (to - from)`, in the form that becomes one `lrp`.
    pub fn interpolate(&mut self, from: Lane, to: Lane, amount: Lane) -> Lane {
        match amount {
            Lane::ZERO => from,
            Lane::ONE => to,
            _ => {
                let difference = self.subtract(to, from);
                let step = self.multiply(amount, difference);
                self.add(step, from)
            }
        }
    }
}
