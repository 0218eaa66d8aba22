//! The size protocol of the `clGet*Info` functions. It knows no particular query.
//!
//! [`two_calls`] is the textbook way. One call into a guessed buffer is a shortcut, which counts
//! only if [`whole`] finds proof in its reply. Sizes count bytes.

use super::buffer::{Block, Plain, Slot, Stack, count};
use crate::{CL_SUCCESS, Error, c_void, cl_int, size_t};
use alloc::vec::Vec;
use core::ptr::null_mut;

/// A query with all but `param_value_size`, `param_value` and `param_value_size_ret` filled in.
pub(crate) trait Call: FnMut(size_t, *mut c_void, *mut size_t) -> cl_int {}
impl<F: FnMut(size_t, *mut c_void, *mut size_t) -> cl_int> Call for F {}

/// How a value is read.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    /// Try a buffer of this size first. It is zeroed each time, so it should be modest.
    Guess(size_t),
    /// Ask the size first, so that no short buffer is offered.
    SizeFirst,
    /// As `SizeFirst`, for text that may go on after a NUL.
    Log,
    /// One call, since the buffer's size is an input: the number of dimensions.
    Dimensions,
    /// A scalar that may have no bytes, which reads as 0 or null.
    MayBeAbsent,
}

/// The method for a query that we know nothing about.
pub(super) const UNKNOWN: Method = Method::Guess(2048);

/// Makes one call, and gives the size reported. That starts as the capacity, so a driver that
/// leaves it unset looks like one that has filled the buffer.
#[inline(always)]
pub(super) fn ask(
    call: &mut (impl Call + ?Sized),
    capacity: size_t,
    out: *mut c_void,
) -> Result<size_t, Error> {
    let mut size: size_t = capacity;
    match call(capacity, if capacity == 0 { const { null_mut() } } else { out }, &mut size) {
        CL_SUCCESS => Ok(size),
        code => Err(Error::Code(code)),
    }
}

/// Asks the size, offers exactly that from `room`, and gives the size. It starts again, 8 times
/// at most, if the value changes size in between.
fn two_calls(
    call: &mut dyn Call,
    room: &mut dyn FnMut(size_t) -> Result<*mut c_void, Error>,
) -> Result<size_t, Error> {
    let (mut offered, mut size): (size_t, size_t) = (0, ask(call, 0, null_mut())?);
    for _ in 0..8 {
        if size == 0 {
            return Ok(0);
        }
        offered = size;
        let reply = ask(call, offered, room(offered)?);
        size = match reply {
            Ok(reported) if reported >= offered => reported,
            _ => ask(call, 0, null_mut())?,
        };
        if size == offered {
            return reply.and(Ok(size));
        }
    }
    Err(Error::Unstable { capacity: offered, reported: size })
}

/// Whether success, with `size` reported, proves that `buffer` holds the whole value.
///
/// Given too little room, drivers fail, write nothing or truncate, so some must be left. Bytes
/// must also end in a NUL, because one driver cuts text short and reports the room that was left.
#[inline(always)]
fn whole<T: Plain>(buffer: &[T], size: size_t) -> bool {
    size < size_of_val(buffer)
        && match size_of::<T>() {
            // SAFETY: the byte lies in the buffer.
            1 => size > 0 && unsafe { *buffer.as_ptr().cast::<u8>().add(size - 1) } == 0,
            element => size.is_multiple_of(element),
        }
}

/// Reads an array into a vector.
pub(crate) fn read<T: Plain>(call: &mut dyn Call, method: Method) -> Result<Vec<T>, Error> {
    match method {
        Method::Guess(size) => {
            let mut stack = Stack::uninit();
            let guess: &mut [T] = stack.zeroed(size);
            if let Ok(size) = ask(call, size_of_val(guess), guess.as_mut_ptr().cast())
                && whole(guess, size)
            {
                return Ok(guess[..size / size_of::<T>()].to_vec());
            }
        }
        Method::Dimensions => return value::<[T; 3]>(call).map(Vec::from),
        _ => {}
    }
    let mut block = Block::EMPTY;
    let size: size_t = two_calls(call, &mut |size| block.room(size))?;
    // SAFETY: `two_calls` gives 0, or the size of the last room that it got.
    Ok(unsafe { block.into_vec(size) })
}

