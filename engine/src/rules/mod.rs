//! What may be played: the one place that says so. It knows nothing of geometry, and words nothing.

mod access;
mod end;
mod fault;
mod legal;
mod moves;
mod position;
mod seat;
mod setup;

pub use access::Access;
pub use end::{End, Ends};
pub use fault::RuleFault;
pub use legal::Legal;
pub use position::Position;
pub use seat::Seat;
pub use seat::Seats;
pub use setup::{Opening, Spinners, TableKind, TableRules};
