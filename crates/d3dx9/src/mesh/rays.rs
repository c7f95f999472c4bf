//! Bounds, and what rays hit.

use d3d9_wgpu_assets::mesh::NONE;
use d3d9_wgpu_assets::mesh::bounds::{BoundingBox, BoundingSphere};
use d3d9_wgpu_assets::mesh::rays::{Hit, Ray};
use d3d9_wgpu_com::args;
use d3d9_wgpu_com::guard::{Plain, guard};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{BOOL, FALSE, HRESULT};
use glam::Vec3;

use super::Mesh;
use super::arguments::BufferOutput;
use crate::math::values::{load, store};

prototypes!(D3DXComputeBoundingBox D3DXComputeBoundingSphere D3DXBoxBoundProbe D3DXSphereBoundProbe);
prototypes!(D3DXIntersectTri D3DXIntersect D3DXIntersectSubset);

/// # Safety
/// `first` is NULL, or there are `count` vectors from it at `stride` bytes for as long as the iterator is used.
unsafe fn points(
    first: *const D3DXVECTOR3,
    count: u32,
    stride: u32,
) -> Result<impl ExactSizeIterator<Item = Vec3> + Clone> {
    let first = args::required("pFirstPosition", first.cast::<Vec3>())?;
    // SAFETY: the caller's promise.
    Ok((0..count as usize).map(move |index| unsafe { first.byte_add(index * stride as usize).read_unaligned() }))
}

