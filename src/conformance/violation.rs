//! The laws, and the report of a broken one.

use alloc::vec::Vec;
use core::fmt::{self, Debug, Display};

use crate::Game;

/// A law of the traits. It displays as what a game must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Law {
    /// `start` depends only on the rules and the generator.
    StartIsDeterministic,
    /// `play` depends only on the position and the move.
    PlayIsDeterministic,
    /// `random_move` depends only on the view and the generator.
    RandomMoveIsDeterministic,
    /// An unfinished game has a `random_move`, and accepts it.
    RandomMoveIsLegal,
    /// A refused move changes nothing.
    RefusalChangesNothing,
    /// A finished game accepts, draws and lists no move.
    NoMoveAfterEnd,
    /// `play` accepts every move in `legal_moves`.
    LegalMovesAreAccepted,
    /// `legal_moves` lists no move twice.
    LegalMovesAreDistinct,
    /// `legal_moves` lists every move that `play` accepts.
    LegalMovesAreComplete,
    /// `legal_moves` always has the same order.
    LegalMovesKeepOrder,
    /// `distinct_moves` is part of `legal_moves`, and reaches the same positions.
    DistinctMovesSuffice,
    /// `winning_move` wins at once, and is `None` only if no move does.
    WinningMoveIsExact,
    /// Both sides' views are the position.
    ViewIsPosition,
    /// Equal positions have equal keys.
    EqualPositionsShareKey,
    /// Unequal positions have unequal keys.
    KeysTellPositionsApart,
    /// A saved record loads as it was.
    RecordsLoad,
    /// `safe_moves` reaches just the positions that do not lose at once or to the reply.
    SafeMovesAreExact,
    /// No win can be forced sooner than `soonest_win` says.
    NoWinIsSooner,
    /// `plies_left` is above zero while the game goes on, and each move lowers it.
    PliesLeftCountDown,
    /// Positions that share a `symmetric_key` play alike.
    SymmetricPositionsPlayAlike,
    /// `imagine` depends only on the view, the memory and the generator.
    ImagineIsDeterministic,
    /// `imagine` gives a position with the same player to move, who has the same view.
    ImaginedViewIsSame,
    /// `list_moves` gives just the legal moves or none, always in the same order.
    ListedMovesAreExact,
    /// `sample_move` is legal in the position, and in those imagined from its view.
    SampledMoveIsLegal,
    /// Some random game ends, or the laws about ends could not be checked.
    SomeGameEnds,
    /// `players` lists nobody, or else the same players throughout, once each, and every mover.
    PlayersAreListedOnce,
    /// `team` names a player who is on that team.
    TeamsAreNamedByMembers,
    /// Partners have the same `standing` and `final_points`.
    PartnersShareResult,
    /// `standing` is given just when the game is over, and agrees with its outcome.
    StandingsFitOutcome,
    /// A player has at least the `final_points` of any with a worse standing.
    WinnersHaveMostPoints,
    /// `points_so_far` is given always or never, and `final_points` to all players or to none.
    PointsAreAlwaysOrNever,
    /// An adversarial game has two teams, whose standings are just those of the outcome.
    SidesAreOpposed,
}

