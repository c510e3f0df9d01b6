//! Newton with a learnt model of 16 KiB.
#![no_std]
#![no_main]

use cortex_m_firmware::{finish, workloads};

#[cortex_m_rt::entry]
fn main() -> ! {
    finish(workloads::newton_model())
}
