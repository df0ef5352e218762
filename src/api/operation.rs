//! What an operation is: a type of request, and how it is answered.

use serde::de::DeserializeOwned;
use validator::Validate;

use super::json::{Json, Shape};
use super::problem::Problem;
use super::read;
use super::reply::{Body, Reply, Tally};
use crate::work::{Allowance, Failure};

/// The body of a request to one route.
pub trait Request: Json + DeserializeOwned + Validate {
    const PATH: &str;
    type Answer: Body;

    /// Answers a request that has passed its checks of form.
    fn answer(self, allowance: &mut Allowance) -> Answered<Self>;
}

pub type Answered<R> = Result<(<R as Request>::Answer, Tally), Failure<Problem>>;

/// A route that takes a JSON body.
#[derive(Debug)]
pub struct Operation {
    /// Its path.
    pub path: &'static str,
    /// What it takes.
    pub request: &'static Shape,
    /// What it answers with status 200.
    pub answer: &'static Shape,
    /// The media type of that.
    pub media_type: &'static str,
    run: fn(&[u8], &mut Allowance) -> Result<Reply, Failure<Problem>>,
}

impl Operation {
    pub(super) const fn of<R: Request>() -> Self {
        Self {
            path: R::PATH,
            request: R::SHAPE,
            answer: R::Answer::SHAPE,
            media_type: R::Answer::MEDIA_TYPE,
            run: |body, allowance| {
                let (answer, tally) = read::request::<R>(body, allowance)?.answer(allowance)?;
                Ok(Reply { media_type: R::Answer::MEDIA_TYPE, body: answer.into_bytes()?, tally })
            },
        }
    }

    /// Answers a body. The same body gives the same answer under any allowance that is large enough.
    pub fn answer(&self, body: &[u8], allowance: &mut Allowance) -> Result<Reply, Failure<Problem>> {
        (self.run)(body, allowance)
    }
}
