//! The worker thread: turns a batch into wgpu's calls, and submits them.
//!
//! Everything that could be decided has been, on the application's thread. What is left is to place the batch's data on
//! the GPU, to find views and bind groups for its plain descriptions, and to replay its steps in order.

mod arena;
mod bindings;
mod commands;
mod coverage;
mod queries;
mod steps;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::batch::{Batch, Step};
use super::context::Context;
use super::image::Backing;
use super::output::AcquiredPicture;
use arena::{ArenaPool, PlacedArena};
use bindings::Bindings;
use queries::QueryStores;

/// How many submissions the GPU may be behind.
const IN_FLIGHT: usize = 2;
/// From this many commands on, encoding them early is worth a command buffer of its own.
const MANY_COMMANDS: usize = 512;

pub(super) struct Encoder {
    context: Arc<Context>,
    bindings: Bindings,
    arenas: ArenaPool,
    queries: QueryStores,
    picture: AcquiredPicture,
    in_flight: VecDeque<wgpu::SubmissionIndex>,
}

/// What the steps of one batch are encoded with.
struct Replay<'a> {
    context: &'a Context,
    batch: &'a Batch,
    arena: &'a mut PlacedArena,
    bindings: &'a mut Bindings,
    queries: &'a QueryStores,
    /// `None` before it is acquired, and if the window has none to give.
    picture: Option<&'a wgpu::Texture>,
}

impl Encoder {
    pub fn new(context: Arc<Context>) -> Self {
        Self {
            bindings: Bindings::new(),
            arenas: ArenaPool::new(),
            queries: QueryStores::default(),
            picture: AcquiredPicture::default(),
            in_flight: VecDeque::new(),
            context,
        }
    }

    /// Shows what the last batch drew to a window. Some drivers wait here until that batch has run.
    pub fn present(&mut self) {
        self.picture.present(&self.context);
    }

    /// Presenting and acquiring may both wait, so a large batch is encoded first, as far as it can be. That keeps the GPU
    /// busy meanwhile.
    pub fn submit(&mut self, batch: &mut Batch) {
        let context = Arc::clone(&self.context);
        if context.lost.load(Ordering::Relaxed) {
            return;
        }
        let Some(mut arena) = self.arenas.place(&context, batch) else { return };
        for buffer in &batch.staging {
            buffer.unmap();
        }
        self.bindings.fit(batch.live_objects);
        let new_encoder = || context.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let mut encoder = new_encoder();
        self.queries.prepare(&context, &mut encoder, batch);

        let window = (0..).zip(&batch.images).find_map(|(index, image)| match &image.backing {
            Backing::Window(picture) => Some((index, picture)),
            Backing::Texture(_) => None,
        });
        let first_shown = window.and_then(|(image, _)| batch.steps.iter().position(|step| step.draws_to(image)));
        let (offscreen, shown) = batch.steps.split_at(first_shown.unwrap_or(batch.steps.len()));
        self.replay(&mut encoder, batch, &mut arena, offscreen);
        let mut early = None;
        if let Some((_, picture)) = window {
            if batch.commands.len() >= MANY_COMMANDS {
                early = Some(std::mem::replace(&mut encoder, new_encoder()).finish());
            }
            self.present();
            self.picture.acquire(&context, picture);
            self.replay(&mut encoder, batch, &mut arena, shown);
        }
        let has_picture = window.is_some();

        self.queries.deliver(&context, &mut encoder, batch);
        self.arenas.recall(&encoder, arena);
        for buffer in &batch.staging {
            context.staging.recall(&encoder, buffer);
        }
        let completed = Arc::clone(&context.completed);
        let serial = batch.serial;
        encoder.on_submitted_work_done(move || _ = completed.fetch_max(serial, Ordering::Release));
        let last = encoder.finish();
        if !has_picture {
            self.present();
        }
        self.in_flight.extend(context.queue.submit(early.into_iter().chain([last])));
        if self.in_flight.len() > IN_FLIGHT {
            context.wait(self.in_flight.pop_front());
        }
    }

    fn replay(&mut self, encoder: &mut wgpu::CommandEncoder, batch: &Batch, arena: &mut PlacedArena, steps: &[Step]) {
        let mut replay = Replay {
            context: &self.context,
            batch,
            arena,
            bindings: &mut self.bindings,
            queries: &self.queries,
            picture: self.picture.texture(),
        };
        for step in steps {
            replay.step(encoder, step);
        }
    }
}
