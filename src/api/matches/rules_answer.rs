//! The rules of a match in an answer.

use serde::Serialize;
use utoipa::ToSchema;

use super::words::{AfterDouble, Blocked, Draw, FirstTurn, Lead, NextLead, Scoring, Tie, Variant};
use crate::referee;

/// How a match is played, with every option that applies filled in.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MatchRules {
    /// The game.
    variant: Variant,
    /// The number of players.
    seats: u32,
    /// The set.
    max_pip: u32,
    /// The tiles that each seat is dealt.
    hand_size: u32,
    /// What a seat does when it cannot play.
    draw: Draw,
    /// What 0-0 counts in a hand.
    double_blank_pips: u32,
    /// Whether the even seats play against the odd ones, which needs 4, 6 or 8. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    teams: Option<bool>,
    /// The tiles that are never drawn. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    reserve: Option<u32>,
    /// How the first round opens. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    lead: Option<Lead>,
    /// Who leads a later round. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    next_lead: Option<NextLead>,
    /// Whether the first double has four ends. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    spinner: Option<bool>,
    /// Whether a play scores a count that five divides, and endings are rounded to fives. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    fives: Option<bool>,
    /// Who wins a blocked round. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    blocked: Option<Blocked>,
    /// Who wins a tied one. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    tie: Option<Tie>,
    /// What the winner of a round scores. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    scoring: Option<Scoring>,
    /// For going out with a plain tile that matched both ends while they differed. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    capicua_bonus: Option<u32>,
    /// The score that wins the match. Not in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    target: Option<u32>,
    /// How many rounds a match has, up to `maxPip` + 1. Only in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    rounds: Option<u32>,
    /// What a first turn allows. Only in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    first_turn: Option<FirstTurn>,
    /// What follows a double. Only in Mexican Train.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    after_double: Option<AfterDouble>,
}

impl MatchRules {
    pub fn new(variant: Variant, rules: &referee::MatchRules) -> Self {
        let (chain, trains) = (rules.chain(), rules.trains());
        Self {
            variant,
            seats: rules.seats.count() as u32,
            max_pip: rules.max_pip.get().into(),
            hand_size: rules.hand_size.into(),
            draw: rules.draw.into(),
            double_blank_pips: rules.double_blank_pips.into(),
            teams: chain.map(|chain| chain.teams),
            reserve: chain.map(|chain| chain.reserve.into()),
            lead: chain.map(|chain| chain.lead.into()),
            next_lead: chain.map(|chain| chain.next_lead.into()),
            spinner: chain.map(|chain| chain.spinner),
            fives: chain.map(|chain| chain.fives),
            blocked: chain.map(|chain| chain.blocked.into()),
            tie: chain.map(|chain| chain.tie.into()),
            scoring: chain.map(|chain| chain.scoring.into()),
            capicua_bonus: chain.map(|chain| chain.capicua_bonus),
            target: chain.map(|chain| chain.target),
            rounds: trains.map(|trains| trains.rounds),
            first_turn: trains.map(|trains| trains.first_turn.into()),
            after_double: trains.map(|trains| trains.after_double.into()),
        }
    }
}
