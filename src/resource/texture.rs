//! Textures of every shape, and stand-alone surfaces: where their texels lie in memory, and which are dirty.
//!
//! A texture has up to two homes. Its memory is what a lock hands out, and its [image](super::image) is what the GPU
//! samples. A write to the memory adds to the [dirty regions](super::dirty), and only those travel to the image.

use std::cell::{Cell, RefCell};

use super::dirty::DirtyRegions;
use super::image::Residence;
use super::lock::Access;
use super::{Memory, Pool, TextureDesc, Usage};
use crate::error::{Result, invalid};
use crate::format::{Level, Texels, TexelsMut};
use crate::geometry::{Extent, Region};
use crate::gpu::{ImageDesc, Storage, Subresource};
use crate::object::Ref;
use crate::sys::*;

/// Each face starts at a multiple of this many bytes. Its levels follow each other with no gap.
const FACE_ALIGNMENT: u64 = 16;

/// How the GPU holds a texture.
#[derive(Clone, Copy)]
pub struct Stored {
    pub storage: Storage,
    pub image: ImageDesc,
}

pub struct Texture {
    pub desc: TextureDesc,
    pub priority: Cell<u32>,
    /// `SetLOD`: the first level that draws sample.
    pub lod: Cell<u32>,
    /// Two textures with one class and one `lod` are sampled through the same kind of view, by the same code. It is 0 if
    /// the GPU cannot hold the texture.
    pub sampling_class: u64,
    /// What generated levels are made with.
    pub mip_filter: Cell<D3DTEXTUREFILTERTYPE>,
    /// The format and the description of its image. `None` if the GPU cannot hold it.
    pub stored: Option<Stored>,
    /// In `D3DPOOL_DEFAULT`, only what can be locked or has a palette has memory.
    pub(super) memory: Option<RefCell<Memory>>,
    /// Whether rows have no padding, as in memory that the application gave.
    is_tight: bool,
    /// In the order of [`TextureDesc::subresources`].
    pub(super) subresources: Box<[SubresourceState]>,
    /// A set for each face, in the coordinates of level 0.
    pub(super) dirty: RefCell<Box<[DirtyRegions]>>,
    /// False only if every set is empty. A draw reads this, and not the sets.
    pub(super) is_dirty: Cell<bool>,
    pub(super) residence: Residence,
}

/// One level of one face.
#[derive(Default)]
pub(super) struct SubresourceState {
    /// Where its texels start in the memory.
    pub offset: usize,
    pub access: RefCell<Access>,
    /// Whether the GPU has texels that the memory lacks.
    pub gpu_is_newer: Cell<bool>,
}

/// A surface or a volume: one subresource, which keeps its whole texture alive.
#[derive(Clone, PartialEq)]
pub struct Surface {
    pub texture: Ref<Texture>,
    pub subresource: Subresource,
}

impl Surface {
    /// The first subresource, which is all that a stand-alone surface has.
    pub fn alone(texture: Ref<Texture>) -> Self {
        Self { texture, subresource: Subresource::default() }
    }

    pub fn desc(&self) -> &TextureDesc {
        &self.texture.desc
    }

    pub fn extent(&self) -> Extent {
        self.texture.extent(self.subresource)
    }
}

/// Never 0.
fn sampling_class(desc: &TextureDesc, image: &ImageDesc) -> u64 {
    let flags = [image.srgb_view, image.format.is_compressed(), image.samples > 1];
    let flags = flags.iter().fold(0, |bits, flag| bits << 1 | u64::from(*flag));
    u64::from(desc.format.id) << 32 | u64::from(image.levels) << 8 | (image.dimension as u64) << 4 | flags
}

impl Texture {
    /// `given` is the application's memory for a texture of one level, of [`TextureDesc::tight_bytes`].
    pub fn new(desc: TextureDesc, stored: Option<Stored>, given: Option<Memory>) -> Result<Self> {
        let mut subresources = Vec::new();
        let mut offset = 0u64;
        let mut end = 0;
        for subresource in desc.subresources() {
            if subresource.level == 0 {
                offset = offset.next_multiple_of(FACE_ALIGNMENT);
            }
            subresources.push(SubresourceState { offset: offset as usize, ..SubresourceState::default() });
            let extent = desc.extent.at_level(subresource.level);
            end = end.max(offset + desc.format.level_span(extent));
            offset += desc.format.level_bytes(extent);
        }
        let is_tight = given.is_some();
        let memory = match given {
            None if desc.lockable || desc.format.is_palettized() => {
                Some(Memory::zeroed_rows(end, desc.format.pitch(desc.extent.width))?)
            }
            given => given,
        };
        let texture = Self {
            memory: memory.map(RefCell::new),
            dirty: RefCell::new((0..desc.faces()).map(|_| DirtyRegions::none(desc.extent)).collect()),
            mip_filter: Cell::new(D3DTEXF_LINEAR),
            priority: Cell::default(),
            lod: Cell::default(),
            is_dirty: Cell::default(),
            sampling_class: stored.map_or(0, |stored| sampling_class(&desc, &stored.image)),
            residence: Residence::default(),
            desc,
            stored,
            is_tight,
            subresources: subresources.into(),
        };
        texture.mark_all_dirty();
        Ok(texture)
    }

