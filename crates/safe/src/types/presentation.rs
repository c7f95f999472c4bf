//! Swap chains and their windows: how a device is asked for, and how its frames are shown.

use std::ptr::{self, NonNull};

use bitflags::bitflags;
use d3d9_wgpu_sys::*;

use super::{DeviceType, Format, Multisample, Rect, enumeration, mirror};
use crate::Result;
use crate::marshal::count;

/// An `HWND`. It does not own the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window(NonNull<std::ffi::c_void>);

impl Window {
    /// NULL gives `None`.
    ///
    /// # Safety
    /// `handle` is NULL or a window that the implementation knows, such as an `SDL_Window *`, and may be used on this
    /// thread. It outlives each call, device and swap chain that is given it, and all the objects of such a device.
    pub unsafe fn from_raw(handle: HWND) -> Option<Self> {
        NonNull::new(handle).map(Self)
    }

    pub fn as_raw(self) -> HWND {
        self.0.as_ptr()
    }

    pub(crate) fn raw_or_null(window: Option<Self>) -> HWND {
        window.map_or(ptr::null_mut(), Self::as_raw)
    }
}

enumeration! {
    /// `D3DSWAPEFFECT`: what a present leaves in the back buffer.
    SwapEffect(u32) {
        DISCARD = D3DSWAPEFFECT_DISCARD,
        FLIP = D3DSWAPEFFECT_FLIP,
        COPY = D3DSWAPEFFECT_COPY,
        OVERLAY = D3DSWAPEFFECT_OVERLAY,
        FLIP_EX = D3DSWAPEFFECT_FLIPEX,
    }
}

enumeration! {
    /// `D3DPRESENT_INTERVAL`: the vertical blanks that a present waits for.
    #[derive(Default)]
    PresentInterval(u32) {
        DEFAULT = D3DPRESENT_INTERVAL_DEFAULT,
        ONE = D3DPRESENT_INTERVAL_ONE,
        TWO = D3DPRESENT_INTERVAL_TWO,
        THREE = D3DPRESENT_INTERVAL_THREE,
        FOUR = D3DPRESENT_INTERVAL_FOUR,
        IMMEDIATE = D3DPRESENT_INTERVAL_IMMEDIATE,
    }
}

bitflags! {
    /// `D3DCREATE`: how a device behaves. It needs one of the three kinds of vertex processing.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct CreateFlags: u32 {
        const SOFTWARE_VERTEX_PROCESSING = D3DCREATE_SOFTWARE_VERTEXPROCESSING;
        const HARDWARE_VERTEX_PROCESSING = D3DCREATE_HARDWARE_VERTEXPROCESSING;
        const MIXED_VERTEX_PROCESSING = D3DCREATE_MIXED_VERTEXPROCESSING;
        const FPU_PRESERVE = D3DCREATE_FPU_PRESERVE;
        const MULTITHREADED = D3DCREATE_MULTITHREADED;
        const PURE_DEVICE = D3DCREATE_PUREDEVICE;
        const DISABLE_DRIVER_MANAGEMENT = D3DCREATE_DISABLE_DRIVER_MANAGEMENT;
        const DISABLE_DRIVER_MANAGEMENT_EX = D3DCREATE_DISABLE_DRIVER_MANAGEMENT_EX;
        const ADAPTER_GROUP_DEVICE = D3DCREATE_ADAPTERGROUP_DEVICE;
        const NO_WINDOW_CHANGES = D3DCREATE_NOWINDOWCHANGES;
        const DISABLE_PSGP_THREADING = D3DCREATE_DISABLE_PSGP_THREADING;
        const ENABLE_PRESENT_STATS = D3DCREATE_ENABLE_PRESENTSTATS;
        const DISABLE_PRINT_SCREEN = D3DCREATE_DISABLE_PRINTSCREEN;
        const SCREEN_SAVER = D3DCREATE_SCREENSAVER;
    }

    /// `D3DPRESENTFLAG`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct SwapChainFlags: u32 {
        const LOCKABLE_BACK_BUFFER = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER;
        const DISCARD_DEPTH_STENCIL = D3DPRESENTFLAG_DISCARD_DEPTHSTENCIL;
        const DEVICE_CLIP = D3DPRESENTFLAG_DEVICECLIP;
        const VIDEO = D3DPRESENTFLAG_VIDEO;
        const NO_AUTO_ROTATE = D3DPRESENTFLAG_NOAUTOROTATE;
        const UNPRUNED_MODE = D3DPRESENTFLAG_UNPRUNEDMODE;
        const OVERLAY_LIMITED_RGB = D3DPRESENTFLAG_OVERLAY_LIMITEDRGB;
        const OVERLAY_YCBCR_BT709 = D3DPRESENTFLAG_OVERLAY_YCbCr_BT709;
        const OVERLAY_YCBCR_XVYCC = D3DPRESENTFLAG_OVERLAY_YCbCr_xvYCC;
        const RESTRICTED_CONTENT = D3DPRESENTFLAG_RESTRICTED_CONTENT;
        const RESTRICT_SHARED_RESOURCE_DRIVER = D3DPRESENTFLAG_RESTRICT_SHARED_RESOURCE_DRIVER;
    }

    /// `D3DPRESENT`: the flags of one present.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct PresentFlags: u32 {
        const DO_NOT_WAIT = D3DPRESENT_DONOTWAIT;
        const LINEAR_CONTENT = D3DPRESENT_LINEAR_CONTENT;
        const DO_NOT_FLIP = D3DPRESENT_DONOTFLIP;
        const FLIP_RESTART = D3DPRESENT_FLIPRESTART;
        const VIDEO_RESTRICT_TO_MONITOR = D3DPRESENT_VIDEO_RESTRICT_TO_MONITOR;
        const UPDATE_OVERLAY_ONLY = D3DPRESENT_UPDATEOVERLAYONLY;
        const HIDE_OVERLAY = D3DPRESENT_HIDEOVERLAY;
        const UPDATE_COLOR_KEY = D3DPRESENT_UPDATECOLORKEY;
        const FORCE_IMMEDIATE = D3DPRESENT_FORCEIMMEDIATE;
    }
}

