//! The examples of the OpenAPI document. Only the requests are written down; their answers come from answering them.

use boneyard_engine::Allowance;
use serde::Deserialize;
use serde_json::Value;
use utoipa::openapi::example::{Example, ExampleBuilder};

use super::routes::Route;
use crate::api::{Failure, Operation, Problem, ProblemCode, RandomBits, Reply, transport};

/// Stands in for the bits that a deal draws, so that the document is always the same.
const SAMPLE_BITS: RandomBits = 0x9f2c_41d7_a05b_e883_6c1f_7e40_d2b9_a365_u128.to_be_bytes();

/// An operation's requests.
#[derive(Default, Deserialize)]
pub struct Samples {
    pub answered: Vec<Sample>,
    pub refused: Vec<Sample>,
}

#[derive(Deserialize)]
pub struct Sample {
    name: String,
    request: Value,
}

impl Samples {
    pub fn of(route: &Route) -> Self {
        serde_json::from_str(route.examples).unwrap_or_default()
    }
}

impl Sample {
    pub fn request(&self) -> (String, Example) {
        self.named(Some(self.request.clone()), None)
    }

    pub fn answer(&self, operation: &Operation) -> (String, Example) {
        let request = self.request.to_string();
        match operation.answer_with(&request, Some(SAMPLE_BITS), &mut Allowance::unlimited()) {
            Ok(reply) => self.named(Some(body_of(&reply)), None),
            Err(failure) => self.named(problem_of(failure), Some(format!("The answer to `{request}`"))),
        }
    }

    fn named(&self, value: Option<Value>, description: Option<String>) -> (String, Example) {
        let key = self.name.to_lowercase().replace(", ", " ").replace(' ', "_");
        let example = ExampleBuilder::new().summary(&self.name).description(description.unwrap_or_default());
        (key, example.value(value).build())
    }
}

fn body_of(reply: &Reply) -> Value {
    serde_json::from_slice(&reply.body).unwrap_or_else(|_| String::from_utf8_lossy(&reply.body).into())
}

fn problem_of(failure: Failure) -> Option<Value> {
    match failure {
        Failure::Refused(problem) => serde_json::to_value(problem).ok(),
        Failure::Exhausted => None,
    }
}

/// An error that does not depend on what the members of a request say.
pub fn general_problem(operation: &Operation, code: ProblemCode) -> Option<Value> {
    let problem: Problem = match code {
        ProblemCode::MalformedJson => return problem_of(operation.answer("{", &mut Allowance::unlimited()).err()?),
        ProblemCode::RequestTimeout => transport::stalled(),
        ProblemCode::PayloadTooLarge => transport::too_large(),
        ProblemCode::UnsupportedMediaType => transport::unreadable_type("application/xml"),
        ProblemCode::InternalError => transport::bug(),
        ProblemCode::Overloaded => transport::queue_full(),
        _ => return None,
    };
    serde_json::to_value(problem).ok()
}
