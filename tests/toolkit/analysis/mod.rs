//! Ratings, balance, reviews and check-ups, against answers that are known.

mod balance;
#[path = "../../common/cases.rs"]
mod cases;
mod check_up;
#[path = "../../../examples/games/nim.rs"]
mod nim;
#[allow(dead_code)]
#[path = "../../../examples/games/pig.rs"]
mod pig;
mod ratings;
mod review;
#[path = "../../common/tic_tac_toe.rs"]
mod tic_tac_toe;

use std::num::NonZeroUsize;

const THREE: NonZeroUsize = NonZeroUsize::new(3).unwrap();
