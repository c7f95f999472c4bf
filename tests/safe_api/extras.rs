//! What this library adds: counters, XNA's buffers and wrapped windows; and the way to and from raw pointers.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use d3d9_wgpu::raw_window_handle::*;

use super::*;

#[test]
fn the_counters_follow_the_calls() -> Result {
    let device = new_device();
    device.set_fvf(Vertex::FVF)?;
    device.draw_primitive_up(PrimitiveType::TRIANGLE_LIST, &cover(RED))?;
    device.present()?;
    device.present()?;
    let statistics = device.statistics()?;
    assert_eq!(statistics.frames, 2);
    assert_eq!(statistics.draws_asked, 1);
    assert_eq!(statistics.internal_errors, 0);
    Ok(())
}

#[test]
fn events_nest() {
    assert_eq!(begin_event(RED, "frame"), 0);
    assert_eq!(begin_event(RED, "a name with a \0 in it"), 1);
    set_marker(GREEN, "here");
    assert_eq!([end_event(), end_event(), end_event()], [1, 0, -1]);
}

#[test]
fn a_handler_refills_its_buffer_and_cannot_lock() -> Result {
    let device = new_device();
    let buffer = device.create_dynamic_index_buffer(8, Usage::empty(), Format::INDEX16)?;
    let could_lock = Rc::new(Cell::new(true));
    let seen = Rc::clone(&could_lock);
    let subscription = buffer.on_content_lost(move |buffer| {
        seen.set(buffer.read::<u8>(..).is_ok());
        buffer.set_data(1, &[5u16, 6], SetDataOption::Discard).unwrap();
    })?;
    device.reset(&parameters())?;
    let mut indices = [9u16; 4];
    buffer.get_data(0, &mut indices)?;
    assert_eq!(indices, [0, 5, 6, 0]);
    assert!(!could_lock.get() && !buffer.is_content_lost()?);

    drop(subscription);
    device.reset(&parameters())?;
    assert!(buffer.is_content_lost()?);
    assert_refused(buffer.set_data(3, &indices, SetDataOption::None), "SetData");
    Ok(())
}

#[test]
fn a_handler_may_drop_its_own_subscription() -> Result {
    let device = new_device();
    let buffer = device.create_dynamic_vertex_buffer(16, Usage::WRITE_ONLY, Fvf::NONE)?;
    let slot = Rc::new(RefCell::new(None));
    let own_slot = Rc::clone(&slot);
    slot.replace(Some(buffer.on_content_lost(move |_| drop(own_slot.take()))?));
    device.reset(&parameters())?;
    assert!(slot.borrow().is_none());
    assert_eq!(Rc::strong_count(&slot), 1);
    Ok(())
}

#[test]
fn raw_and_wrapped_references_share_one_count() -> Result {
    let buffer = new_vertex_buffer(&new_device(), 1)?;
    let raw = buffer.clone().into_raw();
    // SAFETY: `raw` is this library's and has a reference, which is given up last.
    unsafe {
        let borrowed = VertexBuffer::from_borrowed(raw).unwrap();
        assert_eq!(borrowed, buffer);
        assert_eq!(api::AddRef(raw.cast()), 4);
        drop(VertexBuffer::from_raw(raw));
        drop(borrowed);
        assert_eq!(api::Release(raw.cast()), 1);
    }
    Ok(())
}

#[test]
fn the_extras_refuse_a_device_with_another_vtable() -> Result {
    let device = new_device();
    // SAFETY: the copy has the same slots, and the original is put back before the copy goes, as an overlay does.
    let refusal = unsafe {
        let original = device.as_com().vtable();
        let copy = original.read();
        (*device.as_raw()).lpVtbl = &copy;
        let refusal = device.statistics();
        (*device.as_raw()).lpVtbl = original;
        refusal
    };
    assert_refused(refusal, "not d3d9-wgpu's own");
    Ok(())
}

/// A window of a toolkit that has only an X11 window's number, and no connection.
struct Unconnected;

impl HasDisplayHandle for Unconnected {
    fn display_handle(&self) -> std::result::Result<DisplayHandle<'_>, HandleError> {
        // SAFETY: it holds no pointer.
        Ok(unsafe { DisplayHandle::borrow_raw(XlibDisplayHandle::new(None, 0).into()) })
    }
}

impl HasWindowHandle for Unconnected {
    fn window_handle(&self) -> std::result::Result<WindowHandle<'_>, HandleError> {
        // SAFETY: it holds no pointer.
        Ok(unsafe { WindowHandle::borrow_raw(XlibWindowHandle::new(1).into()) })
    }
}

#[test]
fn a_window_without_its_display_is_refused() {
    let refusal = wrap_window(&Unconnected, 0, 0).unwrap_err();
    assert!(refusal.reason().starts_with("WrapXlibWindow"), "{refusal}");
}
