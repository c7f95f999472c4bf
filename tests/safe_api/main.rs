//! The safe Rust API over the real library, with no display.

mod devices;
mod draws;
mod extras;
mod guards;
mod state;
#[cfg(target_os = "linux")]
mod x11;

use std::fmt::Debug;

use bytemuck::{Pod, Zeroable};
use d3d9_wgpu::*;

const SIZE: u32 = 8;
const RED: Color = Color::rgb(255, 0, 0);
const GREEN: Color = Color::rgb(0, 255, 0);

fn parameters() -> PresentParameters {
    PresentParameters { width: SIZE, height: SIZE, format: Format::A8R8G8B8, ..Default::default() }
}

fn new_device() -> Device {
    create().unwrap().create_device(&DeviceDesc::default(), &parameters()).unwrap()
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 4],
    color: Color,
}

impl Vertex {
    const FVF: Fvf = Fvf::XYZRHW.union(Fvf::DIFFUSE);
    const SIZE: u32 = size_of::<Self>() as u32;
}

/// One triangle that covers the target.
fn cover(color: Color) -> [Vertex; 3] {
    [[-1.0, -1.0], [32.0, -1.0], [-1.0, 32.0]].map(|[x, y]| Vertex { position: [x, y, 0.5, 1.0], color })
}

fn new_vertex_buffer(device: &Device, vertices: u32) -> Result<VertexBuffer> {
    let size = vertices * Vertex::SIZE;
    device.create_vertex_buffer(&VertexBufferDesc { size, pool: Pool::MANAGED, ..Default::default() })
}

fn new_texture(device: &Device, format: Format, pool: Pool) -> Result<Texture> {
    device.create_texture(&TextureDesc { width: SIZE, height: SIZE, levels: 0, format, pool, ..Default::default() })
}

fn picture_of(target: &Surface) -> Result<Vec<Color>> {
    let SurfaceDesc { width, height, format, .. } = target.desc()?;
    let device = target.device()?;
    let copy =
        device.create_offscreen_plain_surface(&PlainSurfaceDesc { width, height, format, ..Default::default() })?;
    device.get_render_target_data(target, &copy)?;
    Ok(copy.read_rect(None)?.to_vec())
}

#[track_caller]
fn assert_filled(device: &Device, color: Color) {
    let picture = picture_of(&device.back_buffer(0, 0).unwrap()).unwrap();
    assert_eq!(picture, [color; (SIZE * SIZE) as usize]);
}

/// The call gave `D3DERR_INVALIDCALL`, with these words in its sentence.
#[track_caller]
fn assert_refused<T>(result: Result<T>, words: &str) {
    let Err(refusal) = result else { panic!("the call was not refused") };
    assert_eq!(refusal.code(), sys::D3DERR_INVALIDCALL, "{refusal}");
    assert!(refusal.reason().contains(words), "{refusal}");
}

#[track_caller]
fn assert_fails_with<T: Debug>(result: Result<T>, code: sys::HRESULT) {
    assert_eq!(result.unwrap_err().code(), code);
}
