//! Pipelines that are built before any draw has asked for them.
//!
//! Each is only a key at first. A compiler thread links and builds it when it has nothing more urgent to do. If a draw
//! comes sooner, it takes over whatever has been done so far.

use std::rc::{Rc, Weak};
use std::sync::Arc;

use once_cell::sync::OnceCell;
use rustc_hash::FxHashMap;

use super::{CompilerThreads, Urgency};
use crate::gpu::image::unique_id;
use crate::gpu::pipeline::{LinkedProgram, PipelineData, PipelineKey};
use crate::shader::ProgramKey;

/// Each holds a pipeline that may never be used.
const MOST_GUESSES: usize = 1024;

struct ExpectedProgram {
    key: ProgramKey,
    id: u64,
    linked: OnceCell<Arc<LinkedProgram>>,
}

impl ExpectedProgram {
    fn linked(&self) -> &Arc<LinkedProgram> {
        self.linked.get_or_init(|| Arc::new(LinkedProgram::new(&self.key, self.id)))
    }
}

struct ExpectedPipeline {
    program: Arc<ExpectedProgram>,
    key: PipelineKey,
    data: OnceCell<Arc<PipelineData>>,
}

impl ExpectedPipeline {
    fn data(&self) -> &Arc<PipelineData> {
        self.data.get_or_init(|| Arc::new(PipelineData::new(self.program.linked(), &self.key)))
    }
}

/// A guess is forgotten when its shader is released.
struct Guess {
    shader_life: Weak<()>,
    pipeline: Arc<ExpectedPipeline>,
}

#[derive(Default)]
pub(in crate::gpu) struct Expected {
    programs: FxHashMap<ProgramKey, Arc<ExpectedProgram>>,
    pipelines: FxHashMap<PipelineKey, Arc<ExpectedPipeline>>,
    guesses: Vec<Guess>,
}

impl Expected {
    pub fn add(&mut self, threads: &mut CompilerThreads, program: ProgramKey, pipeline: PipelineKey) {
        self.start(threads, program, pipeline);
    }

    pub fn add_guess(
        &mut self,
        threads: &mut CompilerThreads,
        shader_life: &Rc<()>,
        program: ProgramKey,
        pipeline: PipelineKey,
    ) {
        for Guess { pipeline, .. } in self.guesses.extract_if(.., |guess| guess.shader_life.strong_count() == 0) {
            self.programs.remove(&pipeline.program.key);
            self.pipelines.remove(&pipeline.key);
        }
        if self.guesses.len() < MOST_GUESSES && !self.programs.contains_key(&program) {
            let pipeline = self.start(threads, program, pipeline);
            self.guesses.push(Guess { shader_life: Rc::downgrade(shader_life), pipeline });
        }
    }

    fn start(
        &mut self,
        threads: &mut CompilerThreads,
        program: ProgramKey,
        pipeline: PipelineKey,
    ) -> Arc<ExpectedPipeline> {
        let program = self.programs.entry(program).or_insert_with_key(|key| {
            Arc::new(ExpectedProgram { key: key.clone(), id: unique_id(), linked: OnceCell::new() })
        });
        let key = PipelineKey { program: program.id, ..pipeline };
        let expected = Arc::new(ExpectedPipeline { program: Arc::clone(program), key, data: OnceCell::new() });
        self.pipelines.insert(expected.key.clone(), Arc::clone(&expected));
        let wanted = Arc::downgrade(&expected);
        threads.add(Urgency::Ahead, move |context| {
            let Some(expected) = wanted.upgrade() else { return };
            // No draw has vouched for this key, so wgpu's refusal of it is no fault.
            let scope = context.device.push_error_scope(wgpu::ErrorFilter::Validation);
            expected.data().built(context);
            if let Some(error) = pollster::block_on(scope.pop()) {
                log::debug!("an expected pipeline does not suit this device: {error}");
            }
        });
        expected
    }

    pub fn take_program(&mut self, key: &ProgramKey) -> Option<Arc<LinkedProgram>> {
        Some(Arc::clone(self.programs.remove(key)?.linked()))
    }

    pub fn take_pipeline(&mut self, key: &PipelineKey) -> Option<Arc<PipelineData>> {
        Some(Arc::clone(self.pipelines.remove(key)?.data()))
    }
}