    /// Checks the face and the level that a call names.
    pub fn subresource(&self, face: u32, level: u32) -> Result<Subresource> {
        if face >= self.desc.faces() {
            return Err(invalid!("FaceType {face} is not a face of a cube"));
        }
        if level >= self.desc.levels {
            return Err(invalid!("Level {level} is past the texture's {} levels", self.desc.levels));
        }
        Ok(Subresource { face, level })
    }

    pub fn index(&self, subresource: Subresource) -> usize {
        (subresource.face * self.desc.levels + subresource.level) as usize
    }

    pub(super) fn state_of(&self, subresource: Subresource) -> &SubresourceState {
        &self.subresources[self.index(subresource)]
    }

    pub fn extent(&self, subresource: Subresource) -> Extent {
        self.desc.extent.at_level(subresource.level)
    }

    pub fn is_target(&self) -> bool {
        self.desc.usage.intersects(Usage::RENDER_TARGET | Usage::DEPTH_STENCIL)
    }

    pub fn has_memory(&self) -> bool {
        self.memory.is_some()
    }

    /// Describes `bytes`, which start at the subresource, with the pitches that a lock reports.
    pub(super) fn layout<Bytes>(&self, subresource: Subresource, bytes: Bytes) -> Level<Bytes> {
        let mut level = Level::new(self.desc.format, self.extent(subresource), bytes);
        if self.is_tight {
            level.pitch = self.desc.tight_pitch(level.extent.width);
        }
        level
    }

    /// Lends the texels in memory, which may be behind the GPU's: see [`Self::read_back_if_newer`]. Does nothing without memory.
    pub fn read<T: Default>(&self, subresource: Subresource, read: impl FnOnce(&Texels) -> Result<T>) -> Result<T> {
        let Some(memory) = &self.memory else { return Ok(T::default()) };
        read(&self.layout(subresource, &memory.borrow()[self.state_of(subresource).offset..]))
    }

    /// Changes the texels in memory, and neither marks nor uploads them. Does nothing without memory.
    pub fn write(&self, subresource: Subresource, write: impl FnOnce(&mut TexelsMut)) {
        if let Some(memory) = &self.memory {
            write(&mut self.layout(subresource, &mut memory.borrow_mut()[self.state_of(subresource).offset..]));
            self.note_memory_change();
        }
    }

    /// `region` is in the coordinates of level 0, and stands for the same part of every level.
    pub fn mark_dirty(&self, face: u32, region: Region) {
        if matches!(self.desc.pool, Pool::Managed | Pool::SystemMem) {
            self.is_dirty.set(true);
            self.dirty.borrow_mut()[face as usize].add(region);
        }
    }

    /// Makes every texel dirty, and the generated levels out of date.
    pub fn mark_all_dirty(&self) {
        self.is_dirty.set(true);
        for face in self.dirty.borrow_mut().iter_mut() {
            face.mark_all();
        }
        self.residence.has_stale_levels.set(true);
    }

    /// Clears the dirty regions, and calls `visit` for each box that they cover on each level.
    pub fn take_dirty(&self, mut visit: impl FnMut(Subresource, Region) -> Result) -> Result {
        for face in 0..self.desc.faces() {
            let at_level_0 = self.dirty.borrow_mut()[face as usize].take();
            if at_level_0.is_empty() {
                continue;
            }
            for level in 0..self.desc.levels {
                let extent = self.desc.extent.at_level(level);
                // Boxes that were apart may overlap once they are scaled and rounded out.
                let mut scaled = DirtyRegions::none(extent);
                for region in &at_level_0 {
                    scaled.add(region.at_level(level, extent).to_blocks(self.desc.format.block, extent));
                }
                for region in scaled.take() {
                    if let Err(error) = visit(Subresource { face, level }, region) {
                        for region in at_level_0 {
                            self.mark_dirty(face, region);
                        }
                        return Err(error);
                    }
                }
            }
        }
        self.is_dirty.set(false);
        Ok(())
    }
}
