//! The overlay of `D3D9_WGPU_HUD=1`: frame time, and the counters of an average frame.
//!
//! The text is drawn on the CPU twice a second, and `Present` lays it over the window's picture. It never touches a
//! back buffer, so the application and its screenshots do not see it.

use std::time::{Duration, Instant};

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use crate::error::is_switched_on;
use crate::geometry::Extent;
use crate::gpu::Statistics;

const REFRESH: Duration = Duration::from_millis(500);
const GLYPH_WIDTH: usize = get_raster_width(FontWeight::Regular, RasterHeight::Size16);
const GLYPH_HEIGHT: usize = RasterHeight::Size16.val();
const MARGIN: usize = 4;
/// In characters.
const NAME_COLUMNS: usize = 16;
const VALUE_COLUMNS: usize = 10;
const ROWS: usize = 8;
const WIDTH: usize = (NAME_COLUMNS + VALUE_COLUMNS) * GLYPH_WIDTH + 2 * MARGIN;
const HEIGHT: usize = ROWS * GLYPH_HEIGHT + 2 * MARGIN;

pub struct Hud {
    /// When the text was last drawn, and the counters then.
    since: Instant,
    before: Statistics,
    texels: Vec<[u8; 4]>,
}

impl Hud {
    pub fn from_environment() -> Option<Self> {
        is_switched_on("D3D9_WGPU_HUD").then(|| Self {
            since: Instant::now(),
            before: Statistics::default(),
            texels: Vec::new(),
        })
    }

    /// Rows of RGBA texels.
    pub fn picture(&mut self, now: &Statistics) -> (Extent, &[[u8; 4]]) {
        if self.texels.is_empty() || self.since.elapsed() >= REFRESH {
            self.redraw(now);
        }
        (Extent::new_2d(WIDTH as u32, HEIGHT as u32), &self.texels)
    }

    fn redraw(&mut self, now: &Statistics) {
        let before = self.before;
        let frames = (now.frames - before.frames).max(1) as f64;
        let per_frame = |now: u64, before: u64| (now - before) as f64 / frames;
        let rows: [_; ROWS] = [
            ("frame time, ms", self.since.elapsed().as_secs_f64() * 1e3 / frames),
            ("draws asked", per_frame(now.draws_asked, before.draws_asked)),
            ("draws issued", per_frame(now.draws_issued, before.draws_issued)),
            ("passes", per_frame(now.passes, before.passes)),
            ("buffers, KiB", per_frame(now.buffer_bytes_uploaded, before.buffer_bytes_uploaded) / 1024.0),
            ("textures, KiB", per_frame(now.texture_bytes_uploaded, before.texture_bytes_uploaded) / 1024.0),
            ("GPU waits", per_frame(now.gpu_waits, before.gpu_waits)),
            ("pipelines, total", now.pipelines_built as f64),
        ];
        self.texels = vec![[0; 4]; WIDTH * HEIGHT];
        for (row, (name, value)) in rows.into_iter().enumerate() {
            self.print(row, &format!("{name:<NAME_COLUMNS$}{value:>VALUE_COLUMNS$.1}"));
        }
        self.since = Instant::now();
        self.before = *now;
    }

    fn print(&mut self, row: usize, text: &str) {
        let glyphs = text.chars().filter_map(|letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size16));
        let top = MARGIN + row * GLYPH_HEIGHT;
        for (column, glyph) in glyphs.take(NAME_COLUMNS + VALUE_COLUMNS).enumerate() {
            let left = MARGIN + column * GLYPH_WIDTH;
            for (y, line) in (top..).zip(glyph.raster()) {
                for (texel, ink) in self.texels[y * WIDTH + left..].iter_mut().zip(*line) {
                    *texel = [*ink; 4];
                }
            }
        }
    }
}
