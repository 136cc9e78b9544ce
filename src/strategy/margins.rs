//! The measure of a round's result.

use crate::rules::MAX_SEATS;

/// For each seat, its side's points less the mean of the other sides'.
pub(crate) type Margins = [f64; MAX_SEATS];

/// `points` is by side, and seat `n` is on side `n % points.len()`.
pub(super) fn margins(points: &[f64]) -> Margins {
    let sum: f64 = points.iter().sum();
    let others = (points.len().max(2) - 1) as f64;
    std::array::from_fn(|seat| {
        let own = points[seat % points.len()];
        own - (sum - own) / others
    })
}
