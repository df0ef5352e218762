//! The words that the options of a match take, in requests and in answers.

use boneyard_engine::{
    AfterDouble, AfterTie, Blocked, Carry, DeadFoot, Draw, EngineSource, FirstTurn, LastDouble, Lead, NextLead, Reason,
    Scoring, Tie, Variant,
};

use crate::api::json::describe;

describe! {
    /// What a seat does when it cannot play. `none`: it passes. `one`: it draws one tile, and passes if that does not
    /// help. `until_playable`: it draws until it can play.
    Draw
}

describe! {
    /// How the first round opens. `highest_double`: with the highest double that was dealt, or else the heaviest tile.
    /// `lowest_double`: the same, with the doubles preferred from 0-0 upward. `double_one`: the same from 1-1 upward, and
    /// 0-0 last of the doubles. `any`: with any tile of the leader.
    Lead
}

describe! {
    /// Who leads a later round. `as_first`: as in the first. `next_seat`: the seat after the last leader. `winner`: the
    /// last winner. `last_player`: the seat that laid the last tile.
    NextLead
}

describe! {
    /// Who wins a blocked round. `side`: the side with the fewest pips. `player`: the side of the seat with the fewest.
    /// `fewest_tiles`: the side of the seat with the fewest tiles, and pips decide between hands of as many.
    /// `duel`: the lighter of the seat that played last and the next one. `nobody`: nobody.
    Blocked
}

describe! {
    /// How the round after one that nobody won opens. `as_usual`: by `nextLead`. `as_first`: as round 1 does.
    AfterTie
}

describe! {
    /// Where a round's engine comes from. `set_aside`: the round's double is kept out of the deal. `held`: it comes
    /// from a hand. `highest`: it is the highest double in any hand. While no hand has one, the seats draw in turn.
    EngineSource
}

describe! {
    /// Whether a seat may go out on a double. `allowed`: it may. `barred`: a seat whose only tile is a double may not
    /// play it.
    LastDouble
}

describe! {
    /// Who wins a blocked round that is tied. `nobody`: nobody. `last_player_wins`: the side that played last, if it is
    /// among the tied. `last_player_loses`: the one tied side that did not play last. `leader`: the first tied side
    /// that has a seat, counting round from the leader.
    Tie
}

describe! {
    /// What the end of a round scores. The winner gets the pips of its `opponents`, `all` pips left in hands, the
    /// `difference` between its opponents' and its own, or `one` point. With `losers`, each side but the winner's is charged
    /// its own pips, and with `everyone`, every side is. The lowest score then wins.
    Scoring
}

describe! {
    /// What a blocked round that nobody wins puts into the `pot`, in place of any score. `none`: there is no pot. `pips`:
    /// it adds all the pips in hands. `one`: it makes the pot 1.
    Carry
}

describe! {
    /// What a seat's first turn of Mexican Train allows. `chain`: as many tiles as it likes, on its own train. `one`:
    /// what any other turn does.
    FirstTurn
}

describe! {
    /// What follows a double in Mexican Train. `cover`: it is owed at once. `anywhere`: it is owed once the turn is
    /// over. `free`: it is never owed.
    AfterDouble
}

describe! {
    /// What a double does in Chicken Foot if it still needs tiles when every tile with its number is down. `passed_over`: play
    /// goes on elsewhere. `blocks`: the round is blocked at once.
    DeadFoot
}

describe! {
    /// A game. It sets the defaults of the other options, which are common choices and no official standard.
    Variant
}

describe! {
    /// Why a round ended. `target`: a side reached the target. `out`: a hand is empty. `blocked`: nobody can play or
    /// draw. `resigned`: a seat gave up the match.
    #[may_grow = true]
    Reason
}
