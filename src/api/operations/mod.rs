//! The operations, a file each: the request, the answer, and the way from one to the other.

mod act;
mod deal;
mod hint;
mod layout;
mod moves;
mod place;
mod render;
mod train;
mod validate;

use super::operation::Operation;

/// Every operation of the API, in the order of the OpenAPI document.
pub static OPERATIONS: &[&Operation] = &[
    &validate::OPERATION,
    &place::OPERATION,
    &layout::OPERATION,
    &render::OPERATION,
    &moves::OPERATION,
    &train::OPERATION,
    &deal::OPERATION,
    &act::OPERATION,
    &hint::OPERATION,
];

/// The operation with this path.
pub fn operation_at(path: &str) -> Option<&'static Operation> {
    OPERATIONS.iter().copied().find(|operation| operation.path() == path)
}
