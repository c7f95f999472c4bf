//! Gives registers to the uniforms that a program reads, and describes them in a constant table.
//!
//! Programs hard-code the result, so the order is that of Microsoft's compiler. What `register` asks for is set aside
//! first, even for a uniform that is not read. Then each of the others takes the first gap that fits, the largest first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::types::{Dimension, Object, Scalar, Shape, Type};
use crate::codegen::{Plan, RegisterSets};
use crate::constant_table::{self, BaseType, Class, Constant, ConstantTable, Member, RegisterSet};
use crate::diagnostic::{Diagnostic, Position, Result};
use crate::preshader::{Preshader, TEXTURE_VERSION};
use crate::profile::Profile;
use crate::program::{Operation, Program, Uniform};

const CREATOR: &str = "d3d9-wgpu HLSL compiler";
const SETS: [RegisterSet; 4] = [RegisterSet::Bool, RegisterSet::Int4, RegisterSet::Float4, RegisterSet::Sampler];
/// How many `b#` registers there are, and how many `i#`.
pub(super) const FLOW_REGISTERS: usize = 16;
/// How many float registers a program on the CPU may read.
const CPU_REGISTERS: usize = 8192;

/// A shader, a texture shader or an expression, before its uniforms have registers.
#[derive(Clone, Debug)]
pub struct Lowered {
    pub program: Program,
    /// `None` for the CPU. Such a program has no loops, and reads only float registers.
    pub profile: Option<Profile>,
    /// By the number in a [`Uniform`]. The program may not need them all.
    pub uniforms: Vec<Described>,
    pub(super) reserved: Vec<Reservation>,
    pub(super) flags: u32,
    pub(super) position: Position,
}

/// What the constant table needs to know of a uniform.
#[derive(Clone, Debug)]
pub struct Described {
    pub name: String,
    pub ty: Type,
    /// Its index in [`Module::globals`](super::Module::globals), if it is one.
    pub global: Option<usize>,
    /// One number for each component.
    pub default: Option<Arc<[f64]>>,
    /// The first registers that the source asks for.
    pub requests: BTreeMap<RegisterSet, u32>,
    /// Of two uniforms of one size, the one with the lower order comes first.
    pub order: usize,
    pub position: Position,
}

/// Registers that only a uniform that asks for them gets.
#[derive(Clone, Debug)]
pub(super) struct Reservation {
    pub set: RegisterSet,
    pub registers: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub table: ConstantTable,
    pub first_registers: BTreeMap<Uniform, RegisterSets>,
}

fn in_set(sets: &mut RegisterSets, set: RegisterSet) -> &mut u16 {
    match set {
        RegisterSet::Bool => &mut sets.booleans,
        RegisterSet::Int4 => &mut sets.integers,
        RegisterSet::Float4 => &mut sets.floats,
        RegisterSet::Sampler => &mut sets.samplers,
    }
}

impl Lowered {
    /// The tokens of a shader, with its constant table.
    pub fn bytecode(&self) -> Result<Vec<u32>> {
        let placed = |error: Diagnostic| match error.position.line {
            0 => Diagnostic { position: self.position, ..error },
            _ => error,
        };
        let Some(profile) = self.profile else {
            self.cpu_layout()?;
            let tokens = self.preshader(TEXTURE_VERSION, 0).and_then(|preshader| preshader.write());
            let why = "a texture shader can sample no texture, and has room for about 3,000 instructions";
            return tokens.ok_or_else(|| Diagnostic::error(self.position, 4532, why));
        };
        let plan = Plan::new(&self.program, profile).map_err(placed)?;
        let layout = self.layout(plan.usage())?;
        let too_large =
            || Diagnostic::error(self.position, 4507, "the constant table is larger than a shader can hold");
        let comment = layout.table.to_comment().ok_or_else(too_large)?;
        plan.emit(&layout.first_registers, &comment).map_err(placed)
    }

    /// The code of a program that runs on the CPU: see [`Preshader::from_program`].
    pub fn preshader(&self, version: u32, first_output: u32) -> Option<Preshader> {
        let mut layout = self.cpu_layout().ok()?;
        layout.table.version = version;
        if version != TEXTURE_VERSION {
            "tx".clone_into(&mut layout.table.target);
        }
        Preshader::from_program(&self.program, layout.table, &layout.first_registers, first_output)
    }

