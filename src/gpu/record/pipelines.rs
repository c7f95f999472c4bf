//! Finds the program and the pipeline of a draw, and asks for those that are new.

use std::rc::Rc;
use std::sync::Arc;

use super::Gpu;
use super::handle::Handle;
use crate::cache::Cache;
use crate::gpu::compile::{CompilerThreads, Due, Expected, History, Urgency};
use crate::gpu::context::Context;
use crate::gpu::image::unique_id;
use crate::gpu::pipeline::{LinkedProgram, PipelineData, PipelineKey};
use crate::shader::{Bytecode, ProgramKey};

/// Each cache keeps this many, and a few more for each shader that the application holds.
const FEWEST_KEPT: usize = 2048;
const KEPT_PER_SHADER: usize = 4;

pub type Pipeline = Handle<PipelineData>;

/// While it lives, the caches have room for one more shader's pipelines.
pub struct ShaderTicket {
    _count: Rc<()>,
    /// Guesses about the shader last as long as this.
    life: Rc<()>,
    /// Whether an earlier run has drawn with it, which beats any guess.
    has_history: bool,
}

pub(super) struct Pipelines {
    programs: Cache<ProgramKey, Arc<LinkedProgram>>,
    pipelines: Cache<PipelineKey, Rc<Pipeline>>,
    live_shaders: Rc<()>,
    threads: CompilerThreads,
    history: Option<History>,
    expected: Expected,
}

impl Pipelines {
    pub fn new(context: &Arc<Context>) -> Self {
        let mut pipelines = Self {
            programs: Cache::new(FEWEST_KEPT),
            pipelines: Cache::new(FEWEST_KEPT),
            live_shaders: Rc::default(),
            threads: CompilerThreads::new(context),
            history: None,
            expected: Expected::default(),
        };
        if pipelines.threads.is_available()
            && let Some((history, due)) = History::open(&context.adapter)
        {
            pipelines.history = Some(history);
            pipelines.expect(due);
        }
        pipelines
    }

    /// For the device that replaces a lost one, whose shaders live on.
    pub fn inherit_shaders(&mut self, lost: &Self) {
        self.live_shaders = Rc::clone(&lost.live_shaders);
        self.fit();
    }

    fn fit(&mut self) {
        let kept = FEWEST_KEPT + KEPT_PER_SHADER * Rc::strong_count(&self.live_shaders);
        self.programs.generation_size = kept;
        self.pipelines.generation_size = kept;
    }

    fn expect(&mut self, due: Due) {
        for (program, pipeline) in due {
            self.expected.add(&mut self.threads, program, pipeline);
        }
    }
}

impl Gpu {
    /// Call for each shader that the application creates. It starts to build what earlier runs drew with it.
    pub fn add_shader(&mut self, code: &Arc<Bytecode>) -> ShaderTicket {
        let pipelines = &mut self.pipelines;
        let mut has_history = false;
        if let Some(history) = &mut pipelines.history {
            has_history = history.knows(code);
            let due = history.add_shader(code);
            pipelines.expect(due);
        }
        pipelines.fit();
        ShaderTicket { _count: Rc::clone(&pipelines.live_shaders), life: Rc::default(), has_history }
    }

    pub fn takes_guesses(&self) -> bool {
        self.support().tuning.builds_ahead && self.pipelines.threads.is_available()
    }

    /// Starts to build a pipeline that a new shader may be drawn with.
    pub fn add_guess(&mut self, shader: &ShaderTicket, program: ProgramKey, pipeline: PipelineKey) {
        let Pipelines { programs, threads, expected, .. } = &mut self.pipelines;
        if !shader.has_history && !programs.contains(&program) {
            expected.add_guess(threads, &shader.life, program, pipeline);
        }
    }

    pub fn program(&mut self, key: &ProgramKey) -> Arc<LinkedProgram> {
        let Pipelines { programs, expected, .. } = &mut self.pipelines;
        programs.get_or_make(key, || {
            expected.take_program(key).unwrap_or_else(|| Arc::new(LinkedProgram::new(key, unique_id())))
        })
    }

    pub fn pipeline(&mut self, program: &Arc<LinkedProgram>, key: &PipelineKey) -> Rc<Pipeline> {
        let Pipelines { pipelines, threads, history, expected, .. } = &mut self.pipelines;
        pipelines.get_or_make(key, || {
            let data = expected.take_pipeline(key).unwrap_or_else(|| {
                self.statistics.pipelines_built += 1;
                Arc::new(PipelineData::new(program, key))
            });
            let write_down = history.as_mut().and_then(|history| history.remember(&program.key, key));
            if data.built.get().is_none() || write_down.is_some() {
                let data = Arc::clone(&data);
                threads.add(Urgency::Now, move |context| {
                    if let Some(write_down) = write_down {
                        write_down();
                    }
                    data.built(context);
                });
            }
            Rc::new(Handle::new(data, 0, &self.retired))
        })
    }
}
