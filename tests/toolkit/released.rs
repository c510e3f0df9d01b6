//! What version 0.1.0 made public. Programs rely on it, so this file must compile as it stands.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use threeply::agent::{Agent, Random, Seat};
use threeply::newton::{Guide, Heuristic, Move};
use threeply::record::Recordable;
use threeply::search::{Engine, Evaluator, Level, Limits, Slot, ThreePly};
use threeply::{Adversarial, Newton, Rng, Side};
use threeply::{agent, bulls_cows, codebreaker, conformance, newton, record, search, solver};

/// Pins each type with its auto traits, `[its other traits]` and `{ its variants and functions }`.
macro_rules! released {
    ($($type:ty [$($trait:path),*] { $($item:ident)* })*) => {$(
        const _: fn() = || {
            fn pin<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + Debug $(+ $trait)*>() {}
            pin::<$type>();
            $(let _ = <$type>::$item;)*
        };
    )*};
}

released! {
    agent::PlayError<Newton> [Error] { NoAgent NoMove }
    agent::Match<Newton> [Clone] { new rounds ply_limit seed opening_plies run }
    agent::Match<threeply::BullsCows> [] { race }
    agent::MatchReport [Copy, Default, Display, Eq] { wins draws losses games score
        confidence_interval }
    agent::Random [Copy, Default] {}
    bulls_cows::Breakdown [Copy, Display, Eq] { secret guess minimum matches }
    bulls_cows::Code [Copy, Display, FromStr, Hash, Ord] { new slots values score }
    bulls_cows::CodeError [Copy, Eq, Error] { Empty NotADigit TooLong NeedsSeparators Repeated }
    bulls_cows::BullsCows [Copy, Display, Eq, FromStr, Hash] { new rules secret breakdown }
    bulls_cows::MoveError [Copy, Eq, Error] { Guess GameOver }
    bulls_cows::View [Copy, Eq, Hash] { rules status }
    bulls_cows::Feedback [Copy, Display, Eq, FromStr, Hash] { Scored Revealed }
    bulls_cows::Move [Copy, Display, Eq, FromStr, Hash] { Guess GiveUp }
    bulls_cows::ParseError [Copy, Eq, Error] { NotAScore NotDigits NotRules NotAPosition Rules
        Secret }
    bulls_cows::Digits [Copy, Display, Eq, FromStr, Hash] { Distinct Repeats }
    bulls_cows::Rules [Copy, Default, Display, Eq, FromStr, Hash] { parse_move parse_secret
        MASTERMIND new slots range secret_digits guess_digits secret_count }
    bulls_cows::RulesError [Copy, Eq, Error] { Slots Range Unguessable }
    bulls_cows::Score [Copy, Display, FromStr, Hash, Ord] { new bulls cows }
    codebreaker::Candidates<'static> [Clone] { new }
    codebreaker::Row [Copy, Eq, Hash] { new guess score }
    codebreaker::ParseStrategyError [Copy, Eq, Error] {}
    codebreaker::Strategy [Copy, Display, Eq, FromStr, Hash] { Consistent Minimax ExpectedSize
        Entropy MostParts Optimal ALL supports }
    codebreaker::Adversary [Clone, Eq, Hash] { new rules secrets }
    codebreaker::AdversaryRules [Copy, Default, Eq, Hash] { new }
    codebreaker::Batch [Clone] { new scores rate }
    codebreaker::Codebreaker [Clone, Default, Eq] { new rules rows has_won record undo correct
        candidates count rate suggest hint }
    codebreaker::Count [Copy, Display, Eq] { Exactly AtLeast }
    codebreaker::Hint [Copy, Eq] {}
    codebreaker::Error [Clone, Eq, Error] { Code NoSuchRow Contradiction Unsupported TooManySecrets
        TooHard Cancelled }
    codebreaker::ParseTreeError [Copy, Eq, Error] { Rules TooManySecrets Guess TooDeep Unfinished
        Surplus }
    codebreaker::Guesser [Clone] { new }
    codebreaker::Progress [Copy] {}
    codebreaker::Rating [Clone, Eq] { parts can_win largest expected_size entropy }
    codebreaker::ReplayError [Copy, Eq, Error] {}
    codebreaker::Tree [Clone, Display, Eq] { graphviz compact from_compact new rules histogram total
        worst guess check }
    conformance::Law [Copy, Display, Eq] { StartIsDeterministic PlayIsDeterministic
        RandomMoveIsDeterministic RandomMoveIsLegal RefusalChangesNothing NoMoveAfterEnd
        LegalMovesAreAccepted LegalMovesAreDistinct LegalMovesAreComplete LegalMovesKeepOrder
        DistinctMovesSuffice WinningMoveIsExact ViewIsPosition EqualPositionsShareKey
        KeysTellPositionsApart RecordsLoad }
    conformance::Violation<Newton> [Error] { law seed moves culprit }
    conformance::Conformance<Newton> [Clone] { new playouts ply_limit seed check check_adversarial
        check_records }
    newton::Heuristic [Copy, Default] {}
    newton::MoveError [Copy, Eq, Error] { ColumnFull GameOver }
    newton::Newton [Copy, Default, Display, Eq, FromStr, Hash] { new from_moves rules piece top
        winning_line losing_line picture from_picture }
    newton::Cell [Copy, Eq, Hash] {}
    newton::Column [Copy, Display, Hash, Ord] { One Two Three Four Five ALL new number }
    newton::Row [Copy, Display, Hash, Ord] { new number }
    newton::Guide [Copy, Default] {}
    newton::Direction [Copy, Hash, Ord] { Row Column Falling Rising }
    newton::Line [Copy, Display, Eq, Hash] { owner direction cells }
    newton::Move [Copy, Display, Eq, FromStr, Hash] { Drop Rotate column parse_list }
    newton::MoveListError [Copy, Eq, Error] {}
    newton::ParseMoveError [Copy, Eq, Error] { Empty MissingColumn NoSuchColumn NotAMove }
    newton::ParsePositionError [Copy, Eq, Error] { Height Symbol Floating Unreachable MissingTurn }
    newton::Rules [Copy, Default, Display, Eq, FromStr, Hash] { new rows }
    newton::RulesError [Copy, Eq, Error] { Rows NotRules }
    record::RecordError [Clone, Eq, Error] { line kind }
    record::RecordErrorKind [Clone, Display, Eq] { Expected Version Start TooManyMoves TooLong
        Unwritable }
    record::Record<Newton> [Clone, Eq, FromStr] { new start position moves play undo redo replay
        to_text }
    search::Engine<Newton, Heuristic, Vec<Slot>> [Clone] { new with_table clear }
    search::Estimate [Copy, Default, Hash, Ord] { new get }
    search::Level [Copy, Default, Display, FromStr, Hash, Ord] { Easy Normal Hard }
    search::ParseLevelError [Copy, Eq, Error] {}
    search::Limits [Copy, Default] { new depth nodes time }
    search::Report<Move> [Copy, Eq] { best_move score principal_variation depth nodes is_solved }
    search::Score [Copy, Display, Hash, Ord] { Win Loss Estimate }
    search::Slot [Copy] { EMPTY }
    search::Choice<Move> [Copy, Eq] { best_move score sequences }
    search::ThreePly<Heuristic> [Copy, Default] { new }
    solver::Progress [Copy, Default, Eq] {}
    solver::Flaw [Copy, Eq, Error] { Unanswered IllegalMove NotWon Cycle Leftover }
    solver::RestoreError [Copy, Eq, Error] {}
    solver::ExportError [Copy, Eq, Error] { NotProved Forgotten }
    solver::ParseProofError [Copy, Eq, Error] { NotAProof Version Position CutShort }
    solver::Proof<Newton> [Clone, Eq] { position winner check to_bytes from_bytes }
    solver::MemoryError [Copy, Eq, Error] { TooLittle Unavailable }
    solver::Prover<Newton, Guide> [] { checkpoint restore export new clear }
    solver::Report<Move> [Copy, Eq] { verdict nodes }
    solver::Verdict<Move> [Copy, Display, Eq, Hash] { Win Loss Draw Unknown best_move }
    threeply::Key [Copy, Eq, Hash] { new }
    threeply::BullsCows [] {}
    threeply::Outcome<Side> [Copy, Eq, Hash] { Win Loss Draw winner }
    threeply::Side [Copy, Display, Eq, Hash] { X O opponent }
    threeply::Solo [Copy, Default, Eq, Hash] {}
    threeply::Status<Side> [Copy, Eq, Hash] { Turn Over turn outcome is_over }
    threeply::Newton [] {}
    threeply::Rng [Clone, Eq] { new }
}

