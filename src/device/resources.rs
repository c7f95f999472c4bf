//! Creating resources, the calls on them that reach the GPU, and the list of those alive.

use std::cell::Cell;
use std::sync::Arc;

use super::{Device, SwapChain};
use crate::adapter::TextureRequest;
use crate::error::{Error, Result, invalid};
use crate::geometry::Region;
use crate::object::{Ref, WeakRef};
use crate::resource::*;
use crate::shader::{Bytecode, Stage};
use crate::state::{Dirty, StateBlock};
use crate::sys::*;
use crate::vertex::fvf;

const MAX_BUFFER_BYTES: u64 = 1 << 30;
/// wgpu does not tell, and 32-bit games take a larger number for a negative one.
const VIDEO_MEMORY: u64 = 2047 << 20;

pub struct Living<T>(Vec<WeakRef<T>>);

impl<T> Default for Living<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Living<T> {
    pub fn add(&mut self, value: T) -> Ref<T> {
        if self.0.len() == self.0.capacity() {
            self.0.retain(WeakRef::is_alive);
            self.0.reserve(self.0.len());
        }
        let object = Ref::new(value);
        self.0.push(Ref::downgrade(&object));
        object
    }

    pub fn iter(&self) -> impl Iterator<Item = Ref<T>> {
        self.0.iter().filter_map(WeakRef::upgrade)
    }

    pub fn held(&self) -> impl Iterator<Item = Ref<T>> {
        self.iter().filter(Ref::is_held)
    }
}

#[derive(Default)]
pub struct Registry {
    pub buffers: Living<Buffer>,
    pub textures: Living<Texture>,
    pub state_blocks: Living<StateBlock>,
    pub extra_swap_chains: Living<SwapChain>,
}

impl Device {
    /// `format` is `D3DFMT_VERTEXDATA` or an index format.
    pub fn create_buffer(
        &mut self,
        size: u32,
        usage: u32,
        format: D3DFORMAT,
        fvf: u32,
        pool: D3DPOOL,
    ) -> Result<Ref<Buffer>> {
        let (pool, usage) = (self.direct3d.check_pool(pool)?, Usage::from_bits_retain(usage));
        fvf::validate(fvf)?;
        let limit = MAX_BUFFER_BYTES.min(self.gpu.support().limits.max_buffer_size & !3);
        if u64::from(size) > limit {
            return Err(Error::new(
                D3DERR_OUTOFVIDEOMEMORY,
                format_args!("Length {size} is past the limit of {limit} bytes"),
            ));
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
        self.gpu.collect_garbage();
        Ok(self.resources.buffers.add(Buffer::new(BufferDesc { size, usage, pool, format, fvf })?))
    }

    pub fn create_index_buffer(
        &mut self,
        size: u32,
        usage: u32,
        format: D3DFORMAT,
        pool: D3DPOOL,
    ) -> Result<Ref<Buffer>> {
        super::draw::index_size(format)?;
        self.create_buffer(size, usage, format, 0, pool)
    }

    /// `adopt` wraps the application's memory, given its length.
    pub fn create_texture(
        &mut self,
        request: &TextureRequest,
        adopt: Option<&dyn Fn(usize) -> Memory>,
    ) -> Result<Ref<Texture>> {
        let desc = self.direct3d.texture_desc(request)?;
        let is_single = request.levels == 1 && matches!(desc.shape, Shape::Texture2D | Shape::Surface);
        if adopt.is_some() && !(is_single && desc.pool == Pool::SystemMem && !desc.format.is_planar()) {
            return Err(invalid!("pSharedHandle can give memory only to one flat level in D3DPOOL_SYSTEMMEM"));
        }
        self.gpu.collect_garbage();
        let texture = Texture::new(desc, self.direct3d.stored(&desc), adopt.map(|adopt| adopt(desc.tight_bytes())))?;
        if desc.pool == Pool::Default && !self.gpu.is_lost() {
            texture.image(&mut self.gpu)?;
        }
        Ok(self.resources.textures.add(texture))
    }

    pub fn create_shader(&self, stage: Stage, tokens: impl Iterator<Item = u32>) -> Result<Ref<Shader>> {
        let code = Arc::new(Bytecode::new(stage, tokens, self.vertex_float_constants())?);
        Ok(Ref::new(Shader { code, was_refused: Cell::new(false) }))
    }

    pub fn available_memory(&self) -> u32 {
        // Direct3D 9Ex has virtual video memory, which resources do not use up.
        let counted =
            self.resources.textures.iter().filter(|it| it.desc.pool == Pool::Default && !self.direct3d.extended);
        let used: u64 = counted.filter_map(|texture| Some(texture.stored?.1.bytes())).sum();
        (VIDEO_MEMORY.saturating_sub(used) >> 20 << 20) as u32
    }

    /// Drops the GPU's copy of every resource that `chosen` picks by its pool.
    pub fn evict(&mut self, chosen: impl Fn(Pool) -> bool) {
        self.resources.textures.iter().filter(|texture| chosen(texture.desc.pool)).for_each(|texture| texture.evict());
        self.resources.buffers.iter().filter(|buffer| chosen(buffer.desc.pool)).for_each(|buffer| buffer.evict());
        self.state.dirty |= Dirty::TEXTURES;
    }

    /// The GPU, for a call that may change a texture's image or texels.
    #[inline]
    pub fn gpu_for_textures(&mut self) -> &mut crate::gpu::Gpu {
        self.state.dirty |= Dirty::TEXTURES;
        &mut self.gpu
    }

    /// `area` is `None` for everything, and holds `None` for a bad region.
    pub fn add_dirty(&mut self, texture: &Texture, face: u32, area: Option<Option<Region>>) -> Result {
        texture.subresource(face, 0)?;
        let refusal =
            || invalid!("the dirty region is empty, inverted or outside the texture's {:?}", texture.desc.extent);
        texture.mark(face, area.map(|region| region.ok_or_else(refusal)).transpose()?);
        self.state.dirty |= Dirty::TEXTURES;
        Ok(())
    }

    /// Returns the old value.
    pub fn set_lod(&mut self, texture: &Texture, level: u32) -> u32 {
        self.state.dirty |= Dirty::TEXTURES;
        texture.lod.replace(if texture.desc.pool == Pool::Managed { level.min(texture.desc.levels - 1) } else { 0 })
    }

    pub fn set_mip_filter(&mut self, texture: &Texture, filter: D3DTEXTUREFILTERTYPE) -> Result {
        if !(D3DTEXF_POINT..=D3DTEXF_GAUSSIANQUAD).contains(&filter) {
            return Err(invalid!("FilterType {filter} is D3DTEXF_NONE or no filter at all"));
        }
        texture.mip_filter.set(filter);
        self.generate_levels(texture);
        Ok(())
    }

    pub fn generate_levels(&mut self, texture: &Texture) {
        texture.mark_all();
        self.state.dirty |= Dirty::TEXTURES;
    }

    pub fn preload(&mut self, texture: &Texture) -> Result {
        if texture.desc.pool == Pool::Managed && !self.gpu.is_lost() {
            self.state.dirty |= Dirty::TEXTURES;
            texture.current_image(&mut self.gpu, self.state.palettes.current())?;
        }
        Ok(())
    }
}
