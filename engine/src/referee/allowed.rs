//! What the seat to move may do. That follows from what is public and from its own hand alone.

use super::action::{Action, ActionFault, LegalAction, LegalActions};
use super::options::{Draw, Lead};
use super::public::Public;
use crate::rules::{Access, End, Legal, RuleFault};
use crate::tile::{Tile, TileSet};

impl Lead {
    /// Orders tiles by their right to open a round: the doubles as this lead prefers them, and then the other tiles by
    /// their pips and their higher half.
    pub(super) fn rank(self, tile: Tile) -> u32 {
        let (pips, higher) = (tile.total() as u8, tile.left.max(tile.right).get());
        let weight = match self {
            Self::DoubleOne if pips == 0 => 0,
            Self::LowestDouble | Self::DoubleOne if tile.is_double() => u8::MAX - pips,
            _ => pips,
        };
        u32::from_be_bytes([0, tile.is_double().into(), weight, higher])
    }
}

impl Public {
    /// All that the seat to move may do with `hand`: the plays, and then any other action. There is always one.
    pub fn actions(&self, hand: &TileSet) -> LegalActions {
        let mut actions = LegalActions::new();
        self.list_actions(hand, &mut actions);
        actions
    }

    /// The same, into a list that can be used again.
    pub fn list_actions(&self, hand: &TileSet, actions: &mut LegalActions) {
        actions.clear();
        match self.forced_opening(hand) {
            Some(tile) => actions.extend(self.position.moves(tile, Access::ANY).map(LegalAction::Play)),
            None if self.is_barred(self.turn.seat, hand) => {}
            None => self.position.for_each_move(hand, self.access(), |legal| actions.push(LegalAction::Play(legal))),
        }
        if self.turn.first && self.turn.played > 0 {
            actions.push(LegalAction::Stop);
        } else if actions.is_empty() {
            let may_draw = self.has_stock() && !(self.rules.draw == Draw::One && self.turn.drew);
            actions.push(if may_draw { LegalAction::Draw } else { LegalAction::Pass });
        }
    }

    /// Checks what the seat to move asks to do with `hand`.
    pub fn check(&self, hand: &TileSet, intent: Action) -> Result<LegalAction, ActionFault> {
        let actions = self.actions(hand);
        let wanted = match intent {
            Action::Play(tile, end) if matches!(actions[0], LegalAction::Play(_)) => {
                return self.check_play(hand, tile, end);
            }
            Action::Play(..) => None,
            Action::Draw => Some(LegalAction::Draw),
            Action::Pass => Some(LegalAction::Pass),
            Action::Stop => Some(LegalAction::Stop),
        };
        wanted.filter(|wanted| actions.contains(wanted)).ok_or(ActionFault::NotAllowed(actions[0]))
    }

    /// Whether two actions are the same, or lay one tile on two ends that are mirror images.
    pub fn are_alike(&self, one: LegalAction, other: LegalAction) -> bool {
        let (LegalAction::Play(one), LegalAction::Play(other)) = (one, other) else { return one == other };
        let are_mirrored = |(one, other)| self.position.are_alike(one, other, self.rules.scores_counts());
        one.tile().is_same(other.tile()) && one.end().zip(other.end()).is_none_or(are_mirrored)
    }

    fn check_play(&self, hand: &TileSet, tile: Tile, end: Option<End>) -> Result<LegalAction, ActionFault> {
        self.position.check_tile(tile).map_err(ActionFault::Table)?;
        if !hand.contains(tile) {
            return Err(ActionFault::NotInHand);
        }
        let legal = self.position.check(tile, end, self.access()).map_err(ActionFault::Table)?;
        if end.is_none() && self.rules.scores_counts() {
            let (count, moves) =
                (|legal| self.position.count_after(legal), || self.position.moves(tile, self.access()));
            if moves().any(|other| count(other) != count(legal)) {
                return Err(ActionFault::Table(RuleFault::EndAmbiguous(moves().filter_map(Legal::end).collect())));
            }
        }
        match self.forced_opening(hand) {
            Some(forced) if !forced.is_same(tile) => Err(ActionFault::WrongOpening(forced)),
            _ => Ok(LegalAction::Play(legal)),
        }
    }

    fn forced_opening(&self, hand: &TileSet) -> Option<Tile> {
        let lead = self.position.is_empty().then(|| self.forced_lead())??;
        hand.iter().max_by_key(|tile| lead.rank(*tile))
    }
}
