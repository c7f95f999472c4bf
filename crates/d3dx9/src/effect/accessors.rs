//! The methods of `ID3DXBaseEffect` that set and get numbers. `values` has the rules.
//!
//! In each `unsafe` block here, `this` is a living effect or compiler, and the pointers are as the header says.

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Header;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_compiler::constant_table::BaseType;
use d3d9_wgpu_sys::d3dx9::{D3DXHANDLE, D3DXMATRIX, D3DXVECTOR4};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{BOOL, HRESULT};

use super::lookups::{catalog, parameter};
use super::values::{Matrix, Order};

#[inline(always)]
unsafe fn set_scalar(this: *mut Header, handle: D3DXHANDLE, from: BaseType, bits: u32) -> Result {
    unsafe { parameter(this, handle)?.set_scalar(&catalog(this).recorder, from, bits) }
}

unsafe fn get_scalar(this: *mut Header, handle: D3DXHANDLE, to: BaseType, output: *mut u32) -> Result {
    unsafe { args::write("the output", output, || parameter(this, handle)?.scalar(to)) }
}

unsafe fn set_array(this: *mut Header, handle: D3DXHANDLE, from: BaseType, values: *const u32, count: u32) -> Result {
    let parameter = unsafe { parameter(this, handle) }?;
    let values = unsafe { args::slice("the array", values, parameter.array_length(count)?) }?;
    parameter.set_array(&unsafe { catalog(this) }.recorder, values.len(), from, |position| values[position]);
    Ok(())
}

unsafe fn get_array(this: *mut Header, handle: D3DXHANDLE, to: BaseType, values: *mut u32, count: u32) -> Result {
    let parameter = unsafe { parameter(this, handle) }?;
    unsafe { fill(values, parameter.array(to).take(parameter.array_length(count)?)) }
}

unsafe fn fill<T>(output: *mut T, items: impl Iterator<Item = T>) -> Result {
    let output = args::required("the output", output)?;
    for (position, item) in items.enumerate() {
        unsafe { output.add(position).write_unaligned(item) };
    }
    Ok(())
}

pub unsafe extern "C" fn SetBool(this: *mut Header, handle: D3DXHANDLE, value: BOOL) -> HRESULT {
    guard("SetBool", || unsafe { set_scalar(this, handle, BaseType::Bool, u32::from(value != 0)) })
}

pub unsafe extern "C" fn SetInt(this: *mut Header, handle: D3DXHANDLE, value: i32) -> HRESULT {
    guard("SetInt", || unsafe { set_scalar(this, handle, BaseType::Int, value.cast_unsigned()) })
}

pub unsafe extern "C" fn SetFloat(this: *mut Header, handle: D3DXHANDLE, value: f32) -> HRESULT {
    guard("SetFloat", || unsafe { set_scalar(this, handle, BaseType::Float, value.to_bits()) })
}

pub unsafe extern "C" fn GetBool(this: *mut Header, handle: D3DXHANDLE, value: *mut BOOL) -> HRESULT {
    guard("GetBool", || unsafe { get_scalar(this, handle, BaseType::Bool, value.cast()) })
}

pub unsafe extern "C" fn GetInt(this: *mut Header, handle: D3DXHANDLE, value: *mut i32) -> HRESULT {
    guard("GetInt", || unsafe { get_scalar(this, handle, BaseType::Int, value.cast()) })
}

pub unsafe extern "C" fn GetFloat(this: *mut Header, handle: D3DXHANDLE, value: *mut f32) -> HRESULT {
    guard("GetFloat", || unsafe { get_scalar(this, handle, BaseType::Float, value.cast()) })
}

pub unsafe extern "C" fn SetBoolArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    values: *const BOOL,
    count: u32,
) -> HRESULT {
    guard("SetBoolArray", || unsafe { set_array(this, handle, BaseType::Bool, values.cast(), count) })
}

pub unsafe extern "C" fn SetIntArray(this: *mut Header, handle: D3DXHANDLE, values: *const i32, count: u32) -> HRESULT {
    guard("SetIntArray", || unsafe { set_array(this, handle, BaseType::Int, values.cast(), count) })
}

pub unsafe extern "C" fn SetFloatArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    values: *const f32,
    count: u32,
) -> HRESULT {
    guard("SetFloatArray", || unsafe { set_array(this, handle, BaseType::Float, values.cast(), count) })
}

