//! `AddRef` and `Release`: the public count of an object.
//!
//! While that count is above zero, the object holds one `Ref` to itself and one public reference to its parent: its
//! device, or a device's `IDirect3D9`. The steps to and from zero move those, so they happen under the device's lock.
//! Every other step is one atomic operation. An object at zero is freed unless it is bound, and then a `Get…` call
//! can raise it again.

use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use d3d9_wgpu_com::logging;

use super::devices;
use super::interfaces::{SubresourceLink, value};
use super::lock::Reentry;
use super::session::{DeviceCell, Session, device_of};
use crate::adapter::Direct3D;
use crate::device::{Query, SwapChain};
use crate::object::{Header, Kind, Object};
use crate::resource::{Buffer, Shader, Texture};
use crate::state::StateBlock;
use crate::vertex::Declaration;

/// By kind, how many objects the application holds.
static HELD: [AtomicUsize; Kind::ALL.len()] = [const { AtomicUsize::new(0) }; Kind::ALL.len()];

/// What happens to the `Ref` that an object holds to itself.
#[derive(Clone, Copy)]
enum OwnRef {
    Take,
    Drop,
}

/// # Safety
/// `header` is a live header of a `Ref`, and this thread alone uses that `Ref`'s count. Each `Drop` follows a `Take`.
unsafe fn move_own_ref(header: NonNull<Header>, change: OwnRef) {
    /// # Safety
    /// As above, and the `Ref` is a `Ref<T>`.
    unsafe fn apply<T>(header: NonNull<Header>, change: OwnRef) {
        let object = header.cast::<Object<T>>().as_ptr();
        match change {
            OwnRef::Take => Rc::increment_strong_count(object),
            OwnRef::Drop => Rc::decrement_strong_count(object),
        }
    }

    let kind = header.as_ref().kind.get();
    match change {
        OwnRef::Take => HELD[kind as usize].fetch_add(1, Ordering::Relaxed),
        OwnRef::Drop => HELD[kind as usize].fetch_sub(1, Ordering::Relaxed),
    };
    match kind {
        Kind::Direct3D => apply::<Direct3D>(header, change),
        Kind::Device => apply::<DeviceCell>(header, change),
        Kind::SwapChain => apply::<SwapChain>(header, change),
        Kind::StateBlock => apply::<StateBlock>(header, change),
        Kind::Query => apply::<Query>(header, change),
        Kind::VertexDeclaration => apply::<Declaration>(header, change),
        Kind::VertexShader | Kind::PixelShader => apply::<Shader>(header, change),
        Kind::VertexBuffer | Kind::IndexBuffer => apply::<Buffer>(header, change),
        Kind::Texture | Kind::CubeTexture | Kind::VolumeTexture | Kind::LoneSurface => apply::<Texture>(header, change),
        Kind::Unpublished | Kind::Surface | Kind::Volume => unreachable!("a {kind:?} keeps no count"),
    }
}

/// Raises the count, from zero if need be, and returns the new one.
///
/// # Safety
/// `header` is a live header that keeps its own count. If that may be zero, this thread holds the device's lock or has
/// only just made the object.
pub(super) unsafe fn count_up(header: NonNull<Header>) -> u32 {
    let before = header.as_ref().public_count.fetch_add(1, Ordering::Relaxed);
    if before == 0 {
        move_own_ref(header, OwnRef::Take);
        if let Some(device) = header.as_ref().device.get() {
            count_up(device);
        }
    }
    before + 1
}

/// The object that keeps the count of `header`: itself, or the texture of a surface or a volume.
///
/// # Safety
/// `header` is a live header.
unsafe fn count_keeper(header: NonNull<Header>) -> NonNull<Header> {
    match header.as_ref().kind.get() {
        Kind::Surface | Kind::Volume => value::<SubresourceLink>(header).texture,
        _ => header,
    }
}

/// Returns the new count.
///
/// # Safety
/// `header` is a live header.
pub unsafe fn add_ref(header: NonNull<Header>) -> u32 {
    let header = count_keeper(header);
    if let Some(count) = header.as_ref().raise_count_if_held() {
        return count;
    }
    // Games keep pointers to what is only bound. A device at zero is being destroyed, and nothing of it comes back.
    if !device_of(header).as_ref().is_held() {
        return 0;
    }
    // After a `Reentry` this thread holds the lock too, and counts are no part of the device that it has borrowed.
    let session = Session::lock(header);
    let count = count_up(header);
    drop(session);
    count
}

/// Returns the new count. A count of zero stays zero.
///
/// # Safety
/// `header` is a live header, and the caller gives up its reference.
pub unsafe fn release(header: NonNull<Header>) -> u32 {
    let header = count_keeper(header);
    if let Some(count) = header.as_ref().lower_count_if_above(1) {
        return count;
    }
    if !header.as_ref().is_held() {
        return 0;
    }
    let kind = header.as_ref().kind.get();
    if kind == Kind::Direct3D {
        return release_direct3d(header);
    }
    let session = match Session::lock(header) {
        Ok(session) => session,
        Err(Reentry) => {
            // The call that this one has interrupted may be using the object.
            value::<DeviceCell>(device_of(header)).queue.push(move || _ = release(header));
            return 0;
        }
    };
    // Another thread may have moved the count while this one waited for the lock.
    let count = header.as_ref().lower_count_if_above(0);
    match count {
        Some(0) if kind == Kind::Device => free_device(session),
        Some(0) => let_go(session, header),
        _ => drop(session),
    }
    count.unwrap_or(0)
}

/// # Safety
/// As for [`release`], and `header` is that of an `IDirect3D9`.
unsafe fn release_direct3d(header: NonNull<Header>) -> u32 {
    let count = header.as_ref().lower_count_if_above(0);
    if count == Some(0) {
        move_own_ref(header, OwnRef::Drop);
    }
    count.unwrap_or(0)
}

/// Gives up what an object of a device holds while its count is above zero.
///
/// # Safety
/// `header` is a live header of the session's device, and its count has just reached zero.
unsafe fn let_go(mut session: Session, header: NonNull<Header>) {
    let device = session.header;
    let kind = header.as_ref().kind.get();
    move_own_ref(header, OwnRef::Drop);
    if kind == Kind::SwapChain {
        session.close_unused_outputs();
    }
    // This may be the last reference to the device, whose release needs the lock.
    drop(session);
    release(device);
}

/// # Safety
/// The count of the session's device has just reached zero.
unsafe fn free_device(session: Session) {
    let device = session.header;
    let direct3d = session.cell().direct3d;
    session.destroy_device();
    devices::remove(device);
    move_own_ref(device, OwnRef::Drop);
    release(direct3d);
}

/// Has the objects that the application never released listed when the process ends, if the log asks for warnings.
pub fn report_leaks_at_exit() {
    /// It only prints, since what a log handler needs may be gone by now.
    extern "C" fn report() {
        let mut leaks = Vec::new();
        for kind in Kind::ALL {
            let count = HELD[kind as usize].load(Ordering::Relaxed);
            if count > 0 {
                leaks.push(format!("{count} {kind:?}"));
            }
        }
        if !leaks.is_empty() {
            logging::print(log::Level::Warn, format_args!("objects leaked at exit: {}", leaks.join(", ")));
        }
    }

    if logging::is_asked_for(log::Level::Warn) {
        // SAFETY: the library is never unloaded on its own, and a DLL runs these handlers when it is.
        unsafe { libc::atexit(report) };
    }
}
