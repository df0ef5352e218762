//! What users of the crate call. It checks their arguments, fills in defaults, and puts faults into words.

mod allowed;
mod board;
mod bot;
mod error;
mod limits;
mod log;
mod match_snapshot;
#[macro_use]
mod option_list;
mod options;
mod playing;
mod round;
mod rules;
mod seen;
mod stored;
mod table;
mod table_snapshot;
mod train;
mod violation;
mod wording;

pub use allowed::{Advice, Allowed};
pub use board::Board;
pub use bot::{Bot, Level};
pub use error::{Error, ErrorKind, Result};
pub use log::{Decision, Log};
pub use match_snapshot::{MatchSnapshot, MatchTable, RoundResult, Status};
pub use options::Options;
pub use playing::Match;
pub use rules::Rules;
pub use seen::{Choice, Hint, Seen, View};
pub use table::{Table, TrainStart};
pub use table_snapshot::TableSnapshot;
pub use train::{BestTrain, best_train, best_train_within};
pub use violation::{Facts, Violation, ViolationCode};
