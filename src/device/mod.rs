//! What each call means. A [`Device`] owns the state and joins the modules below it.

mod clear;
mod columns;
mod cursor;
mod draw;
mod hud;
mod present;
mod process_vertices;
mod query;
mod reset;
mod resources;
mod settings;
mod shading;
mod stretch;
mod swap_chain;
mod targets;
mod transfer;
mod xna;

pub use draw::index_size;
pub use query::Query;
pub use settings::sampler_slot;
pub use swap_chain::SwapChain;
pub use xna::SetDataOption;

use crate::adapter::Direct3D;
use crate::cache::Cache;
use crate::error::{Result, invalid};
use crate::gpu::Gpu;
use crate::object::Ref;
use crate::shader::{HARDWARE_FLOAT_CONSTANTS, SOFTWARE_FLOAT_CONSTANTS};
use crate::state::{State, StateBlock};
use crate::sys::*;
use crate::vertex::Declaration;

const DEFAULT_FRAME_LATENCY: u32 = 3;

pub struct Device {
    pub direct3d: Direct3D,
    pub creation: D3DDEVICE_CREATION_PARAMETERS,
    pub state: State,
    pub clip_status: D3DCLIPSTATUS9,
    pub swap_chain: Ref<SwapChain>,
    pub frame_latency: u32,
    pub thread_priority: i32,
    recording: Option<StateBlock>,
    targets: targets::Targets,
    draw: draw::Prepared,
    resources: resources::Registry,
    /// `SetFVF` gives the same object for the same code.
    fvf_declarations: Cache<u32, Ref<Declaration>>,
    last_fvf: Option<(u32, Ref<Declaration>)>,
    processors: Cache<crate::shader::ProcessingKey, process_vertices::Processor>,
    software_vertices: bool,
    in_scene: bool,
    health: reset::Health,
    presenter: present::Presenter,
    cursor: cursor::Cursor,
    pub gpu: Gpu,
    /// What must wait until the device is unlocked, because it runs the application's code or sleeps.
    pub deferred: Vec<Box<dyn FnOnce()>>,
}

impl Device {
    pub fn new(
        mut direct3d: Direct3D,
        creation: D3DDEVICE_CREATION_PARAMETERS,
        parameters: &mut D3DPRESENT_PARAMETERS,
    ) -> Result<Self> {
        crate::adapter::check_device(creation.AdapterOrdinal, creation.DeviceType)?;
        let processing = D3DCREATE_SOFTWARE_VERTEXPROCESSING
            | D3DCREATE_HARDWARE_VERTEXPROCESSING
            | D3DCREATE_MIXED_VERTEXPROCESSING;
        if (creation.BehaviorFlags & processing).count_ones() != 1 {
            return Err(invalid!(
                "BehaviorFlags {:#x} must name one kind of vertex processing",
                creation.BehaviorFlags
            ));
        }
        let window = swap_chain::find_window(&creation, parameters)?;
        if let Some(window) = &window {
            direct3d.gpu = direct3d.gpu.for_window(window)?;
        }
        let gpu = Gpu::new(direct3d.gpu.clone())?;
        let mut device = Self {
            state: State::new(false, 0),
            clip_status: D3DCLIPSTATUS9::default(),
            swap_chain: Ref::new(SwapChain::default()),
            frame_latency: DEFAULT_FRAME_LATENCY,
            thread_priority: 0,
            recording: None,
            targets: Default::default(),
            draw: Default::default(),
            resources: Default::default(),
            fvf_declarations: Cache::new(4096),
            last_fvf: None,
            processors: Cache::new(64),
            software_vertices: false,
            in_scene: false,
            health: Default::default(),
            presenter: present::Presenter::new(),
            cursor: Default::default(),
            direct3d,
            creation,
            gpu,
            deferred: Vec::new(),
        };
        device.restart(parameters, window, false)?;
        Ok(device)
    }

    fn has_behavior(&self, flag: u32) -> bool {
        self.creation.BehaviorFlags & flag != 0
    }

    fn vertex_float_constants(&self) -> usize {
        if self.has_behavior(D3DCREATE_HARDWARE_VERTEXPROCESSING) {
            HARDWARE_FLOAT_CONSTANTS
        } else {
            SOFTWARE_FLOAT_CONSTANTS
        }
    }

    pub fn caps(&self) -> D3DCAPS9 {
        let mut caps = self.direct3d.caps(self.creation.DeviceType);
        if self.has_behavior(D3DCREATE_SOFTWARE_VERTEXPROCESSING) {
            caps.MaxVertexShaderConst = SOFTWARE_FLOAT_CONSTANTS as u32;
            caps.MaxActiveLights = crate::state::SOFTWARE_ACTIVE_LIGHTS as u32;
        }
        caps
    }

    pub fn set_in_scene(&mut self, inside: bool) -> Result {
        if std::mem::replace(&mut self.in_scene, inside) == inside {
            return Err(invalid!("{}", if inside { "a scene has begun already" } else { "no scene has begun" }));
        }
        Ok(())
    }

    pub fn set_frame_latency(&mut self, frames: u32) -> Result {
        if frames > D3DPRESENT_BACK_BUFFERS_MAX_EX {
            return Err(invalid!("MaxLatency {frames} is past {D3DPRESENT_BACK_BUFFERS_MAX_EX}"));
        }
        self.frame_latency = if frames == 0 { DEFAULT_FRAME_LATENCY } else { frames };
        Ok(())
    }
}
