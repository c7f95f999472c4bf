//! Streams sprites through a small dynamic vertex buffer, patches their texture by a dirty rectangle, and checks the
//! picture. It needs no display:
//!
//! ```sh
//! cargo run --release --example streaming
//! ```
#![forbid(unsafe_code)]

use bytemuck::{Pod, Zeroable};
use d3d9_wgpu::*;

/// The sprites fill a square of this many on each side.
const GRID: u32 = 4;
/// A sprite has one pixel for each texel.
const SPRITE_SIZE: u32 = 16;
const PICTURE_SIZE: u32 = GRID * SPRITE_SIZE;

const BLUE: Color = Color::rgb(0, 64, 255);
const ORANGE: Color = Color::rgb(255, 128, 0);
const PATCH: Rect = Rect::new(4, 4, 12, 8);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 4],
    texcoord: [f32; 2],
}

impl Vertex {
    const FVF: Fvf = Fvf::XYZRHW.union(Fvf::TEX1);
    const SIZE: u32 = size_of::<Self>() as u32;
}

/// The triangle strip of the sprite in one cell of the grid.
fn sprite(column: u32, row: u32) -> [Vertex; 4] {
    // Direct3D 9 puts the centres of pixels on whole numbers, so their edges are half a pixel before.
    let edge = |cell: u32, fraction: f32| (cell as f32 + fraction) * SPRITE_SIZE as f32 - 0.5;
    let corners = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]];
    corners.map(|[u, v]| Vertex { position: [edge(column, u), edge(row, v), 0.0, 1.0], texcoord: [u, v] })
}

/// A vertex buffer that is filled from the front, and given up when it is full.
struct VertexStream {
    buffer: VertexBuffer,
    used: usize,
    discards: u32,
}

impl VertexStream {
    /// Six sprites, so that it fills up in the middle of a frame.
    const CAPACITY: usize = 24;

    fn new(device: &Device) -> Result<Self> {
        let buffer = device.create_vertex_buffer(&VertexBufferDesc {
            size: Self::CAPACITY as u32 * Vertex::SIZE,
            usage: Usage::DYNAMIC | Usage::WRITE_ONLY,
            ..Default::default()
        })?;
        Ok(Self { buffer, used: 0, discards: 0 })
    }

    /// Appends vertices, and gives the number of the first.
    fn append(&mut self, vertices: &[Vertex]) -> Result<u32> {
        let flags = if self.used + vertices.len() <= Self::CAPACITY {
            LockFlags::NO_OVERWRITE
        } else {
            self.used = 0;
            self.discards += 1;
            LockFlags::DISCARD
        };
        let first = self.used;
        self.used += vertices.len();

        // The guard unlocks at the end of this function. A draw would be refused while it lives.
        let mut locked = self.buffer.lock::<Vertex>(first..self.used, flags)?;
        locked.copy_from_slice(vertices);
        Ok(first as u32)
    }
}

/// Draws every sprite, and gives the picture row after row.
fn draw_frame(device: &Device, stream: &mut VertexStream) -> Result<Vec<Color>> {
    device.clear(&Clear::color(Color::BLACK))?;
    device.begin_scene()?;
    for row in 0..GRID {
        for column in 0..GRID {
            let first_vertex = stream.append(&sprite(column, row))?;
            device.draw_primitive(PrimitiveType::TRIANGLE_STRIP, first_vertex, 2)?;
        }
    }
    device.end_scene()?;

    let desc = PlainSurfaceDesc { width: PICTURE_SIZE, height: PICTURE_SIZE, ..Default::default() };
    let copy = device.create_offscreen_plain_surface(&desc)?;
    device.get_render_target_data(&device.back_buffer(0, 0)?, &copy)?;
    device.present()?;
    Ok(copy.read_rect(None)?.to_vec())
}

/// `texel` gives the colour that each sprite should have at a position inside it.
fn check_picture(picture: &[Color], texel: impl Fn(i32, i32) -> Color) {
    for y in 0..PICTURE_SIZE {
        for x in 0..PICTURE_SIZE {
            let expected = texel((x % SPRITE_SIZE) as i32, (y % SPRITE_SIZE) as i32);
            assert_eq!(picture[(y * PICTURE_SIZE + x) as usize], expected, "the pixel at ({x}, {y})");
        }
    }
}

fn fill(mut texels: TexelLock, color: Color) {
    for row in texels.rows_mut() {
        row.fill(color);
    }
}

fn main() -> Result {
    let parameters =
        PresentParameters { width: PICTURE_SIZE, height: PICTURE_SIZE, format: Format::A8R8G8B8, ..Default::default() };
    let device = create()?.create_device(&DeviceDesc::default(), &parameters)?;

    // The program writes to a texture in system memory, and draws with its twin on the GPU.
    let desc = TextureDesc { width: SPRITE_SIZE, height: SPRITE_SIZE, ..Default::default() };
    let staging = device.create_texture(&TextureDesc { pool: Pool::SYSTEM_MEM, ..desc })?;
    let texture = device.create_texture(&desc)?;
    fill(staging.lock_rect(0, None, LockFlags::empty())?, BLUE);
    device.update_texture(&staging, &texture)?;

    let mut stream = VertexStream::new(&device)?;
    device.set_fvf(Vertex::FVF)?;
    device.set_stream_source(0, Some(&stream.buffer), 0, Vertex::SIZE)?;
    device.set_texture(0, Some(&texture))?;
    device.set_texture_stage_state(0, StageState::COLOR_OP, TextureOp::SELECT_ARG1)?;
    check_picture(&draw_frame(&device, &mut stream)?, |_, _| BLUE);

    // All of the staging texture turns orange, but only the rectangle that is marked dirty reaches the GPU.
    let before = device.statistics()?;
    fill(staging.lock_rect(0, None, LockFlags::NO_DIRTY_UPDATE)?, ORANGE);
    staging.add_dirty_rect(Some(PATCH))?;
    device.update_texture(&staging, &texture)?;
    let is_in_patch = |x, y| (PATCH.left..PATCH.right).contains(&x) && (PATCH.top..PATCH.bottom).contains(&y);
    check_picture(&draw_frame(&device, &mut stream)?, |x, y| if is_in_patch(x, y) { ORANGE } else { BLUE });

    let after = device.statistics()?;
    println!(
        "The picture is right after {} draws and {} discards. The patch uploaded {} bytes.",
        after.draws_asked,
        stream.discards,
        after.texture_bytes_uploaded - before.texture_bytes_uploaded,
    );
    Ok(())
}

#[test]
fn the_picture_is_right() -> Result {
    main()
}
