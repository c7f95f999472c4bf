//! `ID3DXFile` and its objects: a `.x` file as a tree of typed data, for programs that have their own templates.
//!
//! A [`File`] holds the registered templates. Reading gives [`Contents`], whose objects are each a [`FileData`].
//! Writing goes through a [`Saver`], whose objects are each a [`SaveData`]. Every object keeps the one that made it
//! alive.

mod file;
mod identity;
mod reading;
mod saving;
mod source;

pub use file::File;
pub use reading::{Contents, FileData};
pub use saving::{SaveData, Saver, encoding};
pub use source::{Source, SourceName};
