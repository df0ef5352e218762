//! The size of tiles, in the caller's own unit.

use super::figure::{round_down, storage_error};

/// How large tiles are, and how far apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileSize {
    /// The short side.
    pub width: f64,
    /// The long side.
    pub length: f64,
    /// The space between joined tiles.
    pub gap: f64,
}

impl TileSize {
    /// The narrowest tile there is, as a share of the board's shorter side.
    pub(crate) const LEAST_WIDTH: f64 = 1e-7;

    /// Tiles of the usual proportions.
    pub fn of_width(width: f64) -> Self {
        Self { width, length: 2.0 * width, gap: width / 14.0 }
    }

    /// The same proportions at another width.
    pub(crate) fn scaled_to(self, width: f64) -> Self {
        // Rounding may have left the proportions just past their limits.
        let (length, gap) = ((self.length / self.width).clamp(1.5, 3.0), (self.gap / self.width).min(0.5));
        // Without the noise of earlier scalings, a size does not depend on the zooms that led to it.
        let [length, gap] = [length, gap].map(|share| width * ((share * 1e14).round() / 1e14));
        Self { width, length, gap }
    }

    /// The exact size that this one had before it was stored, on a table that began at `start`; `None` if such a table
    /// never has it.
    pub(crate) fn unrounded(self, start: Self) -> Option<Self> {
        // The excess lets in a figure that was rounded by exactly the error.
        let error = 1.001 * storage_error(self.width);
        let is_near = |exact: &Self| {
            [exact.width - self.width, exact.length - self.length, exact.gap - self.gap]
                .iter()
                .all(|by| by.abs() <= error)
        };
        let smaller = start.scaled_to(round_down(self.width + error).min(start.width));
        [start, smaller].into_iter().find(is_near)
    }

    /// How far the errors of storing may have moved the joint of the tile with this index, against anything else.
    pub(crate) fn drift(self, index: usize) -> f64 {
        (2.0 * storage_error(self.width) * (index + 2) as f64).min(self.width / 10.0)
    }

    /// How far a pose may be from a joint, on each axis, and still be that joint.
    #[doc(hidden)]
    pub fn tolerance(self) -> f64 {
        // The excess lets in a pose at exactly a twentieth of the width from a rounded answer.
        self.width * (1.0 / 20.0 + 1.0 / 1000.0)
    }
}
