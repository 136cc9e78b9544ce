//! A mean with its standard error.

#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    samples: usize,
    sum: f64,
    sum_of_squares: f64,
}

impl Estimate {
    /// By how much one move beats another, world by world. The luck of a world is in both, and cancels.
    pub fn of_lead(one: &[f64], other: &[f64]) -> Estimate {
        let mut lead = Estimate::default();
        for (one, other) in one.iter().zip(other) {
            lead.add(one - other);
        }
        lead
    }

    pub fn add(&mut self, sample: f64) {
        self.samples += 1;
        self.sum += sample;
        self.sum_of_squares += sample * sample;
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.samples.max(1) as f64
    }

    pub fn error(&self) -> f64 {
        let count = self.samples as f64;
        let squares = (self.sum_of_squares - self.sum * self.mean()).max(0.0);
        match self.samples {
            0 | 1 => f64::INFINITY,
            _ => (squares / (count - 1.0) / count).sqrt(),
        }
    }
}

pub(crate) fn in_hundredths(points: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (points * 100.0).round() / 100.0 + 0.0
}
