//! What an operation is: a type of request, how it is answered, and what the OpenAPI document says of it.

use std::sync::OnceLock;

use serde::de::DeserializeOwned;
use utoipa::ToSchema;
use utoipa::openapi::{Ref, RefOr, Schema};
use validator::Validate;

use super::problem::{Problem, ProblemCode};
use super::read::{self, Schemas};
use super::reply::Reply;
use crate::work::{Allowance, Failure};

/// The body of a request to one route.
pub trait Request: DeserializeOwned + Validate + ToSchema {
    const ROUTE: Route;

    /// Answers a request that has passed its checks of form.
    fn answer(&self, allowance: &mut Allowance) -> Result<Reply, Failure<Problem>>;
}

/// What the OpenAPI document says of an operation.
#[derive(Debug)]
pub struct Route {
    pub path: &'static str,
    pub tag: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    /// Named requests, as JSON: those that are `answered`, and those that are `refused` with status 422.
    pub examples: &'static str,
    pub answer: Answer,
    /// The problems with status 422 that it can give, besides `invalid_request`.
    pub refusals: &'static [ProblemCode],
}

/// The answer with status 200.
#[derive(Debug)]
pub struct Answer {
    pub description: &'static str,
    pub media_type: &'static str,
    pub schema: Describe,
}

/// Gives the schema of a body, and adds the named schemas to which that refers.
pub type Describe = fn(&mut Vec<(String, RefOr<Schema>)>) -> RefOr<Schema>;

impl Answer {
    pub const fn json<A: ToSchema>(description: &'static str) -> Self {
        Self { description, media_type: "application/json", schema: describe::<A> }
    }
}

pub fn describe<T: ToSchema>(named: &mut Vec<(String, RefOr<Schema>)>) -> RefOr<Schema> {
    named.push((T::name().into(), T::schema()));
    T::schemas(named);
    Ref::from_schema_name(T::name()).into()
}

/// A route that takes a JSON body.
#[derive(Debug)]
pub struct Operation {
    pub(super) route: Route,
    pub(super) request_schema: Describe,
    answer: fn(&Self, &[u8], &mut Allowance) -> Result<Reply, Failure<Problem>>,
    /// Built when a request first has to be explained.
    schemas: OnceLock<Schemas>,
}

impl Operation {
    pub(super) const fn of<R: Request>() -> Self {
        Self {
            route: R::ROUTE,
            request_schema: describe::<R>,
            answer: |operation, body, allowance| {
                let schemas = || operation.schemas.get_or_init(Schemas::of::<R>);
                read::request::<R>(body, schemas, allowance)?.answer(allowance)
            },
            schemas: OnceLock::new(),
        }
    }

    /// Its path.
    pub fn path(&self) -> &'static str {
        self.route.path
    }

    /// Answers a body. The same body gives the same answer under any allowance that is large enough.
    pub fn answer(&self, body: &[u8], allowance: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        (self.answer)(self, body, allowance)
    }
}
