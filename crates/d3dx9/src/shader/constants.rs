//! What a constant table and a texture shader share: handles to constants, their descriptions, and the setters.

use std::ffi::{CStr, c_char};
use std::ptr;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_compiler::constant_table::tree::{Node, Tree};
use d3d9_wgpu_compiler::constant_table::values::{Grouping, Number, Registers, Values};
use d3d9_wgpu_compiler::constant_table::{ConstantTable, RegisterSet};
use d3d9_wgpu_sys::d3dx9::{D3DXCONSTANT_DESC, D3DXCONSTANTTABLE_DESC, D3DXHANDLE, D3DXMATRIX};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;

use super::bytecode::invalid_data;
use crate::buffer::Buffer;

pub struct Constants {
    pub tree: Tree,
    pub version: u32,
    /// The table as it was given.
    words: Box<[u32]>,
    /// A copy of it, which the application gets pointers into.
    pub buffer: Shared<Buffer>,
    creator: Option<usize>,
    /// A zero for each node, whose address is the node's handle. To another table, a handle is an empty name.
    handles: Box<[c_char]>,
}

/// The numbers that a setter was given.
#[derive(Clone, Copy)]
pub struct Given {
    pub number: Number,
    pub grouping: Grouping,
    /// Of numbers, vectors or matrices.
    pub count: u32,
    pub place: Place,
}

#[derive(Clone, Copy)]
pub enum Place {
    Array(*const u32),
    Pointers(*const *const D3DXMATRIX),
}

impl Constants {
    /// Takes the words after `CTAB`.
    pub fn new(words: &[u32]) -> Result<Self> {
        let (table, offsets) = ConstantTable::read_with_offsets(words).map_err(invalid_data)?;
        let tree = Tree::new(&table, &offsets).map_err(invalid_data)?;
        Ok(Self {
            handles: vec![0; tree.nodes.len()].into(),
            tree,
            version: table.version,
            words: words.into(),
            buffer: Buffer::from_bytes(bytemuck::cast_slice(words))?,
            creator: offsets.creator,
        })
    }

    /// Of the table, in bytes.
    pub fn size(&self) -> usize {
        4 * self.words.len()
    }

    fn pointer(&self, offset: Option<usize>) -> *const u8 {
        offset
            .filter(|&offset| offset < self.size())
            .map_or(ptr::null(), |offset| self.buffer.start().wrapping_add(offset))
    }

    pub fn handle(&self, node: Option<usize>) -> D3DXHANDLE {
        node.map_or(ptr::null(), |node| &raw const self.handles[node])
    }

    /// The node of a handle or a name.
    ///
    /// # Safety
    /// `handle` is NULL, a handle of a living table, or a string.
    #[inline]
    pub unsafe fn find(&self, handle: D3DXHANDLE) -> Option<usize> {
        let index = handle.addr().wrapping_sub(self.handles.as_ptr().addr());
        if index < self.handles.len() {
            return Some(index);
        }
        // SAFETY: the caller's promise.
        self.tree.find(None, unsafe { crate::text::optional_name(handle) }?.to_bytes())
    }

    /// # Safety
    /// As for [`Self::find`].
    #[inline]
    unsafe fn require(&self, handle: D3DXHANDLE) -> Result<usize> {
        args::required("hConstant", handle)?;
        // SAFETY: the caller's promise. What is no handle of this table is a string.
        unsafe { self.find(handle).ok_or_else(|| invalid!("the shader uses no constant {:?}", CStr::from_ptr(handle))) }
    }

    pub fn desc(&self) -> D3DXCONSTANTTABLE_DESC {
        let count = self.tree.constants().len() as u32;
        D3DXCONSTANTTABLE_DESC { Creator: self.pointer(self.creator).cast(), Version: self.version, Constants: count }
    }

    fn describe(&self, node: &Node) -> D3DXCONSTANT_DESC {
        D3DXCONSTANT_DESC {
            Name: node.name.as_ptr(),
            RegisterSet: node.register_set as _,
            RegisterIndex: node.registers.start,
            RegisterCount: node.registers.len() as u32,
            Class: node.class as _,
            Type: node.base as _,
            Rows: node.rows.into(),
            Columns: node.columns.into(),
            Elements: node.elements.into(),
            StructMembers: node.members.into(),
            Bytes: (node.numbers() as u32).saturating_mul(4),
            DefaultValue: self.pointer(node.default).cast(),
        }
    }

