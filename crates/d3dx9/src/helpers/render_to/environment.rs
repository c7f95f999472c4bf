//! `ID3DXRenderToEnvMap`: six scenes, one for each face of a cube around a point.
//!
//! A flat map is made of a cube too. The scenes go to a cube texture of our own, which `End` warps into the program's.

use d3d9_wgpu_com::boxed::{AddRef, Class, QueryInterface, Release};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_safe::{CubeFace, CubeTexture, CubeTextureDesc, Device, Format, Object, Result, Texture, Usage};
use d3d9_wgpu_sys::d3dx9::{D3DXRTE_DESC, ID3DXRenderToEnvMap, ID3DXRenderToEnvMapVtbl};
use d3d9_wgpu_sys::{
    BOOL, D3DCUBEMAP_FACES, D3DFORMAT, HRESULT, IDirect3DCubeTexture9, IDirect3DDevice9, IDirect3DTexture9, invalid,
};
use once_cell::sync::Lazy;

use super::warp::{self, Mapping};
use super::{Stage, or_plain_format};
use crate::helpers::{Helper, This, create, get_device, made, method, object};
use crate::texture::{Request, Shape};

prototypes!(D3DXCreateRenderToEnvMap);

/// A map that is being made.
struct Map {
    cube: CubeTexture,
    /// What the cube becomes in the end, if it is our own.
    flat: Vec<(Mapping, Texture)>,
}

struct RenderToEnvMap {
    desc: D3DXRTE_DESC,
    /// For the faces.
    stage: Stage,
    /// For the flat maps, which need no depth buffer.
    flat_stage: Stage,
    own_cube: Option<CubeTexture>,
    map: Option<Map>,
}

impl RenderToEnvMap {
    /// The size, levels and format become the nearest that the device has for a texture.
    fn new(device: &Device, asked: D3DXRTE_DESC) -> Result<Self> {
        let request = Request {
            width: asked.Size,
            height: asked.Size,
            level_count: asked.MipLevels,
            format: asked.Format,
            ..Request::new(Shape::Flat)
        };
        let plan = request.plan(device)?;
        let size = [plan.extent.width; 2];
        Ok(Self {
            desc: D3DXRTE_DESC { Size: plan.extent.width, MipLevels: plan.level_count, Format: plan.format.0, ..asked },
            stage: Stage::new(size, plan.format, (asked.DepthStencil != 0).then_some(Format(asked.DepthStencilFormat))),
            flat_stage: Stage::new(size, plan.format, None),
            own_cube: None,
            map: None,
        })
    }

    fn begin(&mut self, map: Map) -> Result {
        if self.map.is_some() {
            return Err(invalid!("a map has begun already"));
        }
        self.stage.format = map.cube.level_desc(0)?.format;
        self.map = Some(map);
        Ok(())
    }

    fn begin_cube(&mut self, cube: CubeTexture) -> Result {
        self.flat_stage.check(&cube.level_desc(0)?)?;
        self.begin(Map { cube, flat: Vec::new() })
    }

    /// # Safety
    /// Each texture is NULL, which leaves its map out, or alive.
    unsafe fn begin_flat(&mut self, device: &Device, textures: &[(Mapping, *mut IDirect3DTexture9)]) -> Result {
        let given = |&(mapping, texture)| Some((mapping, unsafe { Texture::from_borrowed(texture) }?));
        let flat: Vec<_> = textures.iter().filter_map(given).collect();
        if flat.is_empty() {
            return Err(invalid!("no texture is given"));
        }
        for (_, texture) in &flat {
            self.flat_stage.check(&texture.level_desc(0)?)?;
        }
        let desc = CubeTextureDesc { edge: self.desc.Size, usage: Usage::RENDER_TARGET, ..CubeTextureDesc::default() };
        let make = |format| device.create_cube_texture(&CubeTextureDesc { format, ..desc });
        let cube = made(&mut self.own_cube, || or_plain_format(Format(self.desc.Format), make))?.clone();
        self.begin(Map { cube, flat })
    }

    fn end_face(&mut self, device: &Device, mip_filter: u32) -> Result {
        if self.stage.has_begun() { self.stage.end(device, mip_filter) } else { Ok(()) }
    }

    fn face(&mut self, device: &Device, face: CubeFace, mip_filter: u32) -> Result {
        let map = self.map.as_ref().ok_or_else(|| invalid!("no map has begun"))?;
        let surface = map.cube.cube_map_surface(face, 0)?;
        self.end_face(device, mip_filter)?;
        self.stage.begin(device, surface, None)
    }

