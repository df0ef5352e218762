//! The words that the options of a match take, in requests and in answers.

use crate::api::json::words;
use crate::referee::{
    AfterDouble, AfterTie, Blocked, Draw, Engine, FirstTurn, LastDouble, Lead, NextLead, Reason, Scoring, Tie, Variant,
};

words! {
    /// What a seat does when it cannot play. `none`: it passes. `one`: it draws one tile, and passes if that does not
    /// help. `until_playable`: it draws until it can play.
    Draw { None: "none", One: "one", UntilPlayable: "until_playable" }
}

words! {
    /// How the first round opens. `highest_double`: with the highest double that was dealt, or else the heaviest tile.
    /// `any`: with any tile of the leader.
    Lead { HighestDouble: "highest_double", Any: "any" }
}

words! {
    /// Who leads a later round. `as_first`: as in the first. `next_seat`: the seat after the last leader. `winner`: the
    /// last winner.
    NextLead { AsFirst: "as_first", NextSeat: "next_seat", Winner: "winner" }
}

words! {
    /// Who wins a blocked round. `side`: the side with the fewest pips. `player`: the side of the seat with the fewest.
    /// `duel`: the lighter of the seat that played last and the next one. `nobody`: nobody.
    Blocked { Side: "side", Player: "player", Duel: "duel", Nobody: "nobody" }
}

words! {
    /// How the round after one that nobody won opens. `as_usual`: by `nextLead`. `as_first`: as round 1 does.
    AfterTie { AsUsual: "as_usual", AsFirst: "as_first" }
}

words! {
    /// Where a round's engine comes from. `set_aside`: the round's double is kept out of the deal. `held`: it comes
    /// from a hand. `highest`: it is the highest double in any hand. While no hand has one, the seats draw in turn.
    Engine { SetAside: "set_aside", Held: "held", Highest: "highest" }
}

words! {
    /// Whether a seat may go out on a double. `allowed`: it may. `barred`: a seat whose only tile is a double may not
    /// play it.
    LastDouble { Allowed: "allowed", Barred: "barred" }
}

words! {
    /// Who wins a blocked round that is tied. `nobody`: nobody. `last_player_wins`: the side that played last, if it is
    /// among the tied. `last_player_loses`: the one tied side that did not play last. `leader`: the first tied side
    /// that has a seat, counting round from the leader.
    Tie { Nobody: "nobody", LastPlayerWins: "last_player_wins", LastPlayerLoses: "last_player_loses", Leader: "leader" }
}

words! {
    /// What the winner of a round scores. `opponents`: the opponents' pips. `all`: all pips left in hands.
    /// `difference`: the opponents' pips less its own. `one`: one point.
    Scoring { Opponents: "opponents", All: "all", Difference: "difference", One: "one" }
}

words! {
    /// What a seat's first turn of Mexican Train allows. `chain`: as many tiles as it likes, on its own train. `one`:
    /// what any other turn does.
    FirstTurn { Chain: "chain", One: "one" }
}

words! {
    /// What follows a double in Mexican Train. `cover`: it is owed at once. `anywhere`: it is owed once the turn is
    /// over. `free`: it is never owed.
    AfterDouble { Cover: "cover", Anywhere: "anywhere", Free: "free" }
}

words! {
    /// A game. It sets the defaults of the other options, which are common choices and no official standard.
    Variant {
        Block: "block",
        Draw: "draw",
        Partnership: "partnership",
        Cuban: "cuban",
        AllFives: "all_fives",
        MexicanTrain: "mexican_train",
        Jamaican: "jamaican",
        Dominican: "dominican",
        Brazilian: "brazilian",
        FivesAndThrees: "fives_and_threes",
        Cross: "cross",
        FiveUp: "five_up",
        ChickenFoot: "chicken_foot",
    }
}

words! {
    /// Why a round ended. `target`: a side reached the target. `out`: a hand is empty. `blocked`: nobody can play or
    /// draw.
    Reason { Target: "target", Out: "out", Blocked: "blocked" }
}
