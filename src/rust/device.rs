//! What this library adds to a device: counters, forced loss, and the creation of XNA's buffers.

use d3d9_wgpu_com::owned::check;
use d3d9_wgpu_safe::lock::while_unlocked;
use d3d9_wgpu_safe::{Com, Device, Format, Fvf, IndexBuffer, Object, Usage, VertexBuffer};

use super::own_pointer;
use crate::api::{self, D3D9WGPU_STATISTICS};
use crate::error::Result;
use crate::object::Kind;

/// Counters since the device was created.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Bugs of this library in the whole process: caught panics, and calls that wgpu rejected.
    pub internal_errors: u32,
    pub frames: u64,
    /// Vertex and index bytes sent to the GPU.
    pub buffer_bytes_uploaded: u64,
    /// Texel bytes sent to the GPU, in the GPU's format.
    pub texture_bytes_uploaded: u64,
    /// The program's draws.
    pub draws_asked: u64,
    /// The draws that wgpu was given: fewer after merging, and more for partial clears and stretches.
    pub draws_issued: u64,
    /// Render passes.
    pub passes: u64,
    pub pipelines_built: u64,
    /// Times that a call waited for the GPU's results.
    pub gpu_waits: u64,
    /// Combinations of textures and sampler states that were made into bind groups.
    pub texture_groups_built: u64,
}

/// What this library adds to a [`Device`]. Each method refuses another implementation's device.
pub trait DeviceExt {
    fn statistics(&self) -> Result<Statistics>;

    /// `true` loses the device, as Alt+Tab does. `false` then makes it ready for a reset.
    fn set_lost(&self, lost: bool) -> Result;

    /// Destroys the GPU's device, as a driver's crash does, so that a program can test its recovery.
    fn simulate_gpu_loss(&self) -> Result;

    /// Creates a dynamic buffer of `size` bytes that does not block a reset, but comes out of it zeroed: see
    /// [`BufferExt`](crate::BufferExt). `usage` is empty or `WRITE_ONLY`.
    fn create_dynamic_vertex_buffer(&self, size: u32, usage: Usage, fvf: Fvf) -> Result<VertexBuffer>;

    /// The same for indices.
    fn create_dynamic_index_buffer(&self, size: u32, usage: Usage, format: Format) -> Result<IndexBuffer>;
}

impl DeviceExt for Device {
    fn statistics(&self) -> Result<Statistics> {
        let device = own_pointer(self, Kind::Device)?;
        let mut raw = D3D9WGPU_STATISTICS { Size: size_of::<D3D9WGPU_STATISTICS>() as u32, ..Default::default() };
        // SAFETY: the device is ours, and the output has the size that it states.
        check("GetStatistics", unsafe { api::GetStatistics(device, &raw mut raw) })?;
        Ok(Statistics {
            internal_errors: raw.InternalErrors,
            frames: raw.Frames,
            buffer_bytes_uploaded: raw.BufferBytesUploaded,
            texture_bytes_uploaded: raw.TextureBytesUploaded,
            draws_asked: raw.DrawsAsked,
            draws_issued: raw.DrawsIssued,
            passes: raw.Passes,
            pipelines_built: raw.PipelinesBuilt,
            gpu_waits: raw.GpuWaits,
            texture_groups_built: raw.TextureGroupsBuilt,
        })
    }

    fn set_lost(&self, lost: bool) -> Result {
        let device = own_pointer(self, Kind::Device)?;
        // SAFETY: the device is ours.
        let call = || check("SetDeviceLost", unsafe { api::SetDeviceLost(device, lost.into()) });
        while_unlocked("SetDeviceLost", call).map(drop)
    }

    fn simulate_gpu_loss(&self) -> Result {
        let device = own_pointer(self, Kind::Device)?;
        // SAFETY: the device is ours.
        let call = || check("SimulateGpuLoss", unsafe { api::SimulateGpuLoss(device) });
        while_unlocked("SimulateGpuLoss", call).map(drop)
    }

    fn create_dynamic_vertex_buffer(&self, size: u32, usage: Usage, fvf: Fvf) -> Result<VertexBuffer> {
        let device = own_pointer(self, Kind::Device)?;
        // SAFETY: the device is ours, and the call hands out a reference.
        unsafe {
            let create = |buffer| api::CreateDynamicVertexBuffer(device, size, usage.bits(), fvf.0, buffer);
            let buffer = Com::receive(|buffer| check("CreateDynamicVertexBuffer", create(buffer)).map(drop))?;
            Ok(VertexBuffer::from_com(buffer))
        }
    }

    fn create_dynamic_index_buffer(&self, size: u32, usage: Usage, format: Format) -> Result<IndexBuffer> {
        let device = own_pointer(self, Kind::Device)?;
        // SAFETY: the device is ours, and the call hands out a reference.
        unsafe {
            let create = |buffer| api::CreateDynamicIndexBuffer(device, size, usage.bits(), format.0, buffer);
            let buffer = Com::receive(|buffer| check("CreateDynamicIndexBuffer", create(buffer)).map(drop))?;
            Ok(IndexBuffer::from_com(buffer))
        }
    }
}