pub unsafe extern "C" fn GetBoolArray(this: *mut Header, handle: D3DXHANDLE, values: *mut BOOL, count: u32) -> HRESULT {
    guard("GetBoolArray", || unsafe { get_array(this, handle, BaseType::Bool, values.cast(), count) })
}

pub unsafe extern "C" fn GetIntArray(this: *mut Header, handle: D3DXHANDLE, values: *mut i32, count: u32) -> HRESULT {
    guard("GetIntArray", || unsafe { get_array(this, handle, BaseType::Int, values.cast(), count) })
}

pub unsafe extern "C" fn GetFloatArray(this: *mut Header, handle: D3DXHANDLE, values: *mut f32, count: u32) -> HRESULT {
    guard("GetFloatArray", || unsafe { get_array(this, handle, BaseType::Float, values.cast(), count) })
}

pub unsafe extern "C" fn SetVector(this: *mut Header, handle: D3DXHANDLE, vector: *const D3DXVECTOR4) -> HRESULT {
    guard("SetVector", || unsafe {
        parameter(this, handle)?.set_vector(&catalog(this).recorder, args::read("pVector", vector.cast())?)
    })
}

pub unsafe extern "C" fn GetVector(this: *mut Header, handle: D3DXHANDLE, vector: *mut D3DXVECTOR4) -> HRESULT {
    guard("GetVector", || unsafe { args::write("pVector", vector.cast(), || parameter(this, handle)?.vector()) })
}

pub unsafe extern "C" fn SetVectorArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    vectors: *const D3DXVECTOR4,
    count: u32,
) -> HRESULT {
    guard("SetVectorArray", || unsafe {
        let parameter = parameter(this, handle)?;
        parameter.require_vectors(count as usize)?;
        parameter.set_vectors(&catalog(this).recorder, &args::slice("pVector", vectors.cast(), count as usize)?);
        Ok(())
    })
}

pub unsafe extern "C" fn GetVectorArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    vectors: *mut D3DXVECTOR4,
    count: u32,
) -> HRESULT {
    guard("GetVectorArray", || unsafe {
        if count == 0 {
            return Ok(());
        }
        let parameter = parameter(this, handle)?;
        parameter.require_vectors(count as usize)?;
        fill(vectors.cast(), (0..count as usize).map(|element| parameter.vector_element(element)))
    })
}

#[inline(always)]
unsafe fn set_matrix(this: *mut Header, handle: D3DXHANDLE, matrix: *const Matrix, order: Order) -> Result {
    let parameter = unsafe { parameter(this, handle) }?;
    parameter.require_one_matrix()?;
    unsafe { parameter.set_matrix(&catalog(this).recorder, 0, &args::read("pMatrix", matrix)?, order) };
    Ok(())
}

unsafe fn get_matrix(this: *mut Header, handle: D3DXHANDLE, matrix: *mut Matrix, order: Order) -> Result {
    unsafe { args::write("pMatrix", matrix, || parameter(this, handle)?.matrix(order)) }
}

/// The caller's matrices.
#[derive(Clone, Copy)]
enum Matrices {
    Array(*const D3DXMATRIX),
    Pointers(*const *const D3DXMATRIX),
}

impl Matrices {
    /// Where each is. NULL is refused before the first is given.
    unsafe fn addresses(self, count: usize) -> Result<impl Iterator<Item = *mut Matrix>> {
        let address = move |element: usize| match self {
            Self::Array(matrices) if !matrices.is_null() => unsafe { matrices.add(element) },
            Self::Pointers(pointers) if !pointers.is_null() => unsafe { pointers.add(element).read_unaligned() },
            _ => std::ptr::null(),
        };
        if (0..count).any(|element| address(element).is_null()) {
            return Err(args::null("a matrix"));
        }
        Ok((0..count).map(move |element| address(element).cast_mut().cast()))
    }
}

#[inline(always)]
unsafe fn set_matrices(this: *mut Header, handle: D3DXHANDLE, matrices: Matrices, count: u32, order: Order) -> Result {
    let parameter = unsafe { parameter(this, handle) }?;
    parameter.require_matrices(count as usize)?;
    for (element, address) in unsafe { matrices.addresses(count as usize) }?.enumerate() {
        unsafe { parameter.set_matrix(&catalog(this).recorder, element, &address.read_unaligned(), order) };
    }
    Ok(())
}

