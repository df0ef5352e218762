//! An action that the seat to move may take, and what the bot says of it.

use crate::bot::{Forecast, HintReason, Ranked};
use crate::referee::{Action, LegalAction, Public};
use crate::tile::Tile;

/// Something that the seat to move may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Allowed {
    /// The action. A play names its end, and has its tile the way round that it is held.
    pub action: Action,
    /// For a play, the tile's index in the hand.
    pub hand_index: Option<usize>,
    /// For a play, what it scores at once.
    pub points: Option<u32>,
    /// What it would score besides, if that did not pass an exact target.
    pub points_past_target: u32,
}

impl Allowed {
    pub(super) fn new(action: LegalAction, public: &Public, hand: &[Tile]) -> Self {
        let play = action.play();
        let hand_index = play.and_then(|legal| legal.tile().find_in(hand));
        let as_held = play.zip(hand_index).map(|(legal, index)| Action::Play(hand[index], legal.end()));
        Self {
            action: as_held.unwrap_or(action.into()),
            hand_index,
            points: play.map(|legal| public.points(legal)),
            points_past_target: public.points_past_target(action),
        }
    }

    /// Plays come first, by their place in the hand and then by end.
    pub(super) fn order(&self, public: &Public) -> impl Ord + use<> {
        let end = if let Action::Play(_, end) = self.action { end } else { None };
        (self.hand_index.unwrap_or(usize::MAX), end.map(|end| public.position.rank(end)))
    }
}

/// An action, with all that a hint or a review says of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The action.
    pub allowed: Allowed,
    /// What it can be expected to bring. Only a strong hint with a choice, or a review, has this.
    pub forecast: Option<Forecast>,
    /// Facts about it for a coach to put into words, the weightiest first.
    pub reasons: Vec<HintReason>,
    /// In Mexican Train, the most tiles that the rest of the hand could then lay on the seat's own train.
    pub train_length: Option<usize>,
}

impl Advice {
    pub(super) fn new(
        Ranked { action, forecast, reasons, train_length }: Ranked,
        public: &Public,
        hand: &[Tile],
    ) -> Self {
        Self { allowed: Allowed::new(action, public, hand), forecast, reasons, train_length }
    }
}
