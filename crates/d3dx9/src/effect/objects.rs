//! The methods of `ID3DXBaseEffect` for strings, textures and shaders, and for a value of any type as bytes.
//!
//! In each `unsafe` block here, `this` is a living effect or compiler, and the pointers are as the header says.

use std::ffi::{CStr, c_char, c_void};
use std::ptr;

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Header;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_compiler::constant_table::{BaseType, Class};
use d3d9_wgpu_compiler::effect::Grid;
use d3d9_wgpu_safe::{BaseTexture, Object};
use d3d9_wgpu_sys::d3dx9::D3DXHANDLE;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_FAIL, HRESULT, IDirect3DBaseTexture9, IDirect3DPixelShader9, IDirect3DVertexShader9, invalid};

use super::blocks::Recorder;
use super::lookups::{catalog, parameter};
use super::parameter::Parameter;
use super::storage::Held;
use crate::text::optional_name;

/// What C sees of an object. A texture or a shader comes with a reference.
fn lend(object: Held) -> *mut c_void {
    match object {
        // The storage keeps the string.
        Held::String(text) => text.as_ptr().cast_mut().cast(),
        Held::Texture(Some(texture)) => texture.into_raw().cast(),
        Held::Shader(Some(code)) => match (&code.vertex_shader, &code.pixel_shader) {
            (Some(shader), _) => shader.as_com().clone().into_raw().cast(),
            (_, Some(shader)) => shader.as_com().clone().into_raw().cast(),
            _ => ptr::null_mut(),
        },
        _ => ptr::null_mut(),
    }
}

/// A string or a texture from C.
unsafe fn receive(base: BaseType, pointer: *const c_void) -> Held {
    match base {
        BaseType::String => Held::String(unsafe { optional_name(pointer.cast()) }.unwrap_or_default().into()),
        _ => Held::Texture(unsafe { BaseTexture::from_borrowed(pointer.cast_mut().cast()) }),
    }
}

impl Parameter {
    /// Where its object is, if it is one object of a type that `fits`.
    #[inline]
    fn object(&self, what: &str, fits: impl Fn(BaseType) -> bool) -> Result<usize> {
        if self.elements == 0 && fits(self.declaration.base) { Ok(self.start.objects) } else { Err(self.is_not(what)) }
    }

    #[inline]
    fn require_bytes(&self, size: u32) -> Result {
        match self.size() {
            _ if self.declaration.base.is_sampler() => Err(invalid!("{self} has no value, only states")),
            needed if needed > size as usize => Err(invalid!("{self} has {needed} bytes, and the size is {size}")),
            _ => Ok(()),
        }
    }

    /// A `BOOL` is kept as 0 or 1.
    #[inline]
    unsafe fn set_words(&self, recorder: &Recorder, base: BaseType, range: std::ops::Range<usize>, data: *const u32) {
        let word = |position| unsafe { data.add(position).read_unaligned() };
        match base {
            BaseType::Bool => recorder.set_numbers(&self.storage, range, |position| u32::from(word(position) != 0)),
            _ => recorder.set_numbers(&self.storage, range, word),
        }
    }
}

pub unsafe extern "C" fn SetValue(this: *mut Header, handle: D3DXHANDLE, data: *const c_void, size: u32) -> HRESULT {
    guard("SetValue", || unsafe {
        let recorder = &catalog(this).recorder;
        let parameter = parameter(this, handle)?;
        parameter.require_bytes(size)?;
        let mut data = args::required("pData", data.cast::<u8>())?.as_ptr();
        if parameter.extent.objects == 0 {
            let start = parameter.start.numbers;
            parameter.set_words(
                recorder,
                parameter.declaration.base,
                start..start + parameter.extent.numbers,
                data.cast(),
            );
            return Ok(());
        }
        let mut can_be_set = true;
        parameter.for_each_leaf(|leaf, _| {
            can_be_set &= leaf.base.is_numeric() || leaf.base.is_texture() || leaf.base == BaseType::String;
        });
        if !can_be_set {
            return Err(Error::new(E_FAIL, format_args!("{parameter} has a shader or a sampler, which cannot be set")));
        }
        parameter.for_each_leaf(|leaf, start| {
            let numbers = leaf.element_extent().numbers;
            if leaf.class == Class::Object {
                let object = receive(leaf.base, data.cast::<*const c_void>().read_unaligned());
                recorder.set_object(&parameter.storage, start.objects, object);
                data = data.add(size_of::<usize>());
            } else {
                parameter.set_words(recorder, leaf.base, start.numbers..start.numbers + numbers, data.cast());
                data = data.add(4 * numbers);
            }
        });
        Ok(())
    })
}

pub unsafe extern "C" fn GetValue(this: *mut Header, handle: D3DXHANDLE, data: *mut c_void, size: u32) -> HRESULT {
    guard("GetValue", || unsafe {
        let parameter = parameter(this, handle)?;
        parameter.require_bytes(size)?;
        let mut data = args::required("pData", data.cast::<u8>())?;
        parameter.for_each_leaf(|leaf, start| {
            if leaf.class == Class::Object {
                data.cast().write_unaligned(lend(parameter.storage.object(start.objects)));
                data = data.add(size_of::<usize>());
            } else {
                let numbers = &parameter.storage.numbers[start.numbers..][..leaf.element_extent().numbers];
                args::copy_out(numbers, data);
                data = data.add(size_of_val(numbers));
            }
        });
        Ok(())
    })
}

