//! A window that describes itself through `raw-window-handle`, as those of toolkits do.

use std::num::NonZero;
use std::ptr::NonNull;
use std::time::{Duration, Instant};

use d3d9_wgpu::raw_window_handle::*;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, ImageFormat, WindowClass};
use x11rb::xcb_ffi::XCBConnection;

use super::*;

struct ToolkitWindow {
    connection: XCBConnection,
    id: u32,
}

impl ToolkitWindow {
    fn open(width: u16, height: u16) -> Self {
        let (connection, screen) = XCBConnection::connect(None).unwrap();
        let root = connection.setup().roots[screen].root;
        let id = connection.generate_id().unwrap();
        let attributes = CreateWindowAux::new().override_redirect(1);
        connection
            .create_window(0, id, root, 0, 0, width, height, 0, WindowClass::INPUT_OUTPUT, 0, &attributes)
            .unwrap();
        connection.map_window(id).unwrap().check().unwrap();
        Self { connection, id }
    }

    fn first_pixel(&self) -> Color {
        let image = self.connection.get_image(ImageFormat::Z_PIXMAP, self.id, 0, 0, 1, 1, u32::MAX).unwrap();
        let bytes = image.reply().unwrap().data;
        Color::rgb(bytes[2], bytes[1], bytes[0])
    }
}

impl HasDisplayHandle for ToolkitWindow {
    fn display_handle(&self) -> std::result::Result<DisplayHandle<'_>, HandleError> {
        let connection = NonNull::new(self.connection.get_raw_xcb_connection());
        // SAFETY: `self` owns the connection.
        Ok(unsafe { DisplayHandle::borrow_raw(XcbDisplayHandle::new(connection, 0).into()) })
    }
}

impl HasWindowHandle for ToolkitWindow {
    fn window_handle(&self) -> std::result::Result<WindowHandle<'_>, HandleError> {
        // SAFETY: it holds no pointer.
        Ok(unsafe { WindowHandle::borrow_raw(XcbWindowHandle::new(NonZero::new(self.id).unwrap()).into()) })
    }
}

#[test]
#[ignore = "it needs an X server: xvfb-run cargo test --test safe_api -- --ignored"]
fn a_wrapped_window_shows_the_frame() -> Result {
    let window = &*Box::leak(Box::new(ToolkitWindow::open(48, 32)));
    let parameters = PresentParameters { window: Some(wrap_window(window, 0, 0)?), ..Default::default() };
    let device = create()?.create_device(&DeviceDesc::default(), &parameters)?;
    assert_eq!(device.swap_chain(0)?.present_parameters()?, PresentParameters { width: 48, height: 32, ..parameters });

    let start = Instant::now();
    while window.first_pixel() != GREEN {
        assert!(start.elapsed() < Duration::from_secs(30), "the frame never reached the window");
        device.clear(&Clear::color(GREEN))?;
        device.present()?;
    }
    Ok(())
}
