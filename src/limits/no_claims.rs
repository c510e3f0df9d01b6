//! Without `std` there are no threads to keep apart, and there may be no atomics.

use core::convert::Infallible;
use core::marker::PhantomData;

/// No value of this type exists, so the code that would use one is compiled away.
#[derive(Clone, Copy)]
pub(crate) struct Claims<'a>(Infallible, PhantomData<&'a ()>);

impl Claims<'_> {
    pub fn claim(&self, _: u64) {}

    pub fn release(&self, _: u64) {}

    pub fn is_taken(&self, _: u64) -> bool {
        match self.0 {}
    }
}
