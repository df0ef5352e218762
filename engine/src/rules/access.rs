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
    /// Whether those ends are owed: each has a double that must be covered.
    pub(super) is_owed: bool,
}

impl Access {
    /// No limit but those that bind every mover, as on a chain, or when nobody is named.
    pub const ANY: Self = Self { own: None, ends: Ends::ALL, is_owed: false };

    /// The seat's own train alone.
    pub fn own_train(seat: Seat) -> Self {
        let own = End::train(seat);
        Self { own: Some(own), ends: Ends::NONE.with(own), is_owed: false }
    }

    /// The same mover, held to the `owed` ends if there are any.
    pub(super) fn held_to(self, owed: Ends) -> Self {
        if owed.is_empty() { self } else { Self { ends: owed, is_owed: true, ..self } }
    }

    /// The ends on which the mover must cover a double.
    pub fn owed(self) -> Ends {
        if self.is_owed { self.ends } else { Ends::NONE }
    }

    pub(super) fn check(self, end: End) -> Result<(), RuleFault> {
        if self.ends.contains(end) {
            return Ok(());
        }
        Err(if self.is_owed { RuleFault::DoubleNotCovered(self.ends) } else { RuleFault::TrainClosed(end) })
    }
}
