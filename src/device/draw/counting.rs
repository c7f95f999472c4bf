//! Draws inside an occlusion query, on an adapter whose shaders must do the counting.
//!
//! Such a draw swaps in a twin of its program that also counts. Usually that twin does the draw's work as well. Where it
//! cannot, it runs first with every write switched off, and the draw itself follows.

use std::mem;

use crate::device::Device;
use crate::error::Result;
use crate::shader::ProgramKey;
use crate::shader::binding::SampleCounting;
use crate::state::Dirty;

impl Device {
    /// `record` records the draw with whatever is prepared at the time.
    #[cold]
    pub(super) fn record_counted(&mut self, counting: SampleCounting, record: impl Fn(&mut Self) -> Result) -> Result {
        let Some(plain) = &self.draw.program else { return Ok(()) };
        let mut key = self.draw.pipeline_key.clone();
        let writes_depth_or_stencil = key.writes_depth() || key.writes_stencil();
        // An atomic would miss the depth that a shader outputs, and must be told how many samples a pixel has covered.
        let lacks_mask = self.draw.framebuffer.samples() > 1 && !self.gpu.support().transfer.reads_sample_mask;
        let counting = if plain.program.outputs_depth || lacks_mask { SampleCounting::Additive } else { counting };
        let is_separate = match counting {
            SampleCounting::None => return record(self),
            // An atomic needs the tests to come before the shader, and the writes of depth and stencil come with them.
            SampleCounting::Atomic => plain.program.discards && writes_depth_or_stencil,
            SampleCounting::Additive => key.writes_color(),
        };
        if is_separate {
            key.write_nothing();
        }

        let mut framebuffer = self.draw.framebuffer.clone();
        let samples = framebuffer.samples();
        let mut coverage = None;
        if counting == SampleCounting::Additive {
            let Some(largest) = framebuffer.attachments().last() else { return Ok(()) };
            coverage = Some(self.gpu.coverage_target(largest.extent(), samples)?);
            framebuffer.colors = [coverage.clone(), None, None, None];
            key.draw_to_coverage();
        }
        let program =
            self.gpu.program(&ProgramKey { counting, counted_samples: samples as u8, ..self.draw.key.clone() });
        key.program = program.id;

        let plain_program = self.draw.program.replace(program);
        let plain_key = mem::replace(&mut self.draw.pipeline_key, key);
        let plain_framebuffer = mem::replace(&mut self.draw.framebuffer, framebuffer);
        let plain_pipelines = mem::take(&mut self.draw.pipelines);
        let changed = if coverage.is_some() { Dirty::TARGETS } else { Dirty::PIPELINE };
        self.draw.not_yet_bound |= changed;
        let counted = record(self);
        self.draw.program = plain_program;
        self.draw.pipeline_key = plain_key;
        self.draw.framebuffer = plain_framebuffer;
        self.draw.pipelines = plain_pipelines;
        self.draw.not_yet_bound |= changed;
        counted?;

        if let Some(coverage) = &coverage {
            self.gpu.count_coverage(coverage)?;
        }
        if is_separate { record(self) } else { Ok(()) }
    }
}
