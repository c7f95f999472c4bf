//! What a mesh object holds, and its way to and from a [`Geometry`].

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use d3d9_wgpu_assets::mesh::optimize::Optimized;
use d3d9_wgpu_assets::mesh::{END, Face, Geometry, Layout, check_indices};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::boxed::Shared;
use d3d9_wgpu_safe::{
    Com, Device, IndexBuffer, IndexedDraw, LockFlags, Object, PrimitiveType, VertexBuffer, VertexDeclaration,
};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;

use super::buffers::{self, OPTIONS};

pub struct Mesh {
    pub(super) device: Device,
    pub(super) options: u32,
    /// A mesh never gains faces, so this and the attributes stay for its life.
    pub(super) index_buffer: IndexBuffer,
    /// The application writes to them through a lock.
    attributes: Box<[AtomicU32]>,
    attribute_locks: AtomicU32,
    /// A call works on the state that it found, so that the mutex is never held while the device is called.
    state: Mutex<Arc<State>>,
}

/// What optimising and `UpdateSemantics` change.
#[derive(Clone)]
pub(super) struct State {
    pub layout: Layout,
    /// The layout for the device, from the first draw on.
    declaration: OnceLock<VertexDeclaration>,
    /// It may have room for more vertices than the mesh has.
    pub vertex_buffer: VertexBuffer,
    /// Whether another mesh may have the same vertex buffer.
    shares_vertices: bool,
    pub vertex_count: usize,
    pub face_count: usize,
    pub table: Vec<D3DXATTRIBUTERANGE>,
    /// Whether D3DX sorted the faces. Only then does a draw go by the table and not by the attributes, as on Windows.
    pub is_sorted: bool,
}

// SAFETY: only the device's objects keep it on one thread. An application that uses a mesh on several has to create its
// device for that, as on Windows.
unsafe impl Send for State {}
// SAFETY: as above.
unsafe impl Sync for State {}

impl State {
    fn new(device: &Device, options: u32, layout: Layout, counts: Counts) -> Result<Self> {
        counts.check(options)?;
        Ok(Self {
            vertex_buffer: buffers::create_vertices(device, options, &layout, counts.vertices)?,
            layout,
            declaration: OnceLock::new(),
            shares_vertices: false,
            vertex_count: counts.vertices,
            face_count: counts.faces,
            table: Vec::new(),
            is_sorted: false,
        })
    }

    pub fn vertex_bytes(&self) -> usize {
        self.vertex_count * self.layout.stride()
    }

