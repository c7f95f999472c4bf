//! The `HDC` of `GetDC`: a GDI context over a surface's bytes on Windows, and an opaque handle elsewhere.

#[cfg(windows)]
use windows_sys::Wdk::Graphics::Direct3D as kernel;
#[cfg(windows)]
use windows_sys::Win32::Graphics::Gdi;

use crate::error::Result;
use crate::sys::*;

pub struct DeviceContext {
    handle: HDC,
    #[cfg(windows)]
    bitmap: *mut std::ffi::c_void,
}

impl DeviceContext {
    /// `bits` holds `height` rows of `pitch` bytes, and stays in place until the context is dropped.
    #[cfg(not(windows))]
    pub fn new(bits: *mut u8, _width: u32, _height: u32, _pitch: u32, _format: D3DFORMAT) -> Result<Self> {
        Ok(Self { handle: bits.cast() })
    }

    /// `bits` holds `height` rows of `pitch` bytes, and stays in place until the context is dropped.
    #[cfg(windows)]
    pub fn new(bits: *mut u8, width: u32, height: u32, pitch: u32, format: D3DFORMAT) -> Result<Self> {
        let mut request = kernel::D3DKMT_CREATEDCFROMMEMORY {
            pMemory: bits.cast(),
            Format: format as kernel::D3DDDIFORMAT,
            Width: width,
            Height: height,
            Pitch: pitch,
            ..Default::default()
        };
        // SAFETY: the request describes the caller's bytes, and the screen's context is needed only during the call.
        let status = unsafe {
            request.hDeviceDc = Gdi::CreateCompatibleDC(std::ptr::null_mut());
            let status = kernel::D3DKMTCreateDCFromMemory(&mut request);
            Gdi::DeleteDC(request.hDeviceDc);
            status
        };
        if status < 0 {
            return Err(crate::error::invalid!(
                "GDI refuses a {width}x{height} surface of format {format}: {status:#x}"
            ));
        }
        Ok(Self { handle: request.hDc.cast(), bitmap: request.hBitmap })
    }

    pub fn handle(&self) -> HDC {
        self.handle
    }
}

#[cfg(windows)]
impl Drop for DeviceContext {
    fn drop(&mut self) {
        let request = kernel::D3DKMT_DESTROYDCFROMMEMORY { hDc: self.handle.cast(), hBitmap: self.bitmap };
        // SAFETY: both handles are ours. GDI batches its drawing, which must reach the bytes first.
        unsafe {
            Gdi::GdiFlush();
            kernel::D3DKMTDestroyDCFromMemory(&request);
        }
    }
}
