//! Asks a running server whether it is healthy, for images that have no curl.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::{Settings, reachable};

const PATIENCE: Duration = Duration::from_secs(3);

/// Succeeds if the server that these settings would start answers `/healthz`.
pub fn probe(Settings { host, port, .. }: &Settings) -> io::Result<()> {
    let outcome = (host.as_str(), *port).to_socket_addrs().and_then(|addresses| {
        let mut outcome = Err(io::ErrorKind::NotFound.into());
        for address in addresses.map(reachable) {
            outcome = outcome.or_else(|_| ask(address));
        }
        outcome
    });
    outcome.map_err(|error| {
        io::Error::new(error.kind(), format!("{}:{port} is not healthy: {error}", host.escape_debug()))
    })
}

fn ask(address: SocketAddr) -> io::Result<()> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").as_bytes())?;
    let mut status = String::new();
    BufReader::new(stream).read_line(&mut status)?;
    if status.starts_with("HTTP/1.1 200") {
        Ok(())
    } else {
        Err(io::Error::other(format!("it answered {:?}", status.trim_end())))
    }
}
