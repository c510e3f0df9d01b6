//! Numbers as seven bits to a byte, lowest first, with the top bit set on all but the last (LEB128).

#[cfg(feature = "std")]
pub(crate) fn write(bytes: &mut alloc::vec::Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Takes one number from the front of `bytes`, or `None` if they end inside it.
/// A number past 64 bits comes out as a huge one, never as a small one.
#[inline]
pub(crate) fn read(bytes: &mut &[u8]) -> Option<u64> {
    let digits;
    (digits, *bytes) = bytes.split_at(bytes.iter().position(|&byte| byte < 0x80)? + 1);
    let push = |number: u64, &byte: &u8| number.saturating_mul(0x80) | u64::from(byte & 0x7f);
    Some(digits.iter().rev().fold(0, push))
}
