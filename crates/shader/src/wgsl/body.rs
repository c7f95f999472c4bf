//! The statements of one stage. A register is printed with only the components that it has.

use std::collections::BTreeSet;

use super::emit;
use crate::Program;
use crate::binding::{Dimension, SampleKind, SamplerKey};
use crate::ir::{
    Arithmetic, Comparison, Function, Mask, MipSelection, Operand, Operation, Port, Scalar, Statement, X, XYZW,
    components, visit_statements,
};
use crate::uniform::Uniforms;

const LETTERS: [char; 4] = ['x', 'y', 'z', 'w'];

pub fn float_type(width: usize) -> &'static str {
    ["f32", "vec2f", "vec3f", "vec4f"][width - 1]
}

/// A scalar, or some components of a vector.
#[derive(Clone, PartialEq)]
pub struct Term {
    base: String,
    /// How many components `base` has.
    width: usize,
    /// The swizzle.
    letters: String,
}

impl Term {
    pub fn scalar(base: String) -> Self {
        Self::component(base, 0, 1)
    }

    /// One component of `base`, which has `width` of them.
    pub fn component(base: String, component: usize, width: usize) -> Self {
        Self { base, width, letters: LETTERS[component].into() }
    }

    fn print(self) -> String {
        match (self.width, self.letters.len()) {
            (width, length) if width == length && "xyzw".starts_with(&self.letters) => self.base,
            (1, length) => format!("{}({})", float_type(length), self.base),
            _ => format!("{}.{}", self.base, self.letters),
        }
    }
}

pub struct Printer<'a> {
    function: &'a Function,
    program: &'a Program,
    /// What a reference to a uniform row starts with, up to the row's number.
    row_prefix: &'a str,
    uniforms: &'a Uniforms,
    input: &'a dyn Fn(Port, u8) -> Term,
    /// The components that each register was printed with.
    masks: Vec<Mask>,
}

fn operator(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Less => "<",
        Comparison::LessOrEqual => "<=",
        Comparison::Equal => "==",
        Comparison::NotEqual => "!=",
        Comparison::GreaterOrEqual => ">=",
        Comparison::Greater => ">",
    }
}

impl<'a> Printer<'a> {
    pub fn new(
        function: &'a Function,
        program: &'a Program,
        row_prefix: &'a str,
        uniforms: &'a Uniforms,
        input: &'a dyn Fn(Port, u8) -> Term,
    ) -> Self {
        Self { function, program, row_prefix, uniforms, input, masks: vec![0; function.registers as usize] }
    }

    pub fn print_body(&mut self, text: &mut String) {
        let mut variables = BTreeSet::new();
        visit_statements(&self.function.body, &mut |statement| {
            if let Statement::Store { variable, .. } | Statement::Define { operation: Operation::Load(variable), .. } =
                statement
            {
                variables.insert(variable.0);
            }
        });
        for variable in variables {
            emit!(text, "    var m{variable}: vec4f;");
        }
        self.block(text, &self.function.body, 1);
    }

    fn term(&self, scalar: Scalar) -> Term {
        match scalar {
            Scalar::Literal(bits) => match f32::from_bits(bits) {
                value if !value.is_finite() => Term::scalar(format!("from_bits({bits:#x}u)")),
                value if value.is_sign_negative() => Term::scalar(format!("({value:?}f)")),
                value => Term::scalar(format!("{value:?}f")),
            },
            Scalar::Input(port, component) => (self.input)(port, component),
            Scalar::Uniform(uniform, component) => Term::component(
                format!("{}{}]", self.row_prefix, self.uniforms.rows_by_name[&uniform]),
                component.into(),
                4,
            ),
            Scalar::Register(register, component) => {
                let mask = self.masks[register.0 as usize];
                let position = (mask & ((1 << component) - 1)).count_ones();
                Term::component(format!("r{}", register.0), position as usize, mask.count_ones() as usize)
            }
        }
    }

    /// Neighbours that come from one vector are printed as one swizzle.
    pub fn vector(&self, scalars: &[Scalar]) -> String {
        let mut terms: Vec<Term> = Vec::new();
        for term in scalars.iter().map(|scalar| self.term(*scalar)) {
            match terms.last_mut() {
                Some(last) if last.base == term.base => last.letters += &term.letters,
                _ => terms.push(term),
            }
        }
        let mut arguments: Vec<String> = terms.into_iter().map(Term::print).collect();
        if arguments.len() == 1 {
            arguments.remove(0)
        } else {
            format!("{}({})", float_type(scalars.len()), arguments.join(", "))
        }
    }

    fn scalar(&self, scalar: Scalar) -> String {
        self.term(scalar).print()
    }

    fn masked(&self, operand: &Operand, mask: Mask) -> String {
        self.vector(&components(mask).map(|component| operand[component]).collect::<Vec<_>>())
    }

