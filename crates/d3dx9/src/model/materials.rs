//! Materials and effect instances as the application sees them: arrays of structs that point at strings and values.

use std::ffi::{CStr, CString, c_char};
use std::ptr;

use d3d9_wgpu_assets::xfile::MAX_OBJECTS;
use d3d9_wgpu_assets::xfile::model::{Effect, EffectDefault, Material};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_sys::d3dx9::{D3DXEFFECTDEFAULT, D3DXEFFECTINSTANCE, D3DXMATERIAL};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;

use crate::buffer::Buffer;
use crate::text;

/// Lays out a buffer that holds an array, and then all that the array points at.
struct Packer {
    /// NULL while the size is being measured.
    start: *mut u8,
    size: usize,
}

impl Packer {
    /// Packs twice: first to measure the buffer, and then into it. `items` must place the same things both times.
    fn pack<T>(count: usize, items: impl Fn(&mut Self) -> Vec<T>) -> Result<Shared<Buffer>> {
        let array_size = count * size_of::<T>();
        let mut measuring = Self { start: ptr::null_mut(), size: array_size };
        items(&mut measuring);

        let buffer = Buffer::zeroed(measuring.size)?;
        let array = items(&mut Self { start: buffer.start(), size: array_size });
        Self { start: buffer.start(), size: 0 }.place(&array[..count]);
        Ok(buffer)
    }

    /// Gives the address of a copy, which is aligned for a pointer.
    fn place<T>(&mut self, items: &[T]) -> *mut T {
        let offset = self.size.next_multiple_of(align_of::<usize>());
        self.size = offset + size_of_val(items);
        let Some(start) = ptr::NonNull::new(self.start) else { return ptr::null_mut() };
        // SAFETY: the buffer was measured by these same steps.
        unsafe {
            args::copy_out(items, start.add(offset));
            start.add(offset).as_ptr().cast()
        }
    }

    fn place_string(&mut self, string: Option<&CStr>) -> *mut c_char {
        string.map_or(ptr::null_mut(), |string| self.place(string.to_bytes_with_nul()).cast())
    }

    fn place_effect(&mut self, effect: &Effect) -> D3DXEFFECTINSTANCE {
        let place_default = |default: &EffectDefault| D3DXEFFECTDEFAULT {
            pParamName: self.place_string(Some(&default.name)),
            Type: default.kind,
            NumBytes: default.value.len() as u32,
            pValue: self.place(&default.value).cast(),
        };
        let defaults: Vec<_> = effect.defaults.iter().map(place_default).collect();
        D3DXEFFECTINSTANCE {
            pEffectFilename: self.place_string(effect.file.as_deref()),
            NumDefaults: defaults.len() as u32,
            pDefaults: self.place(&defaults),
        }
    }
}

/// An array of `D3DXMATERIAL`, unless there are none.
pub fn material_buffer(materials: &[Material]) -> Result<Option<Shared<Buffer>>> {
    let items = |packer: &mut Packer| {
        let place = |material: &Material| D3DXMATERIAL {
            MatD3D: material.colors,
            pTextureFilename: packer.place_string(material.texture.as_deref()),
        };
        materials.iter().map(place).collect()
    };
    (!materials.is_empty()).then(|| Packer::pack(materials.len(), items)).transpose()
}

/// An array of `D3DXEFFECTINSTANCE`, one for each material, unless there are none.
pub fn effect_buffer(materials: &[Material]) -> Result<Option<Shared<Buffer>>> {
    let items = |packer: &mut Packer| {
        materials.iter().map(|material| packer.place_effect(&material.effect_or_stand_in())).collect()
    };
    (!materials.is_empty()).then(|| Packer::pack(materials.len(), items)).transpose()
}

/// # Safety
/// `string` is NULL or a string.
unsafe fn copy_string(string: *const c_char) -> Option<CString> {
    // SAFETY: the caller's promise.
    unsafe { text::optional_name(string) }.map(CStr::to_owned)
}

/// An instance that names no effect file is a stand-in, and gives `None`.
///
/// # Safety
/// The instance's pointers are as D3DX documents them.
unsafe fn copy_effect(instance: &D3DXEFFECTINSTANCE) -> Result<Option<Effect>> {
    // SAFETY: the caller's promise.
    unsafe {
        let Some(file) = copy_string(instance.pEffectFilename) else { return Ok(None) };
        let mut defaults = Vec::new();
        for default in args::slice("pDefaults", instance.pDefaults, instance.NumDefaults as usize)?.iter() {
            defaults.push(EffectDefault {
                name: copy_string(default.pParamName).unwrap_or_default(),
                kind: default.Type,
                value: args::slice("pValue", default.pValue.cast::<u8>(), default.NumBytes as usize)?.into_owned(),
            });
        }
        Ok(Some(Effect { file: Some(file), defaults }))
    }
}

/// The application's materials. With no array of them, each is the default.
///
/// # Safety
/// Each array is NULL, or has `count` items whose pointers are as D3DX documents them.
pub unsafe fn copy_materials(
    materials: *const D3DXMATERIAL,
    effects: *const D3DXEFFECTINSTANCE,
    count: u32,
) -> Result<Vec<Material>> {
    if count as usize > MAX_OBJECTS {
        return Err(invalid!("{count} materials are more than the {MAX_OBJECTS} objects that a file can have"));
    }
    if materials.is_null() {
        return Ok(vec![Material::default(); count as usize]);
    }
    let mut copies = Vec::new();
    // SAFETY: the caller's promise.
    unsafe {
        for (index, material) in args::slice("pMaterials", materials, count as usize)?.iter().enumerate() {
            let effect = if effects.is_null() { None } else { copy_effect(&effects.add(index).read_unaligned())? };
            copies.push(Material { colors: material.MatD3D, texture: copy_string(material.pTextureFilename), effect });
        }
    }
    Ok(copies)
}
