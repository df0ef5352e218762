//! What the rule of thumb gives for each feature of a play. `cargo bench -p boneyard-benches --bench fit` finds these weights by self-play.

use crate::referee::MatchRules;

/// Games that share their weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// A chain, with partners.
    Teams,
    /// A chain, with each seat on its own.
    Solo,
    /// A chain on which plays score.
    Counts,
    /// A train for each seat.
    Trains,
    /// Doubles that must be filled, and the lowest score wins.
    Feet,
    /// A chain after which sides are charged their pips.
    Charged,
}

impl Family {
    /// Every family, in the order of the weights' columns.
    pub const ALL: [Self; 6] = [Self::Teams, Self::Solo, Self::Counts, Self::Trains, Self::Feet, Self::Charged];

    /// The family of a match.
    pub fn of(rules: &MatchRules) -> Self {
        match rules.chain() {
            None if rules.trains().is_some() => Self::Trains,
            None => Self::Feet,
            Some(_) if rules.lowest_score_wins() => Self::Charged,
            Some(chain) if chain.scores_counts() => Self::Counts,
            Some(chain) if chain.teams => Self::Teams,
            Some(_) => Self::Solo,
        }
    }
}

macro_rules! features {
    ($(#[doc = $about:literal] $name:ident: $weights:expr,)+) => {
        /// Something about a play that can make it better or worse.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature { $(#[doc = $about] $name),+ }

        impl Feature {
            /// Every feature, in order.
            #[cfg(feature = "tuning")]
            pub const ALL: &[Self] = &[$(Self::$name),+];

            pub(super) fn weight(self, family: Family) -> i32 {
                const WEIGHTS: &[[i32; Family::ALL.len()]] = &[$($weights),+];
                WEIGHTS[self as usize][family as usize]
            }
        }
    };
}

features! {
    /// What the tile counts in a hand.
    Pips: [89, 69, -1, 87, 82, 114],
    /// It is a double.
    Double: [368, 296, 266, 585, 701, 506],
    /// The other tiles in the hand with the number that it leaves open.
    KeptOfOpened: [196, 18, 45, 0, 103, 198],
    /// The other tiles in the hand with the number that it covers.
    KeptOfCovered: [-93, -161, -124, 0, 133, -41],
    /// It is the hand's last tile with the number that it leaves open.
    LastOfOpened: [-212, -259, -152, 0, -238, -247],
    /// It is the hand's last tile with the number that it covers.
    LastOfCovered: [-102, 76, 83, 0, -130, -176],
    /// The unseen tiles with the number that it leaves open.
    UnseenOfOpened: [-168, -319, -176, 0, -130, -149],
    /// The unseen tiles with the number that it covers.
    UnseenOfCovered: [346, 512, 227, 0, -57, 261],
    /// The hand has the double of the number that it leaves open.
    OpensOwnDouble: [199, 228, 148, 0, 139, 276],
    /// Another end shows the number that it leaves open.
    MatchesOtherEnd: [246, -202, -152, 0, -220, 230],
    /// It joins the latest tile on the table.
    CoversLatest: [303, 373, 325, 0, 41, 151],
    /// 1 if the next seat lacks the number that it leaves open, less 1 if it lacks the one that it covers.
    NextLacks: [95, 291, 241, 0, 15, 230],
    /// The next seat lacks every number that will be open.
    BlocksNext: [115, 216, 150, 0, 354, 259],
    /// The same as `NextLacks`, for the partner.
    PartnerLacks: [-240, 0, 0, 0, 0, -281],
    /// What its points are worth in pips, with the match if they win it.
    Points: [0, 0, 111, 0, 0, 0],
    /// It is the next tile of the planned train.
    FollowsPlan: [0, 0, 0, 430, 0, 0],
    /// It takes the marker off the seat's own train.
    LiftsMarker: [0, 0, 0, 668, 0, 0],
    /// It is not in the planned train, and goes on another.
    ShedsSpare: [0, 0, 0, 585, 0, 0],
    /// It is not in the planned train, and goes on the seat's own.
    LeavesPlan: [0, 0, 0, -481, 0, 0],
    /// A tile that is not in the planned train could follow it.
    OpensSpare: [0, 0, 0, 239, 0, 0],
    /// The same, and it is a double.
    DoubleWithSpare: [0, 0, 0, 442, 0, 0],
    /// It is a double that the hand cannot cover.
    DoubleWithoutCover: [0, 0, 0, -377, 0, 0],
    /// It goes on the Mexican train.
    OnMexican: [0, 0, 0, 174, 0, 0],
}