/// The bytes are registers as a shader has them by default: four words for a vector, and for any matrix four columns.
pub unsafe extern "C" fn SetRawValue(
    this: *mut Header,
    handle: D3DXHANDLE,
    data: *const c_void,
    offset: u32,
    size: u32,
) -> HRESULT {
    guard("SetRawValue", || unsafe {
        let recorder = &catalog(this).recorder;
        let parameter = parameter(this, handle)?;
        if parameter.extent.objects != 0 {
            return Err(parameter.is_not("of numbers"));
        }
        if !offset.is_multiple_of(4) || !size.is_multiple_of(4) {
            return Err(invalid!("the offset {offset} and the size {size} are not both whole words"));
        }
        let data = args::required("pData", data.cast::<u32>())?;
        let given = offset as usize / 4..offset as usize / 4 + size as usize / 4;
        let mut first_lane = 0;
        parameter.for_each_leaf(|leaf, start| {
            let grid = Grid::new(leaf, 1);
            let lanes =
                first_lane..first_lane + if matches!(leaf.class, Class::Scalar | Class::Vector) { 4 } else { 16 };
            for lane in lanes.start.max(given.start)..lanes.end.min(given.end) {
                if let Some(position) = grid.packed(lane - lanes.start).map(|packed| start.numbers + packed) {
                    let word = data.add(lane - given.start).read_unaligned();
                    recorder.set_numbers(&parameter.storage, position..position + 1, |_| word);
                }
            }
            first_lane = lanes.end;
        });
        Ok(())
    })
}

pub unsafe extern "C" fn SetString(this: *mut Header, handle: D3DXHANDLE, string: *const c_char) -> HRESULT {
    guard("SetString", || unsafe {
        let parameter = parameter(this, handle)?;
        let index = parameter.object("one string", |base| base == BaseType::String)?;
        let string = CStr::from_ptr(args::required("pString", string)?.as_ptr());
        catalog(this).recorder.set_object(&parameter.storage, index, Held::String(string.into()));
        Ok(())
    })
}

pub unsafe extern "C" fn SetTexture(
    this: *mut Header,
    handle: D3DXHANDLE,
    texture: *mut IDirect3DBaseTexture9,
) -> HRESULT {
    guard("SetTexture", || unsafe {
        let parameter = parameter(this, handle)?;
        let index = parameter.object("one texture", BaseType::is_texture)?;
        catalog(this).recorder.set_object(
            &parameter.storage,
            index,
            Held::Texture(BaseTexture::from_borrowed(texture)),
        );
        Ok(())
    })
}

unsafe fn get<T>(
    this: *mut Header,
    handle: D3DXHANDLE,
    output: *mut *mut T,
    what: &str,
    fits: fn(BaseType) -> bool,
) -> Result {
    let find = || {
        let parameter = unsafe { parameter(this, handle) }?;
        Ok(lend(parameter.storage.object(parameter.object(what, fits)?)).cast())
    };
    unsafe { args::write("the output", output, find) }
}

pub unsafe extern "C" fn GetString(this: *mut Header, handle: D3DXHANDLE, string: *mut *const c_char) -> HRESULT {
    let string: *mut *mut c_char = string.cast();
    guard("GetString", || unsafe { get(this, handle, string, "one string", |base| base == BaseType::String) })
}

pub unsafe extern "C" fn GetTexture(
    this: *mut Header,
    handle: D3DXHANDLE,
    texture: *mut *mut IDirect3DBaseTexture9,
) -> HRESULT {
    guard("GetTexture", || unsafe { get(this, handle, texture, "one texture", BaseType::is_texture) })
}

pub unsafe extern "C" fn GetPixelShader(
    this: *mut Header,
    handle: D3DXHANDLE,
    shader: *mut *mut IDirect3DPixelShader9,
) -> HRESULT {
    let fits = |base| base == BaseType::PixelShader;
    guard("GetPixelShader", || unsafe { get(this, handle, shader, "one pixel shader", fits) })
}

pub unsafe extern "C" fn GetVertexShader(
    this: *mut Header,
    handle: D3DXHANDLE,
    shader: *mut *mut IDirect3DVertexShader9,
) -> HRESULT {
    let fits = |base| base == BaseType::VertexShader;
    guard("GetVertexShader", || unsafe { get(this, handle, shader, "one vertex shader", fits) })
}

/// Like Microsoft's, it checks the range and goes on sending the whole array.
pub unsafe extern "C" fn SetArrayRange(this: *mut Header, handle: D3DXHANDLE, _first: u32, last: u32) -> HRESULT {
    guard("SetArrayRange", || {
        let parameter = unsafe { parameter(this, handle) }?;
        if last as usize > parameter.elements { Err(invalid!("{parameter} has no element {last}")) } else { Ok(()) }
    })
}
