//! Who draws to each window.
//!
//! Direct3D 9 lets any number of devices present to one window, but Vulkan and DXGI allow it one swap chain. So each
//! native window has one [`Tenant`] for the whole process, and the last device to present takes the window over. A
//! tenant also has to leave before a window whose handles are pointers is freed.

use std::sync::{Arc, Mutex, MutexGuard, Weak};

use super::{Handles, Window, lock};
use crate::sys::HWND;

pub trait Tenant: Send + Sync {
    /// Returns once nothing of the tenant's refers to the window any more. It may be called on any thread.
    fn leave(&self);

    /// Leaves without touching the window, whose handles have been freed. What would touch them is leaked.
    fn abandon(&self);
}

struct Tenancy {
    /// Several `HWND`s may stand for one native window, as an `SDL_Window *` and its wrapped X11 window do.
    native_id: usize,
    hwnd: usize,
    window: Weak<Window>,
    tenant: Weak<dyn Tenant>,
}

fn tenancies() -> MutexGuard<'static, Vec<Tenancy>> {
    static TENANCIES: Mutex<Vec<Tenancy>> = Mutex::new(Vec::new());
    lock(&TENANCIES)
}

fn end_tenancies(is_ended: impl Fn(&Tenancy) -> bool, end: impl Fn(&dyn Tenant)) {
    let ended: Vec<_> =
        tenancies().extract_if(.., |tenancy| is_ended(tenancy) || tenancy.tenant.strong_count() == 0).collect();
    // Leaving waits for another thread, so the list is unlocked by now.
    for tenancy in ended {
        if let Some(tenant) = tenancy.tenant.upgrade() {
            end(&*tenant);
        }
    }
}

/// Makes the tenant of a native window leave.
pub fn vacate(handles: Handles) {
    end_tenancies(|tenancy| tenancy.native_id == handles.native_id(), |tenant| tenant.leave());
}

/// Makes the tenant that came through `hwnd` leave.
pub(super) fn vacate_hwnd(hwnd: HWND) {
    end_tenancies(|tenancy| tenancy.hwnd == hwnd.addr(), |tenant| tenant.leave());
}

/// For a window whose handles were freed with no notice.
pub(super) fn abandon(window: &Window) {
    end_tenancies(|tenancy| std::ptr::eq(tenancy.window.as_ptr(), window), |tenant| tenant.abandon());
}

/// Records the new tenant of a window that has been [vacated](vacate).
pub fn occupy(window: &Arc<Window>, handles: Handles, tenant: Weak<dyn Tenant>) {
    let hwnd = window.hwnd().addr();
    tenancies().push(Tenancy { native_id: handles.native_id(), hwnd, window: Arc::downgrade(window), tenant });
}
