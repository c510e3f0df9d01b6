//! Floating-point arithmetic that `core` lacks.

/// Both are correctly rounded, but that of `std` is one instruction, and can be vectorised, where
/// `libm`'s is a call.
#[inline(always)]
pub(crate) fn sqrt(number: f32) -> f32 {
    #[cfg(feature = "std")]
    return number.sqrt();
    #[cfg(not(feature = "std"))]
    libm::sqrtf(number)
}
