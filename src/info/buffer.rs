//! Memory for a driver to write to: zeroed, aligned and fallibly allocated.

use crate::{CL_OUT_OF_HOST_MEMORY, Error, c_void, size_t};
use alloc::alloc::{Layout, alloc, alloc_zeroed};
use alloc::vec::Vec;
use core::ptr;

/// The largest value that a helper allocates for: 2 GiB. A larger one is [`Error::TooLarge`].
pub const MAX_SIZE: size_t = 1 << 31;

pub const OUT_OF_MEMORY: Error = Error::Code(CL_OUT_OF_HOST_MEMORY);

/// Drivers store through typed pointers, so even a buffer of bytes is aligned for a `cl_ulong`.
const ALIGNMENT: usize = align_of::<Aligned<u8>>();

/// A type that a query can fill: numbers, pointers, arrays of them, and the headers' structs.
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
}

macro_rules! plain_numbers {
    ($($number:ty)*) => {$(
        // SAFETY: a number has no invalid bit pattern.
        unsafe impl Plain for $number {}
    )*};
}
plain_numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);
// SAFETY: a thin raw pointer may hold any address.
unsafe impl<T> Plain for *mut T {}
// SAFETY: a thin raw pointer may hold any address.
unsafe impl<T> Plain for *const T {}
// SAFETY: an array is only its elements.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

/// One value, aligned for a driver.
#[repr(C, align(8))]
pub struct Aligned<T>(pub T);

/// How many `T` make `size` bytes.
#[inline]
pub fn count<T>(size: size_t) -> Result<usize, Error> {
    match size_of::<T>() {
        element if size.is_multiple_of(element) => Ok(size / element.max(1)),
        element => Err(Error::PartialElement { element, reported: size }),
    }
}

/// Refuses a size above [`MAX_SIZE`].
pub fn check_limit(size: size_t) -> Result<(), Error> {
    if size > MAX_SIZE {
        Err(Error::TooLarge { capacity: MAX_SIZE, reported: size })
    } else {
        Ok(())
    }
}

/// An empty vector with room for exactly `count` elements, which are zeros if `zero` is set.
#[inline]
pub fn reserve<T>(count: usize, zero: bool) -> Result<Vec<T>, Error> {
    let layout = Layout::array::<T>(count).map_err(|_| OUT_OF_MEMORY)?;
    if layout.size() == 0 {
        return Ok(Vec::new());
    }
    // SAFETY: the layout is not empty, and is the one that a `Vec` of this capacity frees.
    unsafe {
        let start: *mut u8 = if zero { alloc_zeroed(layout) } else { alloc(layout) };
        if start.is_null() {
            Err(OUT_OF_MEMORY)
        } else {
            Ok(Vec::from_raw_parts(start.cast(), 0, count))
        }
    }
}

/// `elements.to_vec()`, but a failed allocation is an error.
#[inline]
pub fn copy_of<T: Copy>(elements: &[T]) -> Result<Vec<T>, Error> {
    let mut copy: Vec<T> = reserve(elements.len(), false)?;
    copy.extend_from_slice(elements);
    Ok(copy)
}

/// The same vector, field by field. Where a rare path's result meets the common path's, this
/// keeps both in registers; a copy through memory would stall for as long as the query takes.
#[inline(always)]
pub fn in_registers<T>(elements: Vec<T>) -> Vec<T> {
    let mut elements = core::mem::ManuallyDrop::new(elements);
    // SAFETY: these are the parts of a vector that will not be dropped.
    unsafe { Vec::from_raw_parts(elements.as_mut_ptr(), elements.len(), elements.capacity()) }
}

/// A zeroed buffer of `SIZE` bytes on the stack, aligned for `T` too.
#[repr(C)]
pub struct Stack<T, const SIZE: usize>([T; 0], Aligned<[u8; SIZE]>);

impl<T: Plain, const SIZE: usize> Stack<T, SIZE> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([], Aligned([0; SIZE]))
    }

    /// As many whole elements as fit.
    #[inline(always)]
    pub fn elements(&mut self) -> &mut [T] {
        let count: usize = SIZE.checked_div(size_of::<T>()).unwrap_or(0);
        // SAFETY: they lie in the bytes, which the first field aligns. Any bytes make a `Plain`.
        unsafe { core::slice::from_raw_parts_mut(ptr::from_mut(self).cast(), count) }
    }
}

/// A buffer on the heap, which becomes the result without being copied.
pub struct Heap<T> {
    /// Empty, over zeroed capacity.
    elements: Vec<T>,
    /// Bytes from the start to the first aligned address: 0 with any ordinary allocator.
    offset: usize,
    /// Elements that fit after `offset`.
    count: usize,
}

impl<T: Plain> Heap<T> {
    pub fn new(count: usize) -> Result<Self, Error> {
        let padding: usize = ALIGNMENT.div_ceil(size_of::<T>().max(1));
        let elements: Vec<T> = reserve(count.saturating_add(padding), true)?;
        let offset: usize = elements.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        Ok(Self { elements, offset, count })
    }

    pub fn as_mut_ptr(&mut self) -> *mut c_void {
        self.elements.as_mut_ptr().wrapping_byte_add(self.offset).cast()
    }

    /// The first `count` elements, or as many as there are.
    pub fn into_vec(mut self, count: usize) -> Vec<T> {
        let (count, start) = (count.min(self.count), self.elements.as_mut_ptr());
        // SAFETY: the padding covers `offset`, so both ranges lie in the allocation. All of it
        // was zeroed, and any bytes make a `Plain`.
        unsafe {
            if self.offset != 0 {
                ptr::copy(
                    start.cast::<u8>().add(self.offset),
                    start.cast(),
                    count * size_of::<T>(),
                );
            }
            self.elements.set_len(count);
        }
        self.elements
    }
}