    fn block(&mut self, text: &mut String, block: &[Statement], depth: usize) {
        let indent = "    ".repeat(depth);
        for statement in block {
            match statement {
                Statement::Define { register, mask, operation } => {
                    let (value, printed) = self.operation(operation, *mask);
                    self.masks[register.0 as usize] = printed;
                    emit!(text, "{indent}let r{} = {value};", register.0);
                }
                Statement::Store { variable, mask: XYZW, value } => {
                    emit!(text, "{indent}m{} = {};", variable.0, self.vector(value));
                }
                Statement::Store { variable, mask, value } => {
                    for component in components(*mask) {
                        let scalar = self.scalar(value[component]);
                        emit!(text, "{indent}m{}.{} = {scalar};", variable.0, LETTERS[component]);
                    }
                }
                Statement::If { condition, then, otherwise } => {
                    let left = self.scalar(condition.left);
                    let right = self.scalar(condition.right);
                    emit!(text, "{indent}if ({left}) {} {right} {{", operator(condition.comparison));
                    self.block(text, then, depth + 1);
                    if !otherwise.is_empty() {
                        emit!(text, "{indent}}} else {{");
                        self.block(text, otherwise, depth + 1);
                    }
                    emit!(text, "{indent}}}");
                }
                Statement::Repeat { count, body } => {
                    emit!(text, "{indent}for (var turn = i32({}); turn > 0; turn--) {{", self.scalar(*count));
                    self.block(text, body, depth + 1);
                    emit!(text, "{indent}}}");
                }
                // Under a condition, these let statements follow them in their block.
                Statement::Break => emit!(text, "{indent}if true {{ break; }}"),
                Statement::Discard => emit!(text, "{indent}if true {{ discard; }}"),
            }
        }
    }

    /// The expression, and the components that it yields.
    fn operation(&self, operation: &Operation, mask: Mask) -> (String, Mask) {
        let whole = match operation {
            Operation::Componentwise(arithmetic, operands) => {
                let operands: Vec<String> = operands.iter().map(|operand| self.masked(operand, mask)).collect();
                return (expression(*arithmetic, &operands), mask);
            }
            Operation::Dot(products) => {
                let (left, right): (Vec<Scalar>, Vec<Scalar>) =
                    products.iter().map(|&[left, right]| (left, right)).unzip();
                return (format!("dot({}, {})", self.vector(&left), self.vector(&right)), X);
            }
            Operation::Load(variable) => format!("m{}", variable.0),
            Operation::Lookup { table, row } => {
                let rows = &self.uniforms.tables[table];
                let first = rows.start;
                let last = rows.len() - 1;
                let row = self.scalar(*row);
                // The second clamp holds for a NaN too. Nothing else checks the index.
                let index = format!("clamp({row}, 0.0f, {last}.0f)");
                format!("select(vec4f(), {}{first} + min(u32({index}), {last})], {index} == {row})", self.row_prefix)
            }
            Operation::Sample { slot, coordinates, level } => self.sample(*slot, coordinates, level),
            Operation::Gather { slot, coordinates } => {
                format!("textureGather(0, texture{slot}, sampler{slot}, {})", self.vector(&coordinates[..2]))
            }
            Operation::TextureSize { slot } => {
                let is_volume = self.sampler(*slot).dimension == Dimension::Volume;
                let (size, rest) = if is_volume { ("vec3f", "1.0") } else { ("vec2f", "1.0, 1.0") };
                format!("vec4f({size}(textureDimensions(texture{slot})), {rest})")
            }
        };
        (whole, XYZW)
    }

    fn sampler(&self, slot: u8) -> SamplerKey {
        let bound = self.program.samplers.iter().find(|(bound_slot, _)| *bound_slot == slot);
        bound.map(|(_, key)| *key).unwrap_or_default()
    }

    fn sample(&self, slot: u8, coordinates: &Operand, level: &MipSelection<Operand>) -> String {
        let SamplerKey { kind, dimension, .. } = self.sampler(slot);
        let axes = if dimension == Dimension::D2 { 2 } else { 3 };
        let arguments = format!("texture{slot}, sampler{slot}, {}", self.vector(&coordinates[..axes]));
        match level {
            _ if kind == SampleKind::Compared => {
                format!("vec4f(textureSampleCompareLevel({arguments}, {}))", self.vector(&coordinates[2..3]))
            }
            _ if kind == SampleKind::Multisampled => {
                let texel = format!("{} * vec2f(textureDimensions(texture{slot}))", self.vector(&coordinates[..2]));
                format!("vec4f(textureLoad(texture{slot}, vec2i({texel}), 0))")
            }
            MipSelection::Automatic => format!("textureSample({arguments})"),
            MipSelection::Bias(bias) => format!("textureSampleBias({arguments}, {})", self.vector(&bias[..1])),
            MipSelection::Explicit(level) => format!("textureSampleLevel({arguments}, {})", self.vector(&level[..1])),
            MipSelection::Gradients(across, down) => {
                format!(
                    "textureSampleGrad({arguments}, {}, {})",
                    self.vector(&across[..axes]),
                    self.vector(&down[..axes])
                )
            }
        }
    }
}

fn expression(arithmetic: Arithmetic, operands: &[String]) -> String {
    let call = |function: &str| format!("{function}({})", operands.join(", "));
    match arithmetic {
        Arithmetic::Negate => format!("-{}", operands[0]),
        Arithmetic::Add => operands.join(" + "),
        Arithmetic::Subtract => operands.join(" - "),
        Arithmetic::Multiply => operands.join(" * "),
        Arithmetic::Divide => operands.join(" / "),
        Arithmetic::Abs => call("abs"),
        Arithmetic::Floor => call("floor"),
        Arithmetic::Saturate => call("saturate"),
        Arithmetic::Sqrt => call("sqrt"),
        Arithmetic::InverseSqrt => call("inverseSqrt"),
        Arithmetic::Exp2 => call("exp2"),
        Arithmetic::Log2 => call("log2"),
        Arithmetic::Sin => call("sin"),
        Arithmetic::Cos => call("cos"),
        Arithmetic::Ddx => call("dpdx"),
        Arithmetic::Ddy => call("dpdy"),
        Arithmetic::Min => call("min"),
        Arithmetic::Max => call("max"),
        Arithmetic::Select(comparison) => {
            let condition = format!("({}) {} {}", operands[0], operator(comparison), operands[1]);
            // WGSL has the value for false first.
            format!("select({}, {}, {condition})", operands[3], operands[2])
        }
    }
}