    /// Describes a constant once for each register set that it is in, as far as there is room. A count of 0 asks for
    /// how many there are.
    ///
    /// # Safety
    /// As for [`Self::find`]. `count` is NULL or a number, and `descs` is NULL or has room for that many, and for one.
    pub unsafe fn describe_all(&self, handle: D3DXHANDLE, descs: *mut D3DXCONSTANT_DESC, count: *mut u32) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            let first = self.require(handle)?;
            let total = self.tree.with_twins(first).count() as u32;
            let room = if descs.is_null() { 0 } else { args::optional(count).unwrap_or(1).min(total) };
            if !descs.is_null() {
                for (index, node) in self.tree.with_twins(first).take(room.max(1) as usize).enumerate() {
                    descs.add(index).write_unaligned(self.describe(&self.tree.nodes[node]));
                }
            }
            args::write_if_given(count, if room == 0 { total } else { room });
        }
        Ok(())
    }

    /// A member of `parent`, or one of the table's own constants if that is NULL.
    ///
    /// # Safety
    /// As for [`Self::find`].
    pub unsafe fn by_index(&self, parent: D3DXHANDLE, index: u32) -> Option<usize> {
        if parent.is_null() {
            return (0..self.tree.constants().len()).nth(index as usize);
        }
        // SAFETY: the caller's promise.
        self.tree.members(unsafe { self.find(parent) }?).nth(index as usize)
    }

    /// # Safety
    /// As for [`Self::find`], and `name` is NULL or a string.
    pub unsafe fn by_name(&self, parent: D3DXHANDLE, name: *const c_char) -> Option<usize> {
        // SAFETY: the caller's promise.
        unsafe {
            let parent = if parent.is_null() { None } else { Some(self.find(parent)?) };
            self.tree.find(parent, crate::text::optional_name(name)?.to_bytes())
        }
    }

    pub fn set_defaults(&self, registers: &mut impl Registers) -> Result {
        for node in self.tree.constants().iter().filter(|node| node.register_set != RegisterSet::Sampler) {
            let size = node.register_set.words();
            if let Some(words) = node.default.and_then(|offset| self.words.get(offset / 4..)) {
                let count = node.registers.len().min(words.len() / size);
                registers.write(node.register_set, node.registers.start, &words[..count * size])?;
            }
        }
        Ok(())
    }

    /// # Safety
    /// As for [`Self::find`], and `given` is NULL or points at what [`Values`] says is read.
    #[inline]
    pub unsafe fn set(&self, handle: D3DXHANDLE, given: Given, registers: &mut impl Registers) -> Result {
        // SAFETY: the caller's promise.
        let node = unsafe { self.require(handle) }?;
        let Given { number, grouping, count, place } = given;
        let count = count as usize;
        match place {
            _ if count == 0 => Ok(()),
            Place::Array(start) => {
                args::required("the value", start)?;
                // SAFETY: as above.
                let read = |index| unsafe { start.add(index).read_unaligned() };
                Values { number, grouping, count, read }.store(&self.tree, node, registers)
            }
            Place::Pointers(start) => {
                args::required("ppMatrix", start)?;
                // SAFETY: as above.
                let matrix = |index| unsafe { start.add(index).read_unaligned() }.cast::<u32>();
                if let Some(index) =
                    (0..count.min(self.tree.nodes[node].numbers())).find(|&index| matrix(index).is_null())
                {
                    return Err(invalid!("ppMatrix[{index}] is NULL"));
                }
                // SAFETY: as above.
                let read = |index: usize| unsafe { matrix(index / 16).add(index % 16).read_unaligned() };
                Values { number, grouping, count, read }.store(&self.tree, node, registers)
            }
        }
    }
}

