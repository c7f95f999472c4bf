//! Generated code is run by the device's own front end and interpreter, and must mean what its program does.

mod length;
mod script;
mod windows;

use std::collections::BTreeMap;

use d3d9_wgpu_shader::bytecode::{Bytecode, Variant};
use d3d9_wgpu_shader::cpu::Interpreter;
use d3d9_wgpu_shader::ir::Port;
use d3d9_wgpu_shader::uniform::{Run, UniformSource};
use d3d9_wgpu_sys::*;
use fastrand::Rng;

use super::{Plan, RegisterSets};
use crate::diagnostic::Result;
use crate::disassembler::disassemble;
use crate::profile::Profile;
use crate::program::*;
use script::{Author, COUNT, FLAG, FLOATS, Given, Player, ROWS, float, output_semantic};

const PROFILES: [&str; 7] = ["vs_1_1", "vs_2_0", "vs_2_a", "vs_3_0", "ps_2_0", "ps_2_a", "ps_3_0"];

fn profile(name: &str) -> Profile {
    Profile::from_name(name).unwrap()
}

fn compile(program: &Program, profile: Profile) -> Result<Vec<u32>> {
    let at = |floats| RegisterSets { floats, ..RegisterSets::default() };
    let registers = BTreeMap::from([(FLOATS, at(0)), (FLAG, at(ROWS)), (COUNT, at(ROWS + 1))]);
    let tokens = Plan::new(program, profile)?.emit(&registers, &[])?;
    assert_eq!(windows::broken_rule(&tokens, profile), None, "{}", disassemble(&tokens).unwrap());
    Ok(tokens)
}

/// Every output's floats, or `None` if the pixel is discarded.
type Outcome = Option<Vec<f64>>;

fn run_program(program: Program, given: &Given) -> Outcome {
    let mut machine = Machine::new(program);
    machine.run(given);
    (!machine.is_discarded()).then(|| machine.outputs().collect())
}

fn run_bytecode(tokens: &[u32], program: &Program, profile: Profile, given: &Given) -> Outcome {
    let code = Bytecode::new(profile.stage, tokens.iter().copied(), 256).unwrap();
    let variant = Variant { bools: given.flag.into(), indexed_floats: 256, ..Variant::default() };
    let mut interpreter = Interpreter::new(&code.lower(variant));
    let row = |source, row: u16| match source {
        UniformSource::Floats if row < ROWS => given.rows[usize::from(row)].map(|value| value as f32),
        UniformSource::Floats if row == ROWS => [given.flag.into(), 0.0, 0.0, 0.0],
        _ => [given.count.into(), 0.0, 1.0, 0.0],
    };
    interpreter.set_uniforms(|uniforms, rows| {
        let values = uniforms.runs.iter().flat_map(|run| match *run {
            Run::Rows { source, first, count } => (first..first + count).map(|number| row(source, number)).collect(),
            Run::Literal(bits) => vec![bits.map(f32::from_bits)],
        });
        rows.iter_mut().zip(values).for_each(|(row, value)| *row = value);
    });
    for (port, columns) in interpreter.inputs.clone() {
        let Port::Semantic(semantic) = port else { continue };
        for (component, &value) in given.inputs[usize::from(semantic.index)].iter().enumerate() {
            interpreter.columns[columns.first + component].0.fill(value as f32);
        }
    }
    interpreter.run();
    let read =
        |port: Port| Some(interpreter.outputs.get(&port)?.map(|column| f64::from(interpreter.columns[column].0[0])));
    let is_kept = read(Port::Killed).is_none_or(|killed| killed[0] == 0.0);
    let floats = |output: &Output| read(output.semantic.into()).unwrap().into_iter().take(output.lanes.len());
    is_kept.then(|| program.outputs.iter().flat_map(floats).collect())
}

