//! Creating buffers, textures, surfaces and queries.
//!
//! The many calls that make a texture or a surface differ only in which arguments they have. Each fills in a
//! [`TextureRequest`], and all go on through [`create_texture`].

use std::ffi::c_void;

use d3d9_wgpu_com::args::{create, optional, write_if_given};

use crate::adapter::TextureRequest;
use crate::api::com::{Session, call};
use crate::device::Sharing;
use crate::error::Result;
use crate::geometry::Extent;
use crate::resource::{Memory, Shape, Surface};
use crate::sys::*;

/// # Safety
/// `shared` is null or points at a handle.
unsafe fn give_handle(sharing: Sharing, shared: *mut HANDLE) {
    if let Sharing::GiveHandle(handle) = sharing {
        write_if_given(shared, handle);
    }
}

/// Gives a new reference to the texture, or to the surface if that is what `request` asks for.
///
/// # Safety
/// `shared` is null or points at a handle. If that is an address of texels, they outlive the texture.
pub(super) unsafe fn create_texture(
    device: &mut Session,
    request: TextureRequest,
    shared: *mut HANDLE,
) -> Result<*mut c_void> {
    let sharing = device.texture_sharing(request.pool, optional(shared))?;
    let texture = match sharing {
        Sharing::ApplicationMemory(start) => {
            device.create_requested_texture(&request, Some(&|length| Memory::borrowed(start, length)))?
        }
        Sharing::None | Sharing::GiveHandle(_) => device.create_requested_texture(&request, None)?,
    };
    give_handle(sharing, shared);
    if request.shape == Shape::Surface {
        Ok(device.publish_surface(&Surface::alone(texture)))
    } else {
        Ok(device.publish(&texture))
    }
}

/// Creates a texture. A `levels` of 0 is the whole chain. `shared` is NULL; with Direct3D 9Ex it may point at the address of
/// your own memory, for one level in `D3DPOOL_SYSTEMMEM`, or at NULL in `D3DPOOL_DEFAULT`, for a share handle that no
/// device can open.
///
/// - `D3DPOOL_MANAGED`: can be locked, survives `Reset`, and uploads what is dirty before a draw.
/// - `D3DPOOL_SYSTEMMEM`: can be locked, and is the source of `UpdateTexture`.
/// - `D3DPOOL_DEFAULT`: lives on the GPU. `D3DUSAGE_DYNAMIC` lets it be locked, and `D3DUSAGE_RENDERTARGET` or
///   `D3DUSAGE_DEPTHSTENCIL` drawn to.
/// - `D3DUSAGE_AUTOGENMIPMAP`: hidden levels follow level 0.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateTexture(
    device: *mut IDirect3DDevice9,
    width: UINT,
    height: UINT,
    levels: UINT,
    usage: DWORD,
    format: D3DFORMAT,
    pool: D3DPOOL,
    result: *mut *mut IDirect3DTexture9,
    shared: *mut HANDLE,
) -> HRESULT {
    let request = TextureRequest::new(Shape::Texture2D, Extent::new_2d(width, height), levels, usage, format, pool);
    call("CreateTexture", device, |device, ()| create("ppTexture", result, || create_texture(device, request, shared)))
}

/// `CreateTexture` in three dimensions. It cannot be drawn to or generate levels.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateVolumeTexture(
    device: *mut IDirect3DDevice9,
    width: UINT,
    height: UINT,
    depth: UINT,
    levels: UINT,
    usage: DWORD,
    format: D3DFORMAT,
    pool: D3DPOOL,
    result: *mut *mut IDirect3DVolumeTexture9,
    shared: *mut HANDLE,
) -> HRESULT {
    let request = TextureRequest::new(Shape::Volume, Extent::new(width, height, depth), levels, usage, format, pool);
    call("CreateVolumeTexture", device, |device, ()| {
        create("ppVolumeTexture", result, || create_texture(device, request, shared))
    })
}

/// `CreateTexture` with six square faces.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateCubeTexture(
    device: *mut IDirect3DDevice9,
    edge: UINT,
    levels: UINT,
    usage: DWORD,
    format: D3DFORMAT,
    pool: D3DPOOL,
    result: *mut *mut IDirect3DCubeTexture9,
    shared: *mut HANDLE,
) -> HRESULT {
    let request = TextureRequest::new(Shape::Cube, Extent::new_2d(edge, edge), levels, usage, format, pool);
    call("CreateCubeTexture", device, |device, ()| {
        create("ppCubeTexture", result, || create_texture(device, request, shared))
    })
}

