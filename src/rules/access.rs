//! Who may play where.

use super::end::{End, Ends};
use super::fault::RuleFault;
use super::seat::Seat;

/// The ends on which one mover may play, if they are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    /// The mover's own train.
    pub(super) own: Option<End>,
    pub(super) ends: Ends,
    /// Whether the one end is a double that must be covered.
    pub(super) is_owed: bool,
}

impl Access {
    /// Every end, as on a chain, or when nobody is named.
    pub const ANY: Self = Self { own: None, ends: Ends::ALL, is_owed: false };

    /// The seat's own train alone.
    pub fn own_train(seat: Seat) -> Self {
        let own = End::train(seat);
        Self { own: Some(own), ends: Ends::NONE.with(own), is_owed: false }
    }

    /// The end whose double the mover must cover, if there is one.
    pub fn owed(self) -> Option<End> {
        self.ends.iter().next().filter(|_| self.is_owed)
    }

    pub(super) fn check(self, end: End) -> Result<(), RuleFault> {
        if self.ends.contains(end) {
            return Ok(());
        }
        Err(self.owed().map_or(RuleFault::TrainClosed(end), RuleFault::DoubleNotCovered))
    }
}
