//! Prints a linked program as WGSL: its bindings and interfaces here, and each stage's code in [`body`].

mod body;

use super::Program;
use super::binding::{Dimension, SampleKind};
use super::epilogue::DEPTH;
use super::ir::{Function, Port};
use super::link::Varyings;
use body::{Printer, Term, float_type};
use d3d9_wgpu_data::vertex::{ElementType, Semantic};

/// Appends a formatted line.
macro_rules! emit {
    ($text:expr, $($line:tt)*) => {{
        $text.push_str(&format!($($line)*));
        $text.push('\n');
    }};
}
use emit;

pub(super) fn print(
    program: &Program,
    vertex: &Function,
    pixel: &Function,
    varyings: &Varyings,
    last_provokes: bool,
) -> String {
    let mut text = String::new();
    let clip_distances = vertex.outputs.keys().filter(|port| matches!(port, Port::ClipDistance(_))).count();
    if clip_distances > 0 {
        emit!(text, "enable clip_distances;");
    }
    emit!(text, "diagnostic(off, derivative_uniformity);\n");
    for (binding, (slot, key)) in (0..).step_by(2).zip(&program.samplers) {
        let (texture, sampler) = match (key.kind, key.dimension) {
            (SampleKind::Compared, _) => ("texture_depth_2d", "sampler_comparison"),
            (SampleKind::Multisampled, _) => ("texture_depth_multisampled_2d", "sampler"),
            (_, Dimension::D2) => ("texture_2d<f32>", "sampler"),
            (_, Dimension::Cube) => ("texture_cube<f32>", "sampler"),
            (_, Dimension::Volume) => ("texture_3d<f32>", "sampler"),
        };
        emit!(text, "@group(0) @binding({binding}) var texture{slot}: {texture};");
        emit!(text, "@group(0) @binding({}) var sampler{slot}: {sampler};", binding + 1);
    }
    for (group, name, uniforms) in [(1, "pc", &program.pixel_uniforms), (2, "vc", &program.vertex_uniforms)] {
        if uniforms.rows > 0 {
            emit!(text, "@group({group}) @binding(0) var<uniform> {name}: array<vec4f, {}>;", uniforms.rows);
        }
    }
    let flat = if last_provokes { " @interpolate(flat, either)" } else { " @interpolate(flat)" };
    let declare = |(location, (is_flat, lanes)): (usize, &(bool, Vec<_>))| {
        format!("@location({location}){} v{location}: {}", if *is_flat { flat } else { "" }, float_type(lanes.len()))
    };
    let declared: Vec<String> = varyings.locations.iter().enumerate().map(declare).collect();
    print_vertex(&mut text, program, vertex, varyings, &declared, clip_distances);
    print_pixel(&mut text, program, pixel, varyings, declared);
    if text.contains("from_bits") {
        // WGSL has no constant that is infinite or not a number.
        emit!(text, "\nfn from_bits(bits: u32) -> f32 {{ return bitcast<f32>(bits); }}");
    }
    text
}

/// The type that the GPU delivers, and the expression that makes four floats of `raw`.
fn attribute(kind: ElementType, raw: &str) -> (&'static str, String) {
    match kind {
        ElementType::UByte4 => ("vec4u", format!("vec4f({raw})")),
        ElementType::Short2 | ElementType::Short4 => ("vec4i", format!("vec4f({raw})")),
        ElementType::UDec3 => ("u32", format!("vec4f((vec4u({raw}) >> vec4u(0, 10, 20, 30)) & vec4u(1023))")),
        ElementType::Dec3N => {
            ("i32", format!("max(vec4f((vec4i({raw}) << vec4u(22, 12, 2, 0)) >> vec4u(22)) / 511.0, vec4f(-1.0))"))
        }
        ElementType::Color => ("vec4f", format!("{raw}.zyxw")),
        _ => ("vec4f", raw.to_owned()),
    }
}

