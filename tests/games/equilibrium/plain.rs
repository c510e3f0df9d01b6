//! The signalling games written out by hand, and solved by brute force.

use super::signals::{Rules, View};

/// One way for a game to go.
struct Line {
    /// X's payoff, times the chance of the deal and the roll.
    payoff: f64,
    /// Each seat's views, by their place in `Plain::views`, and the moves that it made in them.
    moves: [Vec<(usize, u8)>; 2],
}

#[derive(Default)]
pub struct Plain {
    views: [Vec<View>; 2],
    lines: Vec<Line>,
}

impl Plain {
    pub fn new(rules: Rules) -> Self {
        let mut plain = Self::default();
        for secrets @ [x, o] in rules.deals() {
            for (first, lie) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let lies = 1.0 / f64::from(rules.sides(first));
                let chance = if lie == 1 { lies } else { 1.0 - lies } / 5.0;
                for line in [&[0, 0][..], &[0, 1], &[1, 0], &[1, 1], &[2]] {
                    if line[0] >= 2 + o {
                        continue;
                    }
                    let views = [
                        View { plies: 0, own: vec![x], heard: 0, moves: 2 },
                        View { plies: 1, own: vec![o], heard: first ^ lie, moves: 2 + o },
                        View { plies: 2, own: vec![x, first], heard: line[0], moves: 2 },
                    ];
                    let moves = [&[first], line].concat();
                    plain.add(
                        chance * f64::from(rules.payoff(secrets, &moves)),
                        views.into_iter().zip(moves),
                    );
                }
            }
        }
        plain
    }

    fn add(&mut self, payoff: f64, turns: impl Iterator<Item = (View, u8)>) {
        let mut moves = [Vec::new(), Vec::new()];
        for (view, mv) in turns {
            let seat = usize::from(view.plies % 2);
            if !self.views[seat].contains(&view) {
                self.views[seat].push(view.clone());
            }
            moves[seat]
                .push((self.views[seat].iter().position(|known| *known == view).unwrap(), mv));
        }
        self.lines.push(Line { payoff, moves });
    }

    /// For every way to fix a move in each of `seat`'s views, whether it lets each line happen.
    fn pure_strategies(&self, seat: usize) -> Vec<Vec<f64>> {
        let mut all = vec![Vec::new()];
        for view in &self.views[seat] {
            let longer = |fixed: &Vec<u8>| {
                (0..view.moves).map(|mv| [&fixed[..], &[mv]].concat()).collect::<Vec<_>>()
            };
            all = all.iter().flat_map(longer).collect();
        }
        all.iter().map(|fixed| self.reach(seat, |view, mv| f64::from(fixed[view] == mv))).collect()
    }

    fn reach(&self, seat: usize, probability: impl Fn(usize, u8) -> f64) -> Vec<f64> {
        let reach = |line: &Line| {
            line.moves[seat].iter().map(|&(view, mv)| probability(view, mv)).product()
        };
        self.lines.iter().map(reach).collect()
    }

    fn payoff(&self, x: &[f64], o: &[f64]) -> f64 {
        self.lines.iter().zip(x).zip(o).map(|((line, x), o)| line.payoff * x * o).sum()
    }

    /// X's payoff when O does its best against `weight`, when both follow it, and when X does its best.
    pub fn measure(&self, weight: impl Fn(&View, u8) -> f64) -> [f64; 3] {
        let probability = |view: &View, mv| {
            weight(view, mv) / (0..view.moves).map(|mv| weight(view, mv)).sum::<f64>()
        };
        let [x, o] = [0, 1]
            .map(|seat| self.reach(seat, |view, mv| probability(&self.views[seat][view], mv)));
        let least =
            self.pure_strategies(1).iter().map(|o| self.payoff(&x, o)).fold(f64::MAX, f64::min);
        let most =
            self.pure_strategies(0).iter().map(|x| self.payoff(x, &o)).fold(f64::MIN, f64::max);
        [least, self.payoff(&x, &o), most]
    }

    /// The value of the matrix of pure strategies, by the simplex method.
    pub fn value(&self) -> f64 {
        // With every payoff made positive, O maximises the sum of weights that hold X to 1.
        const SHIFT: f64 = 6.0;
        let (xs, os) = (self.pure_strategies(0), self.pure_strategies(1));
        let row =
            |x: &Vec<f64>| os.iter().map(|o| self.payoff(x, o) + SHIFT).chain([1.0]).collect();
        let mut rows: Vec<Vec<f64>> = xs.iter().map(row).collect();
        let (goal, last) = (rows.len(), os.len());
        rows.push([vec![-1.0; last], vec![0.0]].concat());
        while let Some(column) = (0..last).find(|&column| rows[goal][column] < -1e-11) {
            let ratio = |row: usize| rows[row][last] / rows[row][column];
            let limiting = (0..goal).filter(|&row| rows[row][column] > 1e-9);
            let pivot = limiting.min_by(|&a, &b| ratio(a).total_cmp(&ratio(b))).unwrap();
            let size = std::mem::replace(&mut rows[pivot][column], 1.0);
            let scaled: Vec<_> = rows[pivot].iter().map(|entry| entry / size).collect();
            for row in &mut rows {
                let factor = std::mem::take(&mut row[column]);
                row.iter_mut().zip(&scaled).for_each(|(entry, scaled)| *entry -= factor * scaled);
            }
            rows[pivot] = scaled;
        }
        1.0 / rows[goal][last] - SHIFT
    }
}
