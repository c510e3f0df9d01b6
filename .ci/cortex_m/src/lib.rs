//! Reporting from the emulated board.
#![no_std]

#[path = "../../workloads.rs"]
pub mod workloads;

use cortex_m_rt::STACK_PAINT_VALUE;
use cortex_m_semihosting::{debug, hio};

unsafe extern "C" {
    static _stack_start: u32;
    static _stack_end: u32;
}

/// Prints the most bytes of stack that were ever in use, and stops the emulator.
pub fn finish(passed: bool) -> ! {
    let (mut word, top) = (&raw const _stack_end, &raw const _stack_start);
    // SAFETY: the start-up code painted every word between these two symbols.
    while word < top && unsafe { word.read_volatile() } == STACK_PAINT_VALUE {
        word = word.wrapping_add(1);
    }
    let used = top as usize - word as usize;
    // `core::fmt` would add to the flash being measured.
    let digits = [10_000, 1_000, 100, 10, 1].map(|place| b'0' + (used / place % 10) as u8);
    exit(hio::hstdout().and_then(|mut out| out.write_all(&digits)).is_ok() && passed)
}

fn exit(passed: bool) -> ! {
    loop {
        debug::exit(if passed { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(false)
}
