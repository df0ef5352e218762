//! What plays, passes and endings score in the chain games.

use super::action::LegalAction;
use super::options::{Carry, Draw, Scoring};
use super::public::{LastPlay, Public};
use super::rules::{ChainRules, MatchRules, Style};
use crate::rules::{Legal, Seat};
use crate::word::words;

words! {
    /// What points are for.
    #[non_exhaustive]
    pub enum ScoreReason {
        /// The count of the ends after a play.
        Count => "count",
        /// The end of the round, without any bonus.
        Round => "round",
        /// Going out with a plain tile that matched both ends while they differed.
        Capicua => "capicua",
        /// The seat after the opener could not follow the first tile.
        FirstPass => "first_pass",
        /// Every other seat passed after a play.
        AllPass => "all_pass",
        /// Going out with a double.
        Double => "double",
        /// Going out with 0-0.
        DoubleBlank => "double_blank",
        /// Going out with a double while both ends showed its number.
        Crossed => "crossed",
        /// A score went back to 0, since every side had points.
        ShutOut => "shut_out",
    }
}

/// Points for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    /// Who gets them.
    pub side: usize,
    /// How many; perhaps none.
    pub points: u32,
    /// What they are for.
    pub reason: ScoreReason,
}

impl ChainRules {
    /// What a play scores that leaves this count.
    fn count_points(&self, count: u32) -> u32 {
        let scored = [(self.fives, 5), (self.threes, 3)].into_iter();
        let divisors = scored.filter(|(is_scored, divisor)| *is_scored && count.is_multiple_of(*divisor));
        divisors.map(|(_, divisor)| if self.divide { count / divisor } else { count }).sum()
    }

    /// The `pips` of an ending, rounded if fives score.
    pub(super) fn rounded(&self, pips: u32) -> u32 {
        match (self.fives, self.round_up) {
            (true, true) => pips.next_multiple_of(5),
            (true, false) => (pips + 2) / 5 * 5,
            (false, _) => pips,
        }
    }

    /// Those `rounded` pips, divided if counts are.
    pub(super) fn divided(&self, rounded: u32) -> u32 {
        if self.fives && self.divide { rounded / 5 } else { rounded }
    }

    /// The largest bonus for going out with this play, and the last of equals.
    pub(super) fn bonus(&self, side: usize, LastPlay { tile, ends, .. }: LastPlay) -> Option<Award> {
        let matched_both = ends.is_some_and(|(top, bottom)| tile.has(top) && tile.opposite(top) == bottom);
        let bonuses = [
            (matched_both && !tile.is_double(), self.capicua_bonus, ScoreReason::Capicua),
            (tile.is_double(), self.double_bonus, ScoreReason::Double),
            (tile.total() == 0, self.double_blank_bonus, ScoreReason::DoubleBlank),
            (matched_both && tile.is_double(), self.crossed_bonus, ScoreReason::Crossed),
        ];
        let due = bonuses.into_iter().filter(|(is_due, ..)| *is_due);
        due.map(|(_, points, reason)| Award { side, points, reason }).max_by_key(|award| award.points)
    }

    pub(super) fn bonuses_for_going_out(&self) -> [u32; 4] {
        [self.capicua_bonus, self.double_bonus, self.double_blank_bonus, self.crossed_bonus]
    }

    /// Whether the target must be hit exactly, and is no multiple of five although every score is.
    pub(super) fn has_unreachable_target(&self) -> bool {
        let for_passes = [self.first_pass_bonus, self.all_pass_bonus];
        let for_going_out = self.bonuses_for_going_out();
        let scores_only_fives = self.fives
            && !(self.threes || self.divide || self.scoring == Scoring::One || self.carry != Carry::None)
            && for_passes.iter().chain(&for_going_out).all(|bonus| bonus.is_multiple_of(5));
        self.exact_target && scores_only_fives && !self.target.is_multiple_of(5)
    }

    /// How many of `points` a side with this `score` gets: all, or none if they would pass an exact target.
    pub(super) fn allowed_points(&self, score: u32, points: u32) -> u32 {
        if self.exact_target && score + points > self.target { 0 } else { points }
    }
}