    /// The layout of a program that runs on the CPU. The table's version is left 0.
    pub fn cpu_layout(&self) -> Result<Layout> {
        let mut usage = BTreeMap::<Uniform, RegisterSets>::new();
        for lane in self.program.needed() {
            let (uniform, rows) = match self.program.node(lane).operation {
                Operation::Uniform(scalar) => (scalar.uniform, scalar.row + 1),
                Operation::IndexedUniform { scalar, rows } => (scalar.uniform, rows),
                _ => continue,
            };
            let floats = &mut usage.entry(uniform).or_default().floats;
            *floats = rows.max(*floats);
        }
        self.layout(&usage)
    }

    /// `usage` says how many registers of each set each uniform needs.
    pub fn layout(&self, usage: &BTreeMap<Uniform, RegisterSets>) -> Result<Layout> {
        let mut table = ConstantTable {
            creator: CREATOR.to_owned(),
            version: self.profile.map_or(0, Profile::version_token),
            flags: self.flags,
            target: self.profile.map_or("tx_1_0", Profile::name).to_owned(),
            constants: Vec::new(),
        };
        let mut first_registers = BTreeMap::<Uniform, RegisterSets>::new();
        for set in SETS {
            let counted = usage.iter().map(|(&uniform, &(mut sets))| (uniform, *in_set(&mut sets, set)));
            let mut needs: Vec<(Uniform, u16)> = counted.filter(|&(_, count)| count > 0).collect();
            needs.sort_by_key(|&(uniform, count)| {
                let described = &self.uniforms[uniform.0 as usize];
                let order = if matches!(set, RegisterSet::Bool | RegisterSet::Int4) {
                    uniform.0 as usize
                } else {
                    described.order
                };
                (Reverse(usize::from(count).max(described.texel_size())), order)
            });
            let mut taken = self.reserved_registers(set);
            for (uniform, count) in needs {
                let described = &self.uniforms[uniform.0 as usize];
                let first = described.allocate(set, count.into(), &mut taken)?;
                *in_set(first_registers.entry(uniform).or_default(), set) = first;
                table.constants.push(Constant {
                    name: described.name.clone(),
                    register_set: set,
                    register_index: first,
                    register_count: count,
                    is_fixed: described.requests.contains_key(&set),
                    ty: table_type(&described.ty),
                    default: described.default_registers(set),
                });
            }
        }
        self.check_overlaps(&mut table.constants)?;
        table.constants.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Layout { table, first_registers })
    }

    fn check_overlaps(&self, constants: &mut [Constant]) -> Result<()> {
        constants.sort_by_key(|constant| (constant.register_set, constant.register_index));
        for (first, second) in constants.iter().zip(constants.iter().skip(1)) {
            if first.register_set == second.register_set
                && first.register_index + first.register_count > second.register_index
            {
                let register = format!("{}{}", second.register_set.letter(), second.register_index);
                let message = format!("'{}' and '{}' both ask for {register}", first.name, second.name);
                return Err(Diagnostic::error(self.position, 4500, message));
            }
        }
        Ok(())
    }

    fn reserved_registers(&self, set: RegisterSet) -> Vec<bool> {
        let count = match (set, self.profile) {
            (RegisterSet::Bool | RegisterSet::Int4, _) => FLOW_REGISTERS,
            (RegisterSet::Float4, None) => CPU_REGISTERS,
            (RegisterSet::Float4, Some(profile)) => profile.float_constants().into(),
            (RegisterSet::Sampler, profile) => profile.map_or(0, Profile::samplers).into(),
        };
        let mut taken = vec![false; count];
        for reservation in self.reserved.iter().filter(|reservation| reservation.set == set) {
            taken[reservation.registers.start.min(count)..reservation.registers.end.min(count)].fill(true);
        }
        taken
    }
}

impl Described {
    /// A sampler that is joined with a texture is sorted as its four-component texel.
    fn texel_size(&self) -> usize {
        if matches!(self.ty, Type::Object(Object::Texture(_))) { 4 } else { 0 }
    }

