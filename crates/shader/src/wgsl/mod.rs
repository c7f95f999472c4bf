//! Prints a linked program as WGSL: its bindings and entry points here, and each stage's statements in [`body`].
//!
//! The names in the text are short. `vc` and `pc` are the vertex and pixel uniforms, `a0` is an attribute, `v0` a
//! varying, `r0` a register and `m0` a variable.

mod body;

use d3d9_wgpu_data::vertex::{ElementType, Semantic};

use crate::binding::{COUNTER_GROUP, Dimension, Multisampling, SampleCounting, SampleKind, UniformAccess};
use crate::ir::{DEPTH, Port, Scalar};
use crate::link::Stages;
use crate::varyings::{Interpolation, Slot, Varyings};
use crate::{Program, ProgramKey, Stage};
use body::{Printer, Term, float_type};

/// Appends a formatted line.
macro_rules! emit {
    ($text:expr, $($line:tt)*) => {{
        $text.push_str(&format!($($line)*));
        $text.push('\n');
    }};
}
use emit;

const VERTEX_UNIFORMS: &str = "vc";
const PIXEL_UNIFORMS: &str = "pc";

/// The pixel stage's inputs that come from the rasteriser.
const PIXEL_BUILTINS: [(Port, &str); 2] =
    [(Port::WindowPosition, "@builtin(position) window: vec4f"), (Port::Facing, "@builtin(front_facing) front: bool")];

pub(crate) fn print(key: &ProgramKey, program: &Program, stages: &Stages, access: UniformAccess) -> String {
    let mut module = Module {
        text: String::new(),
        key,
        access,
        program,
        stages,
        varying_declarations: declare_varyings(&stages.varyings, key.surroundings.last_vertex_provokes),
        clip_distances: stages.vertex.outputs.keys().filter(|port| matches!(port, Port::ClipDistance(_))).count(),
    };
    module.print_directives();
    module.print_bindings();
    module.print_vertex_output();
    module.print_vertex_main();
    module.print_pixel_main();
    if module.text.contains("from_bits") {
        // WGSL has no constant that is infinite or not a number.
        emit!(module.text, "\nfn from_bits(bits: u32) -> f32 {{ return bitcast<f32>(bits); }}");
    }
    module.text
}

fn declare_varyings(varyings: &Varyings, last_vertex_provokes: bool) -> Vec<String> {
    let mut declarations = Vec::new();
    for (index, location) in varyings.locations.iter().enumerate() {
        let interpolation = match location.interpolation {
            Interpolation::Center => "",
            Interpolation::Centroid => " @interpolate(perspective, centroid)",
            Interpolation::Sample => " @interpolate(perspective, sample)",
            Interpolation::Flat if last_vertex_provokes => " @interpolate(flat, either)",
            Interpolation::Flat => " @interpolate(flat)",
        };
        declarations
            .push(format!("@location({index}){interpolation} v{index}: {}", float_type(location.scalars.len())));
    }
    declarations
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

struct Module<'a> {
    text: String,
    key: &'a ProgramKey,
    access: UniformAccess,
    program: &'a Program,
    stages: &'a Stages,
    /// Each is a field of the vertex stage's output, and a parameter of the pixel stage.
    varying_declarations: Vec<String>,
    clip_distances: usize,
}

