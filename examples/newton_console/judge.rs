//! The evaluator behind hints and the computer's best play.

use threeply::Newton;
use threeply::learn::Model;
use threeply::newton::{Guide, Rules};
use threeply::search::Evaluator;

/// Written by `learn newton --games 3000000`, for the board of eight rows.
static MODEL: &[u8] = include_bytes!("newton.model");

/// The learnt model, or `Guide` on a board that the model was not trained for.
pub fn strongest(rules: Rules) -> impl Evaluator<Newton> + Sync + 'static {
    let model = Model::<Newton>::new(MODEL, &rules).ok();
    move |game: &Newton| match &model {
        Some(model) => model.evaluate(game),
        None => Guide.evaluate(game),
    }
}
