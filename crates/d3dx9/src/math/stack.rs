//! `ID3DXMatrixStack`: the transform of the part that is being drawn, above those of the parts that it hangs from.

use std::cell::{Cell, RefCell};

use d3d9_wgpu_assets::math::matrix;
use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3dx9::{D3DXMATRIX, D3DXVECTOR3, ID3DXMatrixStack, ID3DXMatrixStackVtbl};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_OUTOFMEMORY, HRESULT};
use glam::{Mat4, vec3};
use once_cell::sync::Lazy;

use super::values::load;

prototypes!(D3DXCreateMatrixStack);

/// Programs keep what `GetTop` gave while they push a few more, so that many pushes move no matrix.
const FIRST_CAPACITY: usize = 64;

struct MatrixStack {
    /// It is never empty. Cells, since programs write through `GetTop`.
    levels: RefCell<Vec<Cell<Mat4>>>,
}

/// Where a new transform goes.
enum Place {
    Instead,
    Before,
    After,
}

type This = *mut Boxed<MatrixStack>;

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<MatrixStack>`.
unsafe impl Class for MatrixStack {
    type Interface = ID3DXMatrixStack;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXMatrixStackVtbl: {
                Pop Push LoadIdentity LoadMatrix MultMatrix MultMatrixLocal RotateAxis RotateAxisLocal
                RotateYawPitchRoll RotateYawPitchRollLocal Scale ScaleLocal Translate TranslateLocal GetTop
            })
        });
        *VTABLE
    }
}

impl MatrixStack {
    fn with_top<Output>(&self, body: impl FnOnce(&Cell<Mat4>) -> Output) -> Output {
        let levels = self.levels.borrow();
        body(&levels[levels.len() - 1])
    }

    fn change(&self, method: &'static str, place: Place, transform: Result<Mat4>) -> HRESULT {
        guard(method, || {
            let transform = transform?;
            self.with_top(|top| match place {
                Place::Instead => top.set(transform),
                Place::Before => top.set(top.get() * transform),
                Place::After => top.set(transform * top.get()),
            });
            Ok(())
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateMatrixStack(_flags: u32, stack: *mut *mut ID3DXMatrixStack) -> HRESULT {
    let make = || {
        let mut levels = Vec::with_capacity(FIRST_CAPACITY);
        levels.push(Cell::new(Mat4::IDENTITY));
        Ok(Shared::new(MatrixStack { levels: RefCell::new(levels) }).into_raw().cast())
    };
    // SAFETY: the output is NULL or has room for a pointer.
    guard("D3DXCreateMatrixStack", || unsafe { args::create("ppStack", stack, make) })
}

unsafe extern "C" fn Pop(this: This) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    let stack = unsafe { Boxed::value(this) };
    guard("Pop", || {
        let mut levels = stack.levels.borrow_mut();
        if levels.len() > 1 {
            levels.pop();
        }
        Ok(())
    })
}

unsafe extern "C" fn Push(this: This) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    let stack = unsafe { Boxed::value(this) };
    guard("Push", || {
        let top = stack.with_top(Cell::clone);
        let mut levels = stack.levels.borrow_mut();
        levels.try_reserve(1).map_err(|_| Error::new(E_OUTOFMEMORY, "there is no room for another matrix"))?;
        levels.push(top);
        Ok(())
    })
}

unsafe extern "C" fn GetTop(this: This) -> *mut D3DXMATRIX {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this) }.with_top(|top| top.as_ptr().cast())
}

unsafe extern "C" fn LoadIdentity(this: This) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this) }.change("LoadIdentity", Place::Instead, Ok(Mat4::IDENTITY))
}

unsafe extern "C" fn LoadMatrix(this: This, matrix: *const D3DXMATRIX) -> HRESULT {
    // SAFETY: a method is called on a living object of its class, and the argument is NULL or has its value.
    unsafe { Boxed::value(this).change("LoadMatrix", Place::Instead, load("matrix", matrix)) }
}

unsafe extern "C" fn MultMatrix(this: This, matrix: *const D3DXMATRIX) -> HRESULT {
    // SAFETY: a method is called on a living object of its class, and the argument is NULL or has its value.
    unsafe { Boxed::value(this).change("MultMatrix", Place::After, load("matrix", matrix)) }
}

unsafe extern "C" fn MultMatrixLocal(this: This, matrix: *const D3DXMATRIX) -> HRESULT {
    // SAFETY: a method is called on a living object of its class, and the argument is NULL or has its value.
    unsafe { Boxed::value(this).change("MultMatrixLocal", Place::Before, load("matrix", matrix)) }
}

unsafe extern "C" fn RotateAxis(this: This, axis: *const D3DXVECTOR3, angle: f32) -> HRESULT {
    // SAFETY: a method is called on a living object of its class, and the argument is NULL or has its value.
    unsafe {
        Boxed::value(this).change(
            "RotateAxis",
            Place::After,
            load("axis", axis).map(|axis| matrix::rotation_axis(axis, angle)),
        )
    }
}

unsafe extern "C" fn RotateAxisLocal(this: This, axis: *const D3DXVECTOR3, angle: f32) -> HRESULT {
    // SAFETY: a method is called on a living object of its class, and the argument is NULL or has its value.
    unsafe {
        Boxed::value(this).change(
            "RotateAxisLocal",
            Place::Before,
            load("axis", axis).map(|axis| matrix::rotation_axis(axis, angle)),
        )
    }
}

unsafe extern "C" fn RotateYawPitchRoll(this: This, yaw: f32, pitch: f32, roll: f32) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    unsafe {
        Boxed::value(this).change(
            "RotateYawPitchRoll",
            Place::After,
            Ok(matrix::rotation_yaw_pitch_roll(yaw, pitch, roll)),
        )
    }
}

unsafe extern "C" fn RotateYawPitchRollLocal(this: This, yaw: f32, pitch: f32, roll: f32) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    unsafe {
        Boxed::value(this).change(
            "RotateYawPitchRollLocal",
            Place::Before,
            Ok(matrix::rotation_yaw_pitch_roll(yaw, pitch, roll)),
        )
    }
}

unsafe extern "C" fn Scale(this: This, x: f32, y: f32, z: f32) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this).change("Scale", Place::After, Ok(Mat4::from_scale(vec3(x, y, z)))) }
}

unsafe extern "C" fn ScaleLocal(this: This, x: f32, y: f32, z: f32) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this).change("ScaleLocal", Place::Before, Ok(Mat4::from_scale(vec3(x, y, z)))) }
}

unsafe extern "C" fn Translate(this: This, x: f32, y: f32, z: f32) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this).change("Translate", Place::After, Ok(Mat4::from_translation(vec3(x, y, z)))) }
}

unsafe extern "C" fn TranslateLocal(this: This, x: f32, y: f32, z: f32) -> HRESULT {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this).change("TranslateLocal", Place::Before, Ok(Mat4::from_translation(vec3(x, y, z)))) }
}