#[cfg(feature = "newton-book")]
released! {
    newton::Perfect [] { new }
    newton::PerfectError [Copy, Eq, Error] { NotProved Memory }
}

/// What cannot be named without calling it. Nothing here runs, so nothing is compiled to code.
#[expect(dead_code)]
fn generic_items<G: threeply::Game + Adversarial + Recordable, E: Evaluator<G> + Clone>(
    (mut game, rules, view): (G, &G::Rules, &G::View),
    (evaluator, mut player): (E, impl Agent<G>),
    (mv, rng): (G::Move, &mut Rng),
) {
    let _ = (G::start(rules, rng), game.status(), game.view(Side::X), G::random_move(view, rng));
    let _ = (game.legal_moves(), game.distinct_moves(), game.winning_move(), game.key());
    let _ = (G::move_kind, evaluator.evaluate(&game), rng.choose(0..1));
    let _ = (G::NAME, game.start_text(), G::parse_start(""), G::parse_moves(""));
    let _: [usize; 2] = [record::MAX_MOVES, record::MAX_BYTES];

    let played: Result<G::Feedback, G::Error> = game.play(mv);
    let _ = (player.choose(view, rng), played.map(|told| player.observe(mv, &told)));
    player.reset();
    let seats: &mut [Seat<'_, G>] = &mut [(Side::X, &mut player), (Side::O, &mut Random)];
    let _ = agent::play(&mut game, seats, 1, rng);
    let _ = agent::play_with(&mut game, seats, 1, rng, |_, _| {});

    let (three_ply, mut engine) =
        (ThreePly::new(evaluator.clone()), Engine::new(evaluator.clone()));
    let _ = (three_ply.choose(&game, rng), three_ply.score_moves(&game));
    let limits: Limits<fn() -> bool> = Limits::new().stop_when(|| false);
    let _ = (engine.choose(&game, limits, rng), engine.analyze(&game, limits, |_| {}));
    let _ = engine.analyze_moves(&game, limits);
    let _ = (engine.into_agent(limits), Level::Easy.agent(Engine::new(evaluator.clone())));

    let prover = solver::Prover::new(evaluator, 0);
    let _ = prover.map(|mut prover| prover.prove(&game, 1, |_| ControlFlow::Break(())));
    let _ = conformance::Conformance::<Newton>::new(Default::default()).also_try([]);
    let _ = Newton::default().picture_with(|_, symbol| symbol);

    let (strategy, cancel) = (codebreaker::Strategy::Optimal, |_| ControlFlow::Break(()));
    let _ = codebreaker::Codebreaker::default().suggest_with_progress(strategy, cancel);
    let _ = codebreaker::Tree::with_progress(Default::default(), strategy, cancel);
}

/// A borrowed evaluator or table may be taken to live less long than it does.
#[allow(dead_code)]
fn lifetimes_shorten<'short, 'long: 'short, E>(
    engine: &'short Engine<Newton, &'long E, &'long mut [Slot]>,
    prover: &'short solver::Prover<Newton, &'long E>,
    three_ply: &'short ThreePly<&'long E>,
    limits: &'short Limits<&'long E>,
) {
    let _: &Engine<Newton, &'short E, &'short mut [Slot]> = engine;
    let _: &solver::Prover<Newton, &'short E> = prover;
    let _: &ThreePly<&'short E> = three_ply;
    let _: &Limits<&'short E> = limits;
}