/// # Safety
/// Each pointer is NULL or a vector.
unsafe fn ray(origin: *const D3DXVECTOR3, direction: *const D3DXVECTOR3) -> Result<Ray> {
    // SAFETY: the caller's promise.
    unsafe { Ok(Ray { origin: load("pRayPosition", origin)?, direction: load("pRayDirection", direction)? }) }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXComputeBoundingBox(
    first: *const D3DXVECTOR3,
    count: u32,
    stride: u32,
    minimum: *mut D3DXVECTOR3,
    maximum: *mut D3DXVECTOR3,
) -> HRESULT {
    guard("D3DXComputeBoundingBox", || unsafe {
        args::required("pMin", minimum)?;
        args::required("pMax", maximum)?;
        let bounds = BoundingBox::around(points(first, count, stride)?);
        store(minimum, bounds.minimum);
        store(maximum, bounds.maximum);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXComputeBoundingSphere(
    first: *const D3DXVECTOR3,
    count: u32,
    stride: u32,
    center: *mut D3DXVECTOR3,
    radius: *mut f32,
) -> HRESULT {
    guard("D3DXComputeBoundingSphere", || unsafe {
        args::required("pCenter", center)?;
        args::required("pRadius", radius)?;
        let sphere = BoundingSphere::around(points(first, count, stride)?);
        store(center, sphere.center);
        store(radius, sphere.radius);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXBoxBoundProbe(
    minimum: *const D3DXVECTOR3,
    maximum: *const D3DXVECTOR3,
    origin: *const D3DXVECTOR3,
    direction: *const D3DXVECTOR3,
) -> BOOL {
    guard("D3DXBoxBoundProbe", || unsafe {
        let bounds = BoundingBox { minimum: load("pMin", minimum)?, maximum: load("pMax", maximum)? };
        Ok(Plain(BOOL::from(ray(origin, direction)?.meets_box(&bounds))))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXSphereBoundProbe(
    center: *const D3DXVECTOR3,
    radius: f32,
    origin: *const D3DXVECTOR3,
    direction: *const D3DXVECTOR3,
) -> BOOL {
    guard("D3DXSphereBoundProbe", || unsafe {
        let sphere = BoundingSphere { center: load("pCenter", center)?, radius };
        Ok(Plain(BOOL::from(ray(origin, direction)?.meets_sphere(&sphere))))
    })
}

/// Where the application learns of one hit. Each may be NULL, and a miss leaves them as they are.
struct HitOutputs {
    u: *mut f32,
    v: *mut f32,
    distance: *mut f32,
}

impl HitOutputs {
    /// # Safety
    /// Each is NULL or has room for a float.
    unsafe fn fill(&self, hit: Hit) {
        // SAFETY: the caller's promise.
        unsafe {
            store(self.u, hit.u);
            store(self.v, hit.v);
            store(self.distance, hit.distance);
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXIntersectTri(
    first: *const D3DXVECTOR3,
    second: *const D3DXVECTOR3,
    third: *const D3DXVECTOR3,
    origin: *const D3DXVECTOR3,
    direction: *const D3DXVECTOR3,
    u: *mut f32,
    v: *mut f32,
    distance: *mut f32,
) -> BOOL {
    guard("D3DXIntersectTri", || unsafe {
        let hit = ray(origin, direction)?.hit([load("p0", first)?, load("p1", second)?, load("p2", third)?]);
        if let Some(hit) = hit {
            HitOutputs { u, v, distance }.fill(hit);
        }
        Ok(Plain(BOOL::from(hit.is_some())))
    })
}

/// The vertices are read where they are, since games pick on every frame.
fn hits(mesh: &Mesh, subset: Option<u32>, ray: Ray) -> Result<Vec<(u32, Hit)>> {
    let state = mesh.state();
    let mut faces = mesh.faces()?;
    if let Some(wanted) = subset {
        for (face, _) in faces.iter_mut().zip(mesh.attributes()).filter(|(_, attribute)| *attribute != wanted) {
            *face = [NONE; 3];
        }
    }
    ray.hits(&state.vertex_buffer.read(..state.vertex_bytes())?, &state.layout, &faces)
}

/// Where the application learns of a ray's hits on a mesh. Only `is_hit` is needed.
struct MeshOutputs {
    is_hit: *mut BOOL,
    nearest_face: *mut u32,
    nearest: HitOutputs,
    all: *mut *mut ID3DXBuffer,
    count: *mut u32,
}

impl MeshOutputs {
    /// # Safety
    /// Each is NULL or has room for its value.
    unsafe fn fill(self, find_hits: impl FnOnce() -> Result<Vec<(u32, Hit)>>) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            let mut all = BufferOutput::new(self.all);
            args::write("pHit", self.is_hit, || Ok(FALSE))?;
            let hits = find_hits()?;
            if let Some(&(face, hit)) =
                hits.iter().min_by(|(_, one), (_, other)| one.distance.total_cmp(&other.distance))
            {
                // These are the fields of `D3DXINTERSECTINFO`.
                let info = |(face, hit): &(u32, Hit)| [*face, hit.u.to_bits(), hit.v.to_bits(), hit.distance.to_bits()];
                all.prepare(&hits.iter().map(info).collect::<Vec<_>>())?;
                args::write_if_given(self.is_hit, true.into());
                args::write_if_given(self.nearest_face, face);
                self.nearest.fill(hit);
            }
            args::write_if_given(self.count, hits.len() as u32);
            all.deliver();
        }
        Ok(())
    }
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXIntersect(
    mesh: *mut ID3DXBaseMesh,
    origin: *const D3DXVECTOR3,
    direction: *const D3DXVECTOR3,
    is_hit: *mut BOOL,
    nearest_face: *mut u32,
    u: *mut f32,
    v: *mut f32,
    distance: *mut f32,
    all: *mut *mut ID3DXBuffer,
    count: *mut u32,
) -> HRESULT {
    let outputs = MeshOutputs { is_hit, nearest_face, nearest: HitOutputs { u, v, distance }, all, count };
    guard("D3DXIntersect", || unsafe {
        outputs.fill(|| hits(&*Mesh::argument("pMesh", mesh)?, None, ray(origin, direction)?))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXIntersectSubset(
    mesh: *mut ID3DXBaseMesh,
    attribute: u32,
    origin: *const D3DXVECTOR3,
    direction: *const D3DXVECTOR3,
    is_hit: *mut BOOL,
    nearest_face: *mut u32,
    u: *mut f32,
    v: *mut f32,
    distance: *mut f32,
    all: *mut *mut ID3DXBuffer,
    count: *mut u32,
) -> HRESULT {
    let outputs = MeshOutputs { is_hit, nearest_face, nearest: HitOutputs { u, v, distance }, all, count };
    guard("D3DXIntersectSubset", || unsafe {
        outputs.fill(|| hits(&*Mesh::argument("pMesh", mesh)?, Some(attribute), ray(origin, direction)?))
    })
}