impl Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StartIsDeterministic => "`start` must depend only on the rules and the generator",
            Self::PlayIsDeterministic => "`play` must depend only on the position and the move",
            Self::RandomMoveIsDeterministic => {
                "`random_move` must depend only on the view and the generator"
            }
            Self::RandomMoveIsLegal => "an unfinished game must have a legal `random_move`",
            Self::RefusalChangesNothing => "a refused move must change nothing",
            Self::NoMoveAfterEnd => "a finished game must accept, draw and list no move",
            Self::LegalMovesAreAccepted => "`play` must accept every move in `legal_moves`",
            Self::LegalMovesAreDistinct => "`legal_moves` must list no move twice",
            Self::LegalMovesAreComplete => "`legal_moves` must list every move that `play` accepts",
            Self::LegalMovesKeepOrder => "`legal_moves` must always have the same order",
            Self::DistinctMovesSuffice => {
                "`distinct_moves` must be part of `legal_moves` and reach the same positions"
            }
            Self::WinningMoveIsExact => "`winning_move` must give a win just when there is one",
            Self::ViewIsPosition => "the view of an adversarial game must be its position",
            Self::EqualPositionsShareKey => "equal positions must have equal keys",
            Self::KeysTellPositionsApart => "unequal positions must have unequal keys",
            Self::SafeMovesAreExact => {
                "`safe_moves` must be the distinct moves that lose neither at once nor to the reply"
            }
            Self::NoWinIsSooner => "no win may be forced sooner than `soonest_win` says",
            Self::PliesLeftCountDown => {
                "`plies_left` must fall with each move, and last to the end"
            }
            Self::SymmetricPositionsPlayAlike => {
                "positions that share a `symmetric_key` must play alike"
            }
            Self::RecordsLoad => "a saved record must load as it was",
            Self::ImagineIsDeterministic => {
                "`imagine` must depend only on the view, the memory and the generator"
            }
            Self::ImaginedViewIsSame => {
                "`imagine` must give a position with the same mover and the same view"
            }
            Self::ListedMovesAreExact => {
                "`list_moves` must give just the legal moves or none, always in one order"
            }
            Self::SampledMoveIsLegal => "`sample_move` must be legal wherever the view is seen",
            Self::SomeGameEnds => {
                "no random game finished, so no end was checked; if that is right, say `endless()`"
            }
            Self::PlayersAreListedOnce => {
                "`players` must always list the same players once each, and every mover"
            }
            Self::TeamsAreNamedByMembers => "`team` must name a player who is on that team",
            Self::PartnersShareResult => "partners must have the same standing and final points",
            Self::StandingsFitOutcome => "`standing` must agree with the game's status",
            Self::WinnersHaveMostPoints => "a winner must have at least the points of any loser",
            Self::PointsAreAlwaysOrNever => {
                "points must be given to every player or to none, and `points_so_far` always or never"
            }
            Self::SidesAreOpposed => "an adversarial game must have two opposed sides",
        })
    }
}

/// A law that one position breaks, with the move that shows it if one does.
pub(super) struct Breach<Move> {
    pub law: Law,
    pub culprit: Option<Move>,
}

pub(super) type Verdict<G> = Result<(), Breach<<G as Game>::Move>>;

pub(super) fn require<Move>(
    holds: bool,
    law: Law,
    culprit: Option<Move>,
) -> Result<(), Breach<Move>> {
    if holds { Ok(()) } else { Err(Breach { law, culprit }) }
}

/// A broken law, and how to reach the position that breaks it: start the game with
/// `Rng::new(seed)` and play the moves.
pub struct Violation<G: Game> {
    pub(super) breach: Breach<G::Move>,
    pub(super) seed: u64,
    pub(super) moves: Vec<G::Move>,
}

impl<G: Game> Violation<G> {
    /// The law.
    pub fn law(&self) -> Law {
        self.breach.law
    }

    /// The seed of the generator given to [`Game::start`].
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A shortest list of moves from that start to a position that breaks the law.
    ///
    /// Shorter lists are searched in order of length, up to 200,000 positions. If that does not
    /// settle it, no run of moves can be left out of the list, unless it has hundreds.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The move that is mishandled in that position, if the law is about one.
    pub fn culprit(&self) -> Option<G::Move> {
        self.breach.culprit
    }
}

impl<G: Game> Display for Violation<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.law() == Law::SomeGameEnds {
            return Display::fmt(&self.law(), f);
        }
        write!(f, "{}: broken with seed {} after {:?}", self.law(), self.seed, self.moves)?;
        self.culprit().map_or(Ok(()), |mv| write!(f, ", by the move {mv:?}"))
    }
}

/// The same as `Display`, because this is what a failing test prints.
impl<G: Game> Debug for Violation<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl<G: Game> core::error::Error for Violation<G> {}
