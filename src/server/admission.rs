//! Keeps heavy requests from starving light ones.
//!
//! Whether a request is heavy shows only while answering it. So each is tried on the worker with a small
//! allowance and, if that runs out, again in full on another thread, behind a bounded queue.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use actix_web::web;
use boneyard_engine::Allowance;
use scopeguard::ScopeGuard;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::memory::Buffer;
use super::metrics::Metrics;
use crate::api::{Failure, Problem, Reply, transport};

/// The work that a request may do on a worker: about a millisecond's worth.
const LIGHT_STEPS: u64 = 50_000;

/// A pure function from a body to its answer.
pub trait Work: Fn(&[u8], &mut Allowance) -> Result<Reply, Failure> + Copy + Send + 'static {}

impl<F: Fn(&[u8], &mut Allowance) -> Result<Reply, Failure> + Copy + Send + 'static> Work for F {}

pub struct Admission {
    /// One permit for each heavy request that is running or waiting.
    admitted: Arc<Semaphore>,
    running: Arc<Semaphore>,
    /// A queue's length does not bound its time, and a proxy must know how long a sound replica can be silent.
    longest_wait: Duration,
}

impl Admission {
    pub fn new(threads: usize, queue: usize, longest_wait: Duration) -> Self {
        let [admitted, running] = [threads + queue, threads].map(|permits| Arc::new(Semaphore::new(permits)));
        Self { admitted, running, longest_wait }
    }

    /// Answers `body`. If its client leaves, actix drops this future, and the work is not begun or is stopped.
    pub async fn answer(&self, work: impl Work, body: Buffer, metrics: &Metrics) -> Result<Reply, Problem> {
        if let Some(outcome) = attempt(work, body.as_ref(), Allowance::of(LIGHT_STEPS)) {
            return outcome;
        }
        let Ok(admitted) = Arc::clone(&self.admitted).try_acquire_owned() else {
            metrics.shed_requests.inc();
            return Err(transport::queue_full());
        };
        metrics.heavy_requests.inc();
        let counter = metrics.abandoned_requests.clone();
        let unanswered = scopeguard::guard(counter, |counter| _ = counter.inc());
        let Ok(running) = timeout(self.longest_wait, Arc::clone(&self.running).acquire_owned()).await else {
            ScopeGuard::into_inner(unanswered);
            metrics.shed_requests.inc();
            return Err(transport::waited_too_long());
        };

        let has_left = Arc::new(AtomicBool::new(false));
        let allowance = Allowance::until(Arc::clone(&has_left));
        scopeguard::defer! { has_left.store(true, Ordering::Relaxed) }
        // The permits live in the job, since it takes a moment to stop.
        let job = web::block(move || {
            let _permits = (admitted, running);
            let outcome = attempt(work, body.as_ref(), allowance)?;
            ScopeGuard::into_inner(unanswered);
            Some(outcome)
        });
        job.await.ok().flatten().unwrap_or_else(|| Err(transport::bug()))
    }
}

/// The outcome of an operation, unless the allowance runs out.
fn attempt(work: impl Work, body: &[u8], mut allowance: Allowance) -> Option<Result<Reply, Problem>> {
    // Operations are pure, so a panic leaves nothing half changed.
    match panic::catch_unwind(AssertUnwindSafe(|| work(body, &mut allowance))) {
        Ok(Ok(reply)) => Some(Ok(reply)),
        Ok(Err(Failure::Refused(problem))) => Some(Err(problem)),
        Ok(Err(Failure::Exhausted)) => None,
        Err(_) => Some(Err(transport::bug())),
    }
}
