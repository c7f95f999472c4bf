//! `ID3DXBuffer`: the bytes in which D3DX returns bytecode, messages, adjacency and whole files.

use std::cell::Cell;
use std::ffi::c_void;

use d3d9_wgpu_com::boxed::{AddRef, Boxed, Class, QueryInterface, Release, Shared};
use d3d9_wgpu_com::guard::guard;
use d3d9_wgpu_com::{args, vtable};
use d3d9_wgpu_sys::d3dx9::{ID3DXBuffer, ID3DXBufferVtbl};
use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::{E_OUTOFMEMORY, HRESULT};
use once_cell::sync::Lazy;

prototypes!(D3DXCreateBuffer);

pub struct Buffer {
    /// Words, since applications lay structs with pointers over them. Cells, since applications write to them.
    words: Box<[Cell<u64>]>,
    size: u32,
}

// SAFETY: the vtable is the interface's, and its functions take a `Boxed<Buffer>`.
unsafe impl Class for Buffer {
    type Interface = ID3DXBuffer;

    fn vtable() -> usize {
        // SAFETY: as above.
        static VTABLE: Lazy<usize> =
            Lazy::new(|| unsafe { vtable!(ID3DXBufferVtbl: {GetBufferPointer GetBufferSize}) });
        *VTABLE
    }
}

impl Buffer {
    /// A buffer of `size` bytes, all zero. Its address stays the same for as long as it lives.
    pub fn zeroed(size: usize) -> Result<Shared<Self>> {
        Self::filled(size, |_| {})
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Shared<Self>> {
        Self::filled(bytes.len(), |room| room.copy_from_slice(bytes))
    }

    /// The text and the NUL that ends it.
    pub fn from_text(text: &[u8]) -> Result<Shared<Self>> {
        Self::filled(text.len() + 1, |room| room[..text.len()].copy_from_slice(text))
    }

    fn filled(size: usize, fill: impl FnOnce(&mut [u8])) -> Result<Shared<Self>> {
        let no_room = || Error::new(E_OUTOFMEMORY, format_args!("there is no room for a buffer of {size} bytes"));
        let stated_size = u32::try_from(size).map_err(|_| no_room())?;
        let mut words: Vec<u64> = bytemuck::try_zeroed_vec(size.div_ceil(8)).map_err(|()| no_room())?;
        fill(&mut bytemuck::cast_slice_mut(&mut words)[..size]);
        Ok(Shared::new(Self { words: words.into_iter().map(Cell::new).collect(), size: stated_size }))
    }

    /// The first byte, which may be written through.
    pub fn start(&self) -> *mut u8 {
        self.words.as_ptr().cast_mut().cast()
    }
}

unsafe extern "C" fn GetBufferPointer(this: *mut Boxed<Buffer>) -> *mut c_void {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this) }.start().cast()
}

unsafe extern "C" fn GetBufferSize(this: *mut Boxed<Buffer>) -> u32 {
    // SAFETY: a method is called on a living object of its class.
    unsafe { Boxed::value(this) }.size
}

#[unsafe(no_mangle)]
unsafe extern "system" fn D3DXCreateBuffer(size: u32, buffer: *mut *mut ID3DXBuffer) -> HRESULT {
    let make = || Ok(Buffer::zeroed(size as usize)?.into_raw().cast());
    // SAFETY: the output is NULL or has room for a pointer.
    guard("D3DXCreateBuffer", || unsafe { args::create("ppBuffer", buffer, make) })
}
