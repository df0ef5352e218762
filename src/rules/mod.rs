//! What may be played: the one place that says so. It knows nothing of geometry, and words nothing.

mod end;
mod offence;
mod position;
mod setup;

pub use end::{End, Ends};
pub use offence::Offence;
pub use position::{Legal, Position};
pub use setup::{Form, Opening, Rules};
