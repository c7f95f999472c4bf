//! State blocks. Each is one of Direct3D 9's, and the extras that go with it.

use std::sync::Mutex;

use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::states::{EXTRAS, SomeExtras};
use super::{Device, Held};
use crate::handles::lock;

pub struct StateBlock {
    nine: Held<IDirect3DStateBlock9>,
    extras: Mutex<SomeExtras>,
}

impl Device {
    fn create_state_block(&self, kind: D3DSTATEBLOCKTYPE) -> Result<u32> {
        let nine = unsafe { self.hold(|made| self.nine.CreateStateBlock(kind, made)) }?;
        let extras =
            EXTRAS.map(|(extra, _, home)| (kind == D3DSBT_ALL || kind == home).then(|| self.extras.get(extra)));
        Ok(self.state_blocks.add(StateBlock { nine, extras: Mutex::new(extras) }))
    }

    fn end_state_block(&self) -> Result<u32> {
        let nine = unsafe { self.hold(|made| self.nine.EndStateBlock(made)) }?;
        Ok(self.state_blocks.add(StateBlock { nine, extras: Mutex::new(self.extras.end_recording()) }))
    }
}

methods!(
    "IDirect3DDevice8",
    fn CreateStateBlock(this: &Device, kind: D3DSTATEBLOCKTYPE, handle: *mut u32) -> HRESULT {
        unsafe { args::write("pToken", handle, || this.create_state_block(kind)) }
    },
    fn BeginStateBlock(this: &Device) -> HRESULT {
        unsafe { this.nine.BeginStateBlock() }?;
        this.extras.start_recording();
        Ok(())
    },
    fn EndStateBlock(this: &Device, handle: *mut u32) -> HRESULT {
        unsafe { args::write("pToken", handle, || this.end_state_block()) }
    },
    /// Games apply the handle 0 of a block that they never made, and Windows lets them.
    fn ApplyStateBlock(this: &Device, handle: u32) -> HRESULT {
        if handle == 0 {
            return Ok(());
        }
        let block = this.state_blocks.get(handle)?;
        unsafe { block.nine.Apply() }?;
        for ((extra, ..), value) in EXTRAS.into_iter().zip(*lock(&block.extras)) {
            if let Some(value) = value {
                this.extras.store(extra, value);
            }
        }
        this.apply_vertex_processing()
    },
    fn CaptureStateBlock(this: &Device, handle: u32) -> HRESULT {
        let block = this.state_blocks.get(handle)?;
        unsafe { block.nine.Capture() }?;
        for ((extra, ..), value) in EXTRAS.into_iter().zip(lock(&block.extras).iter_mut()) {
            *value = value.map(|_| this.extras.get(extra));
        }
        Ok(())
    },
    fn DeleteStateBlock(this: &Device, handle: u32) -> HRESULT {
        this.state_blocks.remove(handle)
    }
);
