//! The layout that every tree has: all joints straight, and stretched until no two branches can meet.
//!
//! It is built from the leaves. Each side branch of a double is pushed out until it is wholly beyond that side, and
//! then the front branch until all that is wider than a plain tile is beyond both of those. A tile adds at most about
//! its own length to either side of the whole, so that even the largest set stays on the grid.

use crate::geometry::{HALF_WIDTH, Joint, Kind, Pattern, Piece, Proportions};

// The faces of a tile, as clockwise quarter turns from its front.
const FRONT: u8 = 0;
const RIGHT: u8 = 1;
const BACK: u8 = 2;
const LEFT: u8 = 3;

/// The space that a tile takes with all that hangs from it. Lengths run from the middle of its near face.
#[derive(Clone, Copy)]
struct Extent {
    ahead: i32,
    left: i32,
    right: i32,
    /// Where it first is wider than a plain tile, which may be behind that face; `None` if it never is.
    wide_from: Option<i32>,
}

/// The joint of each tile of `table`, and then of `added`.
pub fn joints(pattern: &Pattern, added: Piece) -> Vec<Joint> {
    let laid = pattern.placements().iter().map(|placement| (placement.piece, placement.parent));
    let tiles: Vec<_> = laid.chain([(added, pattern.parent(added))]).collect();
    let proportions = pattern.proportions();
    let mut extents: Vec<_> = tiles.iter().map(|(piece, _)| Extent::of_tile(proportions, piece.kind)).collect();
    let mut stretches = vec![0; tiles.len()];
    for (index, (piece, _)) in tiles.iter().enumerate().rev() {
        let face_of = |child: Piece| {
            child.arm.filter(|arm| pattern.root(*arm) == index).map_or(FRONT, |arm| pattern.quarters_from_root(arm))
        };
        let child_at = |face: u8| {
            (index + 1..tiles.len()).find(|child| tiles[*child].1 == index && face_of(tiles[*child].0) == face)
        };
        let ((along, across), mut own) = (proportions.reach(piece.kind), extents[index]);

        // How far the tile and its side branches reach from its centre.
        let (mut forward, mut backward) = (along, along);
        for face in [LEFT, RIGHT] {
            let Some(child) = child_at(face) else { continue };
            let branch = extents[child];
            stretches[child] = branch.stretch_to_clear(0);
            let (side, to_front, to_back) = match face {
                LEFT => (&mut own.left, branch.right, branch.left),
                _ => (&mut own.right, branch.left, branch.right),
            };
            *side = across + proportions.gap + stretches[child] * HALF_WIDTH + branch.ahead;
            (forward, backward) = (forward.max(to_front), backward.max(to_back));
        }
        own.ahead = along + forward;
        own.wide_from = own.wide_from.map(|_| along - backward);

        // Only the opening tile has a branch at its back, and nothing needs its extent.
        if let Some(child) = child_at(BACK) {
            stretches[child] = extents[child].stretch_to_clear(backward - along);
        }
        if let Some(child) = child_at(FRONT) {
            let branch = extents[child];
            // A plain tile is no wider than a link, so a branch may reach back past it, unless another begins there.
            if piece.kind == Kind::Double || index == 0 {
                stretches[child] = branch.stretch_to_clear(forward - along);
            }
            own = own.with_branch_ahead(branch, 2 * along + proportions.gap + stretches[child] * HALF_WIDTH);
        }
        extents[index] = own;
    }
    stretches
        .into_iter()
        .map(|halves| if halves == 0 { Joint::Straight } else { Joint::Stretched(None, halves as u16) })
        .collect()
}

impl Extent {
    fn of_tile(proportions: Proportions, kind: Kind) -> Self {
        let (along, across) = proportions.reach(kind);
        Self { ahead: 2 * along, left: across, right: across, wide_from: (kind == Kind::Double).then_some(0) }
    }

    /// This and a branch that goes the same way, from `start` on.
    fn with_branch_ahead(self, branch: Self, start: i32) -> Self {
        Self {
            ahead: self.ahead.max(start + branch.ahead),
            left: self.left.max(branch.left),
            right: self.right.max(branch.right),
            wide_from: self.wide_from.into_iter().chain(branch.wide_from.map(|from| start + from)).min(),
        }
    }

    /// The half widths by which it must move out so that its wide part begins at least so far on.
    fn stretch_to_clear(self, distance: i32) -> i32 {
        self.wide_from.map_or(0, |from| ((distance - from).max(0) + HALF_WIDTH - 1) / HALF_WIDTH)
    }
}
