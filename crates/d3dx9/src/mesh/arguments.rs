//! The arguments that many mesh functions have in common: declarations, adjacencies and remaps.

use std::ptr::{self, NonNull};

use bytemuck::Pod;
use d3d9_wgpu_assets::mesh::optimize::Optimized;
use d3d9_wgpu_assets::mesh::{END, Layout, Neighbours, adjacency};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_safe::{Device, Object};
use d3d9_wgpu_sys::d3dx9::{ID3DXBuffer, ID3DXMesh};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{D3DVERTEXELEMENT9, IDirect3DDevice9, MAXD3DDECLLENGTH, invalid};

use super::Mesh;
use crate::buffer::Buffer;

/// # Safety
/// `device` is NULL or a living device.
pub unsafe fn device(device: *mut IDirect3DDevice9) -> Result<Device> {
    // SAFETY: the caller's promise.
    unsafe { Device::from_borrowed(device) }.ok_or_else(|| args::null("pDevice"))
}

/// Hands over the mesh that `make` gives. The output is NULL after a refusal.
///
/// # Safety
/// `output` is NULL or has room for a pointer.
pub unsafe fn give_mesh(output: *mut *mut ID3DXMesh, make: impl FnOnce() -> Result<Shared<Mesh>>) -> Result {
    // SAFETY: the caller's promise.
    unsafe { args::create("ppMesh", output, || Ok(make()?.into_raw().cast())) }
}

/// The elements of a declaration, up to its end marker.
///
/// # Safety
/// `declaration` is NULL, or has an end marker or `MAX_FVF_DECL_SIZE` elements.
pub unsafe fn elements(declaration: *const D3DVERTEXELEMENT9) -> Result<Vec<D3DVERTEXELEMENT9>> {
    let limit = MAXD3DDECLLENGTH as usize;
    // SAFETY: reading stops at the first of the two.
    let all = unsafe { args::unbounded("pDeclaration", declaration) }?.take(limit + 1);
    let elements: Vec<_> = all.take_while(|element| element.Stream != END.Stream).collect();
    if elements.len() > limit {
        return Err(invalid!("pDeclaration has no D3DDECL_END() after at most {limit} elements"));
    }
    Ok(elements)
}

/// # Safety
/// As for [`elements`].
pub unsafe fn layout(declaration: *const D3DVERTEXELEMENT9) -> Result<Layout> {
    // SAFETY: the caller's promise.
    Layout::new(unsafe { elements(declaration) }?)
}

/// Writes a layout's elements and the end marker, and nothing after it.
///
/// # Safety
/// `declaration` is NULL or has room for `MAX_FVF_DECL_SIZE` elements.
pub unsafe fn give_layout(layout: &Layout, declaration: *mut D3DVERTEXELEMENT9) -> Result {
    // SAFETY: a layout has fewer elements than that.
    unsafe { args::copy_out(&[layout.declared(), &[END]].concat(), args::required("pDeclaration", declaration)?) };
    Ok(())
}

/// A copy of an adjacency, since the application may pass the same array for the output.
///
/// # Safety
/// `adjacency` is NULL or has three entries for each face of the mesh.
pub unsafe fn adjacency(adjacency: *const u32, mesh: &Mesh) -> Result<Vec<Neighbours>> {
    // SAFETY: the caller's promise.
    Ok(unsafe { args::slice("pAdjacency", adjacency.cast(), mesh.face_count()) }?.into_owned())
}

/// # Safety
/// As for [`adjacency()`].
pub unsafe fn optional_adjacency(given: *const u32, mesh: &Mesh) -> Option<Vec<Neighbours>> {
    // SAFETY: the caller's promise.
    unsafe { adjacency(given, mesh) }.ok()
}

/// Fills an output array that may be NULL.
///
/// # Safety
/// `output` is NULL or has room for the bytes of `items`.
pub unsafe fn give_array<T, Output>(items: &[T], output: *mut Output) {
    if let Some(output) = NonNull::new(output) {
        // SAFETY: the caller's promise.
        unsafe { args::copy_out(items, output) };
    }
}

