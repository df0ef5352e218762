//! What an operation is: a type of request, and how it is answered.

use boneyard_engine::Allowance;
use serde::de::DeserializeOwned;
use validator::Validate;

use super::json::{Json, Shape};
use super::problem::Failure;
use super::read;
use super::reply::{Body, Reply, Tally};

/// Bits that nobody can guess. The engine draws none itself, so whoever calls it does.
pub type RandomBits = [u8; 16];

/// The body of a request to one route.
pub trait Request: Json + DeserializeOwned + Validate {
    const PATH: &str;
    type Answer: Body;

    /// Takes the random bits that were drawn for this request. Only a deal without a seed has a use for them.
    fn offer(&mut self, _: RandomBits) {}

    /// Answers a request that has passed its checks of form.
    fn answer(self, allowance: &mut Allowance) -> Answered<Self>;
}

pub type Answered<R> = Result<(<R as Request>::Answer, Tally), Failure>;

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
    run: Run,
}

type Run = fn(&str, Option<RandomBits>, &mut Allowance) -> Result<Reply, Failure>;

impl Operation {
    pub(super) const fn of<R: Request>() -> Self {
        Self {
            path: R::PATH,
            request: R::SHAPE,
            answer: R::Answer::SHAPE,
            media_type: R::Answer::MEDIA_TYPE,
            run: |body, bits, allowance| {
                let mut request = read::request::<R>(body, allowance)?;
                bits.into_iter().for_each(|bits| request.offer(bits));
                let (answer, tally) = request.answer(allowance)?;
                Ok(Reply { media_type: R::Answer::MEDIA_TYPE, body: answer.into_bytes()?, tally })
            },
        }
    }

    /// Answers a body. The same body gives the same answer under any allowance that is large enough.
    pub fn answer(&self, body: &str, allowance: &mut Allowance) -> Result<Reply, Failure> {
        self.answer_with(body, None, allowance)
    }

    /// The same, but a deal without a seed takes it from `bits`, and is refused only if there are none.
    pub fn answer_with(
        &self,
        body: &str,
        bits: Option<RandomBits>,
        allowance: &mut Allowance,
    ) -> Result<Reply, Failure> {
        (self.run)(body, bits, allowance)
    }
}
