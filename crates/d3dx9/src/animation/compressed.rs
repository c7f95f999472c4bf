//! `ID3DXCompressedAnimationSet`: a set that is made from what `Compress` gave, and whose keys cannot be changed.

use std::ffi::c_char;

use d3d9_wgpu_assets::animation::{AnimationSet, compressed};
use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::owned::{Com, Interface};
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3dx9::*;
use d3d9_wgpu_sys::{GUID, HRESULT};
use once_cell::sync::Lazy;

use super::set::*;
use crate::buffer::Buffer;

prototypes!(D3DXCreateCompressedAnimationSet);

/// It starts with a [`Set`], so that the methods of every set accept it.
#[repr(C)]
pub struct CompressedSet {
    pub set: Set,
    pub data: Vec<u8>,
}

const _: () = assert!(align_of::<CompressedSet>() == align_of::<Set>());

// SAFETY: the vtable is the interface's, which extends `ID3DXAnimationSet`. Its functions take a
// `Boxed<CompressedSet>`, or the `Boxed<Set>` with which that starts.
unsafe impl Class for CompressedSet {
    type Interface = ID3DXCompressedAnimationSet;
    const OTHER_IDS: &'static [GUID] = &[ID3DXAnimationSet::IID];

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> = Lazy::new(|| unsafe {
            vtable!(ID3DXCompressedAnimationSetVtbl:
                {GetName GetPeriod GetPeriodicPosition GetNumAnimations GetAnimationNameByIndex GetAnimationIndexByName}
                {GetSRT GetCallback GetPlaybackType GetSourceTicksPerSecond}
                {GetNumCallbackKeys GetCallbackKeys GetCompressedData})
        });
        *VTABLE
    }
}

impl CompressedSet {
    /// `content` is what `data` holds.
    pub fn new(content: AnimationSet, data: Vec<u8>) -> Shared<Self> {
        Shared::new(Self { set: Set::with_room(content, 0), data })
    }
}

unsafe extern "C" fn GetCompressedData(this: *mut Boxed<CompressedSet>, data: *mut *mut ID3DXBuffer) -> HRESULT {
    // SAFETY: the object is alive, and the output is NULL or has room.
    guard("GetCompressedData", || unsafe {
        args::create("ppCompressedData", data, || Ok(Buffer::from_bytes(&Boxed::value(this).data)?.into_raw().cast()))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateCompressedAnimationSet(
    name: *const c_char,
    ticks_per_second: f64,
    playback: D3DXPLAYBACK_TYPE,
    data: *mut ID3DXBuffer,
    callback_count: u32,
    callbacks: *const D3DXKEY_CALLBACK,
    set: *mut *mut ID3DXCompressedAnimationSet,
) -> HRESULT {
    let description = Description { name, ticks_per_second, playback, callback_count, callbacks };
    // SAFETY: the arguments are as D3DX documents them, and a buffer has as many bytes as it says.
    guard("D3DXCreateCompressedAnimationSet", || unsafe {
        args::create("ppAnimationSet", set, || {
            let buffer = Com::from_borrowed(data).ok_or_else(|| args::null("pCompressedData"))?;
            let size = buffer.GetBufferSize() as usize;
            let data = args::slice("pCompressedData", buffer.GetBufferPointer().cast::<u8>(), size)?.into_owned();
            let mut content = description.empty_set()?;
            compressed::unpack(&data, &mut content)?;
            Ok(CompressedSet::new(content, data).into_raw().cast())
        })
    })
}
