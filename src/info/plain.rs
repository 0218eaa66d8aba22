//! The types that a driver may write.

/// A type that a query can fill: numbers, pointers, arrays of them, the headers' structs, and
/// any `#[repr(C)]` struct of these that you implement it for.
///
/// # Safety
///
/// Every bit pattern of the type's size, all zeros included, must be a valid value.
pub unsafe trait Plain: Copy {
    /// The value whose bits are all 0.
    #[inline]
    fn zeroed() -> Self {
        // SAFETY: the trait's contract makes zeros valid.
        unsafe { core::mem::zeroed() }
    }

    /// The value that an integer of another width stands for, given both ways to read that.
    #[doc(hidden)]
    fn from_integer(_unsigned: u64, _signed: i64) -> Option<Self> {
        None
    }
}

macro_rules! plain {
    ($($generics:tt $($type:ty),* => |$unsigned:tt, $signed:tt| $body:expr;)*) => {$($(
        plain!($generics $type, $unsigned, $signed, $body);
    )*)*};
    ([$($generics:tt)*] $type:ty, $unsigned:tt, $signed:tt, $body:expr) => {
        // SAFETY: numbers and thin raw pointers have no invalid bits, nor have arrays of them.
        unsafe impl<$($generics)*> Plain for $type {
            #[inline]
            #[allow(clippy::useless_conversion, clippy::unnecessary_fallible_conversions)]
            fn from_integer($unsigned: u64, $signed: i64) -> Option<Self> { $body }
        }
    };
}

plain! {
    [] u8, u16, u32, u64, u128, usize => |unsigned, _| unsigned.try_into().ok();
    [] i8, i16, i32, i64, i128, isize => |_, signed| signed.try_into().ok();
    [] f32, f64 => |_, _| None;
    [T] *mut T, *const T => |address, _| (address == 0).then(Self::zeroed);
    [T: Plain, const N: usize] [T; N] => |_, _| None;
}
