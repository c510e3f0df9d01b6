//! The result of a match.

use core::fmt::{self, Display};
use core::ops::RangeInclusive;

use super::finish::Finish;
use super::statistics::{Figure, Sample, Sum};
use crate::Standing;

/// The result of a [`Match`](super::Match), from the first agent's point of view.
///
/// It displays as `140 wins, 10 draws, 50 losses: 72.5% (95% confidence: 65.4% to 77.9%)`, and
/// adds any unfinished games and any points.
///
/// An unfinished game enters no mean, and widens each interval. With no finished game, a
/// [`Figure`] is `None` and a plain mean is NaN.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MatchReport(Tally<Sample>);

/// One round's part of a report.
pub(crate) type Round = Tally<Sum>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally<Values> {
    /// The games with each [`Standing`], from worst to best.
    standings: [u64; 3],
    repetitions: u64,
    share: Values,
    payoff: Values,
    points: Values,
    lead: Values,
    moves: Values,
}

impl Round {
    /// Adds a game against `rivals`, which is measured by `payoff`.
    pub(crate) fn add_game(
        &mut self,
        ours: Option<Finish>,
        rivals: impl Iterator<Item = Option<Finish>>,
        payoff: Option<f64>,
    ) {
        let theirs = Sum::of(rivals.map(|rival| rival?.points));
        let theirs = (theirs.count > 0.0).then(|| theirs.total / theirs.count);
        self.add(ours, ours.map(|ours| ours.standing), payoff, theirs);
    }

    /// Adds an attempt at a game of one team, which is won by doing better than all of `rivals`.
    pub(crate) fn add_race(
        &mut self,
        ours: Option<Finish>,
        rivals: impl Iterator<Item = Option<Finish>> + Clone,
    ) {
        let standing = rivals.clone().map(|theirs| Finish::race(ours, theirs)).min().flatten();
        let theirs = rivals.filter_map(|rival| rival?.points).reduce(f64::max);
        self.add(ours, standing, standing.map(|standing| standing.share().into()), theirs);
    }

    fn add(
        &mut self,
        ours: Option<Finish>,
        standing: Option<Standing>,
        payoff: Option<f64>,
        rival_points: Option<f64>,
    ) {
        let points = ours.and_then(|ours| ours.points);
        if let Some(standing) = standing {
            self.standings[standing as usize] += 1;
        }
        self.share.add(standing.map(|standing| standing.share().into()));
        self.payoff.add(payoff);
        self.points.add(points);
        self.lead.add(points.zip(rival_points).map(|(ours, theirs)| ours - theirs));
        self.moves.add(ours.and_then(|ours| ours.moves).map(f64::from));
        self.repetitions += u64::from(ours.is_some_and(|ours| ours.moves.is_none()));
    }
}

impl MatchReport {
    pub(crate) fn add(&mut self, round: &Round) {
        let all = &mut self.0;
        all.standings.iter_mut().zip(round.standings).for_each(|(games, more)| *games += more);
        all.repetitions += round.repetitions;
        all.share.add(round.share);
        all.payoff.add(round.payoff);
        all.points.add(round.points);
        all.lead.add(round.lead);
        all.moves.add(round.moves);
    }

    /// The games that the first agent won.
    pub fn wins(&self) -> u64 {
        self.0.standings[Standing::Won as usize]
    }

    /// The games that it drew, or in which it shared first place.
    pub fn draws(&self) -> u64 {
        self.0.standings[Standing::Tied as usize]
    }

    /// Those of the draws that were stopped as play went round in circles.
    pub fn repetitions(&self) -> u64 {
        self.0.repetitions
    }

    /// The games that it lost.
    pub fn losses(&self) -> u64 {
        self.0.standings[Standing::Lost as usize]
    }

    /// The games that the [ply limit](super::Match::ply_limit) left undecided.
    pub fn unfinished(&self) -> u64 {
        self.0.share.sum.missing as u64
    }

    /// The games played, finished or not.
    pub fn games(&self) -> u64 {
        self.wins() + self.draws() + self.losses() + self.unfinished()
    }

    /// The first agent's share of the wins, from 0 to 1, with a draw worth half.
    pub fn share(&self) -> Option<Figure> {
        self.0.share.share()
    }

    /// Its mean points, in a game that counts any.
    pub fn points(&self) -> Option<Figure> {
        self.0.points.mean()
    }

    /// By how much its points exceed the mean of the other teams', or the other agent's in a race.
    pub fn lead(&self) -> Option<Figure> {
        self.0.lead.mean()
    }

    /// The moves that it makes in a game, such as guesses in a puzzle. The interval has no upper
    /// end if a game was unfinished or drawn by repetition.
    pub fn moves(&self) -> Option<Figure> {
        self.0.moves.count()
    }

    /// The value of the [`share`](Self::share).
    pub fn score(&self) -> f64 {
        self.share().map_or(f64::NAN, |share| share.value)
    }

    /// The value of the [`moves`](Self::moves).
    pub fn mean_moves(&self) -> f64 {
        self.moves().map_or(f64::NAN, |moves| moves.value)
    }

    /// The mean of what the match measures. That is the payoff of [`rotate`](super::Match::rotate),
    /// the points where teams play each other for points, and otherwise the [`score`](Self::score).
    pub fn mean(&self) -> f64 {
        self.payoff().map_or(f64::NAN, |payoff| payoff.value)
    }

    /// The 95% confidence interval of the [`mean`](Self::mean). If it is that of the score of two
    /// sides, and lies above one half, the first agent is the stronger.
    pub fn confidence_interval(&self) -> RangeInclusive<f64> {
        self.payoff().map_or(f64::NEG_INFINITY..=f64::INFINITY, |payoff| payoff.interval())
    }

    /// The same for a payoff that is known to lie within `bounds`. It allows for a result that is
    /// too rare to have come up, however far it is from those that did.
    ///
    /// ```
    /// use threeply::agent::{Match, Random};
    /// use threeply::bulls_cows::{BullsCows, Rules};
    /// use threeply::Solo;
    ///
    /// let series = Match::<BullsCows>::new(Rules::MASTERMIND).rounds(10);
    /// let report = series.rotate(&mut [(Solo, &mut Random)], |_: &BullsCows, _| 2.0)?;
    /// assert!(report.confidence_interval_within(0.0..=100.0).contains(&25.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn confidence_interval_within(&self, bounds: RangeInclusive<f64>) -> RangeInclusive<f64> {
        let payoff = self.0.payoff.within(*bounds.start(), *bounds.end());
        payoff.map_or(bounds, |payoff| payoff.interval())
    }

    fn measures_share(&self) -> bool {
        self.0.payoff == self.0.share
    }

    fn payoff(&self) -> Option<Figure> {
        if self.measures_share() { self.share() } else { self.0.payoff.mean() }
    }
}

impl Display for MatchReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LABEL: &str = "95% confidence: ";
        write!(f, "{} wins, {} draws", self.wins(), self.draws())?;
        if self.repetitions() > 0 {
            write!(f, " ({} by repetition)", self.repetitions())?;
        }
        write!(f, ", {} losses", self.losses())?;
        if self.unfinished() > 0 {
            write!(f, ", {} unfinished", self.unfinished())?;
        }
        let Some(payoff) = self.payoff() else { return f.write_str(": no game finished") };
        f.write_str(if self.measures_share() { ": " } else { ": mean payoff " })?;
        payoff.write(f, self.measures_share(), LABEL)?;
        let Some(lead) = self.lead() else { return Ok(()) };
        f.write_str("; lead in points ")?;
        lead.write(f, false, LABEL)
    }
}
