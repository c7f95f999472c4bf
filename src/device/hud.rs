//! The overlay of `D3D9_WGPU_HUD=1`: frame time, and the counters of an average frame.

use std::time::{Duration, Instant};

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use crate::error::is_switched_on;
use crate::geometry::Extent;
use crate::gpu::Statistics;

const REFRESH: Duration = Duration::from_millis(500);
const GLYPH: [usize; 2] = [get_raster_width(FontWeight::Regular, RasterHeight::Size16), RasterHeight::Size16.val()];
const MARGIN: usize = 4;
const WIDTH: usize = 26 * GLYPH[0] + 2 * MARGIN;
const HEIGHT: usize = 8 * GLYPH[1] + 2 * MARGIN;

pub struct Hud {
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
            let frames = (now.frames - self.before.frames).max(1) as f64;
            let per_frame = |counter: fn(&Statistics) -> u64| (counter(now) - counter(&self.before)) as f64 / frames;
            let rows = [
                ("frame time, ms", self.since.elapsed().as_secs_f64() * 1e3 / frames),
                ("draws asked", per_frame(|it| it.draws_asked)),
                ("draws issued", per_frame(|it| it.draws_issued)),
                ("passes", per_frame(|it| it.passes)),
                ("buffers, KiB", per_frame(|it| it.buffer_bytes_uploaded) / 1024.0),
                ("textures, KiB", per_frame(|it| it.texture_bytes_uploaded) / 1024.0),
                ("GPU waits", per_frame(|it| it.gpu_waits)),
                ("pipelines, total", now.pipelines_built as f64),
            ];
            self.texels = vec![[0; 4]; WIDTH * HEIGHT];
            rows.iter()
                .enumerate()
                .for_each(|(row, (name, value))| self.print(row, &format!("{name:<16}{value:>10.1}")));
            (self.since, self.before) = (Instant::now(), *now);
        }
        (Extent::new_2d(WIDTH as u32, HEIGHT as u32), &self.texels)
    }

    fn print(&mut self, row: usize, text: &str) {
        let glyphs = text.chars().filter_map(|letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size16));
        for (left, glyph) in (MARGIN..WIDTH - GLYPH[0]).step_by(GLYPH[0]).zip(glyphs) {
            for (y, line) in (MARGIN + row * GLYPH[1]..).zip(glyph.raster()) {
                self.texels[y * WIDTH + left..].iter_mut().zip(*line).for_each(|(texel, ink)| *texel = [*ink; 4]);
            }
        }
    }
}
