//! The equations of a rating, which are those of points on a line that are joined by springs.

/// The rest of the force, against what was asked for, at which a solution is good enough.
const TOLERANCE: f64 = 1e-9;
/// Only a long chain of players who each know two others comes near it.
const MOST_STEPS: usize = 1000;

pub(super) struct Springs {
    /// That of the spring which holds each point to its place.
    pub anchor: f64,
    /// Two points, and the stiffness of the spring between them.
    pub between: Vec<(usize, usize, f64)>,
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

impl Springs {
    /// The force on each point that it takes to move them so.
    fn forces(&self, moves: &[f64]) -> Vec<f64> {
        let mut forces: Vec<f64> = moves.iter().map(|it| it * self.anchor).collect();
        for &(one, other, stiffness) in &self.between {
            let force = (moves[one] - moves[other]) * stiffness;
            forces[one] += force;
            forces[other] -= force;
        }
        forces
    }

    /// How stiffly each of so many points is held while all the others stay put.
    pub fn stiffness(&self, points: usize) -> Vec<f64> {
        let mut sums = vec![self.anchor; points];
        for &(one, other, stiffness) in &self.between {
            sums[one] += stiffness;
            sums[other] += stiffness;
        }
        sums
    }

    /// How far these forces move each point. The method of conjugate gradients needs no matrix,
    /// so the work grows with the springs, and not with the square of the points.
    pub fn moves(&self, forces: &[f64]) -> Vec<f64> {
        let stiffness = self.stiffness(forces.len());
        let guess = |rest: &[f64]| -> Vec<f64> {
            rest.iter()
                .zip(&stiffness)
                .map(|(force, it)| force / it)
                .collect()
        };
        let mut moves = vec![0.0; forces.len()];
        let mut rest = forces.to_vec();
        let mut direction = guess(&rest);
        let mut strain = dot(&rest, &direction);
        let small_enough = strain * TOLERANCE * TOLERANCE;
        for _ in 0..MOST_STEPS {
            if strain <= small_enough {
                break;
            }
            let answer = self.forces(&direction);
            let length = strain / dot(&direction, &answer);
            for point in 0..moves.len() {
                moves[point] += length * direction[point];
                rest[point] -= length * answer[point];
            }
            let next = guess(&rest);
            let last_strain = std::mem::replace(&mut strain, dot(&rest, &next));
            for (direction, next) in direction.iter_mut().zip(next) {
                *direction = next + *direction * strain / last_strain;
            }
        }
        moves
    }
}
