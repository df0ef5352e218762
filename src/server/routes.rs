//! Which path leads where.

use actix_web::http::StatusCode;
use actix_web::http::header::{ACCEPT_ENCODING, ALLOW, HeaderValue};
use actix_web::web::{self, Data, Payload, ServiceConfig};
use actix_web::{FromRequest, Handler, HttpRequest, HttpResponse, Resource, guard};

use super::admission::Work;
use super::{Shared, body, pages, respond};
use crate::api::{OPERATIONS, Problem, RandomBits, Reply, transport};

/// The routes that take no body. One that ends in a slash, other than the root, covers the paths below it.
const PAGES: [&str; 6] = ["/healthz", "/metrics", "/openapi.json", "/", "/swagger-ui/", "/playground/"];

pub fn configure(config: &mut ServiceConfig) {
    config.service(page("/healthz", async || respond::ok("application/json", r#"{"status":"ok"}"#)));
    for operation in OPERATIONS {
        config.service(post(operation.path, |body, allowance| {
            operation.answer_with(&transport::text(body)?, random_bits(), allowance)
        }));
    }
    #[cfg(debug_assertions)]
    config.service(post("/debug/panic", panic));
    config
        .service(page("/metrics", async |shared: Data<Shared>| {
            send(shared.metrics.report(shared.memory.bytes_in_use()), &shared)
        }))
        .service(files("/openapi.json", pages::spec))
        .service(page("/swagger-ui", pages::to_swagger_ui))
        .service(files("/swagger-ui/{file:.*}", pages::swagger_ui))
        .service(files("/playground/{file:.+}", pages::playground))
        .service(files("/", pages::playground))
        .default_service(web::to(async |request| not_found(&request)));
}

fn random_bits() -> Option<RandomBits> {
    let mut bits = RandomBits::default();
    getrandom::fill(&mut bits).ok().map(|()| bits)
}

/// The route that serves `path`, from a fixed list, so that no client can add a label to the metrics.
pub fn label(path: &str) -> &'static str {
    let covers = |route: &str| path == route || (route.len() > 1 && route.ends_with('/') && path.starts_with(route));
    known_routes().find(|route| covers(route)).unwrap_or("other")
}

fn known_routes() -> impl Iterator<Item = &'static str> {
    PAGES.into_iter().chain(OPERATIONS.iter().map(|operation| operation.path))
}

fn post(path: &str, work: impl Work) -> Resource {
    let handler = move |request: HttpRequest, payload: Payload, shared: Data<Shared>| async move {
        let mut response = send(answer(work, &request, payload, &shared).await, &shared);
        // By RFC 9110, this header tells a refused encoding from a refused type.
        if response.status() == StatusCode::UNSUPPORTED_MEDIA_TYPE && body::check_encoding(&request).is_err() {
            response.headers_mut().insert(ACCEPT_ENCODING, HeaderValue::from_static("identity"));
        }
        response
    };
    web::resource(path).post(handler).default_service(web::to(async |request| wrong_method(&request, "POST")))
}

async fn answer(work: impl Work, request: &HttpRequest, payload: Payload, shared: &Shared) -> Result<Reply, Problem> {
    let body = body::receive(request, payload, &shared.memory).await?;
    shared.admission.answer(work, body, &shared.metrics).await
}

fn send(outcome: Result<Reply, Problem>, shared: &Shared) -> HttpResponse {
    let response = outcome.and_then(|Reply { media_type, body, tally }| {
        let body = shared.memory.hold(body)?;
        shared.metrics.count(tally);
        Ok(respond::ok(media_type, body))
    });
    response.unwrap_or_else(|problem| respond::problem(&problem))
}

fn page<Arguments: FromRequest + 'static>(
    path: &str,
    handler: impl Handler<Arguments, Output = HttpResponse>,
) -> Resource {
    web::resource(path)
        .route(web::route().guard(guard::Any(guard::Get()).or(guard::Head())).to(handler))
        .default_service(web::to(async |request| wrong_method(&request, "GET, HEAD")))
}

fn files(path: &str, find: fn(&HttpRequest) -> Option<HttpResponse>) -> Resource {
    page(path, move |request| async move { find(&request).unwrap_or_else(|| not_found(&request)) })
}

fn wrong_method(request: &HttpRequest, allowed: &'static str) -> HttpResponse {
    let mut response = respond::problem(&transport::wrong_method(request.path(), request.method().as_str(), allowed));
    response.headers_mut().insert(ALLOW, HeaderValue::from_static(allowed));
    response
}

fn not_found(request: &HttpRequest) -> HttpResponse {
    respond::problem(&transport::not_found(request.path(), known_routes(), "/swagger-ui/ lists the routes"))
}

/// No input is known to cause a panic, so debug builds have this to test what follows one. A long body makes it heavy.
#[cfg(debug_assertions)]
#[expect(clippy::panic, reason = "that is its purpose")]
fn panic(body: &[u8], allowance: &mut boneyard_engine::Allowance) -> Result<Reply, crate::api::Failure> {
    allowance.spend(body.len() as u64)?;
    panic!("a test asked\nfor this")
}
