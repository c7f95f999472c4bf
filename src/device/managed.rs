//! The calls that steer how a resource gets to the GPU: dirty regions, priorities, levels of detail and preloading.
//!
//! Most of them matter only in `D3DPOOL_MANAGED`, where the application writes to memory and the library decides when
//! to upload. In other pools they succeed and do nothing.

use std::cell::Cell;

use super::Device;
use crate::error::{Error, Result, invalid};
use crate::geometry::Region;
use crate::resource::{Buffer, Pool, Texture};
use crate::state::Dirty;
use crate::sys::*;

/// Whatever has the methods of `IDirect3DResource9`.
#[derive(Clone, Copy)]
pub enum Resource<'a> {
    Buffer(&'a Buffer),
    Texture(&'a Texture),
    /// A surface or a volume of this texture.
    Subresource(&'a Texture),
}

impl<'a> Resource<'a> {
    /// Only managed buffers and textures have one.
    fn stored_priority(self) -> Option<&'a Cell<u32>> {
        match self {
            Self::Buffer(buffer) if buffer.desc.pool == Pool::Managed => Some(&buffer.priority),
            Self::Texture(texture) if texture.desc.pool == Pool::Managed => Some(&texture.priority),
            _ => None,
        }
    }

    pub fn priority(self) -> u32 {
        self.stored_priority().map_or(0, Cell::get)
    }

    /// Returns the old value.
    pub fn set_priority(self, priority: u32) -> u32 {
        self.stored_priority().map_or(0, |stored| stored.replace(priority))
    }
}

fn bad_dirty_region(texture: &Texture) -> Error {
    invalid!("the dirty region is empty, inverted or outside the texture's {:?}", texture.desc.extent)
}

impl Device {
    /// `None` is the whole face.
    pub fn add_dirty_rect(&mut self, texture: &Texture, face: u32, rect: Option<RECT>) -> Result {
        texture.subresource(face, 0)?;
        let region = match rect {
            Some(rect) => Region::from_rect(&rect, texture.desc.extent).ok_or_else(|| bad_dirty_region(texture))?,
            None => Region::whole(texture.desc.extent),
        };
        texture.mark_dirty(face, region);
        self.note_texture_change(texture);
        Ok(())
    }

    /// `None` is the whole volume.
    pub fn add_dirty_box(&mut self, texture: &Texture, area: Option<D3DBOX>) -> Result {
        let region = match area {
            Some(area) => Region::from_box(&area, texture.desc.extent).ok_or_else(|| bad_dirty_region(texture))?,
            None => Region::whole(texture.desc.extent),
        };
        texture.mark_dirty(0, region);
        self.note_texture_change(texture);
        Ok(())
    }

    /// Returns the old value.
    pub fn set_lod(&mut self, texture: &Texture, level: u32) -> u32 {
        let level = if texture.desc.pool == Pool::Managed { level.min(texture.desc.levels - 1) } else { 0 };
        self.note_texture_change(texture);
        texture.lod.replace(level)
    }

    pub fn set_mip_filter(&mut self, texture: &Texture, filter: D3DTEXTUREFILTERTYPE) -> Result {
        if !(D3DTEXF_POINT..=D3DTEXF_GAUSSIANQUAD).contains(&filter) {
            return Err(invalid!("FilterType {filter} is D3DTEXF_NONE or no filter at all"));
        }
        texture.mip_filter.set(filter);
        self.generate_levels(texture);
        Ok(())
    }

    /// The levels are made when a draw next samples the texture.
    pub fn generate_levels(&mut self, texture: &Texture) {
        texture.mark_all_dirty();
        self.note_texture_change(texture);
    }

    pub fn preload(&mut self, resource: Resource) -> Result {
        match resource {
            Resource::Buffer(buffer) => buffer.preload(&mut self.gpu),
            Resource::Texture(texture) | Resource::Subresource(texture) => {
                if texture.desc.pool == Pool::Managed && !self.gpu.is_lost() {
                    self.note_texture_change(texture);
                    texture.current_image(&mut self.gpu, self.state.palettes.current())?;
                }
            }
        }
        Ok(())
    }

    pub fn evict_managed_resources(&mut self) {
        self.evict(|pool| pool == Pool::Managed);
    }

    /// Makes a second attempt if the first finds the GPU's memory full. Managed resources are evicted in between, as on
    /// Windows, and come back as draws need them.
    #[inline]
    pub(super) fn making_room<T>(&mut self, attempt: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        match attempt(self) {
            Err(error) if error.code() == D3DERR_OUTOFVIDEOMEMORY => {
                self.make_room();
                attempt(self)
            }
            result => result,
        }
    }

    #[cold]
    fn make_room(&mut self) {
        log::info!("the GPU's memory is full, so managed resources are evicted");
        self.evict(|pool| pool != Pool::Default);
        self.draw.let_go_of_textures();
        self.state.dirty = Dirty::all();
        self.gpu.free_memory();
    }

    /// Drops the GPU's copy of every resource whose pool is chosen.
    pub(super) fn evict(&mut self, is_chosen: impl Fn(Pool) -> bool) {
        for texture in self.resources.textures.iter().filter(|texture| is_chosen(texture.desc.pool)) {
            texture.evict();
        }
        for buffer in self.resources.buffers.iter().filter(|buffer| is_chosen(buffer.desc.pool)) {
            buffer.evict();
        }
        self.state.dirty |= Dirty::TEXTURES;
    }
}
