//! Device loss and `Reset`.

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

    pub(super) fn is_hidden(&self) -> bool {
        let chain = &self.swap_chain;
        chain.parameters.get().Windowed == FALSE
            && chain.window.borrow().as_ref().is_some_and(|window| !window.has_focus())
    }

    fn check_not_lost(&mut self) -> Result {
        let cause = match () {
            () if self.health.is_held_lost => "SetDeviceLost has marked the device as lost",
            () if !self.direct3d.extended && self.is_hidden() => "the full-screen window does not have the focus",
            () => return Ok(()),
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
        self.check_working().map(|()| if self.is_hidden() { S_PRESENT_OCCLUDED } else { D3D_OK })
    }

    /// Returns the buffers whose content was lost.
    pub fn reset(&mut self, parameters: &mut D3DPRESENT_PARAMETERS) -> Result<Vec<Ref<Buffer>>> {
        self.check_not_lost()?;
        let keeps_everything = self.direct3d.extended && !self.gpu.is_lost();
        // Direct3D 9Ex goes on working after a refusal.
        self.health.needs_reset |= !self.direct3d.extended;
        if !self.direct3d.extended {
            self.check_nothing_is_held()?;
        }
        let window = self.window_for(parameters)?;
        self.direct3d.complete_parameters(parameters, window.as_deref())?;
        if self.gpu.is_lost() {
            self.presenter.screens.close_outputs();
            self.presenter.screens.forget_pictures();
            self.gpu.reopen()?;
            self.draw = Default::default();
            self.evict(|_| true);
            for chain in self.swap_chains() {
                chain.front.take();
            }
        }
        self.restart(parameters, window, self.direct3d.extended)?;
        self.health.needs_reset = false;
        if keeps_everything {
            return Ok(Vec::new());
        }
        self.evict(|pool| pool == Pool::Managed);
        Ok(self.lose_content())
    }

    fn check_nothing_is_held(&self) -> Result {
        let textures =
            self.resources.textures.held().filter(|texture| texture.desc.pool == Pool::Default).map(|texture| {
                let (desc, Extent { width, height, .. }) = (&texture.desc, texture.desc.extent);
                format!(
                    "a {width}x{height} {:?} resource of {} with usage {:#x}",
                    desc.shape,
                    desc.format,
                    desc.usage.bits()
                )
            });
        let blocks = |buffer: &Ref<Buffer>| buffer.desc.pool == Pool::Default && buffer.content_lost.get().is_none();
        let buffers = self.resources.buffers.held().filter(blocks).map(|buffer| {
            let kind = if buffer.desc.format == D3DFMT_VERTEXDATA { "a vertex" } else { "an index" };
            format!("{kind} buffer of {} bytes at {buffer:?}", buffer.desc.size)
        });
        let state_blocks = self.resources.state_blocks.held().map(|block| format!("the state block at {block:?}"));
        let chains = self.resources.extra_swap_chains.held().map(|chain| format!("the extra swap chain at {chain:?}"));
        let held: Vec<_> = textures.chain(buffers).chain(state_blocks).chain(chains).collect();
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
        let depth =
            TextureRequest::target(extent, D3DUSAGE_DEPTHSTENCIL, complete.AutoDepthStencilFormat, samples, false);
        let depth =
            (complete.EnableAutoDepthStencil != FALSE).then(|| self.create_texture(&depth, None)).transpose()?;
        self.fill_swap_chain(&self.swap_chain.clone(), complete, window)?;
        self.presenter.screens.forget_pictures();
        *parameters = complete;

        let depth_range = (self.state.viewport.MinZ, self.state.viewport.MaxZ);
        if !keeps_state {
            self.state = State::new(depth.is_some(), self.vertex_float_constants());
            self.clip_status = D3DCLIPSTATUS9 { ClipUnion: 0, ClipIntersection: u32::MAX };
            self.software_vertices = self.has_behavior(D3DCREATE_SOFTWARE_VERTEXPROCESSING);
            self.state.set_light_limit(self.software_vertices);
            (self.recording, self.in_scene) = (None, false);
        }
        self.targets.restart(self.swap_chain.back_buffer(0)?, depth.map(Surface::alone));
        self.state.cover_target(extent);
        if keeps_state {
            (self.state.viewport.MinZ, self.state.viewport.MaxZ) = depth_range;
        }
        (self.draw, self.state.dirty) = (Default::default(), Dirty::all());
        self.gpu.flush();
        Ok(())
    }
}