impl Public {
    /// What a play of the seat to move scores at once.
    pub fn points(&self, legal: Legal) -> u32 {
        let Some(chain) = self.rules.chain().filter(|chain| chain.scores_counts()) else { return 0 };
        let points = self.position.count_after(legal).map_or(0, |count| chain.count_points(count));
        chain.allowed_points(self.scores[self.rules.side(self.turn.seat)], points)
    }

    /// What an action of the seat to move would score at once, but may not, since that would pass an exact target.
    pub fn points_past_target(&self, action: LegalAction) -> u32 {
        let Some(chain) = self.rules.chain().filter(|chain| chain.exact_target) else { return 0 };
        let style = Style::Chain(ChainRules { exact_target: false, ..*chain });
        let [freely, exactly] = [Self { rules: MatchRules { style, ..self.rules }, ..*self }, *self].map(|public| {
            let mut points = 0;
            public.for_each_award(action, |award| points += award.points);
            points
        });
        freely - exactly
    }

    /// Whether so many points for the side to move would win the match.
    pub fn reaches_target(&self, points: u32) -> bool {
        self.rules.is_at_target(self.scores[self.rules.side(self.turn.seat)] + points)
    }

    /// Whether the match can end in this round, as far as a generous bound on its points can tell.
    pub fn may_end_match(&self) -> bool {
        let chain = match &self.rules.style {
            Style::Engines(engines) => return self.round >= engines.rounds,
            Style::Chain(chain) => chain,
        };
        let unplayed = self.position.unplayed();
        let most_count = 2 * u32::from(self.rules.max_pip.get()) * self.position.rules().ends().iter().count() as u32;
        let per_play =
            (0..=most_count).map(|count| chain.count_points(count)).max().unwrap_or(0) + chain.all_pass_bonus;
        let bonus = chain.capicua_bonus.max(chain.double_bonus).max(chain.double_blank_bonus).max(chain.crossed_bonus);
        let for_pips = chain.divided(chain.rounded(unplayed.counted(self.rules.double_blank_pips)));
        let ending = bonus + if chain.scoring == Scoring::One { 1 } else { for_pips };
        let most = chain.first_pass_bonus + per_play * unplayed.count() + ending + self.pot;
        self.scores.iter().zip(self.hanging).any(|(score, hanging)| score + hanging + most >= chain.target)
    }

    /// Calls `each` with what an action of the seat to move scores at once, in order.
    pub(super) fn for_each_award(&self, action: LegalAction, mut each: impl FnMut(Award)) {
        match action {
            LegalAction::Play(legal) => {
                let side = self.rules.side(self.turn.seat);
                each(Award { side, points: self.points(legal), reason: ScoreReason::Count });
            }
            LegalAction::Pass => {
                self.last_player().and_then(|player| self.pass_awards(player)).into_iter().flatten().for_each(each)
            }
            LegalAction::Draw | LegalAction::Stop => {}
        }
    }

    /// Whether a pass now may earn a bonus for a last player who is not known.
    pub(super) fn pass_needs_last_player(&self) -> bool {
        let mut awards = self.possible_last_players().filter_map(|player| self.pass_awards(player)).flatten();
        self.last_play.is_some_and(|last| last.seat.is_none()) && awards.any(|award| award.points > 0)
    }

    /// What a pass earns for the side of `player`, who laid the latest tile.
    fn pass_awards(&self, player: Seat) -> Option<[Award; 2]> {
        let chain = self.rules.chain().filter(|_| self.rules.draw == Draw::None)?;
        let (seats, passer) = (self.rules.seats, self.turn.seat);
        let side = self.rules.side(player);
        let mut score = self.scores[side];
        let bonuses = [
            (
                self.position.played() == 1 && seats.after(player) == passer,
                chain.first_pass_bonus,
                ScoreReason::FirstPass,
            ),
            (seats.after(passer) == player, chain.all_pass_bonus, ScoreReason::AllPass),
        ];
        Some(bonuses.map(|(is_due, bonus, reason)| {
            let points = chain.allowed_points(score, if is_due { bonus } else { 0 });
            score += points;
            Award { side, points, reason }
        }))
    }
}
