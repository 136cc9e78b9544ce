//! The Hessian of the rating model, and a conjugate gradient solver for it.

/// The relative residual, in the preconditioner's norm, at which the solver stops.
const TOLERANCE: f64 = 1e-9;
/// The iteration limit. Only a long chain of players who have each met two others comes near it.
const MOST_STEPS: usize = 1000;

pub(super) struct Hessian {
    /// The precision (1 / variance) of the prior, which is added to every diagonal entry.
    pub prior_precision: f64,
    /// Two players and a weight. The weight is added to both of their diagonal entries and
    /// subtracted from their off-diagonal ones, as in a graph Laplacian.
    pub pairs: Vec<(usize, usize, f64)>,
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

impl Hessian {
    /// The matrix-vector product `H * vector`.
    fn times(&self, vector: &[f64]) -> Vec<f64> {
        let mut product: Vec<f64> = vector.iter().map(|it| it * self.prior_precision).collect();
        for &(one, other, weight) in &self.pairs {
            let term = (vector[one] - vector[other]) * weight;
            product[one] += term;
            product[other] -= term;
        }
        product
    }

    /// The diagonal of the matrix, which has `players` rows.
    pub fn diagonal(&self, players: usize) -> Vec<f64> {
        let mut sums = vec![self.prior_precision; players];
        for &(one, other, weight) in &self.pairs {
            sums[one] += weight;
            sums[other] += weight;
        }
        sums
    }

    /// Solves `H * x = right_side` by the conjugate gradient method, with a Jacobi (diagonal)
    /// preconditioner. No dense matrix is built, so an iteration takes time in proportion to the
    /// pairs who have met, and not to the square of the number of players.
    pub fn solve(&self, right_side: &[f64]) -> Vec<f64> {
        let diagonal = self.diagonal(right_side.len());
        let precondition = |residual: &[f64]| -> Vec<f64> {
            residual
                .iter()
                .zip(&diagonal)
                .map(|(entry, it)| entry / it)
                .collect()
        };
        let mut solution = vec![0.0; right_side.len()];
        let mut residual = right_side.to_vec();
        let mut direction = precondition(&residual);
        let mut squared_norm = dot(&residual, &direction);
        let small_enough = squared_norm * TOLERANCE * TOLERANCE;
        for _ in 0..MOST_STEPS {
            if squared_norm <= small_enough {
                break;
            }
            let product = self.times(&direction);
            let length = squared_norm / dot(&direction, &product);
            for player in 0..solution.len() {
                solution[player] += length * direction[player];
                residual[player] -= length * product[player];
            }
            let next = precondition(&residual);
            let last_squared_norm = std::mem::replace(&mut squared_norm, dot(&residual, &next));
            for (direction, next) in direction.iter_mut().zip(next) {
                *direction = next + *direction * squared_norm / last_squared_norm;
            }
        }
        solution
    }
}
