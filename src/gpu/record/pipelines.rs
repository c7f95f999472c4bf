//! Finds the program and the pipeline of a draw.

use std::rc::Rc;
use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::Gpu;
use super::handle::Handle;
use crate::gpu::image::unique_id;
use crate::gpu::pipeline::{LinkedProgram, PipelineData, PipelineKey};
use crate::shader::{ProgramKey, link};

pub type Pipeline = Handle<PipelineData>;

impl Gpu {
    pub fn program(&mut self, key: &ProgramKey) -> Arc<LinkedProgram> {
        let make = || Arc::new(LinkedProgram { program: link(key), id: unique_id(), compiled: OnceCell::new() });
        self.programs.get_or_make(key, make)
    }

    pub fn pipeline(&mut self, program: &Arc<LinkedProgram>, key: &PipelineKey) -> Rc<Pipeline> {
        let retired = &self.retired;
        self.pipelines.get_or_make(key, || {
            self.statistics.pipelines_built += 1;
            let data = PipelineData { key: key.clone(), program: Arc::clone(program), built: OnceCell::new() };
            Rc::new(Handle::new(data, 0, retired))
        })
    }
}
