//! What each call means.
//!
//! A [`Device`] is the library's `IDirect3DDevice9` without the pointers. It owns the state that `Set…` calls store and the
//! GPU that draws are recorded for, and joins the layers below: a draw here reads `state`, asks `resource` for its bytes
//! and `shader` for a program, and hands the result to `gpu`. Its methods are sorted into modules by job. All run under the
//! device's lock, so nothing here thinks about threads, and nothing here may run the application's code: see
//! [`Device::deferred`].

mod access;
mod clear;
mod columns;
mod cursor;
mod declined;
mod draw;
mod extended;
mod hud;
mod locks;
mod managed;
mod present;
mod process_vertices;
mod query;
mod registry;
mod reset;
mod resources;
mod settings;
mod shading;
mod sharing;
mod stretch;
mod swap_chain;
mod targets;
mod transfer;
mod validate;
mod video_memory;
#[cfg(any(target_arch = "x86", all(test, target_arch = "x86_64")))]
mod x87;
mod xna;

pub use access::Container;
pub use extended::{check_full_screen_mode, check_residency_count, with_extended_usage};
pub use managed::Resource;
pub use present::PresentRects;
pub use query::Query;
pub use sharing::Sharing;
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
    direct3d: Direct3D,
    creation: D3DDEVICE_CREATION_PARAMETERS,
    state: State,
    clip_status: D3DCLIPSTATUS9,
    swap_chain: Ref<SwapChain>,
    frame_latency: u32,
    thread_priority: i32,
    /// Between `BeginStateBlock` and `EndStateBlock`, the block that takes the `Set…` calls.
    recording: Option<StateBlock>,
    targets: targets::Targets,
    draw: draw::Prepared,
    newcomers: draw::Newcomers,
    resources: registry::Registry,
    video_memory: video_memory::VideoMemory,
    /// `SetFVF` gives the same object for the same code.
    fvf_declarations: Cache<u32, Ref<Declaration>>,
    last_fvf: Option<(u32, Ref<Declaration>)>,
    processors: Cache<crate::shader::ProcessingKey, process_vertices::Processor>,
    software_vertices: bool,
    in_scene: bool,
    health: reset::Health,
    presenter: present::Presenter,
    cursor: cursor::Cursor,
    gpu: Gpu,
    /// What must wait until the device is unlocked, because it runs the application's code or sleeps. The calling
    /// thread runs these in order before its call returns. By then another thread may have the device, hence `Send`.
    pub deferred: Vec<Box<dyn FnOnce() + Send>>,
}

impl Device {
    /// Zeros in `parameters` are replaced by what is chosen.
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
            newcomers: Default::default(),
            resources: Default::default(),
            video_memory: video_memory::VideoMemory::from_environment(),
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
        #[cfg(target_arch = "x86")]
        if !device.has_behavior(D3DCREATE_FPU_PRESERVE) {
            x87::enter_single_precision();
        }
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
        if self.in_scene == inside {
            return Err(invalid!("{}", if inside { "a scene has begun already" } else { "no scene has begun" }));
        }
        self.in_scene = inside;
        if !inside {
            self.state.end_scene();
        }
        Ok(())
    }
}
