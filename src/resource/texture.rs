//! Textures of every shape, and stand-alone surfaces: where their texels lie in memory, and which are dirty.

use std::cell::{Cell, RefCell};

use super::dirty::DirtyRegions;
use super::image::Residence;
use super::lock::Access;
use super::{Memory, Pool, Shape, TextureDesc, Usage};
use crate::error::{Result, invalid};
use crate::format::{Level, Texels, TexelsMut};
use crate::geometry::{Extent, Region};
use crate::gpu::Storage;
use crate::gpu::{ImageDesc, Place};
use crate::object::Ref;
use crate::sys::*;

pub struct Texture {
    pub desc: TextureDesc,
    pub priority: Cell<u32>,
    pub lod: Cell<u32>,
    pub mip_filter: Cell<D3DTEXTUREFILTERTYPE>,
    /// `None` if the GPU cannot hold it.
    pub stored: Option<(Storage, ImageDesc)>,
    /// In `D3DPOOL_DEFAULT`, only what can be locked or has a palette has memory.
    pub(super) memory: Option<RefCell<Memory>>,
    /// The application's own memory has no padding.
    is_tight: bool,
    /// Face after face.
    pub(super) parts: Box<[Part]>,
    /// A set for each face.
    pub(super) dirty: RefCell<Box<[DirtyRegions]>>,
    pub(super) residence: Residence,
}

/// One level of one face.
#[derive(Default)]
pub(super) struct Part {
    pub offset: usize,
    pub access: RefCell<Access>,
    /// Whether the GPU has texels that the memory lacks.
    pub is_behind: Cell<bool>,
}

/// A surface or a volume.
#[derive(Clone, PartialEq)]
pub struct Surface {
    pub texture: Ref<Texture>,
    pub place: Place,
}

impl Surface {
    pub fn alone(texture: Ref<Texture>) -> Self {
        Self { texture, place: Place::default() }
    }

    pub fn desc(&self) -> &TextureDesc {
        &self.texture.desc
    }

    pub fn extent(&self) -> Extent {
        self.texture.extent(self.place)
    }
}

impl TextureDesc {
    pub fn faces(&self) -> u32 {
        if self.shape == Shape::Cube { 6 } else { 1 }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let levels = self.levels;
        (0..self.faces()).flat_map(move |face| (0..levels).map(move |level| Place { face, level }))
    }

    /// The bytes of a level whose rows have no padding.
    pub fn tight_bytes(&self) -> usize {
        let [across, down] = self.format.block;
        (self.extent.width.div_ceil(across) * self.format.block_bytes) as usize
            * self.extent.height.div_ceil(down) as usize
    }
}

impl Texture {
    /// `given` is the application's memory for a texture of one level, of [`TextureDesc::tight_bytes`].
    pub fn new(desc: TextureDesc, stored: Option<(Storage, ImageDesc)>, given: Option<Memory>) -> Result<Self> {
        let (mut next, mut end) = (0u64, 0);
        let part = |place: Place| {
            let (offset, extent) =
                (if place.level == 0 { next.next_multiple_of(16) } else { next }, desc.extent.at_level(place.level));
            (next, end) = (offset + desc.format.level_bytes(extent), end.max(offset + desc.format.level_span(extent)));
            Part { offset: offset as usize, ..Part::default() }
        };
        let (parts, is_tight) = (desc.places().map(part).collect(), given.is_some());
        let has_memory = desc.lockable || desc.format.is_palettized();
        let texture = Self {
            memory: given.map(Ok).or_else(|| has_memory.then(|| Memory::zeroed(end))).transpose()?.map(RefCell::new),
            dirty: RefCell::new((0..desc.faces()).map(|_| DirtyRegions::none(desc.extent)).collect()),
            mip_filter: Cell::new(D3DTEXF_LINEAR),
            priority: Cell::default(),
            lod: Cell::default(),
            residence: Residence::default(),
            desc,
            stored,
            is_tight,
            parts,
        };
        texture.mark_all();
        Ok(texture)
    }

    pub fn place(&self, face: u32, level: u32) -> Result<Place> {
        if face >= self.desc.faces() {
            return Err(invalid!("FaceType {face} is not a face of a cube"));
        }
        if level >= self.desc.levels {
            return Err(invalid!("Level {level} is past the texture's {} levels", self.desc.levels));
        }
        Ok(Place { face, level })
    }

    pub fn index(&self, place: Place) -> usize {
        (place.face * self.desc.levels + place.level) as usize
    }

    pub(super) fn part(&self, place: Place) -> &Part {
        &self.parts[self.index(place)]
    }

    pub fn extent(&self, place: Place) -> Extent {
        self.desc.extent.at_level(place.level)
    }

    pub fn is_target(&self) -> bool {
        self.desc.usage.intersects(Usage::RENDER_TARGET | Usage::DEPTH_STENCIL)
    }

    pub fn has_memory(&self) -> bool {
        self.memory.is_some()
    }

    pub(super) fn layout<Bytes>(&self, place: Place, bytes: Bytes) -> Level<Bytes> {
        let (format, extent) = (self.desc.format, self.extent(place));
        let tight_pitch = extent.width.div_ceil(format.block[0]) * format.block_bytes;
        let pitch = if self.is_tight { tight_pitch } else { format.pitch(extent.width) } as usize;
        Level { format, bytes, pitch, slice_pitch: format.level_bytes(Extent { depth: 1, ..extent }) as usize, extent }
    }

    /// Does nothing without memory.
    pub fn read<T: Default>(&self, place: Place, read: impl FnOnce(&Texels) -> Result<T>) -> Result<T> {
        let Some(memory) = &self.memory else { return Ok(T::default()) };
        read(&self.layout(place, &memory.borrow()[self.part(place).offset..]))
    }

    /// Does nothing without memory.
    pub fn write(&self, place: Place, write: impl FnOnce(&mut TexelsMut)) {
        if let Some(memory) = &self.memory {
            write(&mut self.layout(place, &mut memory.borrow_mut()[self.part(place).offset..]));
            self.note_access();
        }
    }

    /// `region` is in the coordinates of level 0. `None` is the whole face.
    pub fn mark(&self, face: u32, region: Option<Region>) {
        if matches!(self.desc.pool, Pool::Managed | Pool::SystemMem) {
            self.dirty.borrow_mut()[face as usize].add(region.unwrap_or(Region::whole(self.desc.extent)));
        }
    }

    pub fn mark_all(&self) {
        self.dirty.borrow_mut().iter_mut().for_each(DirtyRegions::mark_all);
        self.residence.has_stale_levels.set(true);
    }

    /// Clears the dirty regions, and calls `visit` for each box that they cover on each level.
    pub fn take_dirty(&self, mut visit: impl FnMut(Place, Region) -> Result) -> Result {
        for face in 0..self.desc.faces() {
            let top = self.dirty.borrow_mut()[face as usize].take();
            for level in (0..self.desc.levels).take_while(|_| !top.is_empty()) {
                let extent = self.desc.extent.at_level(level);
                let mut scaled = DirtyRegions::none(extent);
                top.iter().for_each(|region| {
                    scaled.add(region.at_level(level, extent).to_blocks(self.desc.format.block, extent))
                });
                scaled.take().into_iter().try_for_each(|region| visit(Place { face, level }, region))?;
            }
        }
        Ok(())
    }
}