/// Creates a vertex buffer of `length` bytes. `fvf` may be 0; it matters only to `ProcessVertices`. `shared` is NULL.
///
/// - `D3DUSAGE_DYNAMIC`: for data that changes every frame. It needs `D3DPOOL_DEFAULT` or `D3DPOOL_SYSTEMMEM`. Without it
///   the data stays on the GPU between draws.
/// - `D3DUSAGE_WRITEONLY`: you will not read it back.
/// - `D3DUSAGE_SOFTWAREPROCESSING`: only on a mixed or software device.
/// - `D3DPOOL_MANAGED` and `D3DPOOL_SYSTEMMEM` survive `Reset`. A buffer in `D3DPOOL_DEFAULT` must be released first.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateVertexBuffer(
    device: *mut IDirect3DDevice9,
    length: UINT,
    usage: DWORD,
    fvf: DWORD,
    pool: D3DPOOL,
    buffer: *mut *mut IDirect3DVertexBuffer9,
    shared: *mut HANDLE,
) -> HRESULT {
    call("CreateVertexBuffer", device, |device, ()| {
        create("ppVertexBuffer", buffer, || {
            let sharing = device.buffer_sharing(pool, optional(shared))?;
            let created = device.create_vertex_buffer(length, usage, fvf, pool)?;
            give_handle(sharing, shared);
            Ok(device.publish(&created))
        })
    })
}

/// `CreateVertexBuffer` for indices of `D3DFMT_INDEX16` or `D3DFMT_INDEX32`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateIndexBuffer(
    device: *mut IDirect3DDevice9,
    length: UINT,
    usage: DWORD,
    format: D3DFORMAT,
    pool: D3DPOOL,
    buffer: *mut *mut IDirect3DIndexBuffer9,
    shared: *mut HANDLE,
) -> HRESULT {
    call("CreateIndexBuffer", device, |device, ()| {
        create("ppIndexBuffer", buffer, || {
            let sharing = device.buffer_sharing(pool, optional(shared))?;
            let created = device.create_index_buffer(length, usage, format, pool)?;
            give_handle(sharing, shared);
            Ok(device.publish(&created))
        })
    })
}

/// Creates a surface to draw to. A multisampled one cannot be `lockable`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateRenderTarget(
    device: *mut IDirect3DDevice9,
    width: UINT,
    height: UINT,
    format: D3DFORMAT,
    samples: D3DMULTISAMPLE_TYPE,
    quality: DWORD,
    lockable: BOOL,
    surface: *mut *mut IDirect3DSurface9,
    shared: *mut HANDLE,
) -> HRESULT {
    let request = TextureRequest::target(
        Extent::new_2d(width, height),
        D3DUSAGE_RENDERTARGET,
        format,
        (samples, quality),
        lockable != FALSE,
    );
    call("CreateRenderTarget", device, |device, ()| {
        create("ppSurface", surface, || create_texture(device, request, shared))
    })
}

/// Creates a depth buffer. Its content is kept, whatever `discard` says.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateDepthStencilSurface(
    device: *mut IDirect3DDevice9,
    width: UINT,
    height: UINT,
    format: D3DFORMAT,
    samples: D3DMULTISAMPLE_TYPE,
    quality: DWORD,
    _discard: BOOL,
    surface: *mut *mut IDirect3DSurface9,
    shared: *mut HANDLE,
) -> HRESULT {
    let request =
        TextureRequest::target(Extent::new_2d(width, height), D3DUSAGE_DEPTHSTENCIL, format, (samples, quality), false);
    call("CreateDepthStencilSurface", device, |device, ()| {
        create("ppSurface", surface, || create_texture(device, request, shared))
    })
}

/// Creates a lockable surface for copies, in any pool but `D3DPOOL_MANAGED`.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateOffscreenPlainSurface(
    device: *mut IDirect3DDevice9,
    width: UINT,
    height: UINT,
    format: D3DFORMAT,
    pool: D3DPOOL,
    surface: *mut *mut IDirect3DSurface9,
    shared: *mut HANDLE,
) -> HRESULT {
    let request = TextureRequest::new(Shape::Surface, Extent::new_2d(width, height), 1, 0, format, pool);
    call("CreateOffscreenPlainSurface", device, |device, ()| {
        create("ppSurface", surface, || create_texture(device, request, shared))
    })
}

/// Creates an event, occlusion or timestamp query. With `query` NULL it only tells whether the type exists.
#[doc = safety!()]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn CreateQuery(
    device: *mut IDirect3DDevice9,
    kind: D3DQUERYTYPE,
    query: *mut *mut IDirect3DQuery9,
) -> HRESULT {
    call("CreateQuery", device, |device, ()| {
        // Windows leaves `*query` as it is when it refuses the type.
        let created = device.create_query(kind)?;
        if query.is_null() {
            return Ok(());
        }
        create("ppQuery", query, || Ok(device.publish(&created)))
    })
}
