//! Memory for a driver to write to. It is zeroed, and aligned to 8 bytes at least, because
//! drivers store through typed pointers.

use crate::{CL_OUT_OF_HOST_MEMORY, Error, c_void, size_t};
use alloc::vec::Vec;
use core::mem::{self, MaybeUninit};

/// The largest value that a helper allocates for: 2 GiB. A larger one is [`Error::TooLarge`].
pub const MAX_SIZE: size_t = 1 << 31;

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
        Slot::ZERO.value()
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

/// How many `T` make `size` bytes.
#[inline]
pub(super) fn count<T>(size: size_t) -> Result<usize, Error> {
    match size_of::<T>() {
        element if size.is_multiple_of(element) => Ok(size / element.max(1)),
        element => Err(Error::PartialElement { element, reported: size }),
    }
}

/// Room for one `T`, or for an integer of either width in its place.
#[repr(C, align(8))]
pub(super) union Slot<T: Plain> {
    value: T,
    pub(super) narrow: u32,
    pub(super) wide: u64,
}

impl<T: Plain> Slot<T> {
    // SAFETY: zeros are valid for every field.
    pub(super) const ZERO: Self = unsafe { mem::zeroed() };

    #[inline(always)]
    pub(super) fn value(&self) -> T {
        // SAFETY: any bytes make a `Plain`.
        unsafe { self.value }
    }
}

/// Room on the stack for a guess of up to 4,096 bytes.
#[repr(C, align(8))]
pub(super) struct Stack<T>([T; 0], MaybeUninit<[u8; 4096]>);

impl<T: Plain> Stack<T> {
    #[inline(always)]
    pub(super) fn uninit() -> Self {
        Self([], MaybeUninit::uninit())
    }

    /// As many zeroed elements as fit in `size` bytes.
    #[inline(always)]
    pub(super) fn zeroed(&mut self, size: size_t) -> &mut [T] {
        let count: usize = size.min(4096).checked_div(size_of::<T>()).unwrap_or(0);
        let start: *mut T = self.1.as_mut_ptr().cast();
        // SAFETY: they lie in the bytes, which the first field aligns. Zeros make a `Plain`.
        unsafe {
            start.write_bytes(0, count);
            core::slice::from_raw_parts_mut(start, count)
        }
    }
}

/// Room on the heap, which becomes the result: the zeroed capacity of an empty vector.
pub(super) struct Block<T>(Vec<T>);

impl<T: Plain> Block<T> {
    pub(super) const EMPTY: Self = Self(Vec::new());

    /// Makes new room for `size` bytes. A driver dictates that size, so failure is an error.
    pub(super) fn room(&mut self, size: size_t) -> Result<*mut c_void, Error> {
        if size > MAX_SIZE {
            return Err(Error::TooLarge { capacity: MAX_SIZE, reported: size });
        }
        // Eight more elements leave room to align the start.
        let count: usize = count::<T>(size)? + 8;
        *self = Self::EMPTY;
        self.0.try_reserve_exact(count).map_err(|_| Error::Code(CL_OUT_OF_HOST_MEMORY))?;
        // SAFETY: the vector has that capacity.
        unsafe { self.0.as_mut_ptr().write_bytes(0, count) };
        Ok(self.start().cast())
    }

    /// The first aligned address, which with any ordinary allocator is the vector's own.
    fn start(&mut self) -> *mut u8 {
        self.0.as_mut_ptr().cast::<u8>().map_addr(|address| address.next_multiple_of(8))
    }

    /// The first `size` bytes of the room, as elements.
    ///
    /// # Safety
    ///
    /// `size` must be 0, or what the last call of [`room`](Self::room) succeeded with.
    pub(super) unsafe fn into_vec(mut self, size: size_t) -> Vec<T> {
        // SAFETY: both ranges lie in the zeroed capacity, and any bytes make a `Plain`.
        unsafe {
            self.start().copy_to(self.0.as_mut_ptr().cast(), size);
            self.0.set_len(size / size_of::<T>().max(1));
        }
        self.0
    }
}
