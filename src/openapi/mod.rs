//! The OpenAPI document, made from the operations and their types.

mod catalogue;
mod examples;
mod routes;
mod schemas;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::json;
use utoipa::openapi::path::{HttpMethod, OperationBuilder, ParameterBuilder, ParameterIn};
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::{
    self, ComponentsBuilder, ContentBuilder, HeaderBuilder, Ref, RefOr, Required, ResponseBuilder, ResponsesBuilder,
};
use utoipa::{OpenApi, PartialSchema};

use crate::api::{Json, Operation, Problem, ProblemCode, operation_at};
use boneyard_engine::Word;
pub use catalogue::catalogue;
use examples::{Sample, Samples, general_problem};
use routes::{ROUTES, Route};
use schemas::{Role, Schemas};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Boneyard",
        description = "A stateless service for domino games. Send a whole game snapshot, and learn whether a move is \
            legal, where the next tile lies, or what to play. It also deals, keeps turns and scores whole matches.\n\n\
            Coordinates are in the board's own unit; x grows to the right and y downward. `null` means the same as \
            absent, and an unknown member is refused. Bodies are JSON of up to 1 MiB. Within a release, the same \
            request always gives the same bytes. Later releases may add members to answers.",
    ),
    servers((url = "/", description = "The server that gave this document")),
    security(()),
    tags(
        (name = "Table", description = "Judge moves, and find coordinates."),
        (name = "Hand", description = "What a hand can play."),
        (name = "Match", description = "Deal, take turns, score, and get hints."),
        (name = "Service", description = "Probes and monitoring."),
    ),
)]
struct Preamble;

fn document() -> openapi::OpenApi {
    let (mut document, mut schemas) = (Preamble::openapi(), Schemas::default());
    document.info.license = None;
    schemas.of(Problem::SHAPE, Role::Answer);
    for (route, operation) in ROUTES.iter().filter_map(|route| Some((route, operation_at(route.path)?))) {
        document.paths.add_path_operation(route.path, vec![HttpMethod::Post], post(route, operation, &mut schemas));
    }
    add_service_routes(&mut document.paths);
    let operations = document.paths.paths.values_mut().flat_map(|path| path.post.iter_mut().chain(&mut path.get));
    operations.for_each(add_request_id);
    document.components = Some(ComponentsBuilder::new().schemas_from_iter(schemas.0).build());
    document
}

fn post(route: &Route, operation: &Operation, schemas: &mut Schemas) -> OperationBuilder {
    let Samples { answered, refused } = Samples::of(route);
    let request = ContentBuilder::new().schema(Some(schemas.of(operation.request, Role::Request)));
    let request = request.examples_from_iter(answered.iter().map(Sample::request)).build();
    let answer = ContentBuilder::new().schema(Some(schemas.of(operation.answer, Role::Answer)));
    let answer = answer.examples_from_iter(answered.iter().map(|sample| sample.answer(operation))).build();
    let answer = ResponseBuilder::new().description(route.answer).content(operation.media_type, answer);
    OperationBuilder::new()
        .tag(route.tag)
        .summary(Some(route.summary))
        .description(Some(route.description))
        .operation_id(route.path.rsplit('/').next())
        .request_body(Some(
            RequestBodyBuilder::new().content("application/json", request).required(Some(Required::True)).build(),
        ))
        .responses(
            ResponsesBuilder::new().response("200", answer).responses_from_iter(errors(route, operation, &refused)),
        )
}

fn add_service_routes(paths: &mut openapi::Paths) {
    let mut add = |path: &str, summary: &str, description: &str, media_type: &str, body: ContentBuilder| {
        let response = ResponseBuilder::new().description(description).content(media_type, body.build());
        let operation =
            OperationBuilder::new().tag("Service").operation_id(path.strip_prefix('/')).summary(Some(summary));
        paths.add_path_operation(
            path,
            vec![HttpMethod::Get],
            operation.description(Some(description)).response("200", response),
        );
    };
    let body = |schema, example| ContentBuilder::new().schema(Some(schema)).example(Some(example));
    let status = body(<BTreeMap<String, String>>::schema(), json!({"status": "ok"}));
    add(
        "/healthz",
        "Probe the service",
        "`{\"status\": \"ok\"}`, as long as it takes requests.",
        "application/json",
        status,
    );
    let lines = body(String::schema(), json!("# TYPE boneyard_shrinks counter\nboneyard_shrinks_total 0\n"));
    add(
        "/metrics",
        "Read the metrics",
        "Counters and histograms, for Prometheus.",
        "application/openmetrics-text",
        lines,
    );
}

fn add_request_id(operation: &mut openapi::path::Operation) {
    let about = "Your own id for the request, which the log repeats: up to 64 letters, digits and `-_.:`. \
        Any other is replaced.";
    let parameter = ParameterBuilder::new().name("X-Request-Id").parameter_in(ParameterIn::Header);
    let parameter = parameter.description(Some(about)).schema(Some(String::schema())).build();
    operation.parameters.get_or_insert_default().push(parameter.into());
    for response in operation.responses.responses.values_mut() {
        if let RefOr::T(response) = response {
            let about = "The request's own id if it sent a short and plain one, or else a new one.";
            response.headers.insert("X-Request-Id".to_owned(), header(about).into());
        }
    }
}

/// The error answers of an operation, by status.
fn errors(
    route: &Route,
    operation: &Operation,
    refused: &[Sample],
) -> impl Iterator<Item = (String, RefOr<openapi::Response>)> {
    use ProblemCode as Code;
    let before = [
        Code::MalformedJson,
        Code::RequestTimeout,
        Code::PayloadTooLarge,
        Code::UnsupportedMediaType,
        Code::InvalidRequest,
    ];
    let mut by_status = BTreeMap::<u16, Vec<Code>>::new();
    for code in before.iter().chain(route.problems).chain(&[Code::InternalError, Code::Overloaded]) {
        by_status.entry(code.entry().0).or_default().push(*code);
    }
    by_status.into_iter().map(|(status, codes)| {
        let lines: Vec<_> = codes.iter().map(|code| format!("`{}`: {}.", code.word(), code.entry().1)).collect();
        let body = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem")));
        let body = match general_problem(operation, codes[0]) {
            None => body.examples_from_iter(refused.iter().map(|sample| sample.answer(operation))),
            problem => body.example(problem),
        };
        let mut response =
            ResponseBuilder::new().description(lines.join(" ")).content(Problem::MEDIA_TYPE, body.build());
        if codes == [Code::Overloaded] {
            response = response.header("Retry-After", header("The seconds to wait before trying again."));
        }
        (status.to_string(), response.into())
    })
}

fn header(description: &str) -> openapi::Header {
    HeaderBuilder::new().schema(Some(String::schema())).description(Some(description)).build()
}

/// The document, as it is committed and served.
pub fn spec_json() -> &'static str {
    static JSON: LazyLock<String> = LazyLock::new(|| document().to_pretty_json().unwrap_or_default() + "\n");
    &JSON
}
