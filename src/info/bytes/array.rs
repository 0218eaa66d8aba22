//! Reads a value of a fixed size, or an array into a new vector.

use super::memory::{Block, Slot, Stack};
use super::plain::Plain;
use super::protocol::{Call, Method, UNKNOWN, exact, shortcut, two_calls};
use crate::{Error, c_void, cl_int, size_t};
use alloc::vec::Vec;

/// Reads a value of exactly `size_of::<T>()` bytes, in one call.
///
/// ```
#[doc = include_str!("../../doctest_setup.rs.in")]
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
/// Never use it for `CL_PROGRAM_BINARIES`, whose buffer is an input: drivers would write through
/// the null pointers in the buffer that this allocates. Use [the key](crate::info::CL_PROGRAM_BINARIES),
/// or [`fill`](crate::info::fill) with pointers of your own.
///
/// ```
#[doc = include_str!("../../doctest_setup.rs.in")]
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

// This is inlined only in a release build. In a debug build, each query would then add its own
// buffer of 4 KB to the stack frame of its caller.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn read<T: Plain>(call: &mut dyn Call, method: Method) -> Result<Vec<T>, Error> {
    let mut stack = Stack::uninit();
    match method {
        Method::Guess(guess) if let Some(size) = shortcut::<T>(call, &mut stack, guess) => {
            let mut elements: Vec<T> = Vec::with_capacity(size / size_of::<T>());
            // SAFETY: both have `size` bytes, and any bytes make a `Plain`.
            unsafe {
                libc::memcpy(elements.as_mut_ptr().cast(), stack.as_ptr().cast(), size);
                elements.set_len(size / size_of::<T>());
            }
            Ok(elements)
        }
        Method::Dimensions => value::<[T; 3]>(call).map(Vec::from),
        // The `Ok(..?)` looks needless, but it makes a short list faster. If we returned the result
        // of `read_sized` directly, the compiler would keep our own result in memory for that call to
        // write to. The shortcut above would then go through that memory too, not through registers.
        _ => Ok(read_sized(call)?),
    }
}

/// Reads an array the two-call way.
pub(crate) fn read_sized<T: Plain>(call: &mut dyn Call) -> Result<Vec<T>, Error> {
    let mut block = Block::EMPTY;
    let size: size_t = two_calls(call, size_of::<T>(), &mut |size| block.make_room(size))?;
    // SAFETY: `two_calls` gives no more than the size of the last room that it got.
    Ok(unsafe { block.into_vec(size) })
}
