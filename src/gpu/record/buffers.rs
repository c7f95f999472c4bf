//! Vertex and index buffers on the GPU.
//!
//! A game has thousands of small meshes, and binding a buffer costs more than the draw that follows. So small buffers
//! share a few large *pages*. Two meshes in one page differ only in their base vertex and first index, and nothing is
//! bound between their draws.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use offset_allocator::{Allocation, Allocator};

use super::Gpu;
use super::handle::Handle;
use crate::error::Result;

/// A larger buffer keeps the GPU busy for longer than binding it takes.
const LARGEST_SHARED: u32 = 512 << 10;
const SMALLEST_PAGE: u64 = 1 << 20;
const LARGEST_PAGE: u64 = 16 << 20;
/// A page has room in its books for one buffer in this many bytes.
const BYTES_PER_ENTRY: u32 = 256;

/// WebGL lets no buffer hold both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BufferKind {
    Vertices,
    Indices,
}

#[derive(Clone, Copy, Debug)]
pub enum Placement {
    /// In a wgpu buffer of its own, so that a read past its end finds no other buffer's bytes.
    Alone,
    /// In a page if it is small, at a multiple of `alignment`, which is a multiple of 4.
    Shared { alignment: u32 },
}

pub(super) struct Page {
    pub buffer: Handle<wgpu::Buffer>,
    /// `None` if one buffer fills the page.
    space: Option<RefCell<Space>>,
}

struct Space {
    allocator: Allocator,
    /// What dropped buffers held, each with the last pass that drew from it.
    vacated: Vec<(Allocation, u64)>,
}

/// The pages of one [`BufferKind`]. A page goes with its last buffer, except for the newest.
#[derive(Default)]
pub(super) struct Pages {
    all: Vec<Weak<Page>>,
    newest: Option<Rc<Page>>,
}

pub struct Buffer {
    pub(super) page: Rc<Page>,
    pub(super) kind: BufferKind,
    /// The last pass that draws from it.
    pub(super) pass: Cell<u64>,
    start: u32,
    allocation: Option<Allocation>,
}

impl Buffer {
    /// Where its first byte is, counted from the start of what is bound for it.
    #[inline]
    pub fn start(&self) -> u32 {
        self.start
    }

    /// Whether other buffers' bytes lie before and after it.
    #[inline]
    pub fn has_neighbours(&self) -> bool {
        self.allocation.is_some()
    }

    fn within(page: &Rc<Page>, kind: BufferKind, size: u32, alignment: u32, open_pass: u64) -> Option<Self> {
        let Space { allocator, vacated } = &mut *page.space.as_ref()?.borrow_mut();
        // An upload runs before the open pass, so it must spare what that pass draws from.
        for (allocation, _) in vacated.extract_if(.., |(_, pass)| *pass != open_pass) {
            allocator.free(allocation);
        }
        let allocation = allocator.allocate(size + alignment)?;
        Some(Self {
            page: Rc::clone(page),
            kind,
            pass: Cell::default(),
            start: allocation.offset.next_multiple_of(alignment),
            allocation: Some(allocation),
        })
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if let (Some(space), Some(allocation)) = (&self.page.space, self.allocation) {
            space.borrow_mut().vacated.push((allocation, self.pass.get()));
        }
    }
}

impl Gpu {
    /// `size` is a multiple of 4.
    pub fn create_buffer(&mut self, kind: BufferKind, size: u32, placement: Placement) -> Result<Buffer> {
        if let Placement::Shared { alignment } = placement
            && size <= LARGEST_SHARED
            && let Some(buffer) = self.share_a_page(kind, size, alignment)
        {
            return Ok(buffer);
        }
        let page = Rc::new(Page { buffer: self.allocate_page(kind, size.into())?, space: None });
        Ok(Buffer { page, kind, pass: Cell::default(), start: 0, allocation: None })
    }

    fn share_a_page(&mut self, kind: BufferKind, size: u32, alignment: u32) -> Option<Buffer> {
        let open_pass = self.pass.serial;
        let pages = &mut self.pages[kind as usize];
        pages.all.retain(|page| page.strong_count() > 0);
        let mut total_bytes = 0;
        for page in pages.all.iter().rev().filter_map(Weak::upgrade) {
            if let Some(buffer) = Buffer::within(&page, kind, size, alignment, open_pass) {
                return Some(buffer);
            }
            total_bytes += page.buffer.bytes();
        }

        let page_bytes = total_bytes.clamp(SMALLEST_PAGE, LARGEST_PAGE);
        let allocator = Allocator::with_max_allocs(page_bytes as u32, page_bytes as u32 / BYTES_PER_ENTRY);
        let space = Some(RefCell::new(Space { allocator, vacated: Vec::new() }));
        let page = Rc::new(Page { buffer: self.allocate_page(kind, page_bytes).ok()?, space });
        let pages = &mut self.pages[kind as usize];
        pages.all.push(Rc::downgrade(&page));
        Buffer::within(pages.newest.insert(page), kind, size, alignment, open_pass)
    }

    fn allocate_page(&self, kind: BufferKind, size: u64) -> Result<Handle<wgpu::Buffer>> {
        let usage = match kind {
            BufferKind::Vertices => wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
            BufferKind::Indices => wgpu::BufferUsages::INDEX | wgpu::BufferUsages::COPY_DST,
        };
        let buffer = self.context.allocate(size, |_| self.context.buffer(size, usage))?;
        Ok(self.handle(buffer, size))
    }

    /// Whether an upload to `buffer` would end the open pass.
    #[inline]
    pub fn open_pass_draws_from(&self, buffer: &Buffer) -> bool {
        buffer.pass.get() == self.pass.serial
    }
}
