//! Vector code, each routine beside the safe twin that it is tested against.
//! This is the only module that may use `unsafe`.
#![allow(unsafe_code)]

pub(crate) mod bytes;
pub(crate) mod network;
#[cfg(feature = "alloc")]
mod prefetch;
#[cfg(feature = "alloc")]
pub(crate) mod scorer;

#[cfg(feature = "alloc")]
pub(crate) use prefetch::prefetch;
