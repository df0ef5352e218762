//! The values of the options that are neither flags nor numbers.

/// What a seat does when it cannot play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// It passes.
    None,
    /// It draws one tile, and passes if that does not help.
    One,
    /// It draws until it can play.
    UntilPlayable,
}

/// How the first round opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// With the highest double that was dealt, or else the heaviest tile.
    HighestDouble,
    /// The same with the lowest double.
    LowestDouble,
    /// The same with the lowest double from 1-1 upward, or else 0-0.
    DoubleOne,
    /// With any tile of the leader.
    Any,
}

/// Who leads a later round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextLead {
    /// As in the first.
    AsFirst,
    /// The seat after the last leader.
    NextSeat,
    /// The last winner.
    Winner,
    /// The seat that laid the last tile.
    LastPlayer,
}

/// How the round after one that nobody won opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterTie {
    /// Like any later round.
    AsUsual,
    /// As the first does.
    AsFirst,
}

/// Who wins a blocked round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// The side with the fewest pips.
    Side,
    /// The side of the seat with the fewest.
    Player,
    /// The lighter of the seat that played last and the next one.
    Duel,
    /// Nobody.
    Nobody,
}

/// Who wins a blocked round that is tied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    /// Nobody.
    Nobody,
    /// The side that played last, if it is among the tied.
    LastPlayerWins,
    /// The one tied side that did not play last.
    LastPlayerLoses,
    /// The first tied side that has a seat, counting round from the leader.
    Leader,
}

/// What the end of a round scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// The winner gets the opponents' pips.
    Opponents,
    /// It gets all pips left in hands.
    All,
    /// It gets the opponents' pips less its own.
    Difference,
    /// It gets one point.
    One,
    /// Each side but the winner's is charged its own pips.
    Losers,
    /// Every side is.
    Everyone,
}

/// What a blocked round that nobody wins leaves for the next round that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carry {
    /// Nothing.
    None,
    /// All the pips in hands, on top of any that wait already.
    Pips,
    /// One point, however many such rounds there were.
    One,
}

/// Where a round's engine comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineSource {
    /// The round's double is kept out of the deal.
    SetAside,
    /// The round's double comes from a hand.
    Held,
    /// It is the highest double in any hand.
    Highest,
}

/// Whether a seat may go out on a double.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastDouble {
    /// It may.
    Allowed,
    /// A seat whose only tile is a double may not play it.
    Barred,
}

/// What a seat's first turn of Mexican Train allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstTurn {
    /// As many tiles as it likes, on its own train.
    Chain,
    /// What any other turn does.
    One,
}

/// What follows a double in Mexican Train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterDouble {
    /// It is owed at once.
    Cover,
    /// It is owed once the turn is over.
    Anywhere,
    /// It is never owed.
    Free,
}
