use super::*;
use crate::diagnostic::Diagnostics;
use crate::hlsl::{self, Lowered, Module};
use crate::preprocess::{Input, preprocess};
use crate::program::{self, Environment, UniformScalar};

/// A function of the uniforms `a`, `b` and `list`, as the compiler's own form.
fn lowered(body: &str) -> Lowered {
    let text = format!("float4 a, b, list[4]; float4 main() : COLOR {{ return {body}; }}");
    let mut warnings = Diagnostics::default();
    let source = preprocess(Input::new(text.as_bytes()), &mut warnings);
    let module = Module::analyse(&hlsl::parse(&source).unwrap(), 0, &mut warnings).unwrap();
    module.lower_entry("main", "tx_1_0").unwrap()
}

fn preshader(body: &str) -> Preshader {
    lowered(body).preshader(TEXTURE_VERSION, 0).unwrap()
}

/// The uniforms as the preshader has them.
struct Constants<'a> {
    layout: &'a hlsl::Layout,
    numbers: &'a [f64],
}

impl Environment for Constants<'_> {
    fn uniform(&self, scalar: UniformScalar) -> f64 {
        let register = self.layout.first_registers[&scalar.uniform].floats + scalar.row;
        self.numbers[4 * usize::from(register) + usize::from(scalar.component)]
    }
}

const BODIES: [&str; 16] = [
    "a * b + a.wzyx - b.x",
    "a / (abs(b) + 1)",
    "floor(a) + ceil(b) + trunc(a * b) + round(b) + frac(a)",
    "saturate(a) + clamp(b, -1, 2) + min(a, b) * max(a.x, b)",
    "float4(a < b) + 2 * (a >= b) + 4 * (a == b) + 8 * (a != b)",
    "(a > 0 && b > 0) + 2 * (a > 0 || b > 0) + 4 * !a",
    "a.x > 0 ? a : b > 1 ? b : -a",
    "sqrt(abs(a)) + rsqrt(abs(b) + 1) + exp(a) + log(abs(b) + 1)",
    "pow(abs(a), abs(b) + 0.25) + pow(a, 3)",
    "sin(a) * cos(b) + atan2(a, abs(b) + 1)",
    "float4(dot(a, b), dot(a.xyz, b.wxy), dot(a.wx, b.yy), dot(a.zw, b.zw))",
    "mul(a, float4x4(list[0], list[1], list[2], list[3]))",
    "list[(int)abs(a.x)] + list[(int)abs(b.y)].x",
    "float4(cross(a.xyz, b.xyz), length(a)) + lerp(a, b, 0.25)",
    "fmod(a, abs(b) + 0.75) + sign(a) + step(a, b) + smoothstep(-2, 3, a)",
    "float4(a.x, a.x, 7, (a * b).y).xyww + float4(0, 0, 0, 0)",
];

#[test]
fn a_preshader_computes_what_its_program_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for body in BODIES {
        let lowered = lowered(body);
        let layout = lowered.cpu_layout().unwrap();
        let mut machine = Machine::new(&preshader(body));
        let mut reference = program::Machine::new(lowered.program.clone());
        for _ in 0..50 {
            // Halves, so that zeros, whole numbers and equal pairs are common.
            machine.bank_mut(Bank::Constant).fill_with(|| f64::from(random.i32(-6..=6)) / 2.0);
            machine.run();
            reference.run(&Constants { layout: &layout, numbers: machine.bank(Bank::Constant) });
            for (got, wanted) in machine.bank(Bank::Output).iter().zip(reference.outputs()) {
                assert!(
                    (got - wanted).abs() < 1e-4,
                    "{body}: {got}, not {wanted}, from {:?}",
                    machine.bank(Bank::Constant)
                );
            }
        }
    }
}

#[test]
fn a_preshader_reads_back_as_it_was_written() {
    for body in BODIES {
        let preshader = preshader(body);
        assert_eq!(Preshader::read(&preshader.write().unwrap()), Ok(preshader), "{body}");
    }
}

#[test]
fn a_power_keeps_the_sign_only_where_it_is_cheap_to_multiply_out() {
    let mut machine = Machine::new(&preshader("float4(pow(a.x, 5), pow(a.x, 9), pow(a.xy, 9))"));
    machine.bank_mut(Bank::Constant).fill(-2.0);
    machine.run();
    assert_eq!(machine.bank(Bank::Output), [-32.0, 512.0, -512.0, -512.0]);
}

#[test]
fn vectors_stay_one_instruction() {
    assert_eq!(preshader("a * b * 3").to_string(), "// c0: a\n// c1: b\nmul r0, c0, c1\nmul o0, (3), r0\n");
}

#[test]
fn an_index_out_of_range_reads_within_its_bank() {
    let preshader = preshader("list[(int)a.x]");
    let mut machine = Machine::new(&preshader);
    for index in [-1.0, 5.0, 1e30, -1e30, f64::NAN] {
        machine.bank_mut(Bank::Constant).fill(index);
        machine.run();
        let is_a_constant_or_zero = |number: &f64| number.total_cmp(&index).is_eq() || *number == 0.0;
        assert!(machine.bank(Bank::Output).iter().all(is_a_constant_or_zero), "{index}");
    }
}

#[test]
fn written_registers_are_joined_into_runs() {
    let write = |offset| Instruction {
        operation: Operation::Move,
        width: 2,
        scalar_first: false,
        operands: [Address { bank: Bank::Literal, offset: 0 }.into()].into_iter().collect(),
        result: Address { bank: Bank::Output, offset },
    };
    let preshader = Preshader { instructions: [20, 6, 4, 11].map(write).to_vec(), ..Preshader::default() };
    assert_eq!(preshader.written_registers(Bank::Output), [1..4, 5..6]);
}

#[test]
fn noise_is_smooth_varied_and_zero_on_the_lattice() {
    let along = |step: i32| noise::noise(&[f64::from(step) / 100.0, 0.3, 7.6]);
    assert!((-500..500).all(|step| (along(step) - along(step + 1)).abs() < 0.05));
    assert!((-500..500).any(|step| along(step) > 0.2) && (-500..500).any(|step| along(step) < -0.2));
    assert_eq!(noise::noise(&[3.0, -2.0, 8.0]), 0.0);
}
