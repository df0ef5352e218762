//! `POST /v1/match/hint`

use validator::{Validate, ValidationError};

use crate::api::json::{List, Whole, answer, apply, request, words};
use crate::api::matches::{ActionJson, EffortInput, MatchInput, Seed, effort};
use crate::api::operation::{Answered, Request};
use crate::api::reply::Tally;
use crate::api::table::{SeatNumber, TileJson, TrainAnswer, tiles};
use crate::api::violation::ViolationCode::Conflict;
use crate::api::wording::{self, Origin};
use crate::bot::{self, Ranking, Skill};
use crate::matches::view_for_hint;
use crate::work::Allowance;

words! {
    /// How well a hint plays. `easy`: as a beginner, which is `skill` 0. `medium`: by a rule of thumb. `strong`: by search
    /// over the hands that the others may hold, which is `skill` 100.
    pub enum Level { Easy: "easy", Medium: "medium", Strong: "strong" }
}

/// What the seat to move knows. It takes no `secret`, so it cannot cheat.
#[apply(request)]
#[validate(nest_all_fields, schema(function = check_request))]
pub struct HintRequest {
    /// The public match, with its `players`.
    r#match: MatchInput,
    /// The tiles of the seat to move.
    hand: List<TileJson>,
    /// Whose tiles they are. If it is sent, it must be the seat to move.
    seat: Option<SeatNumber>,
    /// Default: `strong`.
    level: Option<Level>,
    /// Instead of `level`: from 0, a beginner who knows the rules, to 100, which is `strong`. Up to 30 there is no search.
    /// Below 100, `ranking` has no figures.
    skill: Option<Whole<0, { Skill::MOST.get() as i64 }>>,
    /// How long a search goes on, as a percentage of the usual: less for a slow device, more for a keen player.
    /// Default: 100.
    effort: Option<EffortInput>,
    /// Picks the random choices, together with the position. Default: 0.
    seed: Option<Seed>,
}

fn check_request(request: &HintRequest) -> Result<(), ValidationError> {
    if request.level.is_some() && request.skill.is_some() {
        return Conflict.at("/skill", "level and skill both say how well to play; send one of them");
    }
    request.r#match.require_players("for a hint")
}

impl HintRequest {
    fn level(&self) -> bot::Strength {
        match (self.skill, self.level) {
            (Some(points), _) => bot::Strength::Skill(Skill::new(points.into())),
            (None, Some(Level::Easy)) => bot::Strength::EASY,
            (None, Some(Level::Medium)) => bot::Strength::Medium,
            (None, Some(Level::Strong) | None) => bot::Strength::STRONG,
        }
    }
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
        let (snapshot, hand) = (self.r#match.to_snapshot(None)?, tiles(&self.hand));
        let view = view_for_hint(&snapshot, self.seat.map(Into::into), &hand)
            .map_err(|fault| wording::no_decision(fault, &snapshot))?;
        let (public, level) = (&view.public, self.level());
        let Ranking { ranking, train } =
            bot::hint(&view, &hand, level, effort(self.effort), Seed::for_bot(self.seed.as_ref()), allowance)?;
        let ranking: Vec<_> =
            ranking.into_iter().map(|ranked| ActionJson::ranked(ranked, public, &self.hand)).collect();
        let action = ranking.first().cloned().ok_or_else(|| wording::round_over(Origin::Request))?.unexplained();

        let plan = train.map(|train| TrainAnswer::planned(&train, public, public.turn.seat, &self.hand));
        Ok((HintAnswer { action, ranking, plan }, Tally::default()))
    }
}