    /// Takes `count` registers, and gives the first.
    fn allocate(&self, set: RegisterSet, count: usize, taken: &mut [bool]) -> Result<u16> {
        let name = &self.name;
        let letter = set.letter();
        let available = taken.len();
        let error = |code, message| Diagnostic::error(self.position, code, message);
        let first = if let Some(&request) = self.requests.get(&set) {
            let first = request as usize;
            if taken.get(first..first.saturating_add(count)).is_none() {
                let message =
                    format!("'{name}' does not fit at {letter}{first}: there are {available} {letter} registers");
                return Err(error(4509, message));
            }
            first
        } else if !self.requests.is_empty() {
            return Err(error(
                4509,
                format!("'{name}' asks for a register, but is also needed in a {letter} register"),
            ));
        } else {
            let mut gap = 0;
            let last = taken.iter().position(|&is_taken| {
                gap = if is_taken { 0 } else { gap + 1 };
                gap == count
            });
            let code = if set == RegisterSet::Sampler { 4510 } else { 4507 };
            let message =
                || format!("'{name}' needs {count} more {letter} registers, and the profile has only {available}");
            last.ok_or_else(|| error(code, message()))? + 1 - count
        };
        taken[first..first + count].fill(true);
        Ok(first as u16)
    }

    fn default_registers(&self, set: RegisterSet) -> Option<Vec<u32>> {
        let numbers = self.default.as_deref()?;
        if set == RegisterSet::Bool {
            return Some(numbers.iter().map(|&number| u32::from(number != 0.0)).collect());
        }
        let locations = self.ty.locations();
        let registers = locations.last()?.register + 1;
        // An `i#` register holds a loop's count, start and step.
        let blank = if set == RegisterSet::Int4 { [0, 0, 1, 0] } else { [0; 4] };
        let mut words = blank.repeat(registers);
        for (location, &number) in locations.iter().zip(numbers) {
            let word = if set == RegisterSet::Int4 { number as i32 as u32 } else { (number as f32).to_bits() };
            words[location.register * 4 + location.component] = word;
        }
        (set != RegisterSet::Sampler).then_some(words)
    }
}

/// A type as a constant table or an effect describes it.
pub fn table_type(ty: &Type) -> constant_table::Type {
    let (element, count) = ty.innermost();
    let narrow = |number: usize| u16::try_from(number).unwrap_or(u16::MAX);
    let mut described = constant_table::Type {
        class: Class::Object,
        base: BaseType::Void,
        rows: 1,
        columns: 1,
        elements: narrow(count),
        members: Vec::new(),
    };
    match element {
        Type::Numeric(numeric) => {
            described.class = match numeric.shape {
                Shape::Scalar => Class::Scalar,
                Shape::Vector(_) => Class::Vector,
                Shape::Matrix { .. } if numeric.is_by_columns() => Class::MatrixColumns,
                Shape::Matrix { .. } => Class::MatrixRows,
            };
            described.base = match numeric.scalar {
                Scalar::Bool => BaseType::Bool,
                Scalar::Int | Scalar::Uint => BaseType::Int,
                Scalar::Half | Scalar::Float | Scalar::Double => BaseType::Float,
            };
            described.rows = narrow(numeric.shape.rows());
            described.columns = narrow(numeric.shape.columns());
        }
        Type::Structure(structure) => {
            let fields = structure.fields.iter();
            described.class = Class::Struct;
            described.columns = narrow(element.size());
            described.members =
                fields.map(|field| Member { name: field.name.to_string(), ty: table_type(&field.ty) }).collect();
        }
        Type::Object(object) => {
            described.base = object_type(*object);
            described.columns = if matches!(object, Object::Texture(_)) { 4 } else { 1 };
        }
        Type::Void | Type::Array(_) => {}
    }
    described
}

fn object_type(object: Object) -> BaseType {
    match object {
        Object::String => BaseType::String,
        Object::Texture(None) => BaseType::Texture,
        Object::Texture(Some(Dimension::One)) => BaseType::Texture1D,
        Object::Texture(Some(Dimension::Two)) => BaseType::Texture2D,
        Object::Texture(Some(Dimension::Three)) => BaseType::Texture3D,
        Object::Texture(Some(Dimension::Cube)) => BaseType::TextureCube,
        Object::NarrowTexture { dimension, .. } => object_type(Object::Texture(Some(dimension))),
        Object::Sampler(None) => BaseType::Sampler,
        Object::Sampler(Some(Dimension::One)) => BaseType::Sampler1D,
        Object::Sampler(Some(Dimension::Two)) => BaseType::Sampler2D,
        Object::Sampler(Some(Dimension::Three)) => BaseType::Sampler3D,
        Object::Sampler(Some(Dimension::Cube)) => BaseType::SamplerCube,
        Object::VertexShader => BaseType::VertexShader,
        Object::PixelShader => BaseType::PixelShader,
        Object::StateBlock | Object::Later(_) => BaseType::Unsupported,
    }
}
