//! The process's adapter, and one wgpu device on it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use once_cell::sync::OnceCell;

use super::{Support, instance, staging};
use crate::error::{Error, Result, report_fault};
use crate::sys::*;
use crate::window::Window;

pub struct Adapter {
    pub info: wgpu::AdapterInfo,
    pub support: Support,
    pub(super) adapter: wgpu::Adapter,
    pub(super) instance: wgpu::Instance,
}

impl Adapter {
    fn new((instance, adapter): (wgpu::Instance, wgpu::Adapter)) -> Arc<Self> {
        let info = adapter.get_info();
        log::info!("using {} through {:?} ({} {})", info.name, info.backend, info.driver, info.driver_info);
        Arc::new(Self { info, support: Support::new(&adapter), adapter, instance })
    }

    /// Opened once: loading drivers is slow, and some do not survive being unloaded.
    pub fn shared() -> Result<Arc<Self>> {
        static SHARED: OnceCell<Arc<Adapter>> = OnceCell::new();
        SHARED.get_or_try_init(|| instance::open().map(Self::new)).cloned()
    }

    /// This adapter, or the one that can present to `window` in its place.
    pub fn for_window(self: &Arc<Self>, window: &Window) -> Result<Arc<Self>> {
        Ok(instance::reopen_for(&self.adapter, window)?.map_or_else(|| Arc::clone(self), Self::new))
    }

    #[inline]
    pub fn is_gl(&self) -> bool {
        self.info.backend == wgpu::Backend::Gl
    }
}

pub(super) struct Context {
    pub staging: Arc<staging::StagingPool>,
    pub queue: wgpu::Queue,
    pub device: wgpu::Device,
    pub adapter: Arc<Adapter>,
    pub lost: Arc<AtomicBool>,
    /// The serial of the last batch that the GPU has finished.
    pub completed: Arc<AtomicU64>,
}

impl Context {
    pub fn new(adapter: Arc<Adapter>) -> Result<Self> {
        let descriptor = wgpu::DeviceDescriptor {
            required_features: adapter.support.features,
            required_limits: adapter.support.limits.clone(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.adapter.request_device(&descriptor)).map_err(|cause| {
            Error::new(D3DERR_NOTAVAILABLE, format_args!("the driver cannot open {}: {cause}", adapter.info.name))
        })?;
        let lost = Arc::new(AtomicBool::new(false));
        let (on_loss, on_error) = (Arc::clone(&lost), Arc::clone(&lost));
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
        Ok(Self { staging: Arc::default(), queue, device, adapter, lost, completed: Arc::default() })
    }

    /// Runs the callbacks of finished work.
    pub fn poll(&self) {
        _ = self.device.poll(wgpu::PollType::Poll);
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
