//! A shader's registers as values of the IR.
//!
//! A register that some instruction writes is a variable. Constants are uniforms or literals, and inputs are ports.

use std::collections::BTreeMap;

use super::parse::{Parameter, RegisterName};
use super::{Bytecode, Stage, Variant, Version};
use crate::ir::{Builder, DEPTH, Mutable, Port, Scalar, Value, XY, XYZW};
use crate::uniform::{Run, UniformSource};
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::*;

pub const LOOP_COUNTER: RegisterName = RegisterName { file: D3DSPR_LOOP, number: 0 };

pub struct Registers<'a> {
    pub builder: &'a Builder,
    pub code: &'a Bytecode,
    pub variant: Variant,
    /// Every register that some instruction writes.
    written: BTreeMap<RegisterName, Mutable<'a>>,
    /// The float constants, as relative addressing sees them.
    float_table: Vec<Run>,
    /// The register of `ps_1_x` that holds the pixel's depth, if it writes one.
    pub depth: Mutable<'a>,
    /// 1 once a `texkill` has rejected the pixel. The shader runs on, since its neighbours need its derivatives.
    pub killed: Mutable<'a>,
}

impl<'a> Registers<'a> {
    pub fn new(builder: &'a Builder, code: &'a Bytecode, variant: Variant) -> Self {
        let writers = code.instructions.iter().filter(|instruction| instruction.opcode() != D3DSIO_TEXKILL);
        let destinations = writers.filter_map(|instruction| Some(instruction.destination?.name));
        let declared = code.outputs.iter().map(|output| RegisterName { file: D3DSPR_OUTPUT, number: output.register });
        let mut written = BTreeMap::new();
        for name in destinations.chain(declared).chain([LOOP_COUNTER]) {
            written.entry(name).or_insert_with(|| builder.variable(initial_value(code, name)));
        }
        Self {
            builder,
            code,
            variant,
            written,
            float_table: float_table(code, variant),
            depth: builder.variable(0.0),
            killed: builder.variable(0.0),
        }
    }

