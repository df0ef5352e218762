//! One budget for the large bodies, of requests and of answers, that are in memory at once.

use std::sync::Arc;

use actix_web::web::Bytes;
use prometheus_client::metrics::counter::Counter;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::api::{Problem, ProblemCode};

/// A connection may always hold one body of this size, so small requests are served when the budget is spent.
const FREE_BYTES: usize = 32 << 10;

const KIBIBYTE: usize = 1 << 10;

pub struct BodyMemory {
    kibibytes: Arc<Semaphore>,
    all_kibibytes: usize,
    refusals: Counter,
}

/// A body, with its share of the budget.
#[derive(Default)]
pub struct Buffer {
    bytes: Vec<u8>,
    share: Option<OwnedSemaphorePermit>,
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl BodyMemory {
    pub fn new(mebibytes: u16, refusals: Counter) -> Self {
        let all_kibibytes = usize::from(mebibytes) << 10;
        Self { kibibytes: Arc::new(Semaphore::new(all_kibibytes)), all_kibibytes, refusals }
    }

    pub fn bytes_in_use(&self) -> usize {
        (self.all_kibibytes - self.kibibytes.available_permits()) * KIBIBYTE
    }

    /// Adds to a body. It pays as it grows, so a length that is only announced costs nothing.
    pub fn append(&self, buffer: &mut Buffer, chunk: &[u8]) -> Result<(), Problem> {
        let length = buffer.bytes.len() + chunk.len();
        if length > buffer.bytes.capacity() {
            let capacity = length.next_power_of_two();
            self.pay(&mut buffer.share, capacity)?;
            buffer.bytes.reserve_exact(capacity - buffer.bytes.len());
        }
        buffer.bytes.extend_from_slice(chunk);
        Ok(())
    }

    /// Counts an answer until the last of it is sent.
    pub fn hold(&self, mut bytes: Vec<u8>) -> Result<Bytes, Problem> {
        let mut share = None;
        if bytes.capacity() > FREE_BYTES {
            bytes.shrink_to_fit();
            self.pay(&mut share, bytes.len())?;
        }
        Ok(Bytes::from_owner(Buffer { bytes, share }))
    }

    /// Makes `share` cover a body of so many bytes.
    fn pay(&self, share: &mut Option<OwnedSemaphorePermit>, bytes: usize) -> Result<(), Problem> {
        if bytes <= FREE_BYTES {
            return Ok(());
        }
        let due = bytes.div_ceil(KIBIBYTE) - share.as_ref().map_or(0, OwnedSemaphorePermit::num_permits);
        let Ok(more) = Arc::clone(&self.kibibytes).try_acquire_many_owned(due.try_into().unwrap_or(u32::MAX)) else {
            self.refusals.inc();
            let detail = "this request or its answer is over 32 KiB, and the memory for such bodies is in use";
            return Err(Problem::new(ProblemCode::Overloaded, detail));
        };
        match share {
            Some(share) => share.merge(more),
            None => *share = Some(more),
        }
        Ok(())
    }
}
