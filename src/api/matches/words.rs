//! The words that the options of a match take, in requests and in answers.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::api::shapes::mirror;
use crate::referee;

/// What a seat does when it cannot play. `none`: it passes. `one`: it draws one tile, and passes if that does not
/// help. `until_playable`: it draws until it can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    None,
    One,
    UntilPlayable,
}

/// How the first round opens. `highest_double`: with the highest double that was dealt, or else the heaviest tile.
/// `any`: with any tile of the leader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Lead {
    HighestDouble,
    Any,
}

/// Who leads a later round. `as_first`: as in the first. `next_seat`: the seat after the last leader. `winner`: the
/// last winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum NextLead {
    AsFirst,
    NextSeat,
    Winner,
}

/// Who wins a blocked round. `side`: the side with the fewest pips. `player`: the side of the seat with the fewest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Blocked {
    Side,
    Player,
}

/// Who wins a blocked round that is tied. `nobody`: nobody. `last_player_wins`: the side that played last, if it is
/// among the tied. `last_player_loses`: the one tied side that did not play last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tie {
    Nobody,
    LastPlayerWins,
    LastPlayerLoses,
}

/// What the winner of a round scores. `opponents`: the opponents' pips. `all`: all pips left in hands.
/// `difference`: the opponents' pips less its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    Opponents,
    All,
    Difference,
}

/// What a seat's first turn of Mexican Train allows. `chain`: as many tiles as it likes, on its own train. `one`:
/// what any other turn does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FirstTurn {
    Chain,
    One,
}

/// What follows a double in Mexican Train. `cover`: it is owed at once. `anywhere`: it is owed once the turn is
/// over. `free`: it is never owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AfterDouble {
    Cover,
    Anywhere,
    Free,
}

/// A game. It sets the defaults of the other options, which are common choices and no official standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    Block,
    Draw,
    Partnership,
    Cuban,
    AllFives,
    MexicanTrain,
}

/// Why a round ended. `target`: a side reached the target. `out`: a hand is empty. `blocked`: nobody can play or
/// draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Target,
    Out,
    Blocked,
}

mirror!(Draw, referee::Draw, [None, One, UntilPlayable]);
mirror!(Lead, referee::Lead, [HighestDouble, Any]);
mirror!(NextLead, referee::NextLead, [AsFirst, NextSeat, Winner]);
mirror!(Blocked, referee::Blocked, [Side, Player]);
mirror!(Tie, referee::Tie, [Nobody, LastPlayerWins, LastPlayerLoses]);
mirror!(Scoring, referee::Scoring, [Opponents, All, Difference]);
mirror!(FirstTurn, referee::FirstTurn, [Chain, One]);
mirror!(AfterDouble, referee::AfterDouble, [Cover, Anywhere, Free]);
mirror!(Variant, referee::Variant, [Block, Draw, Partnership, Cuban, AllFives, MexicanTrain]);
mirror!(Reason, referee::Reason, [Target, Out, Blocked]);
