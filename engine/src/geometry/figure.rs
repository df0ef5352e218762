//! Decimal figures: how they are printed, rounded and stored.

use std::fmt;

/// A number as a message gives it: plainly, unless that would take a line of digits.
#[derive(Clone, Copy, Debug)]
pub struct Figure(pub f64);

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Twelve digits are more than any board needs, and hide the noise of arithmetic.
        let figure = format!("{:.11e}", self.0).parse().unwrap_or(self.0);
        if figure == 0.0 || (1e-9..1e15).contains(&figure.abs()) {
            write!(f, "{figure}")
        } else {
            write!(f, "{figure:e}")
        }
    }
}

/// The least power of ten, from one up, that gives `figure` at least `digits` digits before the point.
pub(crate) fn decimal_scale(figure: f64, digits: u32) -> f64 {
    let least = f64::from(10_u32.pow(digits - 1));
    let powers = std::iter::successors(Some(1.0), |scale| Some(scale * 10.0));
    powers.take(22).find(|scale| figure * scale >= least).unwrap_or(1e22)
}

/// The largest figure of three significant digits, or whole one, that is no more than `figure`.
pub fn round_down(figure: f64) -> f64 {
    let scale = decimal_scale(figure, 3);
    (figure * scale).floor() / scale
}

/// How far storing a game may have moved a figure on the scale of `length`: to 32-bit floats or, if the unit can be
/// pixels, to two decimals.
pub fn storage_error(length: f64) -> f64 {
    const LEAST_PIXELS: f64 = 2.0;
    (length / 10_000.0).max(if length >= LEAST_PIXELS { 0.005 } else { 0.0 })
}
