//! Reads an array into the caller's buffer, which is then the shortcut's guess.

use super::memory::count;
use super::plain::Plain;
use super::protocol::{Call, Method, Reply, UNKNOWN, ask, exact, is_whole, two_calls};
use crate::{Error, c_void, cl_int, size_t};

/// Reads an array into the caller's buffer, with no allocation. Returns the count of elements.
///
/// A buffer that is too small gives [`Error::TooLarge`] with the size needed. A list or a text
/// that leaves an element to spare takes a single call. The driver writes straight to `buffer`,
/// so `T` should be the query's own element type. What lies beyond the count may be overwritten.
///
/// If `T` is one byte wide, the first element is set to 0 before the driver is called. Any other
/// buffer reaches the driver as you gave it, so this can read `CL_PROGRAM_BINARIES` into a list of
/// pointers to your own blocks. Give exactly one for each device, or rusticl aborts.
///
/// ```
#[doc = include_str!("../../doctest_setup.rs.in")]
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

/// Reads into `buffer` by a key's method, and gives the count of elements.
#[inline(always)]
pub(crate) fn read_into<T: Plain>(
    buffer: &mut [T],
    mut call: impl Call,
    method: Method,
) -> Result<usize, Error> {
    let (capacity, out): (size_t, *mut c_void) = (size_of_val(buffer), buffer.as_mut_ptr().cast());
    if size_of::<T>() == 1 && capacity > 0 {
        // If a program has no kernels, PoCL reports one byte for their names, and does not write that NUL.
        // SAFETY: the byte lies in the buffer, and any byte makes a `Plain`.
        unsafe { *(out as *mut u8) = 0 };
    }
    let mut first_size: Option<size_t> = None;
    if let Method::Dimensions = method {
        // If it is offered more than three, PoCL 7.1 copies from beyond its own array.
        let count: usize = buffer.len().min(3);
        return exact(call, count * size_of::<T>(), out).map(|()| count);
    } else if let (Method::Guess(_), 1..) = (method, capacity)
        && let Ok(size) = ask(&mut call, capacity, out)
    {
        // SAFETY: `out` is the buffer.
        if unsafe { is_whole::<T>(size, capacity, out) } {
            return Ok(size / size_of::<T>());
        }
        first_size = Some(size);
    }
    count(size_of::<T>(), by_two_calls(buffer, &mut call, first_size)?)
}

/// Takes the two-call way. On some drivers the size-only call is at fault, and then the `first`
/// size still counts: the one that the shortcut's call reported, if that succeeded.
#[cold]
fn by_two_calls<T: Plain>(buffer: &mut [T], call: &mut dyn Call, first: Option<size_t>) -> Reply {
    let (capacity, out): (size_t, *mut c_void) = (size_of_val(buffer), buffer.as_mut_ptr().cast());
    let too_large = |reported: size_t| Error::TooLarge { capacity, reported };
    let mut lend = |size: size_t| if size <= capacity { Ok(out) } else { Err(too_large(size)) };
    let reply: Reply = two_calls(call, size_of::<T>(), &mut lend);
    let Some(first) = first else { return reply };

    // GPGPU-Sim never sets the size, and clvk may report what it has copied of a longer text. On
    // those drivers a full buffer proves nothing, and one that is a byte shorter looks full too.
    let mut is_really_full = || ask(call, capacity - 1, out) != Ok(capacity - 1);
    match reply {
        // Apple's driver refuses the size-only call, here for a value that does not fit.
        Err(Error::Code(_)) if first > capacity => return Err(too_large(first)),
        // The faults below can hide only a value that fits the buffer exactly.
        _ if first != capacity => return reply,
        // Apple's refuses it for a value that fits. Only bytes, which may be text, need more proof.
        Err(Error::Code(_)) if size_of::<T>() > 1 || is_really_full() => {}
        // Intel's says 0 for a work-group's size, and ROCm's counts one of two numbers of free memory.
        Ok(size) if size < capacity && is_really_full() => {}
        _ => return reply,
    }
    // The calls since the first have written to the buffer, so it is filled again.
    if ask(call, capacity, out)? == capacity { Ok(capacity) } else { reply }
}
