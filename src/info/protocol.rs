//! The size protocol of the `clGet*Info` functions. It knows no particular query.
//!
//! [`two_calls`] is the textbook way. One call into a guessed buffer is a shortcut, which counts
//! only if its reply proves it whole: see [`is_whole`]. Sizes count bytes.

use super::Plain;
use super::buffer::{Block, Room, Slot, Stack, count};
use crate::{CL_SUCCESS, Error, c_void, cl_int, size_t};
use alloc::vec::Vec;
use core::ptr::null_mut;

/// A query with all but `param_value_size`, `param_value` and `param_value_size_ret` filled in.
pub(crate) trait Call: FnMut(size_t, *mut c_void, *mut size_t) -> cl_int {}
impl<F: FnMut(size_t, *mut c_void, *mut size_t) -> cl_int> Call for F {}

/// The size that a call reports, or its error.
type Reply = Result<size_t, Error>;

/// How a value is read.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    /// Try a buffer of this size first, 4,096 at most. It is zeroed each time, so keep it modest.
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

/// The guess for a name or a short list.
pub(super) const SHORT: size_t = 256;

/// The method for a query that we know nothing about.
pub(super) const UNKNOWN: Method = Method::Guess(2048);

/// Makes one call, and gives the size reported. That starts as the capacity, so a driver that
/// leaves it unset looks like one that has filled the buffer.
#[inline(always)]
pub(super) fn ask(call: &mut (impl Call + ?Sized), capacity: size_t, out: *mut c_void) -> Reply {
    let mut size: size_t = capacity;
    match call(capacity, if capacity == 0 { const { null_mut() } } else { out }, &mut size) {
        CL_SUCCESS => Ok(size),
        code => Err(Error::Code(code)),
    }
}

/// Asks the size, offers exactly that from `room`, and gives the size. It starts again, 8 times
/// at most, if the value changes size in between. `element` is the size of one element.
fn two_calls(call: &mut dyn Call, element: size_t, room: &mut dyn FnMut(size_t) -> Room) -> Reply {
    let (mut offered, mut size): (size_t, size_t) = (0, ask(call, 0, null_mut())?);
    for _ in 0..8 {
        if size == 0 {
            return Ok(0);
        }
        offered = size;
        let reply = ask(call, offered, room(offered)?);
        size = match reply {
            Ok(reported) if reported >= offered => reported,
            // It counted more than it wrote.
            Ok(reported @ 1..) if element > 1 && reported.is_multiple_of(element) => return reply,
            _ => ask(call, 0, null_mut())?,
        };
        if size == offered {
            return reply.and(Ok(size));
        }
    }
    Err(Error::Unstable { capacity: offered, reported: size })
}

/// Whether success, with `size` reported, proves that a buffer holds a whole array of `T`.
///
/// Given too little room, drivers fail, write nothing or truncate, so some must be left. Bytes
/// must also end in a NUL, because one driver cuts text short and reports the room that was left.
///
/// # Safety
///
/// `out` must hold `capacity` initialised bytes.
#[inline(always)]
unsafe fn is_whole<T>(size: size_t, capacity: size_t, out: *mut c_void) -> bool {
    size > 0
        && size < capacity
        && match size_of::<T>() {
            // SAFETY: the byte lies in the buffer.
            1 => unsafe { *out.cast::<u8>().add(size - 1) == 0 },
            element => size.is_multiple_of(element),
        }
}

/// Takes the shortcut, with as many `T` as fit in `size` bytes of `stack`. Gives the size of the
/// value, if the stack now holds it whole.
#[inline(always)]
pub(super) fn guess<T>(call: &mut dyn Call, stack: &mut Stack, size: size_t) -> Option<size_t> {
    if size > size_of::<Stack>() || size_of::<T>() == 0 || align_of::<T>() > 8 {
        return None;
    }
    let (capacity, out) = (size - size % size_of::<T>(), stack.as_mut_ptr().cast::<c_void>());
    // SAFETY: the stack has that capacity.
    unsafe {
        libc::memset(out, 0, capacity);
        match ask(call, capacity, out) {
            Ok(size) if is_whole::<T>(size, capacity, out) => Some(size),
            _ => None,
        }
    }
}

/// Reads an array into a vector.
// Inlined without optimisation, each query would get a stack of its own in the caller's frame.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn read<T: Plain>(call: &mut dyn Call, method: Method) -> Result<Vec<T>, Error> {
    let mut stack = Stack::uninit();
    if let Method::Guess(size) = method
        && let Some(size) = guess::<T>(call, &mut stack, size)
    {
        let mut elements: Vec<T> = Vec::with_capacity(size / size_of::<T>());
        // SAFETY: both have `size` bytes, and any bytes make a `Plain`.
        unsafe {
            libc::memcpy(elements.as_mut_ptr().cast(), stack.as_ptr().cast(), size);
            elements.set_len(size / size_of::<T>());
        }
        return Ok(elements);
    }
    if let Method::Dimensions = method {
        return value::<[T; 3]>(call).map(Vec::from);
    }
    #[expect(clippy::needless_question_mark)] // it keeps the shortcut's result in registers
    Ok(read_sized(call)?)
}

/// Reads an array into a vector, the two-call way.
pub(crate) fn read_sized<T: Plain>(call: &mut dyn Call) -> Result<Vec<T>, Error> {
    let mut block = Block::EMPTY;
    let size: size_t = two_calls(call, size_of::<T>(), &mut |size| block.room(size))?;
    // SAFETY: `two_calls` gives no more than the size of the last room that it got.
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
    let mut first: size_t = 0;
    if let Method::Dimensions = method {
        // Offered more, PoCL 7.1 copies from beyond its own array.
        let count: usize = buffer.len().min(3);
        return exact(call, count * size_of::<T>(), out).map(|()| count);
    } else if let (Method::Guess(_), 1..) = (method, capacity)
        && let Ok(size) = ask(&mut call, capacity, out)
    {
        // SAFETY: `out` is the buffer.
        if unsafe { is_whole::<T>(size, capacity, out) } {
            return Ok(size / size_of::<T>());
        }
        first = size;
    }
    count::<T>(settle(&mut call, capacity, out, first, size_of::<T>())?)
}

/// Takes a caller's buffer the two-call way. `first` is the size that the shortcut was told, or 0,
/// which still counts where the size-only call cannot be believed.
#[cold]
fn settle(
    call: &mut dyn Call,
    room: size_t,
    out: *mut c_void,
    first: size_t,
    element: size_t,
) -> Reply {
    let too_large = |reported: size_t| Error::TooLarge { capacity: room, reported };
    let result =
        two_calls(call, element, &mut |size| (size <= room).then_some(out).ok_or(too_large(size)));
    let was_exact_fit: bool = match result {
        Err(Error::Code(_)) if first > room => return Err(too_large(first)),
        _ if first != room || result == Ok(room) => false,
        // Some drivers refuse to give the size of a fixed array. Bytes may be text, cut short.
        Err(Error::Code(_)) if element > 1 => true,
        // Some understate it. Then the full buffer was true, unless they call any buffer full.
        Ok(_) | Err(Error::Code(_)) => room > 0 && ask(call, room - 1, out) != Ok(room - 1),
        Err(_) => false,
    };
    if was_exact_fit && ask(call, room, out) == Ok(room) { Ok(room) } else { result }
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
