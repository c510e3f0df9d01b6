//! Judging positions within a budget.

use crate::game::{Route, after};
use crate::learn::outlook::{Outlook, Values};
use crate::learn::{Describe, Goal};
use crate::limits::{Budget, Stopped};
use crate::{Adversarial, Simulate};

pub(in crate::learn) struct Judge<'a, 'b, V> {
    pub values: &'a V,
    pub outlook: Outlook,
    pub budget: &'a mut Budget<'b>,
    /// A search spends a node on each position. A trainer keeps those for its games.
    pub spends_nodes: bool,
}

impl<V> Judge<'_, '_, V> {
    #[inline]
    pub fn worth<G: Simulate>(&mut self, game: &G, player: G::Player) -> Result<f32, Stopped>
    where
        V: Values<G>,
    {
        self.spend()?;
        Ok(self.outlook.worth(self.values, self.won(game).as_ref().unwrap_or(game), player))
    }

    /// The end of `game`, if it is played for the result and its mover can win at once.
    #[inline]
    pub fn won<G: Simulate>(&self, game: &G) -> Option<G> {
        after(game, (self.outlook.goal != Goal::Points).then(|| immediate_win(game))??)
    }

    /// As [`worth`](Self::worth), but it leaves it to the model to notice that a rival can win at
    /// once, and so may be too high.
    #[inline]
    pub fn hasty_worth<G: Simulate>(&mut self, game: &G, player: G::Player) -> Result<f32, Stopped>
    where
        V: Values<G>,
    {
        if game.status().turn().is_some_and(|mover| game.team(mover) == game.team(player)) {
            return self.worth(game, player);
        }
        self.spend()?;
        Ok(self.outlook.worth(self.values, game, player))
    }

    /// What `mv` is worth to its maker, with whatever dice `game` holds unless they are foreseen.
    #[inline]
    pub fn worth_of_move<G: Describe>(
        &mut self,
        game: &G,
        mover: G::Player,
        mv: G::Move,
    ) -> Result<f32, Stopped>
    where
        V: Values<G>,
    {
        self.spend()?;
        let outcome = self.outlook.outcome(game, mv);
        Ok(outcome.map_or(f32::MIN, |it| self.outlook.worth_of_outcome(self.values, &it, mover)))
    }

    #[inline]
    fn spend(&mut self) -> Result<(), Stopped> {
        if self.spends_nodes { self.budget.spend_node() } else { self.budget.work(1) }
    }
}

#[inline]
pub(in crate::learn) fn immediate_win<G: Simulate>(game: &G) -> Option<G::Move> {
    struct WinningMove<'a, G>(&'a G);

    impl<G: Simulate> Route<G> for WinningMove<'_, G> {
        type Output = Option<G::Move>;

        #[inline]
        fn adversarial(self) -> Self::Output
        where
            G: Adversarial,
        {
            self.0.winning_move()
        }

        fn other(self) -> Self::Output {
            None
        }
    }

    G::route(WinningMove(game))
}
