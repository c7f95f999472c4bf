//! An object's data, read and written one member at a time.

use std::ffi::CStr;

use bytemuck::Pod;
use d3d9_wgpu_sys::error::Result;

use super::document::Object;
use super::limits;
use super::template::{Storage, Visitor};

/// The members of an object that have not been read yet.
///
/// A file may declare a standard template with other members, so nothing here trusts the data to be complete.
pub struct Fields<'a> {
    object: &'a Object,
    rest: &'a [u8],
}

impl<'a> Fields<'a> {
    pub fn of(object: &'a Object) -> Self {
        Self { object, rest: &object.data }
    }

    #[inline]
    pub fn bytes(&mut self, size: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..size).ok_or_else(|| self.object.refusal("has less data than its template needs"))
    }

    #[inline]
    pub fn take<T: Pod>(&mut self) -> Result<T> {
        self.bytes(size_of::<T>()).map(bytemuck::pod_read_unaligned)
    }

    /// An unsigned integer of `size` bytes.
    pub fn integer(&mut self, size: u8) -> Result<u32> {
        Ok(self.bytes(size.into())?.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    /// The next `count` values, which are read as they are asked for.
    #[inline]
    pub fn values<T: Pod>(&mut self, count: u32) -> Result<impl ExactSizeIterator<Item = T> + Clone + use<'a, T>> {
        let bytes = self.bytes(size_of::<T>().saturating_mul(count as usize))?;
        Ok(bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned))
    }

    pub fn array<T: Pod>(&mut self, count: u32) -> Result<Vec<T>> {
        let values = self.values::<T>(count)?;
        let mut array = Vec::new();
        limits::reserve(&mut array, values.len())?;
        array.extend(values);
        Ok(array)
    }

    /// A `DWORD`, and an array of that length.
    pub fn counted<T: Pod>(&mut self) -> Result<Vec<T>> {
        let count = self.take()?;
        self.array(count)
    }

    /// A `DWORD`, and the bytes of that many items.
    pub fn counted_bytes(&mut self, item_size: usize) -> Result<&'a [u8]> {
        let count: u32 = self.take()?;
        self.bytes(item_size.saturating_mul(count as usize))
    }

    pub fn string(&mut self) -> Result<&'a CStr> {
        let string =
            CStr::from_bytes_until_nul(self.rest).map_err(|_| self.object.refusal("has a string with no end"))?;
        self.bytes(string.count_bytes() + 1)?;
        Ok(string)
    }
}

impl Visitor for Fields<'_> {
    fn value(&mut self, storage: Storage) -> Result<u32> {
        match storage {
            Storage::Integer { size, .. } => return self.integer(size),
            Storage::Float => _ = self.take::<f32>()?,
            Storage::Double => _ = self.take::<f64>()?,
            Storage::String => _ = self.string()?,
        }
        Ok(0)
    }
}

impl Object {
    /// Refuses data that ends before the template's members do.
    pub fn check_data(&self) -> Result {
        self.template.visit(&mut Fields::of(self))
    }
}

/// The data of an object that is being made.
#[derive(Default)]
pub struct Data(pub Vec<u8>);

impl Data {
    pub fn value<T: Pod>(self, value: T) -> Self {
        self.array(&[value])
    }

    pub fn count(self, count: usize) -> Self {
        self.value(count as u32)
    }

    pub fn array<T: Pod>(mut self, values: &[T]) -> Self {
        self.0.extend_from_slice(bytemuck::cast_slice(values));
        self
    }

    /// The length as a `DWORD`, and then the array.
    pub fn counted<T: Pod>(self, values: &[T]) -> Self {
        self.count(values.len()).array(values)
    }

    pub fn string(self, string: &CStr) -> Self {
        self.array(string.to_bytes_with_nul())
    }
}
