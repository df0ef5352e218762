//! What may be played: the one place that says so. It knows nothing of geometry, and words nothing.

mod access;
mod end;
mod offence;
mod position;
mod seat;
mod setup;

pub use access::Access;
pub use end::{End, Ends};
pub use offence::Offence;
pub use position::{Legal, Position};
pub use seat::{Seat, Seats};
pub use setup::{Form, Opening, Rules};
