//! `RECT`'s functions. A rectangle holds its left and top edges, and not its right and bottom ones.

use d3d9_wgpu_com::args;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{BOOL, POINT, RECT, TRUE};

fn is_empty(area: &RECT) -> bool {
    area.right <= area.left || area.bottom <= area.top
}

fn intersection(first: RECT, second: RECT) -> RECT {
    let area = RECT {
        left: first.left.max(second.left),
        top: first.top.max(second.top),
        right: first.right.min(second.right),
        bottom: first.bottom.min(second.bottom),
    };
    if is_empty(&area) { RECT::default() } else { area }
}

fn union(first: RECT, second: RECT) -> RECT {
    let bounds = |first: RECT, second: RECT| RECT {
        left: first.left.min(second.left),
        top: first.top.min(second.top),
        right: first.right.max(second.right),
        bottom: first.bottom.max(second.bottom),
    };
    [first, second].into_iter().filter(|area| !is_empty(area)).reduce(bounds).unwrap_or_default()
}

fn moved_edges(area: RECT, distances: RECT) -> RECT {
    RECT {
        left: area.left.wrapping_add(distances.left),
        top: area.top.wrapping_add(distances.top),
        right: area.right.wrapping_add(distances.right),
        bottom: area.bottom.wrapping_add(distances.bottom),
    }
}

/// Fills an output, and gives the `TRUE` that the function then returns.
///
/// # Safety
/// `target` is NULL or has room for a `RECT`.
pub unsafe fn store(target: *mut RECT, area: RECT) -> Result<BOOL> {
    // SAFETY: the caller's promise.
    unsafe { args::write("lprc", target, || Ok(area)) }?;
    Ok(TRUE)
}

exports!(
    fn SetRect(area: *mut RECT, left: i32, top: i32, right: i32, bottom: i32) -> BOOL {
        unsafe { store(area, RECT { left, top, right, bottom }) }
    }

    fn SetRectEmpty(area: *mut RECT) -> BOOL {
        unsafe { store(area, RECT::default()) }
    }

    fn CopyRect(target: *mut RECT, source: *const RECT) -> BOOL {
        unsafe { store(target, args::read("lprcSrc", source)?) }
    }

    fn OffsetRect(area: *mut RECT, x: i32, y: i32) -> BOOL {
        let distances = RECT { left: x, top: y, right: x, bottom: y };
        unsafe { store(area, moved_edges(args::read("lprc", area)?, distances)) }
    }

    fn InflateRect(area: *mut RECT, x: i32, y: i32) -> BOOL {
        let distances = RECT { left: x.wrapping_neg(), top: y.wrapping_neg(), right: x, bottom: y };
        unsafe { store(area, moved_edges(args::read("lprc", area)?, distances)) }
    }

    fn IntersectRect(target: *mut RECT, first: *const RECT, second: *const RECT) -> BOOL {
        let area = unsafe { intersection(args::read("lprcSrc1", first)?, args::read("lprcSrc2", second)?) };
        unsafe { store(target, area) }?;
        Ok((!is_empty(&area)).into())
    }

    fn UnionRect(target: *mut RECT, first: *const RECT, second: *const RECT) -> BOOL {
        let area = unsafe { union(args::read("lprcSrc1", first)?, args::read("lprcSrc2", second)?) };
        unsafe { store(target, area) }?;
        Ok((!is_empty(&area)).into())
    }

    fn IsRectEmpty(area: *const RECT) -> BOOL {
        Ok(unsafe { args::optional(area) }.is_none_or(|area| is_empty(&area)).into())
    }

    fn EqualRect(first: *const RECT, second: *const RECT) -> BOOL {
        Ok(unsafe { args::read("lprc1", first)? == args::read("lprc2", second)? }.into())
    }

    fn PtInRect(area: *const RECT, point: POINT) -> BOOL {
        let area = unsafe { args::read("lprc", area) }?;
        Ok(((area.left..area.right).contains(&point.x) && (area.top..area.bottom).contains(&point.y)).into())
    }
);
