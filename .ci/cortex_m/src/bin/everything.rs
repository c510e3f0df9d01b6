//! Both games, both searches and the `consistent` code-breaker.
#![no_std]
#![no_main]

use cortex_m_firmware::{finish, workloads};
use threeply::{Rng, search::Slot};

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns this into a safe `&'static mut`.
    static mut TABLE: [Slot; 1024] = [Slot::EMPTY; 1024];

    let rng = &mut Rng::new(core::hint::black_box(1));
    finish(
        workloads::bulls_and_cows(rng)
            && workloads::newton_three_ply(rng)
            && workloads::newton_deep(TABLE, rng)
            && workloads::break_a_code(rng),
    )
}