fn print_vertex(
    text: &mut String,
    program: &Program,
    function: &Function,
    varyings: &Varyings,
    declared: &[String],
    clips: usize,
) {
    emit!(text, "\nstruct VertexOutput {{\n    @builtin(position) @invariant position: vec4f,");
    declared.iter().for_each(|varying| emit!(text, "    {varying},"));
    if clips > 0 {
        emit!(text, "    @builtin(clip_distances) clip: array<f32, {clips}>,");
    }
    let (mut parameters, mut prologue) = (Vec::new(), String::new());
    for (location, element) in program.attributes.iter().enumerate() {
        let (kind, floats) = attribute(element.kind, &format!("raw{location}"));
        parameters.push(format!("@location({location}) raw{location}: {kind}"));
        emit!(prologue, "    let a{location} = {floats};");
    }
    if function.inputs().contains_key(&Port::Corner) {
        parameters.push("@builtin(vertex_index) index: u32".into());
        emit!(prologue, "    let corner = vec4f(f32(index & 1), f32(index >> 1), 0.0, 0.0);");
    }
    emit!(text, "}}\n\n@vertex\nfn vertex_main({}) -> VertexOutput {{", parameters.join(", "));
    text.push_str(&prologue);

    let input = |port: Port, component: u8| {
        let location = program.attributes.iter().position(|element| port == element.semantic.into());
        Term::of(location.map_or("corner".into(), |location| format!("a{location}")), component.into(), 4)
    };
    let mut printer = Printer::new(function, program, ("vc", &program.vertex_uniforms), &input);
    printer.print_body(text);
    emit!(text, "    var out: VertexOutput;");
    for (port, lanes) in &function.outputs {
        match *port {
            Port::Varying(location) => {
                let used = varyings.locations[usize::from(location)].1.len();
                emit!(text, "    out.v{location} = {};", printer.vector(&lanes[..used]));
            }
            Port::ClipDistance(nth) => emit!(text, "    out.clip[{nth}] = {};", printer.vector(&lanes[..1])),
            _ => emit!(text, "    out.position = {};", printer.vector(lanes)),
        }
    }
    emit!(text, "    return out;\n}}");
}

fn print_pixel(
    text: &mut String,
    program: &Program,
    function: &Function,
    varyings: &Varyings,
    mut parameters: Vec<String>,
) {
    let mut fields = Vec::new();
    for (port, lanes) in &function.outputs {
        match *port {
            Port::Semantic(DEPTH) => fields.push(("@builtin(frag_depth) depth: f32".to_owned(), &lanes[..1])),
            Port::Semantic(Semantic { index, .. }) => {
                fields.push((format!("@location({index}) color{index}: vec4f"), lanes))
            }
            _ => {}
        }
    }
    if !fields.is_empty() {
        emit!(text, "\nstruct PixelOutput {{");
        fields.iter().for_each(|(field, _)| emit!(text, "    {field},"));
        emit!(text, "}}");
    }
    let inputs = function.inputs();
    let builtins = [
        (Port::WindowPosition, "@builtin(position) window: vec4f"),
        (Port::Facing, "@builtin(front_facing) front: bool"),
    ];
    parameters.extend(builtins.into_iter().filter(|(port, _)| inputs.contains_key(port)).map(|(_, text)| text.into()));
    let result = if fields.is_empty() { "" } else { " -> PixelOutput" };
    emit!(text, "\n@fragment\nfn pixel_main({}){result} {{", parameters.join(", "));

    let input = |port: Port, component: u8| match varyings.places.get(&(port, component)) {
        Some(&(location, place)) => Term::of(format!("v{location}"), place, varyings.locations[location].1.len()),
        None if port == Port::Facing => Term::of("select(-1.0f, 1.0f, front)".into(), 0, 1),
        None => Term::of("window".into(), component.into(), 4),
    };
    let mut printer = Printer::new(function, program, ("pc", &program.pixel_uniforms), &input);
    printer.print_body(text);
    if !fields.is_empty() {
        let values: Vec<String> = fields.iter().map(|(_, lanes)| printer.vector(lanes)).collect();
        emit!(text, "    return PixelOutput({});", values.join(", "));
    }
    emit!(text, "}}");
}