/// Reads an array into `buffer`, and gives the count of elements.
#[inline(always)]
pub(super) fn read_into<T: Plain>(
    buffer: &mut [T],
    mut call: impl Call,
    method: Method,
) -> Result<usize, Error> {
    let (capacity, out): (size_t, *mut c_void) = (size_of_val(buffer), buffer.as_mut_ptr().cast());
    let is_full: bool = match method {
        Method::Guess(_) if capacity > 0 => match ask(&mut call, capacity, out) {
            Ok(size) if whole(buffer, size) => return Ok(size / size_of::<T>()),
            reply => reply == Ok(capacity),
        },
        Method::Dimensions => return exact(call, capacity, out).map(|()| buffer.len()),
        _ => false,
    };
    count::<T>(settle(&mut call, capacity, buffer.as_mut_ptr().cast(), is_full, size_of::<T>())?)
}

/// Takes a caller's buffer the two-call way. If the shortcut filled it exactly, that reply still
/// stands where the size-only call cannot be believed.
#[cold]
fn settle(
    call: &mut dyn Call,
    capacity: size_t,
    out: *mut c_void,
    is_full: bool,
    element: size_t,
) -> Result<size_t, Error> {
    let mut room = |size| {
        if size <= capacity { Ok(out) } else { Err(Error::TooLarge { capacity, reported: size }) }
    };
    let result = two_calls(call, &mut room);
    let stands: bool = is_full
        && match result {
            Ok(size) if size == capacity => false,
            // Some drivers refuse to give the size of a fixed array. Text may have been cut short.
            Err(Error::Code(_)) if element > 1 => true,
            // Some understate it. Their first reply was true, unless they call any buffer full.
            Ok(_) | Err(Error::Code(_)) => ask(call, capacity - 1, out) != Ok(capacity - 1),
            Err(_) => false,
        };
    if stands && ask(call, capacity, out) == Ok(capacity) { Ok(capacity) } else { result }
}

/// Makes one call, which must report exactly the size offered.
#[inline(always)]
pub(super) fn exact(mut call: impl Call, expected: size_t, out: *mut c_void) -> Result<(), Error> {
    match ask(&mut call, expected, out) {
        Ok(reported) if reported == expected => Ok(()),
        Ok(reported) => Err(Error::WrongSize { expected, reported }),
        Err(error) => Err(error),
    }
}

/// Reads a value of exactly `size_of::<T>()` bytes, in one call.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// let units: cl_uint = info::value(|size, out, ret| {
///     clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, size, out, ret)
/// })?;
/// assert!(units >= 1);
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn value<T: Plain>(
    call: impl FnMut(size_t, *mut c_void, *mut size_t) -> cl_int,
) -> Result<T, Error> {
    let mut slot = Slot::<T>::ZERO;
    exact(call, size_of::<T>(), (&raw mut slot).cast())?;
    Ok(slot.value())
}

/// Reads an array of any length. `vec::<u8>` gives a value's exact bytes.
///
/// Never use it for `CL_PROGRAM_BINARIES`, whose buffer is an input: drivers write through the
/// null pointers in it. [The key](super::CL_PROGRAM_BINARIES) reads that query.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// let devices: Vec<cl_device_id> = info::vec(|size, out, ret| {
///     clGetContextInfo(context, CL_CONTEXT_DEVICES, size, out, ret)
/// })?;
/// assert_eq!(devices, [device]);
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn vec<T: Plain>(
    mut call: impl FnMut(size_t, *mut c_void, *mut size_t) -> cl_int,
) -> Result<Vec<T>, Error> {
    read(&mut call, UNKNOWN)
}

/// Reads an array into the caller's buffer, with no allocation. Returns the count of elements.
///
/// A buffer that is too small gives [`Error::TooLarge`] with the size needed. A list or a text
/// that leaves an element to spare takes a single call. The driver writes straight to `buffer`,
/// so `T` should be the query's own element type.
///
/// ```
#[doc = include_str!("../doctest_setup.rs.in")]
/// let mut sizes: [size_t; 8] = [0; 8];
/// let count = info::fill(&mut sizes, |size, out, ret| {
///     clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_ITEM_SIZES, size, out, ret)
/// })?;
/// assert_eq!(count, 3);
/// # }; Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn fill<T: Plain>(
    buffer: &mut [T],
    call: impl FnMut(size_t, *mut c_void, *mut size_t) -> cl_int,
) -> Result<usize, Error> {
    read_into(buffer, call, UNKNOWN)
}
