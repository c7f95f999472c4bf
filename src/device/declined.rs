//! The calls that are always refused. The caps or `CheckDeviceFormat` say so beforehand.

use super::Device;
use crate::error::{Result, invalid};

impl Device {
    /// Drawing or deleting a rectangular or triangular patch. wgpu has no tessellation.
    pub fn use_patch(&self) -> Result {
        Err(invalid!("the device has no D3DDEVCAPS_RTPATCHES"))
    }

    pub fn set_convolution_kernel(&self) -> Result {
        Err(invalid!("the device has no D3DPTFILTERCAPS_CONVOLUTIONMONO"))
    }

    pub fn compose_rects(&self) -> Result {
        Err(invalid!("pSrc and pDst must be of D3DFMT_A1, which the device does not have"))
    }
}
