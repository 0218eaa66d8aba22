//! The size protocol of the `clGet*Info` functions. It knows no particular query.

use super::buffer::{self, Aligned, Heap, Plain, Stack};
use crate::{CL_INVALID_VALUE, CL_SUCCESS, Error, c_void, cl_int, size_t};
use alloc::vec::Vec;
use core::ptr;

/// How many buffers to offer for a value that keeps changing size.
const ATTEMPTS: usize = 8;

/// A query with all but `param_value_size`, `param_value` and `param_value_size_ret` filled in.
pub trait Call: FnMut(size_t, *mut c_void, *mut size_t) -> cl_int {}
impl<F: FnMut(size_t, *mut c_void, *mut size_t) -> cl_int> Call for F {}

/// How to begin reading an array.
#[derive(Clone, Copy)]
pub enum Start {
    /// With room for a few handles. Khronos's loader clears all the room for platforms one by one.
    Few,
    /// With a small buffer, for values such as names.
    Short,
    /// With a larger one, for values such as lists of extensions.
    Long,
    /// By asking the size, so that no buffer known to be short is ever offered.
    AskSize,
}

/// What offering a buffer showed. Sizes count bytes.
#[derive(Clone, Copy)]
enum Outcome {
    /// The buffer holds the whole value, of this size, which is no more than was offered.
    Whole(size_t),
    /// The value has this size, and the buffer does not hold it.
    Needs(size_t),
    /// The buffer is full, and the driver will not say whether there is more.
    Full,
}

/// One call, which gives the size reported. Nothing that a failed call wrote is used.
#[inline(always)]
pub fn ask(call: &mut impl Call, capacity: size_t, out: *mut c_void) -> Result<size_t, cl_int> {
    let mut size: size_t = 0;
    match call(capacity, out, &mut size) {
        CL_SUCCESS => Ok(size),
        code => Err(code),
    }
}

/// The call that asks only for the size.
fn ask_size(call: &mut impl Call) -> Result<size_t, Error> {
    ask(call, 0, ptr::null_mut()).map_err(Error::Code)
}

/// Offers a buffer. Only success with room to spare proves at once that it holds the whole value:
/// given too little, drivers variously fail, write nothing, or truncate and report what they wrote.
#[inline(always)]
fn offer(call: &mut impl Call, capacity: size_t, out: *mut c_void) -> Result<Outcome, Error> {
    if capacity == 0 {
        let size: size_t = ask_size(call)?;
        return Ok(if size == 0 { Outcome::Whole(0) } else { Outcome::Needs(size) });
    }
    match ask(call, capacity, out) {
        Ok(size) if size < capacity => Ok(Outcome::Whole(size)),
        reply => resolve_doubt(call, capacity, reply),
    }
}

#[cold]
fn resolve_doubt(
    call: &mut impl Call,
    capacity: size_t,
    reply: Result<size_t, cl_int>,
) -> Result<Outcome, Error> {
    match reply {
        Ok(size) if size > capacity => Ok(Outcome::Needs(size)),
        Ok(_) => Ok(match ask_size(call) {
            Ok(size) if size == capacity => Outcome::Whole(size),
            Ok(0) | Err(_) => Outcome::Full,
            Ok(size) => Outcome::Needs(size),
        }),
        // This code means a short buffer, or an unknown name.
        Err(CL_INVALID_VALUE) => ask_size(call).map(Outcome::Needs),
        Err(code) => Err(Error::Code(code)),
    }
}

/// How many elements to offer for a value of `size` bytes, after a buffer of `previous` bytes did
/// not get it. A spare element proves the value whole. If exactly that has just failed, offer none.
fn next_count<T>(size: size_t, previous: size_t) -> Result<usize, Error> {
    Ok(buffer::count::<T>(size)? + usize::from(size + size_of::<T>() != previous))
}

