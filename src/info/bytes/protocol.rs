//! The size protocol of the `clGet*Info` functions.
//!
//! [`two_calls`] is the textbook way. One call into a guessed buffer is a [`shortcut`], which counts
//! only if its reply proves it whole.

use super::memory::{Room, Stack, count};
use crate::{CL_SUCCESS, Error, c_void, cl_int, size_t};
use core::ptr::null_mut;

/// A query with all but `param_value_size`, `param_value` and `param_value_size_ret` filled in.
pub(crate) trait Call: FnMut(size_t, *mut c_void, *mut size_t) -> cl_int {}
impl<F: FnMut(size_t, *mut c_void, *mut size_t) -> cl_int> Call for F {}

/// The size that a call reports, or its error.
pub(crate) type Reply = Result<size_t, Error>;

/// How a list or a text is asked for.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    /// Try the shortcut first.
    Guess(Guess),
    /// Ask the size first, so that no short buffer is offered.
    SizeFirst,
    /// One call, since the buffer's size is an input: the number of dimensions.
    Dimensions,
}

/// The method for a query that we know nothing about.
pub(crate) const UNKNOWN: Method = Method::Guess(Guess::Long);

/// The size of the shortcut's buffer. It is zeroed for each query, so a larger one is slower.
#[derive(Clone, Copy)]
pub(crate) enum Guess {
    Shortest = 64,
    Short = 256,
    Medium = 1024,
    Long = 2048,
    Longest = size_of::<Stack>() as isize,
}

/// Makes one call, and gives the size that the driver reports. We set that size to the capacity
/// first, so a driver that leaves it unset looks like one that has filled the buffer.
#[inline(always)]
pub(crate) fn ask(call: &mut (impl Call + ?Sized), capacity: size_t, out: *mut c_void) -> Reply {
    let mut size: size_t = capacity;
    match call(capacity, if capacity == 0 { const { null_mut() } } else { out }, &mut size) {
        CL_SUCCESS => Ok(size),
        code => Err(Error::Code(code)),
    }
}

/// Makes one call, which must report exactly the size offered.
#[inline(always)]
pub(crate) fn exact(mut call: impl Call, expected: size_t, out: *mut c_void) -> Result<(), Error> {
    match ask(&mut call, expected, out) {
        Ok(reported) if reported == expected => Ok(()),
        Ok(reported) => Err(Error::WrongSize { expected, reported }),
        Err(error) => Err(error),
    }
}

/// Reads an array the two-call way, and gives its size: asks the size, gets exactly that much room
/// from `make_room`, and offers it. If the size changes between the two calls, it starts again,
/// 8 times at most. `element` is the size of one element.
#[inline(never)]
pub(super) fn two_calls(
    call: &mut (impl Call + ?Sized),
    element: size_t,
    make_room: &mut dyn FnMut(size_t) -> Room,
) -> Reply {
    let (mut offered, mut size): (size_t, size_t) = (0, ask(call, 0, null_mut())?);
    for _ in 0..8 {
        if size == 0 {
            return Ok(0);
        }
        offered = size;
        let reply: Reply = ask(call, offered, make_room(offered)?);
        size = match reply {
            Ok(reported) if reported >= offered => reported,
            // The driver wrote fewer elements than it had counted, so the list ends there. We do
            // not believe that of bytes: if a text has grown since we asked its size, Beignet cuts
            // it short and reports a small size too.
            Ok(reported @ 1..) if element > 1 => return count(element, reported).and(reply),
            // Asking the size again tells whether the value has changed.
            _ => ask(call, 0, null_mut())?,
        };
        if size == offered {
            return reply.and(Ok(size));
        }
    }
    Err(Error::Unstable { capacity: offered, reported: size })
}

/// Offers `stack` for as many `T` as fit the guess. Gives the value's size, if it is now there whole.
#[inline(always)]
pub(super) fn shortcut<T>(
    call: &mut (impl Call + ?Sized),
    stack: &mut Stack,
    guess: Guess,
) -> Option<size_t> {
    if size_of::<T>() == 0 || align_of::<T>() > align_of::<Stack>() {
        return None;
    }
    let capacity: size_t = guess as size_t - guess as size_t % size_of::<T>();
    let out: *mut c_void = stack.as_mut_ptr().cast();
    // SAFETY: no guess is larger than the stack.
    unsafe {
        libc::memset(out, 0, capacity);
        match ask(call, capacity, out) {
            Ok(size) if is_whole::<T>(size, capacity, out) => Some(size),
            _ => None,
        }
    }
}

/// Whether success, with `size` reported, proves that a buffer holds a whole array of `T`.
///
/// Some room must be left over, because a buffer that is too small can succeed: NVIDIA then writes
/// nothing, and clvk cuts the value short. Bytes must also end in a NUL, because Beignet cuts text
/// short and then reports a size that is smaller than the buffer.
///
/// # Safety
///
/// `out` must hold `capacity` initialised bytes.
#[inline(always)]
pub(super) unsafe fn is_whole<T>(size: size_t, capacity: size_t, out: *mut c_void) -> bool {
    let is_partly_full: bool = size > 0 && size < capacity;
    match size_of::<T>() {
        // SAFETY: the byte lies in the buffer.
        1 => is_partly_full && unsafe { *out.cast::<u8>().add(size - 1) } == 0,
        element => is_partly_full && size.is_multiple_of(element),
    }
}
