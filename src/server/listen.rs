//! Opens the listening sockets. Each connection inherits their options.

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};

use socket2::{Domain, Type};

/// The connections that may wait in the kernel to be accepted.
const BACKLOG: i32 = 1024;

/// The kernel's buffers for a connection, which Linux doubles. They count towards a container's memory.
const RECEIVE_BUFFER_BYTES: usize = 32 << 10;
/// With less, only one loopback segment is in flight, and each waits for a delayed acknowledgement.
const SEND_BUFFER_BYTES: usize = 64 << 10;

/// A listener for each address of `host` that can be had.
pub fn bind(host: &str, port: u16) -> io::Result<Vec<TcpListener>> {
    let (mut listeners, mut failure) = (Vec::new(), io::ErrorKind::AddrNotAvailable.into());
    for address in (host, port).to_socket_addrs()? {
        match listener(address) {
            Ok(listener) => listeners.push(listener),
            Err(error) => failure = error,
        }
    }
    if listeners.is_empty() { Err(failure) } else { Ok(listeners) }
}

fn listener(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = socket2::Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // On Windows this would let two servers share a port.
    socket.set_reuse_address(cfg!(unix))?;
    if address.is_ipv6() && cfg!(windows) {
        socket.set_only_v6(false)?;
    }
    socket.set_recv_buffer_size(RECEIVE_BUFFER_BYTES)?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    // The kernel drops a client that takes no byte of its answer for this long. actix would wait for ever.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(std::time::Duration::from_secs(8)))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}