/// The error after the last attempt.
fn give_up(capacity: size_t, reported: size_t) -> Error {
    // A driver that asks for just what it was offered has been refusing it.
    if reported == capacity {
        Error::Code(CL_INVALID_VALUE)
    } else {
        Error::Unstable { capacity, reported }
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
    let mut buffer = Aligned([T::zeroed()]);
    fill_exact(&mut buffer.0, call)?;
    Ok(buffer.0[0])
}

/// Reads a value of exactly the size of `buffer`, in one call.
#[inline(always)]
pub fn fill_exact<T: Plain>(buffer: &mut [T], mut call: impl Call) -> Result<(), Error> {
    let expected: size_t = size_of_val(buffer);
    match ask(&mut call, expected, buffer.as_mut_ptr().cast()).map_err(Error::Code)? {
        reported if reported == expected => Ok(()),
        reported => Err(Error::WrongSize { expected, reported }),
    }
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
    call: impl FnMut(size_t, *mut c_void, *mut size_t) -> cl_int,
) -> Result<Vec<T>, Error> {
    read(Start::Long, call, all)
}

/// Keeps every element.
#[inline(always)]
pub fn all<T>(elements: &mut [T]) -> usize {
    elements.len()
}

/// Reads an array, in one call and one allocation if the first buffer holds it. `keep` may edit
/// the elements, and says how many to keep.
#[inline(always)]
pub fn read<T: Plain>(
    start: Start,
    mut call: impl Call,
    keep: impl FnOnce(&mut [T]) -> usize,
) -> Result<Vec<T>, Error> {
    // The buffer is zeroed for every query, so each size is the least that ordinary values need.
    match start {
        Start::Few => read_from_stack::<T, 64>(call, None, keep),
        Start::Short => read_from_stack::<T, 256>(call, None, keep),
        Start::Long if size_of::<T>() < 64 => read_from_stack::<T, 2048>(call, None, keep),
        Start::Long => read_from_stack::<T, 4096>(call, None, keep),
        Start::AskSize => {
            let size: size_t = ask_size(&mut call)?;
            read_from_stack::<T, 2048>(call, Some(size), keep)
        }
    }
}

// Inlined without optimisation, every buffer would get its own room in the caller's frame.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_from_stack<T: Plain, const SIZE: usize>(
    mut call: impl Call,
    known_size: Option<size_t>,
    keep: impl FnOnce(&mut [T]) -> usize,
) -> Result<Vec<T>, Error> {
    let mut stack = Stack::<T, SIZE>::new();
    let first: &mut [T] = stack.elements();
    let capacity: size_t = size_of_val(first);
    let outcome: Outcome = match known_size {
        Some(0) => Outcome::Whole(0),
        Some(size) if size >= capacity => Outcome::Needs(size),
        _ => offer(&mut call, capacity, first.as_mut_ptr().cast())?,
    };
    if let Outcome::Whole(size) = outcome {
        let elements: &mut [T] = &mut first[..buffer::count::<T>(size)?];
        let count: usize = keep(elements);
        return buffer::copy_of(&elements[..count]);
    }
    let mut elements: Vec<T> = read_from_heap(call, capacity, outcome)?;
    let count: usize = keep(&mut elements);
    elements.truncate(count);
    Ok(buffer::in_registers(elements))
}

/// Reads an array straight into the result, so that no allocation can fail after the call. For
/// calls that create what they list.
pub fn read_in_place<T: Plain>(mut call: impl Call) -> Result<Vec<T>, Error> {
    let size: size_t = ask_size(&mut call)?;
    read_from_heap(call, 0, Outcome::Needs(size))
}

/// Carries on after a buffer of `capacity` bytes did not get the value.
fn read_from_heap<T: Plain>(
    mut call: impl Call,
    mut capacity: size_t,
    mut outcome: Outcome,
) -> Result<Vec<T>, Error> {
    let wanted = |outcome: Outcome, capacity: size_t| match outcome {
        Outcome::Whole(size) | Outcome::Needs(size) => size,
        Outcome::Full => capacity.saturating_mul(2),
    };
    for _ in 0..ATTEMPTS {
        let size: size_t = wanted(outcome, capacity);
        buffer::check_limit(size)?;
        let count: usize = next_count::<T>(size, capacity)?;
        let mut heap = Heap::<T>::new(count)?;
        capacity = count * size_of::<T>();
        outcome = offer(&mut call, capacity, heap.as_mut_ptr())?;
        if let Outcome::Whole(size) = outcome {
            return Ok(heap.into_vec(buffer::count::<T>(size)?));
        }
    }
    Err(give_up(capacity, wanted(outcome, capacity)))
}

/// Reads an array into the caller's buffer, with no allocation. Returns the count of elements.
///
/// A buffer that is too small gives [`Error::TooLarge`] with the size needed. One with an element
/// to spare takes a single call; an exact fit takes another, to rule out truncation. The driver
/// writes straight to `buffer`, so `T` should be the query's own element type.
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
    mut call: impl FnMut(size_t, *mut c_void, *mut size_t) -> cl_int,
) -> Result<usize, Error> {
    let capacity: size_t = size_of_val(buffer);
    match offer(&mut call, capacity, buffer.as_mut_ptr().cast())? {
        Outcome::Whole(size) => buffer::count::<T>(size),
        // Drivers refuse to give the size of fixed-size values, which are the ones that fit exactly.
        Outcome::Full => Ok(buffer.len()),
        Outcome::Needs(size) => fill_sized(buffer, call, size),
    }
}

/// Like [`fill`], but never offers a buffer known to be short.
pub fn fill_size_first<T: Plain>(buffer: &mut [T], mut call: impl Call) -> Result<usize, Error> {
    let size: size_t = ask_size(&mut call)?;
    fill_sized(buffer, call, size)
}

/// Carries on once the value is known to have `size` bytes.
#[cold]
fn fill_sized<T: Plain>(
    buffer: &mut [T],
    mut call: impl Call,
    mut size: size_t,
) -> Result<usize, Error> {
    let mut capacity: size_t = 0;
    for _ in 0..ATTEMPTS {
        if size > size_of_val(buffer) {
            return Err(Error::TooLarge { capacity: size_of_val(buffer), reported: size });
        }
        let count: usize = next_count::<T>(size, capacity)?.min(buffer.len());
        capacity = count * size_of::<T>();
        match offer(&mut call, capacity, buffer.as_mut_ptr().cast())? {
            Outcome::Whole(size) => return buffer::count::<T>(size),
            Outcome::Full if count == buffer.len() => return Ok(count),
            Outcome::Full => size = size_of_val(buffer),
            Outcome::Needs(new_size) => size = new_size,
        }
    }
    Err(give_up(capacity, size))
}