    fn end(&mut self, device: &Device, mip_filter: u32) -> Result {
        let map = self.map.take().ok_or_else(|| invalid!("no map has begun"))?;
        self.end_face(device, mip_filter)?;
        for (mapping, texture) in map.flat {
            self.flat_stage.begin(device, texture.surface_level(0)?, None)?;
            let outcome = warp::draw(device, &map.cube, mapping, self.desc.Size);
            self.flat_stage.end(device, mip_filter).and(outcome)?;
        }
        Ok(())
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateRenderToEnvMap(
    device: *mut IDirect3DDevice9,
    Size: u32,
    MipLevels: u32,
    format: D3DFORMAT,
    DepthStencil: BOOL,
    DepthStencilFormat: D3DFORMAT,
    output: *mut *mut ID3DXRenderToEnvMap,
) -> HRESULT {
    let asked = D3DXRTE_DESC { Size, MipLevels, Format: format, DepthStencil, DepthStencilFormat };
    unsafe { create("D3DXCreateRenderToEnvMap", device, output, |device| RenderToEnvMap::new(device, asked)) }
}

// SAFETY: the vtable is the interface's, and its functions take a `This<RenderToEnvMap>`.
unsafe impl Class for Helper<RenderToEnvMap> {
    type Interface = ID3DXRenderToEnvMap;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXRenderToEnvMapVtbl: {
                GetDevice GetDesc BeginCube BeginSphere BeginHemisphere BeginParabolic Face End OnLostDevice
                OnResetDevice
            })
        });
        *VTABLE
    }
}

unsafe extern "C" fn GetDevice(this: This<RenderToEnvMap>, device: *mut *mut IDirect3DDevice9) -> HRESULT {
    unsafe { get_device(this, device) }
}

unsafe extern "C" fn GetDesc(this: This<RenderToEnvMap>, desc: *mut D3DXRTE_DESC) -> HRESULT {
    unsafe { method("GetDesc", this, |helper, _| args::write("pDesc", desc, || Ok(helper.desc))) }
}

unsafe extern "C" fn BeginCube(this: This<RenderToEnvMap>, texture: *mut IDirect3DCubeTexture9) -> HRESULT {
    unsafe { method("BeginCube", this, |helper, _| helper.begin_cube(object("pCubeTex", texture)?)) }
}

unsafe extern "C" fn BeginSphere(this: This<RenderToEnvMap>, texture: *mut IDirect3DTexture9) -> HRESULT {
    unsafe { method("BeginSphere", this, |helper, device| helper.begin_flat(device, &[(Mapping::Sphere, texture)])) }
}

unsafe extern "C" fn BeginHemisphere(
    this: This<RenderToEnvMap>,
    first: *mut IDirect3DTexture9,
    second: *mut IDirect3DTexture9,
) -> HRESULT {
    unsafe {
        method("BeginHemisphere", this, |helper, device| {
            helper.begin_flat(
                device,
                &[(Mapping::Hemisphere { z: -1.0 }, first), (Mapping::Hemisphere { z: 1.0 }, second)],
            )
        })
    }
}

unsafe extern "C" fn BeginParabolic(
    this: This<RenderToEnvMap>,
    first: *mut IDirect3DTexture9,
    second: *mut IDirect3DTexture9,
) -> HRESULT {
    unsafe {
        method("BeginParabolic", this, |helper, device| {
            helper
                .begin_flat(device, &[(Mapping::Parabolic { z: -1.0 }, first), (Mapping::Parabolic { z: 1.0 }, second)])
        })
    }
}

unsafe extern "C" fn Face(this: This<RenderToEnvMap>, face: D3DCUBEMAP_FACES, mip_filter: u32) -> HRESULT {
    unsafe { method("Face", this, |helper, device| helper.face(device, CubeFace(face), mip_filter)) }
}

unsafe extern "C" fn End(this: This<RenderToEnvMap>, mip_filter: u32) -> HRESULT {
    unsafe { method("End", this, |helper, device| helper.end(device, mip_filter)) }
}

unsafe extern "C" fn OnLostDevice(this: This<RenderToEnvMap>) -> HRESULT {
    unsafe {
        method("OnLostDevice", this, |helper, _| {
            helper.stage.release();
            helper.flat_stage.release();
            helper.own_cube = None;
            helper.map = None;
            Ok(())
        })
    }
}

unsafe extern "C" fn OnResetDevice(this: This<RenderToEnvMap>) -> HRESULT {
    unsafe { method("OnResetDevice", this, |_, _| Ok(())) }
}