unsafe fn get_matrices(this: *mut Header, handle: D3DXHANDLE, matrices: Matrices, count: u32, order: Order) -> Result {
    if count == 0 {
        return Ok(());
    }
    let parameter = unsafe { parameter(this, handle) }?;
    parameter.require_matrices(count as usize)?;
    for (element, address) in unsafe { matrices.addresses(count as usize) }?.enumerate() {
        unsafe { address.write_unaligned(parameter.matrix_element(element, order)) };
    }
    Ok(())
}

pub unsafe extern "C" fn SetMatrix(this: *mut Header, handle: D3DXHANDLE, matrix: *const D3DXMATRIX) -> HRESULT {
    guard("SetMatrix", || unsafe { set_matrix(this, handle, matrix.cast(), Order::Rows) })
}

pub unsafe extern "C" fn SetMatrixArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    matrices: *const D3DXMATRIX,
    count: u32,
) -> HRESULT {
    let matrices = Matrices::Array(matrices);
    guard("SetMatrixArray", || unsafe { set_matrices(this, handle, matrices, count, Order::Rows) })
}

pub unsafe extern "C" fn SetMatrixPointerArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    matrices: *mut *const D3DXMATRIX,
    count: u32,
) -> HRESULT {
    let matrices = Matrices::Pointers(matrices);
    guard("SetMatrixPointerArray", || unsafe { set_matrices(this, handle, matrices, count, Order::Rows) })
}

pub unsafe extern "C" fn GetMatrix(this: *mut Header, handle: D3DXHANDLE, matrix: *mut D3DXMATRIX) -> HRESULT {
    guard("GetMatrix", || unsafe { get_matrix(this, handle, matrix.cast(), Order::Rows) })
}

pub unsafe extern "C" fn GetMatrixArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    matrices: *mut D3DXMATRIX,
    count: u32,
) -> HRESULT {
    let matrices = Matrices::Array(matrices);
    guard("GetMatrixArray", || unsafe { get_matrices(this, handle, matrices, count, Order::Rows) })
}

pub unsafe extern "C" fn GetMatrixPointerArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    matrices: *mut *mut D3DXMATRIX,
    count: u32,
) -> HRESULT {
    let matrices = Matrices::Pointers(matrices.cast());
    guard("GetMatrixPointerArray", || unsafe { get_matrices(this, handle, matrices, count, Order::Rows) })
}

pub unsafe extern "C" fn SetMatrixTranspose(
    this: *mut Header,
    handle: D3DXHANDLE,
    matrix: *const D3DXMATRIX,
) -> HRESULT {
    guard("SetMatrixTranspose", || unsafe { set_matrix(this, handle, matrix.cast(), Order::Transposed) })
}

pub unsafe extern "C" fn SetMatrixTransposeArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    matrices: *const D3DXMATRIX,
    count: u32,
) -> HRESULT {
    let matrices = Matrices::Array(matrices);
    guard("SetMatrixTransposeArray", || unsafe { set_matrices(this, handle, matrices, count, Order::Transposed) })
}

pub unsafe extern "C" fn SetMatrixTransposePointerArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    matrices: *mut *const D3DXMATRIX,
    count: u32,
) -> HRESULT {
    let matrices = Matrices::Pointers(matrices);
    guard("SetMatrixTransposePointerArray", || unsafe {
        set_matrices(this, handle, matrices, count, Order::Transposed)
    })
}

pub unsafe extern "C" fn GetMatrixTranspose(this: *mut Header, handle: D3DXHANDLE, matrix: *mut D3DXMATRIX) -> HRESULT {
    guard("GetMatrixTranspose", || unsafe { get_matrix(this, handle, matrix.cast(), Order::Transposed) })
}

pub unsafe extern "C" fn GetMatrixTransposeArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    matrices: *mut D3DXMATRIX,
    count: u32,
) -> HRESULT {
    let matrices = Matrices::Array(matrices);
    guard("GetMatrixTransposeArray", || unsafe { get_matrices(this, handle, matrices, count, Order::Transposed) })
}

pub unsafe extern "C" fn GetMatrixTransposePointerArray(
    this: *mut Header,
    handle: D3DXHANDLE,
    matrices: *mut *mut D3DXMATRIX,
    count: u32,
) -> HRESULT {
    let matrices = Matrices::Pointers(matrices.cast());
    guard("GetMatrixTransposePointerArray", || unsafe {
        get_matrices(this, handle, matrices, count, Order::Transposed)
    })
}