/// `D3DDEVICE_CREATION_PARAMETERS`. The default is the first GPU, with hardware vertex processing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeviceDesc {
    pub adapter: u32,
    pub device_type: DeviceType,
    pub focus_window: Option<Window>,
    /// `FPU_PRESERVE` is always added, because Rust's arithmetic relies on it.
    pub flags: CreateFlags,
}

impl Default for DeviceDesc {
    fn default() -> Self {
        Self {
            adapter: D3DADAPTER_DEFAULT,
            device_type: DeviceType::HAL,
            focus_window: None,
            flags: CreateFlags::HARDWARE_VERTEX_PROCESSING,
        }
    }
}

impl DeviceDesc {
    /// The flags to pass along with one `D3DPRESENT_PARAMETERS`.
    pub(crate) fn checked_flags(&self) -> Result<u32> {
        if self.flags.contains(CreateFlags::ADAPTER_GROUP_DEVICE) {
            return Err(invalid!("ADAPTER_GROUP_DEVICE reads an array of parameters, so it needs the raw method"));
        }
        Ok((self.flags | CreateFlags::FPU_PRESERVE).bits())
    }
}

/// `D3DPRESENT_PARAMETERS`. The default is windowed, with one back buffer and no depth buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PresentParameters {
    /// Of the back buffer. 0 takes the window's.
    pub width: u32,
    pub height: u32,
    pub format: Format,
    pub back_buffer_count: u32,
    pub multisample: Multisample,
    pub multisample_quality: u32,
    pub swap_effect: SwapEffect,
    /// `None` takes the focus window. With neither, `d3d9-wgpu` draws without a display.
    pub window: Option<Window>,
    pub windowed: bool,
    /// The format of a depth buffer that the device makes and binds.
    pub depth_stencil: Option<Format>,
    pub flags: SwapChainFlags,
    /// In hertz, for full screen. 0 is the default.
    pub refresh_rate: u32,
    pub interval: PresentInterval,
}

impl Default for PresentParameters {
    fn default() -> Self {
        Self {
            width: 0,
            height: 0,
            format: Format::X8R8G8B8,
            back_buffer_count: 1,
            multisample: Multisample::NONE,
            multisample_quality: 0,
            swap_effect: SwapEffect::DISCARD,
            window: None,
            windowed: true,
            depth_stencil: None,
            flags: SwapChainFlags::empty(),
            refresh_rate: 0,
            interval: PresentInterval::DEFAULT,
        }
    }
}

impl PresentParameters {
    pub(crate) fn to_raw(self) -> D3DPRESENT_PARAMETERS {
        D3DPRESENT_PARAMETERS {
            BackBufferWidth: self.width,
            BackBufferHeight: self.height,
            BackBufferFormat: self.format.0,
            BackBufferCount: self.back_buffer_count,
            MultiSampleType: self.multisample.0,
            MultiSampleQuality: self.multisample_quality,
            SwapEffect: self.swap_effect.0,
            hDeviceWindow: Window::raw_or_null(self.window),
            Windowed: self.windowed.into(),
            EnableAutoDepthStencil: self.depth_stencil.is_some().into(),
            AutoDepthStencilFormat: self.depth_stencil.unwrap_or(Format::UNKNOWN).0,
            Flags: self.flags.bits(),
            FullScreen_RefreshRateInHz: self.refresh_rate,
            PresentationInterval: self.interval.0,
        }
    }

