//! The stream that actix reads and writes.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncBufRead, AsyncRead, AsyncWrite, BufReader, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

use super::capacity::{Capacity, Permit};
use super::{Connection, Phase, upgrade};

/// The most that is read at once, and the most of an answer that actix should copy.
pub const BUFFER_BYTES: usize = 8 << 10;

const MAX_HEAD_BYTES: usize = 32 << 10;
const HEAD_TOO_LARGE: &[u8] =
    b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

/// How long a client may take no byte of an answer.
const WRITE_PATIENCE: Duration = Duration::from_secs(8);

/// Closing on unread bytes resets a connection, and the client loses its answer. So some are discarded first.
const LINGER_TIME: Duration = Duration::from_secs(1);
const LINGER_BYTES: usize = 16 << 20;

pub struct Socket {
    stream: BufReader<TcpStream>,
    permit: Permit,
    /// Whether actix has yet to decode the bytes of the last read.
    has_just_read: bool,
    write_deadline: Option<Pin<Box<Sleep>>>,
    linger: Option<Linger>,
}

struct Linger {
    deadline: Pin<Box<Sleep>>,
    discarded: usize,
}

impl Socket {
    /// Waits until `capacity` has a permit for `stream`.
    pub async fn open(stream: TcpStream, capacity: Rc<Capacity>) -> Self {
        let permit = capacity.take_permit().await;
        // It fails only for a client that has gone, which the first read shows.
        let _ = stream.set_nodelay(true);
        let stream = BufReader::with_capacity(BUFFER_BYTES, stream);
        Self { stream, permit, has_just_read: false, write_deadline: None, linger: None }
    }

    pub fn connection(&self) -> Rc<Connection> {
        Rc::clone(&self.permit.0)
    }

    /// Fails a write that has been blocked for too long.
    fn watch(&mut self, written: Poll<io::Result<usize>>, cx: &mut Context<'_>) -> Poll<io::Result<usize>> {
        if written.is_ready() {
            self.write_deadline = None;
            return written;
        }
        self.permit.0.is_blocked.set(true);
        ready!(self.write_deadline.get_or_insert_with(|| Box::pin(sleep(WRITE_PATIENCE))).as_mut().poll(cx));
        // Otherwise the kernel would go on holding the unsent bytes.
        self.stream.get_ref().set_zero_linger()?;
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}

/// How many of `bytes` come before their second blank line, and so hold no more than one head.
fn up_to_second_head(bytes: &[u8]) -> usize {
    let precedes_blank_line = |at: &usize| matches!(bytes[at + 1..], [b'\n', ..] | [b'\r', b'\n', ..]);
    memchr::memchr_iter(b'\n', bytes).filter(precedes_blank_line).nth(1).map_or(bytes.len(), |at| at + 1)
}

impl AsyncRead for Socket {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context<'_>, out: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let Self { stream, permit: Permit(connection), has_just_read, .. } = self.get_mut();
        let (phase, must_yield) = (connection.phase.get(), std::mem::take(has_just_read));
        if matches!(phase, Phase::Closing | Phase::Evicted) {
            return Poll::Ready(Ok(()));
        }
        connection.task.register(cx.waker());
        let bytes = ready!(Pin::new(&mut *stream).poll_fill_buf(cx))?;
        if bytes.is_empty() {
            let _ = connection.hung_up.set(());
            return Poll::Ready(Ok(()));
        } else if must_yield {
            // actix reads until nothing is ready, and only then decodes.
            cx.waker().wake_by_ref();
            return Poll::Pending;
        } else if phase == Phase::Answering || (phase != Phase::Receiving && connection.is_blocked.get()) {
            connection.has_unread_bytes.set(true);
            return Poll::Pending;
        }

        let (start, length) = (out.filled().len(), up_to_second_head(bytes).min(out.remaining()));
        if let Phase::Idle { since, head_bytes } = phase {
            if head_bytes >= MAX_HEAD_BYTES {
                connection.enter(Phase::Closing);
                return Poll::Ready(stream.get_ref().try_write(HEAD_TOO_LARGE).map(drop));
            }
            connection.phase.set(Phase::Idle { since, head_bytes: head_bytes + length });
            out.put_slice(&bytes[..length]);
            upgrade::decline(&mut out.filled_mut()[start..]);
        } else {
            out.put_slice(&bytes[..length]);
        }
        Pin::new(stream).consume(length);
        *has_just_read = true;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(cx, bytes);
        self.watch(written, cx)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(cx, slices);
        self.watch(written, cx)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// actix flushes once all that it had is written.
    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Permit(connection) = &self.permit;
        if connection.is_blocked.take() && connection.idle_since().is_some() {
            connection.enter(Phase::idle());
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Self { stream, permit: Permit(connection), linger, .. } = self.get_mut();
        if linger.is_none() {
            ready!(Pin::new(&mut *stream).poll_shutdown(cx))?;
        }
        if connection.phase.get() == Phase::Closing {
            let linger = linger.get_or_insert_with(|| Linger { deadline: Box::pin(sleep(LINGER_TIME)), discarded: 0 });
            while linger.discarded < LINGER_BYTES && linger.deadline.as_mut().poll(cx).is_pending() {
                let length = ready!(Pin::new(&mut *stream).poll_fill_buf(cx))?.len();
                if length == 0 {
                    break;
                }
                Pin::new(&mut *stream).consume(length);
                linger.discarded += length;
            }
        }
        Poll::Ready(Ok(()))
    }
}
