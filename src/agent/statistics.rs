//! Means, and how far to trust them.

use core::fmt::{self, Display};
use core::ops::RangeInclusive;

/// The standard deviations on each side of the mean that hold 95% of a normal distribution.
pub(crate) const Z_95: f64 = 1.959_964;

/// A measured value with its 95% confidence interval, in which the true value most likely lies.
///
/// It displays with two decimals unless you give a precision, and `{:#}` writes percentages.
///
/// ```
/// use threeply::agent::Figure;
///
/// let figure = Figure { value: 0.725, low: 0.654, high: 0.779 };
/// assert_eq!(format!("{figure:#}"), "72.5% (65.4% to 77.9%)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// The best estimate.
    pub value: f64,
    /// The lower end of the interval. It is infinite if nothing is known of it.
    pub low: f64,
    /// The upper end, which may also be infinite.
    pub high: f64,
}

impl Figure {
    /// The interval as a range.
    pub fn interval(&self) -> RangeInclusive<f64> {
        self.low..=self.high
    }

    /// Writes the figure, with `label` before the interval.
    pub(super) fn write(
        &self,
        f: &mut fmt::Formatter<'_>,
        is_share: bool,
        label: &str,
    ) -> fmt::Result {
        let (scale, sign, digits) = if is_share { (100.0, "%", 1) } else { (1.0, "", 2) };
        let [value, low, high] = [self.value, self.low, self.high].map(|number| number * scale);
        let digits = f.precision().unwrap_or(digits);
        write!(f, "{value:.digits$}{sign} ({label}{low:.digits$}{sign} to {high:.digits$}{sign})")
    }
}

impl Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, f.alternate(), "")
    }
}

/// The values from one round. They share its luck, so together they are one observation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sum {
    pub(crate) total: f64,
    pub(crate) count: f64,
    /// How many values are unknown, as their games were not finished.
    pub(crate) missing: f64,
}

impl Sum {
    pub(crate) fn of(values: impl IntoIterator<Item = Option<f64>>) -> Self {
        let mut sum = Self::default();
        values.into_iter().for_each(|value| sum.add(value));
        sum
    }

    pub(crate) fn add(&mut self, value: Option<f64>) {
        match value {
            Some(value) => (self.total, self.count) = (self.total + value, self.count + 1.0),
            None => self.missing += 1.0,
        }
    }
}

/// The mean of the values in independent rounds, which need not be of one size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Sample {
    pub(crate) sum: Sum,
    rounds: f64,
    /// The sums of each round's total², total × count and count².
    products: [f64; 3],
    /// The least and the greatest mean of a round.
    extremes: Option<(f64, f64)>,
}

impl Sample {
    pub(crate) fn add(&mut self, Sum { total, count, missing }: Sum) {
        self.sum.missing += missing;
        if count == 0.0 {
            return;
        }
        (self.sum.total, self.sum.count) = (self.sum.total + total, self.sum.count + count);
        self.rounds += 1.0;
        let [totals, both, counts] = self.products;
        self.products = [totals + total * total, both + total * count, counts + count * count];
        let mean = total / count;
        let (least, most) = self.extremes.unwrap_or((mean, mean));
        self.extremes = Some((least.min(mean), most.max(mean)));
    }

    /// The mean of values from 0 to 1.
    pub(crate) fn share(&self) -> Option<Figure> {
        self.within(0.0, 1.0)
    }

    /// The mean of values that are known to lie from `least` to `most`.
    pub(crate) fn within(&self, least: f64, most: f64) -> Option<Figure> {
        let Figure { value, low, high } = self.figure(least, most, Z_95)?;
        Some(Figure { value, low: low.max(least), high: high.min(most) })
    }

    /// The mean of values with no known bounds. If all rounds were alike, another is allowed to
    /// differ by their own size, or by 1.
    pub(crate) fn mean(&self) -> Option<Figure> {
        self.unbounded(self.extremes?.1.abs().max(1.0))
    }

    /// The mean of counts, such as a game's moves. One that is missing could be any size.
    pub(crate) fn count(&self) -> Option<Figure> {
        let mean = self.unbounded(1.0)?;
        let high = if self.sum.missing > 0.0 { f64::INFINITY } else { mean.high };
        Some(Figure { low: mean.low.max(0.0), high, ..mean })
    }

    /// The extremes so far stand in for the bounds, with `slack` each way if they are the same.
    fn unbounded(&self, slack: f64) -> Option<Figure> {
        let (least, most) = self.extremes?;
        let slack = if most - least > most.abs() * f64::from(f32::EPSILON) { 0.0 } else { slack };
        self.figure(least - slack, most + slack, student_95(self.rounds))
    }

    /// As in the Agresti–Coull interval, about two rounds are added at each bound, so that a short
    /// or one-sided sample claims no certainty. The missing values may then be at either bound.
    fn figure(&self, least: f64, most: f64, deviations: f64) -> Option<Figure> {
        self.extremes?;
        let Sum { total, count, missing } = self.sum;
        let (added, size) = (Z_95 * Z_95 / 2.0, count / self.rounds);
        let weight = count + 2.0 * added * size;
        let centre = (total + added * size * (least + most)) / weight;

        let [totals, both, counts] = self.products;
        let real_squares = (totals - 2.0 * centre * both + centre * centre * counts).max(0.0);
        let square = |bound: f64| added * size * size * (bound - centre) * (bound - centre);
        let margin = deviations * libm::sqrt(real_squares + square(least) + square(most)) / weight;

        let end = |known: f64, bound: f64| (known * count + bound * missing) / (count + missing);
        let (value, low, high) =
            (total / count, end(centre - margin, least), end(centre + margin, most));
        Some(Figure { value, low: low.min(value), high: high.max(value) })
    }
}

/// The two-sided 95% point of Student's t for the mean of this many observations. From four on,
/// Fisher's series is within 1% of it.
pub(crate) fn student_95(observations: f64) -> f64 {
    match observations - 1.0 {
        ..1.0 => f64::INFINITY,
        1.0 => 12.706,
        2.0 => 4.303,
        freedom => Z_95 + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom,
    }
}
