//! Queries: questions that travel to the GPU among the draws, and are answered later.

use bytemuck::Pod;
use d3d9_wgpu_sys::*;

use crate::lock::while_unlocked;
use crate::object::{receive, wrapper};
use crate::{Device, QueryType, Result, Unknown};

wrapper! {
    /// `IDirect3DQuery9`.
    Query(IDirect3DQuery9): Unknown
}

impl Query {
    pub fn device(&self) -> Result<Device> {
        unsafe { receive(|device| self.0.GetDevice(device)) }
    }

    /// `GetType`.
    pub fn query_type(&self) -> QueryType {
        QueryType(unsafe { self.0.GetType() })
    }

    /// The bytes of the result.
    pub fn data_size(&self) -> u32 {
        unsafe { self.0.GetDataSize() }
    }

    /// `Issue(D3DISSUE_BEGIN)`: starts an occlusion or disjoint query.
    pub fn begin(&self) -> Result {
        while_unlocked("Issue", || unsafe { self.0.Issue(D3DISSUE_BEGIN) })
    }

    /// `Issue(D3DISSUE_END)`: ends a query, or places an event or a timestamp.
    pub fn end(&self) -> Result {
        while_unlocked("Issue", || unsafe { self.0.Issue(D3DISSUE_END) })
    }

    /// The result, or `None` while it is not ready. `T` has the result's size: `u64` for a timestamp or its frequency,
    /// and `u32` for an occlusion count, an event or a disjoint query.
    pub fn data<T: Pod>(&self) -> Result<Option<T>> {
        self.data_with(0)
    }

    /// [`Query::data`] with `D3DGETDATA_FLUSH`, which sends pending work to the GPU. Use it in a loop that waits.
    pub fn flush_and_data<T: Pod>(&self) -> Result<Option<T>> {
        self.data_with(D3DGETDATA_FLUSH)
    }

    fn data_with<T: Pod>(&self, flags: u32) -> Result<Option<T>> {
        let size = self.data_size();
        if size_of::<T>() != size as usize {
            return Err(invalid!("the query's result has {size} bytes, and the type asked for {}", size_of::<T>()));
        }
        let mut result = T::zeroed();
        // SAFETY: the output has the result's size, and any bytes are a `T`.
        let status = while_unlocked("GetData", || unsafe { self.0.GetData((&raw mut result).cast(), size, flags) })?;
        Ok((status == S_OK).then_some(result))
    }
}
