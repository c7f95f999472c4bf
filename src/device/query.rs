//! Event, occlusion and timestamp queries.
//!
//! Issuing a query only notes which batch it is in. Its answer is ready once the GPU has finished that batch, and
//! `GetData` never waits for that.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use super::Device;
use crate::error::{Error, Result, invalid};
use crate::gpu::QueryResult;
use crate::object::Ref;
use crate::sys::*;

/// How often a query is asked without `D3DGETDATA_FLUSH` before its batch is flushed anyway.
const PATIENT_POLLS: u32 = 8;

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    New,
    /// Between `D3DISSUE_BEGIN` and `D3DISSUE_END`.
    Building,
    /// In the batch with this serial.
    Issued(u64),
}

pub struct Query {
    pub kind: D3DQUERYTYPE,
    pub data_size: u32,
    phase: Cell<Phase>,
    /// Where the GPU puts the answer of an occlusion or timestamp query.
    result: RefCell<Option<Arc<QueryResult>>>,
    /// How often it was asked while its batch was still open.
    polls: Cell<u32>,
}

impl Device {
    pub fn create_query(&self, kind: D3DQUERYTYPE) -> Result<Ref<Query>> {
        let has_clock = self.gpu.support().transfer.has_timestamps;
        let data_size = match kind {
            D3DQUERYTYPE_EVENT | D3DQUERYTYPE_OCCLUSION => 4,
            D3DQUERYTYPE_TIMESTAMPDISJOINT if has_clock => 4,
            D3DQUERYTYPE_TIMESTAMP | D3DQUERYTYPE_TIMESTAMPFREQ if has_clock => 8,
            _ => return Err(Error::new(D3DERR_NOTAVAILABLE, format_args!("the device has no query of Type {kind}"))),
        };
        Ok(Ref::new(Query {
            kind,
            data_size,
            phase: Cell::default(),
            result: RefCell::default(),
            polls: Cell::default(),
        }))
    }

    pub fn issue(&mut self, query: &Query, flags: u32) -> Result {
        let has_beginning = matches!(query.kind, D3DQUERYTYPE_OCCLUSION | D3DQUERYTYPE_TIMESTAMPDISJOINT);
        // With both flags, the end wins.
        let begins = flags == D3DISSUE_BEGIN;
        let ends = flags & D3DISSUE_END != 0;
        let has_unknown_flags = flags & !(D3DISSUE_BEGIN | D3DISSUE_END) != 0;
        if has_unknown_flags || begins && query.kind == D3DQUERYTYPE_EVENT {
            return Err(invalid!("dwIssueFlags {flags:#x} does not suit a query of type {}", query.kind));
        }
        let mut result = query.result.borrow_mut();
        let was_building = query.phase.get() == Phase::Building;
        if let Some(counting) = &*result
            && was_building
            && (begins || ends)
        {
            self.gpu.end_count(counting);
        }
        if ends {
            if !was_building {
                *result = (query.kind == D3DQUERYTYPE_TIMESTAMP).then(|| self.gpu.timestamp());
            }
            query.polls.set(0);
            query.phase.set(Phase::Issued(self.gpu.serial()));
        } else if begins && has_beginning {
            *result = (query.kind == D3DQUERYTYPE_OCCLUSION).then(|| self.gpu.begin_count());
            query.phase.set(Phase::Building);
        }
        Ok(())
    }

    /// The result's bytes, or `None` while it is not ready.
    pub fn query_data(&mut self, query: &Query, flushes: bool) -> Result<Option<[u8; 8]>> {
        if flushes && !self.is_working() {
            return Err(Error::new(D3DERR_DEVICELOST, "the device is lost"));
        }
        let serial = match query.phase.get() {
            // Windows fills the result of a query that was never issued with this byte (Wine's `test_occlusion_query`).
            Phase::New if query.kind != D3DQUERYTYPE_EVENT => return Ok(Some([0xdd; 8])),
            // Serials start at 1, so this batch counts as done.
            Phase::New => 0,
            Phase::Building => return Ok(None),
            Phase::Issued(serial) => serial,
        };
        let is_in_open_batch = serial == self.gpu.serial();
        if is_in_open_batch {
            // Games spin without the flag too, and would spin for ever.
            if flushes || query.polls.get() >= PATIENT_POLLS {
                self.gpu.flush();
            }
            query.polls.update(|polls| polls + 1);
        }
        if !self.gpu.is_done(serial) {
            std::thread::yield_now();
            return Ok(None);
        }
        let value = match query.kind {
            D3DQUERYTYPE_EVENT => Some(1),
            D3DQUERYTYPE_TIMESTAMPFREQ => Some(self.gpu.timestamps_per_second()),
            _ => query.result.borrow().as_ref().map_or(Some(0), |result| result.get()),
        };
        let largest = u64::MAX >> (64 - 8 * query.data_size);
        Ok(value.map(|value| value.min(largest).to_le_bytes()))
    }
}