#[test]
fn random_programs_keep_their_meaning() {
    let rounds = std::env::var("D3D9_WGPU_ROUNDS").map_or(280, |rounds| rounds.parse().unwrap());
    let mut too_large = 0;
    for seed in 0..rounds {
        let profile = profile(PROFILES[seed % PROFILES.len()]);
        let mut author = Author { random: Rng::with_seed(seed as u64), profile };
        let script = author.block(3, 0);
        let mut player = Player::new(profile, None);
        if author.random.bool() {
            player.builder.bind_booleans(FLAG);
        }
        player.build(&script);
        let program = player.finish();
        let tokens = match compile(&program, profile) {
            Err(error) if [super::TOO_MANY_CONSTANTS, super::TOO_MANY_TEMPORARIES].contains(&error.code) => {
                too_large += 1;
                continue;
            }
            result => result.unwrap(),
        };
        for _ in 0..3 {
            let given = Given::random(&mut author.random);
            let mut follower = Player::new(profile, Some(&given));
            follower.follow(&script, 0).unwrap();
            let meant = run_program(follower.finish(), &given);
            assert_eq!(run_program(program.clone(), &given), meant, "the program of seed {seed}: {script:?}");
            let outcome = run_bytecode(&tokens, &program, profile, &given);
            assert_eq!(outcome, meant, "the code of seed {seed}, given {given:?}:\n{}", disassemble(&tokens).unwrap());
        }
    }
    assert!(too_large <= rounds / 100, "{too_large} programs did not fit");
}

fn input(builder: &mut Builder, index: u8) -> [Lane; 4] {
    [0, 1, 2, 3].map(|component| builder.input(Input::Semantic(Semantic::texcoord(index)), component))
}

/// A program with one output, from two inputs.
fn program_of(profile: Profile, build: impl FnOnce(&mut Builder, [Lane; 4], [Lane; 4]) -> [Lane; 4]) -> Program {
    let mut builder = Builder::default();
    let first = input(&mut builder, 0);
    let second = input(&mut builder, 1);
    let result = build(&mut builder, first, second);
    builder.output(output_semantic(profile, 0), &result);
    builder.finish()
}

fn normalize(builder: &mut Builder, vector: [Lane; 4]) -> [Lane; 4] {
    let square = builder.dot(&vector[..3], &vector[..3]);
    let scale = builder.unary(Unary::ReciprocalSquareRoot, square);
    [
        builder.multiply(vector[0], scale),
        builder.multiply(vector[1], scale),
        builder.multiply(vector[2], scale),
        Lane::ONE,
    ]
}

#[test]
fn functions_are_right_in_every_profile() {
    use Unary::*;
    let mut given = Given::random(&mut Rng::with_seed(1));
    given.inputs[0] = [0.3, -1.7, 2.9, -8.4];
    given.inputs[1] = [1.5, 0.2, -0.6, 2.25];
    for profile in PROFILES.map(profile) {
        let unary = [Reciprocal, ReciprocalSquareRoot, SquareRoot, Log2, Exp2, Sine, Cosine]
            .map(|unary| program_of(profile, |builder, a, _| a.map(|lane| builder.unary(unary, lane))));
        let binary = [Binary::Divide, Binary::Power].map(|binary| {
            program_of(profile, |builder, a, b| [0, 1, 2, 3].map(|at| builder.binary(binary, a[at], b[at])))
        });
        let normalized = program_of(profile, |builder, a, _| normalize(builder, a));
        for program in unary.into_iter().chain(binary).chain([normalized]) {
            let tokens = compile(&program, profile).unwrap();
            let outcome = run_bytecode(&tokens, &program, profile, &given).unwrap();
            for (got, meant) in outcome.into_iter().zip(run_program(program, &given).unwrap()) {
                assert!(
                    (got - meant).abs() < 2e-5 * meant.abs().max(1.0),
                    "{got}, {meant}:\n{}",
                    disassemble(&tokens).unwrap()
                );
            }
        }
    }
}

fn opcodes_of(program: &Program, profile: Profile) -> Vec<u32> {
    let instructions = windows::instructions(&compile(program, profile).unwrap());
    instructions
        .iter()
        .map(|instruction| instruction.opcode)
        .filter(|opcode| ![D3DSIO_DCL, D3DSIO_DEF].contains(opcode))
        .collect()
}