impl Module<'_> {
    fn print_directives(&mut self) {
        if self.clip_distances > 0 {
            emit!(self.text, "enable clip_distances;");
        }
        emit!(self.text, "diagnostic(off, derivative_uniformity);\n");
    }

    fn print_bindings(&mut self) {
        let program = self.program;
        let group = self.access.texture_group();
        for (binding, (slot, key)) in (0..).step_by(2).zip(&program.samplers) {
            let (texture, sampler) = match (key.kind, key.dimension) {
                (SampleKind::Compared, _) => ("texture_depth_2d", "sampler_comparison"),
                (SampleKind::Multisampled, _) => ("texture_depth_multisampled_2d", "sampler"),
                (_, Dimension::D2) => ("texture_2d<f32>", "sampler"),
                (_, Dimension::Cube) => ("texture_cube<f32>", "sampler"),
                (_, Dimension::Volume) => ("texture_3d<f32>", "sampler"),
            };
            emit!(self.text, "@group({group}) @binding({binding}) var texture{slot}: {texture};");
            emit!(self.text, "@group({group}) @binding({}) var sampler{slot}: {sampler};", binding + 1);
        }
        self.print_uniforms(Stage::Pixel, PIXEL_UNIFORMS, program.pixel_uniforms.rows);
        self.print_uniforms(Stage::Vertex, VERTEX_UNIFORMS, program.vertex_uniforms.rows);
        if self.access == UniformAccess::Indexed {
            emit!(self.text, "struct FirstRows {{ {VERTEX_UNIFORMS}: u32, {PIXEL_UNIFORMS}: u32 }}");
            emit!(self.text, "var<immediate> first_rows: FirstRows;");
        }
        if self.key.counting == SampleCounting::Atomic {
            emit!(self.text, "@group({COUNTER_GROUP}) @binding(0) var<storage, read_write> passed: atomic<u32>;");
        }
    }

    fn print_uniforms(&mut self, stage: Stage, name: &str, rows: usize) {
        let group = self.access.uniform_group(stage);
        let (binding, length) = match self.access {
            UniformAccess::Bound => (0, rows),
            UniformAccess::Indexed => (stage as u32, UniformAccess::WINDOW_ROWS),
        };
        if rows > 0 {
            emit!(self.text, "@group({group}) @binding({binding}) var<uniform> {name}: array<vec4f, {length}>;");
        }
    }

    /// Returns the text that starts a reference to one of a stage's uniform rows. The row's number and `]` end it.
    fn print_first_row(&mut self, name: &str, rows: usize) -> String {
        if self.access == UniformAccess::Bound || rows == 0 {
            return format!("{name}[");
        }
        // The clamp keeps every row inside the window, and tells the compiler that no sum overflows.
        emit!(
            self.text,
            "    let first_row = min(first_rows.{name}, {}u);",
            UniformAccess::WINDOW_ROWS.saturating_sub(rows)
        );
        format!("{name}[first_row + ")
    }

    fn print_vertex_output(&mut self) {
        emit!(self.text, "\nstruct VertexOutput {{");
        emit!(self.text, "    @builtin(position) @invariant position: vec4f,");
        for declaration in &self.varying_declarations {
            emit!(self.text, "    {declaration},");
        }
        if self.clip_distances > 0 {
            emit!(self.text, "    @builtin(clip_distances) clip: array<f32, {}>,", self.clip_distances);
        }
        emit!(self.text, "}}");
    }

    fn print_vertex_main(&mut self) {
        let program = self.program;
        let function = &self.stages.vertex;
        let mut parameters = Vec::new();
        let mut prologue = String::new();
        for (location, element) in program.attributes.iter().enumerate() {
            let (raw_type, floats) = attribute(element.kind, &format!("raw{location}"));
            parameters.push(format!("@location({location}) raw{location}: {raw_type}"));
            emit!(prologue, "    let a{location} = {floats};");
        }
        if function.inputs().contains_key(&Port::Corner) {
            parameters.push("@builtin(vertex_index) index: u32".into());
            emit!(prologue, "    let corner = vec4f(f32(index & 1), f32(index >> 1), 0.0, 0.0);");
        }
        emit!(self.text, "\n@vertex\nfn vertex_main({}) -> VertexOutput {{", parameters.join(", "));
        self.text.push_str(&prologue);

        let input = |port: Port, component: u8| {
            let name = match program.attributes.iter().position(|element| port == element.semantic.into()) {
                Some(location) => format!("a{location}"),
                None => "corner".into(),
            };
            Term::component(name, component.into(), 4)
        };
        let row_prefix = self.print_first_row(VERTEX_UNIFORMS, program.vertex_uniforms.rows);
        let mut printer = Printer::new(function, program, &row_prefix, &program.vertex_uniforms, &input);
        printer.print_body(&mut self.text);

        emit!(self.text, "    var out: VertexOutput;");
        for (port, scalars) in &function.outputs {
            let (field, width) = match *port {
                Port::Varying(index) => {
                    (format!("v{index}"), self.stages.varyings.locations[usize::from(index)].scalars.len())
                }
                Port::ClipDistance(index) => (format!("clip[{index}]"), 1),
                _ => ("position".into(), 4),
            };
            emit!(self.text, "    out.{field} = {};", printer.vector(&scalars[..width]));
        }
        emit!(self.text, "    return out;\n}}");
    }

    /// The declaration and the value of each.
    fn pixel_outputs(&self) -> Vec<(String, Vec<Scalar>)> {
        let outputs = &self.stages.pixel.outputs;
        let counting = self.key.counting;
        let mut fields = Vec::new();
        if counting == SampleCounting::Additive {
            // A resolve divides by the samples. Alpha still decides the coverage.
            let step = Scalar::of(f32::from(self.key.counted_samples) / 255.0);
            let alpha = outputs.get(&Semantic::DIFFUSE.into()).map_or(Scalar::of(1.0), |color| color[3]);
            fields.push(("@location(0) coverage: vec4f".to_owned(), vec![step, step, step, alpha]));
        }
        for (port, scalars) in outputs {
            match *port {
                Port::Semantic(DEPTH) if counting == SampleCounting::Atomic => {}
                Port::Semantic(DEPTH) => fields.push(("@builtin(frag_depth) depth: f32".to_owned(), vec![scalars[0]])),
                Port::Semantic(Semantic { index, .. }) if counting != SampleCounting::Additive => {
                    fields.push((format!("@location({index}) color{index}: vec4f"), scalars.to_vec()));
                }
                _ => {}
            }
        }
        fields
    }

    fn print_pixel_main(&mut self) {
        let function = &self.stages.pixel;
        let varyings = &self.stages.varyings;
        let fields = self.pixel_outputs();
        if !fields.is_empty() {
            emit!(self.text, "\nstruct PixelOutput {{");
            for (declaration, _) in &fields {
                emit!(self.text, "    {declaration},");
            }
            emit!(self.text, "}}");
        }

        let inputs = function.inputs();
        let mut parameters = self.varying_declarations.clone();
        for (port, declaration) in PIXEL_BUILTINS {
            if inputs.contains_key(&port) {
                parameters.push(declaration.into());
            }
        }
        let result = if fields.is_empty() { "" } else { " -> PixelOutput" };
        let is_counting = self.key.counting == SampleCounting::Atomic;
        let counts_mask = is_counting && self.key.surroundings.multisampling == Multisampling::PerPixel;
        if counts_mask {
            parameters.push("@builtin(sample_mask) covered: u32".into());
        }
        let tests = if is_counting { " @early_depth_test(force)" } else { "" };
        emit!(self.text, "\n@fragment{tests}\nfn pixel_main({}){result} {{", parameters.join(", "));

        let input = |port: Port, component: u8| match varyings.slots.get(&(port, component)) {
            Some(&Slot { location, component }) => {
                Term::component(format!("v{location}"), component, varyings.locations[location].scalars.len())
            }
            None if port == Port::Facing => Term::scalar("select(-1.0f, 1.0f, front)".into()),
            None => Term::component("window".into(), component.into(), 4),
        };
        let row_prefix = self.print_first_row(PIXEL_UNIFORMS, self.program.pixel_uniforms.rows);
        let mut printer = Printer::new(function, self.program, &row_prefix, &self.program.pixel_uniforms, &input);
        printer.print_body(&mut self.text);
        if is_counting {
            emit!(self.text, "    atomicAdd(&passed, {});", if counts_mask { "countOneBits(covered)" } else { "1u" });
        }
        if !fields.is_empty() {
            let values: Vec<String> = fields.iter().map(|(_, scalars)| printer.vector(scalars)).collect();
            emit!(self.text, "    return PixelOutput({});", values.join(", "));
        }
        emit!(self.text, "}}");
    }
}
