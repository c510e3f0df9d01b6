//! Both games and the three-ply search.
#![no_std]
#![no_main]

use cortex_m_firmware::{finish, workloads};
use threeply::Rng;

#[cortex_m_rt::entry]
fn main() -> ! {
    let rng = &mut Rng::new(core::hint::black_box(1));
    finish(workloads::bulls_and_cows(rng) && workloads::newton_three_ply(rng))
}
