//! Stops on a signal, after warning the clients.

use std::io;
use std::sync::atomic::Ordering;
use std::time::Duration;

use actix_web::web::Data;

use super::Shared;

/// How long every answer says `Connection: close` before the server stops reading new requests.
const NOTICE: Duration = Duration::from_secs(1);

/// How long the requests in flight then get to finish.
pub const FINISH_SECONDS: u64 = 20;

/// Completes when the server should stop: one [`NOTICE`] after SIGTERM or Ctrl-C.
pub fn after_notice(shared: Data<Shared>) -> io::Result<impl Future<Output = ()>> {
    let signal = signal()?;
    Ok(async move {
        signal.await;
        shared.is_stopping.store(true, Ordering::Relaxed);
        log::info!("Stopping once the requests in flight are answered");
        tokio::time::sleep(NOTICE).await;
    })
}

#[cfg(unix)]
fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
