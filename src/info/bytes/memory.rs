//! Memory for a driver to write to. It is zeroed, and aligned to 8 bytes at least, because
//! drivers store through typed pointers.

use super::plain::Plain;
use crate::{CL_OUT_OF_HOST_MEMORY, Error, c_void, size_t};
use alloc::vec::Vec;
use core::mem;

/// The largest value that a helper allocates for: 2 GiB. A larger one is [`Error::TooLarge`].
pub const MAX_SIZE: size_t = 1 << 31;

/// Where a driver may write, or why there is no such place.
pub(crate) type Room = Result<*mut c_void, Error>;

/// Refuses a size above [`MAX_SIZE`].
#[inline]
pub(crate) fn check_limit(size: size_t) -> Result<(), Error> {
    (size <= MAX_SIZE).ok_or(Error::TooLarge { capacity: MAX_SIZE, reported: size })
}

/// How many elements of `element` bytes make `size` bytes.
#[inline]
pub(crate) fn count(element: size_t, size: size_t) -> Result<usize, Error> {
    size.is_multiple_of(element).ok_or(Error::PartialElement { element, reported: size })?;
    Ok(size / element.max(1))
}

/// Room for one `T`, or for an integer of either width in its place.
#[repr(C, align(8))]
pub(crate) union Slot<T: Plain> {
    value: T,
    narrow: u32,
    wide: u64,
}

impl<T: Plain> Slot<T> {
    // SAFETY: zeros are valid for every field.
    pub(crate) const ZERO: Self = unsafe { mem::zeroed() };

    #[inline(always)]
    pub(crate) fn value(&self) -> T {
        // SAFETY: any bytes make a `Plain`.
        unsafe { self.value }
    }

    /// The `T` that an integer of `size` bytes in this slot stands for, if there is one.
    pub(crate) fn converted(&self, size: size_t) -> Option<T> {
        // SAFETY: a slot starts zeroed, and any bytes make an integer.
        let (narrow, wide): (u32, u64) = unsafe { (self.narrow, self.wide) };
        match size {
            4 => T::from_integer(narrow.into(), narrow.cast_signed().into()),
            8 => T::from_integer(wide, wide.cast_signed()),
            _ => None,
        }
    }
}

/// Room on the stack, of which only the part offered is zeroed.
pub(crate) type Stack = mem::MaybeUninit<Slot<[u8; 4096]>>;

/// Room on the heap. It is the spare capacity of an empty vector, which then becomes the result.
pub(crate) struct Block<T>(Vec<T>);

impl<T: Plain> Block<T> {
    pub(crate) const EMPTY: Self = Self(Vec::new());

    /// Makes new room for `size` bytes. A driver dictates that size, so failure is an error.
    #[inline]
    pub(crate) fn make_room(&mut self, size: size_t) -> Room {
        check_limit(size)?;
        // Eight more elements leave room to align the start.
        let count: usize = count(size_of::<T>(), size)? + 8;
        *self = Self::EMPTY;
        self.0.try_reserve_exact(count).map_err(|_| Error::Code(CL_OUT_OF_HOST_MEMORY))?;
        // SAFETY: they lie in that capacity.
        Ok(unsafe { libc::memset(self.start().cast(), 0, size) })
    }

    /// The first aligned address, which with any ordinary allocator is the vector's own.
    fn start(&mut self) -> *mut u8 {
        self.0.as_mut_ptr().cast::<u8>().map_addr(|address| address.next_multiple_of(8))
    }

    /// The first `size` bytes of the room, as elements.
    ///
    /// # Safety
    ///
    /// `size` must be 0, or no more than the last call of [`Self::make_room`] succeeded with.
    pub(crate) unsafe fn into_vec(mut self, size: size_t) -> Vec<T> {
        // SAFETY: both ranges lie in the capacity, the room was zeroed, and any bytes make a `Plain`.
        unsafe {
            self.start().copy_to(self.0.as_mut_ptr().cast(), size);
            self.0.set_len(size / size_of::<T>().max(1));
        }
        self.0
    }
}
