//! Opens the listening sockets, and serves HTTP/1 on each connection that they accept.

use std::cell::OnceCell;
use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::rc::Rc;
use std::time::Duration;

use actix_http::HttpService;
use actix_http::error::DispatchError;
use actix_server::ServerBuilder;
use actix_service::{IntoServiceFactory, ServiceFactoryExt, fn_service, map_config};
use actix_web::body::MessageBody;
use actix_web::dev::{AppConfig, ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::{App, Error};
use socket2::{Domain, Type};

use super::connection::{BUFFER_BYTES, Capacity, Socket};

/// Longer than the idle time of the usual client pools and proxies, so that they close first.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const HEAD_DEADLINE: Duration = Duration::from_secs(5);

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
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

/// Has `server` answer on `listener`, with so many connections to a worker.
pub fn serve<T, B>(
    server: ServerBuilder,
    listener: TcpListener,
    places: usize,
    app: impl Fn() -> App<T> + Clone + Send + 'static,
) -> io::Result<ServerBuilder>
where
    T: ServiceFactory<ServiceRequest, Config = (), Response = ServiceResponse<B>, Error = Error, InitError = ()>,
    T: 'static,
    B: MessageBody + 'static,
{
    thread_local! {
        /// The listeners of a worker share its places.
        static CAPACITY: OnceCell<Rc<Capacity>> = const { OnceCell::new() };
    }
    let stopping = server.graceful_shutdown_signal();
    // One connection more than there are places is accepted, so that it can ask for one.
    server.max_concurrent_connections(places + 1).listen("boneyard", listener, move || {
        let capacity = CAPACITY.with(|shared| Rc::clone(shared.get_or_init(|| Rc::new(Capacity::new(places)))));
        let open = fn_service(move |stream| {
            let socket = Socket::open(stream, Rc::clone(&capacity));
            async { Ok::<_, DispatchError>((socket.await, None)) }
        });
        let stopping = stopping.clone();
        let http = HttpService::build()
            .keep_alive(KEEP_ALIVE)
            .client_request_timeout(HEAD_DEADLINE)
            .h1_write_buffer_size(BUFFER_BYTES)
            .on_connect_ext(|socket: &Socket, data| drop(data.insert(socket.connection())))
            .graceful_shutdown_signal(move || {
                let stopping = stopping.clone();
                async move { stopping.notified().await }
            });
        let app = app().into_factory().map_err(|error| error.error_response());
        open.and_then(http.h1(map_config(app, |()| AppConfig::default())))
    })
}
