//! What an interface pointer is.
//!
//! It points at a [`Header`](crate::object::Header) that starts with the vtable, and the object follows the header.
//! An entry point checks the header's kind, locks the object's device, and then works with plain Rust references.
//! Each module uses only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | [`lock`] | A mutex that knows its owner |
//! | [`deferred`] | Calls that wait until the lock is free |
//! | [`interfaces`] | From a pointer to the object behind it |
//! | [`attachments`] | Private data, ContentLost handlers, and the headers of a texture's surfaces |
//! | [`session`] | A locked device, and [`call`], which every method goes through |
//! | [`devices`] | The list of all devices |
//! | [`counts`] | `AddRef` and `Release` |
//! | [`publish`] | From an object to a pointer |
//!
//! "A live header" in a safety section is the header of an object that has been published and not yet dropped.

pub(super) mod attachments;
pub(super) mod counts;
mod deferred;
pub(super) mod devices;
pub(super) mod interfaces;
mod lock;
pub(super) mod publish;
mod session;

pub(super) use session::{Session, call, is_extended};