    fn declaration(&self, device: &Device) -> Result<&VertexDeclaration> {
        if let Some(declaration) = self.declaration.get() {
            return Ok(declaration);
        }
        let elements = [self.layout.declared(), &[END]].concat();
        // SAFETY: the elements have their end marker, and the output is a new reference from the same device.
        let created = unsafe {
            let create = |output| device.as_com().CreateVertexDeclaration(elements.as_ptr(), output);
            VertexDeclaration::from_com(Com::receive(create)?)
        };
        Ok(self.declaration.get_or_init(|| created))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Counts {
    pub faces: usize,
    pub vertices: usize,
}

impl Counts {
    fn of(geometry: &Geometry) -> Self {
        Self { faces: geometry.faces.len(), vertices: geometry.vertex_count() }
    }

    fn check(self, options: u32) -> Result {
        buffers::check_count(self.faces, "faces", options)?;
        buffers::check_count(self.vertices, "vertices", options)
    }
}

impl Mesh {
    fn with_state(device: &Device, options: u32, state: State) -> Result<Shared<Self>> {
        if options & !OPTIONS != 0 {
            return Err(invalid!("Options has the bits {:#x}, which are no D3DXMESH options", options & !OPTIONS));
        }
        Ok(Shared::new(Self {
            device: device.clone(),
            options,
            index_buffer: buffers::create_indices(device, options, state.face_count.saturating_mul(3))?,
            attributes: (0..state.face_count).map(|_| AtomicU32::new(0)).collect(),
            attribute_locks: AtomicU32::new(0),
            state: Mutex::new(Arc::new(state)),
        }))
    }

    /// A mesh for the application to fill.
    pub(super) fn empty(device: &Device, options: u32, layout: Layout, counts: Counts) -> Result<Shared<Self>> {
        if options & (D3DXMESH_VB_SHARE | D3DXMESH_USEHWONLY) != 0 {
            return Err(invalid!("D3DXMESH_VB_SHARE and D3DXMESH_USEHWONLY are not for a new mesh"));
        }
        Self::with_state(device, options, State::new(device, options, layout, counts)?)
    }

    /// A mesh with this content. `options` are `D3DXMESH` flags, and need `D3DXMESH_32BIT` above
    /// [`MAX_16_BIT`](d3d9_wgpu_assets::mesh::MAX_16_BIT) faces or vertices.
    pub fn from_geometry(device: &Device, options: u32, geometry: &Geometry) -> Result<Shared<Self>> {
        let state = State::new(device, options, geometry.layout.clone(), Counts::of(geometry))?;
        state.vertex_buffer.write(0, &geometry.vertices, LockFlags::empty())?;
        let mesh = Self::with_state(device, options, state)?;
        mesh.write_faces(geometry)?;
        Ok(mesh)
    }

    /// Like [`Mesh::from_geometry`], with the attribute table of a sorted mesh.
    pub fn from_optimized(device: &Device, options: u32, optimized: &Optimized) -> Result<Shared<Self>> {
        let mesh = Self::from_geometry(device, options, &optimized.geometry)?;
        mesh.note_order(optimized);
        Ok(mesh)
    }

    /// A mesh with this one's vertex buffer, and the faces of `geometry`.
    pub(super) fn sharing_vertices(&self, options: u32, geometry: &Geometry) -> Result<Shared<Self>> {
        Counts::of(geometry).check(options)?;
        let state = State {
            shares_vertices: true,
            face_count: geometry.faces.len(),
            table: Vec::new(),
            is_sorted: false,
            ..State::clone(&self.state())
        };
        let mesh = Self::with_state(&self.device, options, state)?;
        mesh.write_faces(geometry)?;
        self.update(|state| state.shares_vertices = true);
        Ok(mesh)
    }

    /// The mesh that the application passed as the argument `name`.
    ///
    /// # Safety
    /// `mesh` is NULL or a living COM object.
    pub unsafe fn argument<AnyInterface>(name: &str, mesh: *mut AnyInterface) -> Result<Shared<Self>> {
        args::required(name, mesh)?;
        // SAFETY: the caller's promise.
        unsafe { Shared::downcast(mesh) }.ok_or_else(|| invalid!("{name} is not a mesh that this D3DX made"))
    }

    fn lock_state(&self) -> MutexGuard<'_, Arc<State>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn state(&self) -> Arc<State> {
        self.lock_state().clone()
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        // Copying and dropping a state call the device's objects, so both happen outside the lock.
        let old = self.state();
        let mut new = State::clone(&old);
        change(&mut new);
        *self.lock_state() = Arc::new(new);
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    /// The `D3DXMESH` options that it was made with.
    pub fn options(&self) -> u32 {
        self.options
    }

    pub fn face_count(&self) -> usize {
        self.state().face_count
    }

    /// Their indices may be anything.
    pub(super) fn faces(&self) -> Result<Vec<Face>> {
        buffers::read_faces(&self.index_buffer, self.face_count())
    }

    pub(super) fn attributes(&self) -> impl Iterator<Item = u32> {
        self.attributes[..self.face_count()].iter().map(|attribute| attribute.load(Ordering::Relaxed))
    }

    /// A copy of the content, whose indices may be anything.
    pub(super) fn unchecked_geometry(&self) -> Result<Geometry> {
        let state = self.state();
        let vertices = state.vertex_buffer.read::<u8>(..state.vertex_bytes())?.to_vec();
        Ok(Geometry {
            layout: state.layout.clone(),
            vertices,
            faces: self.faces()?,
            attributes: self.attributes().collect(),
        })
    }

    /// A copy of the content. It refuses an index that is past the vertices.
    pub fn geometry(&self) -> Result<Geometry> {
        let geometry = self.unchecked_geometry()?;
        check_indices(&geometry.faces, geometry.vertex_count())?;
        Ok(geometry)
    }

    fn write_faces(&self, geometry: &Geometry) -> Result {
        buffers::write_indices(&self.index_buffer, geometry.faces.as_flattened())?;
        for (stored, attribute) in self.attributes.iter().zip(&geometry.attributes) {
            stored.store(*attribute, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Takes on new content, made from its own. The vertex buffer stays, unless it is too small or not the mesh's alone.
    pub(super) fn replace(&self, optimized: &Optimized, keeps_vertices: bool) -> Result {
        let geometry = &optimized.geometry;
        let counts = Counts::of(geometry);
        counts.check(self.options)?;
        let mut state = State::clone(&self.state());
        if !keeps_vertices {
            if state.shares_vertices || geometry.vertices.len() > state.vertex_buffer.desc()?.size as usize {
                state.vertex_buffer =
                    buffers::create_vertices(&self.device, self.options, &state.layout, counts.vertices)?;
                state.shares_vertices = false;
            }
            state.vertex_buffer.write(0, &geometry.vertices, LockFlags::empty())?;
        }
        self.write_faces(geometry)?;

        state.vertex_count = counts.vertices;
        state.face_count = counts.faces;
        state.is_sorted |= optimized.is_sorted;
        state.table = if state.is_sorted { geometry.attribute_ranges() } else { Vec::new() };
        self.update(|current| *current = state);
        Ok(())
    }

    /// Gives a new mesh the attribute table that its optimisation calls for.
    pub(super) fn note_order(&self, optimized: &Optimized) {
        if optimized.is_sorted {
            self.set_sorted_table(optimized.geometry.attribute_ranges());
        }
    }

    /// Sets a table that D3DX made from sorted faces, by which draws then go. An empty one means that they are not sorted.
    pub fn set_sorted_table(&self, table: Vec<D3DXATTRIBUTERANGE>) {
        self.update(|state| {
            state.is_sorted = !table.is_empty();
            state.table = table;
        });
    }

    /// Gives a new mesh the attribute table of the one whose faces it has.
    pub(super) fn copy_table(&self, original: &Self) {
        let original = original.state();
        self.update(|state| {
            state.table = original.table.clone();
            state.is_sorted = original.is_sorted;
        });
    }

    /// A mesh like this one, with content in which only vertices have been changed or split.
    pub(super) fn with_split_vertices(&self, geometry: &Geometry) -> Result<Shared<Self>> {
        let mesh = Self::from_geometry(&self.device, self.options & !D3DXMESH_VB_SHARE, geometry)?;
        mesh.copy_table(self);
        if !self.state().table.is_empty() && geometry.vertex_count() != self.state().vertex_count {
            mesh.set_attribute_table(geometry.attribute_ranges());
        }
        Ok(mesh)
    }

    pub(super) fn set_attribute_table(&self, table: Vec<D3DXATTRIBUTERANGE>) {
        self.update(|state| {
            state.is_sorted &= !table.is_empty();
            state.table = table;
        });
    }

    /// Whoever may write to the attributes makes the table out of date.
    pub(super) fn lock_attributes(&self, flags: LockFlags) -> *mut u32 {
        if !flags.contains(LockFlags::READ_ONLY) {
            self.set_attribute_table(Vec::new());
        }
        self.attribute_locks.fetch_add(1, Ordering::Relaxed);
        self.attributes.as_ptr().cast_mut().cast()
    }

    pub(super) fn unlock_attributes(&self) -> Result {
        let locks =
            self.attribute_locks.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |locks| locks.checked_sub(1));
        locks.map(drop).map_err(|_| invalid!("the attribute buffer is not locked"))
    }

    /// Reads the same bytes in another way.
    pub(super) fn set_layout(&self, layout: Layout) -> Result {
        let stride = self.state().layout.stride();
        if layout.stride() != stride {
            return Err(invalid!("the declaration's vertices have {} bytes, and the mesh's {stride}", layout.stride()));
        }
        self.update(|state| {
            state.layout = layout;
            state.declaration = OnceLock::new();
        });
        Ok(())
    }

    /// It leaves the mesh's declaration and buffers set on the device.
    pub(super) fn draw_subset(&self, attribute: u32) -> Result {
        let state = self.state();
        self.device.set_vertex_declaration(Some(state.declaration(&self.device)?))?;
        self.device.set_stream_source(0, Some(&state.vertex_buffer), 0, state.layout.stride() as u32)?;
        self.device.set_indices(Some(&self.index_buffer))?;

        if state.is_sorted {
            let has_attribute = |range: &&D3DXATTRIBUTERANGE| range.AttribId == attribute;
            let in_own_place = state.table.get(attribute as usize).filter(has_attribute);
            let range = in_own_place.or_else(|| state.table.iter().find(has_attribute));
            return range.map_or(Ok(()), |range| self.draw_range(range));
        }
        let mut run = D3DXATTRIBUTERANGE { VertexCount: state.vertex_count as u32, ..Default::default() };
        for (next_face, found) in (1..).zip(self.attributes()) {
            if found == attribute {
                run.FaceCount += 1;
            } else {
                self.draw_range(&run)?;
                run = D3DXATTRIBUTERANGE { FaceStart: next_face, FaceCount: 0, ..run };
            }
        }
        self.draw_range(&run)
    }

    #[inline]
    fn draw_range(&self, range: &D3DXATTRIBUTERANGE) -> Result {
        if range.FaceCount == 0 {
            return Ok(());
        }
        let draw = IndexedDraw {
            base_vertex: 0,
            min_index: range.VertexStart,
            vertex_count: range.VertexCount,
            first_index: range.FaceStart.saturating_mul(3),
            primitive_count: range.FaceCount,
        };
        self.device.draw_indexed_primitive(PrimitiveType::TRIANGLE_LIST, &draw)
    }
}
