//! What this library adds for finding out what happened: reasons, the log, counters, and forced device loss.

use std::ffi::{c_char, c_void};

use d3d9_wgpu_com::args::{copy_out, read, required};
use d3d9_wgpu_com::fault::fault_count;
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::logging;
use d3d9_wgpu_com::reason::LAST_REASON;

use super::com::call;
use crate::error::invalid;
use crate::sys::*;

/// A level of `SetLogHandler`: the library cannot go on, or has a bug.
pub const D3D9WGPU_LOG_ERROR: u32 = 1;
/// A refused call, or a doubtful or slow habit.
pub const D3D9WGPU_LOG_WARN: u32 = 2;
/// Which adapter is used.
pub const D3D9WGPU_LOG_INFO: u32 = 3;
/// Why a question was answered with no, and wgpu's own warnings.
pub const D3D9WGPU_LOG_DEBUG: u32 = 4;
/// Every shader that is compiled.
pub const D3D9WGPU_LOG_TRACE: u32 = 5;

/// Counters since the device was created. Later releases only append to it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
#[allow(non_camel_case_types)]
pub struct D3D9WGPU_STATISTICS {
    /// Set this to the struct's size before the call. It comes back as the number of bytes that were filled.
    pub Size: u32,
    /// Bugs of this library in the whole process: caught panics, and calls that wgpu rejected.
    pub InternalErrors: u32,
    /// Calls of `Present`.
    pub Frames: u64,
    /// Vertex and index bytes sent to the GPU.
    pub BufferBytesUploaded: u64,
    /// Texel bytes sent to the GPU, in the GPU's format.
    pub TextureBytesUploaded: u64,
    /// The application's draws.
    pub DrawsAsked: u64,
    /// The draws that wgpu was given: fewer after merging, and more for partial clears and stretches.
    pub DrawsIssued: u64,
    /// Render passes.
    pub Passes: u64,
    /// Pipelines that were compiled for a draw. One that was started before any draw asked for it is not counted.
    pub PipelinesBuilt: u64,
    /// Times that a call waited for the GPU's results.
    pub GpuWaits: u64,
    /// Combinations of textures and sampler states that were made into bind groups, in the batches sent so far.
    pub TextureGroupsBuilt: u64,
}

/// Why this thread's last refused call was refused, or an empty string. It stays valid until the thread's next refusal.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn LastErrorReason() -> *const c_char {
    LAST_REASON.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// Sends messages to `handler` rather than to the standard error stream; NULL undoes that. `level` is a `D3D9WGPU_LOG`
/// constant, up to the one that `D3D9_WGPU_LOG` names or else `D3D9WGPU_LOG_WARN`. The handler runs at the end of a call
/// to the library, with no lock held. A refusal reaches it on the thread that was refused, and any other message on any
/// thread that makes a call.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetLogHandler(
    handler: Option<unsafe extern "C" fn(level: u32, message: *const c_char, user: *mut c_void)>,
    user: *mut c_void,
) {
    guard("SetLogHandler", || Ok(logging::set_handler(handler, user)))
}

/// Fills as much of `statistics` as its `Size` says.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn GetStatistics(device: *mut IDirect3DDevice9, statistics: *mut D3D9WGPU_STATISTICS) -> HRESULT {
    call("GetStatistics", device, |device, ()| {
        let size = read("statistics", statistics.cast::<u32>())?;
        let counted = device.statistics();
        if size < 8 {
            return Err(invalid!("statistics->Size is {size}; set it to the size of the struct"));
        }
        let all = D3D9WGPU_STATISTICS {
            Size: size.min(size_of::<D3D9WGPU_STATISTICS>() as u32),
            InternalErrors: fault_count() as u32,
            Frames: counted.frames,
            BufferBytesUploaded: counted.buffer_bytes_uploaded,
            TextureBytesUploaded: counted.texture_bytes_uploaded,
            DrawsAsked: counted.draws_asked,
            DrawsIssued: counted.draws_issued,
            Passes: counted.passes,
            PipelinesBuilt: counted.pipelines_built,
            GpuWaits: counted.gpu_waits,
            TextureGroupsBuilt: counted.texture_groups_built,
        };
        let bytes = std::slice::from_raw_parts(std::ptr::from_ref(&all).cast::<u8>(), all.Size as usize);
        copy_out(bytes, required("statistics", statistics)?);
        Ok(())
    })
}

/// `TRUE` loses the device, as Alt+Tab does. `FALSE` then makes it ready for `Reset`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SetDeviceLost(device: *mut IDirect3DDevice9, lost: BOOL) -> HRESULT {
    call("SetDeviceLost", device, |device, ()| Ok(device.set_lost(lost != FALSE)))
}

/// Destroys the GPU's device, as a driver's crash does, so that a program can test its recovery with `Reset`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn SimulateGpuLoss(device: *mut IDirect3DDevice9) -> HRESULT {
    call("SimulateGpuLoss", device, |device, ()| Ok(device.simulate_gpu_loss()))
}
