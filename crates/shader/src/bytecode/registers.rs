//! A shader's registers as values of the IR.

use std::collections::BTreeMap;

use super::parse::{Name, Parameter};
use super::{Bytecode, Stage, Variant, Version};
use crate::ir::{Builder, Lane, Mutable, Port, Value};
use crate::uniform::{Run, Source};
use d3d9_wgpu_data::vertex::Semantic;
use d3d9_wgpu_sys::*;

pub const LOOP_COUNTER: Name = Name { file: D3DSPR_LOOP, number: 0 };

pub struct Registers<'a> {
    pub b: &'a Builder,
    pub code: &'a Bytecode,
    pub variant: Variant,
    /// Every register that some instruction writes.
    written: BTreeMap<Name, Mutable<'a>>,
    /// The float constants, as relative addressing sees them.
    float_table: Vec<Run>,
    /// The register of `ps_1_x` that holds the pixel's depth, if it writes one.
    pub depth: Mutable<'a>,
    /// 1 once a `texkill` has rejected the pixel. The shader runs on, since its neighbours need its derivatives.
    pub killed: Mutable<'a>,
}

impl<'a> Registers<'a> {
    pub fn new(b: &'a Builder, code: &'a Bytecode, variant: Variant) -> Self {
        let destinations = code.instructions.iter().filter(|it| it.opcode() != D3DSIO_TEXKILL);
        let declared = code.outputs.iter().map(|output| Name { file: D3DSPR_OUTPUT, number: output.register });
        let mut written = BTreeMap::new();
        for name in destinations.filter_map(|it| Some(it.destination?.name)).chain(declared).chain([LOOP_COUNTER]) {
            written.entry(name).or_insert_with(|| {
                b.variable(match (name.file, name.number) {
                    (D3DSPR_ATTROUT, 0) => [1.0; 4],
                    (D3DSPR_TEXCRDOUT, _) if !code.is_model_3() => [0.0, 0.0, 0.0, 1.0],
                    _ => [0.0; 4],
                })
            });
        }
        Self {
            b,
            code,
            variant,
            written,
            float_table: float_table(code, variant),
            depth: b.variable(0.0),
            killed: b.variable(0.0),
        }
    }

    pub fn is_legacy_pixel(&self) -> bool {
        self.code.stage == Stage::Pixel && self.code.version.0 == 1
    }

