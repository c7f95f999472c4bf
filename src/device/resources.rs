//! Creating buffers, textures and shaders.
//!
//! A creation call checks its arguments, makes the resource, and enters it in the device's registry. Only a texture in
//! `D3DPOOL_DEFAULT` gets its place on the GPU at once; everything else goes there when a draw first needs it.

use std::cell::Cell;
use std::sync::Arc;

use super::Device;
use super::video_memory::{buffer_cost, texture_cost};
use crate::adapter::TextureRequest;
use crate::error::{Error, Result, invalid};
use crate::object::Ref;
use crate::resource::{Buffer, BufferDesc, Memory, Pool, Shader, Shape, Texture, TextureDesc, Usage};
use crate::shader::{Bytecode, Stage};
use crate::sys::*;
use crate::vertex::{Declaration, fvf};

const MAX_BUFFER_BYTES: u64 = 1 << 30;

/// Wraps the application's own memory, once it is told the length.
type Adopt<'a> = &'a dyn Fn(usize) -> Memory;

impl Device {
    pub fn create_vertex_buffer(&mut self, size: u32, usage: u32, fvf: u32, pool: D3DPOOL) -> Result<Ref<Buffer>> {
        let pool = self.direct3d.check_pool(pool)?;
        let usage = Usage::from_bits_retain(usage);
        fvf::validate(fvf)?;
        self.create_buffer(BufferDesc { size, usage, pool, format: D3DFMT_VERTEXDATA, fvf })
    }

    pub fn create_index_buffer(
        &mut self,
        size: u32,
        usage: u32,
        format: D3DFORMAT,
        pool: D3DPOOL,
    ) -> Result<Ref<Buffer>> {
        super::draw::index_size(format)?;
        let pool = self.direct3d.check_pool(pool)?;
        let usage = Usage::from_bits_retain(usage);
        self.create_buffer(BufferDesc { size, usage, pool, format, fvf: 0 })
    }

    fn create_buffer(&mut self, desc: BufferDesc) -> Result<Ref<Buffer>> {
        self.check_buffer(&desc)?;
        let cost = buffer_cost(&desc);
        self.check_video_memory(cost)?;
        self.gpu.collect_garbage();
        let buffer = Buffer::new(desc)?;
        self.video_memory.add(cost);
        Ok(self.resources.buffers.add(buffer))
    }

    fn check_buffer(&self, desc: &BufferDesc) -> Result {
        let BufferDesc { size, usage, pool, fvf, .. } = *desc;
        let limit = MAX_BUFFER_BYTES.min(self.gpu.support().limits.max_buffer_size & !3);
        if u64::from(size) > limit {
            let reason = format_args!("Length {size} is past the limit of {limit} bytes");
            return Err(Error::new(D3DERR_OUTOFVIDEOMEMORY, reason));
        }
        let is_hardware = self.has_behavior(D3DCREATE_HARDWARE_VERTEXPROCESSING);
        let rules = [
            (size < fvf::vertex_size(fvf).max(1), "Length must be above 0 and hold a vertex of the FVF"),
            (pool == Pool::Scratch, "a buffer cannot be in D3DPOOL_SCRATCH"),
            (usage.contains(Usage::DYNAMIC) && pool == Pool::Managed, "a dynamic buffer cannot be in D3DPOOL_MANAGED"),
            (
                usage.intersects(Usage::RENDER_TARGET | Usage::DEPTH_STENCIL | Usage::AUTO_MIPMAP),
                "Usage has a flag of textures",
            ),
            (
                usage.contains(Usage::SOFTWARE_PROCESSING) && is_hardware,
                "D3DUSAGE_SOFTWAREPROCESSING needs a mixed or software device",
            ),
        ];
        if let Some((_, rule)) = rules.iter().find(|(is_broken, _)| *is_broken) {
            return Err(invalid!("{rule} (Length {size}, Usage {:#x}, {pool:?} pool)", usage.bits()));
        }
        Ok(())
    }

    /// A texture or a surface that the application asks for, which must fit in video memory.
    pub fn create_requested_texture(&mut self, request: &TextureRequest, adopt: Option<Adopt>) -> Result<Ref<Texture>> {
        let desc = self.direct3d.texture_desc(request)?;
        self.check_video_memory(texture_cost(&desc))?;
        let Some(adopt) = adopt else { return self.add_texture(desc, None) };
        let is_single = request.levels == 1 && matches!(desc.shape, Shape::Texture2D | Shape::Surface);
        if !is_single || desc.pool != Pool::SystemMem || desc.format.is_planar() {
            return Err(invalid!("pSharedHandle can give memory only to one 2D level in D3DPOOL_SYSTEMMEM"));
        }
        self.add_texture(desc, Some(adopt(desc.tight_bytes())))
    }

    /// A back buffer or the automatic depth buffer. It counts as video memory, but is not refused for want of that:
    /// during a `Reset` the one that it replaces is still alive.
    pub(super) fn create_texture(&mut self, request: &TextureRequest, memory: Option<Memory>) -> Result<Ref<Texture>> {
        let desc = self.direct3d.texture_desc(request)?;
        self.add_texture(desc, memory)
    }

    fn add_texture(&mut self, desc: TextureDesc, memory: Option<Memory>) -> Result<Ref<Texture>> {
        self.gpu.collect_garbage();
        let texture = Texture::new(desc, self.direct3d.stored(&desc), memory)?;
        if desc.pool == Pool::Default && !self.gpu.is_lost() {
            self.making_room(|device| texture.image(&mut device.gpu))?;
        }
        self.video_memory.add(texture_cost(&desc));
        Ok(self.resources.textures.add(texture))
    }

    pub fn create_shader(&mut self, stage: Stage, tokens: impl Iterator<Item = u32>) -> Result<Ref<Shader>> {
        let code = Arc::new(Bytecode::new(stage, tokens, self.vertex_float_constants())?);
        let ticket = self.gpu.add_shader(&code);
        let shader = Ref::new(Shader { code, was_refused: Cell::new(false), ticket });
        self.guess_pipelines(&shader);
        Ok(shader)
    }

    pub fn create_declaration(
        &mut self,
        elements: impl Iterator<Item = D3DVERTEXELEMENT9>,
    ) -> Result<Ref<Declaration>> {
        let declaration = Ref::new(Declaration::new(elements)?);
        self.newcomers.add_layout(&declaration);
        Ok(declaration)
    }
}
