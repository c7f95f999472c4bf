//! Creating buffers, textures, surfaces and queries.
//!
//! None takes a shared handle: memory with a second owner could change under a guard.

use std::ptr::null_mut;

use super::Device;
use crate::marshal::if_available;
use crate::object::receive;
use crate::{
    CubeTexture, CubeTextureDesc, DepthStencilDesc, IndexBuffer, IndexBufferDesc, PlainSurfaceDesc, Query, QueryType,
    RenderTargetDesc, Result, Surface, Texture, TextureDesc, VertexBuffer, VertexBufferDesc, VolumeTexture,
    VolumeTextureDesc,
};

impl Device {
    pub fn create_vertex_buffer(&self, desc: &VertexBufferDesc) -> Result<VertexBuffer> {
        let VertexBufferDesc { size, usage, fvf, pool } = *desc;
        unsafe { receive(|buffer| self.0.CreateVertexBuffer(size, usage.bits(), fvf.0, pool.0, buffer, null_mut())) }
    }

    pub fn create_index_buffer(&self, desc: &IndexBufferDesc) -> Result<IndexBuffer> {
        let IndexBufferDesc { size, usage, format, pool } = *desc;
        unsafe { receive(|buffer| self.0.CreateIndexBuffer(size, usage.bits(), format.0, pool.0, buffer, null_mut())) }
    }

    pub fn create_texture(&self, desc: &TextureDesc) -> Result<Texture> {
        let TextureDesc { width, height, levels, usage, format, pool } = *desc;
        let usage = usage.bits();
        unsafe {
            receive(|texture| self.0.CreateTexture(width, height, levels, usage, format.0, pool.0, texture, null_mut()))
        }
    }

    pub fn create_cube_texture(&self, desc: &CubeTextureDesc) -> Result<CubeTexture> {
        let CubeTextureDesc { edge, levels, usage, format, pool } = *desc;
        let usage = usage.bits();
        unsafe {
            receive(|texture| self.0.CreateCubeTexture(edge, levels, usage, format.0, pool.0, texture, null_mut()))
        }
    }

    pub fn create_volume_texture(&self, desc: &VolumeTextureDesc) -> Result<VolumeTexture> {
        let VolumeTextureDesc { width, height, depth, levels, usage, format, pool } = *desc;
        let usage = usage.bits();
        unsafe {
            receive(|texture| {
                self.0.CreateVolumeTexture(width, height, depth, levels, usage, format.0, pool.0, texture, null_mut())
            })
        }
    }

    pub fn create_render_target(&self, desc: &RenderTargetDesc) -> Result<Surface> {
        let RenderTargetDesc { width, height, format, multisample, multisample_quality: quality, lockable } = *desc;
        let lockable = lockable.into();
        unsafe {
            receive(|surface| {
                self.0.CreateRenderTarget(
                    width,
                    height,
                    format.0,
                    multisample.0,
                    quality,
                    lockable,
                    surface,
                    null_mut(),
                )
            })
        }
    }

    pub fn create_depth_stencil_surface(&self, desc: &DepthStencilDesc) -> Result<Surface> {
        let DepthStencilDesc { width, height, format, multisample, multisample_quality: quality, discard } = *desc;
        let samples = multisample.0;
        let discard = discard.into();
        unsafe {
            receive(|surface| {
                self.0.CreateDepthStencilSurface(
                    width,
                    height,
                    format.0,
                    samples,
                    quality,
                    discard,
                    surface,
                    null_mut(),
                )
            })
        }
    }

    pub fn create_offscreen_plain_surface(&self, desc: &PlainSurfaceDesc) -> Result<Surface> {
        let PlainSurfaceDesc { width, height, format, pool } = *desc;
        unsafe {
            receive(|surface| self.0.CreateOffscreenPlainSurface(width, height, format.0, pool.0, surface, null_mut()))
        }
    }

    pub fn create_query(&self, kind: QueryType) -> Result<Query> {
        unsafe { receive(|query| self.0.CreateQuery(kind.0, query)) }
    }

    /// `CreateQuery` with no output, which only asks.
    pub fn supports_query(&self, kind: QueryType) -> Result<bool> {
        Ok(if_available(unsafe { self.0.CreateQuery(kind.0, null_mut()) })?.is_some())
    }
}
