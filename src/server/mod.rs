//! The HTTP shell: sockets, routes, limits and monitoring.

mod admission;
mod body;
mod closing;
mod cors;
mod listen;
mod memory;
mod metrics;
mod observe;
mod pages;
mod probe;
mod respond;
mod routes;
mod settings;
mod stopping;

use std::io;
use std::net::SocketAddr;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, web};

use admission::Admission;
use memory::BodyMemory;
use metrics::Metrics;
pub use probe::probe;
pub use settings::Settings;

/// Longer than the idle time of the usual client pools and proxies, so that they close first.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const HEAD_DEADLINE: Duration = Duration::from_secs(5);

/// What all workers share.
struct Shared {
    admission: Admission,
    memory: BodyMemory,
    metrics: Metrics,
    is_stopping: AtomicBool,
}

/// Serves until SIGTERM or Ctrl-C, and then finishes the requests in flight.
pub async fn serve(settings: &Settings) -> io::Result<()> {
    let admission = Admission::new(settings.heavy_threads(), settings.heavy_queue.into(), settings.heavy_wait());
    let metrics = Metrics::new();
    let memory = BodyMemory::new(settings.body_memory, metrics.shed_requests.clone());
    let shared = web::Data::new(Shared { admission, memory, metrics, is_stopping: AtomicBool::new(false) });
    let stop = stopping::after_notice(shared.clone())?;
    let origins = settings.cors_origins.clone();
    let app = move || {
        App::new()
            .app_data(shared.clone())
            .configure(routes::configure)
            .wrap(cors::layer(&origins))
            .wrap(from_fn(observe::observe))
            .wrap(from_fn(closing::announce))
    };
    let Settings { host, port, .. } = settings;
    let listeners = listen::bind(host, *port).map_err(|error| {
        io::Error::new(error.kind(), format!("cannot listen on {}:{port}: {error}", host.escape_debug()))
    })?;
    let mut server = HttpServer::new(app)
        .workers(settings.workers())
        .max_connections(settings.connections_per_worker())
        .keep_alive(KEEP_ALIVE)
        // A client that times out closes its connection, and that looks just like closing one half of it.
        .h1_allow_half_closed(false)
        .client_request_timeout(HEAD_DEADLINE)
        .shutdown_signal(stop)
        .shutdown_timeout(stopping::FINISH_SECONDS);
    for listener in listeners {
        let address = listener.local_addr()?;
        server = server.listen(listener)?;
        let local = reachable(address);
        log::info!("Listening on {address}. Swagger UI: http://{local}/swagger-ui/ Playground: http://{local}/");
    }
    server.run().await
}

/// The address at which this machine reaches a listener.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    match &mut address {
        SocketAddr::V4(v4) if v4.ip().is_unspecified() => v4.set_ip(std::net::Ipv4Addr::LOCALHOST),
        SocketAddr::V6(v6) if v6.ip().is_unspecified() => v6.set_ip(std::net::Ipv6Addr::LOCALHOST),
        _ => {}
    }
    address
}
