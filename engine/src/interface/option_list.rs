//! The one declaration of each option of a match.

/// Calls a macro of yours with every option of a match, so that a form or a schema can follow [`Options`](crate::Options).
///
/// The options come in groups. A group says which games have it, and whether a saved match always has its options. An
/// option has its help, its name, its title, its type and, if it is a number, its range.
///
/// ```
/// macro_rules! names {
///     ($($part:ident, $games:literal, $saved:ident {
///         $($(#[doc = $help:literal])+ $name:ident as $title:literal: $type:ty $([$least:expr, $most:expr])?,)+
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
                seats as "Players": u8 [2, $crate::Seats::MOST],
                /// The highest number of the set.
                max_pip as "Set": u8 [3, $crate::Pips::MAX.get()],
                /// The tiles that each seat is dealt.
                hand_size as "Tiles each": u8 [1, $crate::Tile::MOST],
                /// What a seat does when it cannot play. Mexican Train and Chicken Foot cannot have `none`.
                draw as "With no play": $crate::Draw,
                /// What 0-0 counts in a hand.
                double_blank_pips as "0-0 counts": u8 [0, $crate::Goal::MOST_DOUBLE_BLANK_PIPS],
            }
            ChainRules, "Only in the chain games.", Always {
                /// Whether the even seats play against the odd ones, which needs 4, 6 or 8.
                teams as "Teams": bool,
            }
            MatchRules, "", Always {
                /// The tiles that are never drawn in a turn.
                reserve as "Tiles never drawn": u8 [0, $crate::Tile::MOST],
            }
            ChainRules, "Only in the chain games.", Always {
                /// How the first round opens.
                lead as "First lead": $crate::Lead,
                /// Who leads a later round.
                next_lead as "Later leads": $crate::NextLead,
                /// Whether the first double has four ends.
                spinner as "Spinner": bool,
                /// Whether a play scores a count that five divides, and endings are rounded to fives.
                fives as "Fives score": bool,
                /// Who wins a blocked round.
                blocked as "A block goes to": $crate::Blocked,
                /// Who wins a blocked round that is tied.
                tie as "A tie goes to": $crate::Tie,
                /// What the end of a round scores.
                scoring as "A round scores": $crate::Scoring,
                /// For going out with a plain tile that matched both ends while they differed.
                capicua_bonus as "Bonus: capicúa": u32 [0, 1_000],
                /// The score that ends the match.
                target as "Target score": u32 [1, 100_000],
            }
            ChainRules, "Only in the chain games.", IfUsed {
                /// Whether to deal again while no hand has a double.
                needs_double as "Redeal with no double": bool,
                /// Deal again while a hand has more doubles than this. 19 is no limit.
                most_doubles as "Most doubles in a hand": u8 [1, $crate::Pips::COUNT],
                /// How the round after one that nobody won opens.
                after_tie as "Lead after a tie": $crate::AfterTie,
                /// Whether every double is a spinner, which needs `spinner`.
                every_double as "Every double spins": bool,
                /// Whether a spinner must have a tile on every side before anything else is played, which needs `spinner`.
                fill as "Spinners must be filled": bool,
                /// Whether a play scores a count that three divides.
                threes as "Threes score": bool,
                /// Whether a count scores its quotient, so that 15 is 3 for `fives` and 5 for `threes`. With `fives`, an
                /// ending's rounded pips are divided by five too.
                divide as "Divide the count": bool,
                /// For the opener's side, when the next seat passes with one tile down. It is paid only if `draw` is `none`.
                first_pass_bonus as "Bonus: first pass": u32 [0, 1_000],
                /// For the side of the last play, when the seat before that player passes. It is paid only if `draw` is `none`.
                all_pass_bonus as "Bonus: all pass": u32 [0, 1_000],
                /// For going out with a double. Of the bonuses for going out, only the largest is paid.
                double_bonus as "Bonus: out on a double": u32 [0, 1_000],
                /// For going out with 0-0.
                double_blank_bonus as "Bonus: out on 0-0": u32 [0, 1_000],
                /// For going out with a double while both ends showed its number.
                crossed_bonus as "Bonus: crossed": u32 [0, 1_000],
                /// Whether points that would take a side past `target` are not scored.
                exact_target as "Exact target": bool,
                /// Whether all scores go back to 0 when an ending leaves every side with points.
                shut_out as "Shut-out": bool,
                /// Where sides are charged: while a side's score is 0, its charges hang unwritten until they add up to this.
                threshold as "First score needs": u32 [0, 100],
                /// What a blocked round that nobody wins leaves for the next round that is won.
                carry as "A tie carries over": $crate::Carry,
                /// With `fives`, whether an ending is rounded up, and not to the nearest five.
                round_up as "Round up to five": bool,
            }
            MatchRules, "", IfUsed {
                /// Whether 0-0 counts `doubleBlankPips` only as a hand's only tile, and otherwise 0.
                double_blank_alone as "Only when it is alone": bool,
            }
            EngineRules, "Only in Mexican Train and Chicken Foot.", Always {
                /// How many rounds a match has, up to `maxPip` + 1.
                rounds as "Rounds": u32 [1, $crate::Pips::COUNT],
            }
            TrainRules, "Only in Mexican Train.", Always {
                /// What a first turn allows.
                first_turn as "A first turn lays": $crate::FirstTurn,
                /// What follows a double.
                after_double as "Cover a double": $crate::AfterDouble,
            }
            EngineRules, "Only in Mexican Train and Chicken Foot.", IfUsed {
                /// Where the engine comes from.
                engine as "The engine is": $crate::EngineSource,
                /// Whether a seat may go out on a double.
                last_double as "Out on a double": $crate::LastDouble,
            }
            FootRules, "Only in Chicken Foot.", IfUsed {
                /// What a double does if it still needs tiles when every tile with its number is down.
                dead_foot as "A dead foot": $crate::DeadFoot,
            }
            TrainRules, "Only in Mexican Train.", Always {
                /// Whether the later seats still take their first turns after a seat has gone out in its own. It is off unless
                /// `firstTurn` is `chain`, and in a match that has a `status` and lacks it.
                finish_first_turns as "Everyone gets a first turn": bool,
            }
        }
    };
}
