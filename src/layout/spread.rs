//! The layout that every tree has: all joints straight, and stretched until no two branches can meet.
//!
//! It is built from the leaves. Each side branch of a double is pushed out until it is wholly beyond that side, and
//! then the front branch until all that is wider than a plain tile is beyond both of those.

use crate::geometry::{HALF_WIDTH, Joint, Kind, Piece, Shape, Table};

/// The space that a tile takes with all that hangs from it. Lengths run from its near face, the way that it goes on.
#[derive(Clone, Copy)]
struct Extent {
    length: i32,
    /// How far it reaches to either side.
    across: i32,
    /// Where it first is wider than a plain tile, which may be behind that face; `None` if it never is.
    wide_from: Option<i32>,
}

/// The joint of each tile of `table`, and then of `added`.
pub fn joints(table: &Table, added: Piece) -> Vec<Joint> {
    let laid = table.placements().iter().map(|placement| (placement.piece, placement.parent));
    let tiles: Vec<_> = laid.chain([(added, table.parent(added))]).collect();
    let shape = table.shape();
    let mut extents: Vec<_> = tiles.iter().map(|(piece, _)| Extent::of_tile(shape, piece.kind)).collect();
    let mut stretches = vec![0; tiles.len()];
    for (index, (piece, _)) in tiles.iter().enumerate().rev() {
        let children = (index + 1..tiles.len()).filter(|child| tiles[*child].1 == index);
        let is_side = |child: &usize| {
            tiles[*child].0.arm.is_some_and(|arm| table.begins_at_side(arm) && table.root(arm) == index)
        };
        let (along, across) = shape.reach(piece.kind);
        // How far the side branches reach from the tile's centre, forward and backward.
        let mut sides_reach = 0;
        for side in children.clone().filter(is_side) {
            let (branch, extent) = (extents[side], &mut extents[index]);
            stretches[side] = branch.stretch_to_clear(0);
            sides_reach = sides_reach.max(branch.across);
            extent.across = extent.across.max(across + shape.gap + stretches[side] * HALF_WIDTH + branch.length);
            extent.length = extent.length.max(along + branch.across);
            extent.wide_from = extent.wide_from.min(Some(along - branch.across));
        }
        for front in children.filter(|child| !is_side(child)) {
            let (branch, extent) = (extents[front], &mut extents[index]);
            // A plain tile is no wider than a link, so a branch may reach back past it. The opening tile has another behind.
            if piece.kind == Kind::Double || index == 0 {
                stretches[front] = branch.stretch_to_clear((sides_reach - along).max(0));
            }
            let start = 2 * along + shape.gap + stretches[front] * HALF_WIDTH;
            extent.length = extent.length.max(start + branch.length);
            extent.across = extent.across.max(branch.across);
            extent.wide_from = extent.wide_from.into_iter().chain(branch.wide_from.map(|from| start + from)).min();
        }
    }
    stretches
        .into_iter()
        .map(|halves| if halves == 0 { Joint::Straight } else { Joint::Stretched(None, halves as u16) })
        .collect()
}

impl Extent {
    fn of_tile(shape: Shape, kind: Kind) -> Self {
        let (along, across) = shape.reach(kind);
        Self { length: 2 * along, across, wide_from: (kind == Kind::Double).then_some(0) }
    }

    /// The half widths by which it must move out so that its wide part begins at least so far on.
    fn stretch_to_clear(self, distance: i32) -> i32 {
        self.wide_from.map_or(0, |from| ((distance - from).max(0) + HALF_WIDTH - 1) / HALF_WIDTH)
    }
}
