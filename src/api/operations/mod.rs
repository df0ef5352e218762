//! The operations, a file each: the request, the answer, and the way from one to the other.

pub(super) mod layout;
pub(super) mod moves;
pub(super) mod place;
pub(super) mod render;
pub(super) mod train;
pub(super) mod validate;

use super::read::request;
use super::reply::{Failure, Reply};
use crate::work::Allowance;

/// A route that takes a JSON body.
#[derive(Clone, Copy, Debug)]
pub struct Operation {
    /// Its path.
    pub path: &'static str,
    /// Answers a body. The same body gives the same answer under any allowance that is large enough.
    pub answer: fn(&[u8], &mut Allowance) -> Result<Reply, Failure>,
}

impl Operation {
    /// The operation with this path.
    pub fn at(path: &str) -> Option<Self> {
        OPERATIONS.into_iter().find(|operation| operation.path == path)
    }
}

/// Every operation of the API.
pub const OPERATIONS: [Operation; 6] = [
    Operation { path: "/v1/validate", answer: |body, work| validate::validate(&request(body, work)?, work) },
    Operation { path: "/v1/place", answer: |body, work| place::place(&request(body, work)?, work) },
    Operation { path: "/v1/layout", answer: |body, work| layout::layout(&request(body, work)?, work) },
    Operation { path: "/v1/moves", answer: |body, work| moves::moves(&request(body, work)?, work) },
    Operation { path: "/v1/train", answer: |body, work| train::train(&request(body, work)?, work) },
    Operation { path: "/v1/render", answer: |body, work| render::render(&request(body, work)?, work) },
];
