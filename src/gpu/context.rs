//! The process's adapter, and one wgpu device on it.
//!
//! An [`Adapter`] is shared by every Direct3D device. Each of those has a [`Context`] of its own, which the
//! application's thread and the encoder both use: wgpu's device and queue, and what has become of them.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, TryLockError};

use once_cell::sync::OnceCell;

use super::instance::{self, Opened};
use super::layouts::Layouts;
use super::{Support, staging};
use crate::error::{Error, Result, report_fault};
use crate::sys::*;
use crate::window::Window;

/// Direct3D 12 makes a heap of this many descriptors with the device, and wgpu's default is a million. This holds the
/// textures of the most bind groups that the encoder keeps, and of those in flight.
const DESCRIPTORS: u32 = 1 << 18;
/// The most that wgpu can derive a layout for. Its backend that draws nothing offers more.
const BIND_GROUPS: u32 = 8;

pub struct Adapter {
    pub info: wgpu::AdapterInfo,
    pub support: Support,
    pub(super) opened: Opened,
    /// On OpenGL, the device that was opened last. All share one context, in which each binds its own vertex array once
    /// and deletes it when dropped, so the older devices draw with this one's.
    newest_gl_device: Mutex<Option<wgpu::Device>>,
}

impl Adapter {
    fn new(opened: Opened) -> Arc<Self> {
        let info = opened.adapter.get_info();
        log::info!("using {} through {:?} ({} {})", info.name, info.backend, info.driver, info.driver_info);
        Arc::new(Self { info, support: Support::new(&opened.adapter), opened, newest_gl_device: Mutex::default() })
    }

    /// Opened once: loading drivers is slow, and some do not survive being unloaded.
    pub fn shared() -> Result<Arc<Self>> {
        static SHARED: OnceCell<Arc<Adapter>> = OnceCell::new();
        SHARED.get_or_try_init(|| instance::open().map(Self::new)).cloned()
    }

    /// This adapter, or the one that can present to `window` in its place. If none can, the device still draws, and
    /// `Present` says why it shows nothing.
    pub fn for_window(self: &Arc<Self>, window: &Window) -> Result<Arc<Self>> {
        let Ok(handles) = window.handles() else { return Ok(Arc::clone(self)) };
        let Some(replacement) = instance::replacement(&self.opened, handles)? else { return Ok(Arc::clone(self)) };
        let replacement = Self::new(replacement);
        if replacement.info != self.info {
            log::warn!("{} cannot present to this window, so {} is used", self.name(), replacement.name());
        }
        Ok(replacement)
    }

    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// The PCI vendor's number, or 0 where the backend does not tell it.
    pub fn vendor_id(&self) -> u32 {
        self.info.vendor
    }

    /// The PCI device's number, or 0 where the backend does not tell it.
    pub fn device_id(&self) -> u32 {
        self.info.device
    }

    /// A number that differs between backends.
    pub fn backend_id(&self) -> u16 {
        self.info.backend as u16
    }

    fn open_device(&self) -> Result<(wgpu::Device, wgpu::Queue)> {
        let limits = &self.support.limits;
        let max_non_sampler_bindings = limits.max_non_sampler_bindings.min(DESCRIPTORS);
        let max_bind_groups = limits.max_bind_groups.min(BIND_GROUPS);
        let descriptor = wgpu::DeviceDescriptor {
            required_features: self.support.features,
            required_limits: wgpu::Limits { max_non_sampler_bindings, max_bind_groups, ..limits.clone() },
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let mut newest_gl_device = self.newest_gl_device.lock().unwrap_or_else(PoisonError::into_inner);
        let (device, queue) = pollster::block_on(self.opened.adapter.request_device(&descriptor)).map_err(|cause| {
            Error::new(D3DERR_NOTAVAILABLE, format_args!("the driver cannot open {}: {cause}", self.name()))
        })?;
        if self.is_gl() {
            *newest_gl_device = Some(device.clone());
        }
        Ok((device, queue))
    }

    #[inline]
    pub fn is_gl(&self) -> bool {
        self.info.backend == wgpu::Backend::Gl
    }
}

pub(super) struct Context {
    pub staging: Arc<staging::StagingPool>,
    pub layouts: Layouts,
    pub queue: wgpu::Queue,
    pub device: wgpu::Device,
    pub adapter: Arc<Adapter>,
    pub lost: Arc<AtomicBool>,
    /// The serial of the last batch that the GPU has finished.
    pub completed: Arc<AtomicU64>,
    /// A statistic that only the encoder can keep.
    pub texture_groups_built: AtomicU64,
    /// Held during [`Self::without_polls`].
    poll_gate: Mutex<()>,
}

impl Context {
    pub fn new(adapter: Arc<Adapter>) -> Result<Self> {
        let (device, queue) = adapter.open_device()?;
        let lost = Arc::new(AtomicBool::new(false));
        let on_loss = Arc::clone(&lost);
        let on_error = Arc::clone(&lost);
        device.set_device_lost_callback(move |_, message| {
            log::info!("the GPU device is lost: {message}");
            on_loss.store(true, Ordering::Relaxed);
        });
        device.on_uncaptured_error(Arc::new(move |error| match error {
            _ if on_error.load(Ordering::Relaxed) => {}
            wgpu::Error::OutOfMemory { .. } => {
                log::error!("the GPU is out of memory, so the device is lost");
                on_error.store(true, Ordering::Relaxed);
            }
            error => report_fault(error),
        }));
        Ok(Self {
            staging: Arc::default(),
            layouts: Layouts::new(&device),
            queue,
            device,
            adapter,
            lost,
            completed: Arc::default(),
            texture_groups_built: AtomicU64::new(0),
            poll_gate: Mutex::default(),
        })
    }

    /// Runs the callbacks of finished work, unless that would wait.
    pub fn poll(&self) {
        let guard = self.poll_gate.try_lock();
        if !matches!(guard, Err(TryLockError::WouldBlock)) {
            _ = self.device.poll(wgpu::PollType::Poll);
        }
    }

    /// For configuring and presenting. wgpu's poll waits for either to end, while on Windows they may be waiting for
    /// the polling thread to handle a message.
    pub fn without_polls<T>(&self, call: impl FnOnce() -> T) -> T {
        let _guard = self.poll_gate.lock();
        call()
    }

    /// Makes one of wgpu's calls on a surface, or gives `None` if that fails. A window can go away at any moment,
    /// which wgpu calls a validation error but is no bug of ours.
    pub fn call_window<T>(&self, call: impl FnOnce() -> T) -> Option<T> {
        let scope = self.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let result = call();
        match pollster::block_on(scope.pop()) {
            None => Some(result),
            Some(error) => {
                log::info!("a call on a window's surface failed: {error}");
                None
            }
        }
    }

    /// Waits for one submission, or for all. A failure shows as a lost device.
    pub fn wait(&self, submission_index: Option<wgpu::SubmissionIndex>) {
        _ = self.device.poll(wgpu::PollType::Wait { submission_index, timeout: None });
    }

    /// Creates something whose size the application chose.
    pub fn allocate<T>(&self, bytes: u64, create: impl FnOnce(&wgpu::Device) -> T) -> Result<T> {
        let scope = self.device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let created = create(&self.device);
        match pollster::block_on(scope.pop()) {
            None => Ok(created),
            Some(_) => Err(Error::new(D3DERR_OUTOFVIDEOMEMORY, format_args!("the GPU has no room for {bytes} bytes"))),
        }
    }

    pub fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    }
}
