//! The types that a driver may write.

/// A type that is only its bytes, so a query can fill it and
/// [`program::set_arg`](crate::program::set_arg) can pass it: numbers, pointers, arrays of them, the
/// headers' structs, and any `#[repr(C)]` struct of these that you implement it for.
///
/// # Safety
///
/// Every bit pattern of the type's size, all zeros included, must be a valid value.
#[diagnostic::on_unimplemented(
    message = "a `{Self}` is not one plain value, such as a number, OpenCL vector, handle or array",
    note = "to make a slice or a `Vec` a kernel's argument, call `clSetKernelArg` with `size_and_ptr`",
    note = "to query a list, use `info::vec`, and for text `info::string`",
    note = "in place of a `bool`, a query gives a `cl_bool`, and a kernel takes a `u8` as its `uchar`",
    note = "for a `#[repr(C)]` struct of your own whose fields are plain, implement `info::Plain`"
)]
pub unsafe trait Plain: Copy {
    /// The value whose bits are all 0.
    #[inline]
    fn zeroed() -> Self {
        // SAFETY: the trait's contract makes zeros valid.
        unsafe { core::mem::zeroed() }
    }

    /// The value that an integer of another width stands for, given that as unsigned and as signed.
    #[doc(hidden)]
    fn from_integer(_unsigned: u64, _signed: i64) -> Option<Self> {
        None
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        // SAFETY: an integer has no invalid bits.
        unsafe impl Plain for $type {
            #[inline]
            #[allow(clippy::useless_conversion, clippy::unnecessary_fallible_conversions)]
            fn from_integer(unsigned: u64, signed: i64) -> Option<Self> {
                if Self::MIN == 0 { unsigned.try_into().ok() } else { signed.try_into().ok() }
            }
        }
    )*};
}
integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

// SAFETY: a float has no invalid bits.
unsafe impl Plain for f32 {}
// SAFETY: as for `f32`.
unsafe impl Plain for f64 {}
// SAFETY: an array has only the bits of its elements.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

// SAFETY: a thin raw pointer has no invalid bits.
unsafe impl<T> Plain for *mut T {
    fn from_integer(address: u64, _: i64) -> Option<Self> {
        (address == 0).then(Self::zeroed)
    }
}

// SAFETY: as for `*mut T`.
unsafe impl<T> Plain for *const T {
    fn from_integer(address: u64, _: i64) -> Option<Self> {
        (address == 0).then(Self::zeroed)
    }
}
