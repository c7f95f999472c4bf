//! Device loss and `Reset`.
//!
//! A device is working, lost, or ready for `Reset`. It is lost while its full-screen window lacks the focus or the host
//! says so, and ready once that has passed, or the GPU itself has gone. `Reset` then makes new back buffers, and drops
//! everything that lived only on the GPU. Direct3D 9Ex is never lost for the focus, and keeps its resources and state.

use std::sync::Arc;

use super::Device;
use crate::adapter::TextureRequest;
use crate::error::{Error, Result, invalid};
use crate::geometry::Extent;
use crate::object::Ref;
use crate::resource::{Buffer, Pool, Surface};
use crate::state::{Dirty, State};
use crate::sys::*;
use crate::window::Window;

/// How many of the objects that block a `Reset` its refusal names.
const NAMED_BLOCKERS: usize = 8;

#[derive(Default)]
pub struct Health {
    /// The host has said that the device is lost.
    is_held_lost: bool,
    needs_reset: bool,
}

impl Device {
    #[inline]
    pub(super) fn is_working(&self) -> bool {
        !self.health.needs_reset && !self.gpu.is_lost()
    }

    pub fn set_lost(&mut self, lost: bool) {
        self.health = Health { is_held_lost: lost, needs_reset: self.health.needs_reset || lost };
    }

    /// Whether the user has switched away from a full-screen window.
    pub(super) fn is_hidden(&self) -> bool {
        let chain = &self.swap_chain;
        chain.is_full_screen() && chain.window.borrow().as_ref().is_some_and(|window| !window.has_focus())
    }

    fn check_not_lost(&mut self) -> Result {
        let cause = if self.health.is_held_lost {
            "SetDeviceLost has marked the device as lost"
        } else if !self.direct3d.extended && self.is_hidden() {
            "the full-screen window does not have the focus"
        } else {
            return Ok(());
        };
        self.health.needs_reset = true;
        Err(Error::new(D3DERR_DEVICELOST, cause))
    }

    pub fn cooperative_level(&mut self) -> Result {
        self.check_not_lost()?;
        if self.is_working() {
            Ok(())
        } else {
            Err(Error::new(D3DERR_DEVICENOTRESET, "the device needs a successful Reset"))
        }
    }

    /// For the calls that report every state but the working one as a loss.
    pub fn check_working(&mut self) -> Result {
        self.cooperative_level().map_err(|refusal| Error::new(D3DERR_DEVICELOST, refusal.reason()))
    }

    pub fn presentation_state(&mut self) -> Result<HRESULT> {
        self.check_working()?;
        // Any other device would have been lost.
        Ok(if self.direct3d.extended && self.is_hidden() { S_PRESENT_OCCLUDED } else { D3D_OK })
    }

    /// Returns the buffers whose content was lost.
    pub fn reset(&mut self, parameters: &mut D3DPRESENT_PARAMETERS) -> Result<Vec<Ref<Buffer>>> {
        self.check_not_lost()?;
        let keeps_everything = self.direct3d.extended && !self.gpu.is_lost();
        // Direct3D 9Ex goes on working after a refusal.
        if !self.direct3d.extended {
            self.health.needs_reset = true;
            self.check_nothing_is_held()?;
        }
        let window = self.window_for(parameters)?;
        // Bad parameters are refused before anything changes.
        self.direct3d.complete_parameters(parameters, window.as_deref())?;
        if self.gpu.is_lost() {
            self.replace_lost_gpu()?;
        }
        self.restart(parameters, window, self.direct3d.extended)?;
        self.health.needs_reset = false;
        if keeps_everything {
            return Ok(Vec::new());
        }
        self.evict(|pool| pool == Pool::Managed);
        Ok(self.lose_content())
    }

    fn replace_lost_gpu(&mut self) -> Result {
        self.presenter.screens.close_outputs();
        self.presenter.screens.forget_pictures();
        self.gpu.reopen()?;
        self.draw = Default::default();
        self.evict(|_| true);
        for chain in self.swap_chains() {
            chain.front.take();
        }
        Ok(())
    }

    /// A description of each object that the application must release before a `Reset`.
    fn reset_blockers(&self) -> Vec<String> {
        let mut blockers = Vec::new();
        for texture in self.resources.textures.held().filter(|texture| texture.desc.pool == Pool::Default) {
            let desc = &texture.desc;
            let Extent { width, height, .. } = desc.extent;
            let usage = desc.usage.bits();
            blockers
                .push(format!("a {width}x{height} {:?} resource of {} with usage {usage:#x}", desc.shape, desc.format));
        }
        for buffer in self.resources.buffers.held() {
            // XNA's dynamic buffers survive, and report that their content is lost.
            if buffer.desc.pool == Pool::Default && buffer.content_lost.get().is_none() {
                let kind = if buffer.desc.format == D3DFMT_VERTEXDATA { "a vertex" } else { "an index" };
                blockers.push(format!("{kind} buffer of {} bytes at {buffer:?}", buffer.desc.size));
            }
        }
        for block in self.resources.state_blocks.held() {
            blockers.push(format!("the state block at {block:?}"));
        }
        for chain in self.resources.extra_swap_chains.held() {
            blockers.push(format!("the extra swap chain at {chain:?}"));
        }
        blockers
    }

    fn check_nothing_is_held(&self) -> Result {
        let held = self.reset_blockers();
        if held.is_empty() {
            return Ok(());
        }
        let named = held[..held.len().min(NAMED_BLOCKERS)].join("; ");
        Err(invalid!(
            "D3DPOOL_DEFAULT resources, back buffers and state blocks must be released first; {} are held: {named}",
            held.len()
        ))
    }

    /// Makes the implicit surfaces and the default state, for a new device or a `Reset`.
    pub(super) fn restart(
        &mut self,
        parameters: &mut D3DPRESENT_PARAMETERS,
        window: Option<Arc<Window>>,
        keeps_state: bool,
    ) -> Result {
        let complete = self.direct3d.complete_parameters(parameters, window.as_deref())?;
        let extent = Extent::new_2d(complete.BackBufferWidth, complete.BackBufferHeight);
        let samples = (complete.MultiSampleType, complete.MultiSampleQuality);
        let mut depth = None;
        if complete.EnableAutoDepthStencil != FALSE {
            let format = complete.AutoDepthStencilFormat;
            let request = TextureRequest::target(extent, D3DUSAGE_DEPTHSTENCIL, format, samples, false);
            depth = Some(self.create_texture(&request, None)?);
        }
        self.fill_swap_chain(&self.swap_chain.clone(), complete, window)?;
        self.presenter.screens.forget_pictures();
        *parameters = complete;

        let old_viewport = self.state.viewport;
        if !keeps_state {
            self.state = State::new(depth.is_some(), self.vertex_float_constants());
            self.clip_status = D3DCLIPSTATUS9 { ClipUnion: 0, ClipIntersection: u32::MAX };
            self.software_vertices = self.has_behavior(D3DCREATE_SOFTWARE_VERTEXPROCESSING);
            self.state.set_light_limit(self.software_vertices);
            self.recording = None;
            self.in_scene = false;
        }
        self.targets.restart(self.swap_chain.back_buffer(0)?, depth.map(Surface::alone));
        self.state.cover_target(extent);
        if keeps_state {
            self.state.viewport.MinZ = old_viewport.MinZ;
            self.state.viewport.MaxZ = old_viewport.MaxZ;
        }
        self.draw = Default::default();
        self.state.dirty = Dirty::all();
        self.gpu.flush();
        Ok(())
    }
}
