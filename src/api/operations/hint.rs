//! `POST /v1/match/hint`

use boneyard_engine::ViolationCode::Conflict;
use boneyard_engine::{Allowance, Bot, Hint, Level, Seen};
use validator::{Validate, ValidationError};

use crate::api::json::{List, Whole, answer, apply, describe, request};
use crate::api::matches::{ActionJson, EffortInput, Labels, MatchInput, Seed, tuned};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::{SeatNumber, TileJson, TrainAnswer, tiles};
use crate::api::violation::refuse;

describe! {
    /// How well a hint plays. `easy`: as a beginner, which is `skill` 0. `medium`: by a rule of thumb. `strong`: by search
    /// over the hands that the others may hold, which is `skill` 100.
    Level
}

/// What the seat to move knows. It takes no `secret`, so it cannot cheat.
#[apply(request)]
#[derive(Validate)]
#[validate(schema(function = check_request))]
pub struct HintRequest {
    /// The public match, with its `players`.
    #[validate(nested)]
    r#match: MatchInput,
    /// The tiles of the seat to move.
    hand: List<TileJson>,
    /// Whose tiles they are. If it is sent, it must be the seat to move.
    seat: Option<SeatNumber>,
    /// Default: `strong`.
    level: Option<Level>,
    /// Instead of `level`: from 0, a beginner who knows the rules, to 100, which is `strong`. Up to 30 there is no search.
    /// Below 100, `ranking` has no figures.
    skill: Option<Whole<0, { Bot::MOST_SKILL as i64 }>>,
    /// How long a search goes on, as a percentage of the usual: less for a slow device, more for a keen player.
    /// Default: 100.
    effort: Option<EffortInput>,
    /// Picks the random choices, together with the position. Default: 0.
    seed: Option<Seed>,
}

fn check_request(request: &HintRequest) -> Result<(), ValidationError> {
    if request.level.is_some() && request.skill.is_some() {
        return refuse(Conflict, "/skill", "level and skill both say how well to play; send one of them");
    }
    request.r#match.require_players("for a hint")
}

/// What to do.
#[apply(answer)]
pub struct HintAnswer {
    /// The first of `ranking`, without the members that explain it. It can be sent to `act` as it is.
    action: ActionJson,
    /// Every legal action, best first.
    ranking: Vec<ActionJson>,
    /// In Mexican Train, the hand's best train on the seat's own, as a view has it. Its `hand` has that train first.
    plan: Option<TrainAnswer>,
}

impl Request for HintRequest {
    const PATH: &str = "/v1/match/hint";
    type Answer = HintAnswer;

    fn answer(self, allowance: &mut Allowance) -> Answered<Self> {
        let snapshot = self.r#match.to_snapshot()?;
        let seen = Seen { snapshot, seat: self.seat.map(Into::into), hand: Some(tiles(&self.hand)) };
        let bot =
            self.skill.map_or_else(|| self.level.unwrap_or(Level::Strong).into(), |skill| Bot::of_skill(skill.into()));
        let Hint { ranking, plan, .. } = seen.hint_within(tuned(bot, self.effort, self.seed.as_ref()), allowance)?;

        let plan = plan.map(|plan| TrainAnswer::new(&plan, &self.hand));
        let labels = Labels::from_iter(self.hand.0);
        let ranking = Vec::from_iter(ranking.into_iter().map(|advice| ActionJson::advised(advice, &labels)));
        Ok((HintAnswer { action: ranking[0].clone().unexplained(), ranking, plan }, Tally::default()))
    }
}
