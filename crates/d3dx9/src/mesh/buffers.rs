//! A mesh's vertex and index buffers: how the `D3DXMESH` options create them, and their content as plain data.

use d3d9_wgpu_assets::mesh::{Face, Layout, MAX_16_BIT, NONE};
use d3d9_wgpu_safe::{
    Device, Format, Fvf, IndexBuffer, IndexBufferDesc, LockFlags, Pool, Usage, VertexBuffer, VertexBufferDesc,
};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_OUTOFMEMORY, invalid};

/// Every `D3DXMESH` option.
pub const OPTIONS: u32 = 2 * D3DXMESH_IB_SOFTWAREPROCESSING - 1;

/// The options that apply to both buffers.
const COMMON_USAGES: [(u32, Usage); 4] = [
    (D3DXMESH_DONOTCLIP, Usage::DO_NOT_CLIP),
    (D3DXMESH_POINTS, Usage::POINTS),
    (D3DXMESH_RTPATCHES, Usage::RT_PATCHES),
    (D3DXMESH_NPATCHES, Usage::N_PATCHES),
];

/// The options that apply to one buffer.
struct Side {
    pools: [(u32, Pool); 2],
    usages: [(u32, Usage); 3],
}

const VERTICES: Side = Side {
    pools: [(D3DXMESH_VB_SYSTEMMEM, Pool::SYSTEM_MEM), (D3DXMESH_VB_MANAGED, Pool::MANAGED)],
    usages: [
        (D3DXMESH_VB_WRITEONLY, Usage::WRITE_ONLY),
        (D3DXMESH_VB_DYNAMIC, Usage::DYNAMIC),
        (D3DXMESH_VB_SOFTWAREPROCESSING, Usage::SOFTWARE_PROCESSING),
    ],
};

const INDICES: Side = Side {
    pools: [(D3DXMESH_IB_SYSTEMMEM, Pool::SYSTEM_MEM), (D3DXMESH_IB_MANAGED, Pool::MANAGED)],
    usages: [
        (D3DXMESH_IB_WRITEONLY, Usage::WRITE_ONLY),
        (D3DXMESH_IB_DYNAMIC, Usage::DYNAMIC),
        (D3DXMESH_IB_SOFTWAREPROCESSING, Usage::SOFTWARE_PROCESSING),
    ],
};

impl Side {
    fn pool(&self, options: u32) -> Pool {
        self.pools.iter().find(|(option, _)| options & option != 0).map_or(Pool::DEFAULT, |(_, pool)| *pool)
    }

    fn usage(&self, options: u32) -> Usage {
        let rows = COMMON_USAGES.iter().chain(&self.usages);
        rows.filter(|(option, _)| options & option != 0).map(|(_, usage)| *usage).collect()
    }
}

pub fn is_32_bit(options: u32) -> bool {
    options & D3DXMESH_32BIT != 0
}

/// Refuses a number of faces or vertices that a mesh with these options cannot have.
pub fn check_count(count: usize, items: &str, options: u32) -> Result {
    if count == 0 {
        return Err(invalid!("a mesh cannot have no {items}"));
    }
    if count > MAX_16_BIT && !is_32_bit(options) {
        return Err(invalid!("{count} {items} need D3DXMESH_32BIT, since 16-bit indices allow {MAX_16_BIT}"));
    }
    Ok(())
}

fn size(count: usize, each: usize, items: &str) -> Result<u32> {
    let bytes = count.checked_mul(each).and_then(|bytes| u32::try_from(bytes).ok());
    bytes.ok_or_else(|| Error::new(E_OUTOFMEMORY, format_args!("{count} {items} are more than a buffer can hold")))
}

pub fn create_vertices(device: &Device, options: u32, layout: &Layout, count: usize) -> Result<VertexBuffer> {
    if layout.stride() == 0 {
        return Err(invalid!("the mesh's vertices have no elements"));
    }
    device.create_vertex_buffer(&VertexBufferDesc {
        size: size(count, layout.stride(), "vertices")?,
        usage: VERTICES.usage(options),
        fvf: Fvf(layout.fvf().unwrap_or(0)),
        pool: VERTICES.pool(options),
    })
}

pub fn create_indices(device: &Device, options: u32, count: usize) -> Result<IndexBuffer> {
    device.create_index_buffer(&IndexBufferDesc {
        size: size(count, if is_32_bit(options) { 4 } else { 2 }, "indices")?,
        usage: INDICES.usage(options),
        format: if is_32_bit(options) { Format::INDEX32 } else { Format::INDEX16 },
        pool: INDICES.pool(options),
    })
}

pub fn widen(face: [u16; 3]) -> Face {
    face.map(|index| if index == u16::MAX { NONE } else { index.into() })
}

pub fn read_faces(buffer: &IndexBuffer, count: usize) -> Result<Vec<Face>> {
    if buffer.desc()?.format == Format::INDEX32 {
        Ok(buffer.read::<Face>(..count)?.to_vec())
    } else {
        Ok(buffer.read(..count)?.iter().copied().map(widen).collect())
    }
}

pub fn write_indices(buffer: &IndexBuffer, indices: &[u32]) -> Result {
    if buffer.desc()?.format == Format::INDEX32 {
        return buffer.write(0, indices, LockFlags::empty());
    }
    for (narrow, index) in buffer.lock::<u16>(..indices.len(), LockFlags::empty())?.iter_mut().zip(indices) {
        *narrow = *index as u16;
    }
    Ok(())
}