    pub fn variable(&self, name: Name) -> Mutable<'a> {
        self.written[&name]
    }

    pub fn texcoord(&self, set: u16) -> Value<'a> {
        self.b.input(Semantic::texcoord(set as u8))
    }

    pub fn register(&self, name @ Name { file, number }: Name) -> Value<'a> {
        let (b, definitions) = (self.b, &self.code.definitions);
        match file {
            D3DSPR_CONST => {
                let defined = definitions.floats.get(&number).map(|bits| b.value(bits.map(Lane::Literal)));
                let value = defined.unwrap_or_else(|| b.uniform(Source::Floats, number));
                if self.is_legacy_pixel() { value.clamp(-1.0, 1.0) } else { value }
            }
            D3DSPR_CONSTINT => match definitions.ints.get(&number) {
                Some(ints) => b.constant(ints.map(|int| int as f32)),
                None => b.uniform(Source::Ints, number),
            },
            D3DSPR_CONSTBOOL => {
                let set = self.variant.bools >> number & 1 != 0;
                b.constant(f32::from(*definitions.bools.get(&number).unwrap_or(&set)))
            }
            D3DSPR_INPUT if self.code.stage == Stage::Pixel && !self.code.is_model_3() => {
                b.input(Semantic::new(D3DDECLUSAGE_COLOR, number as u8))
            }
            D3DSPR_INPUT => {
                let bindings = self.code.inputs.iter().filter(|input| input.register == number);
                bindings.fold(b.constant(0.0), |value, input| match self.code.stage {
                    Stage::Vertex => b.input(input.semantic),
                    Stage::Pixel => value.with(input.mask, b.input(input.semantic)),
                })
            }
            D3DSPR_TEXTURE if self.code.stage == Stage::Pixel && self.code.version >= Version(1, 4) => {
                self.texcoord(number)
            }
            D3DSPR_MISCTYPE if u32::from(number) == D3DSMO_FACE => b.input(Port::Facing).x(),
            D3DSPR_MISCTYPE => {
                let position = b.input(Port::WindowPosition);
                position.with(0b0011, position.floor())
            }
            _ => self.written.get(&name).map_or(b.constant(0.0), |variable| variable.get()),
        }
    }

    /// The number of the register that an indexed parameter names.
    fn indexed_number(&self, parameter: &Parameter) -> Option<Value<'a>> {
        let (index, component) = parameter.index?;
        let component = if index == LOOP_COUNTER { 0 } else { component };
        Some(self.register(index).component(component) + f32::from(parameter.name.number))
    }

    pub fn read(&self, source: &Parameter) -> Value<'a> {
        let value = match (self.indexed_number(source), source.name.file) {
            (None, _) => self.register(source.name),
            (Some(row), D3DSPR_CONST) => self.b.lookup(&self.float_table, row),
            (Some(wanted), file) => self.code.inputs.iter().fold(self.b.constant(0.0), |value, input| {
                wanted
                    .equals(f32::from(input.register))
                    .select(self.register(Name { file, number: input.register }), value)
            }),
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
            let kept = |predicate| self.read(predicate).equals(0.0).select(variable.get(), value);
            variable.set_masked(destination.mask(), predicate.map_or(value, kept));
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
        let b = self.b;
        let color = |number: u16| Semantic::new(D3DDECLUSAGE_COLOR, number as u8);
        let depth = Semantic::new(D3DDECLUSAGE_DEPTH, 0);
        for (&Name { file, number }, variable) in &self.written {
            let value = variable.get();
            match (file, u32::from(number)) {
                (D3DSPR_RASTOUT, D3DSRO_POSITION) => b.output(Semantic::POSITION, value),
                (D3DSPR_RASTOUT, D3DSRO_FOG) => b.output(Port::Fog, value.x().saturate()),
                (D3DSPR_RASTOUT, _) => b.output(Semantic::POINT_SIZE, value.x()),
                (D3DSPR_ATTROUT, _) => b.output(color(number), value.saturate()),
                (D3DSPR_TEXCRDOUT, _) if !self.code.is_model_3() => b.output(Semantic::texcoord(number as u8), value),
                (D3DSPR_COLOROUT, _) => b.output(color(number), value),
                (D3DSPR_DEPTHOUT, _) => b.output(depth, value.x()),
                (D3DSPR_TEMP, 0) if self.is_legacy_pixel() => b.output(color(0), value),
                _ => {}
            }
        }
        for output in &self.code.outputs {
            let value = self.register(Name { file: D3DSPR_OUTPUT, number: output.register });
            let scalar = value.component(output.mask.trailing_zeros() as usize % 4);
            let packed = b.constant(0.0).with(output.mask, value);
            b.output(output.semantic, if output.semantic == Semantic::POINT_SIZE { scalar } else { packed });
            if output.semantic == Semantic::FOG {
                b.output(Port::Fog, scalar);
            }
        }
        if self.code.instructions.iter().any(|it| [D3DSIO_TEXDEPTH, D3DSIO_TEXM3x2DEPTH].contains(&it.opcode())) {
            b.output(depth, self.depth.get());
        }
        if self.code.instructions.iter().any(|it| it.opcode() == D3DSIO_TEXKILL) {
            b.output(Port::Killed, self.killed.get().x());
        }
    }
}

fn float_table(code: &Bytecode, variant: Variant) -> Vec<Run> {
    let mut table = Vec::new();
    let mut first = 0;
    for (&number, bits) in code.definitions.floats.iter().filter(|_| code.needs.indexes_floats) {
        table.extend([Run::Rows { source: Source::Floats, first, count: number - first }, Run::Literal(*bits)]);
        first = number + 1;
    }
    table.push(Run::Rows { source: Source::Floats, first, count: variant.indexed_floats.saturating_sub(first).max(1) });
    table.retain(|run| run.rows() > 0);
    table
}
