//! What `/metrics` reports.

use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Registry, Unit};

use crate::api::{Problem, ProblemCode, Reply, Tally};

const BUCKET_SECONDS: [f64; 12] = [0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.05, 0.25, 1.0, 10.0];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    route: &'static str,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    durations: Family<Labels, Histogram, fn() -> Histogram>,
    body_memory: Gauge,
    zooms: Counter,
    rearrangements: Counter,
    shrinks: Counter,
    unproven_trains: Counter,
    pub heavy_requests: Counter,
    pub shed_requests: Counter,
    pub abandoned_requests: Counter,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("boneyard");
        let requests = Family::default();
        registry.register("http_requests", "Requests, with the status 499 if the client left first", requests.clone());
        let durations = Family::new_with_constructor((|| Histogram::new(BUCKET_SECONDS)) as fn() -> Histogram);
        registry.register_with_unit(
            "http_request_duration",
            "Time from headers to answer",
            Unit::Seconds,
            durations.clone(),
        );
        let body_memory = Gauge::default();
        registry.register_with_unit("body_memory", "Held by large bodies", Unit::Bytes, body_memory.clone());
        let mut counter = |name, help| {
            let counter = Counter::default();
            registry.register(name, help, counter.clone());
            counter
        };
        Self {
            zooms: counter("zooms", "Moves, replayed ones too, for which the table zoomed out"),
            rearrangements: counter("rearrangements", "Moves, replayed ones too, for which earlier tiles jumped"),
            shrinks: counter(
                "shrinks",
                "Moves, replayed ones too, for which all tiles were laid anew at a smaller size",
            ),
            unproven_trains: counter("unproven_trains", "Trains answered without proof that they are best"),
            heavy_requests: counter("heavy_requests", "Requests admitted to the queue for heavy work"),
            shed_requests: counter(
                "shed_requests",
                "Requests refused because the queue was full or slow, or the memory for bodies was full",
            ),
            abandoned_requests: counter(
                "abandoned_requests",
                "Heavy requests that were dropped or stopped because their client had left",
            ),
            registry,
            requests,
            durations,
            body_memory,
        }
    }

    pub fn observe(&self, route: &'static str, status: u16, duration: Duration) {
        let labels = Labels { route, status };
        self.requests.get_or_create(&labels).inc();
        self.durations.get_or_create(&labels).observe(duration.as_secs_f64());
    }

    pub fn count(&self, tally: Tally) {
        self.zooms.inc_by(tally.disturbances.zooms);
        self.rearrangements.inc_by(tally.disturbances.rearrangements);
        self.shrinks.inc_by(tally.disturbances.shrinks);
        self.unproven_trains.inc_by(tally.unproven_train.into());
    }

    pub fn report(&self, body_memory: usize) -> Result<Reply, Problem> {
        self.body_memory.set(body_memory as i64);
        let mut report = String::new();
        text::encode(&mut report, &self.registry)
            .map_err(|error| Problem::new(ProblemCode::InternalError, error.to_string()))?;
        let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
        Ok(Reply { media_type, body: report.into_bytes(), tally: Tally::default() })
    }
}