    /// # Safety
    /// The window is as [`Window::from_raw`] needs it.
    pub(crate) unsafe fn from_raw(raw: &D3DPRESENT_PARAMETERS) -> Self {
        Self {
            width: raw.BackBufferWidth,
            height: raw.BackBufferHeight,
            format: Format(raw.BackBufferFormat),
            back_buffer_count: raw.BackBufferCount,
            multisample: Multisample(raw.MultiSampleType),
            multisample_quality: raw.MultiSampleQuality,
            swap_effect: SwapEffect(raw.SwapEffect),
            // SAFETY: the caller's promise.
            window: unsafe { Window::from_raw(raw.hDeviceWindow) },
            windowed: raw.Windowed != FALSE,
            depth_stencil: (raw.EnableAutoDepthStencil != FALSE).then_some(Format(raw.AutoDepthStencilFormat)),
            flags: SwapChainFlags::from_bits_retain(raw.Flags),
            refresh_rate: raw.FullScreen_RefreshRateInHz,
            interval: PresentInterval(raw.PresentationInterval),
        }
    }
}

/// Which part of a frame is shown, and where. The default is all of it, over the swap chain's whole window.
#[derive(Clone, Copy, Debug, Default)]
pub struct PresentArea<'a> {
    pub source: Option<Rect>,
    pub target: Option<Rect>,
    pub window: Option<Window>,
    /// A hint: all that has changed. Empty means everything.
    pub dirty: &'a [Rect],
}

/// An `RGNDATA`: a header, and then its rectangles.
pub(crate) struct DirtyRegion(Vec<i32>);

impl DirtyRegion {
    /// `RDH_RECTANGLES`, the only kind.
    const RECTANGLES: u32 = 1;

    pub fn new(rects: &[Rect]) -> Result<Self> {
        let Some(bounds) = rects.iter().copied().reduce(Rect::union) else { return Ok(Self(Vec::new())) };
        let header_size = size_of::<RGNDATAHEADER>() as u32;
        let rect_count = count("the number of dirty rectangles", rects.len())?;
        let rect_bytes = count("the size of the dirty rectangles", size_of_val(rects))?;
        let mut words = [header_size, Self::RECTANGLES, rect_count, rect_bytes].map(u32::cast_signed).to_vec();
        words.extend_from_slice(bytemuck::cast_slice(&[bounds]));
        words.extend_from_slice(bytemuck::cast_slice(rects));
        Ok(Self(words))
    }

    pub fn as_raw(&self) -> *const RGNDATA {
        if self.0.is_empty() { ptr::null() } else { self.0.as_ptr().cast() }
    }
}

/// The success codes of a present in Direct3D 9Ex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PresentStatus {
    Shown,
    /// The window is minimised or covered, so the program may rest.
    Occluded,
    /// The desktop's mode has changed, and a back buffer of its format would be faster.
    ModeChanged,
}

impl PresentStatus {
    pub(crate) fn from_code(code: HRESULT) -> Self {
        match code {
            S_PRESENT_OCCLUDED => Self::Occluded,
            S_PRESENT_MODE_CHANGED => Self::ModeChanged,
            _ => Self::Shown,
        }
    }
}

/// `D3DRASTER_STATUS`: where the display is in its refresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RasterStatus {
    pub in_vertical_blank: bool,
    pub scan_line: u32,
}

impl RasterStatus {
    pub(crate) fn from_raw(raw: D3DRASTER_STATUS) -> Self {
        Self { in_vertical_blank: raw.InVBlank != FALSE, scan_line: raw.ScanLine }
    }
}

/// `D3DPRESENTSTATS`. The times are those of the performance counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PresentStats {
    pub present_count: u32,
    pub present_refresh_count: u32,
    pub sync_refresh_count: u32,
    pub sync_time: i64,
    pub sync_gpu_time: i64,
}

mirror! {
    /// `D3DGAMMARAMP`: what the display shows for each value of each channel.
    GammaRamp = D3DGAMMARAMP {
        red: [u16; 256] = red,
        green: [u16; 256] = green,
        blue: [u16; 256] = blue,
    }
}
