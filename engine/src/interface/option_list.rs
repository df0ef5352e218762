//! The one declaration of each option of a match.

/// Calls a macro of yours with every option of a match, so that a form or a schema can follow [`Options`](crate::Options).
///
/// The options come in groups. A group says which games have it, and whether a saved match always has its options. An
/// option has its help, its name, its type and, if it is a number, its range.
///
/// ```
/// macro_rules! names {
///     ($($part:ident, $games:literal, $saved:ident {
///         $($(#[doc = $help:literal])+ $name:ident: $type:ty $([$least:expr, $most:expr])?,)+
///     })+) => { [$($(stringify!($name),)+)+] };
/// }
/// assert_eq!(boneyard_engine::with_options!(names)[0], "seats");
/// ```
#[macro_export]
macro_rules! with_options {
    ($declare:ident) => {
        $declare! {
            MatchRules, "", Always {
                /// The number of players.
                seats: u8 [2, $crate::Seats::MOST],
                /// The set.
                max_pip: u8 [3, $crate::Pips::MAX.get()],
                /// The tiles that each seat is dealt.
                hand_size: u8 [1, $crate::Tile::MOST],
                /// What a seat does when it cannot play. Mexican Train and Chicken Foot cannot have `none`.
                draw: $crate::Draw,
                /// What 0-0 counts in a hand.
                double_blank_pips: u8 [0, $crate::Goal::MOST_DOUBLE_BLANK_PIPS],
            }
            ChainRules, "Only in the chain games.", Always {
                /// Whether the even seats play against the odd ones, which needs 4, 6 or 8.
                teams: bool,
            }
            MatchRules, "", Always {
                /// The tiles that are never drawn in a turn.
                reserve: u8 [0, $crate::Tile::MOST],
            }
            ChainRules, "Only in the chain games.", Always {
                /// How the first round opens.
                lead: $crate::Lead,
                /// Who leads a later round.
                next_lead: $crate::NextLead,
                /// Whether the first double has four ends.
                spinner: bool,
                /// Whether a play scores a count that five divides, and endings are rounded to fives.
                fives: bool,
                /// Who wins a blocked round.
                blocked: $crate::Blocked,
                /// Who wins a blocked round that is tied.
                tie: $crate::Tie,
                /// What the end of a round scores.
                scoring: $crate::Scoring,
                /// For going out with a plain tile that matched both ends while they differed.
                capicua_bonus: u32 [0, 1_000],
                /// The score that ends the match.
                target: u32 [1, 100_000],
            }
            ChainRules, "Only in the chain games.", IfUsed {
                /// Whether to deal again while no hand has a double.
                needs_double: bool,
                /// Deal again while a hand has more doubles than this. 19 is no limit.
                most_doubles: u8 [1, $crate::Pips::COUNT],
                /// How the round after one that nobody won opens.
                after_tie: $crate::AfterTie,
                /// Whether every double is a spinner, which needs `spinner`.
                every_double: bool,
                /// Whether a spinner must have a tile on every side before anything else is played, which needs `spinner`.
                fill: bool,
                /// Whether a play scores a count that three divides.
                threes: bool,
                /// Whether a count scores its quotient, so that 15 is 3 for `fives` and 5 for `threes`. With `fives`, an
                /// ending's rounded pips are divided by five too.
                divide: bool,
                /// For the opener's side, when the next seat passes with one tile down. It is paid only if `draw` is `none`.
                first_pass_bonus: u32 [0, 1_000],
                /// For the side of the last play, when the seat before that player passes. It is paid only if `draw` is `none`.
                all_pass_bonus: u32 [0, 1_000],
                /// For going out with a double. Of the bonuses for going out, only the largest is paid.
                double_bonus: u32 [0, 1_000],
                /// For going out with 0-0.
                double_blank_bonus: u32 [0, 1_000],
                /// For going out with a double while both ends showed its number.
                crossed_bonus: u32 [0, 1_000],
                /// Whether points that would take a side past `target` are not scored.
                exact_target: bool,
                /// Whether all scores go back to 0 when an ending leaves every side with points.
                shut_out: bool,
                /// Where sides are charged: while a side's score is 0, its charges hang unwritten until they add up to this.
                threshold: u32 [0, 100],
                /// What a blocked round that nobody wins leaves for the next round that is won.
                carry: $crate::Carry,
                /// With `fives`, whether an ending is rounded up, and not to the nearest five.
                round_up: bool,
            }
            MatchRules, "", IfUsed {
                /// Whether 0-0 counts `doubleBlankPips` only as a hand's only tile, and otherwise 0.
                double_blank_alone: bool,
            }
            EngineRules, "Only in Mexican Train and Chicken Foot.", Always {
                /// How many rounds a match has, up to `maxPip` + 1.
                rounds: u32 [1, $crate::Pips::COUNT],
            }
            TrainRules, "Only in Mexican Train.", Always {
                /// What a first turn allows.
                first_turn: $crate::FirstTurn,
                /// What follows a double.
                after_double: $crate::AfterDouble,
            }
            EngineRules, "Only in Mexican Train and Chicken Foot.", IfUsed {
                /// Where the engine comes from.
                engine: $crate::EngineSource,
                /// Whether a seat may go out on a double.
                last_double: $crate::LastDouble,
            }
            TrainRules, "Only in Mexican Train.", Always {
                /// Whether the later seats still take their first turns after a seat has gone out in its own. It is off unless
                /// `firstTurn` is `chain`, and in a match that has a `status` and lacks it.
                finish_first_turns: bool,
            }
        }
    };
}
