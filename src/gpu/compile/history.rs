//! Remembers on disk which pipelines a program has used, so that its next run can build them before they are drawn with.
//!
//! A record holds keys, and no code. It names its shaders by their digests, and becomes *due* once the application has
//! created them again. A record is only ever a hint: whatever is built from one is filed under the keys that it was built
//! from, so a wrong record wastes time and changes no picture.

use std::sync::{Arc, Weak};

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::journal::Journal;
use crate::gpu::{Adapter, PipelineKey};
use crate::shader::{Bytecode, PixelStage, ProgramKey, Variant, VertexStage};

/// More than a full file holds.
const MOST_RECORDS: usize = 1 << 15;

/// A shader's digest, and what it was specialised on.
type ShaderName = (u64, Variant);

#[derive(Serialize, Deserialize)]
struct Record {
    vertex_shader: Option<ShaderName>,
    pixel_shader: Option<ShaderName>,
    /// With default stages in the place of those shaders.
    program: ProgramKey,
    pipeline: PipelineKey,
}

pub(in crate::gpu) struct History {
    journal: Arc<Journal>,
    /// The checksums of the records that the file has.
    recorded: FxHashSet<u64>,
    /// Each record is filed under the digest of one shader that it lacks.
    waiting: FxHashMap<u64, Vec<Record>>,
    shaders: FxHashMap<u64, Weak<Bytecode>>,
    /// The digests of all the pixel shaders that the file names.
    known: FxHashSet<u64>,
}

pub(in crate::gpu) type Due = Vec<(ProgramKey, PipelineKey)>;

impl History {
    /// Also returns the pipelines that need no shader. `None` if no cache is kept.
    pub fn open(adapter: &Adapter) -> Option<(Self, Due)> {
        let support = &adapter.support;
        let version = env!("CARGO_PKG_VERSION");
        let fingerprint = format!("{version} {} {} {:?}", adapter.backend_id(), adapter.name(), support.features);
        let journal = Arc::new(Journal::of_this_program(&fingerprint, support.tuning.builds_ahead)?);
        let mut history = Self {
            journal,
            recorded: FxHashSet::default(),
            waiting: FxHashMap::default(),
            shaders: FxHashMap::default(),
            known: FxHashSet::default(),
        };
        let mut due = Vec::new();
        for bytes in history.journal.read() {
            if history.recorded.insert(history.journal.checksum(&bytes))
                && let Ok(record) = postcard::from_bytes::<Record>(&bytes)
            {
                history.known.extend(record.pixel_shader.map(|(digest, _)| digest));
                due.extend(history.resolve(record));
            }
        }
        Some((history, due))
    }

    pub fn knows(&self, pixel_shader: &Bytecode) -> bool {
        self.known.contains(&pixel_shader.digest())
    }

    /// Returns the pipelines that were waiting only for this shader.
    pub fn add_shader(&mut self, code: &Arc<Bytecode>) -> Due {
        if self.waiting.is_empty() {
            return Vec::new();
        }
        if self.shaders.len() == self.shaders.capacity() {
            self.shaders.retain(|_, shader| shader.strong_count() > 0);
            self.shaders.reserve(self.shaders.len());
        }
        self.shaders.insert(code.digest(), Arc::downgrade(code));
        let records = self.waiting.remove(&code.digest()).unwrap_or_default();
        records.into_iter().filter_map(|record| self.resolve(record)).collect()
    }

    /// Puts the record's shaders into its key, or else lets it wait.
    fn resolve(&mut self, mut record: Record) -> Option<(ProgramKey, PipelineKey)> {
        let find = |digest| self.shaders.get(&digest).and_then(Weak::upgrade);
        let mut names = record.vertex_shader.iter().chain(&record.pixel_shader);
        if let Some(&(missing, _)) = names.find(|(digest, _)| find(*digest).is_none()) {
            self.waiting.entry(missing).or_default().push(record);
            return None;
        }
        if let Some((digest, variant)) = record.vertex_shader {
            record.program.vertex = VertexStage::Shader(find(digest)?, variant);
        }
        if let Some((digest, variant)) = record.pixel_shader {
            record.program.pixel = PixelStage::Shader(find(digest)?, variant);
        }
        Some((record.program, record.pipeline))
    }

    /// Returns the job that writes the pipeline down, unless the file has it.
    pub fn remember(&mut self, program: &ProgramKey, pipeline: &PipelineKey) -> Option<impl FnOnce() + Send + use<>> {
        let mut record =
            Record { vertex_shader: None, pixel_shader: None, program: program.clone(), pipeline: pipeline.clone() };
        if let VertexStage::Shader(code, variant) = &program.vertex {
            record.vertex_shader = Some((code.digest(), *variant));
            record.program.vertex = VertexStage::default();
        }
        if let PixelStage::Shader(code, variant) = &program.pixel {
            record.pixel_shader = Some((code.digest(), *variant));
            record.program.pixel = PixelStage::default();
        }
        let bytes = postcard::to_stdvec(&record).ok()?;
        let is_new = self.recorded.len() < MOST_RECORDS && self.recorded.insert(self.journal.checksum(&bytes));
        let journal = Arc::clone(&self.journal);
        is_new.then_some(move || journal.append(&bytes))
    }
}