#[test]
fn a_transform_takes_four_instructions_whichever_way_its_matrix_lies() {
    let profile = profile("vs_1_1");
    let transform = |element: fn(u8, u8) -> UniformScalar| {
        let program = program_of(profile, |builder, position, _| {
            [0, 1, 2, 3].map(|column| {
                let weights = [0, 1, 2, 3].map(|row| builder.uniform(element(row, column)));
                builder.dot(&position, &weights)
            })
        });
        opcodes_of(&program, profile)
    };
    assert_eq!(transform(|row, column| float(column.into(), row)), [D3DSIO_DP4; 4]);
    assert_eq!(transform(|row, column| float(row.into(), column)), [D3DSIO_MUL, D3DSIO_MAD, D3DSIO_MAD, D3DSIO_MAD]);
}

#[test]
fn lanes_that_folded_differently_are_one_instruction_again() {
    let profile = profile("vs_2_0");
    let program = program_of(profile, |builder, a, _| {
        [(0, 2.0, -1.0), (1, -2.0, 0.0), (2, 1.0, 0.0), (3, 0.0, 1.0)].map(|(component, factor, term)| {
            let factor = builder.literal(factor);
            let product = builder.multiply(a[component], factor);
            let term = builder.literal(term);
            builder.add(product, term)
        })
    });
    assert!(opcodes_of(&program, profile).len() <= 2);
}

#[test]
fn values_that_are_all_made_before_any_is_used_still_fit() {
    let profile = profile("ps_2_0");
    let program = program_of(profile, |builder, a, b| {
        let mut value = a;
        let mut terms = Vec::new();
        for _ in 0..200 {
            value = [0, 1, 2, 3].map(|at| builder.multiply(value[at], b[at]));
            terms.push(value.map(|lane| builder.unary(Unary::Fraction, lane)));
        }
        terms.into_iter().fold(b, |sum, term| [0, 1, 2, 3].map(|at| builder.add(sum[at], term[at])))
    });
    assert!(Plan::new(&program, profile).unwrap().code.temporaries <= 4);
}

#[test]
fn a_whole_quotient_is_not_rounded_below_itself() {
    let profile = profile("ps_3_0");
    let mut given = Given::random(&mut Rng::with_seed(1));
    for divisor in (1..200).step_by(2).map(f64::from) {
        let program = program_of(profile, |builder, a, _| {
            a.map(|lane| {
                let whole = builder.unary(Unary::Truncate, lane);
                let divisor = builder.literal(divisor);
                let quotient = builder.divide(whole, divisor);
                builder.unary(Unary::Truncate, quotient)
            })
        });
        given.inputs[0] = [divisor, -3.0 * divisor, 1000.0 * divisor, 2.0 * divisor - 1.0];
        let tokens = compile(&program, profile).unwrap();
        assert_eq!(run_bytecode(&tokens, &program, profile, &given).unwrap(), [1.0, -3.0, 1000.0, 1.0], "{divisor}");
    }
}

#[test]
fn what_a_profile_lacks_is_named() {
    let refusal = |name: &str, build: fn(&mut Builder, [Lane; 4], [Lane; 4]) -> [Lane; 4]| {
        compile(&program_of(profile(name), build), profile(name)).unwrap_err().message
    };
    let derivative = refusal("ps_2_0", |builder, a, _| a.map(|lane| builder.unary(Unary::DerivativeAcross, lane)));
    assert_eq!(derivative, "ps_2_0 has no ddx or ddy, which need ps_2_a or ps_3_0");
    assert_eq!(refusal("ps_2_a", |builder, _, _| input(builder, 8)), "ps_2_a has no input TEXCOORD8");
    let literals = refusal("ps_2_0", |builder, a, _| {
        [(2..200).fold(a[0], |value, bound| {
            let bound = builder.literal(bound.into());
            builder.minimum(value, bound)
        }); 4]
    });
    assert!(literals.contains("the 32 constant registers of ps_2_0"), "{literals}");
}
