//! Turns any bytes into calls of the public API, on the backend of wgpu that validates everything and draws nothing.
//! A caught panic or an error of wgpu or naga fails the run.
//!
//! # Safety
//!
//! The functions here and in the modules below are unsafe for one reason: they pass the [`Stage`]'s device and objects to
//! the library, so those must be live.
#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]

mod calls;
mod layouts;
mod shaders;

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use d3d9_wgpu::api::*;
use d3d9_wgpu::sys::*;

type Target = unsafe fn(&mut Stage, &mut Input);
const TARGETS: [(&str, Target); 4] =
    [("bytecode", shaders::raw), ("programs", shaders::grown), ("layouts", layouts::play), ("calls", calls::play)];

/// Gives zeros after its end.
pub struct Input<'a>(&'a [u8]);

impl Input<'_> {
    fn byte(&mut self) -> u32 {
        self.0.split_off_first().copied().unwrap_or(0).into()
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.byte() % limit
    }

    fn word(&mut self) -> u32 {
        (0..4).map(|nth| self.byte() << (8 * nth)).sum()
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.byte() as usize % choices.len()]
    }

    /// Mostly below `limit`, and now and then anything.
    fn about(&mut self, limit: u32) -> u32 {
        match self.byte() {
            255 => self.word(),
            254 => self.pick(&[u32::MAX, 1 << 31, (1 << 31) - 1, 0xffff, 0x10000]),
            usual => usual % limit,
        }
    }

    fn float(&mut self) -> f32 {
        self.pick(&[0.0, 1.0, 0.5, -1.0, 2.0, 64.0, 1e-40, 3e38, f32::INFINITY, f32::NAN])
    }
}

/// A device, and every object that has been made of it.
pub struct Stage {
    device: *mut IDirect3DDevice9,
    parameters: D3DPRESENT_PARAMETERS,
    owned: Vec<*mut c_void>,
}

impl Stage {
    /// Keeps the object that `create` writes, and gives it, or NULL after a refusal.
    unsafe fn make<T>(&mut self, create: impl FnOnce(*mut *mut T) -> HRESULT) -> *mut T {
        let mut object = null_mut();
        if create(&mut object) >= 0 && !object.is_null() {
            self.owned.push(object.cast());
        }
        object
    }

    unsafe fn buffer(&mut self, size: u32, fvf: u32) -> *mut IDirect3DVertexBuffer9 {
        let device = self.device;
        self.make(|out| CreateVertexBuffer(device, size, 0, fvf, D3DPOOL_MANAGED, out, null_mut()))
    }

    /// Draws and processes the first vertices of whatever is bound.
    unsafe fn exercise(&mut self, kind: D3DPRIMITIVETYPE, output: *mut IDirect3DVertexDeclaration9) {
        let target = self.buffer(1 << 14, D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_SPECULAR | D3DFVF_TEX2);
        DrawPrimitive(self.device, kind, 0, 2);
        ProcessVertices(self.device, 0, 0, 70, target, output, 0);
    }
}

/// Returns how many draws reached wgpu.
pub fn run(target: &str, bytes: &[u8]) -> u64 {
    static ENVIRONMENT: std::sync::Once = std::sync::Once::new();
    let play = TARGETS.iter().find(|(name, _)| *name == target).expect("a target's name").1;
    // SAFETY: every thread passes the `Once` before it reads the environment, and each pointer is null or valid.
    unsafe {
        ENVIRONMENT.call_once(|| {
            std::env::set_var("WGPU_BACKEND", "noop");
            std::env::set_var("WGPU_NOOP_BACKEND", "1");
            std::env::set_var("D3D9_WGPU_INLINE", "1");
            std::env::set_var("D3D9_WGPU_CACHE", "off");
        });
        let parameters = D3DPRESENT_PARAMETERS {
            BackBufferWidth: 16,
            BackBufferHeight: 16,
            SwapEffect: D3DSWAPEFFECT_DISCARD,
            Windowed: TRUE,
            EnableAutoDepthStencil: TRUE,
            AutoDepthStencilFormat: D3DFMT_D24S8,
            ..Default::default()
        };
        let mut stage = Stage { device: null_mut(), parameters, owned: Vec::new() };
        let direct3d = Direct3DCreate9(D3D_SDK_VERSION);
        let behavior = D3DCREATE_MIXED_VERTEXPROCESSING;
        CreateDevice(direct3d, 0, D3DDEVTYPE_HAL, null_mut(), behavior, &mut stage.parameters, &mut stage.device);

        play(&mut stage, &mut Input(bytes));

        let mut statistics =
            D3D9WGPU_STATISTICS { Size: size_of::<D3D9WGPU_STATISTICS>() as u32, ..Default::default() };
        Present(stage.device, null(), null(), null_mut(), null());
        assert_eq!(GetStatistics(stage.device, &mut statistics), D3D_OK);
        for object in stage.owned {
            Release(object);
        }
        assert_eq!(statistics.InternalErrors, 0);
        assert_eq!(Release(stage.device.cast()), 0);
        assert_eq!(Release(direct3d.cast()), 0);
        statistics.DrawsIssued
    }
}
