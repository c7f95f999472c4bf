//! An effect's techniques as text, with the assembly of every shader.

use std::ffi::CStr;
use std::fmt::{self, Write};

use super::states::Form;
use super::*;
use crate::disassembler::disassemble;

/// Each line of `text`, `depth` levels in.
fn indented(out: &mut impl Write, depth: usize, text: &str) -> fmt::Result {
    text.lines().try_for_each(|line| writeln!(out, "{}", format!("{}{line}", "    ".repeat(depth)).trim_end()))
}

fn as_comment(text: &str) -> String {
    text.lines().map(|line| format!("// {}\n", line.trim_start_matches("// "))).collect()
}

/// A name from a binary may hold anything.
fn shown(name: Option<&CStr>) -> String {
    name.unwrap_or_default().to_bytes().escape_ascii().to_string()
}

fn shader(tokens: &[u32]) -> String {
    let preshader = Preshader::of_shader(tokens).ok().flatten();
    let mut body = preshader.map_or_else(String::new, |preshader| as_comment(&format!("preshader\n{preshader}")));
    body += &disassemble(tokens).unwrap_or_else(|why| as_comment(&why));
    let mut text = "asm {\n".to_owned();
    let _ = indented(&mut text, 1, &body);
    text + "}"
}

fn number(form: Form, base: BaseType, bits: u32) -> String {
    let digits = || if bits > 0xff { format!("{bits:#x}") } else { bits.to_string() };
    match (base, form) {
        (BaseType::Float, _) => f32::from_bits(bits).to_string(),
        (_, Form::Integer(words)) => words.word(bits).map_or_else(digits, str::to_owned),
        (_, Form::Bool) if bits <= 1 => (bits == 1).to_string().to_uppercase(),
        _ => digits(),
    }
}

fn object(object: &Object) -> String {
    match object {
        Object::Shader(Some(tokens)) => shader(tokens),
        Object::Sampler(states) => {
            let mut text = "sampler_state {\n".to_owned();
            let _ = states.iter().try_for_each(|state| indented(&mut text, 1, &assignment(state, "")));
            text + "}"
        }
        _ => "NULL".to_owned(),
    }
}

fn assignment(state: &State, index: &str) -> String {
    let computed = |preshader: &Preshader| as_comment(&preshader.to_string());
    let name = state.kind.name;
    match &state.value {
        Value::Numbers(numbers) => {
            let numbers: Vec<String> =
                numbers.iter().map(|&bits| number(state.kind.form, state.declaration.base, bits)).collect();
            match &numbers[..] {
                [number] => format!("{name}{index} = {number};"),
                _ => format!("{name}{index} = {{ {} }};", numbers.join(", ")),
            }
        }
        Value::Object(value) => format!("{name}{index} = {};", object(value)),
        Value::Expression(preshader) => format!("{}{name}{index} = (o0);", computed(preshader)),
        Value::Parameter(path) => format!("{name}{index} = <{}>;", shown(Some(path))),
        Value::Element { array, index: chooser } => {
            format!("{}{name}{index} = <{}[o0]>;", computed(chooser), shown(Some(array)))
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for Parameter { variable, .. } in &self.parameters {
            let Declaration { name, base, elements, .. } = &*variable.declaration;
            if base.is_sampler() || matches!(base, BaseType::VertexShader | BaseType::PixelShader) {
                for (element, value) in variable.objects.iter().enumerate() {
                    let index = if *elements == 0 { String::new() } else { format!("[{element}]") };
                    writeln!(out, "{base:?} {}{index} = {};\n", shown(Some(name)), object(value))?;
                }
            }
        }
        for technique in &self.techniques {
            writeln!(out, "technique {}\n{{", shown(technique.name.as_deref()))?;
            for pass in &technique.passes {
                indented(out, 1, &format!("pass {}\n{{", shown(pass.name.as_deref())))?;
                for state in &pass.states {
                    let index = if state.kind.takes_index(1) { format!("[{}]", state.index) } else { String::new() };
                    indented(out, 2, &assignment(state, &index))?;
                }
                indented(out, 1, "}")?;
            }
            writeln!(out, "}}\n")?;
        }
        Ok(())
    }
}