    pub fn variable(&self, name: RegisterName) -> Mutable<'a> {
        self.written[&name]
    }

    pub fn texcoord(&self, set: u16) -> Value<'a> {
        self.builder.input(Semantic::texcoord(set as u8))
    }

    /// A register as it is now, before any swizzle or modifier.
    pub fn register(&self, name: RegisterName) -> Value<'a> {
        let RegisterName { file, number } = name;
        let builder = self.builder;
        let definitions = &self.code.definitions;
        match file {
            D3DSPR_CONST => {
                let defined = definitions.floats.get(&number).map(|bits| builder.value(bits.map(Scalar::Literal)));
                let value = defined.unwrap_or_else(|| builder.uniform(UniformSource::Floats, number));
                if self.code.is_legacy_pixel() { value.clamp(-1.0, 1.0) } else { value }
            }
            D3DSPR_CONSTINT => match definitions.ints.get(&number) {
                Some(ints) => builder.constant(ints.map(|int| int as f32)),
                None => builder.uniform(UniformSource::Ints, number),
            },
            D3DSPR_CONSTBOOL => {
                let set = self.variant.bools >> number & 1 != 0;
                builder.constant(f32::from(*definitions.bools.get(&number).unwrap_or(&set)))
            }
            D3DSPR_INPUT if self.code.stage == Stage::Pixel && !self.code.is_model_3() => {
                builder.input(Semantic::new(D3DDECLUSAGE_COLOR, number as u8))
            }
            D3DSPR_INPUT => self.declared_input(number),
            D3DSPR_TEXTURE if self.code.stage == Stage::Pixel && self.code.version >= Version::V1_4 => {
                self.texcoord(number)
            }
            D3DSPR_MISCTYPE if u32::from(number) == D3DSMO_FACE => builder.input(Port::Facing).x(),
            D3DSPR_MISCTYPE => {
                let position = builder.input(Port::WindowPosition);
                position.with(XY, position.floor())
            }
            _ => self.written.get(&name).map_or(builder.constant(0.0), |variable| variable.get()),
        }
    }

    /// A register of `ps_3_0` may hold several semantics, each in some of its components.
    fn declared_input(&self, number: u16) -> Value<'a> {
        let mut value = self.builder.constant(0.0);
        for input in self.code.inputs.iter().filter(|input| input.register == number) {
            let mask = if self.code.stage == Stage::Vertex { XYZW } else { input.mask };
            value = value.with(mask, self.builder.input(input.semantic));
        }
        value
    }

    /// The number of the register that an indexed parameter names.
    fn indexed_number(&self, parameter: &Parameter) -> Option<Value<'a>> {
        let index = parameter.index?;
        let component = if index.register == LOOP_COUNTER { 0 } else { index.component };
        Some(self.register(index.register).component(component) + f32::from(parameter.name.number))
    }

    /// Inputs are no array, so the wanted one is selected from all.
    fn indexed_input(&self, file: u32, wanted: Value<'a>) -> Value<'a> {
        let mut value = self.builder.constant(0.0);
        for input in &self.code.inputs {
            let candidate = self.register(RegisterName { file, number: input.register });
            value = wanted.equals(f32::from(input.register)).select(candidate, value);
        }
        value
    }

    pub fn read(&self, source: &Parameter) -> Value<'a> {
        let value = match (self.indexed_number(source), source.name.file) {
            (None, _) => self.register(source.name),
            (Some(row), D3DSPR_CONST) => self.builder.lookup(&self.float_table, row),
            (Some(wanted), file) => self.indexed_input(file, wanted),
        };
        let value = value.pick(source.swizzle());
        match source.modifier() {
            D3DSPSM_NEG => -value,
            D3DSPSM_BIAS => value - 0.5,
            D3DSPSM_BIASNEG => 0.5 - value,
            D3DSPSM_SIGN => value * 2.0 - 1.0,
            D3DSPSM_SIGNNEG => 1.0 - value * 2.0,
            D3DSPSM_COMP | D3DSPSM_NOT => 1.0 - value,
            D3DSPSM_X2 => value * 2.0,
            D3DSPSM_X2NEG => value * -2.0,
            D3DSPSM_DZ => value.z().equals(0.0).select(1.0, value / value.z()),
            D3DSPSM_DW => value.w().equals(0.0).select(1.0, value / value.w()),
            D3DSPSM_ABS => value.abs(),
            D3DSPSM_ABSNEG => -value.abs(),
            _ => value,
        }
    }

    pub fn write(&self, destination: &Parameter, predicate: Option<&Parameter>, value: Value<'a>) {
        let value = value * destination.scale();
        let value = if destination.saturates() { value.saturate() } else { value };
        let store = |variable: Mutable<'a>, value: Value<'a>| {
            let value = match predicate {
                Some(predicate) => self.read(predicate).equals(0.0).select(variable.get(), value),
                None => value,
            };
            variable.set_masked(destination.mask(), value);
        };
        let Some(wanted) = self.indexed_number(destination) else {
            return store(self.variable(destination.name), value);
        };
        for (name, variable) in self.written.iter().filter(|(name, _)| name.file == destination.name.file) {
            store(*variable, wanted.equals(f32::from(name.number)).select(value, variable.get()));
        }
    }

    /// Makes the registers that leave the stage the function's outputs.
    pub fn export(&self) {
        let builder = self.builder;
        let color = |number: u16| Semantic::new(D3DDECLUSAGE_COLOR, number as u8);
        for (&RegisterName { file, number }, variable) in &self.written {
            let value = variable.get();
            match (file, u32::from(number)) {
                (D3DSPR_RASTOUT, D3DSRO_POSITION) => builder.output(Semantic::POSITION, value),
                (D3DSPR_RASTOUT, D3DSRO_FOG) => builder.output(Port::Fog, value.x().saturate()),
                (D3DSPR_RASTOUT, _) => builder.output(Semantic::POINT_SIZE, value.x()),
                (D3DSPR_ATTROUT, _) => builder.output(color(number), value.saturate()),
                (D3DSPR_TEXCRDOUT, _) if !self.code.is_model_3() => {
                    builder.output(Semantic::texcoord(number as u8), value)
                }
                (D3DSPR_COLOROUT, _) => builder.output(color(number), value),
                (D3DSPR_DEPTHOUT, _) => builder.output(DEPTH, value.x()),
                (D3DSPR_TEMP, 0) if self.code.is_legacy_pixel() => builder.output(color(0), value),
                _ => {}
            }
        }
        // `vs_3_0` declares its outputs, and may pack several into one register.
        for output in &self.code.outputs {
            let value = self.register(RegisterName { file: D3DSPR_OUTPUT, number: output.register });
            let scalar = value.component(output.mask.trailing_zeros() as usize % 4);
            let packed = builder.constant(0.0).with(output.mask, value);
            builder.output(output.semantic, if output.semantic == Semantic::POINT_SIZE { scalar } else { packed });
            if output.semantic == Semantic::FOG {
                builder.output(Port::Fog, scalar);
            }
        }
        let uses = |opcode| self.code.instructions.iter().any(|instruction| instruction.opcode() == opcode);
        if uses(D3DSIO_TEXDEPTH) || uses(D3DSIO_TEXM3x2DEPTH) {
            builder.output(DEPTH, self.depth.get());
        }
        if uses(D3DSIO_TEXKILL) {
            builder.output(Port::Killed, self.killed.get().x());
        }
    }
}

/// What the components that a shader leaves unwritten hold.
fn initial_value(code: &Bytecode, name: RegisterName) -> [f32; 4] {
    match (name.file, name.number) {
        (D3DSPR_ATTROUT, 0) => [1.0; 4],
        (D3DSPR_TEXCRDOUT, _) if !code.is_model_3() => [0.0, 0.0, 0.0, 1.0],
        _ => [0.0; 4],
    }
}

/// The device's constants, with those that the shader defines in their places.
fn float_table(code: &Bytecode, variant: Variant) -> Vec<Run> {
    let mut table = Vec::new();
    if !code.needs.indexes_floats {
        return table;
    }
    let mut first = 0;
    for (&number, bits) in &code.definitions.floats {
        table.push(Run::Rows { source: UniformSource::Floats, first, count: number - first });
        table.push(Run::Literal(*bits));
        first = number + 1;
    }
    let count = variant.indexed_floats.saturating_sub(first).max(1);
    table.push(Run::Rows { source: UniformSource::Floats, first, count });
    table.retain(|run| run.rows() > 0);
    table
}
