//! Colour cursors on X11, which the Render extension makes from a picture.

use x11rb::NONE;
use x11rb::connection::Connection;
use x11rb::protocol::render::{ConnectionExt as _, CreatePictureAux, PictType, Pictformat, PictureWrapper};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, CreateGCAux, GcontextWrapper, ImageFormat, PixmapWrapper,
};
use x11rb::xcb_ffi::XCBConnection;

use super::Attempt;
use crate::window::CursorImage;

const DEPTH: u8 = 32;

fn argb_format(connection: &XCBConnection) -> Attempt<Pictformat> {
    let formats = connection.render_query_pict_formats()?.reply()?.formats;
    let argb = formats.iter().find(|format| {
        format.type_ == PictType::DIRECT
            && format.depth == DEPTH
            && format.direct.alpha_shift == 24
            && format.direct.red_shift == 16
    });
    Ok(argb.ok_or("the server has no ARGB picture format")?.id)
}

fn premultiplied(image: &CursorImage) -> Vec<u8> {
    let scale = |value: u8, alpha: u8| (u16::from(value) * u16::from(alpha) / 255) as u8;
    image.pixels().flat_map(|[b, g, r, a]| [scale(b, a), scale(g, a), scale(r, a), a]).collect()
}

/// A new cursor on the screen of `window`.
pub fn create(connection: &XCBConnection, window: u32, image: &CursorImage) -> Attempt<u32> {
    let width = image.size.0.try_into()?;
    let height = image.size.1.try_into()?;
    let pixmap = PixmapWrapper::create_pixmap(connection, DEPTH, window, width, height)?;
    let context = GcontextWrapper::create_gc(connection, pixmap.pixmap(), &CreateGCAux::new())?;
    let pixels = premultiplied(image);
    connection
        .put_image(ImageFormat::Z_PIXMAP, pixmap.pixmap(), context.gcontext(), width, height, 0, 0, 0, DEPTH, &pixels)?
        .check()?;

    let format = argb_format(connection)?;
    let picture = PictureWrapper::create_picture(connection, pixmap.pixmap(), format, &CreatePictureAux::new())?;
    let cursor = connection.generate_id()?;
    let (hot_x, hot_y) = image.hot_spot;
    connection.render_create_cursor(cursor, picture.picture(), hot_x.try_into()?, hot_y.try_into()?)?.check()?;
    Ok(cursor)
}

/// The server keeps a cursor for as long as a window has it.
pub fn free(connection: &XCBConnection, cursor: u32) -> Attempt {
    if cursor != NONE {
        connection.free_cursor(cursor)?.ignore_error();
    }
    Ok(())
}

pub fn show(connection: &XCBConnection, window: u32, cursor: u32) -> Attempt {
    connection.change_window_attributes(window, &ChangeWindowAttributesAux::new().cursor(cursor))?.ignore_error();
    Ok(connection.flush()?)
}

/// X11 hides a cursor by showing an empty one.
pub fn hide(connection: &XCBConnection, window: u32) -> Attempt {
    let blank = create(connection, window, &CursorImage { bytes: vec![0; 4], size: (1, 1), hot_spot: (0, 0) })?;
    show(connection, window, blank)?;
    free(connection, blank)
}
