//! The values of the options that are neither flags nor numbers.

use crate::word::words;

words! {
    /// What a seat does when it cannot play.
    #[non_exhaustive]
    pub enum Draw {
        /// It passes.
        None => "none",
        /// It draws one tile, and passes if that does not help.
        One => "one",
        /// It draws until it can play.
        UntilPlayable => "until_playable",
    }
}

words! {
    /// How the first round opens.
    #[non_exhaustive]
    pub enum Lead {
        /// With the highest double that was dealt, or else the heaviest tile.
        HighestDouble => "highest_double",
        /// The same with the lowest double.
        LowestDouble => "lowest_double",
        /// The same with the lowest double from 1-1 upward, or else 0-0.
        DoubleOne => "double_one",
        /// With any tile of the leader.
        Any => "any",
    }
}

words! {
    /// Who leads a later round.
    #[non_exhaustive]
    pub enum NextLead {
        /// As in the first.
        AsFirst => "as_first",
        /// The seat after the last leader.
        NextSeat => "next_seat",
        /// The last winner.
        Winner => "winner",
        /// The seat that laid the last tile.
        LastPlayer => "last_player",
    }
}

words! {
    /// How the round after one that nobody won opens.
    #[non_exhaustive]
    pub enum AfterTie {
        /// Like any later round.
        AsUsual => "as_usual",
        /// As the first does.
        AsFirst => "as_first",
    }
}

words! {
    /// Who wins a blocked round.
    #[non_exhaustive]
    pub enum Blocked {
        /// The side with the fewest pips.
        Side => "side",
        /// The side of the seat with the fewest.
        Player => "player",
        /// The lighter of the seat that played last and the next one.
        Duel => "duel",
        /// Nobody.
        Nobody => "nobody",
    }
}

words! {
    /// Who wins a blocked round that is tied.
    #[non_exhaustive]
    pub enum Tie {
        /// Nobody.
        Nobody => "nobody",
        /// The side that played last, if it is among the tied.
        LastPlayerWins => "last_player_wins",
        /// The one tied side that did not play last.
        LastPlayerLoses => "last_player_loses",
        /// The first tied side that has a seat, counting round from the leader.
        Leader => "leader",
    }
}

words! {
    /// What the end of a round scores.
    #[non_exhaustive]
    pub enum Scoring {
        /// The winner gets the opponents' pips.
        Opponents => "opponents",
        /// It gets all pips left in hands.
        All => "all",
        /// It gets the opponents' pips less its own.
        Difference => "difference",
        /// It gets one point.
        One => "one",
        /// Each side but the winner's is charged its own pips.
        Losers => "losers",
        /// Every side is.
        Everyone => "everyone",
    }
}

words! {
    /// What a blocked round that nobody wins leaves for the next round that is won.
    #[non_exhaustive]
    pub enum Carry {
        /// Nothing.
        None => "none",
        /// All the pips in hands, on top of any that wait already.
        Pips => "pips",
        /// One point, however many such rounds there were.
        One => "one",
    }
}

words! {
    /// Where a round's engine comes from.
    #[non_exhaustive]
    pub enum EngineSource {
        /// The round's double is kept out of the deal.
        SetAside => "set_aside",
        /// The round's double comes from a hand.
        Held => "held",
        /// It is the highest double in any hand.
        Highest => "highest",
    }
}

words! {
    /// Whether a seat may go out on a double.
    #[non_exhaustive]
    pub enum LastDouble {
        /// It may.
        Allowed => "allowed",
        /// A seat whose only tile is a double may not play it.
        Barred => "barred",
    }
}

words! {
    /// What a seat's first turn of Mexican Train allows.
    #[non_exhaustive]
    pub enum FirstTurn {
        /// As many tiles as it likes, on its own train.
        Chain => "chain",
        /// What any other turn does.
        One => "one",
    }
}

words! {
    /// What follows a double in Mexican Train.
    #[non_exhaustive]
    pub enum AfterDouble {
        /// It is owed at once.
        Cover => "cover",
        /// It is owed once the turn is over.
        Anywhere => "anywhere",
        /// It is never owed.
        Free => "free",
    }
}
