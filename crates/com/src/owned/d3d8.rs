// @generated from include/d3d8.h. To regenerate: D3D9_WGPU_REGENERATE=1 cargo test --test generated
use d3d9_wgpu_sys::d3d8::*;
use d3d9_wgpu_sys::{GUID, guid};

use crate::owned::Interface;

unsafe impl Interface for IDirect3D8 {
    type Vtable = IDirect3D8Vtbl;
    const IID: GUID = guid(0x1dd9e8da_1c77_4d40_b0cf_98fefdff9512);
    const NAME: &'static str = "IDirect3D8";
}

unsafe impl Interface for IDirect3DDevice8 {
    type Vtable = IDirect3DDevice8Vtbl;
    const IID: GUID = guid(0x7385e5df_8fe8_41d5_86b6_d7b48547b6cf);
    const NAME: &'static str = "IDirect3DDevice8";
}

unsafe impl Interface for IDirect3DSwapChain8 {
    type Vtable = IDirect3DSwapChain8Vtbl;
    const IID: GUID = guid(0x928c088b_76b9_4c6b_a536_a590853876cd);
    const NAME: &'static str = "IDirect3DSwapChain8";
}

unsafe impl Interface for IDirect3DResource8 {
    type Vtable = IDirect3DResource8Vtbl;
    const IID: GUID = guid(0x1b36bb7b_09b7_410a_b445_7d1430d7b33f);
    const NAME: &'static str = "IDirect3DResource8";
}

unsafe impl Interface for IDirect3DBaseTexture8 {
    type Vtable = IDirect3DBaseTexture8Vtbl;
    const IID: GUID = guid(0xb4211cfa_51b9_4a9f_ab78_db99b2bb678e);
    const NAME: &'static str = "IDirect3DBaseTexture8";
}

unsafe impl Interface for IDirect3DTexture8 {
    type Vtable = IDirect3DTexture8Vtbl;
    const IID: GUID = guid(0xe4cdd575_2866_4f01_b12e_7eece1ec9358);
    const NAME: &'static str = "IDirect3DTexture8";
}

unsafe impl Interface for IDirect3DCubeTexture8 {
    type Vtable = IDirect3DCubeTexture8Vtbl;
    const IID: GUID = guid(0x3ee5b968_2aca_4c34_8bb5_7e0c3d19b750);
    const NAME: &'static str = "IDirect3DCubeTexture8";
}

unsafe impl Interface for IDirect3DVolumeTexture8 {
    type Vtable = IDirect3DVolumeTexture8Vtbl;
    const IID: GUID = guid(0x4b8aaafa_140f_42ba_9131_597eafaa2ead);
    const NAME: &'static str = "IDirect3DVolumeTexture8";
}

unsafe impl Interface for IDirect3DVertexBuffer8 {
    type Vtable = IDirect3DVertexBuffer8Vtbl;
    const IID: GUID = guid(0x8aeeeac7_05f9_44d4_b591_000b0df1cb95);
    const NAME: &'static str = "IDirect3DVertexBuffer8";
}

unsafe impl Interface for IDirect3DIndexBuffer8 {
    type Vtable = IDirect3DIndexBuffer8Vtbl;
    const IID: GUID = guid(0x0e689c9a_053d_44a0_9d92_db0e3d750f86);
    const NAME: &'static str = "IDirect3DIndexBuffer8";
}

unsafe impl Interface for IDirect3DSurface8 {
    type Vtable = IDirect3DSurface8Vtbl;
    const IID: GUID = guid(0xb96eebca_b326_4ea5_882f_2ff5bae021dd);
    const NAME: &'static str = "IDirect3DSurface8";
}

unsafe impl Interface for IDirect3DVolume8 {
    type Vtable = IDirect3DVolume8Vtbl;
    const IID: GUID = guid(0xbd7349f5_14f1_42e4_9c79_972380db40c0);
    const NAME: &'static str = "IDirect3DVolume8";
}
