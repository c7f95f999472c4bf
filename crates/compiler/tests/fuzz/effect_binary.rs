//! An effect's binary. What is read can be listed and written, and each of its preshaders can run.

use d3d9_wgpu_compiler::effect::{Effect, Object, State, Value};
use d3d9_wgpu_compiler::job::{EFFECT_PROFILE, Job};
use d3d9_wgpu_compiler::preprocess::Input;
use d3d9_wgpu_compiler::preshader::{Bank, Machine, Preshader};

fn run(preshader: &Preshader) {
    let mut machine = Machine::new(preshader);
    for number in [0.0, -3.5, 1e30, f64::NAN] {
        machine.bank_mut(Bank::Constant).fill(number);
        machine.run();
    }
}

fn visit_object(object: &Object) {
    match object {
        Object::Sampler(states) => states.iter().for_each(visit_state),
        Object::Shader(Some(tokens)) => Preshader::of_shader(tokens).iter().flatten().for_each(run),
        _ => {}
    }
}

fn visit_state(state: &State) {
    match &state.value {
        Value::Object(object) => visit_object(object),
        Value::Expression(preshader) | Value::Element { index: preshader, .. } => run(preshader),
        Value::Numbers(_) | Value::Parameter(_) => {}
    }
}

pub fn play(bytes: &[u8]) {
    let Ok(effect) = Effect::read(bytes) else { return };
    for parameter in &effect.parameters {
        let extent = parameter.variable.declaration.extent();
        assert_eq!(
            [extent.numbers, extent.objects],
            [parameter.variable.numbers.len(), parameter.variable.objects.len()]
        );
        parameter.variable.objects.iter().for_each(visit_object);
    }
    let passes = effect.techniques.iter().flat_map(|technique| &technique.passes);
    passes.flat_map(|pass| &pass.states).for_each(visit_state);
    assert!(effect.techniques.is_empty() || effect.to_string().contains("technique"));
    assert!(!effect.write().is_empty());
}

pub fn seeds() -> Vec<Vec<u8>> {
    let job = Job::Compile { entry: "", profile: EFFECT_PROFILE, flags: 0 };
    let compile = |source: &str| {
        let outcome = job.run(Input::new(source.as_bytes()));
        outcome.output.expect(&outcome.messages)
    };
    include_str!("effects.fx").split("\n\n").map(compile).collect()
}
