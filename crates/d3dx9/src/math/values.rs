//! D3DX's structs of floats as glam's values, and back.

use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use glam::{Mat4, Quat, Vec2, Vec3, Vec4};

/// A type of the headers that has a twin to compute with.
///
/// # Safety
/// The two have one size, and any bits are a value of either.
pub unsafe trait Twin {
    type Value: Copy;
}

macro_rules! twins {
    ($($raw:ty => $value:ty,)*) => {$(
        const _: () = assert!(size_of::<$raw>() == size_of::<$value>());
        // SAFETY: both are only numbers, and their sizes are checked above.
        unsafe impl Twin for $raw {
            type Value = $value;
        }
    )*};
}

twins! {
    f32 => f32,
    D3DXFLOAT16 => u16,
    D3DXVECTOR2 => Vec2,
    D3DXVECTOR3 => Vec3,
    D3DXVECTOR4 => Vec4,
    D3DXPLANE => Vec4,
    D3DXCOLOR => Vec4,
    D3DXQUATERNION => Quat,
    D3DXMATRIX => Mat4,
}

/// Reads an argument that must be given.
///
/// # Safety
/// `pointer` is NULL or points at a `T`.
#[inline(always)]
pub unsafe fn load<T: Twin>(name: &str, pointer: *const T) -> Result<T::Value> {
    // SAFETY: a `T` is also its twin, and no alignment is assumed.
    unsafe { args::read(name, pointer.cast()) }
}

/// Reads an argument that may be NULL.
///
/// # Safety
/// As for [`load`].
#[inline(always)]
pub unsafe fn load_optional<T: Twin>(pointer: *const T) -> Option<T::Value> {
    // SAFETY: as in `load`.
    unsafe { args::optional(pointer.cast()) }
}

/// Fills an output that may be NULL.
///
/// # Safety
/// `pointer` is NULL or has room for a `T`.
#[inline(always)]
pub unsafe fn store<T: Twin>(pointer: *mut T, value: T::Value) {
    // SAFETY: as in `load`.
    unsafe { args::write_if_given(pointer.cast(), value) }
}

/// The body of the export `name`, which writes what `compute` gives to `out` and returns `out`.
///
/// # Safety
/// As for [`store`].
#[inline(always)]
pub unsafe fn answer<T: Twin>(name: &'static str, out: *mut T, compute: impl FnOnce() -> Result<T::Value>) -> *mut T {
    // SAFETY: as in `load`.
    guard(name, || unsafe { args::write("out", out.cast(), compute) }.map(|()| Plain(out)))
}

/// What a row of `functions!` may take.
pub trait Argument {
    type Value;

    /// # Safety
    /// A pointer is NULL or points at a value.
    unsafe fn get(self, name: &str) -> Result<Self::Value>;
}

impl Argument for f32 {
    type Value = Self;

    #[inline(always)]
    unsafe fn get(self, _: &str) -> Result<Self> {
        Ok(self)
    }
}

impl<T: Twin> Argument for *const T {
    type Value = T::Value;

    #[inline(always)]
    unsafe fn get(self, name: &str) -> Result<T::Value> {
        // SAFETY: the caller's promise.
        unsafe { load(name, self) }
    }
}

/// The arguments of an array form. The strides are in bytes.
pub struct Arrays<Input, Output> {
    pub out: *mut Output,
    pub out_stride: u32,
    pub values: *const Input,
    pub stride: u32,
    pub count: u32,
}

impl<Input: Twin, Output: Twin> Arrays<Input, Output> {
    /// Arrays with nothing between their items.
    pub fn packed(out: *mut Output, values: *const Input, count: u32) -> Self {
        Self { out, out_stride: size_of::<Output>() as u32, values, stride: size_of::<Input>() as u32, count }
    }

    /// The body of the export `name`, which sends each value through the function that `prepare` gives.
    ///
    /// # Safety
    /// Each array is NULL or has `count` items at its stride.
    #[inline(always)]
    pub unsafe fn map<Function>(self, name: &'static str, prepare: impl FnOnce() -> Result<Function>) -> *mut Output
    where
        Function: Fn(Input::Value) -> Output::Value,
    {
        guard(name, || {
            if self.count != 0 {
                let out = args::required("out", self.out)?.cast::<Output::Value>();
                let values = args::required("the input", self.values)?.cast::<Input::Value>();
                let function = prepare()?;
                for index in 0..self.count as usize {
                    // SAFETY: the index is inside both arrays.
                    unsafe {
                        let value = values.byte_add(index * self.stride as usize).read_unaligned();
                        out.byte_add(index * self.out_stride as usize).write_unaligned(function(value));
                    }
                }
            }
            Ok(Plain(self.out))
        })
    }
}