/// An output for an `ID3DXBuffer` that the application need not ask for. The buffer is made first and handed over
/// last, so that a refusal in between leaks nothing.
pub struct BufferOutput {
    output: *mut *mut ID3DXBuffer,
    buffer: Option<Shared<Buffer>>,
}

impl BufferOutput {
    /// The output is NULL until [`BufferOutput::deliver`].
    ///
    /// # Safety
    /// `output` is NULL or has room for a pointer, for as long as the result lives.
    pub unsafe fn new(output: *mut *mut ID3DXBuffer) -> Self {
        // SAFETY: the caller's promise.
        unsafe { args::write_if_given(output, ptr::null_mut()) };
        Self { output, buffer: None }
    }

    /// `make` runs only if the buffer is asked for.
    pub fn prepare_with(&mut self, make: impl FnOnce() -> Result<Shared<Buffer>>) -> Result {
        if !self.output.is_null() {
            self.buffer = Some(make()?);
        }
        Ok(())
    }

    pub fn prepare<T: Pod>(&mut self, items: &[T]) -> Result {
        self.prepare_with(|| Buffer::from_bytes(bytemuck::cast_slice(items)))
    }

    pub fn deliver(self) {
        if let Some(buffer) = self.buffer {
            // SAFETY: there is a buffer only if the output is not NULL, and `new` was promised room.
            unsafe { self.output.write_unaligned(buffer.into_raw()) };
        }
    }
}

/// A buffer of records followed by arrays of words, to which the records point. `record` makes each from its number and
/// its array's address.
pub fn buffer_with_arrays<Record>(
    arrays: &[Vec<u32>],
    record: impl Fn(usize, *mut u32) -> Record,
) -> Result<Shared<Buffer>> {
    let records_size = arrays.len() * size_of::<Record>();
    let buffer = Buffer::zeroed(records_size + arrays.iter().map(|array| size_of_val(&array[..])).sum::<usize>())?;
    // SAFETY: the buffer has room for all the records and then all the arrays, and is aligned for pointers.
    unsafe {
        let mut words = buffer.start().add(records_size).cast::<u32>();
        for (number, array) in arrays.iter().enumerate() {
            buffer.start().cast::<Record>().add(number).write(record(number, words));
            words.copy_from_nonoverlapping(array.as_ptr(), array.len());
            words = words.add(array.len());
        }
    }
    Ok(buffer)
}

/// Where an optimisation tells the application what went where. Each may be NULL.
#[derive(Clone, Copy)]
pub struct RemapOutputs {
    pub adjacency: *mut u32,
    pub faces: *mut u32,
    pub vertices: *mut *mut ID3DXBuffer,
}

impl RemapOutputs {
    /// Runs `apply`, which puts the optimisation into effect, and fills the outputs if that succeeds.
    ///
    /// # Safety
    /// The arrays have room for the faces of the mesh before it was optimised, and `vertices` for a pointer.
    pub unsafe fn fill<T>(
        self,
        optimized: &Optimized,
        old_adjacency: Option<&[Neighbours]>,
        apply: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let mut new_adjacency = Vec::new();
        if !self.adjacency.is_null() {
            let old = old_adjacency.ok_or_else(|| invalid!("pAdjacencyOut is given, but pAdjacencyIn is NULL"))?;
            new_adjacency = adjacency::remap(old, &optimized.face_remap);
        }
        // SAFETY: the caller's promise, and an optimisation adds no faces.
        unsafe {
            let mut vertex_remap = BufferOutput::new(self.vertices);
            vertex_remap.prepare(&optimized.vertex_remap)?;
            let applied = apply()?;
            give_array(&new_adjacency, self.adjacency);
            give_array(&optimized.face_remap, self.faces);
            vertex_remap.deliver();
            Ok(applied)
        }
    }
}
