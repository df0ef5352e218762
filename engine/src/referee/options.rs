//! The values of the options that are neither flags nor numbers.

use crate::word::words;

words! {
    /// What a seat does when it cannot play.
    #[non_exhaustive]
    pub enum Draw {
        /// It passes.
        None => "none" as "Pass",
        /// It draws one tile, and passes if that does not help.
        One => "one" as "Draw one",
        /// It draws until it can play.
        UntilPlayable => "until_playable" as "Draw until one fits",
    }
}

words! {
    /// How the first round opens.
    #[non_exhaustive]
    pub enum Lead {
        /// With the highest double that was dealt, or else the heaviest tile.
        HighestDouble => "highest_double" as "Highest double",
        /// The same with the lowest double.
        LowestDouble => "lowest_double" as "Lowest double",
        /// The same with the lowest double from 1-1 upward, or else 0-0.
        DoubleOne => "double_one" as "1-1 upward",
        /// With any tile of the leader.
        Any => "any" as "Any tile",
    }
}

words! {
    /// Who leads a later round.
    #[non_exhaustive]
    pub enum NextLead {
        /// As in the first.
        AsFirst => "as_first" as "As the first",
        /// The seat after the last leader.
        NextSeat => "next_seat" as "Next player",
        /// The last winner.
        Winner => "winner" as "Winner",
        /// The seat that laid the last tile.
        LastPlayer => "last_player" as "Who played last",
    }
}

words! {
    /// How the round after one that nobody won opens.
    #[non_exhaustive]
    pub enum AfterTie {
        /// Like any later round.
        AsUsual => "as_usual" as "As later leads",
        /// As the first does.
        AsFirst => "as_first" as "As the first",
    }
}

words! {
    /// Who wins a blocked round.
    #[non_exhaustive]
    pub enum Blocked {
        /// The side with the fewest pips.
        Side => "side" as "Lightest side",
        /// The side of the seat with the fewest.
        Player => "player" as "Lightest hand",
        /// The side of the seat with the fewest tiles. Pips decide between hands of as many.
        FewestTiles => "fewest_tiles" as "Fewest tiles",
        /// The lighter of the seat that played last and the next one.
        Duel => "duel" as "Last player or next",
        /// Nobody.
        Nobody => "nobody" as "Nobody",
    }
}

words! {
    /// Who wins a blocked round that is tied.
    #[non_exhaustive]
    pub enum Tie {
        /// Nobody.
        Nobody => "nobody" as "Nobody",
        /// The side that played last, if it is among the tied.
        LastPlayerWins => "last_player_wins" as "Last player",
        /// The one tied side that did not play last.
        LastPlayerLoses => "last_player_loses" as "The other side",
        /// The first tied side that has a seat, counting round from the leader.
        Leader => "leader" as "Leader",
    }
}

words! {
    /// What the end of a round scores.
    #[non_exhaustive]
    pub enum Scoring {
        /// The winner gets the opponents' pips.
        Opponents => "opponents" as "Opponents' pips",
        /// It gets all pips left in hands.
        All => "all" as "All pips",
        /// It gets the opponents' pips less its own.
        Difference => "difference" as "The difference",
        /// It gets one point.
        One => "one" as "One point",
        /// Each side but the winner's is charged its own pips.
        Losers => "losers" as "Losers write their pips",
        /// Every side is.
        Everyone => "everyone" as "All write their pips",
    }
}

words! {
    /// What a blocked round that nobody wins leaves for the next round that is won.
    #[non_exhaustive]
    pub enum Carry {
        /// Nothing.
        None => "none" as "Nothing",
        /// All the pips in hands, on top of any that wait already.
        Pips => "pips" as "All pips",
        /// One point, however many such rounds there were.
        One => "one" as "One point",
    }
}

words! {
    /// Where a round's engine comes from.
    #[non_exhaustive]
    pub enum EngineSource {
        /// The round's double is kept out of the deal.
        SetAside => "set_aside" as "Set aside",
        /// The round's double comes from a hand.
        Held => "held" as "From a hand",
        /// It is the highest double in any hand.
        Highest => "highest" as "Highest in a hand",
    }
}

words! {
    /// Whether a seat may go out on a double.
    #[non_exhaustive]
    pub enum LastDouble {
        /// It may.
        Allowed => "allowed" as "Allowed",
        /// A seat whose only tile is a double may not play it.
        Barred => "barred" as "Barred",
    }
}

words! {
    /// What a seat's first turn of Mexican Train allows.
    #[non_exhaustive]
    pub enum FirstTurn {
        /// As many tiles as it likes, on its own train.
        Chain => "chain" as "A whole train",
        /// What any other turn does.
        One => "one" as "One tile",
    }
}

words! {
    /// What follows a double in Mexican Train.
    #[non_exhaustive]
    pub enum AfterDouble {
        /// It is owed at once.
        Cover => "cover" as "At once",
        /// It is owed once the turn is over.
        Anywhere => "anywhere" as "After the turn",
        /// It is never owed.
        Free => "free" as "Never",
    }
}

words! {
    /// What a double does in Chicken Foot if it still needs tiles when every tile with its number is down.
    #[non_exhaustive]
    pub enum DeadFoot {
        /// Play goes on elsewhere.
        PassedOver => "passed_over" as "Is passed over",
        /// The round is blocked at once.
        Blocks => "blocks" as "Blocks the round",
    }
}
