//! The operations, a file each: the request, the answer, and the way from one to the other.

mod act;
mod deal;
mod hint;
mod layout;
mod moves;
mod place;
mod render;
mod replay;
mod review;
mod rules;
mod train;
mod validate;
mod view;

use super::operation::Operation;

/// Every operation of the API.
pub static OPERATIONS: &[Operation] = &[
    Operation::of::<validate::ValidateRequest>(),
    Operation::of::<place::PlaceRequest>(),
    Operation::of::<layout::LayoutRequest>(),
    Operation::of::<render::RenderRequest>(),
    Operation::of::<moves::MovesRequest>(),
    Operation::of::<train::TrainRequest>(),
    Operation::of::<rules::RulesRequest>(),
    Operation::of::<deal::DealRequest>(),
    Operation::of::<act::ActRequest>(),
    Operation::of::<hint::HintRequest>(),
    Operation::of::<view::ViewRequest>(),
    Operation::of::<replay::ReplayRequest>(),
    Operation::of::<review::ReviewRequest>(),
];

/// The operation with this path.
pub fn operation_at(path: &str) -> Option<&'static Operation> {
    OPERATIONS.iter().find(|operation| operation.path == path)
}