/// Defines the methods that both interfaces have, for a class with a field `constants` and a method `registers`.
/// The setters of a constant table also take a device, which is passed on to that method.
macro_rules! constant_methods {
    ($class:ty, $device:tt) => {
        unsafe extern "C" fn GetDesc(this: *mut Boxed<$class>, desc: *mut D3DXCONSTANTTABLE_DESC) -> HRESULT {
            // SAFETY: a method is called on a living object of its class, with the arguments that D3DX documents.
            guard("GetDesc", || unsafe { args::write("pDesc", desc, || Ok(Boxed::value(this).constants.desc())) })
        }

        unsafe extern "C" fn GetConstantDesc(
            this: *mut Boxed<$class>,
            constant: D3DXHANDLE,
            descs: *mut D3DXCONSTANT_DESC,
            count: *mut u32,
        ) -> HRESULT {
            // SAFETY: as above.
            guard("GetConstantDesc", || unsafe { Boxed::value(this).constants.describe_all(constant, descs, count) })
        }

        unsafe extern "C" fn GetConstant(this: *mut Boxed<$class>, parent: D3DXHANDLE, index: u32) -> D3DXHANDLE {
            // SAFETY: as above.
            guard("GetConstant", || unsafe {
                let constants = &Boxed::value(this).constants;
                Ok(Plain(constants.handle(constants.by_index(parent, index))))
            })
        }

        unsafe extern "C" fn GetConstantByName(
            this: *mut Boxed<$class>,
            parent: D3DXHANDLE,
            name: *const c_char,
        ) -> D3DXHANDLE {
            // SAFETY: as above.
            guard("GetConstantByName", || unsafe {
                let constants = &Boxed::value(this).constants;
                Ok(Plain(constants.handle(constants.by_name(parent, name))))
            })
        }

        unsafe extern "C" fn GetConstantElement(this: *mut Boxed<$class>, array: D3DXHANDLE, index: u32) -> D3DXHANDLE {
            // SAFETY: as above.
            guard("GetConstantElement", || unsafe {
                let constants = &Boxed::value(this).constants;
                let element = constants.find(array).and_then(|array| constants.tree.element(array, index as usize));
                Ok(Plain(constants.handle(element)))
            })
        }

        constant_methods! { @setters $class, $device
            // The method and its arguments: the numbers' type, their grouping, their count and where they are.
            SetValue(data: *const c_void, size: u32): Own, Loose, size / 4, Array(data);
            SetBool(value: BOOL): Bool, Loose, 1, Array(&raw const value);
            SetBoolArray(values: *const BOOL, count: u32): Bool, Loose, count, Array(values);
            SetInt(value: i32): Int, Loose, 1, Array(&raw const value);
            SetIntArray(values: *const i32, count: u32): Int, Loose, count, Array(values);
            SetFloat(value: f32): Float, Loose, 1, Array(&raw const value);
            SetFloatArray(values: *const f32, count: u32): Float, Loose, count, Array(values);
            SetVector(vector: *const D3DXVECTOR4): Float, Vectors, 1, Array(vector);
            SetVectorArray(vectors: *const D3DXVECTOR4, count: u32): Float, Vectors, count, Array(vectors);
            SetMatrix(matrix: *const D3DXMATRIX): Float, Matrices, 1, Array(matrix);
            SetMatrixArray(matrices: *const D3DXMATRIX, count: u32): Float, Matrices, count, Array(matrices);
            SetMatrixPointerArray(matrices: *mut *const D3DXMATRIX, count: u32):
                Float, Scattered, count, Pointers(matrices);
            SetMatrixTranspose(matrix: *const D3DXMATRIX): Float, Transposed, 1, Array(matrix);
            SetMatrixTransposeArray(matrices: *const D3DXMATRIX, count: u32): Float, Transposed, count, Array(matrices);
            SetMatrixTransposePointerArray(matrices: *mut *const D3DXMATRIX, count: u32):
                Float, Transposed, count, Pointers(matrices);
        }
    };
    (
        @setters $class:ty, $device:tt
        $($name:ident $arguments:tt: $number:ident, $grouping:ident, $count:expr, $place:ident $start:tt;)*
    ) => {
        $(constant_methods!(@setter $class, $device $name $arguments: $number, $grouping, $count, $place $start);)*
    };
    (
        @setter $class:ty, ($($device:ident: $device_type:ty)?) $name:ident($($argument:ident: $type:ty),*):
        $number:ident, $grouping:ident, $count:expr, $place:ident($start:expr)
    ) => {
        unsafe extern "C" fn $name(
            this: *mut Boxed<$class>,
            $($device: $device_type,)?
            constant: D3DXHANDLE,
            $($argument: $type),*
        ) -> HRESULT {
            let place = Place::$place($start.cast());
            let given = Given { number: Number::$number, grouping: Grouping::$grouping, count: $count, place };
            // SAFETY: a method is called on a living object of its class, with the arguments that D3DX documents.
            guard(stringify!($name), || unsafe {
                let object = Boxed::value(this);
                object.constants.set(constant, given, &mut object.registers($($device)?)?)
            })
        }
    };
}

pub(super) use constant_methods;
