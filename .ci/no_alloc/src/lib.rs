//! A static library with its own panic handler and no allocator. It stops building if `threeply`
//! or a dependency pulls in `std` or `alloc`, which `--no-default-features` alone would not show.
#![no_std]

#[path = "../../workloads.rs"]
mod workloads;

use threeply::{Rng, search::Slot};

unsafe extern "C" {
    safe fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    abort()
}

/// The entry point of the C program that the library is linked into.
#[unsafe(no_mangle)]
extern "C" fn main() -> core::ffi::c_int {
    let rng = &mut Rng::new(1);
    let passed = workloads::bulls_and_cows(rng)
        && workloads::newton_three_ply(rng)
        && workloads::newton_deep(&mut [Slot::EMPTY; 1024], rng)
        && workloads::newton_model()
        && workloads::break_a_code(rng);
    (!passed).into()
}
